"""Holds what the graph says of two rules to a worked ruling."""

from contextlib import suppress
from dataclasses import replace

from adjudicator.books import Books
from adjudicator.errors import InputError
from adjudicator.executor.report import Report
from adjudicator.executor.resolve import ruling_of
from adjudicator.executor.ruling import Ruling, named_together
from adjudicator.language.book import Book
from adjudicator.queries.answers import Meeting
from adjudicator.queries.examples import examples
from adjudicator.shelf import Shelf
from adjudicator.situation import documents
from adjudicator.situation.documents import Entry

_MOST_EXAMPLES_TRIED = 6
_UNCONFIRMED = "No worked ruling cites both. It may hold only in some situations, so put yours to `resolve`."


def confirmed(books: Books, book: Book, found: Meeting) -> Meeting:
    """With a worked ruling in which both rules have a part, as it comes out under these rules."""
    shelf, shown = Shelf.of(books), []
    for example in examples(book, *found.rules)[:_MOST_EXAMPLES_TRIED] if found.interact else ():
        with suppress(InputError):
            root = documents.parse(example.document)
            if shelf.book_for(root) is book and (part := _part(ruling := _unreplayed(shelf, book, root), found)):
                shown.append((part, example, ruling))
                if part == 2:
                    break
    if not shown:
        return replace(found, details=(*found.details, _UNCONFIRMED)) if found.winner else found
    _, example, ruling = max(shown, key=lambda each: each[0])
    return replace(found, worked_ruling=example.entry, worked_summary=ruling.summary)


def _unreplayed(shelf: Shelf, book: Book, root: Entry) -> Ruling:
    situation = shelf.situation(book, root)
    return ruling_of(Report.of(book, situation), book, situation, None, None)


def _part(ruling: Ruling, found: Meeting) -> int:
    """2 if one line or step names both rules, 1 if the ruling does, and otherwise 0."""
    named_at = named_together(ruling)
    return (
        2 if any(each.issuperset(found.rules) for each in named_at) else int(set().union(*named_at) >= set(found.rules))
    )
