"""Models on hexes, with the terrain, their routes and their lines of sight."""

from collections.abc import Iterable, Iterator
from itertools import product
from math import dist, sqrt
from typing import Any

from markupsafe import Markup

from adjudicator.executor.sketch import Figure, Sketch, Stroke
from adjudicator.render.pictures import svg
from adjudicator.render.pictures.svg import Point, element
from adjudicator.table import hexes, sight
from adjudicator.table.hexes import Hex
from adjudicator.table.sight import Corner

_RADIUS = 28
_FAR = 7 * _RADIUS
_MOST_HEXES = 1_500
_AREAS, _LINES = ("tint", "hatch", "reach"), ("bar", "dashes", "wave", "dots")
_RAYS = ("ray", "broken-ray")


class Board:
    """`shown` has the strokes that ended up in the picture, and `hidden` the models that are left out of it."""

    def __init__(self, sketch: Sketch, view: Iterable[Hex] = ()) -> None:
        """With a `view`, it shows those hexes, and each can be tapped."""
        self.hidden = _bystanders(sketch)
        before, after = (tuple(x for x in each if x.model not in self.hidden) for each in (sketch.before, sketch.after))
        sketch = sketch._replace(before=before, after=after)
        self._sketch, self._figures = sketch, {each.name: each for each in sketch.figures}
        self._start, self._end = (_by_model(strokes) for strokes in (sketch.before, sketch.after))
        self._tapped = dict.fromkeys(view)
        self._hexes = self._tapped or self._in_view()
        self.shown: list[Stroke] = []

    def svg(self, title: str) -> Markup:
        xs, ys = zip(*(_point(corner) for each in self._hexes for corner in sight.corners(each)), strict=True)
        targets = (
            element("polygon", points=_outline(each), kind="target", role="button", **{"aria-label": each})
            for each in self._tapped
        )
        return svg.canvas([*self._parts(), *targets], (min(xs) - 4, min(ys) - 4), (max(xs) + 4, max(ys) + 4), title)

    def _in_view(self) -> dict[Hex, None]:
        """What the models stand on and cross, and one hex round it, as far as the board goes."""
        sketch = self._sketch
        strokes = (*sketch.before, *sketch.plays, *sketch.after)
        used = [each for stroke in strokes if stroke.shape in ("piece", "trail") for each in stroke.value]
        size = next((stroke.value for stroke in sketch.before if stroke.shape == "extent"), None)
        columns, rows = (range(min(places) - 1, max(places) + 2) for places in zip(*used, strict=True))
        if len(columns) * len(rows) > _MOST_HEXES:
            return dict.fromkeys(near for each in used for near in (each, *hexes.around(each)))
        grid = (Hex(*pair) for pair in product(columns, rows))
        return dict.fromkeys(
            each for each in grid if not size or each in used or (0 <= each[0] < size[0] and 0 <= each[1] < size[1])
        )

    def _parts(self) -> Iterator[Markup]:
        yield from (_hexagon(each, "cell") for each in self._hexes)
        for stroke in (each for shape in _AREAS for each in self._sketch.before if each.shape == shape):
            side = f" {svg.side(self._figures[stroke.model].side)}" if stroke.model else ""
            inside = (each for each in stroke.value if each in self._hexes)
            yield from self._noted(stroke, (_hexagon(each, stroke.shape + side) for each in inside))
        for each in self._hexes:
            x, y = _centre(each)
            yield svg.label((x, y + _RADIUS * 0.62), str(each), "place")
        for stroke in (each for each in self._sketch.before if each.shape in _LINES):
            lines = (x for x in stroke.value if x.hex in self._hexes or hexes.next_hex(*x) in self._hexes)
            yield from self._noted(stroke, (_line(map(_point, sight.ends(each)), stroke.shape) for each in lines))
        for stroke in (each for each in self._sketch.plays if each.shape != "trail"):
            yield from self._noted(stroke, _play(stroke))
        for figure in self._sketch.figures:
            start, end = self._start.get(figure.name, {}), self._end.get(figure.name, {})
            if "piece" in end and (end["piece"], end.get("pointer")) != (start.get("piece"), start.get("pointer")):
                is_ghost = "piece" in start
                self.shown += [Stroke("ghost", "where it ends", None, ())] * is_ghost
                yield from _piece(figure, end["piece"], end.get("pointer"), is_ghost=is_ghost)
        for figure in self._sketch.figures:
            if "piece" in (start := self._start.get(figure.name, {})):
                yield from _piece(figure, start["piece"], start.get("pointer"), is_ghost=False)
        for stroke in (each for each in self._sketch.plays if each.shape == "trail"):
            yield from self._noted(stroke, _play(stroke))
        for stroke in (each for each in self._sketch.plays if each.shape in _RAYS and each.value[0]):
            ray = list(map(_point, stroke.value[0]))
            yield svg.badge(_between(ray[0], ray[-1], 0.35), stroke.line, is_refused=stroke.is_refused)

    def _noted(self, stroke: Stroke, parts: Iterable[Markup]) -> list[Markup]:
        self.shown += [stroke] if (found := list(parts)) else []
        return found


def _bystanders(sketch: Sketch) -> list[str]:
    """The models that stay as they are, far from every route and line of sight. They would only shrink the picture."""
    action = [_centre(each) for stroke in sketch.plays if stroke.shape == "trail" for each in stroke.value]
    action += [_point(end) for stroke in sketch.plays if stroke.shape in _RAYS for ray in stroke.value for end in ray]
    still = (x for x in sketch.before if x.shape == "piece" and x in sketch.after and action)
    return [x.model for x in still if x.model and min(dist(_centre(x.value[0]), at) for at in action) > _FAR]


def _play(stroke: Stroke) -> Iterator[Markup]:
    kind = stroke.shape + " refused" * (stroke.is_refused and stroke.shape == "trail")
    if stroke.shape == "ring":
        yield from (_hexagon(each, kind, 0.92) for each in dict.fromkeys(stroke.value))
    elif stroke.shape in _RAYS:
        yield from (_line(map(_point, ray), kind) for ray in stroke.value)
    elif stroke.shape == "trail" and len(stroke.value) > 1:
        # One that is refused runs beside the one that may follow it.
        path = [(x - 8 * stroke.is_refused, y) for x, y in map(_centre, stroke.value)]
        path[0], path[-1] = svg.towards(path[0], path[1], 17), svg.towards(path[-1], path[-2], 12)
        yield _line([*path[:-1], svg.towards(path[-1], path[-2], 4)], kind)
        yield svg.head(path[-2], path[-1], kind, 11)
        x, y = _between(path[0], path[1], 0.3)
        yield svg.badge((x + (-11 if stroke.is_refused else 11), y), stroke.line, is_refused=stroke.is_refused)


def _piece(figure: Figure, cells: tuple[Hex, ...], pointer: str | None, *, is_ghost: bool) -> Iterator[Markup]:
    kind, centre = f"{svg.side(figure.side)}{' ghost' * is_ghost}", _centre(cells[0])
    if len(cells) > 1:
        yield _line(map(_centre, (*cells, cells[0])), f"body {kind}")
    if pointer:
        tip = svg.towards(centre, _centre(hexes.next_hex(cells[0], pointer)), _RADIUS * 0.98)
        yield svg.head(centre, tip, f"pointer {kind}", 15)
    yield element("circle", element("title", figure.name), cx=centre[0], cy=centre[1], r=19, kind=f"piece {kind}")
    yield svg.label(centre, figure.name, f"name small {kind}{' gone' * figure.is_removed}", 8)


def _by_model(strokes: Iterable[Stroke]) -> dict[str, dict[str, Any]]:
    found: dict[str, dict[str, Any]] = {}
    for stroke in strokes:
        if stroke.model:
            found.setdefault(stroke.model, {})[stroke.shape] = stroke.value
    return found


def _point(corner: Corner) -> Point:
    return corner.x * _RADIUS / 2, corner.y * _RADIUS * sqrt(3) / 2


def _centre(each: Hex) -> Point:
    corners = sight.corners(each)
    return _between(_point(corners[0]), _point(corners[3]), 0.5)


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _hexagon(each: Hex, kind: str, scale: float = 1) -> Markup:
    return element("polygon", points=_outline(each, scale), kind=kind)


def _outline(each: Hex, scale: float = 1) -> str:
    return svg.points(_between(_centre(each), _point(corner), scale) for corner in sight.corners(each))


def _line(path: Iterable[Point], kind: str) -> Markup:
    return element("polyline", points=svg.points(path), kind=kind)
