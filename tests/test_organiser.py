"""Editions, open points, house rules and event files."""

import json
import re
import shutil

import pytest
from support import ROOT, WARD, verdicts, worked_rulings

import adjudicator


def worked(title):
    (text,) = [document.text for _, document in worked_rulings() if title in document.text]
    return text


@pytest.fixture
def event(tmp_path):
    return shutil.copytree(ROOT / "examples" / "winter-open", tmp_path / "event") / "event.yaml"


PINNED = """
models:
  elf: {side: good, shots: 2, range: 8}
  orc: {side: evil, kill-zone: [elf]}
play: [elf shoots orc]
"""


def test_a_ruling_says_when_another_text_would_change_it(hex_rules):
    (other,) = hex_rules.resolve(PINNED).other_editions
    assert other.text == 'By the starter rules line 1, "elf shoots orc", would be legal, not illegal (5.02 differs).'
    others = hex_rules.resolve(PINNED + "edition: starter").other_editions
    assert [(each.edition, each.cites) for each in others] == [("tournament", ("5.02",)), ("sheet", ("5.02",))]


def test_texts_that_agree_are_not_mentioned(hex_rules):
    assert hex_rules.resolve(PINNED.replace(", kill-zone: [elf]", "")).other_editions == ()


def test_the_hint_is_found_by_replaying(write):
    """With 5.02 dropped by a house rule, the texts agree."""
    assert adjudicator.load("combat-hex", rules=[write("h.rules", "drop 5.02")]).resolve(PINNED).other_editions == ()


def test_a_decisive_point_shows_the_other_outcome(hex_rules):
    ruling = hex_rules.resolve(worked("Two Dreads tax Killing Blow twice"))
    (point,) = [point for point in ruling.open_points if point.id == "dread-stacking"]
    assert point.decisive
    assert [(each.reading, each.outcome) for each in point.alternatives] == [
        ("B", "aragorn would end with ap 2, not 1")
    ]


def test_a_point_that_changes_nothing_is_not_decisive(hex_rules):
    ruling = hex_rules.resolve(
        WARD.replace("Berserker", "Rage").replace("gandalf uses Ward on uruk", "uruk rolls 2 5 for Rage")
    )
    assert [(point.id, point.decisive) for point in ruling.open_points if point.id == "rage-order"] == [
        ("rage-order", False)
    ]


def test_a_verdict_that_rests_on_a_reading_says_so(hex_rules):
    situation = worked("Ward catches a spearman supporting")
    assert hex_rules.resolve(situation).plays[1].basis == "reading"
    assert hex_rules.resolve(situation + "\nreadings: {ward-reach: B C}").plays[1].basis == "organiser"


def test_every_open_point_can_be_switched(hex_rules):
    points = hex_rules.points()
    assert len(points) == 38
    assert [point.id for point in points if not point.switchable] == []


def test_house_rules_change_rulings_and_are_named(event):
    outflank, shield = (event.parent / "tests.yaml").read_text(encoding="utf-8").split("---\n")
    rules = adjudicator.load("combat-hex", event=event)
    assert adjudicator.load("combat-hex").resolve(outflank).needs[0].dice == 5
    ruling = rules.resolve(outflank)
    assert (ruling.needs[0].dice, ruling.labels["6.23"]) == (4, "6.23 (Winter Open house rules)")
    assert (ruling.rulebook.event, ruling.rulebook.overlays) == ("Winter Open", ("Winter Open house rules",))
    assert ruling.rulebook.hash != adjudicator.load("combat-hex").resolve(outflank).rulebook.hash
    ruling = rules.resolve(shield)
    assert (verdicts(ruling)[-1], ruling.plays[-1].basis) == ("illegal", "organiser")
    assert "shield-wall" in ruling.plays[-1].cites


def test_an_event_fixes_readings_and_a_situation_wins_over_it(event):
    rules, situation = adjudicator.load("combat-hex", event=event), worked("Two Dreads tax Killing Blow twice")
    assert rules.resolve(situation).models["aragorn"]["ap"] == 2
    ruling = rules.resolve(situation + "\nreadings: {dread-stacking: A}")
    assert ruling.models["aragorn"]["ap"] == 1
    assert "dread-stacking is read as A here, though the event reads it as B" in ruling.assumptions


def test_a_flag_wins_over_the_event(run, event):
    result = run("resolve", "-", "--json", "--edition", "starter", stdin=PINNED, env={"ADJUDICATOR_EVENT": str(event)})
    ruling = json.loads(result.stdout)
    assert ruling["edition"] == "starter"
    assert "this is ruled by the starter rules, though the event uses the tournament rules" in ruling["assumptions"]


def test_points_set_keeps_the_rest_of_the_file(run, event):
    before = event.read_text(encoding="utf-8")
    assert run("points", "set", "ward-reach", "A", "--event", event).exit_code == 0
    assert run("points", "set", "dread-stacking", "a", "--event", event).exit_code == 0
    assert event.read_text(encoding="utf-8") == before.replace("stacking: B", "stacking: A") + "  ward-reach: A C\n"
    points = {point["id"]: point for point in json.loads(run("points", "--json", "--event", event).stdout)["points"]}
    assert (points["ward-reach"]["reading"], points["ward-reach"]["set_by_event"]) == ("A C", True)


@pytest.mark.parametrize(
    "text",
    [
        "game: combat-hex  # ours\n",
        "game: combat-hex  # ours\nreadings:\n",
        "game: combat-hex  # ours\r\nreadings: {rage-order: A}\r\n",
    ],
)
def test_points_set_on_any_layout(run, write, text):
    path = write("event.yaml", text)
    assert run("points", "set", "double-doubling", "B", "A", "--event", path).exit_code == 0
    assert "# ours" in path.read_text(encoding="utf-8")
    assert {p.id: p.reading for p in adjudicator.load("combat-hex", event=path).points()}["double-doubling"] == "B A"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["set", "dread-stackin", "B"], "did you mean `dread-stacking`?"),
        (["set", "dread-stacking", "Z"], "A or B"),
        (["sett", "dread-stacking", "B"], "points set ID READING"),
    ],
)
def test_a_bad_points_set_changes_nothing(run, event, words, message):
    before = event.read_bytes()
    result = run("points", *words, "--event", event)
    assert (result.exit_code, event.read_bytes()) == (2, before)
    assert message in result.stderr


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name: x\n", "event.yaml:1: an event needs a `game`"),
        ("game: combat-hex\nreadngs: {}\n", "event.yaml:2: an event has no key `readngs`; did you mean `readings`?"),
        (
            "game: combat-hex\nedition: startr\n",
            "event.yaml:2: combat-hex has no edition `startr`; did you mean `starter`?",
        ),
        ("game: combat-hex\nreadings: {rage-order: D}\n", "event.yaml:2: `rage-order` takes one reading"),
        ("game: combat-hex\nrules: [gone.rules]\n", "gone.rules: cannot read the file"),
    ],
)
def test_a_bad_event_file(run, write, text, message):
    result = run("points", "--event", write("event.yaml", text))
    assert result.exit_code == 2
    assert message in result.stderr


RIVALS = """
ability pinning "Pinning":
    says "Enemies in its kill zone cannot shoot."
    a model cannot shoot if this model threatens the model
ability steady "Steady":
    says "It may always shoot."
    this model may shoot
"""


def test_a_conflict_between_two_abilities_is_flagged(write):
    situation = PINNED.replace("8}", "8, abilities: [Steady]}").replace("[elf]}", "[elf], abilities: [Pinning]}")
    ruling = adjudicator.load("combat-hex", rules=[write("h.rules", RIVALS)]).resolve(situation)
    assert (ruling.plays[0].verdict, ruling.plays[0].cites[0]) == ("illegal", "pinning")
    assert "ability-conflicts" in [point.id for point in ruling.open_points]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# Agreed\n---\ngame: combat-hex", "# Agreed\n---\ngame: combat-hex\nreadings:\n  ward-reach: B C\n"),
        (
            "game: combat-hex\nreadings:\n  ward-reach:\n    - A  # chain\n    - C  # user\n\n# Rules\nrules: []\n",
            "game: combat-hex\nreadings:\n  ward-reach:\n    - B  # chain\n    - C  # user\n\n# Rules\nrules: []\n",
        ),
        (
            "\ufeffreadings:\r\n    rage-order: A # x\r\n\r\n# Game\r\ngame: combat-hex\r\n",
            "\ufeffreadings:\r\n    rage-order: A # x\r\n    ward-reach: B C\r\n\r\n# Game\r\ngame: combat-hex\r\n",
        ),
        (
            "game: combat-hex\nreadings: {\n  rage-order: A,  # x\n}\n",
            "game: combat-hex\nreadings: {\n  rage-order: A, ward-reach: B C,  # x\n}\n",
        ),
        ("readings: # none\ngame: combat-hex\n", "readings: # none\n  ward-reach: B C\ngame: combat-hex\n"),
        ("game: combat-hex\nreadings: {}\n", "game: combat-hex\nreadings: {ward-reach: B C}\n"),
        ('{"game":"combat-hex"}', '{"game":"combat-hex", "readings": {"ward-reach": "B C"}}'),
    ],
)
def test_points_set_changes_no_other_character(run, tmp_path, before, after):
    (path := tmp_path / "event.yaml").write_bytes(before.encode())
    assert run("points", "set", "ward-reach", "B", "--event", path).exit_code == 0
    assert path.read_bytes().decode() == after
    assert {p.id: p.reading for p in adjudicator.load("combat-hex", event=path).points()}["ward-reach"] == "B C"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('ability fury "Ward":\n    says "x"', "`Ward` already names 8.51"),
        ('rule h "H":\n    says "x"\nadd 1 to a model\'s attacks', "indent this under a rule"),
        ('rule h "H":\n    says "x"\n    add 1 to this model\'s attacks', "`this model` is nobody"),
        ('rule h "H":\n    says "x"\n    add 1 to a hero\'s attacks', "with `if the model is a hero`"),
        ('rule h "H":\n    says "x"\n    add 1 to a model\'s attacks.', "a clause ends with no full stop"),
        ('rule h "H"\n    says "x"', "the line above this needs a colon"),
        ('rule h "H":\n    says "x"\n    add\xa00.5 to a model\u2019s attacks', "would roll 2.5 dice"),
        ('change 6.23:\n    says "No bonus."', "6.23 would go on as printed"),
    ],
)
def test_a_house_rule_that_would_not_do_what_it_says(write, text, message):
    with pytest.raises(adjudicator.InputError, match=re.escape(message)):
        adjudicator.load("combat-hex", rules=[write("h.rules", text)]).resolve(WARD)


def test_a_rule_that_the_organiser_dropped_is_named(write):
    play = adjudicator.load("combat-hex", rules=[write("h.rules", "drop 8.30")]).resolve(WARD).plays[1]
    assert (play.verdict, play.cites, play.basis) == ("illegal", ("8.30",), "organiser")


def test_a_changed_rule_does_not_show_its_old_clauses(event):
    (rule,) = adjudicator.load("combat-hex", event=event).rule("6.23")
    assert "add 1 to" in rule.clauses
    assert "add count" not in rule.clauses


def test_a_summary_that_was_not_restated_is_marked_as_old(write):
    rules = adjudicator.load("combat-hex", rules=[write("h.rules", "change 1.09:\n    apply add before double")])
    assert rules.rule("1.09")[0].summary.startswith("h.rules alters this rule, which said: ")


def test_an_events_folder_can_be_checked_whole(run, event):
    result = run("check", event.parent, "--event", event)
    assert (result.exit_code, "2.01" in result.stdout) == (0, False)


def test_an_event_beats_the_game_in_the_environment(run, event, monkeypatch):
    monkeypatch.setenv("ADJUDICATOR_GAME", "mesbg")
    assert "8.51 Ward" in run("rule", "8.51", "--event", event).stdout
