"""The commands for before and after a game: `army` and `score`."""

from pathlib import Path

import click

from adjudicator.cli.inputs import BETWEEN, Inputs, show_all
from adjudicator.cli.options import FAULTS_FOUND, Options, shared_options, show, with_format
from adjudicator.errors import InputError
from adjudicator.language import sources
from adjudicator.render.data import as_json, plain
from adjudicator.render.sheets import armies_text, army_text, score_text, template_text
from adjudicator.scoresheets import blank_score

_FILES = click.Path(path_type=Path, allow_dash=True)


@click.command("army")
@click.argument("paths", nargs=-1, type=_FILES, metavar="FILES...")
@shared_options
@with_format("text", "json")
def army_command(options: Options, _: str, paths: tuple[Path, ...]) -> None:
    """Check the army lists in FILES or folders. With none, the event's rosters."""
    shelf = options.supplied_shelf()
    if not (files := sources.files(paths or (shelf.event.rosters if shelf.event else ()), *sources.SITUATION_SUFFIXES)):
        raise InputError("there is no army list (.yaml) there" if paths else "name an army list, or a folder of them")
    inputs = Inputs(files, "an army list needs `game`, `points` and its models", json=options.json)
    checks = []
    for file, check in inputs.each(lambda root: (root.file or "", shelf.army(root))):
        checks.append((file, check))
        if options.json:
            show(as_json({"file": file} | plain(check)))
    if not options.json and len(checks) + len(inputs.refused) > 1:
        show(armies_text(checks, inputs.refused))
    elif not options.json and checks:
        show(army_text(checks[0][1]))
    inputs.finish()
    if not all(check.legal for _, check in checks):
        raise SystemExit(FAULTS_FOUND)


@click.command("score")
@click.argument("files", nargs=-1, type=_FILES)
@click.option("--template", metavar="SCENARIO", help="Print a file to fill in, for a scenario or a game.")
@shared_options
@with_format("text", "json")
def score_command(options: Options, _: str, files: tuple[Path, ...], template: str | None) -> None:
    """Say whether the games in FILES have ended, who won, and with which points."""
    if bool(files) == (template is not None):
        raise InputError("name a file to score, or ask for one to fill in with `--template SCENARIO`")
    shelf = options.shelf()
    if template is not None:
        text = template_text(blank_score(shelf, template))
        show(as_json({"template": text}) if options.json else text)
        return
    inputs = Inputs(files, "`score --template SCENARIO` prints one to fill in", json=options.json)
    show_all(map(as_json if options.json else score_text, inputs.each(shelf.score)), BETWEEN * (not options.json))
    inputs.finish()
