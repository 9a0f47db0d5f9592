"""The changes that put a model on the table, take it off, or relate it to another."""

import re
from collections.abc import Iterator
from itertools import count

from adjudicator.language import types
from adjudicator.language.syntax.declarations import Field
from adjudicator.live.disputes import Dispute
from adjudicator.live.drafts import MODELS, Change
from adjudicator.situation.documents import Entry, Plain
from adjudicator.situation.profiles.files import Profile
from adjudicator.situation.reader import ROSTERS
from adjudicator.text import fold, slug


def known_models(dispute: Dispute) -> list[Profile]:
    """Those that a name would find: in the dispute's rosters, and then among the profiles."""
    supplies, rosters = dispute.shelf.supplies, dispute.draft.get(ROSTERS)
    named = rosters.items() if isinstance(rosters, dict) else ()
    paths = {fold(side): supplies.roster_path(Entry(0, str(name)), dispute.file) for side, name in named}
    lines = [line for side, path in paths.items() for line in supplies.lines(dispute.book, path, side)]
    return [*lines, *(profiles.all if (profiles := supplies.profiles(dispute.book)) else ())]


def free_key(dispute: Dispute, name: str) -> str:
    """A short key for a model of this name, which no model or side has yet."""
    stem = slug(re.split(r",| - | \(", name)[0]).replace(".", "")[:60] or "model"
    cast = dispute.situation.cast
    numbers = count(1 if stem in cast.sides else 2)
    keys = (key for number in numbers for key in (stem, f"{stem}-{number}"))
    return next(key for key in keys if key not in cast.models and key not in cast.sides)


def names_in(value: Plain | None) -> list[str]:
    """The items of a list as it was typed, or the keys of a mapping."""
    items = value.split(",") if isinstance(value, str) else list(value or ())
    return [each.strip() for each in items if isinstance(each, str) and each.strip()]


def is_relation(field: Field) -> bool:
    return types.innermost(field.type.name) == types.MODEL and not field.owner


def removal(dispute: Dispute, name: str) -> Iterator[Change]:
    """A model goes, and so does every other model's mention of it."""
    for other in dispute.stated_models:
        for field in dispute.book.given(types.MODEL):
            if is_relation(field) or field.type.name == "distances":
                yield from unlinking(dispute, other, field, name)
    yield (MODELS, name), None


def unlinking(dispute: Dispute, model: str, field: Field, other: str) -> Iterator[Change]:
    value = dispute.draft.get(MODELS, model, field.key)
    if fold(other) in map(fold, names := names_in(value)):
        rest: list[Plain] = [each for each in names if fold(each) != fold(other)]
        path = (MODELS, model, field.key)
        yield ((*path, other), None) if isinstance(value, dict) else (path, rest or None)
