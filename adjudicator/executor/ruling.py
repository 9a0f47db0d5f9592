"""A ruling, as data. Text and JSON are two renderings of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

# The version of the JSON of a ruling, a list's check and a score.
FORMAT = 1
Verdict = Literal["legal", "illegal", "cancelled", "unreached"]
Basis = Literal["printed", "principle", "reading", "organiser"]


@dataclass(frozen=True, kw_only=True)
class SetAside:
    """A rule that nearly applied, and why it did not."""

    cites: tuple[str, ...]
    why: str


@dataclass(frozen=True, kw_only=True)
class Step:
    """One thing that happened. It follows line `after_line` of the play, or precedes them all if that is 0."""

    text: str
    cites: tuple[str, ...]
    principles: tuple[str, ...] = ()
    working: tuple[str, ...] = ()
    set_aside: tuple[SetAside, ...] = ()
    after_line: int = 0


@dataclass(frozen=True, kw_only=True)
class Play:
    """The verdict on one line. `cites` has the decisive rule first."""

    text: str
    verdict: Verdict
    why: str
    cites: tuple[str, ...] = ()
    principles: tuple[str, ...] = ()
    basis: Basis = "printed"
    working: tuple[str, ...] = ()
    set_aside: tuple[SetAside, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Need:
    """Something that play cannot go on without. `say` is the line to add, with `_` for what to fill in."""

    kind: Literal["roll", "choice", "fact"]
    by: str
    what: str = field(metadata={"json": "for"})
    text: str
    say: str
    dice: int | None = None
    cites: tuple[str, ...] = ()
    options: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Alternative:
    """Another reading of an open point, and how the ruling would differ under it."""

    reading: str
    text: str
    outcome: str


@dataclass(frozen=True, kw_only=True)
class OtherEdition:
    """How the ruling would differ by another text. `cites` holds the rules that differ there."""

    edition: str
    text: str
    cites: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class OpenPoint:
    """A point that the books leave open. `decisive` is None if the other readings cannot be replayed."""

    id: str
    rule: str
    reading: str
    text: str
    decisive: bool | None
    alternatives: tuple[Alternative, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Provenance:
    """What is needed to replay a ruling on appeal."""

    version: str
    overlays: tuple[str, ...]
    hash: str
    event: str | None = None
    readings: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Ruling:
    """`changes` has each changed figure, before and after. `labels` has each cited rule as people read it.

    `still_open` has what players could still do where the lines end. The ruling takes it that they do not.
    """

    format: int = FORMAT
    game: str
    edition: str
    title: str
    status: Literal["resolved", "needs-input"]
    summary: str
    plays: tuple[Play, ...]
    steps: tuple[Step, ...]
    models: Mapping[str, Mapping[str, Any]]
    changes: Mapping[str, Mapping[str, tuple[Any, Any]]]
    needs: tuple[Need, ...]
    still_open: tuple[Step, ...]
    result: Mapping[str, Any]
    assumptions: tuple[str, ...]
    open_points: tuple[OpenPoint, ...]
    other_editions: tuple[OtherEdition, ...]
    rulebook: Provenance
    labels: Mapping[str, str]


def named_together(ruling: Ruling) -> list[frozenset[str]]:
    """For each line and each step, the rules that it cites or sets aside."""
    items: tuple[Play | Step, ...] = (*ruling.plays, *ruling.steps)
    return [frozenset(each.cites).union(*(aside.cites for aside in each.set_aside)) for each in items]
