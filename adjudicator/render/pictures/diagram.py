"""Models with no positions: who touches, faces and supports whom. The sides face each other in ranks."""

from collections.abc import Iterator
from statistics import mean

from markupsafe import Markup

from adjudicator.executor.sketch import Figure, Sketch, Stroke
from adjudicator.render.pictures import svg
from adjudicator.render.pictures.svg import Point, element
from adjudicator.table.things import connected

_RADIUS, _ACROSS, _DOWN = 29, 88, 104
_MOST_IN_A_RANK = 8
_STANDING = ("tie", "arrow", "prop")


class Diagram:
    """`shown` has the strokes that ended up in the picture."""

    def __init__(self, sketch: Sketch) -> None:
        self._sketch = sketch
        owners = {part: x.model for x in sketch.before if x.shape == "part" and x.model for part in x.value}
        self._figures = {each.name: each for each in sketch.figures if each.name not in owners}
        strokes = (*sketch.before, *(x for x in sketch.after if x.shape == "prop"))
        pairs = [(x, x.model, to) for x in strokes if x.shape in _STANDING and x.model for to in x.value]
        pairs += [(x, x.value[0], x.value[1]) for x in sketch.plays if x.shape == "flight" and len(x.value) == 2]
        self._links: dict[tuple[str, str, str], Stroke] = {}
        for stroke, *ends in pairs:
            one, other = (owners.get(end, end) for end in ends)
            if one != other and not (stroke.shape == "tie" and ("tie", other, one) in self._links):
                self._links.setdefault((stroke.legend if stroke.line else stroke.shape, one, other), stroke)
        self._places = self._placed()
        self.shown = list(self._links.values())

    def svg(self, title: str) -> Markup:
        xs, ys = zip(*self._places.values(), strict=True)
        parts = [*(part for key in self._links for part in self._link(*key)), *map(self._model, self._figures.values())]
        return svg.canvas(parts, (min(xs) - 56, min(ys) - 50), (max(xs) + 56, max(ys) + 50), title)

    def _placed(self) -> dict[str, Point]:
        """Those who deal with an enemy stand in front, and each other model behind a friend that it is linked to."""
        pairs = [(one, other) for _, one, other in self._links]
        near = {name: [b for pair in pairs for a, b in (pair, pair[::-1]) if a == name] for name in self._figures}
        order = [name for group in connected([*pairs, *((name,) for name in self._figures)]) for name in group]
        ranks = {x: 0 for x in order if any(self._is_below(x) != self._is_below(other) for other in near[x])}
        for name in (waiting := list(ranks)):
            for other in (each for each in near[name] if each not in ranks):
                ranks[other] = ranks[name] + 1
                waiting.append(other)
        places: dict[str, Point] = {}
        for is_below, sign in ((True, 1), (False, -1)):
            own, depth = [name for name in order if self._is_below(name) == is_below], 0
            for rank in sorted({ranks.get(name, 0) for name in own}):
                names = [name for name in own if ranks.get(name, 0) == rank]
                for start in range(0, len(names), _MOST_IN_A_RANK):
                    row = _spread(names[start : start + _MOST_IN_A_RANK], near, places)
                    places |= {name: (x, sign * (depth + 0.58) * _DOWN) for name, x in row.items()}
                    depth += 1
        return places

    def _is_below(self, name: str) -> bool:
        return self._figures[name].side % 2 == 0

    def _link(self, key: str, one: str, other: str) -> Iterator[Markup]:
        stroke, start, end = self._links[key, one, other], self._places[one], self._places[other]
        kind = stroke.shape + " refused" * stroke.is_refused
        # It bends to keep clear of other links between the two, and of those who stand between them in a rank.
        twins = [each for each in self._links if {one, other} == set(each[1:])]
        is_long = start[1] == end[1] and abs(start[0] - end[0]) > 1.5 * _ACROSS
        bend = 90 if is_long else 26 * (1 + twins.index((key, one, other)) // 2) * (len(twins) > 1)
        bend *= (-1) ** twins.index((key, one, other)) * (1 if one < other else -1)
        middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        pull = svg.towards(middle, (middle[0] + end[1] - start[1], middle[1] - end[0] + start[0]), bend)
        start, tip = svg.towards(start, pull, _RADIUS), svg.towards(end, pull, _RADIUS + 1)
        end = tip if stroke.shape == "tie" else svg.towards(tip, pull, 6)
        yield element("path", d=f"M{svg.points([start])} Q{svg.points([pull, end])}", kind=kind)
        if stroke.shape != "tie":
            yield svg.head(pull, tip, kind, 11)
        if stroke.line:
            at = (start[0] + 2 * pull[0] + end[0]) / 4, (start[1] + 2 * pull[1] + end[1]) / 4
            yield svg.badge(at, stroke.line, is_refused=stroke.is_refused)

    def _model(self, figure: Figure) -> Markup:
        (x, y), kind = self._places[figure.name], svg.side(figure.side)
        tags = [*figure.states, *(s.value for s in self._sketch.before if s.shape == "tag" and s.model == figure.name)]
        outside = y + (_RADIUS + 10) * (1 if y > 0 else -1)
        return element(
            "g",
            element("circle", element("title", figure.name), cx=x, cy=y, r=_RADIUS, kind=f"piece {kind}"),
            svg.label((x, y), figure.name, f"name {kind}{' gone' * figure.is_removed}", 10),
            svg.label((x, outside), ", ".join(tags).replace("-", " "), "tag", 20) if tags else Markup(),
        )


def _spread(names: list[str], near: dict[str, list[str]], places: dict[str, Point]) -> dict[str, float]:
    """Each model of a rank as near as can be to those that it is linked to."""
    linked = {name: [places[other][0] for other in near[name] if other in places] for name in names}
    wanted = {name: mean(xs) for name, xs in linked.items() if xs}
    found: dict[str, float] = {}
    for name in sorted(names, key=lambda name: wanted.get(name, float("inf"))):
        free = max(found.values(), default=-_ACROSS * len(names)) + _ACROSS
        found[name] = max(wanted.get(name, free), free) if found else wanted.get(name, 0.0)
    shift = mean(found[name] - wanted[name] for name in wanted) if wanted else mean(found.values())
    return {name: x - shift for name, x in found.items()}
