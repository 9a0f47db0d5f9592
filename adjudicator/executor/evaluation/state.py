"""One state of the game, as expressions read it."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction

from adjudicator.executor.evaluation.memory import EFFECTS, FIELD, RUN, Source, Worked
from adjudicator.executor.evaluation.primitives import blank
from adjudicator.executor.trace import MissingFieldError, Trace
from adjudicator.executor.world import Effect, Run, Scope, Setting, World
from adjudicator.language import types
from adjudicator.language.syntax.clauses import Key
from adjudicator.language.syntax.expressions import Expression, Template
from adjudicator.table.hexes import Hex
from adjudicator.table.things import Thing, Value, printed
from adjudicator.text import listed


class State(ABC):
    """Nothing here changes, so each value is worked out once."""

    def __init__(self, setting: Setting, world: World, runs: tuple[Run, ...]) -> None:
        self.setting, self.book, self.cast = setting, setting.book, setting.cast
        self._world, self._memory = world, setting.memory
        self.runs = runs
        self._runs_by_kind = {run.thing.kind: run for run in runs}
        self._known: dict[Hashable, Worked] = {}

    @abstractmethod
    def value(self, expression: Expression, scope: Scope, trace: Trace) -> Value: ...

    def items(self, expression: Expression, scope: Scope, trace: Trace) -> tuple[Value, ...]:
        """A list. Where one is needed, nothing is an empty list."""
        return self.value(expression, scope, trace) or ()

    def is_of(self, world: World, runs: tuple[Run, ...]) -> bool:
        return self._world is world and self.runs is runs

    def once(self, key: Hashable, work: Callable[[Trace], Value], trace: Trace) -> Value:
        if not (worked := self._known.get(key)):
            worked = self._known[key] = self._memory.recall(key, work, self._stamp)
        self._memory.read.update(worked.stamps)
        trace.update(worked.trace)
        return worked.value

    def _stamp(self, source: Source) -> object:
        manner, name = source
        if manner == FIELD:
            return self._world.stamps.get(name)
        return self._runs_by_kind.get(name) if manner == RUN else self._world.effects.get(name)

    # Expressions reach the state only through these three, so that the memory knows what each value read.

    def fields(self, thing: Thing, *names: str) -> Mapping[str, Value]:
        """A thing's fields, of which only `names` may be read."""
        for name in names:
            self._memory.read.add((FIELD, name))
        return self._world.fields(thing)

    def effects(self, key: Key) -> tuple[Effect, ...]:
        self._memory.read.add((EFFECTS, key))
        return self._world.effects.get(key, ())

    def innermost(self, kind: str) -> Run | None:
        self._memory.read.add((RUN, kind))
        return self._runs_by_kind.get(kind)

    @property
    def models(self) -> tuple[Thing, ...]:
        found: tuple[Thing, ...] = self.once(
            "models",
            lambda _: tuple(model for model in self.cast.models.values() if not self.is_removed(model)),
            Trace(),
        )
        return found

    def is_removed(self, thing: Thing) -> bool:
        return bool(self.fields(thing, "removed").get("removed"))

    def names_in(self, run: Thing) -> dict[str, Value]:
        """What a clause can name during a run: the run itself, and its parameters."""
        fields = self.fields(run, *self.book.parameters[run.kind])
        return {run.kind: run} | {name: fields[name] for name in self.book.parameters[run.kind]}

    def stored(self, thing: Thing, name: str, trace: Trace, *, top: bool = False) -> Value:
        """A field without modifiers. With `top`, a track gives its printed figure."""
        fields = self.fields(thing, name, printed(name)) if top else self.fields(thing, name)
        if name in fields:
            return fields.get(printed(name), fields[name]) if top else fields[name]
        field = self.book.fields[thing.kind, name]
        if field.default:
            return self.value(field.default, Scope({"it": thing}), trace)
        if ((value := blank(field.type.name)) is None or field.asking) and field.given:
            raise MissingFieldError(thing, field)
        return value

    def shown(self, value: Value) -> str:
        if type(value) is tuple:
            texts = [self.shown(item) for item in value]
            # A hex has a comma of its own.
            return (" > ".join(texts) if len(value) > 2 and isinstance(value[0], Hex) else listed(texts)) or "none"
        if isinstance(value, Thing) and value.kind == types.DIE:
            return str(self.fields(value, "score")["score"])
        if isinstance(value, Fraction):
            return f"{float(value):g}"
        return "nothing" if value is None else str(value).lower() if isinstance(value, bool) else str(value)

    def filled(self, template: Template, scope: Scope, trace: Trace) -> str:
        """A template's text. `hit(s)` and `(is|are)` agree with the last number or list before them."""
        pieces = []
        count: int | Fraction = 1
        for part in template.parts:
            if isinstance(part, str):
                pieces.append(agreeing(part, count))
                continue
            value = self.value(part, scope, trace)
            count = len(value) if type(value) is tuple else value if isinstance(value, int | Fraction) else count
            pieces.append(self.shown(value))
        return "".join(pieces)


def agreeing(text: str, count: int | Fraction) -> str:
    text = re.sub(r"(?<=\w)\((e?s)\)", "" if count == 1 else r"\1", text)
    return re.sub(r"\((\w+)\|(\w+)\)", r"\1" if count == 1 else r"\2", text)
