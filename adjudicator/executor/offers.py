"""Offers a line to an open window: an action's sentence, or the use of a rule."""

from collections.abc import Iterator
from functools import partial

from adjudicator.executor import frames as f
from adjudicator.executor import log
from adjudicator.executor.evaluation.clauses import InForce
from adjudicator.executor.machine import Machine
from adjudicator.executor.procedures import begin, new_run
from adjudicator.executor.requirements import verify
from adjudicator.executor.ruling import Need
from adjudicator.executor.statements import ITS_EFFECT
from adjudicator.executor.trace import Mark, NeedsInputError, RefusedError, Trace
from adjudicator.executor.trial import Trial, UndecidedError, start_play
from adjudicator.executor.world import Scope
from adjudicator.language import types
from adjudicator.language.book import ACTIVATION, Book
from adjudicator.language.patterns import slots
from adjudicator.language.syntax.clauses import Action, Activation, Offer
from adjudicator.language.syntax.expressions import Fresh, Name
from adjudicator.situation.lines import Line, Says, Use
from adjudicator.table.things import Thing, Value


def offers_for(book: Book, line: Line) -> list[tuple[Offer, Says | Use]]:
    """The clauses that could take a line."""
    found: list[tuple[Offer, Says | Use]] = []
    for meaning in line.meanings:
        if isinstance(meaning, Says):
            found += [(action, meaning) for action in book.actions(meaning.sentence)]
        elif isinstance(meaning, Use) and book.activations(meaning.rule):
            found += [(activation, meaning) for activation in book.activations(meaning.copy or meaning.rule)]
    return found


def offer(trial: Trial, machine: Machine, window: f.Window, *, settles: bool = False) -> Machine | None:
    """With `settles`, the window is a choice, which an action makes and the use of a rule leaves open."""
    assert trial.line
    for clause, meaning in offers_for(machine.book, trial.line):
        for scope in scopes(machine, window, clause, meaning):
            if isinstance(meaning, Use):
                assert isinstance(clause, Activation)
                accepted = _use(trial, machine, window, clause, meaning, scope)
            else:
                accepted = trial.attempt(machine, scope.rule, partial(act, window, clause, scope, settles))
            if accepted:
                return accepted
    return None


def filled(book: Book, clause: Offer, meaning: Says | Use) -> dict[str, Value]:
    """Every slot of a clause's sentence, with those that were left out as nothing."""
    form = clause.sentence if isinstance(clause, Action) else clause.saying if isinstance(clause, Activation) else None
    blanks = {
        slot.name: () if types.item_of(slot.type) else None for slot in slots(book.patterns[form] if form else ())
    }
    return blanks | meaning.slots


def scopes(machine: Machine, window: f.Window, clause: Offer, meaning: Says | Use) -> Iterator[Scope]:
    """A clause's scope at each of the window's moments that it fits. A slot must agree with a name of the moment."""
    keys = {when.key for when in clause.moments}
    said = filled(machine.book, clause, meaning)
    for moment in window.moments:
        if moment.key not in keys:
            continue
        names = machine.state.names_in(moment.run.thing)
        if any(names.get(name, value) != value for name, value in meaning.slots.items()):
            continue
        scope = Scope(names | said, clause.rule or moment.run.rule, meaning.user if isinstance(meaning, Use) else None)
        try:
            if entered := machine.state.entered(InForce(clause, scope), Trace()):
                yield entered
        except NeedsInputError as error:
            raise UndecidedError(machine, error.need) from None


def act(window: f.Window, action: Offer, scope: Scope, settles: bool, machine: Machine) -> None:
    if settles:
        machine.pop()
    start_play(machine, scope.rule, window.thing, action.at)
    machine.push(f.Block(action.body, scope))


def _use(
    trial: Trial, machine: Machine, window: f.Window, clause: Activation, use: Use, scope: Scope
) -> Machine | None:
    named = use.copy_target if use.copy else use.target
    if not isinstance(clause.target, Fresh):
        implied = machine.state.value(clause.target, scope, Trace()) if clause.target else named
        if named not in (None, implied):
            return None
        named = implied
    elif named is None:
        return _use_on_the_only_target(trial, machine, window, clause, use, scope)
    return trial.attempt(machine, use.rule, partial(activate, window, clause, use, scope, named))


def _use_on_the_only_target(
    trial: Trial, machine: Machine, window: f.Window, clause: Activation, use: Use, scope: Scope
) -> Machine | None:
    assert trial.line
    tries = {
        m: trial.attempt(machine, use.rule, partial(activate, window, clause, use, scope, m))
        for m in machine.state.models
    }
    legal = {model: accepted for model, accepted in tries.items() if accepted}
    if len(legal) > 1:
        options = tuple(f"{trial.line.text} on {model}" for model in legal)
        text = f"{use.user} must say on whom it uses {machine.book.rules[use.copy or use.rule].name}"
        need = Need(
            kind="choice", by=use.user.label, what="target", text=text, say=f"{trial.line.text} on _", options=options
        )
        raise UndecidedError(machine, need)
    return next(iter(legal.values()), None)


def lender_block(machine: Machine, use: Use) -> f.Block:
    """For a borrowed rule: checks the borrowing rule's own requirements, and gives its effect."""
    clause = next(each for each in machine.book.activations(use.rule) if each.copy)
    assert clause.copy
    scope = Scope({clause.copy: use.copy} | _target_name(clause, use.target), use.rule, use.user)
    if not use.agreed:
        check_not_immune(machine, use.target, use.user, use.rule)
        verify(machine, clause.requirements, scope)
    return f.Block(clause.body, scope)


def check_not_immune(machine: Machine, target: Thing | None, user: Thing, rule: str) -> None:
    if target and target is not user and (immunity := machine.state.immunity(target, rule)):
        trace = Trace()
        trace.add(Mark.ASIDE, immunity._replace(rules=(rule,)))
        trace.add(Mark.POINT, immunity.point)
        machine.requirements_met += 1
        raise RefusedError(immunity.text, [*immunity.rules, rule], trace)


def _target_name(clause: Activation, target: Thing | None) -> dict[str, Value]:
    return {clause.target.text: target} if isinstance(clause.target, Fresh | Name) else {}


def activate(
    window: f.Window, clause: Activation, use: Use, scope: Scope, target: Thing | None, machine: Machine
) -> None:
    effective = use.copy or use.rule
    scope = scope.bind(_target_name(clause, target))
    start_play(machine, use.rule, window.thing, clause.at, agreed=use.agreed)
    blocks = [lender_block(machine, use)] if use.copy else []
    if not use.agreed:
        check_not_immune(machine, target, use.user, effective)
        verify(machine, clause.requirements, scope)
    if target and not clause.target:
        machine.write(
            log.Assumed(f"{machine.book.rules[effective].name} names no target, so `on {target}` changes nothing")
        )
        target = None
    more = {"agreed": use.agreed, ITS_EFFECT: (*blocks, f.Block(clause.body, scope))}
    begin(machine, new_run(machine, ACTIVATION, (use.user, use.rule, target, effective), use.rule, more))


def open_window(frame: f.Frame) -> f.Window | None:
    return frame if isinstance(frame, f.Window) else frame.window if isinstance(frame, f.Choice | f.Together) else None
