"""Which of two clauses wins. The rule files say; where they do not, the judge must."""

from typing import NamedTuple

from adjudicator.executor.ruling import Need
from adjudicator.executor.trace import NeedsInputError, unique
from adjudicator.language.book import Book
from adjudicator.text import listed


class Contender(NamedTuple):
    rule: str | None
    modality: str | None = None


class Outcome(NamedTuple):
    first_wins: bool
    by: str
    point: str | None


def contest(book: Book, first: Contender, second: Contender) -> Outcome | None:
    """The first test that separates them decides: the rules by name, their classes, their modalities."""
    ranks = [book.rules[each.rule].rank if each.rule else None for each in (first, second)]
    for one, other in ((first.rule, second.rule), ranks, (first.modality, second.modality)):
        for stronger, weaker, rule, within, point in book.rankings:
            if {stronger, weaker} == {one, other} and rule not in book.dropped and (not within or {*ranks} == {within}):
                return Outcome(stronger == one, rule, point)
    return None


def tie(book: Book, rules: list[str | None], question: str, clause: str) -> NeedsInputError:
    """Stops the ruling. `clause` is what a house rule could say to settle it."""
    cites = unique(rules)
    text = f"no rule says {question} ({listed(map(book.label, cites))}), so the judge must, in a house rule"
    return NeedsInputError(Need(kind="choice", by="judge", what=question, text=text, say=clause, cites=cites))
