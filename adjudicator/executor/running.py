"""Runs the machine to its next stop: procedures, their moments and their triggers."""

from collections.abc import Iterator
from contextlib import suppress

from adjudicator.errors import InputError
from adjudicator.executor import frames as f
from adjudicator.executor.evaluation.clauses import InForce
from adjudicator.executor.machine import Machine
from adjudicator.executor.procedures import ITS_CALLER, moments
from adjudicator.executor.statements import execute
from adjudicator.executor.trace import Mark, NeedsInputError, Remark, Trace, unique
from adjudicator.executor.world import Run, Scope
from adjudicator.language.syntax.clauses import Key, Trigger
from adjudicator.text import listed

MOST_STEPS = 100_000
MOST_NESTING = 200
_STOPS = (f.Window, f.Choice, f.Together, f.Optional, f.Roll, f.Reroll, f.Gate, f.PhaseEnd)


class Runner:
    """Runs machines for one line, within one budget of steps."""

    def __init__(self) -> None:
        self._steps = 0

    def run(self, machine: Machine, floor: int = 0) -> f.Stop | None:
        """The next stop, left on the stack; None when the stack is down to `floor`."""
        while (stack := machine.stack) and stack.depth > floor:
            self._steps += 1
            if self._steps > MOST_STEPS or len(machine.runs) > MOST_NESTING:
                raise _endless(machine)
            if isinstance(stack.top, _STOPS):
                return stack.top
            try:
                _step(machine, machine.pop())
            except NeedsInputError:
                machine.stack = stack
                raise
        return None


def _endless(machine: Machine) -> InputError:
    scopes = (getattr(frame, "scope", None) for frame in machine.frames())
    callers = (run.thing.start.get(ITS_CALLER) for run in reversed(machine.runs))
    rules = unique([*(scope.rule for scope in scopes if scope), *callers])[:4]
    culprits = f": {listed(map(machine.book.label, rules))}" if rules else ""
    return InputError(f"the rules go round without end{culprits}; check `without` and any overlay")


def _step(machine: Machine, frame: f.Frame) -> None:
    match frame:
        case f.Block(body, scope) if body:
            execute(machine, body[0], f.Block(body[1:], scope))
        case f.Loop(statement, items, scope) if items:
            machine.push(
                f.Block(statement.body, scope.bind({statement.variable: items[0]})), frame._replace(items=items[1:])
            )
        case f.Moment():
            machine.push(*triggers(machine, frame.key, frame.run))
        case f.Fire(trigger) if trigger.point:
            _flag(machine, frame, trigger.point.text)
        case f.Fire():
            if scope_inside := _fires(machine, frame):
                machine.push(f.Block(frame.trigger.body, scope_inside))
        case f.Main():
            _main(machine, frame)
        case f.Finish(run):
            machine.finish(run)


def triggers(machine: Machine, key: Key, run: Run) -> Iterator[f.Fire]:
    for trigger, scope in machine.state.in_force(key):
        assert isinstance(trigger, Trigger)
        yield f.Fire(trigger, scope, run)


def _fires(machine: Machine, fire: f.Fire) -> Scope | None:
    state, trace = machine.state, Trace()
    outer = fire.scope.bind(state.names_in(fire.run.thing))
    scope = state.entered(InForce(fire.trigger, outer), trace)
    if scope and state.is_silenced(fire.trigger, scope, trace):
        scope = None
        for remark in trace.of(Mark.ASIDE):
            machine.for_next_step(Mark.ASIDE, remark)
    machine.lean(trace)
    if scope and (aside := state.ignored(fire.run.thing, scope)):
        machine.for_next_step(Mark.ASIDE, aside)
        return None
    return scope and scope._replace(rule=scope.rule or fire.run.rule)


def _flag(machine: Machine, fire: f.Fire, point: str) -> None:
    """Finding out whether an open point arises asks for nothing, and leaves no other trace."""
    state, trace = machine.state, Trace()
    with suppress(NeedsInputError):
        if state.entered(InForce(fire.trigger, fire.scope.bind(state.names_in(fire.run.thing))), Trace()):
            trace.add(Mark.POINT, point)
            machine.lean(trace, deciding=machine.on_trial)


def _main(machine: Machine, main: f.Main) -> None:
    for fire in triggers(machine, ("instead", main.name), main.run):
        if scope := _fires(machine, fire):
            why = f"{machine.book.label(scope.rule)} takes its place" if scope.rule else "something takes its place"
            if scope.rule != main.run.rule:
                machine.for_next_step(Mark.ASIDE, Remark(why, unique([main.run.rule])))
            machine.push(f.Block(fire.trigger.body, scope))
            return
    machine.push(main.block, *moments(machine, "at", main.name, main.run))
