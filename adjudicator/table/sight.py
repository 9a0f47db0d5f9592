"""Where a straight line between hex corners meets hexes and their sides. All of it is whole-number arithmetic.

The board is stretched so that every corner has whole coordinates: a hex is 4 wide and 2 high. Stretching keeps
straight lines straight, so what crosses, runs along or touches stays the same.
"""

from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from adjudicator.table.hexes import DIRECTIONS, Hex, Line, line_at

THROUGH, ALONG, TOUCHING = "through", "along", "touching"
# Clockwise, so that the side that faces DIRECTIONS[i] runs from corner i to corner i + 1.
_CORNERS = {"NW": (-1, -1), "NE": (1, -1), "E": (2, 0), "SE": (1, 1), "SW": (-1, 1), "W": (-2, 0)}


class Corner(NamedTuple):
    x: int
    y: int


def corners(hex_: Hex) -> tuple[Corner, ...]:
    x, y = 3 * hex_.column, 2 * hex_.row + hex_.column % 2
    return tuple(Corner(x + dx, y + dy) for dx, dy in _CORNERS.values())


def corner_name(corner: Corner, hex_: Hex) -> str:
    return f"the {list(_CORNERS)[corners(hex_).index(corner)]} corner of {hex_}"


def ends(line: Line) -> tuple[Corner, Corner]:
    around, index = corners(line.hex), DIRECTIONS.index(line.direction)
    return around[index], around[(index + 1) % len(around)]


def _turn(a: Corner, b: Corner, c: Corner) -> int:
    """The sign of the turn from a-b to a-c: 0 if the three are in line."""
    cross = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)
    return (cross > 0) - (cross < 0)


def _meets_line(start: Corner, end: Corner, line: Line) -> str | None:
    one, other = ends(line)
    turns = _turn(start, end, one), _turn(start, end, other)
    if turns == (0, 0):
        # Points on one straight line are in order as tuples.
        low, high = max(min(start, end), min(one, other)), min(max(start, end), max(one, other))
        return ALONG if low < high else TOUCHING if low == high else None
    spans = turns[0] * turns[1], _turn(one, other, start) * _turn(one, other, end)
    return THROUGH if max(spans) < 0 else TOUCHING if max(spans) <= 0 else None


def _meets_hex(start: Corner, end: Corner, hex_: Hex, sides: Collection[str | None]) -> str | None:
    """It passes through unless its own line, or that of one side, keeps it out."""
    around = corners(hex_)
    splits = {_turn(start, end, corner) for corner in around} >= {-1, 1}
    edges = zip(around, around[1:] + around[:1], strict=True)
    if splits and all(max(_turn(one, other, start), _turn(one, other, end)) > 0 for one, other in edges):
        return THROUGH
    return ALONG if ALONG in sides else TOUCHING if TOUCHING in sides else None


def _nearby(start: Corner, end: Corner) -> Iterator[Hex]:
    """Every hex that the line could meet, and a few more."""
    left, right = sorted((start, end))
    for column in range((left.x - 2) // 3, (right.x + 2) // 3 + 1):
        heights = [left.y, right.y]
        if left.x != right.x:
            reach = (min(max(x, left.x), right.x) for x in (3 * column - 2, 3 * column + 2))
            heights = [left.y + (right.y - left.y) * (x - left.x) // (right.x - left.x) for x in reach]
        yield from (Hex(column, row) for row in range(min(heights) // 2 - 1, max(heights) // 2 + 2))


@lru_cache(maxsize=4096)
def _meetings(start: Corner, end: Corner) -> tuple[dict[Hex, str | None], dict[Line, str | None]]:
    hexes: dict[Hex, str | None] = {}
    lines: dict[Line, str | None] = {}

    def nearness(hex_: Hex) -> int:
        corner = corners(hex_)[0]
        return (corner.x - start.x) * (end.x - start.x) + 3 * (corner.y - start.y) * (end.y - start.y)

    for hex_ in sorted(_nearby(start, end), key=nearness) if start != end else ():
        if len({_turn(start, end, corner) for corner in corners(hex_)}) > 1:
            sides = {line: _meets_line(start, end, line) for line in (line_at(hex_, each) for each in DIRECTIONS)}
            hexes[hex_] = _meets_hex(start, end, hex_, sides.values())
            lines |= sides
    return hexes, lines


def hexes_met(start: Corner, end: Corner, manner: str) -> tuple[Hex, ...]:
    """The hexes that the line passes through, runs along, or only touches at a corner; the nearest first."""
    return tuple(hex_ for hex_, met in _meetings(start, end)[0].items() if met == manner)


def lines_met(start: Corner, end: Corner, manner: str) -> tuple[Line, ...]:
    return tuple(line for line, met in _meetings(start, end)[1].items() if met == manner)


def lines_crossed(start: Corner, end: Corner, lines: Collection[Line]) -> tuple[Line, ...]:
    """Those of `lines` that are crossed. Passing through the joint of two, one on each hand, crosses one of them."""
    crossed = [line for line in lines_met(start, end, THROUGH) if line in lines]
    joints: dict[Corner, dict[int, Line]] = {}
    for line in lines_met(start, end, TOUCHING):
        (_, joint), (hand, _) = sorted(
            ((_turn(start, end, each), each) for each in ends(line)), key=lambda e: abs(e[0])
        )
        if line in lines and hand and joint not in (start, end):
            joints.setdefault(joint, {})[hand] = line
    return (*crossed, *(hands[1] for hands in joints.values() if len(hands) == 2))
