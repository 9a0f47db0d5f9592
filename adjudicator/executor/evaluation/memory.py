"""Remembers worked-out values from one state to the next, for as long as what they read stays the same."""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

from adjudicator.executor.trace import Trace
from adjudicator.table.things import Value

Source = tuple[str, Any]
"""Something that a value can read: a field's name, a kind of run, or a key of effects."""
FIELD, RUN, EFFECTS = "field", "run", "effects"

_MOST_KEYS = 200_000
_MOST_VERSIONS = 2


class Worked(NamedTuple):
    """`stamps` has, for each source that was read, an object that is replaced whenever that source changes."""

    value: Value
    trace: Trace
    stamps: dict[Source, object]


class Memory:
    def __init__(self) -> None:
        self._worked: dict[Hashable, list[Worked]] = {}
        # What the value that is now being worked out has read so far.
        self.read: set[Source] = set()

    def recall(self, key: Hashable, work: Callable[[Trace], Value], stamp: Callable[[Source], object]) -> Worked:
        versions = self._worked.get(key, [])
        for worked in versions:
            if all(stamp(source) is old for source, old in worked.stamps.items()):
                return worked
        outer, self.read, trace = self.read, set(), Trace()
        try:
            worked = Worked(work(trace), trace, {source: stamp(source) for source in self.read})
        finally:
            # If a fact turned out to be missing, whoever goes on without it has still looked for it.
            outer |= self.read
            self.read = outer
        if len(self._worked) > _MOST_KEYS:
            self._worked.clear()
        self._worked[key] = [worked, *versions][:_MOST_VERSIONS]
        return worked
