"""What a Middle-earth ruling says besides its verdicts."""

import pytest
from support import ROOT, verdicts

import adjudicator

DUEL = (ROOT / "examples" / "duel.yaml").read_text(encoding="utf-8")


def test_the_cheapest_winning_spend_is_told_and_not_made(middle_earth):
    ruling = middle_earth.resolve(DUEL)
    assert "may still spend 2 Might on its 4" in ruling.still_open[0].text
    assert (ruling.models["captain"]["might"], ruling.result["duels"]) == (2, ("evil",))


@pytest.mark.parametrize("slip", ["Monsters", "monstr"])
def test_a_near_miss_of_a_keyword_that_matters_is_refused(middle_earth, slip):
    with pytest.raises(adjudicator.InputError, match="did you mean `Monster`"):
        middle_earth.resolve(DUEL.replace("Monster", slip))
    assert set(verdicts(middle_earth.resolve(DUEL.replace("Monster", "MONSTER, Mordor")))) == {"legal"}


def test_a_late_spend_is_told_which_window_closed(middle_earth):
    late = middle_earth.resolve(DUEL + "  - troll rolls 1 1 1 for wound on captain\n  - captain spends 2 Might\n")
    assert verdicts(late)[-1] == "illegal"
    assert "too late" in late.plays[-1].why and "Duel" in late.plays[-1].why


def test_what_did_not_apply_is_said(middle_earth):
    ruling = middle_earth.resolve(DUEL + "  - given captain trapped\n  - troll uses Rend on captain\n")
    asides = [aside for each in (*ruling.plays, *ruling.steps) for aside in each.set_aside]
    assert "no doubling: a Brutal Power Attack is not a Strike" in [aside.why for aside in asides]
    assert [need.dice for need in ruling.needs] == [3]


def test_a_near_miss_is_an_error_with_both_ways_out(middle_earth):
    with pytest.raises(adjudicator.InputError, match=r"did you mean `Fearless`\? If .* `profile-rules`"):
        middle_earth.resolve(DUEL.replace("wargear: [sword]", "abilities: [Fearles]"))


def test_a_model_cannot_be_both_armed_and_unarmed(middle_earth):
    with pytest.raises(adjudicator.InputError, match="listed as unarmed, and also with sword"):
        middle_earth.resolve(DUEL.replace("[sword]", "[sword, unarmed]"))


def test_a_profiles_rule_is_listed_as_not_applied_until_an_overlay_defines_it(middle_earth, write):
    situation = DUEL.replace("wargear: [sword]", "profile-rules: [Lucky Blade]")
    assert any("Lucky Blade" in each and "not applied" in each for each in middle_earth.resolve(situation).assumptions)
    overlay = """special-rule lucky-blade "Lucky Blade":
    says "It adds 2 to each Duel die."
    add 2 to a die's score if the die is for duel and the die's roller is this model
"""
    ruling = adjudicator.load("mesbg", rules=[write("army.rules", overlay)]).resolve(situation)
    assert ruling.result["duels"] == ("good",)
    assert not any("Lucky Blade" in each for each in ruling.assumptions)


CHALLENGE = """
priority: evil
armies: {good: {started: 10, lost: 6}}
models:
  captain: {side: good, profile: 6 4/4+ 4 6 2 2 4 2 1 1, tier: fortitude, contact: [boss], distance: {man: 2}}
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3}
  boss: {side: evil, profile: 6 4/5+ 4 5 2 2 3 2 1 1, tier: fortitude, abilities: [Heroic Challenge]}
play: [fight phase, boss uses Heroic Challenge on captain, captain declines]
"""


def test_the_errata_are_off_by_default_and_say_that_they_are_incomplete(middle_earth):
    manual = middle_earth.resolve(CHALLENGE)
    errata = adjudicator.load("mesbg", rules=["errata-2021"]).resolve(CHALLENGE)
    assert [any("Stand Fast!" in step.text for step in each.steps) for each in (manual, errata)] == [False, True]
    assert errata.rulebook.overlays == ("Errata of February 2021 (incomplete)",)
    assert middle_earth.rule("Make Way")[0].later_rulings


def test_the_clash_with_the_sheet_is_volunteered(middle_earth):
    ruling = middle_earth.resolve("""
models:
  man: {side: good, profile: 6 3/4+ 3 5 1 1 3, states: [prone]}
  orc: {side: evil}
play: [man moves 1, man stands up]
""")
    (clash,) = ruling.other_editions
    assert (verdicts(ruling), clash.edition, clash.cites) == (["legal", "legal"], "quickref", ("crawling",))
