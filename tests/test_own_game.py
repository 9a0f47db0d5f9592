"""The tutorial's game is in one rule file, and every command serves it."""

import json

import pytest
from support import ROOT

import adjudicator

JOUST = ROOT / "examples" / "joust"
RULES = ("--rules", JOUST / "joust.rules")


def test_the_api_loads_it_and_an_overlay_lies_over_it(write):
    house = write("house.rules", 'overlay "House" for joust\ndrop 2.3\n')
    for more, verdict in (([], "legal"), ([house], "illegal")):
        ruling = adjudicator.load("joust", rules=[JOUST / "joust.rules", *more]).resolve(JOUST / "tilt.yaml")
        assert ruling.plays[0].verdict == verdict


def test_what_an_editor_changes_unseen_changes_neither_ruling_nor_hash(write):
    text = (JOUST / "joust.rules").read_text(encoding="utf-8")
    saved = write("joust.rules", "\ufeff" + text.replace("\n", " \r\n").replace("may tilt", "may\xa0tilt") + "\r\n")
    clean, other = (adjudicator.load("joust", rules=[path]) for path in (JOUST / "joust.rules", saved))
    assert other.resolve(JOUST / "tilt.yaml") == clean.resolve(JOUST / "tilt.yaml")


def test_an_event_can_name_it(run, write):
    event = write("event.yaml", f"game: joust\nrules: [{JOUST / 'joust.rules'}]\n")
    assert json.loads(run("rule", "Brace", "--event", event, "--json").stdout)["rules"][0]["id"] == "2.2"


def test_judge_serves_it(run):
    lines = "add ada red skill 1\nadd bors blue seat 4\nround\nnext\nada tilts at bors\nada rolls 4 for tilt\n"
    output = run("judge", *RULES, stdin=lines).stdout
    assert "ada tilts at bors | bors tilts at ada" in output
    assert "Bors is unhorsed. [1.2]" in output


def test_site_serves_it(run, tmp_path):
    assert run("site", tmp_path, *RULES).exit_code == 0
    assert "Its seat is doubled" in (tmp_path / "joust" / "rules" / "2.2.html").read_text(encoding="utf-8")
    assert "Brace" in (tmp_path / "joust" / "timing" / "a-knight-tilts.html").read_text(encoding="utf-8")


def test_check_finds_a_permission_that_nothing_asks_for(run, write):
    text = (
        (JOUST / "joust.rules").read_text(encoding="utf-8").replace("        require the user may use the knack\n", "")
    )
    result = run("check", write("joust.rules", text))
    assert result.exit_code == 1
    assert "nothing asks whether one may `use`" in result.stdout


@pytest.mark.parametrize(("expect", "noticed"), [("", False), ("expect: {says: [seat = 2]}", True)])
def test_mutate_reports_what_no_ruling_notices(run, write, expect, noticed):
    table = "models: {ada: {side: red, skill: 1}, bors: {side: blue, seat: 3, states: [winded]}}"
    play = "play: [ada tilts at bors]\n" + (expect.replace("{", "{needs: any, ") or "expect: {needs: any}")
    found = json.loads(run("check", "--mutate", "--json", RULES[1], write("t.yaml", f"{table}\n{play}")).stdout)
    changes = {(each["rule"], each["change"]) for each in found["unnoticed"]}
    assert (("1.3", "1 becomes 2") not in changes) == noticed
    assert ("2.3", "the clause is dropped") in changes
    assert found["tried"]["joust"] - found["noticed"]["joust"] == len(found["unnoticed"])
