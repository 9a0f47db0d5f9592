"""The `adjudicator` command."""

import gc
from pathlib import Path

import click

from adjudicator.cli.checks import check_command
from adjudicator.cli.options import Options, progress, shared_options, show
from adjudicator.cli.queries import COMMANDS
from adjudicator.cli.resolve import resolve_command
from adjudicator.cli.sheets import army_command, score_command
from adjudicator.errors import InputError
from adjudicator.queries.points import PointEntry, points
from adjudicator.render.data import as_json
from adjudicator.render.rules import points_text
from adjudicator.text import harmless


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="adjudicator")
def main() -> None:
    """Cited rulings for tabletop judges. Unofficial."""
    # A book is a great many small objects that all stay alive, so frequent collection finds nothing.
    gc.set_threshold(200_000, 20, 100)


for command in (resolve_command, army_command, score_command, check_command, *COMMANDS):
    main.add_command(command)


@main.command("site")
@click.argument("folder", type=click.Path(path_type=Path))
@shared_options
def site_command(options: Options, folder: Path) -> None:
    """Build the reference site in FOLDER, for use with no network."""
    from adjudicator.site.building import build

    start, pages = build(options.shelf(), folder, progress)
    show(
        as_json({"index": str(start), "pages": pages})
        if options.json
        else harmless(f"Built {pages:,} pages. Open {start}")
    )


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
