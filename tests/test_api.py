"""`adjudicator.load`, and the cache behind it."""

import dataclasses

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
    (cached,) = tmp_path.rglob("*.pickle")
    cached.write_bytes(cached.read_bytes()[:500])
    assert adjudicator.load("mesbg").rule() == rules


def test_a_cache_that_cannot_be_written_only_costs_time(write, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(write("a-file", "")))
    assert adjudicator.load("mesbg").rule("hurl")


def test_an_edited_overlay_is_compiled_again(write):
    for summary in ("First.", "Second."):
        overlay = write("house.rules", f'change hurl:\n    says "{summary}"\n')
        assert adjudicator.load("mesbg", rules=[overlay]).rule("hurl")[0].summary == summary
