"""What the machine writes down as it goes."""

from typing import NamedTuple

from adjudicator.executor.trace import Trace
from adjudicator.table.things import Value

# How much a step matters to the summary of a ruling.
WEIGHTS = {"say": 0, "announce": 1, "conclude": 2}


class Said(NamedTuple):
    """A step. It came after line `after`, as part of line `line` if a line began it."""

    text: str
    rules: tuple[str, ...]
    trace: Trace
    after: int
    line: int | None
    weight: int


class Accepted(NamedTuple):
    line: int
    rule: str | None


class Leaned(NamedTuple):
    """What an evaluation leaned on. `line` is set if it was deciding that line's legality."""

    trace: Trace
    line: int | None


class Cancelled(NamedTuple):
    line: int
    step: Said


class Advised(NamedTuple):
    """What a player could still do where the lines end."""

    step: Said


class Assumed(NamedTuple):
    text: str


class Found(NamedTuple):
    """Makes a step a `fault` of an army list, or a thing that is `unchecked`."""

    manner: str
    step: Said


class Awarded(NamedTuple):
    """Makes a step an item of a score. `replaced` has the points of the tiers below it."""

    side: str
    points: int
    replaced: tuple[int, ...]
    step: Said


class Told(NamedTuple):
    name: str
    subject: str | None
    value: Value


Entry = Said | Accepted | Leaned | Cancelled | Advised | Assumed | Found | Awarded | Told
