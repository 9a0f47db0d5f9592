"""Plays the lines of a situation in order."""

from contextlib import suppress
from typing import NamedTuple

from adjudicator.executor.diagnosis import diagnose, is_reply
from adjudicator.executor.dice import Owed
from adjudicator.executor.givens import agree_on_use, take_fact, timeless_action
from adjudicator.executor.machine import Machine
from adjudicator.executor.phases import imply_phase, jump
from adjudicator.executor.procedures import begin, new_run
from adjudicator.executor.seeking import Accepted, Blocked, Outcome, Passed, seek
from adjudicator.executor.trace import RefusedError, Trace
from adjudicator.executor.trial import Trial, UndecidedError
from adjudicator.executor.world import Setting
from adjudicator.situation.lines import Distance, Fact, Line, Phase, Rolls, Use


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
    waiting = list(lines)
    while waiting:
        line = waiting.pop(0)
        try:
            outcome = _play_line(machine, line) if machine.stack else Passed(machine)
        except UndecidedError as undecided:
            if undecided.need:
                outcome = Blocked(undecided.machine, (Owed(undecided.need, Trace()),))
            elif answered := _answered(machine, line, waiting):
                machine, count, refused = answered
                waiting[:count], refusals = [line], refusals | refused
                continue
            else:
                outcome = seek(Trial(None), undecided.machine)
        if isinstance(outcome, RefusedError):
            refusals[line.number] = outcome
        elif isinstance(outcome, Accepted):
            machine = outcome.machine
        else:
            owed = outcome.owed if isinstance(outcome, Blocked) else ()
            return Played(outcome.machine, refusals, line.number - 1, owed)
    last = seek(Trial(None, is_last=True), machine)
    return Played(last.machine, refusals, len(lines), last.owed if isinstance(last, Blocked) else ())


def _answered(machine: Machine, line: Line, later: list[Line]) -> tuple[Machine, int, dict[int, RefusedError]] | None:
    """A line may be said before the rolls that it awaits. Plays those and their replies, if they are all there."""
    refusals: dict[int, RefusedError] = {}
    for count, each in enumerate([*later, None]):
        if not each or not is_reply(machine.book, each):
            with suppress(UndecidedError):
                if count and not isinstance(_play_line(machine, line), Blocked | Passed):
                    return machine, count, refusals
            if not each or not isinstance(each.meanings[0], Rolls):
                break
        try:
            outcome = _play_line(machine, each)
        except UndecidedError:
            break
        if isinstance(outcome, RefusedError):
            refusals[each.number] = outcome
        elif isinstance(outcome, Accepted):
            machine = outcome.machine
        else:
            break
    return None


def _play_line(machine: Machine, line: Line) -> Outcome | RefusedError:
    meaning, trial = line.meanings[0], Trial(line)
    if isinstance(meaning, Phase):
        return jump(machine, line, meaning)
    if isinstance(meaning, Fact | Distance):
        return Accepted(take_fact(machine, line, meaning))
    if isinstance(meaning, Use) and meaning.agreed:
        accepted = agree_on_use(trial, machine, meaning)
        outcome: Outcome = Accepted(accepted) if accepted else Passed(machine)
    elif (accepted := timeless_action(trial, machine)) or trial.refusals:
        outcome = Accepted(accepted) if accepted else Passed(machine)
    elif not any(map(machine.is_phase, machine.runs)):
        return imply_phase(trial, machine)
    else:
        outcome = seek(trial, machine)
        if line.is_given and isinstance(outcome, Passed) and not trial.refusals:
            return imply_phase(trial, outcome.machine)
    return outcome if isinstance(outcome, Accepted) else diagnose(trial, machine, outcome) or outcome
