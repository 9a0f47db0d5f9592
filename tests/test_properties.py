"""What must hold of every situation, tried on the worked rulings with seeded changes."""

import random
import re

import pytest
import yaml
from support import verdicts, worked_rulings

import adjudicator
from adjudicator import InputError


@pytest.fixture(scope="module")
def cases():
    found = [yaml.load(document.text, yaml.BaseLoader) for _, document in worked_rulings()]
    books = {game: adjudicator.load(game) for game in {case["game"] for case in found}}
    return [(books[case["game"]], case) for case in random.Random(1).sample(found, 70)]


def resolve(rules, case, **changes):
    return rules.resolve(yaml.safe_dump(case | changes, sort_keys=False))


def outcome(ruling):
    return ruling.models, ruling.result, ruling.needs, [step.text for step in ruling.steps]


def test_an_illegal_line_changes_nothing(cases):
    chance, tried = random.Random(2), 0
    for rules, case in cases:
        before = resolve(rules, case)
        for _ in range(3):
            place, lines = chance.randint(0, len(case["play"])), list(case["play"])
            lines.insert(place, chance.choice(lines))
            after = resolve(rules, case, play=lines)
            if after.plays[place].verdict == "illegal":
                assert verdicts(after)[:place] + verdicts(after)[place + 1 :] == verdicts(before), case["title"]
                assert outcome(after) == outcome(before), case["title"]
                tried += 1
    assert tried > 60


def test_the_order_of_models_changes_nothing(cases):
    for rules, case in cases:
        before, after = resolve(rules, case), resolve(rules, case, models=dict(reversed(case["models"].items())))
        assert (verdicts(after), dict(after.models)) == (verdicts(before), dict(before.models)), case["title"]


def test_shuffled_lines_get_cited_verdicts(cases):
    chance = random.Random(3)
    for rules, case in cases:
        ruling = resolve(rules, case, play=chance.sample(case["play"], len(case["play"])))
        known = {rule.id for rule in rules.rule()}
        for step in ruling.steps:
            assert step.cites and set(step.cites) <= known, (case["title"], step.text)
        assert all(play.cites for play in ruling.plays if play.verdict == "illegal" and "without" not in case)


def test_garbled_text_gets_a_ruling_or_a_message(cases):
    chance, refused = random.Random(4), 0
    for rules, case in cases:
        words = re.split(r"(\W)", yaml.safe_dump(case))
        for _ in range(2):
            words[chance.randrange(len(words))] = chance.choice([*words, "0", "99", "[", "*x", "\0"])
        try:
            assert rules.resolve("".join(words)).summary
        except InputError as error:
            assert error.faults[0].message
            refused += 1
    assert 0 < refused < len(cases)
