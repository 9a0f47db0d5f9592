"""Runs worked rulings, and accounts for a book's rules."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from adjudicator.checks.worked import Held, run
from adjudicator.errors import Fault
from adjudicator.language.analysis import provable_ties
from adjudicator.language.book import PRINCIPLE, Book
from adjudicator.language.sources import Source
from adjudicator.queries.graph.links import PERMISSION, links
from adjudicator.shelf import Shelf
from adjudicator.situation import documents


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


def check(shelf: Shelf, rulings: Iterable[Source], *, account: bool) -> Checked:
    """With `account`, also finds the rules that can be dropped with no ruling failing."""
    books = shelf.books()
    rules = [(book, rule) for book in books for rule in book.rules.values() if rule.rank != PRINCIPLE]
    results = [run(shelf, document) for name, text in rulings for document in documents.split(text, name)]
    held = [result for result in results if isinstance(result, Held)]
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
        faults=(*(each for book in books for each in (*provable_ties(book), *_unasked(book))), *failures),
    )


def _unasked(book: Book) -> Iterator[Fault]:
    """A permission that nothing asks for would let its bans pass in silence."""
    own = [link for link in links(replace(book, dropped=frozenset())) if link.target.kind == PERMISSION]
    asked = {link.target for link in own if link.relation == "reads"}
    for verb, clause in {x.target.name: x.clause for x in own if x.target not in asked and x.clause}.items():
        yield Fault(f"nothing asks whether one may `{verb}`; add `require ... may {verb}`", *clause.at)


def not_exercised(book: Book, held: list[Held]) -> Iterator[str]:
    own = [each for each in held if each.book.game.name == book.game.name]
    live = (x.id for x in book.rules.values() if x.has_clauses and x.rank != PRINCIPLE and x.id not in book.dropped)
    for rule in live:
        nearest = sorted(own, key=lambda each: each.remoteness(rule))
        if not any(each.fails_by(each.book.without([rule])) for each in nearest):
            yield f"{book.game.name} {rule}"
