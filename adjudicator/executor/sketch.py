"""What a ruling's picture shows, as data."""

from typing import Any, NamedTuple


class Stroke(NamedTuple):
    """One shape. `model` is the one that it is drawn for, and `line` the line of play that it shows, or 0."""

    shape: str
    legend: str
    model: str | None
    value: Any
    line: int = 0
    is_refused: bool = False


class Figure(NamedTuple):
    """A model, the place of its side among the sides, its states at the start, and whether it ends removed."""

    name: str
    side: int
    states: tuple[str, ...]
    is_removed: bool


class Sketch(NamedTuple):
    """The table `before` and `after` the play, and what its lines did."""

    sides: tuple[str, ...]
    figures: tuple[Figure, ...]
    before: tuple[Stroke, ...]
    plays: tuple[Stroke, ...]
    after: tuple[Stroke, ...]
