"""Situations as people type them: the same ruling, or a message with the line and the likely fix."""

import json

import pytest
import yaml
from support import WARD

from adjudicator import InputError

ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 30))

MISTAKES = [
    ("attacker:", "atacker:", 3, "did you mean `attacker`?"),
    ("attacker: evil", "attacker: evil\nattacker: good", 4, "given twice, first on line 3"),
    ("attacker: evil", "attacker: evel", 3, "did you mean `evil`?"),
    ("attacker: evil", "map: {sise: [9, 9]}", 3, "did you mean `size`?"),
    ("attacker: evil", "map: {rough: [3, 4 N]}", 3, 'as in `"3,4 N"`'),
    ("attacker: evil", "map: {size: [9, 9]}", 5, "and `map.size` as hexes"),
    ("attacker: evil", "players: [red, blue]", 5, "`side` cannot be `good`"),
    ("attacker: evil", "format: 2", 3, "`format: 1`"),
    ("attacker: evil", "without: [8.510]", 3, "there is no rule `8.510`"),
    ("attacker: evil", "readings: {dread-stackin: B}", 3, "did you mean `dread-stacking`?"),
    ("attacker: evil", "readings: {dread-stacking: C}", 3, "A or B"),
    ("attacker: evil", "readings: {ward-refund: A}", 3, "cannot be switched"),
    ("game: combat-hex", "game: mesbg", 3, "has no key `attacker`"),
    ("toughness: 4, wounds: 4", "toughnes: 4, wounds: 4", 5, "did you mean `toughness`?"),
    ("toughness: 4, wounds: 4", "toughness:4, wounds: 4", 5, "needs a space after its colon"),
    ("wounds: 4", "wounds: 4/3", 5, "current/printed, as in `3/4`"),
    ("wounds: 4", "wounds: -1", 5, "must be a whole number, 0 or more"),
    ("wounds: 4", "wounds: ", 5, "has no value"),
    ("side: good, ", "", 5, "needs a `side`"),
    ("[Ward 1]", "[Wrad 1]", 5, "did you mean `Ward`?"),
    ("[Ward 1]", "[Ward1]", 5, "put a space before its cost"),
    ("[Ward 1]", "[Outflanking]", 5, "is no rule that a model can have"),
    ("kill-zone: [uruk]", "kill-zone: [uruk1]", 5, "there is no model `uruk1`; did you mean `uruk`?"),
    ("kill-zone: [uruk]", "kill-zone: [gandalf]", 5, "names itself"),
    ("kill-zone: [gandalf]", "at: [1, 1]", 6, "use one form for all"),
    ("kill-zone: [uruk]}", "kill-zone: [uruk]", 5, "not closed"),
    ("  uruk: {", "  Gandalf: {side: evil}\n  uruk: {", 6, "two models or sides are called"),
    ("  uruk: {", "\turuk: {", 6, "not tabs"),
    ("game:", "```yaml\ngame:", 1, "remove the ``` lines"),
    ("- uruk uses", "- urk uses", 9, "did you mean `uruk`?"),
    ("uses Berserker", "uses Berzerker", 9, "did you mean `Berserker`?"),
    ("uses Berserker", "usses Berserker", 9, "did you mean `uses`?"),
    ("uses Berserker", "uses Steal Essence", 9, "say what is copied"),
    ("- uruk uses", "- uruk: uses", 9, "put it in quotes"),
    ("  - uruk uses", "  -uruk uses", 9, "a space after each `:` and `-`"),
    ("2 4 5", "245", 11, "put a space between dice"),
    ("2 4 5", "2 4 7", 11, "a die shows 1 to 6"),
    ("2 4 5", "2 " * 600, 11, "500"),
    (" for combat", "", 11, "the form is `WHO rolls DICE for ROLL [on OTHER]`"),
    ("for combat", "for combt", 11, "did you mean `combat`?"),
    ("play:\n", "play:\n" + "  - combat phase\n" * 5000, 8, "the limit is 5,000"),
    ("models:\n", "models:\n" + "".join(f"  m{n}: {{side: good}}\n" for n in range(200)), 5, "the limit is 200"),
    ("attacker: evil", "note: " + "[" * 60 + "]" * 60, 3, "limit of 50 levels"),
    ("attacker: evil\n", ALIASES, 1, "counting aliases"),
    ("attacker: evil", "note: " + "x" * 1_000_000, 1, "limit of 1 MB"),
]


@pytest.mark.parametrize(("old", "new", "line", "message"), MISTAKES, ids=[row[-1] for row in MISTAKES])
def test_mistake(hex_rules, old, new, line, message):
    assert old in WARD
    with pytest.raises(InputError) as caught:
        hex_rules.resolve(WARD.replace(old, new, 1))
    (fault,) = caught.value.faults
    assert message in fault.message
    assert fault.line == line


VARIANTS = {
    "windows": "\ufeff" + WARD.replace("\n", "\r\n"),
    "json": json.dumps(yaml.safe_load(WARD), indent="\t"),
    "markers and comments": f"# round 3\n---\n{WARD}...\n",
    "case and accents": WARD.replace("- gandalf uses Ward on uruk", "- GÁNDALF calls ward on Uruk."),
    "commas between dice": WARD.replace("2 4 5", "2, 4 and 5"),
    "lists without brackets": WARD.replace("[Ward 1]", "Ward 1").replace("[uruk]", "uruk"),
    "no-break spaces": WARD.replace("uses ", "uses\xa0"),
    "merged anchors": WARD.replace("gandalf: {", "gandalf: &g {").replace(
        "attacks: 2, toughness: 4", "<<: *g, attacks: 2"
    ),
}


@pytest.mark.parametrize("name", VARIANTS)
def test_variant(hex_rules, write, name):
    def outcome(ruling):
        return [(play.verdict, play.cites) for play in ruling.plays], ruling.steps

    assert outcome(hex_rules.resolve(write("variant.yaml", VARIANTS[name]))) == outcome(hex_rules.resolve(WARD))


def test_a_place_may_be_counted_from_another_model(hex_rules):
    models = "models: {sam: {side: good, at: N N NE of gimli, facing: n}, gimli: {side: good, at: [4, 4], facing: N}}"
    assert hex_rules.resolve(models).models["sam"]["at"] == (5, 1)


def test_places_counted_from_each_other_are_refused(hex_rules):
    with pytest.raises(InputError, match="no place of its own"):
        hex_rules.resolve("models: {a: {side: good, at: N of b}, b: {side: good, at: S of a}}")


def test_a_choice_lists_its_options(hex_rules):
    ruling = hex_rules.resolve("""
models: {a: {side: good, kill-zone: [x]}, b: {side: good, kill-zone: [y]}, c: {side: good},
  x: {side: evil}, y: {side: evil}}
play: [combat phase]""")
    assert ruling.needs[0].options == ("combat of a", "combat of b", "combat of x", "combat of y")


@pytest.mark.parametrize(
    ("models", "message"),
    [
        ("a: {side: good, at: [1, 1], facing: N}, b: {side: evil, at: [1, 1], facing: N}", "both stand on 1,1"),
        ("a: {side: good, at: [9, 1], facing: N}", "outside `map.size`"),
    ],
)
def test_an_impossible_board_is_refused(hex_rules, models, message):
    with pytest.raises(InputError, match=message):
        hex_rules.resolve(f"map: {{size: [5, 5]}}\nmodels: {{{models}}}")
