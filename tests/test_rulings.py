"""Every worked ruling in kb/rulings is a test."""

import re

import pytest
from support import worked_rulings

from adjudicator.checks.checking import ruling_faults
from adjudicator.shelf import Shelf


@pytest.fixture(scope="module")
def shelf():
    return Shelf()


def title(name, document):
    return f"{name}: {re.search(r'^title: (.*)', document.text, re.MULTILINE)[1]}"


@pytest.mark.parametrize("document", [pytest.param(each, id=title(name, each)) for name, each in worked_rulings()])
def test_worked_ruling(shelf, document):
    assert "\nexpect:" in document.text
    assert [fault.message for fault in ruling_faults(document, shelf.book_for)] == []
