"""What all commands share: their options, their output and their errors."""

import functools
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import click
from click.core import ParameterSource

from adjudicator.books import Books
from adjudicator.errors import Fault, InputError
from adjudicator.render.data import as_json
from adjudicator.text import harmless

if TYPE_CHECKING:
    from adjudicator.shelf import Shelf

_T = TypeVar("_T")
FAULTS_FOUND, BAD_INPUT = 1, 2
_MOST_FAULTS_SHOWN = 30


class Options(NamedTuple):
    game: str | None
    edition: str | None
    rules: tuple[Path, ...]
    profiles: tuple[Path, ...]
    event: Path | None
    json: bool

    def books(self) -> Books:
        return Books(self.game, self.edition, self.rules, self.event)

    def shelf(self, *more_rules: Path) -> "Shelf":
        from adjudicator.shelf import Shelf

        return Shelf(self.game, self.edition, [*self.rules, *more_rules], self.event)

    def supplied_shelf(self) -> "Shelf":
        return self.shelf().supplied(self.profiles)


def shared_options(command: Callable[..., None]) -> Callable[..., None]:
    @click.option("--game", envvar="ADJUDICATOR_GAME", metavar="NAME", help="The game, where an input names none.")
    @click.option("--edition", metavar="NAME", help="The text to rule by, where an input names none.")
    @click.option(
        "--rules", multiple=True, type=click.Path(path_type=Path), metavar="FILE", help="An overlay; repeatable."
    )
    @click.option(
        "--profiles",
        multiple=True,
        type=click.Path(path_type=Path),
        metavar="FILE",
        help="Profiles, or an army list, to take models from by name; repeatable.",
    )
    @click.option(
        "--event", envvar="ADJUDICATOR_EVENT", type=click.Path(path_type=Path), metavar="FILE", help="An event file."
    )
    @click.option("--json", is_flag=True, help="Print one JSON object on each line.")
    @functools.wraps(command)
    def with_options(**arguments: Any) -> None:
        options = Options(*(arguments.pop(name) for name in Options._fields))
        if options.event and click.get_current_context().get_parameter_source("game") is ParameterSource.ENVIRONMENT:
            options = options._replace(game=None)
        try:
            command(options, **arguments)
        except InputError as error:
            refuse(error.faults, json=options.json)
            raise SystemExit(BAD_INPUT) from None

    return with_options


def with_format(*forms: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """`--format json` and `--json` are the same. It goes under `shared_options`, and passes the format second."""

    def decorated(command: Callable[..., None]) -> Callable[..., None]:
        @click.option("--format", "form", type=click.Choice(forms), default=forms[0], help="How to print it.")
        @functools.wraps(command)
        def with_form(options: Options, form: str, **arguments: Any) -> None:
            form = "json" if options.json else form
            command(options._replace(json=form == "json"), form, **arguments)

        return with_form

    return decorated


def show(text: str) -> None:
    click.echo(text, color=False if os.environ.get("NO_COLOR") else None)


def progress(label: str, items: Iterable[_T], count: int) -> Iterator[_T]:
    """A bar on a terminal, and elsewhere a line for each tenth."""
    with click.progressbar(items, count, label, file=sys.stderr) as bar:
        for done, item in enumerate(bar, 1):
            yield item
            if not sys.stderr.isatty() and done * 10 // count > (done - 1) * 10 // count:
                click.echo(f"  {done / count:.0%}", err=True)


def refuse(faults: Iterable[Fault], *, json: bool) -> None:
    faults = list(faults)[:_MOST_FAULTS_SHOWN]
    for fault in faults:
        click.echo(harmless(str(fault)), err=True)
    if json:
        show(as_json({"status": "error", "errors": faults}))
