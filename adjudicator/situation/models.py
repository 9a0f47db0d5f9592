"""Reads `models`, `armies` and the game's own keys into the cast."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from adjudicator.errors import suggest
from adjudicator.language import types
from adjudicator.language.book import Book
from adjudicator.language.syntax.declarations import Field
from adjudicator.situation.cast import Cast
from adjudicator.situation.documents import Entry
from adjudicator.situation.entries import preset
from adjudicator.situation.values import ValueReader
from adjudicator.table.hexes import path
from adjudicator.table.things import Thing, Value
from adjudicator.text import fold, quoted

MOST_MODELS = 200
MOST_SIDES = 8
STATES, ARMIES = "states", "armies"

Stated = tuple[str | None, str, Entry]
"""A form of positions, and a key that belongs to it with its entry."""


class _Part(NamedTuple):
    """A model that another's field brings along. Its name is the owner's and the field's."""

    owner: str
    field: Field
    key: Entry
    entry: Entry
    preset: dict[str, Value]


def top_level_keys(book: Book, sheet: str | None = None) -> list[str]:
    """The keys that the game's own declarations add to a situation, or to another sheet."""
    keys = [field.key.split(".")[0] for field in book.given(types.GAME, sheet)]
    keys += [field.key.split(".")[0] if "." in field.key else ARMIES for field in book.given(types.SIDE, sheet)]
    return [*keys, *filter(None, [book.game.sides_key if sheet != types.ARMY else None])]


def read_cast(book: Book, keys: dict[str, Entry], sheet: str | None = None) -> Cast:
    pairs = list(keys["models"].pairs("`models`")) if "models" in keys else []
    if len(pairs) > MOST_MODELS:
        raise keys["models"].error(f"there are {len(pairs)} models, and the limit is {MOST_MODELS}")
    sides = [Entry(0, name) for name in book.game.sides]
    if listed := keys.get(book.game.sides_key or ""):
        sides = listed.items(f"`{book.game.sides_key}`")
        if not 2 <= len(sides) <= MOST_SIDES:
            raise listed.error(f"`{book.game.sides_key}` names 2 to {MOST_SIDES} sides")
    parts = list(_parts(book, pairs))
    pairs += [(part.key, part.entry) for part in parts]
    _check_names([*sides, *(key for key, _ in pairs)])
    cast = Cast.of([side.text("a side") for side in sides], [key.text("a model's name") for key, _ in pairs])
    reader = _CastReader(book, cast)
    keys = keys | _grouped(book, keys)
    reader.fill(cast.game, book.given(types.GAME, sheet), keys)
    reader.fill_sides(book.given(types.SIDE, sheet), keys)
    forms = [(f.form, f.key, keys[f.key]) for f in book.given(types.GAME) + book.given(types.SIDE) if f.key in keys]
    for part in parts:
        reader.attach(part)
    reader.fill_models(dict(zip(cast.models.values(), (entry for _, entry in pairs), strict=True)), forms)
    return cast


def _parts(book: Book, pairs: list[tuple[Entry, Entry]]) -> Iterator[_Part]:
    """A part is given by its fields, or by a phrase that the rules declare."""
    fields = {field.key: field for field in book.given(types.MODEL) if field.owner}
    for key, model in pairs if fields else ():
        for name, entry in model.pairs(f"the model {quoted(key.text('a name'))}"):
            if not (field := fields.get(fold(name.text("a key")))):
                continue
            label = entry.holding(f"{key.text('a name')}-{field.key}")
            if isinstance(entry.value, dict):
                yield _Part(key.text("a name"), field, label, entry, {})
            else:
                yield _Part(key.text("a name"), field, label, entry.holding(""), preset(book, field, entry))


def _grouped(book: Book, keys: dict[str, Entry]) -> dict[str, Entry]:
    """The entries for keys such as `group.key`, which a situation gives inside `group`."""
    groups: dict[str, list[str]] = {}
    for field in book.given(types.GAME) + book.given(types.SIDE):
        group, _, key = field.key.partition(".")
        if key and group in keys:
            groups.setdefault(group, []).append(key)
    return {
        f"{group}.{key}": entry
        for group, known in groups.items()
        for key, entry in keys[group].fields(f"`{group}`", known).items()
    }


def _check_names(keys: list[Entry]) -> None:
    seen = set()
    for key in keys:
        name = key.text("a name")
        if not name or "," in name or len(name) > 80 or not name.isprintable():
            raise key.error("a name needs 1 to 80 printable characters, and no comma")
        if fold(name) in seen:
            raise key.error(f"two models or sides are called {quoted(name)}; case and accents do not tell names apart")
        seen.add(fold(name))


class _CastReader:
    def __init__(self, book: Book, cast: Cast) -> None:
        self._cast, self._values = cast, ValueReader(book, cast)
        given = book.given(types.MODEL)
        self._states = {field.key: field.name for field in given if field.type.name == "state"}
        self._fields = [field for field in given if field.key not in self._states]
        self._owners: dict[Thing, Thing] = {}
        self._placed_by: dict[tuple[Thing, str], Entry] = {}

    def fill(self, thing: Thing, fields: Iterable[Field], keys: dict[str, Entry]) -> None:
        # A row comes first, so that a figure given by itself overrides it.
        for field in sorted(fields, key=lambda field: field.type.name != "row"):
            if (entry := keys.get(field.key)) is None or field.owner:
                continue
            if field.type.name == types.HEX and isinstance(entry.value, str) and " of " in entry.value.lower():
                self._placed_by[thing, field.name] = entry
            else:
                thing.start |= self._values.stored(thing.kind, field, entry)

    def attach(self, part: _Part) -> None:
        owner, model = self._cast.models[fold(part.owner)], self._values.model(part.key)
        assert part.field.owner
        owner.start[part.field.name] = model
        model.start |= part.preset
        model.start[part.field.owner.text] = self._owners[model] = owner

    def fill_sides(self, fields: list[Field], keys: dict[str, Entry]) -> None:
        """A side's field stands in `armies` or, if its key is `group.key`, there in a mapping by side."""
        sides, own = self._cast.sides, [field for field in fields if "." not in field.key]
        for name, entry in keys[ARMIES].fields(f"`{ARMIES}`", sides).items() if ARMIES in keys else ():
            self.fill(sides[name], own, entry.fields("an army", (field.key for field in own)))
        for field in fields:
            if field not in own and field.key in keys:
                for name, entry in keys[field.key].fields(f"`{field.key}`", sides).items():
                    self.fill(sides[name], [field], {field.key: entry})

    def fill_models(self, entries: dict[Thing, Entry], stated: list[Stated]) -> None:
        known = ["side", *(field.key for field in self._fields), *([STATES] if self._states else [])]
        keys = {model: entry.fields(f"the model {quoted(model.label)}", known) for model, entry in entries.items()}
        form = self._form(keys.values(), stated)
        self._cast.forms = (form,) if form else ()
        for model, given in keys.items():
            model.start["side"] = self._side(model, entries[model], given)
            self.fill(model, (field for field in self._fields if field.form in (None, form)), given)
            for state in given[STATES].items("`states`") if STATES in given else ():
                if (name := fold(state.text("a state"))) not in self._states:
                    raise state.error(f"there is no state {quoted(name)}{suggest(name, self._states)}")
                model.start[self._states[name]] = True
        for model, name in list(self._placed_by):
            self._place(model, name, [])
        for field in sorted(self._fields, key=self._links):
            self._relate(field, entries)

    def _side(self, model: Thing, entry: Entry, given: dict[str, Entry]) -> Value:
        if owner := self._owners.get(model):
            if wrong := next((field.key for field in self._fields if field.owner and field.key in given), None):
                raise given[wrong].error(f"{quoted(model.label)} cannot have a `{wrong}` of its own")
            return owner.start["side"]
        if "side" not in given:
            raise entry.error(f"{quoted(model.label)} needs a `side`: {' or '.join(self._cast.sides)}")
        return self._values.value(types.SIDE, given["side"], "`side`")

    def _form(self, models: Iterable[dict[str, Entry]], stated: list[Stated]) -> str | None:
        """Which form of positions the situation uses. A key that several forms share does not tell."""
        keys = [field.key for field in self._fields]
        forms = {field.key: field.form for field in self._fields if keys.count(field.key) == 1}
        stated = stated + [(forms.get(key), key, entry) for given in models for key, entry in given.items()]
        telling = [each for each in stated if each[0]]
        first = next(iter(telling), None)
        for form, key, entry in telling:
            if first and form != first[0]:
                raise entry.error(
                    f"`{key}` gives positions as {form}, and `{first[1]}` as {first[0]}; use one form for all"
                )
        return first[0] if first else next((field.form for field in self._fields if field.form), None)

    def _place(self, model: Thing, name: str, waiting: list[Thing]) -> None:
        """Works out `N NE of other`."""
        if name in model.start:
            return
        entry = self._placed_by[model, name]
        steps, other_name = re.split(" of ", entry.text(name), maxsplit=1, flags=re.IGNORECASE)
        other = self._values.model(Entry(entry.line, other_name))
        if other in (*waiting, model) or (name not in other.start and (other, name) not in self._placed_by):
            raise entry.error(f"{quoted(other.label)} has no place of its own to count from")
        self._place(other, name, [*waiting, model])
        route = [self._values.value(types.DIRECTION, Entry(entry.line, step), "a step") for step in steps.split()]
        model.start[name] = path(other.start[name], route)[-1]

    def _links(self, field: Field) -> int:
        """How many fields feed this one, so that each is complete before it is included."""
        links, names = 0, {each.name: each for each in self._fields} if field.including else {}
        while field.including and field.including.text in names and links < len(names):
            links, field = links + 1, names[field.including.text]
        return links

    def _relate(self, field: Field, entries: dict[Thing, Entry]) -> None:
        """Adds what a relation implies: the fields that it includes, and its mirror image."""
        for model, entry in entries.items():
            own = model.start.get(field.name, ())
            if field.type.name == "distances":
                for other, distance in own:
                    if dict(other.start.get(field.name, ())).get(model, distance) != distance:
                        raise entry.error(f"{model} and {other} give different distances to each other")
                    _add(other, field.name, [(model, distance)])
            elif field.type.name == types.list_of(types.MODEL):
                more = model.start.get(field.including.text, ()) if field.including else ()
                _add(model, field.name, more if isinstance(more, tuple) else [more])
                if model in model.start[field.name]:
                    raise entry.error(f"{quoted(model.label)} names itself in `{field.key}`")
                for other in model.start[field.name] if field.mutual else ():
                    _add(other, field.name, [model])


def _add(model: Thing, name: str, items: Iterable[object]) -> None:
    model.start[name] = tuple(dict.fromkeys((*model.start.get(name, ()), *items)))
