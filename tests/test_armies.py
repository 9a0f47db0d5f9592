"""`army`, `score`, profiles and rosters, as an organiser uses them. Every profile here is made up."""

import json

import pytest
from support import ROOT

import adjudicator

EXAMPLES = ROOT / "examples"
PROFILES, ARMY, SCORE = (EXAMPLES / f"{name}.yaml" for name in ("profiles", "army", "score"))
BY_NAME = """
game: mesbg
points: 200
warbands:
  - captain: {name: Aldor, options: [horse]}
    followers: [{name: River Guard, count: 4, options: [OPTIONS]}, {name: River Guard, count: 2}]
"""
FIGURES = {"movement": 6, "fight": 4, "shoot": 4, "strength": 3, "defence": 5, "attack": 1, "wounds": 1, "courage": 3}
OUTSIDE = {
    "data": {
        "factions": [{"name": "The Fens", "alignment": "Evil"}, {"name": "The Fords", "alignment": "Good"}],
        "gear": [{"name": "Shield"}],
        "heroes": [
            FIGURES
            | {"name": "Grima of the Fens", "points": 60, "attack": 2, "might": 2, "will": 1, "fate": 1}
            | {"factions": [{"name": "The Fens", "heroicTier": "Hero of Fortitude"}], "specialRules": ["Fen Sense"]}
        ],
        "warriors": [
            FIGURES
            | {"name": f"Ford {kind}", "points": 7, "factions": [{"name": "The Fords"}]}
            | {"options": [{"name": "Shield", "points": 1}]}
            for kind in ("Warden", "Watcher")
        ],
    }
}


@pytest.fixture(scope="module")
def supplied():
    return adjudicator.load("mesbg", profiles=PROFILES)


def test_a_folder_gets_a_line_for_each_list_and_then_the_faults(run, write):
    write("fair.yaml", text := ARMY.read_text().replace("short bow", "axe"))
    folder = write("over.yaml", text.replace("points: 500", "points: 300")).parent
    result = run("army", folder)
    fair, over, *rest = result.stdout.splitlines()
    assert (result.exit_code, "Legal" in fair, "ILLEGAL: 1 fault" in over) == (1, True, True)
    assert "the limit is 300" in " ".join(rest)


@pytest.mark.parametrize("flags", [["--json"], ["--format", "json"]])
def test_json_has_the_agreed_keys(run, flags):
    check, score = (json.loads(run(*each, *flags).stdout) for each in (("army", ARMY), ("score", SCORE)))
    assert (check["legal"], check["totals"]["points"]) == (False, 321)
    assert [fault["cites"][0] for fault in check["faults"]] == ["wargear-and-bow-limit"]
    assert (score["ended"], score["winner"]) == (True, "good")
    assert all(award["cites"] for award in score["awards"])


@pytest.mark.parametrize("option", ["swap spear for bow", "bow"])
def test_a_list_needs_only_names_and_options(supplied, option):
    check = supplied.army(BY_NAME.replace("OPTIONS", option))
    assert check.totals["points"] == 110 + 4 * 8 + 2 * 7
    assert [fault.cites[0] for fault in check.faults] == ["wargear-and-bow-limit"]


@pytest.mark.parametrize(
    ("options", "message"), [("sheild", "did you mean `shield`"), ("shield, shield", "listed twice"), ("swap", "bow")]
)
def test_a_slip_in_an_option_is_an_error_and_no_fault(supplied, options, message):
    with pytest.raises(adjudicator.InputError, match=message):
        supplied.army(BY_NAME.replace("OPTIONS", options))


def test_wargear_in_a_list_does_not_hide_the_profiles_own(write):
    profiles = write("own.yaml", PROFILES.read_text().replace("[sword, armour, spear]", "[sword, bow]"))
    check = adjudicator.load("mesbg", profiles=profiles).army(BY_NAME.replace("options: [OPTIONS]", "wargear: [axe]"))
    assert list(check.totals["bows"].values()) == [6]


def test_a_ruling_echoes_its_figures_and_what_is_stated_wins(supplied):
    ruling = supplied.resolve(EXAMPLES / "by-name.yaml")
    assert (ruling.models["aldor"]["defence"], ruling.models["aldor"]["wounds"]) == (7, 1)
    assumed = " ".join(ruling.assumptions)
    assert "Bog Raider, from profiles.yaml: " in assumed
    assert "Warden of the Fords is not applied" in assumed


def test_the_public_format_is_read_as_it_is(write):
    rules = adjudicator.load("mesbg", profiles=write("datav2.json", json.dumps(OUTSIDE)))
    duel = "models: {grima: {contact: [guard]}, guard: {name: NAME, options: [shield]}}\nplay: [fight phase]"
    ruling = rules.resolve(duel.replace("NAME", "Ford Warden"))
    assert {need.by: need.dice for need in ruling.needs} == {"guard": 1, "grima": 2}
    assert (ruling.models["guard"]["defence"], ruling.models["grima"]["side"]) == (6, "evil")
    with pytest.raises(adjudicator.InputError, match="`Ford Warden` or `Ford Watcher`"):
        rules.resolve(duel.replace("NAME", "Ford"))


def test_a_list_is_a_roster_but_only_a_file_may_name_its_path(supplied, write):
    roster = write("sam.yaml", BY_NAME.replace("OPTIONS", "shield"))
    text = f"rosters: {{good: {roster}}}\nmodels: {{guard: {{name: River Guard (shield)}}}}"
    ruling = supplied.resolve(write("game.yaml", text))
    assert ruling.models["guard"]["defence"] == 5
    assert "good has started 7" in " ".join(ruling.assumptions)
    with pytest.raises(adjudicator.InputError, match="there is no roster"):
        supplied.resolve(text)


def test_an_overlay_changes_the_bow_limit(write):
    overlay = """overlay "Half bows" for mesbg
extend wargear-and-bow-limit:
    define a contingent's bow-limit as rounded-up(the contingent's bow-base * 2 / 3)
"""
    rules = adjudicator.load("mesbg", rules=[write("house.rules", overlay)], profiles=PROFILES)
    assert rules.army(BY_NAME.replace("OPTIONS", "bow")).legal


@pytest.mark.parametrize("scenario", ["combat-hex", "Hold Ground", "Fog of War", "to-the-death"])
def test_a_template_holds_every_count_that_is_asked_for(run, write, scenario):
    blank = run("score", "--template", scenario).stdout
    score = json.loads(run("score", write("blank.yaml", blank), "--json").stdout)
    assert (score["status"], score["totals"]) == ("needs-input", {})
    assert [need["for"] for need in score["needs"] if f"{need['for']}:" not in blank] == []


@pytest.mark.parametrize(
    ("command", "file", "other"),
    [("resolve", ARMY, "army"), ("army", SCORE, "score"), ("score", EXAMPLES / "duel.yaml", "resolve")],
)
def test_a_file_given_to_the_wrong_command_is_named_for_what_it_is(run, command, file, other):
    result = run(command, file)
    assert (result.exit_code, f"for `{other}`" in result.stderr) == (2, True)
