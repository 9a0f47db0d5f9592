"""What a walk of the graph finds: steps of play, and the clauses that may come into play at each."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from adjudicator.language.syntax import clauses as c
from adjudicator.queries.graph.links import ROLL, Node
from adjudicator.queries.graph.outlook import Names, Outlook

ALL_LEVELS = 99


class Stand(NamedTuple):
    """Where the walk stands. `effect` is the activation that is under way, and `levels` how deep it may still go."""

    outlook: Outlook
    names: Names
    rule: str | None = None
    effect: "Event | None" = None
    levels: int = ALL_LEVELS


class Event(NamedTuple):
    """A clause that may come into play, and where the walk stood. `is_opened` if its steps are among the beat's."""

    rule: str
    clause: c.Clause
    stand: Stand
    is_opened: bool = False


@dataclass
class Beat:
    """One step of play, and the steps within it that always follow.

    `triggers` run by themselves if their conditions hold, and `offers` if a player speaks. `exceptions` are the
    modifiers and permissions of what it reads, and `grounds` the other rules that settle it. `scoped` rules hold
    throughout it, and `outer` ones are those of the steps that it opens. A side trip is begun by a trigger, and not
    by the procedure around it.
    """

    title: str
    rule: str | None
    moment: Node | None = None
    outlook: Outlook | None = None
    conditional: bool = False
    is_side_trip: bool = False
    outer: tuple[str, ...] = ()
    scoped: list[str] = field(default_factory=list)
    grounds: list[str] = field(default_factory=list)
    triggers: list[Event] = field(default_factory=list)
    offers: list[Event] = field(default_factory=list)
    exceptions: list[Event] = field(default_factory=list)
    parts: list["Beat"] = field(default_factory=list)

    @property
    def is_roll(self) -> bool:
        return bool(self.moment and self.moment.kind == ROLL)

    @property
    def is_sure(self) -> bool:
        """Whether it always comes to a roll or to a chance to speak."""
        return not self.conditional and (self.is_roll or bool(self.offers) or any(part.is_sure for part in self.parts))

    def take_in(self, other: "Beat") -> None:
        self.grounds += [*filter(None, [other.rule]), *other.grounds]
        self.triggers += other.triggers
        self.offers += other.offers
        self.exceptions += other.exceptions
        self.parts += other.parts

    def all(self) -> Iterator["Beat"]:
        yield self
        for part in self.parts:
            yield from part.all()
