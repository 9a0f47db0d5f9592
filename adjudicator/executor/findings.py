"""The check of an army list and the score of a game, as data."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from adjudicator.executor.ruling import FORMAT, Need, OpenPoint, Provenance, Step


@dataclass(frozen=True, kw_only=True)
class ArmyCheck:
    """`legal` means that no fault was found. `unchecked` says what the file did not let the rules decide."""

    format: int = FORMAT
    game: str
    edition: str
    title: str
    legal: bool
    faults: tuple[Step, ...]
    unchecked: tuple[str, ...]
    totals: Mapping[str, Any]
    steps: tuple[Step, ...]
    assumptions: tuple[str, ...]
    open_points: tuple[OpenPoint, ...]
    rulebook: Provenance
    labels: Mapping[str, str]


@dataclass(frozen=True, kw_only=True)
class Award(Step):
    """One item of a score. `instead_of` has the points of the lower tiers that it replaces."""

    side: str
    points: int
    instead_of: tuple[int, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Score:
    """`ended` is None while that cannot be told. `totals` is empty until no count is lacking."""

    format: int = FORMAT
    game: str
    edition: str
    title: str
    status: Literal["resolved", "needs-input"]
    summary: str
    ended: bool | None
    winner: str | None
    totals: Mapping[str, int]
    awards: tuple[Award, ...]
    result: Mapping[str, Any]
    steps: tuple[Step, ...]
    needs: tuple[Need, ...]
    assumptions: tuple[str, ...]
    open_points: tuple[OpenPoint, ...]
    rulebook: Provenance
    labels: Mapping[str, str]
