"""Chooses between the board and the diagram, and makes the legend."""

from adjudicator.executor.sketch import Sketch
from adjudicator.render.pictures import svg
from adjudicator.render.pictures.board import Board
from adjudicator.render.pictures.diagram import Diagram
from adjudicator.render.pictures.svg import Key, Picture
from adjudicator.text import listed


def picture(sketch: Sketch) -> Picture | None:
    if not sketch.figures:
        return None
    is_placed = any(stroke.shape == "piece" for stroke in (*sketch.before, *sketch.after))
    drawing = Board(sketch) if is_placed else Diagram(sketch)
    image = drawing.svg("The models at the start, and what the numbered lines did")
    sides = sorted({figure.side for figure in sketch.figures})
    keys = [Key(f"piece {svg.side(side)}", sketch.sides[side]) for side in sides]
    legends: dict[tuple[str, bool], dict[str, None]] = {}
    for stroke in (each for each in drawing.shown if each.legend):
        is_refused = stroke.is_refused and stroke.shape in ("trail", "flight")
        legends.setdefault((stroke.shape, is_refused), {})[stroke.legend] = None
    for (shape, is_refused), texts in legends.items():
        keys.append(Key(shape + " refused" * is_refused, listed(texts, "or") + " (illegal)" * is_refused))
    return Picture(image, tuple(keys), drawing.hidden if isinstance(drawing, Board) else [])
