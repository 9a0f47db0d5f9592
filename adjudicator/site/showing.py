"""Finds the worked ruling that best shows a cell of the interaction matrix."""

from collections.abc import Iterable
from typing import NamedTuple

from adjudicator.executor.ruling import Play, Ruling, Step, named_together
from adjudicator.language.book import Book
from adjudicator.queries.between.matrix import STACKING, Cell
from adjudicator.queries.examples import Example


class Evidence(NamedTuple):
    """`groups` has the rules that each line or step names.

    `decisive` has those that stopped a line or set something aside, and `stopped` the other rules of such a line.
    """

    example: Example
    groups: frozenset[frozenset[str]]
    decisive: frozenset[str]
    stopped: frozenset[str]
    length: int

    @classmethod
    def of(cls, example: Example, ruling: Ruling) -> "Evidence":
        items: tuple[Play | Step, ...] = (*ruling.plays, *ruling.steps)
        asides = [aside.cites for each in items for aside in each.set_aside]
        groups = frozenset(named_together(ruling))
        refusals = [play.cites for play in ruling.plays if play.verdict != "legal"]
        decisive = frozenset(rule for cites in refusals for rule in cites[:1]).union(*asides)
        return cls(example, groups, decisive, frozenset[str]().union(*refusals) - decisive, len(items))

    def remoteness(self, book: Book, cell: Cell) -> tuple[bool, bool, int] | None:
        """None unless it shows the cell: it names two that stack together, or is about the one that stops the other."""
        is_joint = any(cell.actor in group and not group.isdisjoint(cell.others) for group in self.groups)
        is_meant = self.example.expects(cell.actor)
        if cell.kind == STACKING:
            return (False, not is_meant, self.length) if is_joint else None
        is_deciding = cell.actor in self.decisive
        is_overruled = cell.actor in self.stopped and not self.decisive.isdisjoint(cell.others)
        if not (is_deciding or is_meant) or is_overruled:
            return None
        is_there = is_joint or any(self.example.names(book, rule) for rule in cell.others)
        return (not is_deciding, not is_joint, self.length) if is_there else None


def showing(book: Book, cell: Cell, rulings: Iterable[Evidence]) -> Example | None:
    found = [(rank, each.example) for each in rulings if (rank := each.remoteness(book, cell))]
    return min(found, key=lambda pair: pair[0])[1] if found else None
