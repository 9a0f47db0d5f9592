"""Matches the words of a line against a sentence form, and remembers where the best try went wrong."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import takewhile

from adjudicator.errors import nearest, suggest
from adjudicator.language import types
from adjudicator.language.book import Book
from adjudicator.language.patterns import Element, Omissible, Pattern, Slot, Words, show
from adjudicator.situation.cast import Cast, holdable
from adjudicator.situation.figures import hex_at, number
from adjudicator.table.hexes import DIRECTIONS
from adjudicator.table.things import Thing, Value
from adjudicator.text import fold, listed, loose, quoted

MOST_ITEMS = 500
_MOST_WORDS = 20
Tokens = tuple[str, ...]
Slots = dict[str, Value]


@lru_cache(maxsize=4096)
def tokens(text: str) -> Tokens:
    return tuple(re.findall(r"[,()]|[^\s,()]+", fold(text).rstrip(".!")))


def entry_fields(book: Book, stated: Slots) -> Slots:
    """An entry's fields: those of its rule, then those that its phrase gives."""
    return book.traits.get(stated["rule"], {}) | stated


class Vocabulary:
    """The names that can fill each type of slot."""

    def __init__(self, book: Book, cast: Cast) -> None:
        self.book, self.cast = book, cast
        given = [field for kind in (types.MODEL, types.SIDE) for field in book.given(kind)]
        self._names: dict[str, Mapping[str, Value]] = {
            types.MODEL: cast.models,
            types.SIDE: cast.sides,
            types.PARTY: cast.models | cast.sides,
            types.RULE: book.names,
            types.DIRECTION: {each: each for each in DIRECTIONS},
            "face": {str(face): face for face in range(1, book.game.faces + 1)},
            "roll": {name: name for name in book.rolls},
            "field": {field.key: field.key for field in given},
            "truth-field": {f.key: f.key for f in given if types.plain(f.type.name) == types.TRUTH},
        }
        self._phrases: dict[str, dict[Tokens, Value]] = {}
        self._longest: dict[str, int] = {}

    def names(self, type_: str) -> Mapping[str, Value]:
        if classes := types.ranked(type_)[1]:
            return {name: rule for name, rule in self.book.names.items() if self.book.rules[rule].rank in classes}
        words = types.words_of(type_)
        return self._names.get(type_) or {loose(word): word for word in words} | {word: word for word in words}

    def phrases(self, type_: str) -> dict[Tokens, Value]:
        if type_ not in self._phrases:
            self._phrases[type_] = {tokens(name): value for name, value in self.names(type_).items()}
        return self._phrases[type_]

    def longest(self, type_: str) -> int:
        if type_ not in self._longest:
            self._longest[type_] = max(map(len, self.phrases(type_)), default=0)
        return self._longest[type_]


class Matcher:
    def __init__(self, vocabulary: Vocabulary, text: str) -> None:
        self._vocabulary, self._tokens = vocabulary, tokens(text)
        self._words = frozenset(self._tokens)
        # The forms whose words are not all there. They are tried only to explain a failure.
        self._hopeless: list[Pattern] = []
        self._furthest = 0
        self._wanted: list[tuple[Words | Slot | None, Pattern]] = []
        self._pattern: Pattern = ()

    def match(self, pattern: Pattern) -> Slots | None:
        for element in pattern:
            if type(element) is Words and self._words.isdisjoint(map(fold, element.choices)):
                self._hopeless.append(pattern)
                return None
        return self._match(pattern)

    def _match(self, pattern: Pattern) -> Slots | None:
        self._pattern = pattern
        for slots, end in self._rest(pattern, 0, {}):
            if end == len(self._tokens):
                return slots
            self._fail(end, None)
        return None

    def _rest(self, elements: tuple[Element, ...], at: int, slots: Slots) -> Iterator[tuple[Slots, int]]:
        if not elements:
            yield slots, at
            return
        element, rest = elements[0], elements[1:]
        if isinstance(element, Omissible):
            yield from self._rest(element.elements + rest, at, slots)
            yield from self._rest(rest, at, slots)
        elif isinstance(element, Words):
            if at < len(self._tokens) and self._tokens[at] in map(fold, element.choices):
                yield from self._rest(rest, at + 1, slots)
            else:
                self._fail(at, element)
        else:
            for value, end in self._fillings(element, at):
                yield from self._rest(rest, end, slots | {element.name: value})

    def _fillings(self, slot: Slot, at: int) -> Iterator[tuple[Value, int]]:
        if types.innermost(slot.type) == types.TEXT:
            yield from self._texts(slot, at)
            return
        if not (item := types.item_of(slot.type)):
            yield from self._values(slot, at)
            return
        values: list[Value] = []
        while len(values) < MOST_ITEMS:
            start = at + (bool(values) and self._tokens[at : at + 1] in ((",",), ("and",)))
            if not (found := next(self._values(Slot(slot.name, item), start), None)):
                break
            values.append(found[0])
            at = found[1]
        if values:
            yield tuple(values), at

    def _texts(self, slot: Slot, at: int) -> Iterator[tuple[Value, int]]:
        """Any words up to a closing bracket, the fewest first. A list is parted at commas, `and` and `or`."""
        words = list(takewhile(lambda word: word not in "()", self._tokens[at : at + _MOST_WORDS]))
        for count in range(1, len(words) + 1):
            text = " ".join(words[:count])
            if text.endswith(slot.suffix) and (text := text.removesuffix(slot.suffix).strip(" -")):
                parts = tuple(filter(None, re.split(r"\s*(?:[,&/]|\band\b|\bor\b)\s*", text)))
                yield (parts if types.item_of(slot.type) else text), at + count
        self._fail(at, slot)

    def _things(self, kind: str, at: int) -> Iterator[tuple[Value, int]]:
        book = self._vocabulary.book
        for pattern, fields in book.phrases[kind]:
            for slots, end in self._rest(pattern, at, fields):
                stated = entry_fields(book, slots) if kind == types.ENTRY else slots
                yield Thing(kind, " ".join(self._tokens[at:end]), dict(stated)), end

    def _values(self, slot: Slot, at: int) -> Iterator[tuple[Value, int]]:
        """What could fill a slot here, the longest first."""
        ahead = self._tokens[at:]
        found: list[tuple[Value, int]]
        if slot.type == "rest":
            found = [(" ".join(ahead) or None, len(self._tokens))]
        elif slot.type == "measure":
            found = [(number("".join(ahead[:1])), at + 1)]
        elif slot.type == types.NUMBER:
            found = [(whole if isinstance(whole := number("".join(ahead[:1])), int) else None, at + 1)]
        elif slot.type == types.HEX:
            found = [(hex_at("".join(ahead[:3])), at + 3)]
        elif slot.type != types.MODEL and slot.type in self._vocabulary.book.phrases:
            found = sorted(self._things(slot.type, at), key=lambda each: -each[1])
        else:
            phrases, most = self._vocabulary.phrases(slot.type), min(len(ahead), self._vocabulary.longest(slot.type))
            found = [(phrases.get(ahead[:count]), at + count) for count in range(most, 0, -1)]
        if not (found := [each for each in found if each[0] is not None]):
            self._fail(at, slot)
        yield from found

    def _fail(self, at: int, wanted: Words | Slot | None) -> None:
        if at > self._furthest:
            self._furthest, self._wanted = at, []
        if at == self._furthest:
            self._wanted.append((wanted, self._pattern))

    def complaint(self) -> str:
        """Why nothing matched, and the likely fix."""
        while self._hopeless:
            self._match(self._hopeless.pop(0))
        ahead = self._tokens[self._furthest :]
        words = {word for wanted, _ in self._wanted if isinstance(wanted, Words) for word in wanted.choices}
        slot_types = {wanted.type for wanted, _ in self._wanted if isinstance(wanted, Slot)}
        forms = list(dict.fromkeys(f"`{show(pattern)}`" for _, pattern in self._wanted))
        form = f"; the form is {listed(forms, 'or')}" if len(forms) <= 3 else ""
        if not ahead:
            return f"it stops too soon{form}"
        if len(self._tokens) > MOST_ITEMS:
            return f"a line can hold {MOST_ITEMS} dice or steps at most"
        if "face" in slot_types and ahead[0].isdigit():
            return f"a die shows 1 to {self._vocabulary.book.game.faces}; put a space between dice"
        names = {name for type_ in slot_types - {"face"} for name in self._known(type_)}
        for count in (3, 2, 1):
            phrase = " ".join(ahead[:count])
            if best := nearest(phrase, (each for each in words | names if len(each.split()) == count)):
                return f"{quoted(phrase)} is unknown; did you mean `{best}`?"
        if self._furthest == 0:
            return f"it starts with no model, side or phase{suggest(ahead[0], self._vocabulary.cast.labels)}"
        choices = sorted(names if slot_types and form else words)
        hint = f"; expected {listed(choices, 'or')}" if 0 < len(choices) <= 25 else ""
        return f"{quoted(ahead[0])} cannot stand there{hint}{form}"

    def _known(self, type_: str) -> list[str]:
        book, (bare, classes) = self._vocabulary.book, types.ranked(type_)
        if classes:
            return [name for rule in book.rules.values() if rule.rank in classes for name in (rule.name, *rule.aliases)]
        return holdable(book) if bare == types.RULE else types.words_of(type_) or list(self._vocabulary.names(type_))
