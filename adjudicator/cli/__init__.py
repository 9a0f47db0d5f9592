"""The `adjudicator` command."""

import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import click

from adjudicator.checks.checking import Checked, check
from adjudicator.cli.options import BAD_INPUT, FAULTS_FOUND, Options, refuse, shared_options, show
from adjudicator.errors import Fault, InputError
from adjudicator.executor.resolve import resolve
from adjudicator.executor.ruling import Ruling
from adjudicator.language import sources
from adjudicator.queries import lookup
from adjudicator.render.checks import check_text
from adjudicator.render.data import as_json
from adjudicator.render.rules import rule_list, rule_text
from adjudicator.render.rulings import ruling_text
from adjudicator.render.terminal import harmless
from adjudicator.shelf import Shelf
from adjudicator.situation import documents
from adjudicator.situation.reader import read_situation
from adjudicator.text import quoted

_MOST_IN_FULL = 2


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="adjudicator")
def main() -> None:
    """Cited rulings for tabletop judges. Unofficial."""


@main.command("resolve")
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path, allow_dash=True))
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text", help="How to print a ruling.")
@shared_options
def resolve_command(options: Options, files: tuple[Path, ...], form: str) -> None:
    """Rule on the situations in FILES. `-` reads standard input."""
    shelf, json = Shelf(options.game, options.edition, options.rules), options.json or form == "json"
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
            root = documents.parse(document)
            book = shelf.book_for(root)
            yield resolve(book, read_situation(book, root))
        except InputError as error:
            yield [
                fault if fault.file else replace(fault, file=name, line=fault.line or document.line)
                for fault in error.faults
            ]


@main.command("rule")
@click.argument("words", nargs=-1, metavar="[ID_OR_NAME]")
@shared_options
def rule_command(options: Options, words: tuple[str, ...]) -> None:
    """Show a rule, by its number or its name. With neither, list the rules."""
    query = " ".join(words)
    rules = lookup.find(Shelf(options.game, options.edition, options.rules).books(), query or None)
    if options.json:
        show(as_json({"rules": rules}))
    elif not rules:
        show(harmless(f"No rule matches {quoted(query)}. `adjudicator rule` lists them all."))
    else:
        show("\n\n".join(map(rule_text, rules)) if len(rules) <= _MOST_IN_FULL else rule_list(rules))


@main.command("check")
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path, exists=True))
@shared_options
def check_command(options: Options, paths: tuple[Path, ...]) -> None:
    """Compile rule files and run worked rulings. With no PATHS, the built-in ones."""
    files = sources.files(paths, ".rules", *sources.SITUATION_SUFFIXES)
    rulings = [file for file in files if file.suffix in sources.SITUATION_SUFFIXES]
    if paths and not files:
        raise InputError("there is no rule file (.rules) and no situation (.yaml) there")
    # The built-in rule files are always compiled, so naming them adds nothing.
    overlays = [file for file in files if file not in rulings and sources.KB / "rules" not in file.resolve().parents]
    shelf = Shelf(options.game, options.edition, [*options.rules, *overlays])
    try:
        books = shelf.books()
    except InputError as error:
        if not error.faults[0].file:
            raise
        checked = Checked(rules=0, executable=0, rulings=0, held=0, without_clauses=(), faults=error.faults)
    else:
        built_in = sources.files((sources.KB / "rulings" / book.game.name for book in books), ".yaml")
        checked = check(books, map(sources.read, rulings if paths else built_in), shelf.book_for)
    show(as_json(checked) if options.json else check_text(checked))
    if checked.faults:
        raise SystemExit(FAULTS_FOUND)
