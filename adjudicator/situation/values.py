"""Reads the value of a field by the type that the game's rule files declare for it."""

import re
from collections.abc import Iterator

from adjudicator.errors import nearest, suggest
from adjudicator.language import types
from adjudicator.language.book import Book
from adjudicator.language.syntax.declarations import Field
from adjudicator.situation.cast import Cast, named_rule
from adjudicator.situation.documents import Entry
from adjudicator.situation.entries import MOST_LETTERS, EntryReader
from adjudicator.situation.figures import hex_at, number
from adjudicator.table.hexes import DIRECTIONS, line_at
from adjudicator.table.things import Thing, Value, printed
from adjudicator.text import fold, loose, quoted

_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
_SLIP = 0.8


class ValueReader:
    def __init__(self, book: Book, cast: Cast) -> None:
        self._book, self._cast = book, cast
        self._entries = EntryReader(book, cast)

    def stored(self, kind: str, field: Field, entry: Entry) -> dict[str, Value]:
        """What to store for a field. A track also has its printed figure, and a row several fields."""
        what = f"`{field.key}`"
        if field.type.name == "track":
            return self._track(field, entry, what)
        if field.type.name == "row":
            return self._row(kind, field, entry)
        if field.name in self._book.rule_fields and kind == types.MODEL:
            return {field.name: tuple(self._listed_rules(field, entry, what))}
        if field.known:
            _refuse_slips(field, entry, what)
        return {field.name: self.value(field.type.name, entry, what)}

    def _listed_rules(self, field: Field, entry: Entry, what: str) -> Iterator[Thing]:
        known = {each.key: each for each in self._book.given(types.ENTRY)}
        for name, figures in rule_pairs(entry, what):
            thing = self._entries.read(field, name)
            for key, value in figures.fields(quoted(thing.label), known).items():
                thing.start |= self.stored(types.ENTRY, known[key], value)
            yield thing

    def value(self, type_: str, entry: Entry, what: str) -> Value:
        if item := types.item_of(type_):
            return tuple(self.value(item, each, what) for each in entry.items(what))
        match type_:
            case "distances":
                pairs = entry.pairs(what)
                return tuple((self.model(key), self.value("measure", value, what)) for key, value in pairs)
            case types.LINE:
                place, _, side = entry.text(what).rpartition(" ")
                hex_ = _or_error(
                    hex_at(place), entry, f'{what} takes a hex and one of its sides in quotes, as in `"3,4 N"`'
                )
                return line_at(hex_, self.value(types.DIRECTION, Entry(entry.line, side), what))
            case types.HEX:
                parts = ",".join(each.text(what) for each in entry.items(what))
                return _or_error(hex_at(parts), entry, f'{what} must be a column and a row, as in `[3, 4]` or `"3,4"`')
        if not (text := entry.text(what)):
            raise entry.error(f"{what} has no value; give one, or leave the key out")
        return self._scalar(type_, text, entry, what)

    def model(self, entry: Entry) -> Thing:
        name = entry.text("a model's name")
        if fold(name) not in self._cast.models:
            raise entry.error(self._cast.no_model(name))
        return self._cast.models[fold(name)]

    def _scalar(self, type_: str, text: str, entry: Entry, what: str) -> Value:
        match type_:
            case types.TEXT:
                return text
            case types.RULE:
                return named_rule(self._book, entry)
            case types.MODEL:
                return self.model(entry)
            case "measure":
                return _or_error(number(text), entry, f"{what} must be a number, 0 or more, and is {quoted(text)}")
            case types.NUMBER:
                whole = value if isinstance(value := number(text), int) else None
                return _or_error(whole, entry, f"{what} must be a whole number, 0 or more, and is {quoted(text)}")
        if type_ in self._book.phrases:
            return self._entries.written(type_, entry)
        choices: dict[str, Value] = {word: word for word in types.words_of(type_)}
        choices |= self._cast.sides if type_ == types.SIDE else {}
        choices |= {each: each for each in DIRECTIONS} if type_ == types.DIRECTION else {}
        choices |= _TRUTHS if types.plain(type_) == types.TRUTH else {}
        for name, choice in choices.items():
            if loose(name) == loose(text).rstrip("!"):
                return choice
        raise entry.error(f"{what} cannot be {quoted(text)}{suggest(text, choices)}")

    def _track(self, field: Field, entry: Entry, what: str) -> dict[str, Value]:
        parts = entry.text(what).split("/", 1)
        figures = [self.value(types.NUMBER, entry.holding(part), what) for part in parts]
        if figures[0] > figures[-1]:
            raise entry.error(f"{what} is written current/printed, as in `{figures[-1]}/{figures[0]}`")
        return {field.name: figures[0], printed(field.name): figures[-1]}

    def _row(self, kind: str, field: Field, entry: Entry) -> dict[str, Value]:
        found: dict[str, Value] = {}
        for name, cell in row_cells(field, entry).items():
            found |= self.stored(kind, self._book.fields[kind, name], cell)
        return found


def _refuse_slips(field: Field, entry: Entry, what: str) -> None:
    """No rule would notice a text that is mistyped. What comes from a file of profiles is taken as it stands."""
    for item in entry.items(what):
        text = item.text(what)
        if not item.file and fold(text) not in map(fold, field.known) and (near := nearest(text, field.known, _SLIP)):
            raise item.error(f"no rule looks for {quoted(text)} in {what}; did you mean `{near}`?")


def row_cells(field: Field, entry: Entry) -> dict[str, Entry]:
    """The figures of a row, by the names of their fields. A dash gives none."""
    short, full = field.type.columns, field.type.columns + field.type.more
    cells = [cell.split("/") for cell in re.sub(r"\s*/\s*", "/", entry.text(f"`{field.key}`")).split()]
    if [len(cell) for cell in cells] not in ([len(c) for c in short], [len(c) for c in full]):
        shape = " ".join("/".join(column) for column in short)
        more = f", and optionally {' '.join(map('/'.join, field.type.more))}" if field.type.more else ""
        raise entry.error(f"`{field.key}` is a row of: {shape}{more}")
    pairs = (pair for column, cell in zip(full, cells, strict=False) for pair in zip(column, cell, strict=True))
    return {name: entry.holding(text) for name, text in pairs if text != "-"}


def rule_pairs(entry: Entry, what: str) -> list[tuple[Entry, Entry]]:
    """A list of rules, or a mapping from each to its figures."""
    if isinstance(entry.value, dict):
        return list(entry.pairs(what))
    return [(each, entry.holding("")) for each in _phrases(entry, what)]


def _phrases(entry: Entry, what: str) -> list[Entry]:
    """A list's items. YAML parts them at every comma, so those that were cut inside brackets are joined again."""
    found: list[Entry] = []
    for item in entry.items(what):
        if found and (last := found[-1].text("a rule")).count("(") > last.count(")") and len(last) < MOST_LETTERS:
            found[-1] = item.holding(f"{last}, {item.text('a rule')}")
        else:
            found.append(item)
    return found


def _or_error(value: Value, entry: Entry, message: str) -> Value:
    if value is None:
        raise entry.error(message)
    return value
