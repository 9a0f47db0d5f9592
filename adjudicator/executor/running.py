"""Runs the machine to its next stop: procedures, their moments and their triggers."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, cast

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
            if not (step := _BY_FRAME.get(type(stack.top))):
                return cast(f.Stop, stack.top)
            try:
                machine.stack = stack.rest
                step(machine, stack.top)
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


def _block(machine: Machine, block: f.Block) -> None:
    if body := block.body:
        execute(machine, body[0], f.Block(body[1:], block.scope))


def _loop(machine: Machine, loop: f.Loop) -> None:
    statement, items, scope = loop
    if items:
        inside = scope.bind({statement.variable: items[0]})
        machine.push(f.Block(statement.body, inside), f.Loop(statement, items[1:], scope))


def _fire(machine: Machine, fire: f.Fire) -> None:
    if fire.trigger.point:
        _flag(machine, fire, fire.trigger.point.text)
    elif scope := _fires(machine, fire):
        machine.push(f.Block(fire.trigger.body, scope))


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


# Any other frame is a stop.
_BY_FRAME: dict[type, Callable[[Machine, Any], None]] = {
    f.Block: _block,
    f.Loop: _loop,
    f.Moment: lambda machine, moment: machine.push(*triggers(machine, moment.key, moment.run)),
    f.Fire: _fire,
    f.Main: _main,
    f.Finish: lambda machine, finish: machine.finish(finish.run),
}
