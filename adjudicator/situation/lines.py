"""Reads the lines of `play`. Every game has the sentences below; its rule files add the rest."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from adjudicator.errors import InputError
from adjudicator.language import types
from adjudicator.language.book import Book
from adjudicator.language.patterns import Pattern, parse_pattern
from adjudicator.language.syntax.base import At
from adjudicator.language.syntax.clauses import Action, Activation
from adjudicator.situation.cast import Cast
from adjudicator.situation.documents import Entry
from adjudicator.situation.matching import Matcher, Slots, Vocabulary, tokens
from adjudicator.situation.values import ValueReader
from adjudicator.table.things import Thing, Value, printed
from adjudicator.text import fold, quoted

MOST_LINES = 5_000
MOST_CHARACTERS = 2_000


class Use(NamedTuple):
    """`M uses RULE`. For a borrowed rule, `target` lends `copy`, which is used on `copy_target`."""

    user: Thing
    rule: str
    target: Thing | None
    copy: str | None
    copy_target: Thing | None
    slots: Slots
    agreed: bool


class Rolls(NamedTuple):
    roller: Thing
    faces: tuple[int, ...]
    name: str
    target: Thing | None


class Rerolls(NamedTuple):
    roller: Thing
    old: tuple[int, ...]
    new: tuple[int, ...]


class Says(NamedTuple):
    """The sentence of an `action` clause."""

    sentence: str
    slots: Slots


class Phase(NamedTuple):
    name: str
    slots: Slots


class Fact(NamedTuple):
    thing: Thing
    values: dict[str, Value]


class Distance(NamedTuple):
    one: Thing
    other: Thing
    field: str
    value: Value


Meaning = Use | Rolls | Rerolls | Says | Phase | Fact | Distance


@dataclass(frozen=True)
class Line:
    """Several actions may have forms that the same words fit, so a line may have several meanings."""

    number: int
    text: str
    meanings: tuple[Meaning, ...]

    @property
    def is_given(self) -> bool:
        return tokens(self.text)[:1] == ("given",)

    @property
    def things(self) -> list[Thing]:
        """The models and sides that it names, its subject first."""
        meaning = self.meanings[0]
        values = [*meaning, *getattr(meaning, "slots", {}).values()]
        items = (item for value in values for item in (value if type(value) is tuple else [value]))
        return [inner for item in items if isinstance(item, Thing) for inner in _within(item)]


def _within(thing: Thing) -> Iterator[Thing]:
    """A model or a side itself, and for any other thing the models that its phrase names."""
    if thing.kind in (types.MODEL, types.SIDE):
        yield thing
    else:
        yield from (value for value in thing.start.values() if isinstance(value, Thing))


_MOST_REMEMBERED = 2_000
_NOUNS = {
    **dict.fromkeys(("model", "other", "third"), types.MODEL),
    **dict.fromkeys(("rule", "copy"), types.RULE),
    **dict.fromkeys(("dice", "old", "new"), types.list_of("face")),
    "who": types.PARTY,
    "roll": "roll",
    "figure": "field",
    "state": "truth-field",
    "value": "rest",
    "distance": "measure",
}


def _form(text: str) -> Pattern:
    return parse_pattern(text, _NOUNS, At(__name__, 0, 0))


USE_FORM = _form("{model} (uses|calls|declares|activates) {rule} [on {other}]")
_USED = _form("given {model} used {rule} [on {other}]")
_COPY = _form("for {copy} [on {third}]")
ROLL_FORM = _form("{who} rolls {dice} for {roll} [on {other}]")
REROLL_FORM = _form("{who} (rerolls|re-rolls) {old} to {new}")
_DISTANCE = _form("given {model} {distance} from {other}")
_STATE, _NOT_STATE = _form("given {model} {state}"), _form("given {model} not {state}")
_FIGURE = _form("given {who} {figure} {value}")


class LineReader:
    def __init__(self, book: Book, cast: Cast) -> None:
        self._book, self._cast = book, cast
        self.vocabulary = Vocabulary(book, cast)
        self._sentences = list(dict.fromkeys(each.sentence for each in book.clauses if isinstance(each, Action)))
        self._activations = [each for each in book.clauses if isinstance(each, Activation)]
        # Much the same sentences are tried after every line of a dispute.
        self.possible_meanings = lru_cache(_MOST_REMEMBERED)(self._possible_meanings)

    def _possible_meanings(self, text: str) -> tuple[Meaning, ...]:
        try:
            return self.read(Entry(0, text), 0).meanings
        except InputError:
            return ()

    def forms(self) -> list[Pattern]:
        """Every sentence that can be said in this game, but for those that give a figure."""
        titles = [each.title for each in self._book.phases.values()]
        built_in = [USE_FORM, *([USE_FORM + _COPY] * bool(self._book.borrowings))]
        built_in += [ROLL_FORM, REROLL_FORM, _USED, _STATE, _NOT_STATE, _DISTANCE]
        return [*built_in, *(self._book.patterns[each] for each in (*self._sentences, *titles))]

    def read_all(self, play: Entry) -> tuple[Line, ...]:
        if not isinstance(play.value, list) and play.value:
            raise play.error("`play` must be a list: start each line with a dash and a space, `- `")
        if len(entries := play.items("`play`")) > MOST_LINES:
            raise play.error(f"`play` has {len(entries):,} lines, and the limit is {MOST_LINES:,}")
        return tuple(self.read(entry, number) for number, entry in enumerate(entries, 1))

    def read(self, entry: Entry, number: int) -> Line:
        text = " ".join(entry.text("a line of `play`").split())
        if not 0 < len(text) <= MOST_CHARACTERS:
            raise entry.error(f"a line of `play` needs 1 to {MOST_CHARACTERS:,} characters")
        matcher = Matcher(self.vocabulary, text)
        meanings = self._declared(matcher) or [each for each in [self._built_in(matcher, entry)] if each]
        if not meanings:
            if unknown := next((each for each in self._not_applied() if fold(each) in fold(text)), None):
                raise entry.error(f"{quoted(unknown)} is not among these rules; an overlay must define it first")
            runs_on = " -" in text
            problem = "check that each line has its own `- `, equally indented" if runs_on else matcher.complaint()
            raise entry.error(f"cannot read {quoted(text)}: {problem}")
        return Line(number, text, tuple(meanings))

    def _not_applied(self) -> list[str]:
        listed = (self._book.listed(model.start) for model in self._cast.models.values())
        return [str(each) for entries in listed for each in entries if each.start["rule"] is None]

    def _declared(self, matcher: Matcher) -> list[Meaning]:
        patterns = self._book.patterns
        for phase in self._book.phases.values():
            if (slots := matcher.match(patterns[phase.title])) is not None:
                return [Phase(phase.name, slots)]
        return [Says(each, slots) for each in self._sentences if (slots := matcher.match(patterns[each])) is not None]

    def _built_in(self, matcher: Matcher, entry: Entry) -> Meaning | None:
        if slots := matcher.match(ROLL_FORM):
            return Rolls(slots["who"], slots["dice"], slots["roll"], slots.get("other"))
        if slots := matcher.match(REROLL_FORM):
            if len(slots["old"]) != len(slots["new"]):
                raise entry.error("a re-roll needs as many dice after `to` as before it")
            return Rerolls(slots["who"], slots["old"], slots["new"])
        return self._use(matcher, entry) or self._fact(matcher, entry)

    def _use(self, matcher: Matcher, entry: Entry) -> Use | None:
        borrowers = {each.rule for each in self._book.borrowings}
        endings = [(each.rule, self._book.patterns[each.saying]) for each in self._activations if each.saying]
        for form in (USE_FORM, _USED):
            for rule, ending in [(None, ()), *((each, _COPY) for each in borrowers), *endings]:
                if not (slots := matcher.match(form + ending)):
                    continue
                name = self._book.rules[slots["rule"]].name
                if rule not in (None, slots["rule"]):
                    continue
                if slots["rule"] in borrowers and form is USE_FORM and not {"other", "copy"} <= slots.keys():
                    raise entry.error(
                        f"say what is copied, and from whom: `{slots['model']} uses {name} on MODEL for RULE`"
                    )
                more = {key: value for key, value in slots.items() if key not in _NOUNS}
                user, target, third = slots["model"], slots.get("other"), slots.get("third")
                return Use(user, slots["rule"], target, slots.get("copy"), third, more, form is _USED)
        return None

    def _fact(self, matcher: Matcher, entry: Entry) -> Meaning | None:
        given = list(filter(self._cast.takes, self._book.given(types.MODEL)))
        if slots := matcher.match(_DISTANCE):
            if not (field := next((f for f in given if f.type.name == "distances"), None)):
                raise entry.error("distances follow from the positions here, and cannot be given")
            return Distance(slots["model"], slots["other"], field.name, slots["distance"])
        if slots := matcher.match(_STATE):
            key, thing, text = slots["state"], slots["model"], "true"
        elif slots := matcher.match(_NOT_STATE):
            key, thing, text = slots["state"], slots["model"], "false"
        elif slots := matcher.match(_FIGURE):
            key, thing, text = slots["figure"], slots["who"], slots["value"]
        else:
            return None
        fields = given if thing.kind == types.MODEL else self._book.given(thing.kind)
        field = next((each for each in fields if each.key == key), None)
        if not field or field.type.name == "distances" or types.innermost(field.type.name) == types.MODEL:
            raise entry.error(f"a `given` line cannot set `{key}` for {thing}")
        values = ValueReader(self._book, self._cast).stored(thing.kind, field, Entry(entry.line, text))
        if field.type.name == "track" and "/" not in text:
            del values[printed(field.name)]
        return Fact(thing, values)
