"""Reads an army list or a score, by the fields that the game's rule files declare for it."""

from collections.abc import Iterator
from dataclasses import replace

from adjudicator.language import types
from adjudicator.language.book import Book
from adjudicator.language.syntax.declarations import Field
from adjudicator.situation.cast import Cast
from adjudicator.situation.documents import Entry
from adjudicator.situation.entries import EntryReader, catch_all, preset
from adjudicator.situation.models import ARMIES, read_cast, top_level_keys
from adjudicator.situation.profiles.draft import keys_of
from adjudicator.situation.profiles.files import OPTIONS, Profile, model_keys
from adjudicator.situation.profiles.filling import Filled, Profiles
from adjudicator.situation.reader import Situation, framed, stated, top_level
from adjudicator.situation.values import ValueReader, rule_pairs
from adjudicator.table.things import Thing, Value
from adjudicator.text import quoted

MOST_LINES = 500
_PLAYER = "player"


def read_score(book: Book, root: Entry) -> Situation:
    """A key that is left blank is not stated."""
    keys = top_level(_without_blanks(root), "a score", top_level_keys(book, types.SCORE))
    return framed(book, root, keys, read_cast(book, keys, types.SCORE))


def _without_blanks(entry: Entry) -> Entry:
    if not isinstance(entry.value, dict):
        return entry
    return entry.holding({key: _without_blanks(x) for key, x in entry.value.items() if x.value not in ("", "_")})


def is_army(book: Book, root: Entry) -> bool:
    """Whether a file lists models as an army list does."""
    fields = (x for x in book.given(types.GAME, types.ARMY) if _is_made(book, types.innermost(x.type.name)))
    return any((entry := stated(root, field.key)) and isinstance(entry.value, list) for field in fields)


def likely_sheet(book: Book, root: Entry, presumed: str | None) -> str | None:
    """Which kind of file this is, by its keys. None is a situation."""
    if is_army(book, root):
        return types.ARMY
    if stated(root, "play"):
        return None
    armies, own = stated(root, ARMIES), {field.key for field in book.given(types.SIDE)}
    sides = armies.value.values() if armies and isinstance(armies.value, dict) else ()
    keys = {key for side in sides if isinstance(side.value, dict) for key in side.value} - own
    return types.SCORE if keys.intersection(x.key for x in book.given(types.SIDE, types.SCORE)) else presumed


def read_army(book: Book, root: Entry, profiles: Profiles | None) -> Situation:
    keys = _army_keys(book, root)
    reader = _ListReader(book, profiles)
    reader.fill(reader.cast.game, book.given(types.GAME, types.ARMY), (profiles.army if profiles else {}) | keys, {})
    situation = framed(book, root, keys, reader.cast)
    player = keys[_PLAYER].text(f"`{_PLAYER}`") if _PLAYER in keys else ""
    return replace(situation, title=": ".join(filter(None, [player, situation.title])))


def read_line(book: Book, entry: Entry, profiles: Profiles | None) -> Thing:
    """One model of an army list."""
    return _ListReader(book, profiles).thing(types.MODEL, entry, {})


def roster(book: Book, root: Entry, source: str) -> list[Profile]:
    """An army list's lines, for a situation to take its models from. Those of one name are told apart by their kit."""
    lines = list(_lines(book, _army_keys(book, root), book.given(types.GAME, types.ARMY), {}))
    names = [line["name"].text("`name`") for line in lines]
    rule_keys = [OPTIONS, *(x.key for x in book.given(types.MODEL) if x.name in book.rule_fields or x.owner)]
    found = {}
    for name, line in zip(names, lines, strict=True):
        kit = [
            x.text("a name") for key in dict.fromkeys(rule_keys) if key in line for x, _ in rule_pairs(line[key], key)
        ]
        label = f"{name} ({', '.join(kit) or 'plain'})" if names.count(name) > 1 else name
        found[label] = Profile(label, name, root.holding(line), source, is_listed=True)
    return list(found.values())


def _lines(
    book: Book, keys: dict[str, Entry], fields: list[Field], shared: dict[str, Entry]
) -> Iterator[dict[str, Entry]]:
    for field in (each for each in fields if each.key in keys):
        kind = types.innermost(field.type.name)
        for entry in _items(field, keys[field.key]) if _is_made(book, kind) else ():
            own = _own_keys(book, kind, entry)
            if kind == types.MODEL:
                yield shared | own
            else:
                yield from _lines(book, own, book.given(kind), shared | _shared(book, own))


def _army_keys(book: Book, root: Entry) -> dict[str, Entry]:
    return top_level(root, "an army list", [_PLAYER, *top_level_keys(book, types.ARMY)])


def _is_made(book: Book, kind: str) -> bool:
    """Whether the things of a kind are written out in the list, and not only named."""
    return kind not in (types.SIDE, types.ENTRY) and bool(book.given(kind))


def _items(field: Field, entry: Entry) -> list[Entry]:
    """Names may hold commas, so a text is one item."""
    if types.item_of(field.type.name) and isinstance(entry.value, list):
        return entry.value
    return [entry] if entry.value else []


def _own_keys(book: Book, kind: str, entry: Entry) -> dict[str, Entry]:
    """A thing's keys. A bare text is its name, or its first field."""
    known = model_keys(book) if kind == types.MODEL else [field.key for field in book.given(kind)]
    if isinstance(entry.value, str):
        return {known[0]: entry}
    keys = entry.fields(f"a {kind}", known)
    if kind == types.MODEL and "name" not in keys:
        raise entry.error("a model in a list needs a `name`")
    return keys


def _shared(book: Book, keys: dict[str, Entry]) -> dict[str, Entry]:
    """What a group of models states for all of them."""
    return {key: entry for key, entry in keys.items() if key in model_keys(book) and key != "name"}


class _ListReader:
    def __init__(self, book: Book, profiles: Profiles | None) -> None:
        self._book, self._profiles = book, profiles
        self.cast = Cast.of(list(book.game.sides), [])
        self._values, self._entries = ValueReader(book, self.cast), EntryReader(book, self.cast)
        self._model_fields = list(dict.fromkeys([*book.given(types.MODEL), *book.given(types.MODEL, types.ARMY)]))

    def fill(self, thing: Thing, fields: list[Field], keys: dict[str, Entry], shared: dict[str, Entry]) -> None:
        for field in sorted(fields, key=lambda field: field.type.name != "row"):
            if (entry := keys.get(field.key)) is None:
                continue
            if field.owner:
                thing.start[field.name] = self._part(thing, field, entry)
            elif _is_made(self._book, kind := types.innermost(field.type.name)):
                made = tuple(self.thing(kind, each, shared) for each in _items(field, entry))
                thing.start[field.name] = made if types.item_of(field.type.name) else next(iter(made), None)
            else:
                thing.start |= self._stored(thing.kind, field, entry)

    def _stored(self, kind: str, field: Field, entry: Entry) -> dict[str, Value]:
        """A list may name what the book lacks, unless that looks like a slip."""
        if kind == types.MODEL and field.name in self._book.rule_fields and catch_all(self._book):
            for name, _ in rule_pairs(entry, f"`{field.key}`"):
                text = name.text("a rule")
                if not name.file and (self._entries.home(text) or self._entries.is_slip(field, text)):
                    self._entries.read(field, name)
            field = replace(field, lenient=True)
        return self._values.stored(kind, field, entry)

    def thing(self, kind: str, entry: Entry, shared: dict[str, Entry]) -> Thing:
        keys = _own_keys(self._book, kind, entry)
        if kind == types.MODEL:
            return self._model(entry.holding(keys), shared)
        self.fill(thing := Thing(kind), self._book.given(kind), keys, shared | _shared(self._book, keys))
        return thing

    def _model(self, entry: Entry, shared: dict[str, Entry]) -> Thing:
        if len(self.cast.models) >= MOST_LINES:
            raise entry.error(f"this list is over the limit of {MOST_LINES} lines of models; use `count`")
        filled = self._profiles.fill(entry) if self._profiles else Filled(entry, {})
        keys = shared | keys_of(filled.entry, "a model")
        if not 0 < len(name := keys["name"].text("`name`")) <= 120:
            raise entry.error("a name needs 1 to 120 characters")
        if OPTIONS in keys and all(field.key != OPTIONS for field in self._model_fields):
            raise keys[OPTIONS].error(f"{quoted(name)} has no profile to take its `{OPTIONS}` from")
        model = self.cast.models[str(len(self.cast.models))] = Thing(
            types.MODEL, name, {"label": name} | filled.built_in
        )
        if "side" in keys:
            model.start["side"] = self._values.value(types.SIDE, keys["side"], "`side`")
        self.fill(model, self._model_fields, keys, shared)
        return model

    def _part(self, owner: Thing, field: Field, entry: Entry) -> Thing:
        assert field.owner
        part = Thing(types.MODEL, f"{owner}'s {field.key}", {field.owner.text: owner})
        if isinstance(entry.value, dict):
            self.fill(part, self._model_fields, entry.fields(f"`{field.key}`", model_keys(self._book)), {})
        else:
            part.start |= preset(self._book, field, entry)
        return part
