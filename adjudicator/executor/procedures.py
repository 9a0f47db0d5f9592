"""Starts procedures, and lays out the moments round a procedure or a step."""

from collections.abc import Mapping

from adjudicator.executor import frames as f
from adjudicator.executor.drawing import drawn
from adjudicator.executor.machine import Machine
from adjudicator.executor.world import Run, Scope
from adjudicator.language import types
from adjudicator.table.things import Thing, Value

# Where a run remembers the line and the rule that began it, and how its figures came about.
# No rule can write a name with a space.
ITS_PLAY, ITS_CALLER, ITS_TRACES = "its play", "its caller", "its traces"


def new_run(
    machine: Machine,
    name: str,
    arguments: tuple[Value, ...],
    caller: str | None,
    more: Mapping[str, Value] | None = None,
) -> Run:
    """A procedure that stands in no rule is cited under the rule that calls it."""
    fields = dict(zip(machine.book.parameters[name], arguments, strict=True))
    thing = Thing(name, start={**fields, ITS_PLAY: machine.play, ITS_CALLER: caller, **(more or {})})
    agreed = bool(machine.runs) and machine.runs[-1].agreed
    return Run(thing, machine.book.procedures[name].rule or caller, machine.world, agreed)


def begin(machine: Machine, run: Run, *, windows: bool = True) -> None:
    procedure = machine.book.procedures[run.thing.kind]
    run = run._replace(began=machine.world)
    machine.start(run)
    body = () if procedure.rule in machine.book.dropped else procedure.body
    scope = Scope(machine.state.names_in(run.thing), run.rule, traces=run.thing.start.get(ITS_TRACES, {}))
    if machine.setting.strokes is not None:
        machine.setting.strokes.update(dict.fromkeys(drawn(machine.state, procedure.name, scope, machine.line)))
    machine.push(
        *moments(machine, "before", procedure.name, run, window=windows),
        f.Main(procedure.name, run, f.Block(body, scope)),
        *([f.PhaseEnd(run)] if procedure.manner == "phase" else []),
        *moments(machine, "after", procedure.name, run, window=windows),
        f.Finish(run),
    )


def moments(machine: Machine, timing: str, name: str, run: Run, *, window: bool = True) -> list[f.Frame]:
    """A moment's triggers, and then its window."""
    moment = f.Moment(timing, name, run)
    found: list[f.Frame] = [moment] if moment.key in machine.book.triggered else []
    if window and not run.agreed and moment.key in machine.book.windows:
        found.append(f.Window(Thing(types.WINDOW), (moment,)))
    return found


def enter_branch(machine: Machine, together: f.Together, run: Run) -> int:
    """Starts one of the runs that are due together. Returns the depth at which it will be over."""
    machine.pop()
    left = tuple(each for each in together.left if each is not run)
    machine.push(f.Together(Thing(types.WINDOW), left, (*together.done, run)))
    floor = machine.depth
    begin(machine, run, windows=False)
    machine.close(("before", run.thing.kind))
    return floor
