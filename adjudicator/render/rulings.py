"""A ruling for a judge to read: the verdict, then each line with the steps that followed it."""

from collections import defaultdict
from collections.abc import Iterator

from adjudicator.executor.ruling import Play, Ruling, Step
from adjudicator.render.terminal import paragraph
from adjudicator.text import sentence, shown

_COLOURS = {"legal": "green", "illegal": "red", "cancelled": "yellow", "unreached": None}
_BASES = {
    "printed": "",
    "principle": ", by a judge's principle",
    "reading": ", by a reading of an open point",
    "organiser": ", by the organiser's rules",
}
_DECISIVE = {
    True: "This decides the ruling:",
    False: "No other reading changes this ruling.",
    None: "",
}
_DETAIL = " " * 8


def ruling_text(ruling: Ruling) -> str:
    sections = [
        [paragraph(ruling.summary, bold=True)],
        list(_story(ruling)),
        _section("Changes", list(_changes(ruling))),
        _section("Still open (ruled as if passed up)", [_open(ruling, each) for each in ruling.still_open]),
        _section("Needed next", list(_needs(ruling))),
        _section("Assumed", [paragraph(sentence(text), "  - ") for text in ruling.assumptions]),
        _section("Open points (readings, not print)", list(_points(ruling))),
        _section("Other texts", [paragraph(other.text, "  - ") for other in ruling.other_editions]),
        [paragraph(_footer(ruling), dim=True)],
    ]
    return "\n\n".join("\n".join(section) for section in sections if section)


def _section(title: str, lines: list[str]) -> list[str]:
    return [paragraph(title, bold=True), *lines] if lines else []


def _story(ruling: Ruling) -> Iterator[str]:
    following: dict[int, list[tuple[int, Step]]] = defaultdict(list)
    for number, step in enumerate(ruling.steps, 1):
        following[step.after_line].append((number, step))
    for line, play in enumerate((None, *ruling.plays)):
        if play:
            yield from _play(ruling, line, play)
        for number, step in following[line]:
            yield paragraph(f"{sentence(step.text)} {_cites(ruling, step)}", f"{number:5}. ")
            yield from _details(ruling, step)


def _play(ruling: Ruling, number: int, play: Play) -> Iterator[str]:
    verdict = play.verdict if play.verdict == "legal" else play.verdict.upper()
    yield paragraph(f"{play.text}: {verdict}{_BASES[play.basis]}", f"Line {number}  ", colour=_COLOURS[play.verdict])
    if play.verdict in ("illegal", "cancelled"):
        yield paragraph(f"{sentence(play.why)} {_cites(ruling, play)}", _DETAIL[1:])
    if play.verdict == "illegal":
        yield from _details(ruling, play)


def _cites(ruling: Ruling, item: Play | Step) -> str:
    labels = [ruling.labels[rule] for rule in item.cites] + [
        f"principle: {ruling.labels[each]}" for each in item.principles
    ]
    return f"[{'; '.join(labels)}]" if labels else ""


def _details(ruling: Ruling, item: Play | Step) -> Iterator[str]:
    for line in item.working:
        yield paragraph(line, f"{_DETAIL} ", dim=True)
    for aside in item.set_aside:
        first, *because = [ruling.labels[rule] for rule in aside.cites] or [""]
        text = f"Set aside, {first}: {aside.why}" + (f" [{'; '.join(because)}]" if because else "")
        yield paragraph(text, f"{_DETAIL} ", dim=True)


def _changes(ruling: Ruling) -> Iterator[str]:
    for name, changes in ruling.changes.items():
        parts = [key if new is True else f"{key} {shown(old)} -> {shown(new)}" for key, (old, new) in changes.items()]
        yield paragraph(f"{name}: {', '.join(parts)}", "  - ")


def _open(ruling: Ruling, step: Step) -> str:
    return paragraph(f"{sentence(step.text)} {_cites(ruling, step)}", "  - ")


def _needs(ruling: Ruling) -> Iterator[str]:
    for need in ruling.needs:
        yield paragraph(sentence(need.text), "  - ")
        yield paragraph(" | ".join(need.options) or need.say, "    Say: ")


def _points(ruling: Ruling) -> Iterator[str]:
    for point in ruling.open_points:
        chosen = any(each.startswith(f"{point.id}:") for each in ruling.rulebook.readings)
        heading = f"{point.id} ({ruling.labels[point.rule]}), reading {point.reading}{', as chosen' * chosen}."
        yield paragraph(f"{heading} {point.text} {_DECISIVE[point.decisive]}", "  - ")
        for other in point.alternatives:
            yield paragraph(
                f"Under {other.reading} ({other.text.rstrip('.')}), {other.outcome}.", "    ", colour="yellow"
            )


def _footer(ruling: Ruling) -> str:
    book = ruling.rulebook
    parts = [
        ruling.title,
        book.event,
        f"{ruling.game}, {book.version}",
        *(f"with {name}" for name in book.overlays),
        f"rules {book.hash}",
    ]
    return " | ".join(filter(None, [*parts, "unofficial"]))
