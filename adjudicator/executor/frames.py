"""What the machine has left to do. A stop is a frame at which it waits for the players."""

from typing import NamedTuple

from adjudicator.executor.world import Run, Scope
from adjudicator.language.syntax import statements as s
from adjudicator.language.syntax.clauses import Key, Trigger
from adjudicator.table.things import Thing, Value


class Block(NamedTuple):
    body: s.Body
    scope: Scope


class Loop(NamedTuple):
    statement: s.For
    items: tuple[Value, ...]
    scope: Scope


class Moment(NamedTuple):
    """`before`, `at` or `after` a step, a choice or the procedure of `run`. As a frame, it runs the triggers."""

    timing: str
    name: str
    run: Run

    @property
    def key(self) -> Key:
        return self.timing, self.name


class Main(NamedTuple):
    """The body of a procedure or a step, unless a clause replaces it."""

    name: str
    run: Run
    block: Block


class Fire(NamedTuple):
    trigger: Trigger
    scope: Scope
    run: Run


class Finish(NamedTuple):
    run: Run


class Window(NamedTuple):
    """Players may speak at these moments, and need not."""

    thing: Thing
    moments: tuple[Moment, ...]


class Choice(NamedTuple):
    statement: s.Choice
    scope: Scope
    window: Window


class Together(NamedTuple):
    """Runs that are due at once. One window is open before those that are left and after those that are done."""

    thing: Thing
    left: tuple[Run, ...]
    done: tuple[Run, ...]

    @property
    def window(self) -> Window:
        moments = [Moment("before", run.thing.kind, run) for run in self.left]
        moments += [Moment("after", run.thing.kind, run) for run in self.done]
        return Window(self.thing, tuple(moments))


class Optional(NamedTuple):
    statement: s.Optionally
    scope: Scope


class Roll(NamedTuple):
    statement: s.Roll
    rest: Block


class Reroll(NamedTuple):
    statement: s.Reroll
    scope: Scope


class Gate(NamedTuple):
    """The start of a phase, which play may enter or skip."""

    run: Run


class PhaseEnd(NamedTuple):
    """No ordinary line reaches past this."""

    run: Run


Stop = Window | Choice | Together | Optional | Roll | Reroll | Gate | PhaseEnd
Frame = Block | Loop | Moment | Main | Fire | Finish | Stop
