"""One state of the game, as expressions read it."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction

from adjudicator.errors import InputError
from adjudicator.executor.evaluation.memory import RUN, Stamps, Worked
from adjudicator.executor.evaluation.primitives import blank
from adjudicator.executor.trace import MissingFieldError, Trace
from adjudicator.executor.world import Effect, Run, Scope, Setting, World
from adjudicator.language import types
from adjudicator.language.syntax.clauses import Key
from adjudicator.language.syntax.expressions import Expression, Template
from adjudicator.table.hexes import Hex
from adjudicator.table.things import Thing, Value, printed
from adjudicator.text import listed

# The items that may be searched, and the definitions that may be worked out, for one line.
MOST_EFFORT, _EFFORT_FOR_A_MODEL = 500_000, 50_000


class State(ABC):
    """Nothing here changes, so each value is worked out once."""

    def __init__(self, setting: Setting, world: World, runs: tuple[Run, ...]) -> None:
        self.setting, self.book, self.cast = setting, setting.book, setting.cast
        self.world, self._memory = world, setting.memory
        self.runs = runs
        self._runs_by_kind = {run.thing.kind: run for run in runs}
        self._known: dict[Hashable, Worked] = {}
        self._stamps: Stamps = {}

    @abstractmethod
    def value(self, expression: Expression, scope: Scope, trace: Trace) -> Value: ...

    def items(self, expression: Expression, scope: Scope, trace: Trace) -> tuple[Value, ...]:
        """A list. Where one is needed, nothing is an empty list."""
        found = self.value(expression, scope, trace) or ()
        self.spend(len(found), scope.rule)
        return found

    def spend(self, effort: int, rule: str | None) -> None:
        """Searches within searches can run for years within one step, so they have a limit of their own."""
        self._memory.effort += effort
        if self._memory.effort > MOST_EFFORT + _EFFORT_FOR_A_MODEL * len(self.cast.models):
            culprit = f": {self.book.label(rule)}" if rule else ""
            raise InputError(f"the rules search without end{culprit}; check `without` and any overlay")

    def once(self, key: Hashable, work: Callable[[Trace], Value], trace: Trace) -> Value:
        if not (worked := self._known.get(key)):
            worked = self._known[key] = self._memory.recall(key, work, self._stamps or self._all_stamps())
        self._memory.read |= worked.sources
        trace.update(worked.trace)
        return worked.value

    def _all_stamps(self) -> Stamps:
        runs = {(RUN, kind): run for kind, run in self._runs_by_kind.items()}
        self._stamps = {**self.world.stamps, **self.world.effects, **runs}  # type: ignore[dict-item]
        return self._stamps

    # These and `Evaluator._property` are the only ways to the state, so the memory knows what each value read.

    def fields(self, thing: Thing, *names: str) -> Mapping[str, Value]:
        """A thing's fields, of which only `names` may be read."""
        self._memory.read.update(names)
        return self.world.changed.get(thing) or thing.start

    def effects(self, key: Key) -> tuple[Effect, ...]:
        self._memory.read.add(key)
        return self.world.effects.get(key, ())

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
        parameters, names = self.book.parameters[run.kind], {run.kind: run}
        fields = self.fields(run, *parameters)
        for name in parameters:
            names[name] = fields[name]
        return names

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
    if "(" not in text:
        return text
    text = re.sub(r"(?<=\w)\((e?s)\)", "" if count == 1 else r"\1", text)
    return re.sub(r"\((\w+)\|(\w+)\)", r"\1" if count == 1 else r"\2", text)
