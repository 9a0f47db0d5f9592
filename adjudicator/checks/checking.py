"""Runs worked rulings, and accounts for a book's rules."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from adjudicator.checks.expectations import unmet
from adjudicator.errors import Fault, InputError
from adjudicator.executor.resolve import resolve
from adjudicator.language.analysis import provable_ties
from adjudicator.language.book import PRINCIPLE, Book
from adjudicator.language.sources import Source
from adjudicator.situation import documents
from adjudicator.situation.documents import Entry
from adjudicator.situation.reader import read_situation, stated


@dataclass(frozen=True, kw_only=True)
class Checked:
    """`rules` and `executable` count the books' own rules; `rulings` and `held` count worked rulings."""

    rules: int
    executable: int
    rulings: int
    held: int
    without_clauses: tuple[str, ...]
    faults: tuple[Fault, ...]


def check(books: Iterable[Book], rulings: Iterable[Source], book_for: Callable[[Entry], Book]) -> Checked:
    books = list(books)
    rules = [(book, rule) for book in books for rule in book.rules.values() if rule.rank != PRINCIPLE]
    results = [
        [replace(fault, file=fault.file or source.name) for fault in ruling_faults(document, book_for)]
        for source in rulings
        for document in documents.split(source.text)
    ]
    return Checked(
        rules=len(rules),
        executable=sum(rule.has_clauses for _, rule in rules),
        rulings=len(results),
        held=results.count([]),
        without_clauses=tuple(
            f"{b.game.name} {rule.id}" for b, rule in rules if not rule.reference and not rule.has_clauses
        ),
        faults=(
            *(tie for book in books for tie in provable_ties(book)),
            *(fault for each in results for fault in each),
        ),
    )


def ruling_faults(document: documents.Document, book_for: Callable[[Entry], Book]) -> list[Fault]:
    try:
        root = documents.parse(document)
        book = book_for(root)
        ruling = resolve(book, read_situation(book, root))
        problems = unmet(ruling, stated(root, "expect") or Entry(root.line, ""))
    except InputError as error:
        return [fault if fault.line else replace(fault, line=document.line) for fault in error.faults]
    return [Fault(f"{ruling.title}: {problem}" if ruling.title else problem, line=root.line) for problem in problems]
