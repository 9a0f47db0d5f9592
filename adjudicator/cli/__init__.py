"""The `adjudicator` command."""

import gc
import sys
from collections.abc import Iterator
from pathlib import Path

import click

from adjudicator.checks.checking import Checked, check
from adjudicator.cli.options import BAD_INPUT, FAULTS_FOUND, Options, refuse, shared_options, show
from adjudicator.cli.queries import COMMANDS
from adjudicator.errors import Fault, InputError, located
from adjudicator.executor.ruling import Ruling
from adjudicator.language import sources
from adjudicator.queries.points import PointEntry, points
from adjudicator.render.checks import check_text
from adjudicator.render.data import as_json
from adjudicator.render.rules import points_text
from adjudicator.render.rulings import ruling_text
from adjudicator.shelf import Shelf
from adjudicator.situation import documents


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="adjudicator")
def main() -> None:
    """Cited rulings for tabletop judges. Unofficial."""
    # A book is a great many small objects that all stay alive, so frequent collection finds nothing.
    gc.set_threshold(200_000, 20, 100)


for command in COMMANDS:
    main.add_command(command)


@main.command("resolve")
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path, allow_dash=True))
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text", help="How to print a ruling.")
@shared_options
def resolve_command(options: Options, files: tuple[Path, ...], form: str) -> None:
    """Rule on the situations in FILES. `-` reads standard input."""
    shelf, json = options.shelf(), options.json or form == "json"
    failed = False
    for number, outcome in enumerate(each for path in files for each in _rulings(shelf, path)):
        if isinstance(outcome, Ruling):
            show(as_json(outcome) if json else ("\n---\n\n" if number else "") + ruling_text(outcome))
        else:
            refuse(outcome, json=json)
            failed = True
    if failed:
        raise SystemExit(BAD_INPUT)


def _rulings(shelf: Shelf, path: Path) -> Iterator[Ruling | list[Fault]]:
    try:
        name, text = sources.read_stream(sys.stdin.buffer, "<stdin>") if str(path) == "-" else sources.read(path)
    except InputError as error:
        yield list(error.faults)
        return
    if not (found := documents.split(text)):
        yield [Fault("there is no situation here; it needs `game`, `models` and `play`", name, 1)]
    for document in found:
        try:
            with located(name, document.line):
                ruling = shelf.resolve(documents.parse(document))
            yield ruling
        except InputError as error:
            yield list(error.faults)


@main.command("check")
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path, exists=True))
@shared_options
def check_command(options: Options, paths: tuple[Path, ...]) -> None:
    """Compile rule files and run worked rulings. With no PATHS, the built-in ones."""
    files = sources.files(paths, ".rules", *sources.SITUATION_SUFFIXES)
    files = [file for file in files if not options.event or file.resolve() != options.event.resolve()]
    rulings = [file for file in files if file.suffix in sources.SITUATION_SUFFIXES]
    if paths and not files:
        raise InputError("there is no rule file (.rules) and no situation (.yaml) there")
    # The built-in rule files are always compiled, so naming them adds nothing.
    overlays = [file for file in files if file not in rulings and sources.KB / "rules" not in file.resolve().parents]
    try:
        shelf = options.shelf(*overlays)
        built_in = sources.files((sources.KB / "rulings" / book.game.name for book in shelf.books()), ".yaml")
    except InputError as error:
        if not error.faults[0].column:
            raise
        checked = Checked(faults=error.faults)
    else:
        checked = check(shelf, map(sources.read, rulings if paths else built_in), account=not paths)
    show(as_json(checked) if options.json else check_text(checked))
    if checked.faults:
        raise SystemExit(FAULTS_FOUND)


@main.command("points", options_metavar="[set ID READING] [OPTIONS]")
@click.argument("words", nargs=-1, metavar="")
@click.option("--all", "every", is_flag=True, help="List the points of every grade, not only those to announce.")
@shared_options
def points_command(options: Options, words: tuple[str, ...], every: bool) -> None:
    """List the open points to announce before play. `points set ID READING` writes one to the event file."""
    shelf = options.shelf()
    if words:
        if words[0] != "set" or len(words) < 3:
            raise InputError("to change a reading, write `adjudicator points set ID READING --event FILE`")
        entries: tuple[PointEntry, ...] = (shelf.set_reading(words[1], " ".join(words[2:])),)
    else:
        entries = tuple(each for book in shelf.books() for each in points(book, shelf.readings(book), every=every))
    heading = f"{shelf.event.name}: " if shelf.event else ""
    heading += "> marks the reading in force. These are readings, not printed rules. Unofficial."
    show(as_json({"points": entries}) if options.json else points_text(entries, heading))
