"""The state of a game as an immutable value, so that trying a line on a copy costs nothing."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from rpds import HashTrieMap

from adjudicator.executor.evaluation.memory import Memory
from adjudicator.executor.sketch import Stroke
from adjudicator.executor.trace import Trace
from adjudicator.language.book import Book, Readings
from adjudicator.language.syntax.clauses import Clause, Key
from adjudicator.language.syntax.declarations import Reading
from adjudicator.situation.cast import Cast
from adjudicator.situation.reader import Situation
from adjudicator.table.things import Thing, Value


@dataclass(frozen=True)
class Setting:
    """What stays the same through one ruling."""

    book: Book
    cast: Cast
    readings: Readings
    memory: Memory = field(default_factory=Memory)
    # If a picture is wanted, it gathers what is drawn of each line, also of one that is then refused.
    strokes: dict[Stroke, None] | None = None

    @classmethod
    def of(cls, book: Book, situation: Situation, *, draws: bool = False) -> "Setting":
        return cls(book.without(situation.without), situation.cast, situation.readings, strokes={} if draws else None)

    def reading(self, point: str, question: int) -> Reading:
        return self.book.reading(self.readings, point, question)


class Scope(NamedTuple):
    """The names that a piece of a rule can see, the rule that it is cited under, and `this model`."""

    names: Mapping[str, Value]
    rule: str | None = None
    holder: Thing | None = None
    traces: Mapping[str, Trace] = {}

    def bind(self, names: Mapping[str, Value]) -> "Scope":
        own, rule, holder, traces = self
        if traces and not traces.keys().isdisjoint(names):
            traces = {name: trace for name, trace in traces.items() if name not in names}
        return tuple.__new__(Scope, ({**own, **names}, rule, holder, traces))


class Effect(NamedTuple):
    """A clause that lasts until a run of `procedure` ends: `run` if that is known, after `skips` others if not."""

    clause: Clause
    scope: Scope
    procedure: str
    run: Thing | None
    skips: int


@dataclass(frozen=True)
class World:
    changed: "HashTrieMap[Thing, Mapping[str, Value]]" = field(default_factory=HashTrieMap)
    effects: Mapping[Key, tuple[Effect, ...]] = field(default_factory=dict)
    # For each field's name, an object that is replaced whenever that field changes on anything.
    stamps: Mapping[str, object] = field(default_factory=dict)

    def fields(self, thing: Thing) -> Mapping[str, Value]:
        return self.changed.get(thing) or thing.start

    def setting(self, thing: Thing, values: Mapping[str, Value]) -> "World":
        old = self.fields(thing)
        altered = {name: object() for name, value in values.items() if name not in old or old[name] != value}
        return self._with(thing, {**old, **values}, altered)

    def resetting(self, thing: Thing, values: Mapping[str, Value]) -> "World":
        old = self.fields(thing)
        altered = {name: object() for name in {*old, *values} if name not in old or old[name] != values.get(name)}
        return self._with(thing, values, altered)

    def _with(self, thing: Thing, values: Mapping[str, Value], altered: Mapping[str, object]) -> "World":
        return World(self.changed.insert(thing, values), self.effects, {**self.stamps, **altered}) if altered else self

    def adding(self, effect: Effect) -> "World":
        key = effect.clause.key
        return replace(self, effects={**self.effects, key: (*self.effects.get(key, ()), effect)})

    def ending(self, run: Thing) -> "World":
        """Without the effects that last until this run ends."""

        def is_due(effect: Effect) -> bool:
            return effect.procedure == run.kind and effect.run in (None, run)

        remaining = {
            key: tuple(e._replace(skips=e.skips - 1) if is_due(e) else e for e in effects if e.skips or not is_due(e))
            for key, effects in self.effects.items()
            if any(map(is_due, effects))
        }
        return replace(self, effects={**self.effects, **remaining}) if remaining else self


PLAY = "a play"


class Run(NamedTuple):
    """A procedure under way or, with the kind `PLAY`, the line that a player said."""

    thing: Thing
    rule: str | None
    began: World
    agreed: bool = False
