"""Remembers worked-out values from one state to the next, for as long as what they read stays the same."""

from collections.abc import Callable, Hashable, Mapping
from operator import is_
from typing import NamedTuple

from adjudicator.executor.trace import Trace
from adjudicator.table.things import Value

Source = Hashable
"""Something that a value can read: a field's name, a key of effects, or `(RUN, kind)`."""
Stamps = Mapping[Source, object]
"""For each source, an object that is replaced whenever that source changes."""
RUN = None

_MOST_KEYS = 200_000
_MOST_VERSIONS = 2


class Worked(NamedTuple):
    value: Value
    trace: Trace
    sources: set[Source]
    stamps: list[object]


class Memory:
    def __init__(self) -> None:
        self._worked: dict[Hashable, list[Worked]] = {}
        # What the value that is now being worked out has read so far.
        self.read: set[Source] = set()
        # How much has been worked out for the line that is being played.
        self.effort = 0

    def recall(self, key: Hashable, work: Callable[[Trace], Value], stamps: Stamps) -> Worked:
        versions = self._worked.get(key, [])
        for worked in versions:
            if all(map(is_, map(stamps.get, worked.sources), worked.stamps)):
                return worked
        outer, trace = self.read, Trace()
        self.read = sources = set[Source]()
        try:
            worked = Worked(work(trace), trace, sources, list(map(stamps.get, sources)))
        finally:
            # If a fact turned out to be missing, whoever goes on without it has still looked for it.
            outer |= sources
            self.read = outer
        if len(self._worked) > _MOST_KEYS:
            self._worked.clear()
        self._worked[key] = [worked, *versions][:_MOST_VERSIONS]
        return worked
