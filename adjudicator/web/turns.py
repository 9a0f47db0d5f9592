"""What the page offers next: what is owed, and the legal plays as buttons."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from adjudicator.executor.legal import Legal
from adjudicator.executor.ruling import Need
from adjudicator.language import types
from adjudicator.language.patterns import slots
from adjudicator.language.syntax.declarations import Field
from adjudicator.live.disputes import Dispute
from adjudicator.live.drafts import MODELS
from adjudicator.situation.models import ARMIES
from adjudicator.table.hexes import DIRECTIONS
from adjudicator.text import fold
from adjudicator.web.composing import NUMBERS, Composer, Part

# A model with more plays than this has them folded away.
_MOST_UNFOLDED = 6


class Button(NamedTuple):
    """It says its text at once if `parts` is None, and else opens the keypad."""

    text: str
    parts: list[Part] | None
    is_sure: bool = True


class Question(NamedTuple):
    """A fact that is needed. It is set at `path`, to one of `keys` or to what is typed."""

    text: str
    path: list[str]
    keys: list[str]
    typed: str


class Turn(NamedTuple):
    questions: list[Question]
    owed: list[Button]
    plays: list[Button]
    folded: dict[str, list[Button]]
    phases: list[Button]
    others: list[str]


def turn(dispute: Dispute, speaker: str | None) -> Turn:
    composer, legal = Composer(dispute), dispute.legal(speaker) if dispute.stated_models else []
    due = [f" for {need.what} " for need in dispute.recent.needs if need.kind == "roll"]
    rolls = {x.text: _button(composer, x) for x in legal if x.kind == "roll"}
    questions, owed = [], {text: x for text, x in rolls.items() if any(each in f"{text} " for each in due)}
    for need in dispute.recent.needs:
        if question := _question(dispute, need):
            questions.append(question)
        elif need.kind != "roll" or not any(x.startswith(need.say.removesuffix(" on _")) for x in owed):
            owed |= {each.text: each for each in _answers(composer, need)}
    by_speaker: dict[str, list[Button]] = {}
    for each in (x for x in legal if x.kind in ("choice", "play") and x.text not in owed):
        by_speaker.setdefault(each.speaker or "", []).append(_button(composer, each))
    folded = {name: own for name, own in by_speaker.items() if len(own) > _MOST_UNFOLDED and name}
    replies = [_button(composer, x) for x in legal if x.kind == "reply" and x.text not in owed]
    unfolded = [each for name, own in by_speaker.items() if name not in folded for each in own]
    listed = [dispute.model(speaker)] if speaker else dispute.speakers()
    return Turn(
        questions=questions,
        owed=list(owed.values()),
        plays=replies + unfolded + [each for text, each in rolls.items() if text not in owed],
        folded=folded,
        phases=[_button(composer, each) for each in legal if each.kind == "phase"],
        others=[each.label for each in dispute.played.waiting.state.models if each not in listed],
    )


def _button(composer: Composer, legal: Legal) -> Button:
    is_whole = not any(slots(legal.form))
    return Button(legal.text, None if is_whole else composer.parts(legal.form), legal.sure)


def _answers(composer: Composer, need: Need) -> Iterator[Button]:
    if need.options:
        yield from (Button(each, None) for each in need.options)
    elif need.kind != "choice":
        for say in need.say.split(" | "):
            yield Button(say, composer.of_need(replace(need, say=say)) if "_" in say else None)


def _question(dispute: Dispute, need: Need) -> Question | None:
    """A figure that was never known holds from the first line on, so it joins the table and not the play."""
    cast = dispute.situation.cast
    thing = cast.models.get(fold(need.by)) or cast.sides.get(fold(need.by)) or cast.game
    fields = (x for x in dispute.book.given(thing.kind) if x.key == need.what and cast.takes(x))
    if need.kind != "fact" or not (field := next(fields, None)):
        return None
    if thing.kind == types.MODEL and dispute.draft.get(MODELS, thing.label) is None:
        return None
    paths = {types.MODEL: [MODELS, thing.label, field.key], types.SIDE: field_path(field, thing.label)}
    path = paths.get(thing.kind, field.key.split("."))
    keys = choices(dispute, field)
    return Question(need.text, path, keys, "number" if keys is NUMBERS else "" if keys else "text")


def field_path(field: Field, side: str) -> list[str]:
    """Where a situation states a side's field."""
    return [*field.key.split("."), side] if "." in field.key else [ARMIES, side, field.key]


def choices(dispute: Dispute, field: Field) -> list[str]:
    """What can be tapped for a field's value."""
    type_, cast = types.plain(field.type.name), dispute.situation.cast
    known = {
        types.NUMBER: NUMBERS,
        types.TRUTH: ["yes", "no"],
        types.DIRECTION: list(DIRECTIONS),
        types.SIDE: [each.label for each in cast.sides.values()],
        types.MODEL: cast.labels,
    }
    return known.get(type_) or types.words_of(type_)
