"""`resolve(book, situation)`: a pure function."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from immutabledict import immutabledict

from adjudicator.executor.replaying import open_point, other_edition, under_readings
from adjudicator.executor.report import Report
from adjudicator.executor.ruling import OpenPoint, Play, Provenance, Ruling, Step
from adjudicator.executor.summary import summarise
from adjudicator.language.book import Book
from adjudicator.situation.reader import Situation


def resolve(
    book: Book, situation: Situation, others: Iterable[tuple[Book, Situation]] = (), event: str | None = None
) -> Ruling:
    """`others` holds the same situation as read against the game's other texts."""
    return ruling_of(Report.of(book, situation), book, situation, others, event)


def ruling_of(
    report: Report,
    book: Book,
    situation: Situation,
    others: Iterable[tuple[Book, Situation]] | None,
    event: str | None,
) -> Ruling:
    """With `others` None, nothing is replayed, under other texts or under other readings."""
    needs = tuple(each.need for each in report.played.owed)
    still_open = report.still_open()
    difference = None if others is None else partial(under_readings, book, situation, report)
    points = tuple(open_point(report.setting, name, difference) for name in report.points())
    return Ruling(
        game=book.game.name,
        edition=book.game.edition,
        title=situation.title,
        status="needs-input" if needs else "resolved",
        summary=summarise(book, report.plays, report.said, needs, still_open, report.skipped),
        plays=report.plays,
        steps=report.steps,
        models=_frozen(report.models),
        changes=_frozen(report.changes()),
        needs=needs,
        still_open=still_open,
        result=immutabledict(report.result()),
        assumptions=(*settings(book, situation), *report.assumptions()),
        open_points=points,
        other_editions=tuple(filter(None, (other_edition(report, *other) for other in others or ()))),
        rulebook=provenance(book, situation, event),
        labels=labels(book, (*report.plays, *report.steps, *still_open), points),
    )


def settings(book: Book, situation: Situation) -> tuple[str, ...]:
    """What a result should say about how it was set up."""
    return (*situation.notes, *(f"ruled as if {book.label(x)} did not exist" for x in sorted(situation.without)))


def provenance(book: Book, situation: Situation, event: str | None) -> Provenance:
    return Provenance(
        version=book.game.edition_title,
        overlays=book.overlays,
        hash=book.hash,
        event=event,
        readings=tuple(f"{point}: {letter}" for (point, _), letter in sorted(situation.readings.items())),
    )


def labels(book: Book, citing: Iterable[Play | Step], points: Iterable[OpenPoint]) -> Mapping[str, str]:
    mentioned = [point.rule for point in points]
    for each in citing:
        mentioned += [*each.cites, *each.principles, *(rule for aside in each.set_aside for rule in aside.cites)]
    overlays = {rule: book.rules[rule].overlay for rule in mentioned}
    return immutabledict({rule: book.label(rule) + (f" ({x})" if x else "") for rule, x in overlays.items()})


def _frozen(models: dict[str, dict[str, Any]]) -> Mapping[str, Mapping[str, Any]]:
    return immutabledict({name: immutabledict(model) for name, model in models.items()})
