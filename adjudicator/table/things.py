"""Things with an identity: models, sides, dice, and each run of a procedure."""

from collections.abc import Hashable, Iterable
from typing import Any, TypeVar

Value = Any
"""Whatever a rule's expression gives. The compiler has checked its type; lists are plain tuples."""

_H = TypeVar("_H", bound=Hashable)


class Thing:
    """`start` holds the fields that it began with. Later changes live in the world, so that copies can differ."""

    __slots__ = ("kind", "label", "start")

    def __init__(self, kind: str, label: str = "", start: dict[str, Value] | None = None) -> None:
        self.kind, self.label, self.start = kind, label or kind, start or {}

    def __repr__(self) -> str:
        return self.label


def printed(name: str) -> str:
    """The field that holds the top of a track."""
    return f"printed {name}"


def connected(groups: Iterable[Iterable[_H]]) -> tuple[tuple[_H, ...], ...]:
    """Joins the groups that share a member."""
    joined: list[dict[_H, None]] = []
    for group in groups:
        members = dict.fromkeys(group)
        touching = [each for each in joined if not each.keys().isdisjoint(members)]
        if not touching:
            joined.append(members)
            continue
        for each in touching[1:]:
            touching[0] |= each
            joined.remove(each)
        touching[0] |= members
    return tuple(map(tuple, joined))
