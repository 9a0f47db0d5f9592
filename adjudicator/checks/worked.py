"""One worked ruling, list or score, and whether it holds."""

from dataclasses import replace
from typing import NamedTuple

from adjudicator.checks.expectations import REFUSED, unmet, unsaid
from adjudicator.checks.sheets import sheet_of, sheet_unmet
from adjudicator.errors import Fault, InputError, located
from adjudicator.executor.report import Report
from adjudicator.executor.review import Review
from adjudicator.language.book import Book
from adjudicator.shelf import Shelf
from adjudicator.situation import documents
from adjudicator.situation.documents import Document, Entry
from adjudicator.situation.reader import Situation, stated


class Held(NamedTuple):
    """One that holds, the text of what it expects, and the rules that it has to do with."""

    book: Book
    situation: Situation
    expect: Entry
    expected: str
    cites: frozenset[str]
    involved: frozenset[str]
    sheet: str | None

    def remoteness(self, rule: str | None) -> tuple[bool, ...]:
        """A ruling that involves, expects, cites and is named after a rule is the likeliest to need it."""
        if not rule:
            return ()
        is_named = rule.partition("-")[0] in self.situation.title.lower()
        return rule not in self.involved, rule not in self.expected, rule not in self.cites, not is_named

    def fails_by(self, book: Book) -> bool:
        try:
            return bool(_played(book, self.situation, self.expect, self.sheet)[0])
        except InputError:
            return True


class _Played(NamedTuple):
    problems: list[str]
    outcome: Report | Review | None = None


def read(shelf: Shelf, book: Book, root: Entry) -> tuple[Situation, Entry, str | None]:
    """What is to be played, what is expected of it, and which sheet it is."""
    expect = stated(root, "expect") or Entry(root.line, "")
    sheet = sheet_of(book, root, expect)
    return shelf.sheet(book, root, sheet) if sheet else shelf.situation(book, root), expect, sheet


def run(shelf: Shelf, document: Document) -> Held | list[Fault]:
    try:
        with located(document.file, document.line):
            book = shelf.book_for(root := documents.parse(document))
            situation, expect, sheet = read(shelf, book, root)
            problems, played = _played(book, situation, expect, sheet)
    except InputError as error:
        return list(error.faults)
    title = Fault(f"{situation.title}: " if situation.title else "", document.file, root.line)
    cites = played.cites if played else frozenset()
    involved = played.involved if isinstance(played, Report) else cites
    return [replace(title, message=title.message + each) for each in problems] or Held(
        book, situation, expect, str(expect.plain()), cites, involved, sheet
    )


def fails_when_read_by(shelf: Shelf, book: Book, document: Document) -> bool:
    try:
        return bool(_played(book, *read(shelf, book, documents.parse(document)))[0])
    except InputError:
        return True


def _played(book: Book, situation: Situation, expect: Entry, sheet: str | None) -> _Played:
    if refused := stated(expect, REFUSED):
        return _Played(list(unsaid(refused, _refusal(book, situation, sheet))))
    if sheet:
        review = Review(book, situation, sheet)
        return _Played(sheet_unmet(review, expect), review)
    report = Report.of(book, situation)
    return _Played(unmet(report, expect), report)


def _refusal(book: Book, situation: Situation, sheet: str | None) -> list[str]:
    """Why the rules cannot go through it at all, if they cannot."""
    try:
        Review(book, situation, sheet) if sheet else Report.of(book, situation)
    except InputError as error:
        return [fault.message for fault in error.faults]
    return []
