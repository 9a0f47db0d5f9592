"""Why no stop took a line: the rule that forbids it, the window that has closed, or input that is still owed."""

from contextlib import suppress

from adjudicator.executor import frames as f
from adjudicator.executor.evaluation.clauses import InForce
from adjudicator.executor.machine import Machine
from adjudicator.executor.offers import check_not_immune, lender_block, offer, offers_for
from adjudicator.executor.requirements import permit, verify
from adjudicator.executor.seeking import Blocked, Passed
from adjudicator.executor.trace import NeedsInputError, RefusedError, Trace, unique
from adjudicator.executor.trial import Trial, UndecidedError, check_in_play
from adjudicator.executor.world import PLAY
from adjudicator.language import types
from adjudicator.language.book import USE, Book
from adjudicator.language.syntax.clauses import Key, Trigger
from adjudicator.situation.lines import Line, Rerolls, Rolls, Use
from adjudicator.text import listed, quoted


def diagnose(trial: Trial, start: Machine, outcome: Blocked | Passed) -> RefusedError | None:
    """The reason that the line is illegal, or None if it only lies beyond what is owed or the game's end."""
    assert trial.line
    line, machine = trial.line, outcome.machine
    if refusal := _never_playable(line, start) or trial.best_refusal:
        return refusal
    if not machine.stack:
        return None
    moments = _moments(start.book, line)
    # A roll or an agreed step may belong to the next action; any other line is about the current one.
    judged = machine if line.is_given or isinstance(line.meanings[0], Rolls) else start
    closed = moments.keys() & (judged.closed_in_action | judged.closed_in_phase)
    if isinstance(outcome, Blocked) and not closed and not is_reply(start.book, line):
        enclosing = [frame for frame in machine.frames() if isinstance(frame, f.Window)]
        open_now = {moment.key for window in enclosing for moment in window.moments}
        if (moments.keys() - open_now) & _ahead(machine):
            return None if moments.keys() & open_now else _explained(machine, line)
        if moments.keys() & open_now:
            return _refusal_as_things_stand(line, machine, enclosing)
    if isinstance(line.meanings[0], Rerolls):
        return _no_reroll(machine, line.meanings[0])
    return _explained(machine, line) or _out_of_time(machine, line, moments, closed)


def _never_playable(line: Line, machine: Machine) -> RefusedError | None:
    book, use = machine.book, line.meanings[0]
    try:
        rules = (
            [use.rule] if isinstance(use, Use) else [rule for each in _moments(book, line).values() for rule in each]
        )
        check_in_play(machine, line, rules[0] if len(set(rules)) == 1 else None)
        if isinstance(use, Use):
            if dropped := next((rule for rule in (use.rule, use.copy) if rule in book.dropped), None):
                gone = book.rules[dropped]
                raise RefusedError(f"{gone.name} is not part of these rules", [dropped] if gone.overlay else [])
            with suppress(NeedsInputError):
                _check_use(machine.copy(), use)
    except RefusedError as refusal:
        return refusal
    return None


def _check_use(machine: Machine, use: Use) -> None:
    try:
        permit(machine, USE, (use.user, use.rule), use.rule, Trace())
        if use.copy:
            lender_block(machine, use)
        check_not_immune(machine, use.copy_target if use.copy else use.target, use.user, use.copy or use.rule)
    except RefusedError as refusal:
        refusal.rules = unique([*refusal.rules, use.rule])
        raise


def _moments(book: Book, line: Line) -> dict[Key, list[str | None]]:
    """Where the line could be played, and by which rules."""
    meaning = line.meanings[0]
    if isinstance(meaning, Rolls):
        return {("roll", meaning.name): [*book.rolls[meaning.name]]}
    if isinstance(meaning, Rerolls):
        return {("reroll",): [*book.rerolls]}
    found: dict[Key, list[str | None]] = {}
    for clause, _ in offers_for(book, line):
        for when in clause.moments:
            found.setdefault(when.key, []).append(clause.rule)
    return found


def is_reply(book: Book, line: Line) -> bool:
    return isinstance(line.meanings[0], Rerolls) or any(clause.reply for clause, _ in offers_for(book, line))


def _ahead(machine: Machine) -> frozenset[Key]:
    """The moments and rolls that can still come in this phase without another play being begun."""
    phase = next((index for index, run in enumerate(machine.runs) if machine.is_phase(run)), len(machine.runs))
    keys = (run.thing.start["clause"] if run.thing.kind == PLAY else run.thing.kind for run in machine.runs[phase:])
    return frozenset().union(*(machine.book.reach.unasked[key] for key in keys))


def _refusal_as_things_stand(line: Line, machine: Machine, windows: list[f.Window]) -> RefusedError | None:
    """Tries a line at the windows that will be open again once the current action is over."""
    trial = Trial(line)
    with suppress(UndecidedError):
        for window in windows:
            copy = machine.copy()
            while copy.stack and copy.stack.top is not window:
                if isinstance(frame := copy.pop(), f.Finish):
                    copy.finish(frame.run)
            if offer(trial, copy, window):
                return None
        return trial.best_refusal or _explained(machine, line)
    return None


def _no_reroll(machine: Machine, line: Rerolls) -> RefusedError:
    if passed := [rule for rule in machine.book.rerolls if ("reroll", rule) in machine.closed_in_action]:
        return RefusedError(f"no rule lets {line.roller} re-roll now: the time for re-rolls has passed", passed)
    return RefusedError(f"no rule lets {line.roller} re-roll now", machine.book.rerolls)


def _explained(machine: Machine, line: Line) -> RefusedError | None:
    """What the rules themselves say to a model that has missed one of the line's moments."""
    state, subject = machine.state, next(iter(line.things), None)
    if not subject or subject.kind != types.MODEL:
        return None
    for (_, name), rules in _moments(machine.book, line).items():
        for clause, outer in state.in_force(("missed", name)):
            assert isinstance(clause, Trigger) and clause.speaker
            try:
                with suppress(NeedsInputError):
                    if scope := state.entered(InForce(clause, outer.bind({clause.speaker.text: subject})), Trace()):
                        verify(machine.copy(), clause.body, scope)
            except RefusedError as refusal:
                refusal.rules = unique([*refusal.rules, *rules[:1]])
                return refusal
    return None


def _out_of_time(machine: Machine, line: Line, moments: dict[Key, list[str | None]], closed: set[Key]) -> RefusedError:
    book, meaning = machine.book, line.meanings[0]
    phase = next((run for run in machine.runs if machine.is_phase(run)), None)
    near = book.reach.with_plays[phase.thing.kind] if phase else frozenset()
    keys = [key for key in moments if key in closed] or [key for key in moments if key in near] or list(moments)
    rules = unique(
        [*(rule for key in keys for rule in moments[key]), meaning.rule if isinstance(meaning, Use) else None]
    )
    if isinstance(meaning, Rolls):
        rules = rules or unique([phase and phase.rule, book.procedures[book.game.start.text].rule])[:1]
        return RefusedError(f"no roll for {meaning.name} is due from {meaning.roller}", rules)
    subject = book.rules[meaning.copy or meaning.rule].name if isinstance(meaning, Use) else quoted(line.text)
    if not keys:
        return RefusedError(f"these rules have no place for {subject}", rules)
    when = listed(dict.fromkeys(f"{timing} {book.titles[name]}" for timing, name in keys), "or")
    problem = "that has passed" if closed else "play is not at that point"
    if not closed and near.isdisjoint(keys):
        problem += _way_there(book, keys)
    # A sentence that stands in no rule is cited under the phase, or else the procedure in which it belongs.
    homes = (book.procedures[name].rule for name in (*(book.owners[name] for _, name in keys), book.game.start.text))
    rules = rules or unique([phase.rule if phase else None, *homes])[:1]
    return RefusedError(f"{subject} comes only {when}, and {problem}", rules)


def _way_there(book: Book, keys: list[Key]) -> str:
    """Only a line that names a phase leaves the one that is running, and it is easily forgotten."""
    phases = [x for x in book.procedures.values() if x.is_phase and not book.reach.with_plays[x.name].isdisjoint(keys)]
    return f"; if the players have gone on to {book.titles[phases[0].name]}, say so first" if len(phases) == 1 else ""
