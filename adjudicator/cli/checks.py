"""The command that tests rule files and worked rulings."""

from dataclasses import replace
from pathlib import Path

import click

from adjudicator.checks.checking import Checked, check
from adjudicator.checks.profiles import profile_faults
from adjudicator.cli.options import FAULTS_FOUND, Options, progress, shared_options, show
from adjudicator.errors import InputError
from adjudicator.language import sources
from adjudicator.render.checks import check_text, mutation_text
from adjudicator.render.data import as_json
from adjudicator.shelf import Shelf
from adjudicator.situation import documents


@click.command("check")
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path, exists=True))
@click.option(
    "--mutate", is_flag=True, help="Drop each clause and raise each number in turn, and list what no ruling notices."
)
@shared_options
def check_command(options: Options, paths: tuple[Path, ...], mutate: bool) -> None:
    """Compile rule files and run worked rulings. With no PATHS, the built-in ones."""
    files = sources.files(paths, ".rules", *sources.SITUATION_SUFFIXES)
    files = [file for file in files if not options.event or file.resolve() != options.event.resolve()]
    if paths and not files:
        raise InputError("there is no rule file (.rules) and no situation (.yaml) there")
    rulings = [file for file in files if file.suffix in sources.SITUATION_SUFFIXES]
    # The built-in rule files are always compiled, so naming them adds nothing.
    built_in = [file for file in files if file not in rulings and sources.KB / "rules" in file.resolve().parents]
    try:
        shelf = options.shelf(*(file for file in files if file not in rulings + built_in))
        worked = sources.worked(book.game.name for book in shelf.books())
    except InputError as error:
        if not error.faults[0].column:
            raise
        checked = Checked(faults=error.faults)
    else:
        if mutate:
            return _mutate(options, shelf, built_in, rulings or worked)
        own = shelf.supplied(options.profiles)
        checked = check(own if paths else shelf, map(sources.read, rulings if paths else worked), account=not paths)
        checked = replace(checked, faults=(*checked.faults, *profile_faults(own)))
    show(as_json(checked) if options.json else check_text(checked))
    if checked.faults:
        raise SystemExit(FAULTS_FOUND)
    return None


def _mutate(options: Options, shelf: Shelf, built_in: list[Path], rulings: list[Path]) -> None:
    """Changes the overlays and the built-in files that were named or, with neither, all the rules."""
    from adjudicator.checks.mutation import Bench, mutate

    named = {file.resolve().relative_to(sources.KB.parent).as_posix() for file in built_in}
    overlays = {name for book in shelf.books() for name in book.overlays}

    def is_wanted(file: str) -> bool:
        return file in named or Path(file).name in overlays or not (named or overlays)

    found = [each for name, text in map(sources.read, rulings) for each in documents.split(text, name)]
    mutation = mutate(Bench(shelf.choices, options.profiles), found, is_wanted, progress)
    show(as_json(mutation) if options.json else mutation_text(mutation))
