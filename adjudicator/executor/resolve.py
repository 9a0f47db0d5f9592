"""`resolve(book, situation)`: a pure function."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import Any

from adjudicator.errors import InputError
from adjudicator.executor.playing import play
from adjudicator.executor.report import Report
from adjudicator.executor.ruling import OpenPoint, Play, Provenance, Ruling, Step
from adjudicator.executor.summary import summarise
from adjudicator.executor.world import Setting
from adjudicator.language.book import Book
from adjudicator.situation.reader import Situation


def resolve(book: Book, situation: Situation) -> Ruling:
    setting = Setting(book.without(situation.without), situation.cast, situation.readings)
    report = Report(play(setting, situation.lines), situation.lines)
    plays, steps, needs = report.plays(), report.steps(), tuple(each.need for each in report.played.owed)
    points = tuple(_open_point(setting, situation, report, name) for name in report.points())
    mentioned = [point.rule for point in points]
    citing: tuple[Play | Step, ...] = (*plays, *steps)
    for each in citing:
        mentioned += [*each.cites, *each.principles, *(rule for aside in each.set_aside for rule in aside.cites)]
    return Ruling(
        game=book.game.name,
        edition=book.game.edition,
        title=situation.title,
        status="needs-input" if needs else "resolved",
        summary=summarise(book, plays, report.said, needs),
        plays=plays,
        steps=steps,
        models=_frozen(report.models()),
        changes=_frozen(report.changes()),
        needs=needs,
        result=MappingProxyType(report.result()),
        assumptions=(
            *(f"ruled as if {book.label(rule)} did not exist" for rule in sorted(situation.without)),
            *report.assumptions(),
        ),
        open_points=points,
        rulebook=Provenance(version=book.game.edition_title, overlays=book.overlays, hash=book.hash),
        labels=MappingProxyType({rule: book.label(rule) for rule in mentioned}),
    )


def _frozen(models: dict[str, dict[str, Any]]) -> Mapping[str, Mapping[str, Any]]:
    return MappingProxyType({name: MappingProxyType(model) for name, model in models.items()})


def _open_point(setting: Setting, situation: Situation, report: Report, name: str) -> OpenPoint:
    point, rule, switchable = setting.book.points[name]
    readings = [setting.reading(name, index) for index in range(len(point.questions))]
    text = " ".join(
        f"{question.text} {reading.text}" for question, reading in zip(point.questions, readings, strict=True)
    )
    decisive = None
    if switchable:
        outcome = _outcome(report)
        decisive = any(_replayed(other, situation) != outcome for other in _other_readings(setting, name))
    return OpenPoint(
        id=name, rule=rule, reading=" ".join(each.letter for each in readings), text=text, decisive=decisive
    )


def _other_readings(setting: Setting, name: str) -> Iterator[Setting]:
    point, _, switchable = setting.book.points[name]
    for index in sorted(switchable):
        for reading in point.questions[index].readings:
            if reading is not setting.reading(name, index):
                yield replace(setting, readings=setting.readings | {(name, index): reading.letter})


def _replayed(setting: Setting, situation: Situation) -> object:
    try:
        return _outcome(Report(play(setting, situation.lines), situation.lines))
    except InputError as error:
        return error


def _outcome(report: Report) -> object:
    owed = [(each.need.by, each.need.what, each.need.dice) for each in report.played.owed]
    return [each.verdict for each in report.plays()], report.models(), report.result(), owed
