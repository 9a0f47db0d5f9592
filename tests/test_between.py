"""One rule against another."""

import json

import pytest

import adjudicator


@pytest.mark.parametrize(
    ("one", "other", "winner", "cites", "words"),
    [
        ("Terrifying", "Ward", "8.50", "8.50", "Terrifying beats Ward"),
        ("Ward", "Dread", None, "8.41", "can each stop the other"),
        ("Fast", "Tyrant", None, "1.09", "Fast first, in the order of 1.09"),
        ("Ward", "Berserker", "8.51", "8.51", "Ward can stop Berserker"),
        ("Ward", "Steal Essence", "8.51", "8.51", "Ward can stop Steal Essence"),
        ("Ward", "Ward", None, "8.51", "cannot be used against another"),
        ("Large", "5.02", "8.46", "8.03", "by 8.03"),
        ("Sneak", "Stalwart", "8.17", "8.17", "Sneak overrides Stalwart"),
        ("Berserker", "Battle Cry", None, "1.10", "they stack"),
        ("Armor", "Assassin", None, "8.36", "Armor works from"),
        ("Outflanking", "6.27", None, "6.23", "never at the same time"),
        ("Ward", "Cavalry", None, "8.51", "do not interact"),
        ("Terrifying", "Healing", None, "8.50", "do not interact"),
        ("Healing", "Fast", None, "8.44", "do not interact"),
        ("Arrow Flurry", "5.14", "8.20", "8.20", "Arrow Flurry overrides"),
        ("Steal Essence", "Terrifying", None, "8.50", "By a reading"),
        ("Courage", "Healing", None, "8.38", "even if it has been healed"),
        ("10.01", "Fast", None, "10.01", "only a summary"),
    ],
)
def test_combat_hex(hex_rules, one, other, winner, cites, words):
    for meeting in (hex_rules.between(one, other), hex_rules.between(other, one)):
        assert (meeting.winner, cites in meeting.cites, words in meeting.text) == (winner, True, True), meeting.text


@pytest.mark.parametrize(
    ("one", "other", "winner", "words"),
    [
        ("Fearless", "Terror", "fearless", "overrides"),
        ("Fearless", "Pony", "pony", "overrides"),
        ("Rend", "Striking a Trapped Model", "rend", "takes the place of"),
        ("Heroic Defence", "Hatred", "heroic-defence", "replaces the die's score"),
        ("Transfix", "Heroic Move", "immobilise", "can stop"),
        ("Protection of the Valar", "Immobilise", "protection-of-the-valar", "can stop"),
        ("Fell Sight", "Stalk Unseen", "fell-sight", "beats"),
        ("Heroic Strike", "Feint", None, "Heroic Strike first"),
        ("Ancient Evil", "Harbinger of Evil", None, "does not stack"),
        ("Rend", "Shieldwall", "rend", "does not use the model's defence"),
        ("Bladewrath", "Wither", "bladewrath", "does not use the model's strength"),
        ("Master-forged", "Two-handed Weapons", "master-forged-weapons", "overrides"),
        ("Elven Cloaks", "Fell Sight", "fell-sight", "gives a model Stalk Unseen"),
        ("Lances", "Difficult Terrain", None, "not while the lancer is in difficult terrain"),
        ("Master of Battle", "Heroic Strike", None, "may call that action too"),
        ("Stalk Unseen", "Black Dart", "stalk-unseen", "can stop"),
        ("Stalk Unseen", "Aura of Command", None, "Stalk Unseen, p. 106: "),
        ("Fly", "Hatred", None, "do not interact"),
    ],
)
def test_middle_earth(middle_earth, one, other, winner, words):
    meeting = middle_earth.between(one, other)
    assert (meeting.winner, words in meeting.text) == (winner, True), meeting.text


def test_a_worked_ruling_shows_it(hex_rules):
    meeting = hex_rules.between("Ward", "Terrifying")
    assert "Ward does not affect" in meeting.worked_summary
    assert meeting.open_points == ("ward-vs-terrifying",)


def test_an_overlay_changes_the_answer(write):
    house = write("house.rules", "extend Large:\n    this model ignores Ward\n")
    assert adjudicator.load("combat-hex", rules=[house]).between("Large", "Ward").winner == "8.46"
    assert "leave out Ward" in adjudicator.load("combat-hex", edition="starter").between("Fast", "Ward").text


@pytest.mark.parametrize("words", ["Fast Strike Steal Essence", "fast-strike vs steal essence"])
def test_names_need_no_quotes(run, words):
    assert json.loads(run("between", *words.split(), "--json").stdout)["rules"] == ["8.12", "8.49"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["Ward", "Hurl"], "no one game has all"),
        (["Ward", "Deadly"], "no one rule called `Deadly`"),
        (["Ward"], "two rules"),
    ],
)
def test_names_that_do_not_settle_two_rules(run, words, message):
    result = run("between", *words)
    assert (result.exit_code, message in result.stderr) == (2, True)
