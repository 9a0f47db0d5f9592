"""One state of the game, as expressions read it."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from fractions import Fraction
from functools import cached_property

from adjudicator.executor.evaluation.primitives import blank
from adjudicator.executor.ruling import Need
from adjudicator.executor.trace import NeedsInputError, Trace
from adjudicator.executor.world import Run, Scope, Setting, World
from adjudicator.language import types
from adjudicator.language.syntax.declarations import Field
from adjudicator.language.syntax.expressions import Expression, Template
from adjudicator.table.things import Thing, Value, printed
from adjudicator.text import listed


class State(ABC):
    """Nothing here changes, so each value is worked out once."""

    def __init__(self, setting: Setting, world: World, runs: tuple[Run, ...]) -> None:
        self.setting, self.book, self.cast = setting, setting.book, setting.cast
        self.world, self.runs = world, runs
        self._known: dict[Hashable, tuple[Value, Trace]] = {}

    @abstractmethod
    def value(self, expression: Expression, scope: Scope, trace: Trace) -> Value: ...

    def once(self, key: Hashable, work: Callable[[Trace], Value], trace: Trace) -> Value:
        if key not in self._known:
            own = Trace()
            self._known[key] = work(own), own
        value, own = self._known[key]
        trace.update(own)
        return value

    @cached_property
    def models(self) -> tuple[Thing, ...]:
        return tuple(model for model in self.cast.models.values() if not self.is_removed(model))

    def is_removed(self, thing: Thing) -> bool:
        return bool(self.world.fields(thing).get("removed"))

    def innermost(self, kind: str) -> Run | None:
        return next((run for run in reversed(self.runs) if run.thing.kind == kind), None)

    def names_in(self, run: Thing) -> dict[str, Value]:
        """What a clause can name during a run: the run itself, and its parameters."""
        fields = self.world.fields(run)
        return {run.kind: run} | {name: fields[name] for name in self.book.parameters[run.kind]}

    def stored(self, thing: Thing, name: str, trace: Trace, *, top: bool = False) -> Value:
        """A field without modifiers. With `top`, a track gives its printed figure."""
        fields = self.world.fields(thing)
        if name in fields:
            return fields.get(printed(name), fields[name]) if top else fields[name]
        field = self.book.fields[thing.kind, name]
        if field.default:
            return self.value(field.default, Scope({"it": thing}), trace)
        if (value := blank(field.type.name)) is None and field.given:
            raise NeedsInputError(_fact(thing, field))
        return value

    def shown(self, value: Value) -> str:
        if type(value) is tuple:
            return listed(map(self.shown, value)) or "none"
        if isinstance(value, Thing) and value.kind == types.DIE:
            return str(self.world.fields(value)["score"])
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


def _fact(thing: Thing, field: Field) -> Need:
    whose, say = f"{thing}'s", f"given {thing} {field.key} _"
    if thing.kind == types.GAME:
        whose, say = "the", f"{field.key}: _"
    return Need(kind="fact", by=thing.label, what=field.key, text=f"{whose} `{field.key}` is needed", say=say)
