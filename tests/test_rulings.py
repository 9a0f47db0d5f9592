"""Every worked ruling, list and score is a test."""

import re

import pytest
from playing import GAMES, KINDS, all_played, played, shelf
from support import worked_rulings

from adjudicator.checks.checking import not_exercised


def item(name, document):
    title = re.search(r"^title: (.*)", document.text, re.MULTILINE)[1]
    return pytest.param(document, id=f"{name}: {title}", marks=pytest.mark.xdist_group(name.partition("/")[0]))


@pytest.mark.parametrize("document", [item(*each) for each in worked_rulings(*KINDS)])
def test_worked_ruling(document):
    assert "\nexpect:" in document.text
    result, _ = played(document)
    assert not isinstance(result, list), [fault.message for fault in result]


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_with_clauses_is_exercised(game):
    assert list(not_exercised(shelf().book(game), [result for _, result, _ in all_played(game)])) == []


def test_every_executable_rule_has_clauses():
    assert [x.id for book in shelf().books() for x in book.rules.values() if not (x.reference or x.has_clauses)] == []
