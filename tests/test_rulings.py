"""Every worked ruling in kb/rulings is a test."""

import re

import pytest
from support import worked_rulings

from adjudicator.checks.checking import run
from adjudicator.shelf import Shelf


@pytest.fixture(scope="module")
def shelf():
    return Shelf()


def title(name, document):
    return f"{name}: {re.search(r'^title: (.*)', document.text, re.MULTILINE)[1]}"


@pytest.mark.parametrize("document", [pytest.param(each, id=title(name, each)) for name, each in worked_rulings()])
def test_worked_ruling(shelf, document):
    assert "\nexpect:" in document.text
    result = run(shelf, "", document)
    assert not isinstance(result, list), [fault.message for fault in result]


def test_every_executable_rule_has_clauses_and_is_exercised(hex_rules):
    """Only army building has none."""
    checked = hex_rules.check()
    assert [name.split()[1] for name in checked.without_clauses] == ["2.01", "2.02", "2.03", "2.04", "8.47"]
    assert (checked.not_exercised, checked.faults) == ((), ())
