"""What the machine writes down as it goes."""

from typing import NamedTuple

from adjudicator.executor.trace import Trace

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


Entry = Said | Accepted | Leaned | Cancelled | Advised | Assumed
