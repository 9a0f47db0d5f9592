"""Moves between phases: to the one that a line names, or the one that it implies."""

from collections import Counter
from contextlib import suppress

from adjudicator.executor import frames as f
from adjudicator.executor import log
from adjudicator.executor.diagnosis import diagnose
from adjudicator.executor.machine import Machine
from adjudicator.executor.procedures import begin
from adjudicator.executor.seeking import Accepted, Blocked, Outcome, Passed, seek
from adjudicator.executor.trace import NeedsInputError, RefusedError, Trace, unique
from adjudicator.executor.trial import Trial
from adjudicator.executor.world import Run
from adjudicator.language.patterns import show
from adjudicator.situation.lines import Line, Phase


def _next_gate(trial: Trial, machine: Machine) -> Blocked | Passed:
    """Finishes the current phase, and stops at the start of the next or at the end of the game."""
    while isinstance(outcome := seek(trial, machine), Passed):
        machine = outcome.machine
        if not machine.stack or isinstance(machine.stack.top, f.Gate):
            break
        machine.pop()
    assert not isinstance(outcome, Accepted)
    return outcome


def _take_gate(machine: Machine) -> Run:
    gate = machine.pop()
    assert isinstance(gate, f.Gate)
    return gate.run


def _title(machine: Machine, run: Run) -> str:
    pattern = machine.book.patterns[machine.book.procedures[run.thing.kind].title]
    return show(pattern, {name: str(value) for name, value in run.thing.start.items()})


def _enter(machine: Machine, run: Run, line: int | None) -> None:
    machine.say(f"the {_title(machine, run)} begins", unique([run.rule]), Trace(), line=line)
    begin(machine, run)


def jump(machine: Machine, line: Line, phase: Phase) -> Outcome | RefusedError:
    start, trial = machine, Trial(None)
    skipped: list[str] = []
    passed: Counter[str] = Counter()
    has_begun = any(map(machine.is_phase, machine.runs))
    while isinstance(outcome := _next_gate(trial, machine), Passed) and outcome.machine.stack:
        machine = outcome.machine
        run = _take_gate(machine)
        if run.thing.kind == phase.name and all(run.thing.start[name] == value for name, value in phase.slots.items()):
            machine.line = line.number
            machine.write(log.Accepted(line.number, run.rule))
            if skipped and has_begun:
                machine.write(log.Assumed(f"nothing happened in what line {line.number} skips: {', '.join(skipped)}"))
            _enter(machine, run, line.number)
            return Accepted(_at_next_stop(trial, machine))
        # A phase that two rounds of the others do not bring will never come.
        passed[_title(machine, run)] += 1
        if max(passed.values()) > 2:
            return RefusedError("that phase does not come again", [machine.book.procedures[phase.name].rule])
        if machine.book.procedures[run.thing.kind].manner == "always":
            begin(machine, run)
        else:
            skipped.append(_title(machine, run))
    # A line that ends the turn, and with it the game, has been played.
    if isinstance(outcome, Passed) and machine is not start:
        return Accepted(outcome.machine)
    return outcome


def _at_next_stop(trial: Trial, machine: Machine) -> Machine:
    """A missing fact does not matter yet: a `given` line may still supply it."""
    with suppress(NeedsInputError):
        trial.run(machine)
    return machine


def imply_phase(trial: Trial, start: Machine) -> Outcome | RefusedError:
    """Plays a line in the first phase of this turn that accepts it."""
    machine, waiting, last = start, None, Passed(start)
    tried: set[str] = set()
    while isinstance(ahead := _next_gate(Trial(None), machine), Passed) and ahead.machine.stack:
        machine = ahead.machine
        run = _take_gate(machine)
        if _title(machine, run) in tried:
            break
        tried.add(_title(machine, run))
        inside = machine.copy()
        _enter(inside, run, None)
        refused = len(trial.refusals)
        if isinstance(outcome := seek(trial, inside), Accepted):
            return outcome
        if machine.book.procedures[run.thing.kind].manner == "always":
            break
        if (
            isinstance(outcome, Blocked)
            and len(trial.refusals) == refused
            and not diagnose(Trial(trial.line), inside, outcome)
        ):
            waiting = waiting or outcome
    if isinstance(ahead, Blocked):
        return ahead
    return waiting or diagnose(trial, start, last) or last
