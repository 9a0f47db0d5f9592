"""Checks requirements. They change nothing, so they need no frames."""

from adjudicator.executor.evaluation.permissions import Ban, Question
from adjudicator.executor.machine import Machine
from adjudicator.executor.trace import DOUBTS, Mark, RefusedError, Trace
from adjudicator.executor.world import Scope
from adjudicator.language.syntax import statements as s
from adjudicator.language.syntax.expressions import Permitted

_MOST_REASONS = 2


def verify(machine: Machine, body: s.Body, scope: Scope) -> None:
    """Raises `RefusedError` at the first requirement that fails."""
    state = machine.state
    for statement in body:
        trace = Trace()
        match statement:
            case s.Require():
                _require(machine, statement, scope)
            case s.Check():
                _check(machine, statement, scope)
            case s.Let():
                scope = with_value(scope, statement.name, state.value(statement.value, scope, trace), trace)
            case s.If():
                holds = state.value(statement.condition, scope, trace)
                points = Trace()
                points.keep(trace, *DOUBTS)
                machine.lean(points, deciding=machine.on_trial)
                try:
                    verify(machine, statement.then if holds else statement.otherwise, scope)
                except RefusedError as refusal:
                    refusal.trace.update(points)
                    raise
            case s.For():
                for item in state.items(statement.source, scope, trace):
                    verify(machine, statement.body, scope.bind({statement.variable: item}))


def with_value(scope: Scope, name: str, value: object, trace: Trace) -> Scope:
    """A `let`: the name brings its value's derivation to wherever it is used."""
    bound = scope.bind({name: value})
    return bound._replace(traces={**bound.traces, name: trace}) if trace else bound


def _check(machine: Machine, check: s.Check, scope: Scope) -> None:
    procedure = machine.book.procedures[check.procedure.text]
    if procedure.rule not in machine.book.dropped:
        arguments = machine.state.values(check.arguments, scope, trace := Trace())
        names = dict(zip(machine.book.parameters[procedure.name], arguments, strict=True))
        try:
            verify(machine, procedure.body, Scope(names, procedure.rule or scope.rule))
        except RefusedError as refusal:
            refusal.trace.keep(trace, Mark.ASSUMED)
            raise


def _require(machine: Machine, require: s.Require, scope: Scope) -> None:
    state, trace, condition = machine.state, Trace(), require.condition
    if require.message is None:
        assert isinstance(condition, Permitted)
        permit(machine, condition.verb, state.values(condition.arguments, scope, trace), scope.rule, trace)
    elif not state.value(condition, scope, trace):
        trace.add(Mark.POINT, require.point.text if require.point else None)
        raise RefusedError(state.value(require.message, scope, trace), trace.rules(scope.rule), trace)
    else:
        # This only asks whether something could be done, so no rule has been overridden yet.
        trace = Trace({entry: None for entry in trace if entry[0] is not Mark.EXCEPTION})
    machine.requirements_met += 1
    machine.lean(trace, deciding=machine.on_trial)


def reasons(bans: list[Ban]) -> str:
    """Why something is forbidden, in the words of the first few rules that forbid it."""
    causes = [cause for ban in bans for cause in ban.causes()]
    first_of_each = (next(c for c in causes if c.rule == each) for each in dict.fromkeys(c.rule for c in causes))
    return "; also, ".join(list(dict.fromkeys(cause.reason for cause in first_of_each))[:_MOST_REASONS])


def permit(machine: Machine, verb: str, subjects: tuple[object, ...], rule: str | None, trace: Trace) -> None:
    """Refuses, in the words of the rules that forbid it, unless the subjects may do this."""
    if bans := Question(machine.state, verb, subjects, trace).bans():
        causes = [cause for ban in bans for cause in ban.causes()]
        rules = trace.rules(*(cause.rule for cause in causes)) or (rule,)
        raise RefusedError(reasons(bans), rules, trace, faults=len(bans))
