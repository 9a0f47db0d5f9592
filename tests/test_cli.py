"""The commands, as a user runs them."""

import json

import pytest
from support import FAST_AND_TYRANT, WARD

from adjudicator.language import sources

EXPECT = "expect:\n  plays: {2: cancelled 8.51, 4: illegal 6.08}\n  needs: [evil combat 2, good combat 3]\n"


def objects(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_a_ruling_opens_with_one_sentence(run):
    result = run("resolve", "-", stdin=WARD)
    opening = " ".join(result.stdout.split("\n\n")[0].split())
    assert opening.startswith("Gandalf's Ward cancels uruk's Berserker (8.51); ")
    assert opening.count(". ") == 0
    assert "    1. The combat phase begins. [6.01]" in result.stdout
    assert "Say: evil rolls _ _ for combat" in result.stdout
    assert result.exit_code == 0


def test_json_has_the_keys_of_the_contract(run):
    (ruling,) = objects(run("resolve", "-", "--json", stdin=WARD))
    assert (ruling["format"], ruling["game"], ruling["edition"], ruling["status"]) == (
        1,
        "combat-hex",
        "tournament",
        "needs-input",
    )
    assert {"summary", "steps", "result", "assumptions", "open_points"} <= ruling.keys()
    assert {"version", "overlays", "hash"} <= ruling["rulebook"].keys()
    assert {"text", "verdict", "cites", "why", "basis", "set_aside"} <= ruling["plays"][1].keys()
    assert {"kind": "roll", "by": "evil", "for": "combat", "dice": 2}.items() <= ruling["needs"][0].items()
    assert {"wounds": 2, "ap": 1, "removed": False, "states": []}.items() <= ruling["models"]["uruk"].items()


def test_a_bad_situation_does_not_stop_the_others(run):
    result = run("resolve", "-", "--json", stdin=f"{WARD}---\ngame: [\n---\n{WARD}")
    assert [each["status"] for each in objects(result)] == ["needs-input", "error", "needs-input"]
    assert objects(result)[1]["errors"][0]["line"] == 13
    assert result.stderr.startswith("<stdin>:13: ")
    assert result.exit_code == 2


@pytest.mark.parametrize(
    ("arguments", "stdin", "message"),
    [
        (["resolve", "nowhere.yaml"], None, "nowhere.yaml: cannot read the file"),
        (["resolve", "-"], "", "the file is empty"),
        (["resolve", "-"], "models: {}", "add `game: combat-hex` or `game: mesbg`"),
        (["resolve", "-"], "game: combat hex", "<stdin>:1: there is no game `combat hex`; did you mean `combat-hex`?"),
        (["resolve", "-"], "game: mesbg\nedition: manul", "<stdin>:2: mesbg has no edition `manul`"),
        (["resolve", "-"], WARD.encode("utf-16"), "save it as UTF-8"),
        (["rule", "ward", "--game", "chess"], None, "there is no game `chess`"),
    ],
)
def test_bad_input(run, arguments, stdin, message):
    result = run(*arguments, stdin=stdin)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_the_game_may_come_from_the_environment(run):
    result = run("resolve", "-", "--json", stdin="models: {}", env={"ADJUDICATOR_GAME": "mesbg"})
    assert objects(result)[0]["game"] == "mesbg"


def test_colour_is_only_for_a_terminal_that_wants_it(run):
    assert "\x1b[" in run("resolve", "-", stdin=WARD, color=True).stdout
    assert "\x1b[" not in run("resolve", "-", stdin=WARD, color=True, env={"NO_COLOR": "1"}).stdout
    assert "\x1b[" not in run("resolve", "-", stdin=WARD).stdout


def test_a_title_cannot_drive_the_terminal(run):
    result = run("resolve", "-", stdin='game: mesbg\ntitle: "\\e]0;x\\a"', color=True, env={"NO_COLOR": "1"})
    assert "?]0;x?" in result.stdout


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("8.51", "8.51"),
        ("ward", "8.51"),
        ("armour", "8.35"),
        ("8.10", "8.10"),
        ("berzerker", "8.30"),
        ("hurl", "hurl"),
        ("flank", "6.23"),
    ],
)
def test_rule_finds(run, query, first):
    assert objects(run("rule", query, "--json"))[0]["rules"][0]["id"] == first


def test_rule_shows_what_overrides_it(run):
    text = run("rule", "Ward").stdout
    assert "Beaten by: 8.50 Terrifying" in text
    assert "cancel the activation" in text


def test_finding_no_rule_is_an_answer(run):
    result = run("rule", "zzzz", "--json")
    assert (result.exit_code, objects(result)) == (0, [{"rules": []}])


def test_check_accounts_for_the_built_in_rules(run, write, monkeypatch):
    """With one worked ruling in place of them all."""
    one, files = write("ward.yaml", WARD + EXPECT), sources.files
    monkeypatch.setattr(sources, "files", lambda paths, *suffixes: [one] if paths else files(paths, *suffixes))
    result = run("check", "--game", "combat-hex", "--json")
    (checked,) = objects(result)
    assert (result.exit_code, checked["faults"], checked["held"]) == (0, [], 1)
    assert checked["without_clauses"] == []
    assert {"combat-hex 8.51", "combat-hex 8.50"}.intersection(checked["not_exercised"]) == {"combat-hex 8.50"}


def test_check_does_not_pass_over_a_game_that_does_not_compile(run, monkeypatch):
    sound, broken = sources.game_sources, [sources.Source("broken.rules", "rule (\n")]
    monkeypatch.setattr(sources, "game_sources", lambda game: broken if game == "mesbg" else sound(game))
    result = run("check")
    assert result.exit_code == 1
    assert "broken.rules:1" in result.output


def test_check_names_the_expectation_that_fails(run, write):
    assert run("check", write("good.yaml", WARD + EXPECT)).exit_code == 0
    result = run("check", write("bad.yaml", WARD + EXPECT.replace("cancelled 8.51", "legal")))
    assert result.exit_code == 1
    assert (
        "bad.yaml:1: Ward cancels Berserker: line 2 (uruk uses Berserker) is cancelled 8.51, not legal" in result.stdout
    )


def test_check_compiles_a_rule_file(run, write):
    result = run("check", write("house.rules", "change 8.30:\n    add 1 to this model's atacks\n"))
    assert result.exit_code == 1
    assert "house.rules:2:27: a model has no `atacks`; did you mean `attacks`?" in result.stdout


def test_an_overlay_changes_a_ruling_and_is_named(run, write):
    overlay = write("house.rules", 'overlay "Club night" for combat-hex\nchange 1.09:\n    apply add before double\n')
    (ruling,) = objects(run("resolve", "-", "--json", "--rules", overlay, stdin=FAST_AND_TYRANT))
    assert (ruling["plays"][3]["verdict"], ruling["plays"][3]["basis"]) == ("legal", "organiser")
    assert ruling["rulebook"]["overlays"] == ["Club night"]
