"""The operators and functions that need nothing but their arguments."""

import math
import operator
import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import chain, pairwise

from adjudicator.language.types import MODEL
from adjudicator.table import hexes, sight
from adjudicator.table.things import Value, connected
from adjudicator.text import fold, loose

MOST_ITEMS = 10_000


def _divide(top: int | Fraction, bottom: int | Fraction) -> int | Fraction:
    quotient = Fraction(top) / bottom
    return int(quotient) if quotient.denominator == 1 else quotient


def _item(items: Sequence[Value], number: int) -> Value:
    return items[number - 1] if 1 <= number <= len(items) else None


def _made_of(text: str, parts: Sequence[str]) -> bool:
    """Whether a text is nothing but some of these parts, one after another. A final s makes no difference."""
    words, *others = (tuple(word.removesuffix("s") for word in loose(each).split()) for each in (text, *parts))
    known, ends = set(others), {0}
    for start in range(len(words)):
        if start in ends:
            ends |= {start + len(part) for part in known if words[start : start + len(part)] == part}
    return len(words) in ends


def _most_pairs(pairs: Sequence[Sequence[Value]]) -> int:
    """How many of these pairs can be had at once, with nothing in two of them."""
    from networkx import Graph, max_weight_matching

    graph: Graph[Value] = Graph([(one, other) for one, other in pairs])
    return len(max_weight_matching(graph))


def _those_within(items: Sequence[Value], places: Sequence[Value], centre: hexes.Hex, reach: int) -> tuple[Value, ...]:
    """The items whose place is within reach, or is not known."""
    pairs = zip(items, places, strict=True)
    return tuple(item for item, place in pairs if place is None or hexes.apart(place, centre) <= reach)


PURE: dict[str, Callable[..., Value]] = {
    "not": operator.not_,
    "exists": lambda value: value is not None,
    "is": operator.eq,
    "is text": lambda one, other: fold(one or "") == fold(other or ""),
    "is in": lambda item, items: item in items,
    "is in text": lambda item, items: fold(item or "") in map(fold, items),
    "is empty": operator.not_,
    "at least": operator.ge,
    "at most": operator.le,
    "more than": operator.gt,
    "less than": operator.lt,
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": _divide,
    "rounded-up": math.ceil,
    "rounded-down": math.floor,
    "absolute": abs,
    "sum": sum,
    "lowest": lambda numbers: min(numbers, default=None),
    "highest": lambda numbers: max(numbers, default=None),
    "list": lambda *items: tuple(item for item in items if item is not None),
    "count": len,
    "first": lambda items: _item(items, 1),
    "last": lambda items: _item(items, len(items)),
    "all-but-last": lambda items: items[:-1],
    "all-but-first": lambda items: items[1:],
    "pairs": lambda items: tuple(pairwise(items)),
    "shared": lambda items, others: tuple(item for item in items if item in others),
    "item": _item,
    "position": lambda items, item: items.index(item) + 1 if item in items else None,
    "flattened": lambda lists: tuple(chain.from_iterable(lists)),
    "connected": connected,
    "mentions": lambda text, part: loose(part) in loose(text),
    "made-of": _made_of,
    "first-name": lambda name: re.split(r",| - | \(| the | of ", name)[0].strip(),
    "distinct": lambda items: tuple({fold(x) if isinstance(x, str) else x: x for x in items}.values()),
    "repeated": lambda item, times: (item,) * min(times, MOST_ITEMS),
    "most-pairs": _most_pairs,
    "as-model": lambda party: party if party and party.kind == MODEL else None,
    "measured": lambda distances, model: dict(distances).get(model),
    "forgetting": lambda distances, models: tuple(pair for pair in distances if pair[0] not in models),
    "next-hex": hexes.next_hex,
    "around": hexes.around,
    "path": hexes.path,
    "those-within": _those_within,
    "hexes-apart": hexes.apart,
    "turned": hexes.turned,
    "turns-between": hexes.turns_between,
    "direction-to": hexes.direction_to,
    "steps-left-and-right": hexes.in_frame,
    "column": operator.attrgetter("column"),
    "row": operator.attrgetter("row"),
    "directions": lambda: hexes.DIRECTIONS,
    "line-between": lambda one, other: (way := hexes.direction_to(one, other)) and hexes.line_at(one, way),
    "ends": sight.ends,
    "corners": sight.corners,
    "corner-name": sight.corner_name,
    "hexes-met": sight.hexes_met,
    "lines-met": sight.lines_met,
    "lines-crossed": sight.lines_crossed,
}


def blank(type_: str) -> Value:
    """What stands for a field that is not set, a property of nothing, or a definition that is dropped."""
    if type_.startswith(("list of ", "rules")) or type_ == "distances":
        return ()
    return False if type_ in ("truth", "state") else None


def picked(items: Sequence[Value], shown: Sequence[int], faces: Sequence[int]) -> tuple[Value, ...]:
    """One item for each face, the earliest that shows it; or none at all if any face is lacking."""
    left, found = list(zip(shown, items, strict=True)), []
    for face in faces:
        if not (pair := next((each for each in left if each[0] == face), None)):
            return ()
        left.remove(pair)
        found.append(pair[1])
    return tuple(found)
