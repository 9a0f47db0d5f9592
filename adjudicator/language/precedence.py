"""Which of two clauses wins, as the rule files say."""

from typing import NamedTuple

from adjudicator.language.book import Book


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
        for stronger, weaker, rule, within, point, _ in book.rankings:
            if {stronger, weaker} == {one, other} and rule not in book.dropped and (not within or {*ranks} == {within}):
                return Outcome(stronger == one, rule, point)
    return None
