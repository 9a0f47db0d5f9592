"""Runs worked rulings, and accounts for a book's rules."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from adjudicator.checks.expectations import unmet
from adjudicator.checks.sheets import sheet_of, sheet_unmet
from adjudicator.errors import Fault, InputError, located
from adjudicator.executor.report import Report
from adjudicator.executor.review import Review
from adjudicator.language.analysis import provable_ties
from adjudicator.language.book import PRINCIPLE, Book
from adjudicator.language.sources import Source
from adjudicator.shelf import Shelf
from adjudicator.situation import documents
from adjudicator.situation.documents import Document, Entry
from adjudicator.situation.reader import Situation, stated


@dataclass(frozen=True, kw_only=True)
class Checked:
    """`rules` and `executable` count the books' own rules; `rulings` and `held` count worked rulings.

    `not_exercised` is None unless the built-in rulings were run.
    """

    rules: int = 0
    executable: int = 0
    rulings: int = 0
    held: int = 0
    without_clauses: tuple[str, ...] = ()
    not_exercised: tuple[str, ...] | None = None
    faults: tuple[Fault, ...] = ()


class _Held(NamedTuple):
    """A worked ruling, list or score that holds, the text of what it expects, and the rules that it has to do with."""

    book: Book
    situation: Situation
    expect: Entry
    expected: str
    cites: frozenset[str]
    involved: frozenset[str]
    sheet: str | None = None

    def remoteness(self, rule: str) -> tuple[bool, ...]:
        """A ruling that involves, expects and cites a rule is the likeliest to need it."""
        return rule not in self.involved, rule not in self.expected, rule not in self.cites

    def needs(self, rule: str) -> bool:
        return self.notices(self.book.without([rule]))

    def notices(self, book: Book) -> bool:
        """Whether it fails by another book."""
        try:
            if self.sheet:
                return bool(sheet_unmet(Review(book, self.situation, self.sheet), self.expect))
            return bool(unmet(Report(book, self.situation), self.expect))
        except InputError:
            return True


def check(shelf: Shelf, rulings: Iterable[Source], *, account: bool) -> Checked:
    """With `account`, also finds the rules that can be dropped with no ruling failing."""
    books = shelf.books()
    rules = [(book, rule) for book in books for rule in book.rules.values() if rule.rank != PRINCIPLE]
    results = [run(shelf, name, document) for name, text in rulings for document in documents.split(text, name)]
    held = [result for result in results if isinstance(result, _Held)]
    failures = [fault for result in results if isinstance(result, list) for fault in result]
    return Checked(
        rules=len(rules),
        executable=sum(rule.has_clauses for _, rule in rules),
        rulings=len(results),
        held=len(held),
        without_clauses=tuple(
            f"{b.game.name} {r.id}"
            for b, r in rules
            if not r.reference and not r.has_clauses and (account or r.overlay)
        ),
        not_exercised=tuple(each for book in books for each in not_exercised(book, held)) if account else None,
        faults=(*(tie for book in books for tie in provable_ties(book)), *failures),
    )


def run(shelf: Shelf, file: str, document: Document) -> "_Held | list[Fault]":
    try:
        with located(file, document.line):
            root = documents.parse(document)
            book, expect = shelf.book_for(root), stated(root, "expect") or Entry(root.line, "")
            if sheet := sheet_of(book, root, expect):
                review = shelf.review(root, sheet)
                situation, problems, cites = review.situation, sheet_unmet(review, expect), review.cites
                involved = cites
            else:
                situation = shelf.situation(book, root)
                problems = unmet(report := Report(book, situation), expect)
                cites, involved = report.cites, report.involved
    except InputError as error:
        return list(error.faults)
    title = Fault(f"{situation.title}: " if situation.title else "", file, root.line)
    return [replace(title, message=title.message + each) for each in problems] or _Held(
        book, situation, expect, str(expect.plain()), cites, involved, sheet
    )


def not_exercised(book: Book, held: list[_Held]) -> Iterator[str]:
    own = [each for each in held if each.book.game.name == book.game.name]
    live = (x.id for x in book.rules.values() if x.has_clauses and x.rank != PRINCIPLE and x.id not in book.dropped)
    for rule in live:
        if not any(each.needs(rule) for each in sorted(own, key=lambda each: each.remoteness(rule))):
            yield f"{book.game.name} {rule}"
