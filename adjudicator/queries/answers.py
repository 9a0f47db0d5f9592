"""What the queries give. Rules are named by their ids, and `labels` says how people cite each."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Mention:
    """A rule, and the words of its summary that bear on the matter. `say` is the gist of a player's sentence."""

    id: str
    text: str
    say: str | None = None


@dataclass(frozen=True, kw_only=True)
class TimelineStep:
    """`number` is `3`, or `3.1` for a sub-step. A `conditional` step is not always reached.

    `triggers` happen by themselves where their conditions hold, `reactions` if a player says so, and `exceptions`
    change or forbid something in the step. `too_late` has the reactions whose last chance was the step before.
    """

    number: str
    title: str
    conditional: bool
    cites: tuple[str, ...]
    triggers: tuple[Mention, ...]
    reactions: tuple[Mention, ...]
    first: tuple[Mention, ...]
    exceptions: tuple[Mention, ...]
    too_late: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Timeline:
    """`moment` is what was understood, or None. `rules` are in the order in which they come into play.

    `about` has the summaries of the rules that the words name. `replies` may answer any reaction, and `too_late` had to
    be declared before the moment began. `also` names other moments that the words could mean.
    """

    game: str | None
    moment: str | None
    about: tuple[Mention, ...] = ()
    rules: tuple[str, ...] = ()
    steps: tuple[TimelineStep, ...] = ()
    replies: tuple[Mention, ...] = ()
    too_late: tuple[Mention, ...] = ()
    table: tuple[str, ...] | None = None
    also: tuple[str, ...] = ()
    labels: Mapping[str, str]


@dataclass(frozen=True, kw_only=True)
class WorkedRuling:
    """A built-in situation, and where it stands under `kb/rulings`."""

    title: str
    file: str
    line: int


@dataclass(frozen=True, kw_only=True)
class Meeting:
    """How two rules meet. `winner` is None when neither stops or overrides the other, or each can."""

    game: str
    rules: tuple[str, str]
    interact: bool
    winner: str | None
    text: str
    details: tuple[str, ...]
    cites: tuple[str, ...]
    open_points: tuple[str, ...]
    worked_ruling: WorkedRuling | None = None
    worked_summary: str | None = None
    labels: Mapping[str, str]


@dataclass(frozen=True, kw_only=True)
class Found:
    game: str
    id: str
    name: str
    label: str
    summary: str


@dataclass(frozen=True, kw_only=True)
class Search:
    """`answers` is empty when the books do not cover the question, and `note` then says so."""

    question: str
    answers: tuple[Found, ...]
    note: str | None


@dataclass(frozen=True, kw_only=True)
class RuleDifference:
    """`summaries` has the rule as each of the two texts puts it, or None for one that lacks it."""

    id: str
    label: str
    text: str
    summaries: tuple[str | None, str | None]


@dataclass(frozen=True, kw_only=True)
class Differences:
    game: str
    editions: tuple[str, str]
    rules: tuple[RuleDifference, ...]


@dataclass(frozen=True, kw_only=True)
class GraphNode:
    """`id` is `game/kind/name`."""

    id: str
    game: str
    kind: str
    name: str
    label: str


@dataclass(frozen=True, kw_only=True)
class GraphEdge:
    source: str
    relation: str
    target: str


@dataclass(frozen=True, kw_only=True)
class Graph:
    nodes: tuple[GraphNode, ...]
    edges: tuple[GraphEdge, ...]
