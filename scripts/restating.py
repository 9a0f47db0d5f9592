"""Other ways to state the same game, under which the ruling must be the same."""

import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from adjudicator.language import sources, types
from adjudicator.language.patterns import show
from adjudicator.live.casting import is_relation
from adjudicator.live.drafts import MODELS, Draft
from adjudicator.shelf import Shelf
from adjudicator.table.hexes import DIRECTIONS, Hex, turned


class Restated(NamedTuple):
    """`models` turns the first ruling's models into those that are expected."""

    draft: Draft
    models: Callable = dict
    shelf: Shelf | None = None


def each_text(value, change):
    if isinstance(value, dict):
        return {change(key): each_text(item, change) for key, item in value.items()}
    return [each_text(item, change) for item in value] if isinstance(value, list) else change(value)


def reordered(dispute, chance):
    models = list(dispute.draft.get(MODELS).items())
    return Restated(dispute.draft.changed([([MODELS], dict(chance.sample(models, len(models))))]))


def renamed(dispute, chance):
    """A model keeps its `name`, by which some rules know it. One that is called by a word of the game is left."""
    book, draft, names = dispute.book, dispute.draft, dispute.stated_models
    phrases = [*dispute.reader.forms(), *(each.pattern for own in book.phrases.values() for each in own)]
    words = " ".join(
        [*map(show, phrases), *(x.name for x in book.rules.values()), *(x.key for x in book.fields.values())]
    )
    free = [each for each in names if not re.search(rf"\b{re.escape(each)}\b", words, re.IGNORECASE)]
    new = {name: f"m{number}" for name, number in zip(free, chance.sample(range(100, 999), len(free)), strict=True)}
    if not new:
        return None
    old_name = re.compile(rf"(?<![\w-])({'|'.join(map(re.escape, new))})(?![\w-](?!mount))")

    def change(text):
        return old_name.sub(lambda found: new[found[1]], text)

    naming = [x.key for x in book.given(types.MODEL) if is_relation(x) or x.type.name in ("distances", types.HEX)]
    naming += ["facing", "swaps"]
    models = {
        change(name): {"name": name} | {k: each_text(x, change) if k in naming else x for k, x in fields.items()}
        for name, fields in draft.get(MODELS).items()
    }
    keys = {key: each_text(value, change) for key, value in draft.keys.items()} | {MODELS: models}

    def expected(old):
        parts = {name for name in old if name not in names}
        return {change(k): x | ({"name": change(x["name"])} if k in parts else {}) for k, x in old.items()}

    return Restated(Draft.of(keys, list(map(change, draft.lines))), expected)


def rotated(dispute, chance):
    """About a hex, and only where the board has no edges."""
    if "hexes" not in dispute.situation.cast.forms or dispute.draft.get("map", "size") or "edge" in dispute.draft.text:
        return None
    sides = chance.randint(1, 5)

    def moved(column, row):
        q, r = Hex(int(column), int(row)).axial
        for _ in range(sides):
            q, r = -r, q + r
        return q + 60, r + 60 + (q + 60) // 2

    def change(text):
        text = re.sub(r"(-?\d+), ?(-?\d+)", lambda found: "{},{}".format(*moved(*found.groups())), text)
        return re.sub(rf"\b({'|'.join(DIRECTIONS)})\b", lambda found: turned(found[1], sides), text)

    def model(fields):
        at = fields.get("at")
        return each_text(fields | ({"at": ",".join(at)} if isinstance(at, list) else {}), change)

    def expected(old):
        placed = {k: {"at": moved(*x["at"])} if x.get("at") else {} for k, x in old.items()}
        facing = {k: {"facing": change(x["facing"])} if x.get("facing") else {} for k, x in old.items()}
        return {name: fields | placed[name] | facing[name] for name, fields in old.items()}

    models = {name: model(fields) for name, fields in dispute.draft.get(MODELS).items()}
    keys = each_text(dict(dispute.draft.keys), change) | {MODELS: models}
    return Restated(Draft.of(keys, list(map(change, dispute.draft.lines))), expected)


@cache
def backward_shelf():
    """Rule files are read in the order of their names."""

    class Backward(Shelf):
        def _sources(self, game):
            files, editions = super()._sources(game)
            return [sources.Source(f"{999 - place}.rules", each.text) for place, each in enumerate(files)], editions

    return Backward()


def files_reordered(dispute, _):
    return Restated(dispute.draft, shelf=backward_shelf())


TWISTS = [reordered, renamed, rotated, files_reordered]
