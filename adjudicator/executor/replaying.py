"""Replays a situation under other readings and other texts, to find what would change the ruling."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from adjudicator.errors import InputError
from adjudicator.executor.report import Report
from adjudicator.executor.ruling import Alternative, OpenPoint, OtherEdition, Play, Step
from adjudicator.executor.trace import unique
from adjudicator.executor.world import Setting
from adjudicator.language.book import Book, Readings
from adjudicator.situation.reader import Situation
from adjudicator.text import listed, shown


class _Difference(NamedTuple):
    """The first thing that differs, and the line at which it shows, if it is a verdict."""

    text: str
    line: int | None = None


def open_point(setting: Setting, name: str, difference: Callable[[Readings], str | None] | None) -> OpenPoint:
    """`difference` says what other readings would change. Without it, none is tried."""
    point, rule, switchable = setting.book.points[name]
    switchable = switchable if difference else frozenset()
    chosen = [setting.reading(name, index) for index in range(len(point.questions))]
    alternatives = tuple(
        Alternative(reading=reading.letter, text=reading.text, outcome=outcome)
        for index in sorted(switchable)
        for reading in point.questions[index].readings
        if reading is not chosen[index]
        and difference
        and (outcome := difference(setting.readings | {(name, index): reading.letter}))
    )
    return OpenPoint(
        id=name,
        rule=rule,
        reading=" ".join(reading.letter for reading in chosen),
        text=" ".join(
            f"{question.text} {reading.text}" for question, reading in zip(point.questions, chosen, strict=True)
        ),
        decisive=bool(alternatives) if switchable else None,
        alternatives=alternatives,
    )


def under_readings(book: Book, situation: Situation, report: Report, readings: Readings) -> str | None:
    other = _replayed(book, replace(situation, readings=readings))
    return next((each.text for each in _differences(report, other)), None) if other else None


def other_edition(report: Report, book: Book, situation: Situation) -> OtherEdition | None:
    """`situation` is the same one, as read against `book`."""
    if not (other := _replayed(book, situation)) or not (difference := next(_differences(report, other), None)):
        return None
    own = report.setting.book
    differing = {rule for rule in book.differing | own.differing if _clauses(book, rule) != _clauses(own, rule)}
    evidence = _evidence(report, other, difference.line)
    rules = next((found for cited in evidence if (found := [rule for rule in cited if rule in differing])), [])[:3]
    verb = "differs" if len(rules) == 1 else "differ"
    because = f" ({listed(map(book.label, rules))} {verb})" if rules else ""
    text = f"By the {book.game.edition} rules {difference.text}{because}."
    return OtherEdition(edition=book.game.edition, text=text, cites=tuple(rules))


def _clauses(book: Book, rule: str) -> object:
    """A rule that another text only rewords makes no difference."""
    if rule not in book.rules or rule in book.dropped:
        return None
    questions = (question for each in book.points.values() if each.rule == rule for question in each.point.questions)
    return book.rules[rule].source, [[reading.default for reading in each.readings] for each in questions]


def _replayed(book: Book, situation: Situation) -> Report | None:
    try:
        return Report.of(book, situation)
    except InputError:
        return None


def _evidence(ours: Report, theirs: Report, line: int | None) -> Iterator[tuple[str, ...]]:
    """Where to look for the rule that made the difference: the two verdicts, then the steps that are not shared."""
    plays = sorted((each.plays[line - 1] for each in (ours, theirs) if line), key=lambda play: play.verdict == "legal")
    shared = {(s.text, s.after_line) for s in ours.steps} & {(s.text, s.after_line) for s in theirs.steps}
    unshared = [step for step in (*ours.steps, *theirs.steps) if (step.text, step.after_line) not in shared]
    steps = [step for step in sorted(unshared, key=lambda step: step.after_line) if not line or step.after_line <= line]
    groups: list[Sequence[Play | Step]] = [plays[:1], plays, steps]
    for items in groups:
        yield unique(rule for item in items for rule in item.cites)
        yield unique(rule for item in items for aside in item.set_aside for rule in aside.cites)
    yield unique(sorted(ours.involved | theirs.involved))


def _differences(ours: Report, theirs: Report) -> Iterator[_Difference]:
    for number, (mine, other) in enumerate(zip(ours.plays, theirs.plays, strict=True), 1):
        if mine.verdict != other.verdict:
            reason = f", because {other.why}" if other.verdict != "legal" else ""
            yield _Difference(
                f'line {number}, "{mine.text}", would be {other.verdict}, not {mine.verdict}{reason}', number
            )
    yield from _results(ours, theirs, are_groups=False)
    owed, other_owed = ([each.need.text for each in report.played.owed] for report in (ours, theirs))
    if sorted(owed) != sorted(other_owed):
        new, old_needs = (
            [text for text in one if text not in two] for one, two in ((other_owed, owed), (owed, other_owed))
        )
        yield _Difference(
            f"{listed(new) or 'less would be owed'}, whereas as ruled {listed(old_needs) or 'that is not owed'}"
        )
    for name, fields in theirs.models.items():
        for key, value in sorted(fields.items(), key=lambda pair: pair[0] != "removed"):
            if value != (old := ours.models[name].get(key, value)):
                is_place = isinstance(value, tuple) and key != "states"
                change = f"end {'' if is_place else 'with '}{key} {shown(value)}, not {shown(old)}"
                yield _Difference(
                    f"{name} would {('be' if value else 'not be') + ' removed' if key == 'removed' else change}"
                )
    yield from _results(ours, theirs, are_groups=True)


def _results(ours: Report, theirs: Report, *, are_groups: bool) -> Iterator[_Difference]:
    """How models are grouped follows from other differences, which tell a judge more."""
    for key, value in theirs.result().items():
        old = ours.result()[key]
        is_group = isinstance(value, tuple) and any(isinstance(each, tuple) for each in (*value, *old))
        if is_group == are_groups and _unordered(value) != _unordered(old):
            yield _Difference(f"the {key} would be {shown(value)}, not {shown(old)}")


def _unordered(value: object) -> object:
    return frozenset(map(_unordered, value)) if isinstance(value, tuple) else value
