"""The graph is held to the executor, and is exported whole."""

import io
import json
from dataclasses import replace

import networkx as nx
import pytest
from support import race, worked_rulings

from adjudicator.executor import offers, running
from adjudicator.executor.evaluation.clauses import ClauseFinder
from adjudicator.executor.report import Report
from adjudicator.language.book import ROLLED
from adjudicator.queries.graph.links import SHAPING, links
from adjudicator.queries.graph.network import RuleGraph
from adjudicator.queries.graph.outlook import UNKNOWN, Outlook
from adjudicator.queries.when.walk import Walk
from adjudicator.shelf import Shelf
from adjudicator.situation import documents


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


def fired(game, monkeypatch):
    """Every clause that applies in a game's worked rulings: its book, readings, moment, and what was under way."""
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
            keys = {(when.timing, when.name.text) for when in clause.moments}
            note(before.state, clause, next(each.key for each in where.moments if each.key in keys))
        return accepted

    offered, offer = [], offers.offer
    monkeypatch.setattr(running, "_fires", watched_trigger)
    monkeypatch.setattr(offers, "scopes", watched_offer)
    monkeypatch.setattr("adjudicator.executor.seeking.offer", watched_acceptance)
    monkeypatch.setattr(ClauseFinder, "tried", watched_clause)
    shelf = Shelf()
    for name, document in worked_rulings():
        if name.startswith(game) and "\nwithout:" not in document.text and " used " not in document.text:
            book = shelf.book_for(root := documents.parse(document))
            Report(book, shelf.situation(book, root))
    return seen


@pytest.mark.parametrize("game", ["combat-hex", "mesbg"])
def test_every_clause_that_fires_is_predicted_at_that_moment(game, monkeypatch):
    seen, walks, standing, missed = fired(game, monkeypatch), {}, {}, set()
    for book, readings, at, key, moment, stack, purpose in seen:
        if book not in walks:
            walks[book] = Walk(RuleGraph(book))
            standing[book] = {(x.clause.at, x.clause.key): x.clause for x in links(book) if x.relation in SHAPING}
        blind = exact = Outlook(book, dict(readings), purpose=purpose)
        for procedure, arguments in stack:
            exact = exact.within(procedure, arguments)
        if moment:
            # Once knowing only the moment, as `when` does, and once knowing all that is under way.
            stand = walks[book].begin(moment[1], blind)
            stands = (
                stand._replace(outlook=stand.outlook.within(book.owners[moment[1]])),
                stand._replace(outlook=exact),
            )
            if not all(at in [x.clause.at for x in walks[book].events(moment[1], moment[:1], each)] for each in stands):
                missed.add((at.file, at.line, moment))
        elif (
            key[0] in ("value", "permit")
            and replace(exact, purpose=UNKNOWN).entered(standing[book][at, key], {}) is None
        ):
            missed.add((at.file, at.line, None))
    assert len({each[2] for each in seen}) > 300
    assert missed == set()


def test_graphml_holds_the_whole_graph(run):
    graph = nx.read_graphml(io.BytesIO(run("graph", "--game", "combat-hex").stdout.encode()))
    edges = {(a.split("/", 1)[1], relation, b.split("/", 1)[1]) for a, b, relation in graph.edges(data="relation")}
    assert edges >= {
        ("moment/countering", "triggers", "rule/8.51"),
        ("rule/8.51", "cancels", "moment/activation"),
        ("rule/8.50", "beats", "rule/8.51"),
        ("rule/8.11", "modifies", "value/model.move"),
        ("rule/5.02", "forbids", "permission/shoot"),
        ("rule/8.46", "permits", "permission/shoot"),
        ("moment/melee", "opens", "moment/combat-roll"),
        ("moment/setting-off", "precedes", "moment/departure"),
        ("moment/shooting-roll", "reads", "value/model.shots"),
    }
    assert graph.nodes["combat-hex/rule/2.01"]["label"] == "2.01 Points limit"


def test_the_graph_around_a_rule_has_its_rivals_and_no_strangers(run):
    rules = {x["name"] for x in json.loads(run("graph", "Fast", "--json").stdout)["nodes"] if x["kind"] == "rule"}
    assert {"8.11", "8.19"} <= rules
    assert "8.44" not in rules


def test_a_name_stays_text_in_dot_and_graphml(run, write):
    overlay = write("house.rules", 'rule h1 "<b> & back\\":\n    says "Nothing."\n    reference\n')
    arguments = ("graph", "h1", "--game", "combat-hex", "--rules", overlay)
    assert '[label="<b> & back\\\\ (house.rules)", shape=box];' in run(*arguments, "--format", "dot").stdout
    graph = nx.read_graphml(io.BytesIO(run(*arguments).stdout.encode()))
    assert graph.nodes["combat-hex/rule/h1"]["label"] == "<b> & back\\ (house.rules)"


def test_a_third_game_has_a_graph_too():
    ban = "a runner cannot sprint if the runner's lead is more than 0"
    rules = race(f'rule 1.2 "Mud":\n    says "The leader may not sprint."\n    {ban}\n')
    assert rules.between("Mud", "Sprinting").winner == "1.2"
    assert rules.when("a sprint").rules == ("1.1",)
    assert rules.ask("is the leader in the mud").answers[0].id == "1.2"
