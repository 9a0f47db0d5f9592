"""Evaluates a book's `draw` declarations. That asks for nothing, and leaves no trace in the ruling."""

from collections.abc import Iterator
from contextlib import suppress

from adjudicator.errors import InputError
from adjudicator.executor.evaluation.evaluator import Evaluator
from adjudicator.executor.sketch import Stroke
from adjudicator.executor.trace import NeedsInputError, Trace
from adjudicator.executor.world import Scope
from adjudicator.table.things import Thing, Value


def drawn(state: Evaluator, procedure: str | None, scope: Scope, line: int = 0) -> Iterator[Stroke]:
    """What is drawn as a procedure begins or, with none, of the table. What needs a missing fact is left out."""
    for drawing in state.book.drawings:
        if (drawing.procedure.text if drawing.procedure else None) != procedure:
            continue
        for model in state.models if drawing.variable else (None,):
            inner = scope.bind({drawing.variable.text: model}) if drawing.variable else scope
            with suppress(NeedsInputError, InputError):
                is_wanted = not drawing.condition or state.value(drawing.condition, inner, Trace())
                if is_wanted and (value := state.value(drawing.value, inner, Trace())):
                    yield Stroke(drawing.shape.text, drawing.legend, _named(model), _named(value), line)


def _named(value: Value) -> Value:
    return tuple(map(_named, value)) if type(value) is tuple else value.label if isinstance(value, Thing) else value
