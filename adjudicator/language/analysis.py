"""Questions about a whole rulebook: what can follow from what, and what goes round in a circle."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from itertools import combinations
from typing import TypeVar

from adjudicator.errors import Fault
from adjudicator.language import types
from adjudicator.language.book import ACTIVATION, Book
from adjudicator.language.symbols import walk
from adjudicator.language.syntax import clauses as c
from adjudicator.language.syntax import statements as s
from adjudicator.language.syntax.base import At
from adjudicator.language.syntax.clauses import Clause, Key
from adjudicator.language.syntax.declarations import Procedure

_H = TypeVar("_H", bound=Hashable)
_TIMINGS = ("before", "instead", "request", "advice", "missed", "at", "after")


def find_cycle(edges: Mapping[_H, Iterable[_H]]) -> list[_H]:
    try:
        TopologicalSorter(edges).prepare()
    except CycleError as error:
        return list(reversed(error.args[1]))
    return []


def _opened(body: s.Body) -> Iterator[Key]:
    for statement in walk(body):
        match statement:
            case s.Do(procedure=name) | s.Together(run=s.Do(procedure=name)):
                yield ("run", name.text)
            case s.Step() | s.Choice():
                yield from ((timing, statement.name) for timing in _TIMINGS)
            case s.Roll():
                yield ("roll", statement.name)
            case s.Reroll():
                yield ("reroll",)


class Flow:
    """Which moments and rolls can follow from which."""

    def __init__(self, procedures: Iterable[Procedure], clauses: Iterable[Clause]) -> None:
        self._unasked: dict[Key, set[Key]] = defaultdict(set)
        self._offered: dict[Key, set[Key]] = defaultdict(set)
        for procedure in procedures:
            own = {(timing, procedure.name) for timing in _TIMINGS}
            self._unasked["run", procedure.name] = own | set(_opened(procedure.body))
        for clause in clauses:
            if isinstance(clause, c.Trigger):
                self._unasked[clause.key].update(_opened(clause.body))
            elif isinstance(clause, c.Offer):
                for when in clause.moments:
                    self._offered[when.key].update(self.starts(clause))

    @staticmethod
    def starts(offer: c.Offer) -> set[Key]:
        return {*_opened(offer.body), *([("run", ACTIVATION)] if isinstance(offer, c.Activation) else [])}

    def rolls_dice(self, offer: c.Offer) -> bool:
        return any(key[0] == "roll" for key in self.reach(_opened(offer.body)))

    def reach(self, starts: Iterable[Key], *, with_offers: bool = False) -> frozenset[Key]:
        """All that follows by itself or, `with_offers`, also through what players may say."""
        seen, waiting = set(), list(starts)
        while waiting:
            if (key := waiting.pop()) not in seen:
                seen.add(key)
                waiting += self._unasked.get(key, ())
                waiting += self._offered.get(key, ()) if with_offers else ()
        return frozenset(seen)


def unopened_moments(flow: Flow, start: str, clauses: Iterable[Clause]) -> Iterator[Fault]:
    opened = flow.reach([("run", name) for name in (start, *types.SHEETS.values())], with_offers=True)
    for clause in clauses:
        for name in [when.name for when in c.moments_of(clause)] + ([clause.during] if clause.during else []):
            if opened.isdisjoint({("at", name.text), ("roll", name.text)}):
                yield Fault(f"nothing opens the moment `{name.text}`, so this could never apply", *name.at)


def value_cycle(dependencies: Mapping[Key, Mapping[Key, At]]) -> Iterator[Fault]:
    if cycle := find_cycle({key: sorted(reads) for key, reads in dependencies.items()}):
        circle = " -> ".join(key[-1] for key in cycle)
        hint = "to build on the figure as it is without modifiers, write `printed`"
        yield Fault(f"these values depend on each other: {circle}; {hint}", *dependencies[cycle[0]][cycle[1]])


def provable_ties(book: Book) -> Iterator[Fault]:
    """Modifiers of one value whose stages no rule puts in order."""
    stages: dict[Key, dict[str, c.Modifier]] = defaultdict(dict)
    for clause in book.clauses + book.effect_clauses:
        if isinstance(clause, c.Modifier) and clause.rule not in book.dropped:
            stages[clause.key].setdefault(clause.stage, clause)
    for modifiers in stages.values():
        for one, other in combinations(modifiers.values(), 2):
            if all(book.ordering(one.name, a.stage, b.stage) is None for a, b in ((one, other), (other, one))):
                yield Fault(
                    f"no rule says whether `{other.stage}` here or `{one.stage}` at {one.at.file}:{one.at.line} "
                    f"comes first for `{one.name}`; add `apply {one.stage} before {other.stage}`, or the reverse",
                    *other.at,
                )
