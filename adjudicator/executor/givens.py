"""The lines that pass no window: agreed facts, agreed uses of a rule, and actions that have no moment."""

from dataclasses import replace
from functools import partial

from adjudicator.executor import frames as f
from adjudicator.executor import log
from adjudicator.executor.machine import Machine
from adjudicator.executor.offers import act, activate, filled, offers_for, open_window, scopes
from adjudicator.executor.ruling import Need
from adjudicator.executor.statements import scope_out_of_time
from adjudicator.executor.trial import Trial, UndecidedError
from adjudicator.executor.world import Scope
from adjudicator.language import types
from adjudicator.language.syntax.clauses import Action
from adjudicator.language.syntax.expressions import Fresh
from adjudicator.language.syntax.statements import lasting
from adjudicator.situation.lines import Distance, Fact, Line, Use
from adjudicator.table.things import Thing, printed


def _no_window() -> f.Window:
    return f.Window(Thing(types.WINDOW), ())


def _agreed(line: Line) -> str:
    return line.text.split(" ", 1)[1]


def take_fact(machine: Machine, line: Line, fact: Fact | Distance) -> Machine:
    machine = machine.copy()
    if isinstance(fact, Distance):
        for one, other in ((fact.one, fact.other), (fact.other, fact.one)):
            distances = dict(machine.world.fields(one).get(fact.field, ())) | {other: fact.value}
            machine.set(one, {fact.field: tuple(distances.items())})
    else:
        old, values = machine.world.fields(fact.thing), dict(fact.values)
        for name, value in fact.values.items():
            field = machine.book.fields.get((fact.thing.kind, name))
            if field and field.type.name == "track":
                values.setdefault(printed(name), max(value, old.get(printed(name), value)))
        machine.set(fact.thing, values)
    machine.line = line.number
    machine.write(log.Assumed(_agreed(line)))
    return machine


def timeless_action(trial: Trial, machine: Machine) -> Machine | None:
    assert trial.line
    for clause, meaning in offers_for(machine.book, trial.line):
        if isinstance(clause, Action) and not clause.moments:
            scope = Scope(filled(machine.book, clause, meaning), clause.rule)
            return trial.attempt(machine, clause.rule, partial(act, _no_window(), clause, scope, False))
    return None


def agree_on_use(trial: Trial, machine: Machine, use: Use) -> Machine | None:
    """`given M used RULE`. Where its moment is not open, or it would need dice, only what lasts of it is set up."""
    book, line = machine.book, trial.line
    if not line or not (clause := next(iter(book.activations(use.copy or use.rule)), None)):
        return None
    target = use.copy_target if use.copy else use.target
    if isinstance(clause.target, Fresh) and not target and not clause.copy:
        text = f"the target of line {line.number} is needed"
        raise UndecidedError(
            machine, Need(kind="fact", by=use.user.label, what="target", text=text, say=f"{line.text} on _")
        )
    machine = machine.copy()
    machine.write(log.Assumed(f"{_agreed(line)}, and the points listed are those left after paying"))
    rolls = clause.at in book.dice_offers
    window = open_window(machine.stack.top) if machine.stack else None
    if not (scope := next(scopes(machine, window, clause, use), None) if window and not rolls else None):
        scope = scope_out_of_time(machine, clause, use.user).bind(filled(book, clause, use))
        clause = replace(clause, body=() if clause.copy else lasting(clause.body))
        if rolls or not clause.body:
            name = book.rules[use.rule].name
            machine.write(log.Assumed(f"what {use.user}'s {name} did is already in the figures and positions given"))
    return trial.attempt(machine, use.rule, partial(activate, _no_window(), clause, use, scope, target))
