"""What every rendering of a ruling tells alike."""

from collections import defaultdict
from typing import NamedTuple

from adjudicator.executor.findings import ArmyCheck, Score
from adjudicator.executor.ruling import Play, Ruling, Step
from adjudicator.text import shown

Result = Ruling | ArmyCheck | Score

BASES = {
    "printed": "",
    "principle": ", by a judge's principle",
    "reading": ", by a reading of an open point",
    "organiser": ", by the organiser's rules",
}


class Part(NamedTuple):
    """A line of play and the numbered steps that follow it. Line 0 has no play, and comes before the rest."""

    line: int
    play: Play | None
    steps: list[tuple[int, Step]]


def story(ruling: Ruling, skipped: int = 0) -> list[Part]:
    """`skipped` counts the lines that come before those which the ruling tells of."""
    following: dict[int, list[tuple[int, Step]]] = defaultdict(list)
    for number, step in enumerate(ruling.steps, 1):
        following[max(step.after_line, skipped)].append((number, step))
    plays: tuple[Play | None, ...] = (None, *ruling.plays)
    return [Part(line, play, following[line]) for line, play in enumerate(plays, skipped) if play or following[line]]


def changes(ruling: Ruling, arrow: str) -> list[str]:
    def change(key: str, old: object, new: object) -> str:
        return key if new is True else f"{key} {shown(old)} {arrow} {shown(new)}"

    return [
        f"{name}: {', '.join(change(key, *pair) for key, pair in own.items())}" for name, own in ruling.changes.items()
    ]


def footer(ruling: Result) -> list[str]:
    """What is needed to replay the ruling."""
    book = ruling.rulebook
    overlays = (f"with {name}" for name in book.overlays)
    return [
        *filter(None, [book.event]),
        f"{ruling.game}, {book.version}",
        *overlays,
        f"rules {book.hash}",
        "unofficial",
    ]


def cites(ruling: Result, item: Play | Step) -> str:
    labels = [ruling.labels[rule] for rule in item.cites] + [f"principle: {ruling.labels[x]}" for x in item.principles]
    return f"[{'; '.join(labels)}]" if labels else ""


def details(ruling: Result, item: Play | Step) -> list[str]:
    """The arithmetic, and what did not apply."""
    found = list(item.working)
    for aside in item.set_aside:
        first, *because = [ruling.labels[rule] for rule in aside.cites] or [""]
        found.append(f"Set aside, {first}: {aside.why}" + (f" [{'; '.join(because)}]" if because else ""))
    return found


def points(ruling: Result) -> list[tuple[str, list[str]]]:
    """Each open point in words, and what its other readings would give."""
    decisive = {True: " This decides the ruling:", False: " No other reading changes this ruling.", None: ""}
    found = []
    for point in ruling.open_points:
        chosen = any(each.startswith(f"{point.id}:") for each in ruling.rulebook.readings)
        heading = f"{point.id} ({ruling.labels[point.rule]}), reading {point.reading}{', as chosen' * chosen}."
        others = [f"Under {x.reading} ({x.text.rstrip('.')}), {x.outcome}." for x in point.alternatives]
        found.append((f"{heading} {point.text}{decisive[point.decisive]}", others))
    return found
