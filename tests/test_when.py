"""What happens when."""

import json

import pytest

import adjudicator
from adjudicator.queries.when.understanding import occasions
from adjudicator.render.timelines import SCREEN, timeline_text
from adjudicator.shelf import Shelf


@pytest.fixture
def books(hex_rules, middle_earth):
    return {"hex": hex_rules, "sbg": middle_earth}


def mentions(timeline):
    """Each rule every time that a step names it, in order."""
    return [
        rule
        for step in timeline.steps
        for rule in (*step.cites, *(each.id for each in (*step.triggers, *step.reactions, *step.exceptions)))
    ]


# The books' own sequences, as the rules that must come one after another.
SEQUENCES = [
    ("hex", "an ability is activated", 1, "8.06 8.41 8.51 8.04"),
    ("hex", "the armies set up", 1, "3.02 3.03"),
    ("hex", "the strategy phase", 1, "8.45 3.05 8.44"),
    ("hex", "a turn", 1, "8.45 3.05 8.09 3.06 6.01 6.22 7.01"),
    ("hex", "a model moves", 1, "3.06 9.02 4.04 8.18 4.11 8.43 4.08 8.16 8.12"),
    ("hex", "a model runs", 1, "4.13 8.18 4.11 8.16"),
    ("hex", "a model shoots", 1, "5.02 5.03 5.05 8.25 5.16 5.18 8.23 5.19 8.22 5.20 8.36 8.35 8.38 5.22"),
    ("hex", "the combat phase", 1, "6.01 6.02 8.30 8.29 6.08 6.10 6.12 8.34 8.37 6.16 8.36 8.35 8.38 6.19"),
    ("hex", "a free attack", 1, "8.50 6.27 6.10 6.12 6.14 8.36 8.35 8.38"),
    ("hex", "the end of the turn", 1, "8.38 7.01"),
    ("sbg", "any roll", 1, "rolling-dice re-rolls can-i-use-might"),
    ("sbg", "a hero is wounded", 1, "fury fate bane-weapons remove-casualties survival-instinct"),
    ("sbg", "a Courage test", 1, "taking-multiple-courage-tests pass-a-courage-test"),
    (
        "sbg",
        "a turn",
        2,
        "priority-phase heroic-march heroic-actions charging-enemies reinforcements charging-enemies reinforcements "
        "pairing-off-fights heroic-accuracy how-to-shoot heroic-strike resolving-a-fight will-of-evil paralyse "
        "temporary",
    ),
    ("sbg", "a model charges", 1, "charging-enemies broken-force saurons-will terror throwing-weapons heroic-move"),
    (
        "sbg",
        "a Fight",
        1,
        "barriers feint heroic-strike duel-multiple-attacks banners modifying-dice-rolls drawn-combats hurl "
        "loser-backs-away knock-to-the-ground winner-makes-strikes fate strikes-against-cavalry-models stab",
    ),
    (
        "sbg",
        "a model makes Strikes",
        1,
        "rend making-strikes-across-barriers strikes-multiple-attacks can-i-use-might fury fate mighty-blow "
        "remove-casualties",
    ),
    (
        "sbg",
        "a model shoots",
        1,
        "who-can-shoot stalk-unseen rolling-to-hit in-the-way shooting-at-models-engaged-in-combat shooting-at-cavalry "
        "rolling-to-wound fury fate survival-instinct",
    ),
    (
        "sbg",
        "a wizard casts a spell",
        1,
        "protection-of-the-valar making-a-casting-roll can-i-use-might resisting-a-magical-power "
        "cavalry-and-magical-powers exhaustion will-of-evil",
    ),
]


@pytest.mark.parametrize(("game", "moment", "depth", "sequence"), SEQUENCES)
def test_steps_come_in_the_books_order(books, game, moment, depth, sequence):
    timeline = books[game].when(moment, depth=depth)
    told = iter(mentions(timeline))
    assert [rule for rule in sequence.split() if rule not in told] == []
    assert set(mentions(timeline)) <= set(timeline.rules)


@pytest.mark.parametrize(
    ("game", "moment", "sequence"),
    [
        ("hex", "I move", "8.11 8.19 8.18 4.11 4.08 8.16 8.12"),
        ("hex", "I shoot", "8.24 5.02 5.05 8.25 5.16 5.18 8.23 5.19 8.22 8.36 8.35 8.38 5.22"),
        ("sbg", "a fight", "heroic-strike duel-multiple-attacks banners drawn-combats loser-backs-away lances fate"),
    ],
)
def test_rules_are_listed_as_they_come_into_play(books, game, moment, sequence):
    assert [rule for rule in books[game].when(moment).rules if rule in sequence.split()] == sequence.split()


def test_a_rule_on_the_table_is_followed_into_the_sub_steps(middle_earth):
    assert "fearless" in mentions(middle_earth.when("I charge", with_rules=["Terror", "Fearless"]))


@pytest.mark.parametrize(
    ("game", "moment", "present", "absent"),
    [
        ("hex", "a model leaves a kill zone", "8.18 4.11 6.25 8.17 8.50", "8.16 8.43 4.08 8.30 6.23"),
        ("hex", "I step into a kill zone", "4.08 8.16 8.43", "8.18 4.11"),
        ("hex", "free attack", "6.27 8.35 8.50", "8.30 8.28 8.32 8.37 8.40 8.34 6.23 6.24 8.25"),
        ("hex", "my archer shoots", "8.22 8.23 5.18", "8.37 8.40 8.31 6.10 6.17 6.23"),
        ("hex", "a combat", "8.30 6.23 8.37", "8.22 8.23 8.25 5.18 6.27 3.08 5.22"),
        ("hex", "the strategy phase", "8.45 8.44", "8.11 8.30 8.14"),
        ("hex", "an ability is used", "8.41 8.51", "8.14 8.30"),
        ("sbg", "a duel is rolled", "banners two-handed-weapons heroic-strike", "hatred lances fate terror swim-chart"),
        ("sbg", "a model is shot", "in-the-way blinding-light", "hatred banners feint lances mighty-blow rend"),
        ("sbg", "a courage test", "fearless war-horns pass-a-courage-test", "fate banners hatred"),
        ("sbg", "I cast a spell", "resistant-to-magic", "black-dart hatred banners"),
        ("sbg", "priority is rolled", "priority-phase", "can-i-use-might banners"),
    ],
)
def test_nearby_rules_stay_out(books, game, moment, present, absent):
    rules = set(books[game].when(moment).rules)
    assert (set(present.split()) - rules, set(absent.split()) & rules) == (set(), set())


@pytest.mark.parametrize(
    ("game", "words", "moment"),
    [
        ("hex", "what happens when my orc disengages?", "a model leaves a kill zone"),
        ("hex", "a fig levaes a KZ", "a model leaves a kill zone"),
        ("hex", "I use Ward", "Ward comes into play"),
        ("hex", "clearing", "it comes to the removal of casualties"),
        ("sbg", "I charge a Terror model", "a model Charges, with Terror"),
        ("sbg", "a hero is wounded", "a model is wounded"),
        ("sbg", "they kill my horse", "a rider loses its mount"),
        ("sbg", "Gandalf casts Transfix", "Immobilise comes into play"),
        ("sbg", "my army breaks", "Broken Force comes into play"),
        ("sbg", "we tie priority", "Priority is rolled"),
        ("sbg", "Zorblag jumps", "a model jumps"),
        ("sbg", "I order a pizza", None),
        ("sbg", "", None),
    ],
)
def test_it_says_what_it_understood(books, game, words, moment):
    assert books[game].when(words).moment == moment


@pytest.mark.parametrize("game", ["combat-hex", "mesbg"])
def test_every_occasion_has_steps_and_fits_a_screen(game):
    rules = adjudicator.load(game)
    for occasion in occasions(Shelf().book(game)):
        timeline = rules.when(occasion.title)
        assert (timeline.moment, bool(timeline.steps)) == (occasion.title, True)
        assert timeline_text(timeline).count("\n") < SCREEN, occasion.title


def test_a_step_says_who_reacts_who_is_first_and_what_is_too_late(hex_rules):
    timeline = hex_rules.when("a model leaves a kill zone")
    attempt, leaving = timeline.steps
    assert [[each.id for each in part] for part in (attempt.reactions, attempt.first, attempt.exceptions)] == [
        ["8.18"],
        ["8.07"],
        ["8.50"],
    ]
    assert (leaving.cites, leaving.too_late) == (("4.11", "6.25"), ("8.18",))
    assert [[each.id for each in part] for part in (timeline.replies, timeline.too_late)] == [
        ["8.41", "8.51"],
        ["8.17"],
    ]


def test_with_narrows_it_to_the_table(run):
    answer = json.loads(run("when", "combat", "--with", "Ward, berserker", "--json").stdout)
    abilities = [rule for rule in answer["rules"] if "8.09" <= rule < "9"]
    assert (answer["game"], abilities) == ("combat-hex", ["8.30", "8.51"])
    assert json.loads(run("when", "combat", "--with", "Berzerker", "--json").stdout)["table"] == ["8.30"]
    assert "no one rule called `Bersxxxx`" in run("when", "combat", "--with", "Bersxxxx").stderr


def test_depth_opens_the_sub_steps(hex_rules):
    shallow, deep = (hex_rules.when("a model leaves a kill zone", depth=depth) for depth in (1, 2))
    assert "8.35" in set(deep.rules) - set(shallow.rules)
    assert "2.1" in [step.number for step in deep.steps]


def test_a_rule_that_is_named_is_opened(middle_earth):
    assert "fearless" in set(middle_earth.when("I charge a Terror model").rules) - set(
        middle_earth.when("I charge").rules
    )


def test_a_special_rules_own_moment_comes_with_its_summary(hex_rules):
    assert [each.id for each in hex_rules.when("cavalry charges").about] == ["8.10"]
    assert hex_rules.when("a model shoots").about == ()


def test_editions_overlays_and_readings_are_honoured(write):
    house = 'rule h1 "Stumble":\n    says "A model may trip."\n    at departure:\n        announce "it trips"\n'
    rules = adjudicator.load("combat-hex", edition="starter", rules=[write("house.rules", house)])
    timeline = rules.when("a model leaves a kill zone")
    assert (timeline.labels["h1"], "8.50" in timeline.rules) == ("Stumble (house.rules)", False)
    event = write("event.yaml", "game: combat-hex\nreadings: {priority-passing: A}\n")
    assert adjudicator.load("combat-hex", event=event).when("a model leaves a kill zone").steps[0].first == ()


def test_both_games_answer_a_moment_that_both_have(run):
    answer = json.loads(run("when", "a model shoots", "--json").stdout)
    assert [each["game"] for each in (answer, *answer["other_games"])] == ["combat-hex", "mesbg"]


def test_words_that_name_no_moment_get_some_that_do(run):
    result = run("when", "xyzzy", "--game", "combat-hex")
    assert (result.exit_code, "a model leaves a kill zone" in result.stdout) == (0, True)
