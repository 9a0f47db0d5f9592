"""What each kind of clause does, shown in a game of three rules."""

import pytest
from support import race, verdicts

from adjudicator import InputError

HARE = "models: {hare: {side: red, pace: 3, knacks: [%s]}}\nplay: [%s]"


def rule(number, clauses, rank="rule", name=None):
    body = "\n".join(f"    {line}" for line in clauses.split("\n"))
    name = name or f"Rule {number}"
    return f'{rank} 2.{number} "{name}":\n    says "A test."\n{body}\n'


def dice_owed(rules, knacks="", play="hare sprints"):
    (need,) = race(rules).resolve(HARE % (knacks, play)).needs
    return need.dice


@pytest.mark.parametrize(
    ("clauses", "dice"),
    [
        ("add 2 to a runner's pace", 5),
        ("subtract 1 from a runner's pace", 2),
        ("halve a runner's pace", 2),
        ("treat a runner's pace as 7", 7),
        ("keep a runner's pace at most 2", 2),
        ("keep a runner's pace at least 4", 4),
        ("add 1 to a runner's pace\ndouble a runner's pace\napply add before double", 8),
        ("add 1 to a runner's pace; stage late\ndouble a runner's pace\napply double before late to pace", 7),
        ("add 1 to a runner's pace\nadd 1 to a runner's pace\nstack add", 5),
        ("during sprint:\n    add 1 to the runner's pace", 4),
        ("while false:\n    add 1 to a runner's pace", 3),
    ],
)
def test_modifiers(clauses, dice):
    assert dice_owed(rule(1, clauses)) == dice


def test_a_held_clause_applies_only_to_its_holders():
    rules = rule(1, "add 1 to this model's pace", "knack", "Nimble")
    assert (dice_owed(rules), dice_owed(rules, "Nimble")) == (3, 4)


def test_a_grant_lends_a_rule():
    rules = rule(1, "add 1 to this model's pace", "knack", "Nimble") + rule(2, "grant Nimble to a runner")
    assert dice_owed(rules) == 4


def test_an_effect_ends_with_its_procedure():
    rules = rule(1, "activate during lap:\n    until the lap ends:\n        double this model's pace", "knack", "Burst")
    assert dice_owed(rules, "Burst", "hare uses Burst, hare sprints") == 6
    assert dice_owed(rules, "Burst", "hare uses Burst, new lap, hare sprints") == 3


def test_a_clause_that_nearly_applies_is_set_aside():
    rules = rule(1, "add 1 to a runner's pace unless the runner's lead is 0 because \"it does not lead\"")
    (aside,) = race(rules).resolve(HARE % ("", "hare sprints")).steps[-1].set_aside
    assert (aside.cites, aside.why) == (("2.1",), "it does not lead")


def test_instead_replaces_a_procedure():
    ruling = race(rule(1, 'instead of sprint:\n    conclude "it walks"')).resolve(HARE % ("", "hare sprints"))
    assert ruling.summary == "The play is legal; it walks (2.1)."
    assert ruling.steps[-1].set_aside[0].cites == ("1.1",)


BAN_AND_LEAVE = rule(1, "a runner cannot sprint") + rule(2, "this model may sprint", "knack", "Eager")


@pytest.mark.parametrize(
    ("precedence", "verdict"),
    [
        ("precedence cannot beats may", "illegal"),
        ("precedence cannot beats may\nprecedence knack beats rule", "legal"),
        ("precedence knack beats rule\nprecedence 2.1 beats Eager", "illegal"),
        ("stack add", "unreached"),
    ],
)
def test_a_name_outranks_a_class_and_a_class_a_modality(precedence, verdict):
    assert verdicts(race(BAN_AND_LEAVE + rule(3, precedence)).resolve(HARE % ("Eager", "hare sprints"))) == [verdict]


@pytest.mark.parametrize(("ban", "verdict"), [("false", "illegal"), ("true", "legal")])
def test_a_duty_binds_unless_a_ban_beats_it(ban, verdict):
    clauses = f"""a runner must sprint
a runner cannot sprint if {ban}
precedence cannot beats must
action "{{runner}} rests" during lap:
    refuse "it must sprint" if the runner must sprint"""
    assert verdicts(race(rule(1, clauses)).resolve(HARE % ("", "hare rests"))) == [verdict]


def test_check_proves_a_tie_between_stages(write):
    rules = race(rule(1, "add 1 to a runner's pace\nhalve a runner's pace"))
    (fault,) = rules.check(write("none.yaml", "")).faults
    assert "add `apply add before halve`" in fault.message


@pytest.mark.parametrize(
    "clauses",
    ["before sprint:\n    repeat:\n        raise the runner's lead by 1", "before sprint:\n    do sprint(the runner)"],
)
def test_rules_that_loop_are_named(clauses):
    with pytest.raises(InputError, match=r"go round without end: 2\.1"):
        race(rule(1, clauses)).resolve(HARE % ("", "hare sprints"))


def test_too_many_dice_are_refused():
    with pytest.raises(InputError, match="the limit is 500"):
        race(rule(1, "add 600 to a runner's pace")).resolve(HARE % ("", "hare sprints"))


def test_a_missing_figure_is_asked_for_and_can_be_given():
    (need,) = race().resolve("models: {hare: {side: red}}\nplay: [hare sprints]").needs
    assert (need.kind, need.say) == ("fact", "given hare pace _")
    ruling = race().resolve("models: {hare: {side: red}}\nplay: [hare sprints, given hare pace 2]")
    assert (ruling.needs[0].say, ruling.assumptions) == ("hare rolls _ _ for sprint", ("hare pace 2",))


@pytest.mark.parametrize(
    ("clauses", "dice"),
    [
        ("halve a runner's pace rounding down", 1),
        ("add 1 to a runner's pace:\n    if false\n    if the runner's lead is 0", 4),
        ("record a model's x: number = 2\nadd the runner's x to a runner's pace", 5),
        ("record whether a model is spry\ncount a runner as spry\ndouble a runner's pace if the runner is spry", 6),
        ("before sprint:\n    as long as the runner's lead is 0:\n        add 2 to the runner's pace", 5),
        ("before sprint:\n    as long as the runner's lead is 1:\n        add 2 to the runner's pace", 3),
    ],
)
def test_short_forms(clauses, dice):
    assert dice_owed(rule(1, clauses)) == dice


def test_a_withheld_rule_does_nothing():
    knack = rule(1, "add 2 to this model's pace", "knack", "Spry")
    assert [dice_owed(knack + more, "Spry") for more in ("", rule(2, "withhold Spry from a runner"))] == [5, 3]


def test_a_point_that_arises_may_say_how_it_is_ruled():
    point = 'point start, lean:\n    "Stand?"\n    A default "Yes."\n    arises before sprint saying "it stands"'
    ruling = race(rule(1, f"add 0 to a runner's pace\n{point}")).resolve(HARE % ("", "hare sprints"))
    assert ("it stands", ("2.1",)) in [(step.text, step.cites) for step in ruling.steps]
    assert [each.id for each in ruling.open_points] == ["start"]
