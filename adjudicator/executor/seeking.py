"""Advances a machine to the first stop that accepts a line, declining every optional window on the way."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from rpds import List

from adjudicator.executor import frames as f
from adjudicator.executor import log
from adjudicator.executor.dice import Owed, offer_roll, owed_roll, skip_roll
from adjudicator.executor.machine import Machine
from adjudicator.executor.offers import offer, open_window
from adjudicator.executor.options import owed_choice
from adjudicator.executor.procedures import enter_branch
from adjudicator.executor.rerolls import close_reroll, offer_reroll, owed_reroll
from adjudicator.executor.ruling import Need
from adjudicator.executor.running import triggers
from adjudicator.executor.trace import NeedsInputError, Trace
from adjudicator.executor.trial import Trial, UndecidedError
from adjudicator.language import types
from adjudicator.language.syntax.statements import Onward
from adjudicator.situation.lines import Rerolls, Rolls
from adjudicator.table.things import Thing


class Accepted(NamedTuple):
    machine: Machine


class Blocked(NamedTuple):
    """Play cannot pass these without more input."""

    machine: Machine
    owed: tuple[Owed, ...]


class Passed(NamedTuple):
    """Nothing took the line before the end of the phase, the branch or the game."""

    machine: Machine


Outcome = Accepted | Blocked | Passed


def seek(trial: Trial, machine: Machine, floor: int = 0) -> Outcome:
    machine = machine.copy()
    while True:
        try:
            stop = trial.run(machine, floor)
            if stop is None or isinstance(stop, f.Gate | f.PhaseEnd) or (trial.is_last and _is_onward(stop)):
                return Passed(machine)
            if accepted := _offer(trial, machine, stop):
                return Accepted(accepted)
            outcome = _decline(trial, machine, stop)
        except NeedsInputError as error:
            return Blocked(machine, (Owed(error.need, Trace()),))
        if not isinstance(outcome, Passed):
            return outcome
        machine = outcome.machine


def stops_in_reach(machine: Machine) -> list[tuple[Machine, f.Stop]]:
    """Every stop at which the next line could be taken, in the order in which it would be tried."""
    trial = Trial(None)
    trial.stops = []
    seek(trial, machine)
    return trial.stops


def _is_onward(stop: f.Stop) -> bool:
    return isinstance(stop, f.Optional) and isinstance(stop.statement, Onward)


def _offer(trial: Trial, machine: Machine, stop: f.Stop) -> Machine | None:
    if trial.stops is not None:
        trial.stops.append((machine.copy(), stop))
        return _request(trial, machine, stop, None) if isinstance(stop, f.Window) else None
    if not trial.line:
        return None
    meaning = trial.line.meanings[0]
    if isinstance(stop, f.Window) and isinstance(meaning, Rolls):
        return _request(trial, machine, stop, meaning.roller)
    if window := open_window(stop):
        return offer(trial, machine, window, settles=isinstance(stop, f.Choice))
    if isinstance(stop, f.Roll) and isinstance(meaning, Rolls):
        return offer_roll(trial, machine, stop, meaning)
    if isinstance(stop, f.Reroll) and isinstance(meaning, Rerolls):
        return offer_reroll(trial, machine, stop, meaning)
    return None


def _request(trial: Trial, machine: Machine, window: f.Window, roller: Thing | None) -> Machine | None:
    """A roll may start a block that is on request while this window is open."""
    for fire in _while_open(machine, window, "request"):
        fires = [fire]
        if speaker := fire.trigger.speaker:
            models = (model for model in machine.state.models if roller in (None, model, model.start["side"]))
            fires = [fire._replace(scope=fire.scope.bind({speaker.text: model})) for model in models]
        for each in fires:
            (inside := machine.copy()).push(each)
            if isinstance(outcome := seek(trial, inside, machine.depth), Accepted):
                return outcome.machine
    return None


def _while_open(machine: Machine, window: f.Window, timing: str) -> Iterator[f.Fire]:
    for moment in window.moments:
        if moment.timing == "at":
            yield from triggers(machine, (timing, moment.name), moment.run)


def _advise(machine: Machine, window: f.Window) -> None:
    """Advice runs on a copy, so it changes nothing and asks for nothing. Only what it says is kept."""
    for fire in _while_open(machine, window, "advice"):
        (aside := machine.copy()).push(fire)
        aside.log = List()
        with suppress(NeedsInputError):
            Trial(None).run(aside, machine.depth)
        for entry in reversed(list(aside.log)):
            if isinstance(entry, log.Said) and entry.rules[:1] == (fire.scope.rule,):
                machine.write(log.Advised(entry._replace(trace=Trace())))


def _decline(trial: Trial, machine: Machine, stop: f.Stop) -> Outcome:
    match stop:
        case f.Together() if stop.left:
            return _branches(trial, machine, stop)
        case f.Window() | f.Together():
            if trial.is_last and isinstance(stop, f.Window):
                _advise(machine, stop)
            for moment in (stop if isinstance(stop, f.Window) else stop.window).moments:
                machine.close(moment.key, moment.run)
            machine.pop()
        case f.Optional() if _is_onward(stop):
            machine.pop()
            machine.push(f.Block(stop.statement.body, stop.scope))
        case f.Optional():
            return _optional(trial, machine, stop)
        case f.Choice():
            return _choice(machine, stop)
        case f.Roll():
            if owed := owed_roll(machine, stop):
                return Blocked(machine, (owed,))
            skip_roll(machine, stop)
        case f.Reroll():
            if owed := owed_reroll(machine, stop):
                return Blocked(machine, (owed,))
            close_reroll(machine, stop)
    return Passed(machine)


def _choice(machine: Machine, stop: f.Choice) -> Outcome:
    choice, trace = stop.statement, Trace()
    if choice.default is None or (choice.condition and not machine.state.value(choice.condition, stop.scope, trace)):
        return Blocked(machine, (owed_choice(machine, stop),))
    machine.lean(trace)
    machine.pop()
    machine.push(f.Block(choice.default, stop.scope))
    return Passed(machine)


def _optional(trial: Trial, machine: Machine, stop: f.Optional) -> Outcome:
    """An optional block is played only if the line belongs in it."""
    machine.pop()
    if trial.line or trial.stops is not None:
        inside = machine.copy()
        inside.push(f.Block(stop.statement.body, stop.scope))
        if isinstance(outcome := seek(trial, inside, machine.depth), Accepted):
            return outcome
    machine.push(f.Block(stop.statement.otherwise, stop.scope))
    return Passed(machine)


def _branches(trial: Trial, machine: Machine, stop: f.Together) -> Outcome:
    """The line picks its branch. Failing that, a branch that needs no input runs by itself."""
    meaning = trial.line.meanings[0] if trial.line else None
    speaks_for_several = isinstance(meaning, Rolls) and meaning.roller.kind == types.SIDE
    outcomes: list[Outcome] = []
    for run in stop.left:
        branch = machine.copy()
        outcomes.append(seek(trial, branch, enter_branch(branch, stop, run)))
        if isinstance(outcomes[-1], Accepted) and not speaks_for_several:
            break
    accepted = [outcome for outcome in outcomes if isinstance(outcome, Accepted)]
    if len(accepted) > 1:
        assert isinstance(meaning, Rolls)
        text = f"several models of {meaning.roller} owe that roll, so the line must name one"
        raise UndecidedError(
            machine, Need(kind="choice", by=meaning.roller.label, what="roller", text=text, say="_ rolls ...")
        )
    if accepted:
        return accepted[0]
    if passed := [outcome for outcome in outcomes if isinstance(outcome, Passed)]:
        return passed[0]
    blocked = [outcome for outcome in outcomes if isinstance(outcome, Blocked)]
    owed = {each.need: each for outcome in blocked for each in outcome.owed}
    return Blocked(blocked[0].machine, tuple(owed.values()))
