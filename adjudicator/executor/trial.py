"""Tries one line on copies of the machine, and remembers why it was refused."""

from collections.abc import Callable
from contextlib import suppress

from adjudicator.executor import frames as f
from adjudicator.executor import log
from adjudicator.executor.machine import Machine
from adjudicator.executor.procedures import begin, enter_branch
from adjudicator.executor.ruling import Need
from adjudicator.executor.running import Runner
from adjudicator.executor.statements import REMOVED_BY, AwaitsError
from adjudicator.executor.trace import NeedsInputError, RefusedError, unique
from adjudicator.executor.world import PLAY, Run
from adjudicator.situation.lines import Line
from adjudicator.table.things import Thing


class UndecidedError(Exception):
    """Whether the line is legal depends on `need` or, with none, on what `machine` is about to ask for."""

    def __init__(self, machine: Machine, need: Need | None = None) -> None:
        self.machine, self.need = machine, need


class Trial(Runner):
    # If it is set, each stop that the line could reach is put there, with the machine that waits at it.
    stops: list[tuple[Machine, f.Stop]] | None = None

    def __init__(self, line: Line | None, *, is_last: bool = False) -> None:
        """With `is_last`, no line is left, and play only comes to rest."""
        super().__init__()
        self.line, self.is_last = line, is_last
        self.refusals: list[RefusedError] = []

    @property
    def best_refusal(self) -> RefusedError | None:
        """Of the refusals by the first clause that matched, the one that came nearest to accepting."""
        alike = [refusal for refusal in self.refusals if refusal.clause == self.refusals[0].clause]
        return max(alike, key=lambda refusal: refusal.rank, default=None)

    def attempt(
        self, machine: Machine, rule: str | None, accept: Callable[[Machine], None], *, has_waited: bool = False
    ) -> Machine | None:
        """Lets `accept` begin the line on a copy. The line stands if it meets its requirements when nobody replies."""
        assert self.line
        copy = machine.copy()
        copy.line, copy.on_trial, copy.requirements_met = self.line.number, True, 0
        copy.has_waited = has_waited
        copy.write(log.Accepted(self.line.number, rule))
        begun = False
        try:
            check_in_play(copy, self.line, rule)
            accept(copy)
            begun = True
            self.run(copy)
            self._look_ahead(copy.copy())
        except RefusedError as refusal:
            # A sentence that stands in no rule is cited under the rule that called for it.
            refusal.rules = unique([*refusal.rules, rule]) or unique(run.rule for run in machine.runs[::-1])[:1]
            refusal.rank = (copy.requirements_met + 1, refusal.rank[1])
            refusal.clause = next((r.thing.start["clause"] for r in copy.runs if _is_line(r, copy.line)), None)
            self.refusals.append(refusal)
            return None
        except AwaitsError as awaits:
            begin(waiting := machine.copy(), awaits.run)
            if self._stalls(waiting.copy(), machine.depth):
                raise UndecidedError(waiting) from None
            return self.attempt(machine, rule, accept, has_waited=True)
        except NeedsInputError as error:
            if not begun or (copy.play and _is_line(copy.play, copy.line) and not copy.runs[-1].agreed):
                raise UndecidedError(machine, error.need) from None
        copy.on_trial = False
        return copy

    def _stalls(self, machine: Machine, floor: int) -> bool:
        """Whether anything is owed before the stack is down to `floor`."""
        try:
            while isinstance(stop := self.run(machine, floor), f.Window):
                machine.pop()
        except NeedsInputError:
            return True
        return stop is not None

    def _look_ahead(self, machine: Machine) -> None:
        """Plays on through the line's own windows, as far as a roll or a choice, to meet any later refusal now."""
        stack = machine.stack
        while stack and not (isinstance(stack.top, f.Finish) and _is_line(stack.top.run, machine.line)):
            stack = stack.rest
        if stack:
            self._play_on(machine, stack.depth)

    def _play_on(self, machine: Machine, floor: int) -> None:
        """Of runs that are due at once, each is tried as if it came first."""
        with suppress(AwaitsError, NeedsInputError):
            while isinstance(stop := self.run(machine, floor), f.Window):
                machine.pop()
            if isinstance(stop, f.Together):
                for run in stop.left:
                    self._play_on(branch := machine.copy(), enter_branch(branch, stop, run))


def _is_line(run: Run, line: int) -> bool:
    return run.thing.kind == PLAY and run.thing.start["line"] == line


def check_in_play(machine: Machine, line: Line, rule: str | None) -> None:
    for thing in line.things:
        if machine.state.is_removed(thing):
            by = machine.world.fields(thing).get(REMOVED_BY)
            is_subject = thing is line.things[0]
            raise RefusedError(f"{thing} has been removed", [by, rule] if is_subject else [rule, by])


def start_play(machine: Machine, rule: str | None, window: Thing, clause_at: object, *, agreed: bool = False) -> None:
    """Starts the run that stands for the line itself, so that another rule can cancel it."""
    thing = Thing(PLAY, start={"line": machine.line, "window": window, "clause": clause_at})
    machine.start(run := Run(thing, rule, machine.world, agreed))
    machine.push(f.Finish(run))
