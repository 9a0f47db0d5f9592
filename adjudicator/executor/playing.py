"""Plays the lines of a situation in order."""

from collections.abc import Sequence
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


class Checkpoint(NamedTuple):
    """Play after its first `lines`, which no later line can alter."""

    machine: Machine
    refusals: dict[int, RefusedError]
    lines: int


class Played(NamedTuple):
    """`reached` counts the lines that got a verdict; those that are not in `refusals` were accepted.

    `machine` has gone on until it came to rest, while `waiting` stands where the last of those lines left it.
    """

    machine: Machine
    refusals: dict[int, RefusedError]
    reached: int
    owed: tuple[Owed, ...]
    waiting: Machine
    settled: Checkpoint


def opening(setting: Setting) -> Checkpoint:
    machine = Machine(setting)
    begin(machine, new_run(machine, setting.book.game.start.text, (), None))
    return Checkpoint(seek(Trial(None), machine).machine, {}, 0)


def play(settled: Checkpoint, lines: Sequence[Line]) -> Played:
    """Plays the lines that lie beyond a checkpoint."""
    machine, refusals, count = settled
    left, is_firm = list(lines[count:]), True
    while left:
        line = left.pop(0)
        try:
            outcome = play_line(machine, line)
        except UndecidedError as undecided:
            if undecided.need:
                outcome = Blocked(undecided.machine, (Owed(undecided.need, Trace()),))
            elif answered := _answered(machine, line, left):
                machine, taken, refused = answered
                # If no line follows the rolls, a reply to them may yet come.
                is_firm = taken < len(left)
                left[:taken], refusals = [line], refusals | refused
                continue
            else:
                outcome = seek(Trial(None), undecided.machine)
        if isinstance(outcome, RefusedError):
            refusals = refusals | {line.number: outcome}
        elif isinstance(outcome, Accepted):
            machine = outcome.machine
        else:
            owed = outcome.owed if isinstance(outcome, Blocked) else ()
            return Played(outcome.machine, refusals, line.number - 1, owed, machine, settled)
        if is_firm:
            settled = Checkpoint(machine, refusals, len(lines) - len(left))
    last = seek(Trial(None, is_last=True), machine)
    return Played(last.machine, refusals, len(lines), last.owed if isinstance(last, Blocked) else (), machine, settled)


def _answered(machine: Machine, line: Line, later: list[Line]) -> tuple[Machine, int, dict[int, RefusedError]] | None:
    """A line may be said before the rolls that it awaits. Plays those and their replies, if they are all there."""
    refusals: dict[int, RefusedError] = {}
    for count, each in enumerate([*later, None]):
        if not each or not is_reply(machine.book, each):
            with suppress(UndecidedError):
                if count and not isinstance(play_line(machine, line), Blocked | Passed):
                    return machine, count, refusals
            if not each or not isinstance(each.meanings[0], Rolls):
                break
        try:
            outcome = play_line(machine, each)
        except UndecidedError:
            break
        if isinstance(outcome, RefusedError):
            refusals[each.number] = outcome
        elif isinstance(outcome, Accepted):
            machine = outcome.machine
        else:
            break
    return None


def play_line(machine: Machine, line: Line) -> Outcome | RefusedError:
    meaning, trial = line.meanings[0], Trial(line)
    machine.setting.memory.effort = 0
    if not machine.stack:
        return Passed(machine)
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
