"""Re-rolls: what is owed, and taking the new dice that a line gives."""

from collections.abc import Iterator
from functools import partial

from adjudicator.executor import frames as f
from adjudicator.executor.dice import Owed, dice_text, faces_text, stands_for
from adjudicator.executor.evaluation.primitives import picked
from adjudicator.executor.machine import Machine
from adjudicator.executor.ruling import Need
from adjudicator.executor.trace import RefusedError, Trace
from adjudicator.executor.trial import Trial
from adjudicator.situation.lines import Rerolls
from adjudicator.table.things import Thing


def owed_reroll(machine: Machine, stop: f.Reroll) -> Owed | None:
    state, statement, trace = machine.state, stop.statement, Trace()
    forced = statement.dice if statement.compulsory else statement.forced
    if not forced or not (dice := state.value(forced, stop.scope, trace)):
        return None
    roller = state.value(statement.roller, stop.scope, trace)
    faces = faces_text(tuple(machine.world.fields(die)["face"] for die in dice))
    say = f"{roller} rerolls {faces} to {' '.join('_' * len(dice))}"
    cites = trace.rules(stop.scope.rule)
    text = f"{roller} must re-roll the {faces}"
    return Owed(
        Need(kind="roll", by=roller.label, what="reroll", dice=len(dice), text=text, say=say, cites=cites), trace
    )


def possible_rerolls(machine: Machine, stop: f.Reroll) -> Iterator[tuple[Thing, tuple[int, ...]]]:
    """Who may re-roll here, and which faces: each one alone, and all that must or may be."""
    state, statement = machine.state, stop.statement
    roller = state.value(statement.roller, stop.scope, Trace())
    for dice in filter(None, (statement.forced, statement.dice)):
        faces = tuple(machine.world.fields(die)["face"] for die in state.items(dice, stop.scope, Trace()))
        yield from ((roller, some) for some in (*((face,) for face in faces), faces) if some)


def close_reroll(machine: Machine, stop: f.Reroll) -> None:
    machine.pop()
    machine.close(("reroll", stop.scope.rule or ""))


def offer_reroll(trial: Trial, machine: Machine, stop: f.Reroll, line: Rerolls) -> Machine | None:
    if not stands_for(line.roller, machine.state.value(stop.statement.roller, stop.scope, Trace())):
        return None
    return trial.attempt(machine, stop.scope.rule, partial(_take_reroll, stop, line))


def _take_reroll(stop: f.Reroll, line: Rerolls, machine: Machine) -> None:
    state, statement, trace = machine.state, stop.statement, Trace()
    lists = [state.items(each, stop.scope, trace) for each in (statement.dice, statement.forced) if each]
    allowed = [die for die in dict.fromkeys(sum(lists, ())) if stands_for(line.roller, die.start["roller"])]
    dice = picked(allowed, [machine.world.fields(die)["face"] for die in allowed], line.old)
    most = state.value(statement.most, stop.scope, trace) if statement.most else len(allowed)
    if not dice:
        why = f": {state.value(statement.refusal, stop.scope, trace)}" if statement.refusal else ""
        text = f"{line.roller} has no {faces_text(line.old)} that it may re-roll{why}"
        raise RefusedError(text, trace.rules(stop.scope.rule), trace)
    rules = trace.rules(stop.scope.rule)
    if len(dice) > most or (statement.compulsory and len(dice) < most):
        raise RefusedError(f"{line.roller} re-rolls {dice_text(most)}, not {len(dice)}", rules, trace)
    if not statement.forced:
        close_reroll(machine, stop)
    for die, face in zip(dice, line.new, strict=True):
        machine.world = machine.world.resetting(die, {**die.start, "face": face, "score": face, "rerolled": True})
    text = f"{line.roller} re-rolls {faces_text(line.old)} to {faces_text(line.new)}"
    machine.say(text, rules, trace, line=machine.line)
