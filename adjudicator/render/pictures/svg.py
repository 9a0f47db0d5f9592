"""SVG elements, and how each shape looks. Text is escaped as it goes in."""

import html
from collections.abc import Iterable
from math import atan2, cos, sin
from typing import NamedTuple

from markupsafe import Markup

from adjudicator.text import harmless

Point = tuple[float, float]
SIDES = 4


class Key(NamedTuple):
    """One entry of a picture's legend: the classes of its shape, and what it stands for."""

    classes: str
    text: str


class Picture(NamedTuple):
    svg: Markup
    keys: tuple[Key, ...]
    hidden: list[str]


def element(name: str, *inside: str, **attributes: object) -> Markup:
    """`kind` is its class."""
    pairs = "".join(f' {"class" if key == "kind" else key}="{_written(value)}"' for key, value in attributes.items())
    text = "".join(each if isinstance(each, Markup) else _written(each) for each in inside)
    return Markup(f"<{name}{pairs}>{text}</{name}>")


def _written(value: object) -> str:
    return f"{round(value, 1):g}" if isinstance(value, float) else html.escape(harmless(str(value)))


def points(corners: Iterable[Point]) -> str:
    return " ".join(f"{round(x, 1):g},{round(y, 1):g}" for x, y in corners)


def towards(start: Point, end: Point, distance: float) -> Point:
    angle = atan2(end[1] - start[1], end[0] - start[0])
    return start[0] + distance * cos(angle), start[1] + distance * sin(angle)


def head(start: Point, tip: Point, kind: str, size: float = 9) -> Markup:
    """The head of an arrow that comes from `start`."""
    angle = atan2(start[1] - tip[1], start[0] - tip[0])
    wings = ((tip[0] + size * cos(angle + turn), tip[1] + size * sin(angle + turn)) for turn in (-0.5, 0.5))
    return element("polygon", points=points([tip, *wings]), kind=f"head {kind}")


def label(at: Point, text: str, kind: str, most: int = 40) -> Markup:
    return element("text", text if len(text) <= most else f"{text[: most - 1]}…", x=at[0], y=at[1], kind=kind)


def badge(at: Point, line: int, *, is_refused: bool) -> Markup:
    """The number of the line of play that a shape shows."""
    circle = element("circle", cx=at[0], cy=at[1], r=8)
    return element("g", circle, label(at, str(line), "number"), kind=f"badge{' refused' * is_refused}")


def side(index: int) -> str:
    return f"side-{index % SIDES}"


def canvas(parts: Iterable[Markup], low: Point, high: Point, title: str) -> Markup:
    across, down = high[0] - low[0], high[1] - low[1]
    return element(
        "svg",
        element("title", title),
        *parts,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"{low[0]:.0f} {low[1]:.0f} {across:.0f} {down:.0f}",
        width=round(across * 1.15),
        role="img",
        kind="sketch",
    )
