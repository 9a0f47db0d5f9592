"""The command that prints the rule graph."""

import click

from adjudicator.cli.completion import rule_names
from adjudicator.cli.options import Options, shared_options, show
from adjudicator.desk import Desk
from adjudicator.render.data import as_json
from adjudicator.render.graphs import WRITERS


@click.command("graph")
@click.argument("words", nargs=-1, metavar="[RULE]", shell_complete=rule_names)
@click.option("--format", "form", type=click.Choice(list(WRITERS)), default="graphml", help="How to write it.")
@shared_options
def graph_command(options: Options, words: tuple[str, ...], form: str) -> None:
    """Print the rule graph, whole or around one rule."""
    graph = Desk(options.books()).graph(" ".join(words))
    show(as_json(graph) if options.json else WRITERS[form](graph))
