"""Every worked ruling in kb/rulings is a test."""

import re

import pytest
from playing import GAMES, all_played, played, shelf
from support import worked_rulings

from adjudicator.checks.checking import not_exercised


def item(name, document):
    title = re.search(r"^title: (.*)", document.text, re.MULTILINE)[1]
    return pytest.param(document, id=f"{name}: {title}", marks=pytest.mark.xdist_group(name.partition("/")[0]))


@pytest.mark.parametrize("document", [item(*each) for each in worked_rulings()])
def test_worked_ruling(document):
    assert "\nexpect:" in document.text
    result, _ = played(document)
    assert not isinstance(result, list), [fault.message for fault in result]


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_with_clauses_is_exercised(game):
    assert list(not_exercised(shelf().book(game), [result for _, result, _ in all_played(game)])) == []


def test_only_what_lies_outside_a_turn_has_no_clauses():
    """That is army building in Combat Hex, and in Middle-earth the files numbered from 90."""
    lacking = [[x for x in book.rules.values() if not (x.reference or x.has_clauses)] for book in shelf().books()]
    assert [rule.id for rule in lacking[0]] == ["2.01", "2.02", "2.03", "2.04", "8.47"]
    assert [rule.id for rule in lacking[1] if not re.search(r"\b9\d-", rule.at.file)] == []
