"""What all commands share: their options, their output and their errors."""

import functools
import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

import click

from adjudicator.errors import Fault, InputError
from adjudicator.render.data import as_json
from adjudicator.render.terminal import harmless

FAULTS_FOUND, BAD_INPUT = 1, 2
_MOST_FAULTS_SHOWN = 30


class Options(NamedTuple):
    game: str | None
    edition: str | None
    rules: tuple[Path, ...]
    json: bool


def shared_options(command: Callable[..., None]) -> Callable[..., None]:
    @click.option("--game", envvar="ADJUDICATOR_GAME", metavar="NAME", help="The game, where an input names none.")
    @click.option("--edition", metavar="NAME", help="The text to rule by, where an input names none.")
    @click.option(
        "--rules", multiple=True, type=click.Path(path_type=Path), metavar="FILE", help="An overlay; repeatable."
    )
    @click.option("--json", is_flag=True, help="Print one JSON object on each line.")
    @functools.wraps(command)
    def with_options(game: str | None, edition: str | None, rules: tuple[Path, ...], json: bool, **own: Any) -> None:
        try:
            command(Options(game, edition, rules, json), **own)
        except InputError as error:
            refuse(error.faults, json=json)
            raise SystemExit(BAD_INPUT) from None

    return with_options


def show(text: str) -> None:
    click.echo(text, color=False if os.environ.get("NO_COLOR") else None)


def refuse(faults: Iterable[Fault], *, json: bool) -> None:
    faults = list(faults)[:_MOST_FAULTS_SHOWN]
    for fault in faults:
        click.echo(harmless(str(fault)), err=True)
    if json:
        show(as_json({"status": "error", "errors": faults}))
