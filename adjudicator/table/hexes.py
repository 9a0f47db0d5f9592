"""Flat-topped hexes named `column,row`. Rows grow southward, and odd columns sit half a hex lower."""

from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

DIRECTIONS = ("N", "NE", "SE", "S", "SW", "NW")
_STEPS = dict(zip(DIRECTIONS, ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)), strict=True))
_BY_STEP = {step: direction for direction, step in _STEPS.items()}


class Hex(NamedTuple):
    column: int
    row: int

    @property
    def kind(self) -> str:
        return "hex"

    def __str__(self) -> str:
        return f"{self.column},{self.row}"

    @property
    def axial(self) -> tuple[int, int]:
        """Coordinates in which a step in one direction is the same from every hex."""
        return self.column, self.row - self.column // 2


def next_hex(start: Hex, direction: str) -> Hex:
    (q, r), (dq, dr) = start.axial, _STEPS[direction]
    return Hex(q + dq, r + dr + (q + dq) // 2)


def around(centre: Hex) -> tuple[Hex, ...]:
    return tuple(next_hex(centre, direction) for direction in DIRECTIONS)


def path(start: Hex, directions: Iterable[str]) -> tuple[Hex, ...]:
    """The hexes entered, in order."""
    return tuple(accumulate(directions, next_hex, initial=start))[1:]


def turned(direction: str, sides: int) -> str:
    """Clockwise."""
    return DIRECTIONS[(DIRECTIONS.index(direction) + sides) % len(DIRECTIONS)]


class Line(NamedTuple):
    """The side that two hexes share. `line_at` gives it the same name from both."""

    hex: Hex
    direction: str

    @property
    def kind(self) -> str:
        return "line"

    def __str__(self) -> str:
        return f"{self.hex} {self.direction}"


def line_at(hex_: Hex, direction: str) -> Line:
    if direction in DIRECTIONS[:3]:
        return Line(hex_, direction)
    return Line(next_hex(hex_, direction), turned(direction, 3))


def direction_to(start: Hex, end: Hex) -> str | None:
    """None unless they are neighbours."""
    return _BY_STEP.get(_offset(start, end))


def turns_between(start: str, end: str) -> int:
    return (DIRECTIONS.index(end) - DIRECTIONS.index(start)) % len(DIRECTIONS)


def _offset(start: Hex, end: Hex) -> tuple[int, int]:
    (q1, r1), (q2, r2) = start.axial, end.axial
    return q2 - q1, r2 - r1


def apart(start: Hex, end: Hex) -> int:
    dq, dr = _offset(start, end)
    return max(abs(dq), abs(dr), abs(dq + dr))


def in_frame(start: Hex, direction: str, end: Hex) -> tuple[int, int]:
    """The steps to `end` along the two lines of hexes that flank `direction`: to its left, and to its right."""
    dq, dr = _offset(start, end)
    (lq, lr), (rq, rr) = _STEPS[turned(direction, -1)], _STEPS[turned(direction, 1)]
    return dq * rr - dr * rq, lq * dr - lr * dq
