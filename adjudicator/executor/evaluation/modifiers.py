"""Applies modifiers to a value, stage by stage, and writes down the arithmetic."""

import math
from collections import defaultdict
from collections.abc import Callable
from functools import cmp_to_key, partial
from itertools import pairwise
from typing import NamedTuple

from adjudicator.executor.evaluation.clauses import Applying, ClauseFinder
from adjudicator.executor.evaluation.primitives import PURE
from adjudicator.executor.evaluation.ties import tie
from adjudicator.executor.trace import DOUBTS, Mark, Remark, Trace, unique
from adjudicator.language import types
from adjudicator.language.book import PRINCIPLE
from adjudicator.language.precedence import Contender, contest
from adjudicator.language.syntax.clauses import Modifier
from adjudicator.table.things import Thing, Value
from adjudicator.text import listed

_ROUNDINGS: dict[str, Callable[[Value], Value]] = {"up": math.ceil, "down": math.floor, "never": lambda value: value}
_OPERATIONS: dict[str, tuple[Callable[[Value, Value], Value], str]] = {
    "treat": (lambda _, amount: amount, "{}"),
    "double": (lambda value, _: value * 2, "doubled"),
    "halve": (lambda value, rounding: _ROUNDINGS[rounding or "up"](PURE["/"](value, 2)), "halved"),
    "add": (lambda value, amount: value + amount, "+{}"),
    "subtract": (lambda value, amount: value - amount, "-{}"),
    "cap": (min, "held to {}"),
    "floor": (max, "raised to {}"),
    "include": (lambda value, more: tuple(dict.fromkeys(value + more)), "with {}"),
}
_LIMITS = ("cap", "floor")
_BONUSES = ("add", "subtract", "double", "halve")


class _Change(NamedTuple):
    modifier: Modifier
    rule: str | None
    amount: Value
    trace: Trace


class Derivation:
    """One property of one thing, with the modifiers that apply to it."""

    def __init__(self, state: ClauseFinder, thing: Thing, name: str, trace: Trace) -> None:
        self._state, self._book = state, state.book
        self._thing, self._name, self._trace = thing, name, trace

    def value(self, unmodified: Callable[[], Value], applying: list[Applying]) -> Value:
        stages: dict[str, list[_Change]] = defaultdict(list)
        for change in self._without_repeats(applying):
            stages[change.modifier.stage].append(change)
        order = sorted(stages, key=cmp_to_key(partial(self._compare, stages)))
        changes = [change for stage in order for change in self._settled(stages[stage])]
        # A figure that is replaced outright is never asked for.
        start = value = None if changes[0].modifier.operation == "treat" else unmodified()
        made = []
        for change in changes:
            try:
                result = _OPERATIONS[change.modifier.operation][0](value, change.amount)
            except TypeError:
                raise change.modifier.at.error("a figure is needed here, and there is nothing") from None
            if result != value or change.modifier.operation not in _LIMITS:
                made.append(change)
            value = result
        self._record(start, made, value)
        return value

    def _without_repeats(self, applying: list[Applying]) -> list[_Change]:
        changes: list[_Change] = []
        for modifier, scope, own in applying:
            assert isinstance(modifier, Modifier)
            repeats = modifier.single and any(change.modifier is modifier for change in changes)
            if repeats and modifier.single and self._state.value(modifier.single, scope, self._trace):
                self._trace.add(Mark.ASIDE, Remark("a second one adds nothing", unique([scope.rule])))
                continue
            amount = self._state.value(modifier.amount, scope, own) if modifier.amount else None
            changes.append(_Change(modifier, scope.rule, amount, own))
        return changes

    def _compare(self, stages: dict[str, list[_Change]], one: str, other: str) -> int:
        if self._book.ordering(self._name, one, other) is not None:
            return -1
        if self._book.ordering(self._name, other, one) is not None:
            return 1
        rules = [stages[one][0].rule, stages[other][0].rule]
        raise tie(self._book, rules, f"whether to {one} or to {other} first", "apply _ before _")

    def _settled(self, changes: list[_Change]) -> list[_Change]:
        """The changes of one stage. Of several that replace the value, only the strongest is left."""
        replacing = [change for change in changes if change.modifier.operation == "treat"]
        if len(replacing) < 2:
            return changes
        for best in replacing:
            rivals = [change for change in replacing if change.amount != best.amount]
            outcomes = [contest(self._book, Contender(best.rule), Contender(rival.rule)) for rival in rivals]
            if all(outcome and outcome.first_wins for outcome in outcomes):
                for rival, outcome in zip(rivals, filter(None, outcomes), strict=True):
                    best.trace.add(Mark.APPLIED, outcome.by)
                    best.trace.add(Mark.POINT, outcome.point)
                    why = f"it is overridden by {self._label(best.rule)}"
                    self._trace.add(Mark.ASIDE, Remark(why, unique([rival.rule])))
                return [best, *(change for change in changes if change not in replacing)]
        question = f"which of these sets {self._title()}"
        raise tie(self._book, [change.rule for change in replacing], question, "precedence _ beats _")

    def _record(self, start: Value, made: list[_Change], value: Value) -> None:
        trace, shown = self._trace, self._state.shown
        for change in made:
            trace.add(Mark.APPLIED, change.rule)
            trace.keep(change.trace, Mark.APPLIED, *DOUBTS)
        ordering, stacking = self._ordering(made), self._stacking(made)
        trace.add(Mark.APPLIED, *ordering, *stacking)
        if isinstance(value, bool) or type(value) is tuple or not made or (start is None and len(made) == 1):
            return
        parts = [] if start is None else [shown(start)]
        parts += [
            f"{_OPERATIONS[c.modifier.operation][1].format(shown(c.amount))} by {self._label(c.rule)}" for c in made
        ]
        if printed_order := [rule for rule in ordering if self._book.rules[rule].rank != PRINCIPLE]:
            parts.append(f"in that order by {listed(map(self._book.label, printed_order))}")
        trace.add(Mark.WORKING, f"{self._title()} = {shown(value)}: {', '.join(parts)}")

    def _ordering(self, made: list[_Change]) -> tuple[str, ...]:
        stages = pairwise(dict.fromkeys(change.modifier.stage for change in made))
        return unique(rule for pair in stages for rule in self._book.ordering(self._name, *pair) or ())

    def _stacking(self, made: list[_Change]) -> tuple[str, ...]:
        rules = []
        for one, other in pairwise(change for change in made if change.modifier.operation in _BONUSES):
            if (stage := one.modifier.stage) == other.modifier.stage:
                if (rule := self._book.stacking.get(stage)) is None or rule in self._book.dropped:
                    raise tie(self._book, [one.rule, other.rule], "whether these count together", f"stack {stage}")
                rules.append(rule)
        return unique(rules)

    def _label(self, rule: str | None) -> str:
        return self._book.label(rule) if rule else "the game"

    def _title(self) -> str:
        name = self._name.replace("-", " ")
        if self._thing.kind == types.DIE:
            return f"{name} of {self._thing.start['roller']}'s die"
        return f"{self._thing}'s {name}" if self._thing.kind in (types.MODEL, types.SIDE) else name
