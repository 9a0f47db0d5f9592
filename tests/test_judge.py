"""The prompt, through a pipe and in a terminal."""

import json
import sys

import pexpect
import pytest
from support import ROOT, WARD, verdicts

TABLE = """\
add gandalf good hero attacks 3 ap 5 Ward 1, kill-zone uruk
add uruk evil attacks 2 ap 2 Berserker 1, kill-zone gandalf
combat phase
"""


@pytest.fixture
def judge(run, tmp_path):
    return lambda text, *more: run("judge", tmp_path / "table.yaml", "--game", "combat-hex", *more, stdin=text)


def test_each_line_gets_its_verdict_and_the_file_replays(judge, tmp_path, hex_rules):
    result = judge(TABLE + "uruk uses Berserker\ngandalf uses Ward\nevil rolls 2 4 5 for combat\n", "--json")
    answers = [json.loads(line) for line in result.stdout.splitlines()]
    assert [each["play"]["verdict"] for each in answers[2:]] == ["legal", "legal", "legal", "illegal"]
    ruling = hex_rules.resolve(tmp_path / "table.yaml")
    assert (verdicts(ruling), ruling.summary) == (["legal", "cancelled", "legal", "illegal"], answers[-1]["summary"])


def test_a_typo_costs_nothing_and_undo_takes_back(judge, tmp_path, hex_rules):
    result = judge(TABLE + "uruk uses Berzerker\nundoo\nset uruk attacks many\nuruk uses Berserker\nundo\n")
    assert result.exit_code == 0
    assert "Berserker" in result.stderr and "did you mean `undo`" in result.stderr
    assert [play.text for play in hex_rules.resolve(tmp_path / "table.yaml").plays] == ["combat phase"]


def test_why_tries_a_line_without_keeping_it(judge, tmp_path):
    output = judge(TABLE + "why gandalf uses Ward\nnext\nstate\nrule 8.51\nbetween Ward Terrifying\n").stdout
    for phrase in ("gandalf uses Ward: ILLEGAL", "not kept", "uruk uses Berserker", "ap 5", "Terrifying beats Ward"):
        assert phrase in output
    assert "uses Ward" not in (tmp_path / "table.yaml").read_text(encoding="utf-8")


def test_a_line_waits_for_a_figure(judge):
    output = judge(TABLE.replace("attacks 2 ", "") + "evil rolls 2 4 for combat\nset uruk attacks 2\nstate\n").stdout
    assert "uruk's `attacks` is needed" in output
    assert output.count("evil rolls 2 4 for combat") == 2 and "(waits)" not in output


def test_a_file_is_continued_and_its_comments_are_kept_in_a_copy(judge, write, hex_rules):
    path = write("table.yaml", f"# Table 4\n{WARD}")
    judge("evil rolls 2 4 for combat\n")
    assert verdicts(hex_rules.resolve(path))[-2:] == ["illegal", "legal"]
    assert path.with_suffix(".yaml.orig").read_text(encoding="utf-8").startswith("# Table 4")


def test_a_model_comes_from_a_roster_by_name(run):
    lines = f"game mesbg\nroster good {ROOT / 'examples' / 'army.yaml'}\nadd Clan Chief\nstate\n"
    assert "tier fortitude" in run("judge", stdin=lines).stdout


def test_in_a_terminal_it_completes_and_shows_what_is_owed(tmp_path, write, monkeypatch):
    path = write("table.yaml", WARD.partition("  - uruk uses")[0])
    monkeypatch.setenv("TERM", "xterm")
    terminal = pexpect.spawn(sys.executable, ["-m", "adjudicator", "judge", str(path)], encoding="utf-8", timeout=60)
    terminal.expect_exact("\x1b[6n")
    terminal.send("\x1b[9;1R")
    terminal.expect("Owed: .*rolls _ _ for combat")
    terminal.send("uruk uses B\t")
    terminal.expect("erserker")
    terminal.send("\r")
    terminal.expect("gains 1 attack")
    terminal.expect("judge>")
    terminal.sendeof()
    terminal.expect("Saved in")
    terminal.wait()
    terminal.close()
    assert terminal.exitstatus == 0
    assert "- uruk uses Berserker" in path.read_text(encoding="utf-8")
