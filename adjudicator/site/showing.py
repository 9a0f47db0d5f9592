"""Finds the worked ruling that best shows a cell of the interaction matrix."""

from collections.abc import Iterable
from typing import NamedTuple

from adjudicator.executor.ruling import Play, Ruling, Step
from adjudicator.language.book import Book
from adjudicator.queries.between.matrix import STACKING, Cell
from adjudicator.queries.examples import Example


class Evidence(NamedTuple):
    """`groups` has the rules that each line or step names, and `decisive` those that stopped or set aside something."""

    example: Example
    groups: frozenset[frozenset[str]]
    decisive: frozenset[str]
    length: int

    @classmethod
    def of(cls, example: Example, ruling: Ruling) -> "Evidence":
        items: tuple[Play | Step, ...] = (*ruling.plays, *ruling.steps)
        asides = [[rule for aside in each.set_aside for rule in aside.cites] for each in items]
        groups = frozenset(frozenset([*each.cites, *own]) for each, own in zip(items, asides, strict=True))
        stopping = (rule for play in ruling.plays if play.verdict != "legal" for rule in play.cites)
        return cls(example, groups, frozenset(stopping).union(*asides), len(items))


def showing(book: Book, cell: Cell, rulings: Iterable[Evidence]) -> Example | None:
    """Both rules must be named together or, where one stops the other, it must decide something in the other's play."""
    found = []
    for each in rulings:
        own = [group for group in each.groups if cell.actor in group]
        is_joint = any(not group.isdisjoint(cell.others) for group in own)
        is_deciding = cell.kind != STACKING and cell.actor in each.decisive
        is_there = own and any(each.example.names(book, rule) for rule in cell.others)
        if is_joint or (is_there and (is_deciding or (cell.kind != STACKING and each.example.expects(cell.actor)))):
            found.append((not (is_joint and is_deciding), not is_deciding, not is_joint, each.length, each.example))
    return min(found, key=lambda each: each[:-1])[-1] if found else None
