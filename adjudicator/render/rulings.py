"""A ruling for a judge to read: the verdict, then each line with the steps that followed it."""

from collections.abc import Iterable, Iterator

from adjudicator.executor.ruling import Need, Play, Ruling, Step
from adjudicator.render.story import BASES, Part, Result, changes, cites, details, footer, points, story
from adjudicator.render.terminal import paragraph, sections
from adjudicator.text import sentence

_COLOURS = {"legal": "green", "illegal": "red", "cancelled": "yellow", "unreached": None}
_DETAIL = " " * 8


def ruling_text(ruling: Ruling) -> str:
    return sections(
        [paragraph(ruling.summary, bold=True)],
        [line for part in story(ruling) for line in part_lines(ruling, part)],
        section("Changes", [paragraph(text, "  - ") for text in changes(ruling, "->")]),
        section("Still open (ruled as if passed up)", still_open(ruling)),
        section("Needed next", list(needed(ruling.needs))),
        *closing(ruling),
    )


def section(title: str, lines: list[str]) -> list[str]:
    return [paragraph(title, bold=True), *lines] if lines else []


def still_open(ruling: Ruling) -> list[str]:
    return [paragraph(f"{sentence(each.text)} {cites(ruling, each)}", "  - ") for each in ruling.still_open]


def closing(result: Result) -> list[list[str]]:
    """What a result rests on besides the printed rules."""
    others = result.other_editions if isinstance(result, Ruling) else ()
    return [
        section("Assumed", [paragraph(sentence(text), "  - ") for text in result.assumptions]),
        section("Open points (readings, not print)", list(_points(result))),
        section("Other texts", [paragraph(other.text, "  - ") for other in others]),
        [paragraph(" | ".join(filter(None, [result.title, *footer(result)])), dim=True)],
    ]


def part_lines(ruling: Ruling, part: Part, is_numbered: bool = True) -> Iterator[str]:
    if part.play:
        yield from _play(ruling, part.line, part.play)
    for number, step in part.steps:
        yield paragraph(f"{sentence(step.text)} {cites(ruling, step)}", f"{number:5}. " if is_numbered else "     - ")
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


def needed(needs: Iterable[Need], verb: str = "Say") -> Iterator[str]:
    for need in needs:
        yield paragraph(sentence(need.text), "  - ")
        yield paragraph(" | ".join(need.options) or need.say, f"    {verb}: ")


def _points(ruling: Result) -> Iterator[str]:
    for text, others in points(ruling):
        yield paragraph(text, "  - ")
        yield from (paragraph(other, "    ", colour="yellow") for other in others)
