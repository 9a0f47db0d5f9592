"""Questions in table talk."""

import json

import pytest
from measure_ask import QUESTIONS, marked

import adjudicator
from adjudicator.language import sources
from adjudicator.text import loose


def ids(rules, question):
    return [answer.id for answer in rules.ask(question).answers]


@pytest.mark.parametrize(("name", "least"), [("sample", 0.9), ("fresh", 0.85)])
def test_most_questions_get_a_right_rule_or_are_rightly_declined(name, least):
    results = [is_right for *_, is_right in marked(QUESTIONS / f"{name}.tsv")]
    assert sum(results) >= least * len(results) >= 85


def test_no_question_is_in_the_rule_files():
    files = loose(" ".join(path.read_text(encoding="utf-8") for path in (sources.KB / "rules").rglob("*.rules")))
    rows = [line for path in QUESTIONS.glob("*.tsv") for line in path.read_text(encoding="utf-8").splitlines()]
    questions = [loose(row.split("\t")[1]) for row in rows]
    assert [each for each in questions if len(each.split()) > 4 and each in files] == []


@pytest.mark.parametrize(
    ("question", "rule"),
    [("Transfix", "immobilise"), ("can I strike up", "heroic-strike"), ("ITW", "in-the-way"), ("armor", "armour")],
)
def test_slang_and_older_names(middle_earth, question, rule):
    assert rule in ids(middle_earth, question)[:3]


def test_slips_and_rule_numbers(hex_rules):
    assert ids(hex_rules, "disengageing frm a kil zone")[0] == "4.11"
    assert ids(hex_rules, "what does 8.51 say about armour?")[0] == "8.51"


def test_a_name_alone_does_not_put_a_question_outside(middle_earth):
    declined = middle_earth.ask("how many wounds does Gimli have")
    assert (declined.answers, "army book" in declined.note) == ((), True)
    assert "fate" in ids(middle_earth, "can Gimli use fate against a hurl")


@pytest.mark.parametrize("question", ["", "   ", "???", "the", "zxqv plorb", "\x1b[31m" + "blah " * 50_000])
def test_nonsense_is_declined(hex_rules, question):
    assert ids(hex_rules, question) == []


def test_with_no_game_each_answer_is_labelled(run):
    answers = json.loads(run("ask", "bodyguard", "--json").stdout)["answers"]
    assert {each["game"] for each in answers if each["name"] == "Bodyguard"} == {"combat-hex", "mesbg"}
    assert "(mesbg)" in run("ask", "bodyguard").stdout


def test_standard_input_gives_an_object_for_each_line(run):
    result = run("ask", "-", "--game", "combat-hex", "--json", stdin="\ufeffward\r\n\r\nzxqv plorb\r\n")
    assert [len(json.loads(line)["answers"][:1]) for line in result.stdout.splitlines()] == [1, 0, 0]


def test_an_edition_and_a_house_rule_are_honoured(write):
    assert "8.51" not in ids(adjudicator.load("combat-hex", edition="starter"), "ward")
    house = write("house.rules", 'rule tea "Tea break":\n    says "Play stops at four."\n    also "cuppa"\n')
    assert ids(adjudicator.load("combat-hex", rules=[house]), "when can I have a cuppa") == ["tea"]
