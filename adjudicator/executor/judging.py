"""Turns the review of an army list or a score into its result."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from immutabledict import immutabledict

from adjudicator.errors import InputError
from adjudicator.executor import log
from adjudicator.executor.findings import ArmyCheck, Award, Score
from adjudicator.executor.replaying import open_point
from adjudicator.executor.report import cited
from adjudicator.executor.resolve import labels, provenance, settings
from adjudicator.executor.review import Gap, Review
from adjudicator.executor.ruling import Need, OpenPoint, Step
from adjudicator.executor.trace import Mark, MissingFieldError, unique
from adjudicator.language import types
from adjudicator.language.book import Readings
from adjudicator.situation.models import ARMIES
from adjudicator.text import listed, sentence, shown

_MOST_NAMED = 4


def army_check(review: Review, event: str | None) -> ArmyCheck:
    faults, steps = _steps(review, review.found("fault")), _steps(review, review.plain_steps())
    told = (_with_label(review, step.text, step.rules) for step in review.found("unchecked"))
    for_situations = [field.key for field in review.book.given(types.SIDE) if field.type.name == types.NUMBER]
    return ArmyCheck(
        legal=not faults,
        faults=faults,
        unchecked=(*_unchecked(review), *told),
        totals=_frozen({key: value for key, value in review.figures().items() if key not in for_situations}),
        steps=steps,
        **_shared(review, event, faults + steps),
    )


def score(review: Review, event: str | None) -> Score:
    figures, steps = review.figures(), _steps(review, review.plain_steps())
    awards = tuple(
        Award(
            side=side, points=points, instead_of=replaced, text=step.text, **cited(review.book, step.rules, step.trace)
        )
        for side, points, replaced, step in review.entries(log.Awarded)
    )
    order = [side.label for side in review.setting.cast.sides.values()]
    needs = tuple(sorted(map(_need, review.all_gaps()), key=lambda x: order.index(x.by) if x.by in order else -1))
    told = [_with_label(review, step.text, step.rules) for step in review.plain_steps() if step.weight]
    lacking = [f"{len(needs)} {'fact is' if len(needs) == 1 else 'facts are'} needed"] if needs else []
    return Score(
        status="needs-input" if needs else "resolved",
        summary=sentence("; ".join(told + lacking) or "nothing is decided"),
        ended=figures.get("ended"),
        winner=figures.get("winner"),
        totals=immutabledict(figures.get("totals", {})),
        awards=awards,
        result=_frozen({key: value for key, value in figures.items() if key not in ("ended", "winner", "totals")}),
        steps=steps,
        needs=needs,
        **_shared(review, event, awards + steps),
    )


def _shared(review: Review, event: str | None, steps: tuple[Step, ...]) -> dict[str, Any]:
    book, situation = review.book, review.situation
    points = tuple(_open_point(review, name) for name in review.marked(Mark.POINT))
    return {
        "game": book.game.name,
        "edition": book.game.edition,
        "title": situation.title,
        "assumptions": (*settings(book, situation), *review.assumptions()),
        "open_points": points,
        "rulebook": provenance(book, situation, event),
        "labels": labels(book, steps, points),
    }


def _steps(review: Review, said: Iterable[log.Said]) -> tuple[Step, ...]:
    return tuple(Step(text=step.text, **cited(review.book, step.rules, step.trace)) for step in said)


def _frozen(figures: dict[str, Any]) -> immutabledict[str, Any]:
    return immutabledict({key: immutabledict(x) if isinstance(x, dict) else x for key, x in figures.items()})


def _with_label(review: Review, text: str, rules: Iterable[str | None]) -> str:
    return next((f"{text} ({review.book.label(rule)})" for rule in rules if rule), text)


def _need(gap: Gap) -> Need:
    """A sheet has no lines of play, so a fact is given as a key."""
    need = replace(gap.error.need, cites=unique([gap.rule]))
    if not isinstance(gap.error, MissingFieldError):
        return need
    field, say = gap.error.field, f"{need.what}: _"
    if gap.error.thing.kind == types.SIDE:
        say = f"{ARMIES}: {{{need.by}: {{{say}}}}}"
    choices = listed(types.words_of(field.type.name), "or")
    return replace(need, say=say, text=": ".join(filter(None, [need.text, choices])))


def _unchecked(review: Review) -> Iterator[str]:
    """One line for each key that is lacking, with the rules that wanted it."""
    by_key: dict[str, list[Gap]] = {}
    for gap in review.gaps:
        by_key.setdefault(gap.error.need.what, []).append(gap)
    for key, gaps in by_key.items():
        things = (gap.error.thing for gap in gaps if isinstance(gap.error, MissingFieldError))
        names = unique(thing.label for thing in things if thing.kind == types.MODEL)
        more = [f"{rest} more"] if (rest := len(names) - _MOST_NAMED) > 0 else []
        cause = (
            f"`{key}` is not given for {listed([*names[:_MOST_NAMED], *more])}" if names else gaps[0].error.need.text
        )
        rules = listed(map(review.book.label, unique(gap.rule for gap in gaps)))
        yield f"{cause}, so {rules or 'something'} could not be checked in full"


def _open_point(review: Review, name: str) -> OpenPoint:
    def difference(readings: Readings) -> str | None:
        try:
            other = Review(review.book, replace(review.situation, readings=readings), review.sheet)
        except InputError:
            return None
        return next(_differences(review, other), None)

    return open_point(review.setting, name, difference)


def _differences(review: Review, other: Review) -> Iterator[str]:
    known = {gap.error.need.text for gap in review.gaps}
    yield from (gap.error.need.text for gap in other.gaps if gap.error.need.text not in known)
    ours, theirs = ([step.text for step in each.found("fault")] for each in (review, other))
    if len(ours) != len(theirs):
        new = [text for text in theirs if text not in ours]
        yield (
            f"there is a fault: {new[0]}"
            if len(theirs) > len(ours)
            else f"there {'are fewer faults' if theirs else 'is no fault'}"
        )
    before = review.figures()
    for key, value in other.figures().items():
        if before.get(key) != value:
            text = (
                listed(f"{shown(x)} for {name}" for name, x in value.items())
                if isinstance(value, dict)
                else shown(value)
            )
            yield f"`{key}` is {text.lower() if isinstance(value, bool) else text}"
