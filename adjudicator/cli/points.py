"""The command that lists and sets the readings of open points."""

import click

from adjudicator.cli.options import Options, shared_options, show
from adjudicator.errors import InputError
from adjudicator.queries.points import PointEntry, points
from adjudicator.render.data import as_json
from adjudicator.render.rules import points_text


@click.command("points", options_metavar="[set ID READING] [OPTIONS]")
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
