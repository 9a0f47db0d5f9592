"""`adjudicator.load`, and the cache behind it."""

import dataclasses
import pickle

import pytest
from support import WARD

import adjudicator


def test_results_are_frozen(hex_rules):
    ruling = hex_rules.resolve(WARD)
    with pytest.raises(dataclasses.FrozenInstanceError):
        ruling.status = "resolved"
    with pytest.raises(TypeError):
        ruling.models["uruk"]["ap"] = 9


def test_resolving_twice_gives_the_same_ruling(hex_rules):
    assert hex_rules.resolve(WARD) == hex_rules.resolve(WARD)


def test_rule(hex_rules):
    (ward,) = hex_rules.rule("ward")
    assert (ward.game, ward.id, ward.executable) == ("combat-hex", "8.51", True)


def test_an_error_names_its_file(hex_rules, write):
    path = write("bad.yaml", "modles: {}")
    with pytest.raises(adjudicator.InputError, match=r"bad\.yaml:1: .*did you mean `models`"):
        hex_rules.resolve(path)


def test_a_damaged_cache_only_costs_time(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    rules = adjudicator.load("mesbg").rule()
    cached = list(tmp_path.rglob("*.pickle"))
    assert cached
    for path in cached:
        path.write_bytes(path.read_bytes()[:500])
    assert adjudicator.load("mesbg").rule() == rules


def test_a_cache_that_cannot_be_written_only_costs_time(write, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(write("a-file", "")))
    assert adjudicator.load("mesbg").rule("hurl")


def test_an_edited_overlay_is_compiled_again(write):
    for summary in ("First.", "Second."):
        overlay = write("house.rules", f'extend hurl:\n    says "{summary}"\n')
        assert adjudicator.load("mesbg", rules=[overlay]).rule("hurl")[0].summary == summary


@pytest.mark.parametrize("query", ["rule 8.51", "§8.51", "8,51", "Ward 1"])
def test_a_rule_is_found_as_people_cite_it(hex_rules, query):
    assert [rule.id for rule in hex_rules.rule(query)] == ["8.51"]


def test_a_rule_says_where_other_texts_differ(hex_rules):
    (ward,) = hex_rules.rule("ward")
    assert {(each.edition, each.in_force) for each in ward.other_editions} == {("sheet", True), ("starter", False)}
    assert hex_rules.rule("4.01")[0].other_editions == ()


def test_a_ruling_can_be_pickled_and_made_a_dict(hex_rules):
    ruling = hex_rules.resolve(WARD)
    assert pickle.loads(pickle.dumps(ruling)) == ruling
    assert dataclasses.asdict(ruling)["models"]["uruk"]["ap"] == 1


def test_a_file_name_is_not_mistaken_for_a_situation(hex_rules):
    with pytest.raises(adjudicator.InputError, match="pass Path"):
        hex_rules.resolve("ward.yaml")
