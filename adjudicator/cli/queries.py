"""The commands that answer from the rules alone."""

import sys
from collections.abc import Sequence

import click

from adjudicator.cli.completion import edition_names, moment_names, rule_lists, rule_names
from adjudicator.cli.options import Options, shared_options, show
from adjudicator.desk import MOST_DEPTH, Desk
from adjudicator.language import sources
from adjudicator.render.answers import differences_text, meeting_text, search_text
from adjudicator.render.data import as_json, best_first
from adjudicator.render.rules import rules_text
from adjudicator.render.timelines import timeline_text
from adjudicator.text import harmless


def _show_each(options: Options, answers: Sequence[object], texts: Sequence[str]) -> None:
    show(as_json(best_first(answers)) if options.json else "\n\n---\n\n".join(texts))


@click.command("rule")
@click.argument("words", nargs=-1, metavar="[ID_OR_NAME]", shell_complete=rule_names)
@shared_options
def rule_command(options: Options, words: tuple[str, ...]) -> None:
    """Show a rule, by its number or its name. With neither, list the rules."""
    query = " ".join(words)
    rules = Desk(options.books()).rules(query)
    show(as_json({"rules": rules}) if options.json else rules_text(rules, query))


@click.command("ask")
@click.argument("words", nargs=-1, required=True, metavar="QUESTION")
@shared_options
def ask_command(options: Options, words: tuple[str, ...]) -> None:
    """Find the rules that settle a question. `-` reads one question from each line of standard input."""
    desk = Desk(shelf := options.books())
    questions = (
        sources.read_stream(sys.stdin.buffer, "<stdin>").text.removesuffix("\n").split("\n")
        if words == ("-",)
        else [" ".join(words)]
    )
    for number, question in enumerate(questions):
        found = desk.ask(question)
        heading = harmless(f"{chr(10) * (number > 0)}> {question}\n") if len(questions) > 1 else ""
        show(as_json(found) if options.json else heading + search_text(found, names_games=not shelf.game))


@click.command("when")
@click.argument("words", nargs=-1, metavar="MOMENT", shell_complete=moment_names)
@click.option(
    "--with",
    "table",
    multiple=True,
    metavar="RULE,RULE",
    shell_complete=rule_lists,
    help="Only these special rules are on the table.",
)
@click.option("--depth", type=click.IntRange(1, MOST_DEPTH), default=1, help="How many levels of sub-steps to open.")
@shared_options
def when_command(options: Options, words: tuple[str, ...], table: tuple[str, ...], depth: int) -> None:
    """What happens when...? The steps in order, who may react, and the exceptions. With no MOMENT, list some."""
    names = [name.strip() for each in table for name in each.split(",") if name.strip()]
    answers = Desk(options.books()).when(" ".join(words), names if table else None, depth)
    _show_each(options, answers, [timeline_text(each, whole=depth > 1) for each in answers])


@click.command("between")
@click.argument("words", nargs=-1, required=True, metavar="RULE RULE", shell_complete=rule_names)
@shared_options
def between_command(options: Options, words: tuple[str, ...]) -> None:
    """How two rules meet, which wins, and by which rule."""
    answers = Desk(options.books()).between_words(words)
    _show_each(options, answers, list(map(meeting_text, answers)))


@click.command("diff")
@click.argument("editions", nargs=2, metavar="EDITION EDITION", shell_complete=edition_names)
@shared_options
def diff_command(options: Options, editions: tuple[str, str]) -> None:
    """List the rules that differ between two texts of a game."""
    found = Desk(options.books()).diff(*editions)
    show(as_json(found) if options.json else differences_text(found))
