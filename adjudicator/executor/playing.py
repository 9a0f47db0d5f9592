"""Plays the lines of a situation in order, and moves between phases."""

from contextlib import suppress
from typing import NamedTuple

from adjudicator.executor import frames as f
from adjudicator.executor import log
from adjudicator.executor.diagnosis import diagnose
from adjudicator.executor.dice import Owed
from adjudicator.executor.machine import Machine
from adjudicator.executor.offers import agree_on_use
from adjudicator.executor.procedures import begin, new_run
from adjudicator.executor.seeking import Accepted, Blocked, Outcome, Passed, seek
from adjudicator.executor.trace import NeedsInputError, RefusedError, Trace, unique
from adjudicator.executor.trial import Trial, UndecidedError
from adjudicator.executor.world import Run, Setting
from adjudicator.language.patterns import show
from adjudicator.situation.lines import Distance, Fact, Line, Phase, Use
from adjudicator.table.things import printed


class Played(NamedTuple):
    """`reached` counts the lines that got a verdict; those that are not in `refusals` were accepted."""

    machine: Machine
    refusals: dict[int, RefusedError]
    reached: int
    owed: tuple[Owed, ...]


def play(setting: Setting, lines: tuple[Line, ...]) -> Played:
    machine = Machine(setting)
    begin(machine, new_run(machine, setting.book.game.start.text, (), None))
    machine = seek(Trial(None), machine).machine
    refusals: dict[int, RefusedError] = {}
    for reached, line in enumerate(lines):
        try:
            outcome = _play_line(machine, line) if machine.stack else Passed(machine)
        except UndecidedError as undecided:
            outcome = Blocked(undecided.machine, (Owed(undecided.need, Trace()),))
        if isinstance(outcome, RefusedError):
            refusals[line.number] = outcome
        elif isinstance(outcome, Accepted):
            machine = outcome.machine
        else:
            return Played(outcome.machine, refusals, reached, outcome.owed if isinstance(outcome, Blocked) else ())
    last = seek(Trial(None), machine)
    return Played(last.machine, refusals, len(lines), last.owed if isinstance(last, Blocked) else ())


def _play_line(machine: Machine, line: Line) -> Outcome | RefusedError:
    meaning, trial = line.meanings[0], Trial(line)
    if isinstance(meaning, Phase):
        return _jump(machine, line, meaning)
    if isinstance(meaning, Fact | Distance):
        return Accepted(_take_fact(machine.copy(), line, meaning))
    if isinstance(meaning, Use) and meaning.agreed:
        accepted = agree_on_use(trial, machine, meaning)
        outcome: Outcome = Accepted(accepted) if accepted else Passed(machine)
    elif not any(map(machine.is_phase, machine.runs)):
        return _imply_phase(trial, machine)
    else:
        outcome = seek(trial, machine)
        if line.is_given and isinstance(outcome, Passed) and not trial.refusals:
            return _imply_phase(trial, outcome.machine)
    return outcome if isinstance(outcome, Accepted) else diagnose(trial, machine, outcome) or outcome


def _take_fact(machine: Machine, line: Line, fact: Fact | Distance) -> Machine:
    if isinstance(fact, Distance):
        for one, other in ((fact.one, fact.other), (fact.other, fact.one)):
            distances = dict(machine.world.fields(one).get(fact.field, ())) | {other: fact.value}
            machine.set(one, {fact.field: tuple(distances.items())})
    else:
        old, values = machine.world.fields(fact.thing), dict(fact.values)
        for name, value in fact.values.items():
            field = machine.book.fields.get((fact.thing.kind, name))
            if field and field.type.name == "track":
                values.setdefault(printed(name), max(value, old.get(printed(name), value)))
        machine.set(fact.thing, values)
    machine.line = line.number
    machine.write(log.Assumed(line.text.split(" ", 1)[1]))
    return machine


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


def _jump(machine: Machine, line: Line, phase: Phase) -> Outcome:
    start, trial = machine, Trial(None)
    skipped: list[str] = []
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


def _imply_phase(trial: Trial, start: Machine) -> Outcome | RefusedError:
    """Plays a line in the first phase of this turn that accepts it."""
    machine, waiting, last = start, None, Passed(start)
    while isinstance(ahead := _next_gate(Trial(None), machine), Passed) and ahead.machine.stack:
        machine = ahead.machine
        run = _take_gate(machine)
        if machine.book.procedures[run.thing.kind].manner == "always":
            break
        inside = machine.copy()
        _enter(inside, run, None)
        refused = len(trial.refusals)
        if isinstance(outcome := seek(trial, inside), Accepted):
            return outcome
        if (
            isinstance(outcome, Blocked)
            and len(trial.refusals) == refused
            and not diagnose(Trial(trial.line), inside, outcome)
        ):
            waiting = waiting or outcome
    if isinstance(ahead, Blocked):
        return ahead
    return waiting or diagnose(trial, start, last) or last
