"""A ruling for a judge to read: the verdict, then each line with the steps that followed it."""

from collections.abc import Iterator

from adjudicator.executor.ruling import Play, Ruling, Step
from adjudicator.render.story import BASES, changes, cites, details, footer, points, story
from adjudicator.render.terminal import paragraph
from adjudicator.text import sentence

_COLOURS = {"legal": "green", "illegal": "red", "cancelled": "yellow", "unreached": None}
_DETAIL = " " * 8


def ruling_text(ruling: Ruling) -> str:
    still_open = (f"{sentence(each.text)} {cites(ruling, each)}" for each in ruling.still_open)
    sections = [
        [paragraph(ruling.summary, bold=True)],
        list(_story(ruling)),
        _section("Changes", [paragraph(text, "  - ") for text in changes(ruling, "->")]),
        _section("Still open (ruled as if passed up)", [paragraph(text, "  - ") for text in still_open]),
        _section("Needed next", list(_needs(ruling))),
        _section("Assumed", [paragraph(sentence(text), "  - ") for text in ruling.assumptions]),
        _section("Open points (readings, not print)", list(_points(ruling))),
        _section("Other texts", [paragraph(other.text, "  - ") for other in ruling.other_editions]),
        [paragraph(" | ".join(filter(None, [ruling.title, *footer(ruling)])), dim=True)],
    ]
    return "\n\n".join("\n".join(section) for section in sections if section)


def _section(title: str, lines: list[str]) -> list[str]:
    return [paragraph(title, bold=True), *lines] if lines else []


def _story(ruling: Ruling) -> Iterator[str]:
    for line, play, steps in story(ruling):
        if play:
            yield from _play(ruling, line, play)
        for number, step in steps:
            yield paragraph(f"{sentence(step.text)} {cites(ruling, step)}", f"{number:5}. ")
            yield from _details(ruling, step)


def _play(ruling: Ruling, number: int, play: Play) -> Iterator[str]:
    verdict = play.verdict if play.verdict == "legal" else play.verdict.upper()
    yield paragraph(f"{play.text}: {verdict}{BASES[play.basis]}", f"Line {number}  ", colour=_COLOURS[play.verdict])
    if play.verdict in ("illegal", "cancelled"):
        yield paragraph(f"{sentence(play.why)} {cites(ruling, play)}", _DETAIL[1:])
    if play.verdict == "illegal":
        yield from _details(ruling, play)


def _details(ruling: Ruling, item: Play | Step) -> Iterator[str]:
    return (paragraph(text, f"{_DETAIL} ", dim=True) for text in details(ruling, item))


def _needs(ruling: Ruling) -> Iterator[str]:
    for need in ruling.needs:
        yield paragraph(sentence(need.text), "  - ")
        yield paragraph(" | ".join(need.options) or need.say, "    Say: ")


def _points(ruling: Ruling) -> Iterator[str]:
    for text, others in points(ruling):
        yield paragraph(text, "  - ")
        yield from (paragraph(other, "    ", colour="yellow") for other in others)
