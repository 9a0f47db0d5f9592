"""Rolls: what is owed, and taking the dice that a line gives."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from adjudicator.errors import InputError
from adjudicator.executor import frames as f
from adjudicator.executor.evaluation.state import agreeing
from adjudicator.executor.machine import Machine
from adjudicator.executor.procedures import ITS_CALLER
from adjudicator.executor.requirements import reasons, verify
from adjudicator.executor.ruling import Need
from adjudicator.executor.trace import DOUBTS, Mark, NeedsInputError, RefusedError, Trace
from adjudicator.executor.trial import Trial
from adjudicator.executor.world import Scope
from adjudicator.language import types
from adjudicator.language.syntax.expressions import Fresh
from adjudicator.situation.lines import Rolls
from adjudicator.table.things import Thing
from adjudicator.text import listed

MOST_DICE = 500


class Owed(NamedTuple):
    """A need, and how its figures came about."""

    need: Need
    trace: Trace


def dice_text(count: int) -> str:
    return agreeing(f"{count} (die|dice)", count)


def faces_text(faces: tuple[int, ...]) -> str:
    return " ".join(map(str, faces))


def stands_for(speaker: Thing, roller: Thing) -> bool:
    """A side may speak for its model, and a model for its side."""
    return speaker is roller or speaker is roller.start["side"] or roller is speaker.start["side"]


class _Roll:
    def __init__(self, machine: Machine, stop: f.Roll) -> None:
        self.state, self.statement, self.scope = machine.state, stop.statement, stop.rest.scope
        self.roller: Thing = self.state.value(self.statement.roller, self.scope, Trace())
        # A roll is cited under its own rule, and a refusal of it also under the rule that called for it.
        self.rules = (self.scope.rule, machine.runs[-1].thing.start.get(ITS_CALLER))
        if self.roller is None:
            raise self.statement.at.error("there is nobody here to roll")

    def targets(self) -> tuple[Thing | None, ...]:
        if self.statement.targets:
            return self.state.items(self.statement.targets, self.scope, Trace())
        return (self.state.value(self.statement.target, self.scope, Trace()) if self.statement.target else None,)

    def aimed_at(self, target: Thing | None) -> Scope:
        aim = self.statement.target
        return self.scope.bind({aim.text: target}) if isinstance(aim, Fresh) else self.scope

    def count(self, target: Thing | None, trace: Trace) -> int:
        exact = max(self.state.value(self.statement.count, self.aimed_at(target), trace) or 0, 0)
        if (count := int(exact)) != exact:
            raise InputError(f"{self.roller} would roll {float(exact):g} dice; a rule must say how that is rounded")
        if count > MOST_DICE:
            raise InputError(f"{self.roller} would roll {count:,} dice, and the limit is {MOST_DICE}")
        return count

    def aim(self, targets: tuple[Thing | None, ...], trace: Trace) -> str:
        """What the roll is for and, where there is one target and its figures are known, the score that it needs."""
        if len(targets) != 1:
            return self.purpose()
        text, target, score = self.purpose(targets[0]), targets[0], self.statement.needed
        with suppress(NeedsInputError):
            if score and (needed := self.state.value(score, self.aimed_at(target), trace)):
                text += f", needing {needed}+"
                text += self._on_the_die(needed, target, trace)
        return text

    def _on_the_die(self, needed: int, target: Thing | None, trace: Trace) -> str:
        """The face that makes a score, if modifiers make that another figure."""
        faces, own = range(1, self.state.book.game.faces + 1), Trace()
        try:
            least = next((x for x in faces if self.state.read(self.die(x, target), "score", own) >= needed), None)
        except InputError:
            # A modifier may depend on the die's place among the others, which is not known before the roll.
            return ""
        if least == next((face for face in faces if face >= needed), None):
            return ""
        trace.keep(own, Mark.APPLIED, *DOUBTS)
        return f" after modifiers ({least}+ on the die)" if least else " after modifiers (no face is enough)"

    def die(self, face: int, target: Thing | None) -> Thing:
        made = {"roller": self.roller, "purpose": self.statement.name, "target": target}
        return Thing(types.DIE, start=made | {"face": face, "score": face})

    def purpose(self, target: object = None) -> str:
        return f"for {self.statement.name}" + (f" on {target}" if target else "")


def owed_roll(machine: Machine, stop: f.Roll) -> Owed | None:
    """A roll of no dice is never owed."""
    roll, trace = _Roll(machine, stop), Trace()
    targets = roll.targets()
    if not (count := max((roll.count(target, trace) for target in targets), default=0)):
        return None
    purpose = roll.purpose(targets[0] if len(targets) == 1 else "_")
    need = Need(
        kind="roll",
        by=roll.roller.label,
        what=stop.statement.name,
        dice=count,
        text=f"{roll.roller} must roll {dice_text(count)} {roll.aim(targets, trace)}",
        say=f"{roll.roller} rolls {' '.join('_' * count)} {purpose}",
        cites=trace.rules(roll.scope.rule),
    )
    return Owed(need, trace)


def possible_rolls(machine: Machine, stop: f.Roll) -> Iterator[tuple[Thing, int, Thing | None]]:
    """Who rolls here, how many dice, and on whom."""
    roll = _Roll(machine, stop)
    return ((roll.roller, count, target) for target in roll.targets() if (count := roll.count(target, Trace())))


def skip_roll(machine: Machine, stop: f.Roll) -> None:
    machine.pop()
    machine.push(f.Block(stop.rest.body, _Roll(machine, stop).aimed_at(None).bind({stop.statement.variable: ()})))


def offer_roll(trial: Trial, machine: Machine, stop: f.Roll, line: Rolls) -> Machine | None:
    roll, rule = _Roll(machine, stop), stop.rest.scope.rule
    if line.name != stop.statement.name:
        return None
    if not stands_for(line.roller, roll.roller):
        trial.refusals.append(RefusedError(f"no roll {roll.purpose()} is due from {line.roller}", roll.rules))
        return None
    return trial.attempt(machine, rule, partial(_take_roll, roll, stop, line))


def _no_dice(roll: _Roll, trace: Trace) -> RefusedError:
    text = f"{roll.roller} has no dice to roll {roll.purpose()}"
    if bans := trace.of(Mark.BAN):
        return RefusedError(f"{text}: {reasons(bans)}", trace.rules(bans[0].causes()[0].rule, roll.scope.rule), trace)
    return RefusedError(text, trace.rules(roll.scope.rule), trace)


def _take_roll(roll: _Roll, stop: f.Roll, line: Rolls, machine: Machine) -> None:
    rule, trace, targets = roll.scope.rule, Trace(), roll.targets()
    if line.target is None and len(targets) > 1:
        raise RefusedError(f"{roll.roller} must say on whom: {listed(map(str, targets), 'or')}", [rule])
    if line.target and targets != (None,) and line.target not in targets:
        raise RefusedError(f"{roll.roller} has no roll {roll.purpose(line.target)} to make", roll.rules)
    target = line.target if line.target in targets else next(iter(targets), None)
    count, given = roll.count(target, trace), len(line.faces)
    machine.requirements_met += 1
    if given > count or (given < count and not stop.statement.up_to):
        most = "at most " if stop.statement.up_to else ""
        text = f"{roll.roller} rolls {most}{dice_text(count)} {roll.purpose(target)}, not {given}"
        raise RefusedError(text, trace.rules(rule), trace) if count else _no_dice(roll, trace)
    dice = tuple(roll.die(face, target) for face in line.faces)
    scope = roll.aimed_at(target).bind({stop.statement.variable: dice})
    verify(machine, stop.statement.requirements, scope)
    machine.pop()
    machine.push(f.Block(stop.rest.body, scope))
    machine.close(("roll", line.name))
    machine.lean(trace)
    text = f"{roll.roller} rolls {dice_text(given)} {roll.purpose(target)}: {faces_text(line.faces)}"
    machine.say(text, trace.rules(rule), trace, line=machine.line)
