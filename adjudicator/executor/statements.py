"""Carries out one statement. Each evaluates all that it needs first, so a missing fact changes nothing."""

from adjudicator.errors import InputError
from adjudicator.executor import frames as f
from adjudicator.executor import log
from adjudicator.executor.evaluation.primitives import MOST_ITEMS
from adjudicator.executor.machine import Machine
from adjudicator.executor.procedures import ITS_PLAY, ITS_TRACES, begin, moments, new_run
from adjudicator.executor.requirements import reasons, verify, with_value
from adjudicator.executor.trace import Mark, RefusedError, Remark, Trace, unique
from adjudicator.executor.world import Effect, Run, Scope
from adjudicator.language import types
from adjudicator.language.book import ACTIVATION
from adjudicator.language.syntax import statements as s
from adjudicator.language.syntax.clauses import Activation
from adjudicator.language.syntax.expressions import Fresh, Property
from adjudicator.table.things import Thing, Value

# Where an activation keeps the blocks that `take effect` runs, and a model the rule that removed it.
ITS_EFFECT = "its effect"
REMOVED_BY = "removed by"
MOST_FIGURE = 10**12


class AwaitsError(Exception):
    """The line on trial lies beyond a run that has yet to be played."""

    def __init__(self, run: Run) -> None:
        self.run = run


def execute(machine: Machine, statement: s.Statement, rest: f.Block) -> None:
    state, scope, trace = machine.state, rest.scope, Trace()
    if isinstance(statement, s.Let):
        value = state.value(statement.value, scope, trace)
        machine.push(f.Block(rest.body, with_value(scope, statement.name, value, trace)))
    elif isinstance(statement, s.Roll):
        machine.push(f.Roll(statement, rest))
    else:
        if rest.body:
            machine.push(rest)
        _act(machine, statement, scope, trace)
    machine.lean(trace)


def _act(machine: Machine, statement: s.Statement, scope: Scope, trace: Trace) -> None:
    state = machine.state
    match statement:
        case s.Require() | s.Check():
            _insist(machine, statement, scope)
        case s.Change():
            _change(machine, statement, scope, trace)
        case s.Say():
            _say(machine, statement, scope, trace)
        case s.Award():
            _award(machine, statement, scope, trace)
        case s.Tell():
            subject = state.shown(state.value(statement.subject, scope, trace)) if statement.subject else None
            machine.write(log.Told(statement.name, subject, state.value(statement.value, scope, trace)))
        case s.Consult():
            machine.for_next_step(Mark.POINT, statement.point.text)
            trace.add(Mark.POINT, statement.point.text)
        case s.Await() if machine.on_trial and not machine.has_waited:
            raise AwaitsError(_prepared(machine, statement, scope, trace))
        case s.Bring():
            rule, model = state.values((statement.rule, statement.model), scope, trace)
            for clause in machine.book.activations(rule)[:1]:
                machine.push(f.Block(s.lasting(clause.body), scope_out_of_time(machine, clause, model)))
        case s.Perform():
            _perform(machine, statement, scope, trace)
        case s.Do():
            run = _prepared(machine, statement, scope, trace)
            machine.push(f.Gate(run)) if machine.is_phase(run) else begin(machine, run)
        case s.Together():
            scopes = [scope.bind({statement.variable: item}) for item in state.items(statement.source, scope, trace)]
            runs = tuple(_prepared(machine, statement.run, each, trace) for each in scopes)
            machine.push(f.Together(Thing(types.WINDOW), runs, ()))
        case s.Cancel():
            text = state.value(statement.message, scope, trace)
            if run_thing := state.value(statement.run, scope, Trace()):
                _cancel(machine, run_thing.start[ITS_PLAY], text, trace.rules(scope.rule), trace)
        case s.End():
            if running := state.innermost(statement.procedure.text):
                machine.leave(running.thing)
        case s.TakeEffect():
            if activation := state.innermost(ACTIVATION):
                machine.push(*activation.thing.start.get(ITS_EFFECT, ()))
        case s.Until():
            _until(machine, statement, scope)
        case _:
            machine.push(*_frames(machine, statement, scope, trace))


def _perform(machine: Machine, perform: s.Perform, scope: Scope, trace: Trace) -> None:
    rule, model = machine.state.values((perform.rule, perform.model), scope, trace)
    target = perform.target and machine.state.value(perform.target, scope, trace)
    for clause in machine.book.activations(rule)[:1]:
        aim = {clause.target.text: target} if isinstance(clause.target, Fresh) else {}
        machine.push(f.Block(clause.requirements + clause.body, scope_out_of_time(machine, clause, model).bind(aim)))


def scope_out_of_time(machine: Machine, clause: Activation, user: Thing) -> Scope:
    """An activation's scope away from its moment: what is not under way is nothing, but a phase may still begin."""
    book, state = machine.book, machine.state
    owners = [book.owners[when.name.text] for when in clause.moments]
    names: dict[str, Value] = {name: None for owner in owners for name in book.parameters[owner]}
    names |= {owner: None for owner in owners if not book.procedures[owner].is_phase}
    for run in filter(None, map(state.innermost, owners)):
        names |= state.names_in(run.thing)
    return Scope(names | ({clause.target.text: None} if isinstance(clause.target, Fresh) else {}), clause.rule, user)


def _frames(machine: Machine, statement: s.Statement, scope: Scope, trace: Trace) -> list[f.Frame]:
    state = machine.state
    match statement:
        case s.If() if s.is_requirement(statement):
            _insist(machine, statement, scope)
        case s.If():
            holds = state.value(statement.condition, scope, trace)
            return [f.Block(statement.then if holds else statement.otherwise, scope)]
        case s.For():
            return [f.Loop(statement, state.items(statement.source, scope, trace), scope)]
        case s.Repeat() if not (statement.until and state.value(statement.until, scope, trace)):
            return [f.Block(statement.body, scope), f.Block((statement,), scope)]
        case s.Optionally():
            return [f.Optional(statement, scope)]
        case s.Reroll():
            return [f.Reroll(statement, scope)]
        case s.Step() | s.Choice():
            name, run = statement.name, machine.runs[-1]
            middle: f.Frame
            if isinstance(statement, s.Step):
                middle = f.Main(name, run, f.Block(statement.body, scope))
            else:
                middle = f.Choice(statement, scope, f.Window(Thing(types.WINDOW), (f.Moment("at", name, run),)))
            return [*moments(machine, "before", name, run), middle, *moments(machine, "after", name, run)]
    return []


def _prepared(machine: Machine, call: s.Do, scope: Scope, trace: Trace) -> Run:
    """A figure that is passed to a procedure brings its derivation along."""
    name, arguments, traces = call.procedure.text, [], {}
    for parameter, argument in zip(machine.book.parameters[name], call.arguments, strict=True):
        arguments.append(machine.state.value(argument, scope, own := Trace()))
        trace.update(own)
        if type(arguments[-1]) is int:
            traces[parameter] = own
    return new_run(machine, name, tuple(arguments), scope.rule, {ITS_TRACES: traces})


def _insist(machine: Machine, statement: s.Statement, scope: Scope) -> None:
    """A failed requirement refuses a line that is still on trial, and cancels one that is past it."""
    play = machine.play
    try:
        verify(machine, (statement,), scope)
    except RefusedError as refusal:
        if not play:
            raise InputError(refusal.text) from None
        if machine.on_trial and play.thing.start["line"] == machine.line:
            raise
        _cancel(machine, play, refusal.text, refusal.rules, refusal.trace)


def _cancel(machine: Machine, play: Run | None, text: str, rules: tuple[str, ...], trace: Trace) -> None:
    if not play:
        return
    if rules and play.rule and play.rule != rules[0]:
        trace.add(Mark.ASIDE, Remark(f"cancelled by {machine.book.label(rules[0])}", (play.rule,)))
    step = machine.say(text, rules, trace, line=_line(machine), weight=log.WEIGHTS["announce"])
    machine.write(log.Cancelled(play.thing.start["line"], step))
    machine.leave(play.thing)


def _line(machine: Machine) -> int | None:
    return play.thing.start["line"] if (play := machine.play) else None


def _say(machine: Machine, say: s.Say, scope: Scope, trace: Trace) -> None:
    text = machine.state.value(say.message, scope, trace)
    if say.grounds:
        machine.state.value(say.grounds, scope, grounds := Trace())
        trace.update(grounds)
        if bans := grounds.of(Mark.BAN):
            text += f": {reasons(bans)}"
    if say.manner == "assume":
        machine.write(log.Assumed(text))
    elif say.manner == "note":
        machine.for_next_step(
            Mark.ASIDE, Remark(text, trace.rules(scope.rule) if say.grounds else unique([scope.rule]))
        )
    elif say.manner in log.WEIGHTS:
        machine.say(text, trace.rules(scope.rule), trace, line=_line(machine), weight=log.WEIGHTS[say.manner])
    else:
        machine.write(log.Found(say.manner, machine.say(text, trace.rules(scope.rule), trace, line=None)))


def _award(machine: Machine, award: s.Award, scope: Scope, trace: Trace) -> None:
    state = machine.state
    side, points, text = state.values((award.side, award.points, award.message), scope, trace)
    if side is None or points is None:
        raise award.at.error("there is nobody here to score, or nothing to score")
    if award.grounds:
        state.value(award.grounds, scope, trace)
    replaced = state.values(award.replaced, scope, Trace())
    machine.set(side, {"awarded": state.stored(side, "awarded", trace) + points})
    step = machine.say(text, trace.rules(scope.rule), trace, line=None)
    machine.write(log.Awarded(side.label, points, replaced, step))


def _change(machine: Machine, change: s.Change, scope: Scope, trace: Trace) -> None:
    state, place = machine.state, change.place
    assert isinstance(place, Property)
    thing, value = state.value(place.subject, scope, trace), state.value(change.value, scope, trace)
    if thing is None or (value is None and change.operation != "set"):
        raise change.at.error("there is nothing here to change, or nothing to change it by")
    if change.operation != "set":
        old = state.stored(thing, place.name, trace)
        if old is None:
            raise change.at.error(f"`{place.name}` has no value to change; give it a default")
        match change.operation:
            case "raise" | "lower":
                value = old + value if change.operation == "raise" else old - value
            case "put":
                value = tuple(dict.fromkeys(old + value))
            case _:
                value = tuple(item for item in old if item not in value)
    if (isinstance(value, tuple | str) and len(value) > MOST_ITEMS) or (
        isinstance(value, int) and abs(value) > MOST_FIGURE
    ):
        raise change.at.error(f"`{place.name}` keeps growing")
    machine.set(thing, {place.name: value} | ({REMOVED_BY: scope.rule} if place.name == "removed" else {}))


def _until(machine: Machine, until: s.Until, scope: Scope) -> None:
    assert until.procedure
    name = until.procedure.text
    run = machine.state.innermost(name)
    for clause in until.clauses:
        # With no run under way, the first to end is the next one.
        lasts = (None, int(bool(run))) if until.next else (run.thing if run else None, 0)
        machine.world = machine.world.adding(Effect(clause, scope, name, *lasts))
