"""`rule`, `diff`, and what a shell offers."""

import json

import pytest


def found(run, *arguments):
    return [(each["game"], each["name"]) for each in json.loads(run("rule", *arguments, "--json").stdout)["rules"]]


@pytest.mark.parametrize("name", ["Deadly Aim", "Deadly Shot"])
def test_like_names_are_kept_apart(run, name):
    assert found(run, name) == [("combat-hex", name)]


def test_the_two_last_stands_are_kept_apart(middle_earth):
    assert middle_earth.rule("Last Stand")[0].id == "last-stand"
    assert middle_earth.rule("The Last Stand")[0].id == "contest-the-last-stand"


@pytest.mark.parametrize("name", ["Courage", "Bodyguard"])
def test_a_name_in_both_games_gives_both(run, name):
    assert found(run, name) == [("combat-hex", name), ("mesbg", name)]
    assert all(f"({game} " in run("rule", name).stdout for game in ("combat-hex", "mesbg"))


def test_a_rule_says_when_it_applies_and_where_it_is_shown(hex_rules):
    (ward,) = hex_rules.rule("Ward")
    assert (ward.moments, ward.cancels) == (("at the moment just after an activation",), ("an activation",))
    assert all("ward" in each.title.lower() for each in ward.worked_rulings[:3])
    assert {each.edition: each.in_force for each in ward.other_editions} == {"sheet": True, "starter": False}


def test_diff_is_the_same_either_way_round(run, hex_rules):
    one, other = hex_rules.diff("tournament", "starter"), hex_rules.diff("starter", "tournament")
    assert [(x.id, x.summaries) for x in one.rules] == [(x.id, x.summaries[::-1]) for x in other.rules]
    assert next(each for each in one.rules if each.id == "8.51").summaries[1] is None
    assert hex_rules.diff("sheet", "sheet").rules == ()
    listed = json.loads(run("diff", "manual", "quickref", "--json").stdout)["rules"]
    assert "crawling" in [each["id"] for each in listed]


def test_diff_across_games_names_the_editions(run):
    result = run("diff", "manual", "starter")
    assert (result.exit_code, "mesbg has manual and quickref" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("shell", "typed", "offered"),
    [
        ("bash", "rule deadly", ["deadly-aim", "deadly-shot"]),
        ("zsh", "between Ward Deadly", ["Deadly Aim", "Deadly Shot"]),
        ("bash", "rule --game mesbg deadly", []),
        ("bash", "when combat --with Ward,bers", ["Ward,berserker"]),
        ("bash", "diff manual q", ["quickref"]),
    ],
)
def test_a_shell_is_offered_names(run, shell, typed, offered):
    words = {"COMP_WORDS": f"adjudicator {typed}", "COMP_CWORD": str(len(typed.split()))}
    result = run(env={"_ADJUDICATOR_COMPLETE": f"{shell}_complete", **words}, prog_name="adjudicator")
    lines = result.stdout.strip().splitlines()
    assert ([line.partition(",")[2] for line in lines] if shell == "bash" else lines[1::3]) == offered


def test_what_bash_is_offered_finds_the_rule(run):
    assert found(run, "deadly-aim") == [("combat-hex", "Deadly Aim")]
