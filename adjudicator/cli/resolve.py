"""The command that rules on situations."""

from functools import partial
from pathlib import Path

import click

from adjudicator.cli.inputs import BETWEEN, Inputs, show_all
from adjudicator.cli.options import Options, shared_options, with_format
from adjudicator.render.data import as_json
from adjudicator.render.rulings import ruling_text
from adjudicator.shelf import Shelf


@click.command("resolve")
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path, allow_dash=True))
@shared_options
@with_format("text", "markdown", "html", "json")
def resolve_command(options: Options, form: str, files: tuple[Path, ...]) -> None:
    """Rule on the situations in FILES. `-` reads standard input."""
    shelf = options.supplied_shelf()
    inputs = Inputs(files, "a situation needs `game`, `models` and `play`", json=options.json)
    if form in ("text", "json"):
        rulings = inputs.each(shelf.resolve)
        show_all(map(as_json if form == "json" else ruling_text, rulings), BETWEEN * (form == "text"))
    else:
        _show_walkthroughs(shelf, inputs, form)
    inputs.finish()


def _show_walkthroughs(shelf: Shelf, inputs: Inputs, form: str) -> None:
    from adjudicator.render.html import document
    from adjudicator.render.markdown import markdown
    from adjudicator.walkthroughs import walkthrough

    told = inputs.each(partial(walkthrough, shelf))
    if form == "markdown":
        show_all(map(markdown, told), BETWEEN)
    elif walkthroughs := list(told):
        click.echo(document(walkthroughs).encode())
