"""The graph is held to the executor, and is exported whole."""

import io
import json
from dataclasses import replace

import networkx as nx
import pytest
from playing import GAMES, all_played
from support import race

from adjudicator.queries.graph.links import SHAPING, links
from adjudicator.queries.graph.network import RuleGraph
from adjudicator.queries.graph.outlook import UNKNOWN, Outlook
from adjudicator.queries.when.walk import Walk


@pytest.mark.parametrize("game", GAMES)
def test_every_clause_that_fires_is_predicted_at_that_moment(game):
    usual = (own for each, _, own in all_played(game) if "\nwithout:" not in each.text and " used " not in each.text)
    seen, walks, standing, missed = set().union(*usual), {}, {}, set()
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
