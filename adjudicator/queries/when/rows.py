"""Chooses which steps of a walk are opened into their parts, so that the answer fits a screen."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from adjudicator.language.syntax import clauses as c
from adjudicator.queries.when.beats import Beat

# What the steps may take of a screen, in their shortest form.
_MOST_LINES = 39
_MOST_ON_A_LINE = 3
_MOST_PLAYS = 10


class Row(NamedTuple):
    """A step. One that is not `opened` stands for its parts too."""

    beat: Beat
    opened: bool = False
    level: int = 0

    @property
    def beats(self) -> list[Beat]:
        return [self.beat] if self.opened else list(self.beat.all())

    @property
    def reactions(self) -> int:
        return len({each.rule for beat in self.beats for each in beat.offers})

    @property
    def chances(self) -> set[str]:
        """The reactions that one can be too late for: activations, and the step's own few plays."""
        plays = {each.rule for each in self.beat.offers if not each.is_opened} - {*self.beat.grounds}
        uses = (x for beat in self.beats for x in beat.offers if isinstance(x.clause, c.Activation) and not x.is_opened)
        return {each.rule for each in uses} | (plays if len(plays) <= _MOST_PLAYS else set())

    @property
    def lines(self) -> int:
        has_more = any(beat.triggers or beat.exceptions for beat in self.beats)
        return 1 + has_more + (self.reactions > 0) + (self.reactions > _MOST_ON_A_LINE)


def nearby(beat: Beat, levels: int = 1) -> Iterator[Beat]:
    """A step, its parts, and all of their rolls."""
    yield beat
    for part in beat.parts:
        yield from part.all() if part.is_roll or beat.is_roll else nearby(part, levels - 1) if levels else ()


def fitted(beats: list[Beat]) -> list[Row]:
    """Opens steps while there is room, first the outermost that hide reactions."""
    rows = (
        list(_opened(Row(beats[0])))
        if len(beats) == 1 and beats[0].parts and not beats[0].conditional and not beats[0].is_roll
        else list(map(Row, beats))
    )
    stuck: set[int] = set()
    while closed := [row for row in rows if _can_open(row) and id(row.beat) not in stuck]:
        row = max(closed, key=lambda row: (row.reactions > 0, -row.level, row.reactions))
        place = next(index for index, each in enumerate(rows) if each is row)
        wider = [*rows[:place], *_opened(row), *rows[place + 1 :]]
        if len(rows) == 1 or sum(x.lines for i, x in enumerate(wider) if not is_repeat(x, wider[:i])) <= _MOST_LINES:
            rows = wider
        else:
            stuck.add(id(row.beat))
    return rows


def is_repeat(row: Row, earlier: list[Row]) -> bool:
    """The step before over again, or a last chance, just before a step, for what has been offered already."""
    if earlier and earlier[-1].beat.title == row.beat.title and not earlier[-1].opened:
        return True
    offered = {each.rule for other in earlier for each in other.beat.offers}
    is_bare = not (row.beat.rule or row.beat.triggers or row.beat.parts) and row.beat.title.startswith("before ")
    return is_bare and {each.rule for each in row.beat.offers} <= offered


def _can_open(row: Row) -> bool:
    """A roll is one step, with the procedure that does nothing but make it."""
    parts = row.beat.parts
    is_roll = row.beat.is_roll or (len(parts) == 1 and parts[0].is_roll)
    return not all(part.conditional for part in parts) and not (row.opened or is_roll or row.beat.is_side_trip)


def _opened(row: Row) -> Iterator[Row]:
    """A step with nothing of its own to tell hands its rules on to the first of its parts that stays in view."""
    beat, parts = row.beat, list(row.beat.parts)
    if beat.triggers or beat.offers or beat.exceptions:
        yield row._replace(opened=True)
    else:
        heir = next((index for index, part in enumerate(parts) if not part.title.startswith("before ")), 0)
        rules = (*beat.outer, *beat.grounds, *filter(None, [beat.rule]), *parts[heir].outer)
        parts[heir] = replace(parts[heir], outer=rules)
    for part in parts:
        yield Row(
            replace(part, conditional=True) if beat.conditional and len(parts) == 1 else part, level=row.level + 1
        )
