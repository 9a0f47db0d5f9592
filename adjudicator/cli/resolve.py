"""The command that rules on situations."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

import click

from adjudicator.cli.options import BAD_INPUT, Options, refuse, shared_options, show
from adjudicator.errors import Fault, InputError, located
from adjudicator.language import sources
from adjudicator.render.data import as_json
from adjudicator.render.markdown import markdown
from adjudicator.render.rulings import ruling_text
from adjudicator.situation import documents
from adjudicator.situation.documents import Entry
from adjudicator.walkthroughs import Walkthrough, walkthrough

_T = TypeVar("_T")
_BETWEEN = "\n---\n\n"


@click.command("resolve")
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path, allow_dash=True))
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "markdown", "html", "json"]),
    default="text",
    help="How to print a ruling.",
)
@shared_options
def resolve_command(options: Options, files: tuple[Path, ...], form: str) -> None:
    """Rule on the situations in FILES. `-` reads standard input."""
    shelf, form = options.shelf(), "json" if options.json else form
    faults: list[Fault] = []

    def refused(found: Sequence[Fault]) -> None:
        refuse(found, json=form == "json")
        faults.extend(found)

    if form in ("text", "json"):
        rulings = _each(files, shelf.resolve, refused)
        _show_all(map(as_json if form == "json" else ruling_text, rulings), _BETWEEN * (form == "text"))
    elif form == "markdown":
        _show_all(map(markdown, _each(files, partial(walkthrough, shelf), refused)), _BETWEEN)
    else:
        _show_page(list(_each(files, partial(walkthrough, shelf), refused)))
    if faults:
        raise SystemExit(BAD_INPUT)


def _each(
    files: Iterable[Path], work: Callable[[Entry], _T], refused: Callable[[Sequence[Fault]], None]
) -> Iterator[_T]:
    """What `work` makes of each situation. One that is bad input does not stop the rest."""
    for path in files:
        try:
            name, text = sources.read_stream(sys.stdin.buffer, "<stdin>") if str(path) == "-" else sources.read(path)
        except InputError as error:
            refused(error.faults)
            continue
        if not (found := documents.split(text)):
            refused([Fault("there is no situation here; it needs `game`, `models` and `play`", name, 1)])
        for document in found:
            try:
                with located(name, document.line):
                    made = work(documents.parse(document))
                yield made
            except InputError as error:
                refused(error.faults)


def _show_all(texts: Iterable[str], between: str) -> None:
    for number, text in enumerate(texts):
        show(between * (number > 0) + text)


def _show_page(walkthroughs: Sequence[Walkthrough]) -> None:
    from adjudicator.render.html import document

    if walkthroughs:
        click.echo(document(walkthroughs).encode())
