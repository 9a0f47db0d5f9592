"""What must hold of every situation, tried on the worked rulings with seeded changes."""

import json
import random
import re

import pytest
import yaml
from support import sample_of_rulings, verdicts

from adjudicator import InputError
from adjudicator.executor.evaluation import memory
from adjudicator.executor.report import Report
from adjudicator.shelf import Shelf
from adjudicator.situation import documents


@pytest.fixture(scope="module")
def cases():
    shelf = Shelf()
    return [(shelf, yaml.load(document.text, yaml.BaseLoader)) for document in sample_of_rulings(50)]


def resolve(shelf, case, **changes):
    """One play of a situation, without the replays under other readings and texts."""
    root = documents.parse(documents.Document(1, json.dumps(case | changes)))
    book = shelf.book_for(root)
    return Report.of(book, shelf.situation(book, root))


def outcome(report):
    return (
        report.models,
        report.result(),
        [each.need for each in report.played.owed],
        [(step.text, step.cites) for step in report.steps],
    )


def test_remembering_values_changes_nothing(cases, monkeypatch):
    remembered = [resolve(*each) for each in cases]
    expected = [(report.plays, outcome(report)) for report in remembered]
    monkeypatch.setattr(memory, "_MOST_VERSIONS", 0)
    assert [(report.plays, outcome(report)) for report in (resolve(*each) for each in cases)] == expected


def test_an_illegal_line_changes_nothing(cases):
    chance, tried = random.Random(2), 0
    for shelf, case in cases:
        before = resolve(shelf, case)
        for _ in range(3):
            place, lines = chance.randint(0, len(case["play"])), list(case["play"])
            lines.insert(place, chance.choice(lines))
            after = resolve(shelf, case, play=lines)
            if after.plays[place].verdict == "illegal":
                assert verdicts(after)[:place] + verdicts(after)[place + 1 :] == verdicts(before), case["title"]
                assert outcome(after) == outcome(before), case["title"]
                tried += 1
    assert tried > len(cases)


def test_the_order_of_models_changes_nothing(cases):
    for shelf, case in cases:
        before, after = resolve(shelf, case), resolve(shelf, case, models=dict(reversed(case["models"].items())))
        assert (verdicts(after), dict(after.models)) == (verdicts(before), dict(before.models)), case["title"]


def test_shuffled_lines_get_cited_verdicts(cases):
    chance = random.Random(3)
    for shelf, case in cases:
        ruling = resolve(shelf, case, play=chance.sample(case["play"], len(case["play"])))
        known = ruling.setting.book.rules.keys()
        for step in ruling.steps:
            assert step.cites and set(step.cites) <= known, (case["title"], step.text)
        assert all(play.cites for play in ruling.plays if play.verdict == "illegal" and "without" not in case)


def test_garbled_text_gets_a_ruling_or_a_message(cases):
    chance, refused = random.Random(4), 0
    for shelf, case in cases:
        words = re.split(r"(\W)", yaml.safe_dump(case))
        for _ in range(2):
            words[chance.randrange(len(words))] = chance.choice([*words, "0", "99", "[", "*x", "\0"])
        try:
            assert shelf.resolve(documents.parse(documents.Document(1, "".join(words)))).summary
        except InputError as error:
            assert error.faults[0].message
            refused += 1
    assert 0 < refused < len(cases)
