"""The machine: frames, state and log. Every part is immutable, so a copy shares all of it."""

from collections.abc import Iterator, Mapping

from rpds import List

from adjudicator.executor import frames as f
from adjudicator.executor import log
from adjudicator.executor.evaluation.evaluator import Evaluator
from adjudicator.executor.trace import DOUBTS, Mark, Remark, Trace
from adjudicator.executor.world import PLAY, Run, Setting, World
from adjudicator.language.syntax.clauses import Key
from adjudicator.table.things import Thing, Value


class Stack:
    __slots__ = ("depth", "rest", "top")

    def __init__(self, top: f.Frame, rest: "Stack | None", depth: int) -> None:
        self.top, self.rest, self.depth = top, rest, depth


class Machine:
    def __init__(self, setting: Setting) -> None:
        self.setting, self.book = setting, setting.book
        self.world = World()
        self.runs: tuple[Run, ...] = ()
        self.stack: Stack | None = None
        self.log: List[log.Entry] = List()
        # The last line that was accepted, and whether it could still turn out to be illegal.
        self.line, self.on_trial = 0, False
        self.requirements_met = 0
        # Whether the line on trial is known to lie beyond nothing that is owed.
        self.has_waited = False
        # The windows and rolls that are over: those of the phase itself, and those of the current action.
        self.closed_in_phase: frozenset[Key] = frozenset()
        self.closed_in_action: frozenset[Key] = frozenset()
        self._remarked: frozenset[Remark] = frozenset()
        # Marks that wait for the next step.
        self.untold = Trace()
        self._state = Evaluator(setting, self.world, self.runs)

    def copy(self) -> "Machine":
        other = object.__new__(Machine)
        other.__dict__.update(self.__dict__)
        return other

    @property
    def state(self) -> Evaluator:
        if self._state.world is not self.world or self._state.runs is not self.runs:
            self._state = Evaluator(self.setting, self.world, self.runs)
        return self._state

    def set(self, thing: Thing, values: Mapping[str, Value]) -> None:
        self.world = self.world.setting(thing, values)

    # ---- Frames

    @property
    def depth(self) -> int:
        return self.stack.depth if self.stack else 0

    def push(self, *frames: f.Frame) -> None:
        """Puts frames on the stack, to be done in the order given."""
        stack = self.stack
        for frame in frames[::-1]:
            stack = Stack(frame, stack, stack.depth + 1 if stack else 1)
        self.stack = stack

    def pop(self) -> f.Frame:
        assert self.stack
        frame, self.stack = self.stack.top, self.stack.rest
        return frame

    def frames(self) -> Iterator[f.Frame]:
        stack = self.stack
        while stack:
            yield stack.top
            stack = stack.rest

    # ---- Runs

    @property
    def play(self) -> Run | None:
        return next((run for run in reversed(self.runs) if run.thing.kind == PLAY), None)

    def is_phase(self, run: Run) -> bool:
        return run.thing.kind in self.book.phases

    def start(self, run: Run) -> None:
        self._cross_boundary(run)
        self.closed_in_action -= {("at", run.thing.kind)}
        self.runs = (*self.runs, run)

    def finish(self, run: Run) -> None:
        self.runs = self.runs[:-1]
        self.world = self.world.ending(run.thing)
        self._cross_boundary(run)

    def leave(self, thing: Thing) -> None:
        """Drops all that is left of a run, and of the runs inside it."""
        while any(run.thing is thing for run in self.runs):
            if isinstance(frame := self.pop(), f.Finish):
                self.finish(frame.run)

    def close(self, key: Key, run: Run | None = None) -> None:
        if run and self.is_phase(run):
            self.closed_in_phase |= {key}
        else:
            self.closed_in_action |= {key}

    def _cross_boundary(self, run: Run) -> None:
        """An action is a run directly inside a phase: a combat, a shot, a move."""
        parent = next((each for each in reversed(self.runs) if each.thing.kind != PLAY), None)
        if self.is_phase(run):
            self.closed_in_phase = frozenset()
        if self.is_phase(run) or (parent and self.is_phase(parent) and run.thing.kind != PLAY):
            self.closed_in_action = frozenset()
            self._remarked = frozenset()

    # ---- The log

    def write(self, entry: log.Entry) -> None:
        self.log = self.log.push_front(entry)

    def lean(self, trace: Trace, *, deciding: bool = False) -> None:
        """Records the open points and assumptions of an evaluation, and any rule that it found overridden."""
        if not trace:
            return
        marks = {mark for mark, _ in trace}
        if deciding or not marks.isdisjoint(DOUBTS):
            self.write(log.Leaned(trace, self.line if deciding else None))
        for remark in trace.of(Mark.EXCEPTION) if Mark.EXCEPTION in marks else ():
            if remark not in self._remarked:
                self._remarked |= {remark}
                self.say(remark.text, remark.rules, Trace(), line=None)

    def for_next_step(self, mark: Mark, item: object) -> None:
        self.untold = Trace({**self.untold, (mark, item): None})

    def say(self, text: str, rules: tuple[str, ...], trace: Trace, *, line: int | None, weight: int = 0) -> log.Said:
        step = log.Said(text, rules, Trace(self.untold | trace), self.line, line, weight)
        self.untold = Trace()
        self.write(step)
        return step
