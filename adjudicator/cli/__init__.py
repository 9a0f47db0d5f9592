"""The `adjudicator` command."""

import gc
import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

import click

from adjudicator.checks.checking import Checked, check
from adjudicator.checks.profiles import profile_faults
from adjudicator.cli.options import FAULTS_FOUND, Options, shared_options, show
from adjudicator.cli.queries import COMMANDS
from adjudicator.cli.resolve import resolve_command
from adjudicator.cli.sheets import army_command, score_command
from adjudicator.errors import InputError
from adjudicator.language import sources
from adjudicator.queries.points import PointEntry, points
from adjudicator.render.checks import check_text
from adjudicator.render.data import as_json
from adjudicator.render.rules import points_text
from adjudicator.text import harmless

_T = TypeVar("_T")


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="adjudicator")
def main() -> None:
    """Cited rulings for tabletop judges. Unofficial."""
    # A book is a great many small objects that all stay alive, so frequent collection finds nothing.
    gc.set_threshold(200_000, 20, 100)


for command in (resolve_command, army_command, score_command, *COMMANDS):
    main.add_command(command)


@main.command("site")
@click.argument("folder", type=click.Path(path_type=Path))
@shared_options
def site_command(options: Options, folder: Path) -> None:
    """Build the reference site in FOLDER, for use with no network."""
    from adjudicator.site.building import build

    def progress(label: str, items: Iterable[_T], count: int) -> Iterator[_T]:
        with click.progressbar(items, count, label, file=sys.stderr) as bar:
            yield from bar

    start, pages = build(options.shelf(), folder, progress)
    show(
        as_json({"index": str(start), "pages": pages})
        if options.json
        else harmless(f"Built {pages:,} pages. Open {start}")
    )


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
        built_in = sources.worked(book.game.name for book in shelf.books())
    except InputError as error:
        if not error.faults[0].column:
            raise
        checked = Checked(faults=error.faults)
    else:
        own = shelf.supplied(options.profiles)
        checked = check(own if paths else shelf, map(sources.read, rulings if paths else built_in), account=not paths)
        checked = replace(checked, faults=(*checked.faults, *profile_faults(own)))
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
