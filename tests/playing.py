"""Plays each worked ruling once, for all the tests that need it. Those of one game run in one process."""

from functools import cache

import pytest
from support import worked_rulings

from adjudicator.checks.worked import run
from adjudicator.executor import offers, running
from adjudicator.executor.evaluation.clauses import ClauseFinder
from adjudicator.language.book import ROLLED
from adjudicator.queries.graph.outlook import UNKNOWN
from adjudicator.shelf import Shelf

KINDS = ("rulings", "lists", "scores")
GAMES = [pytest.param(game, marks=pytest.mark.xdist_group(game)) for game in ("combat-hex", "mesbg")]


def under_way(state):
    """The running procedures with their rules and words, and what the dice at hand are for."""
    runs = [run.thing for run in state.runs if run.thing.kind in state.book.procedures]
    stack = tuple(
        (
            run.kind,
            tuple(x if isinstance(x := run.start[name], str) else UNKNOWN for name in state.book.parameters[run.kind]),
        )
        for run in runs
    )
    rolls = [run.start[state.book.parameters[ROLLED][0]][0].start["purpose"] for run in runs if run.kind == ROLLED]
    return stack, rolls[-1] if rolls else UNKNOWN


def watch(monkeypatch):
    """Gathers every clause that applies: its book, readings and moment, and what was under way."""
    seen = set()
    fires, scopes, tried = running._fires, offers.scopes, ClauseFinder.tried

    def note(state, clause, moment):
        readings = tuple(sorted(state.setting.readings.items()))
        if clause.rule or not moment:
            seen.add((state.book, readings, clause.at, clause.key, moment, *under_way(state)))

    def watched_trigger(machine, fire):
        if (scope := fires(machine, fire)) and fire.trigger.key[0] != "advice":
            note(machine.state, fire.trigger, fire.trigger.key)
        return scope

    def watched_offer(machine, window, clause, meaning):
        for scope in scopes(machine, window, clause, meaning):
            offered.append((machine, window, clause))
            yield scope

    def watched_clause(self, found, *rest):
        if applying := tried(self, found, *rest):
            note(self, found.clause, None)
        return applying

    def watched_acceptance(trial, machine, window, **more):
        if accepted := offer(trial, machine, window, **more):
            before, where, clause = offered[-1]
            keys = {when.key for when in clause.moments}
            note(before.state, clause, next(each.key for each in where.moments if each.key in keys))
        return accepted

    offered, offer = [], offers.offer
    monkeypatch.setattr(running, "_fires", watched_trigger)
    monkeypatch.setattr(offers, "scopes", watched_offer)
    monkeypatch.setattr("adjudicator.executor.seeking.offer", watched_acceptance)
    monkeypatch.setattr(ClauseFinder, "tried", watched_clause)
    return seen


@cache
def shelf():
    return Shelf()


@cache
def played(document):
    """The result of `check` on a worked ruling, and what fired in it."""
    with pytest.MonkeyPatch.context() as monkeypatch:
        seen = watch(monkeypatch)
        return run(shelf(), document), seen


def all_played(game):
    return [(document, *played(document)) for name, document in worked_rulings(*KINDS) if name.startswith(game)]
