"""Each mistake in a rule file, beside the message that it gets."""

import logging

import lark
import pytest
from support import race

from adjudicator import InputError
from adjudicator.language import sources
from adjudicator.language.compiler import compile_book

RULE = 'rule 2.1 "Test":\n    says "A test."\n'
PROCEDURE = RULE + "    after sprint:\n"

MISTAKES = [
    (RULE + "    add 1 to a runner's pase", "3:25: a model has no `pase`; did you mean `pace`?"),
    (RULE + "    add 1 to a runer's pace", "3:16: `runer` is not a noun; did you mean `runner`?"),
    (RULE + "    add true to a runner's pace", "3:9: this is a truth, where a number is needed"),
    (RULE + "    double a runner's removed", "3:23: `double` cannot change `removed`, which is a truth"),
    (RULE + "    a runner cannot sprnt", "3:21: there is no permission `sprnt`; did you mean `sprint`?"),
    (RULE + "    a runner may sprint despite 1.2", "3:33: there is no rule `1.2`; did you mean `1.1`?"),
    (RULE + "    a runner cannot sprint if the runner has Sprintng", "did you mean `Sprinting`?"),
    (RULE + "    a runner cannot sprint if the runner is remved", "a model has no `remved`; did you mean `removed`?"),
    (RULE + "    a runner cannot sprint if a runner's pace is 1", "`a runner` can stand only as the subject"),
    (RULE + "    a runner cannot sprint if under doubt A", "3:37: there is no open point `doubt`"),
    (RULE + '    after sprnt:\n        say "x"', "3:11: there is no moment `sprnt`; did you mean `sprint`?"),
    (RULE + '    procedure rest "a rest"\n    after rest:\n        say "x"', "4:11: nothing opens the moment `rest`"),
    (RULE + "    define up as down\n    define down as up", "these values depend on each other: up -> down -> up"),
    (RULE + "    add the runner's pace to a runner's pace", "these values depend on each other: pace -> pace"),
    (RULE + "    precedence knack beats rule beats knack", "3:5: precedence goes round in a circle"),
    (RULE + "    apply add before double before add", "3:5: precedence goes round in a circle"),
    (RULE + "    apply ad before double", "there is no stage `ad`; did you mean `add`?"),
    (RULE + '    action "{runner} rests [now" during lap:\n        say "x"', "has a `[` with no `]`"),
    (RULE + '    action "{dice} rest" during lap:\n        say "x"', "which a player cannot put in a sentence"),
    (RULE + '    procedure sprint "again"', "3:15: `sprint` is already declared at race.rules:"),
    (RULE + "    reference\n    stack add", "a rule marked `reference` cannot have clauses"),
    (PROCEDURE + '        say "{the runer} is done"', "4:19: nothing is called `runer` here; did you mean `runner`?"),
    (PROCEDURE + '        say "{the runner is done"', "this brace has no partner"),
    (PROCEDURE + "        do sprint", "4:12: this takes 1 value(s) (model), and is given 0"),
    (PROCEDURE + "        require the runner's pace is 1", 'add `else "..."`'),
    (PROCEDURE + '        step rest "a rest"', "a step or a choice can stand only in a procedure"),
    (PROCEDURE + '        say "open\n    stack add\n' + RULE, "4:1: this text has no closing double quote"),
    (PROCEDURE + '        say "x"\n      say "y"', "5:1: this line's indentation matches no line above it"),
    (RULE + "    after sprint\n    stack add", "this line needs a colon at its end"),
    (RULE + "    add 1 too a runner's pace", "3:11: `too` cannot stand here; did you mean `to`?"),
    (RULE + "    stack\u200b add", "3:10: remove the invisible character U+200B"),
    (RULE + "    stack add!", "3:14: `!` has no meaning here"),
    ('rule 2.1 "Test":\n    says “curly”', "2:10: text needs a straight double quote"),
    ('rul 2.1 "Test":\n    says "x"', "1:1: `rul` is no class of rule; did you mean `rule`?"),
    ('rule 2.1 "Test":\n    stack add', "1:1: a rule needs a summary"),
    ("add 1 to this model's pace", "`this model` can stand only in the clauses of a rule"),
    (RULE + "    define deep as " + "[" * 3000 + "1" + "]" * 3000, "nested too deeply"),
]


@pytest.mark.parametrize(("text", "message"), MISTAKES, ids=[message for _, message in MISTAKES])
def test_mistake(text, message):
    with pytest.raises(InputError) as caught:
        race(text)
    assert message in str(caught.value)
    assert caught.value.faults[0].line


def test_every_fault_is_reported_at_once():
    with pytest.raises(InputError) as caught:
        race(RULE + "    add 1 to a runner's pase\n    a runner cannot sprnt")
    assert [(fault.file, fault.line) for fault in caught.value.faults] == [("more.rules", 3), ("more.rules", 4)]


@pytest.mark.parametrize(
    ("grammar", "has_conflict"),
    [(sources.grammar(), False), ('file: expr\nexpr: expr "+" expr | "1"', True)],
    ids=["ours", "one that is known to have one"],
)
def test_the_grammar_has_no_conflict(caplog, grammar, has_conflict):
    """Lark resolves a shift/reduce conflict in silence, and only logs it."""
    with caplog.at_level(logging.DEBUG, logger="lark"):
        lark.Lark(grammar, parser="lalr", start=["file", "expr"], debug=True)
    assert ("Shift/Reduce" in caplog.text) == has_conflict


def test_the_order_of_files_changes_nothing():
    files = sources.game_sources("combat-hex")
    renamed = [each._replace(name=str(len(files) - number).zfill(3)) for number, each in enumerate(files)]

    def order(book):
        return [(clause.rule, clause.key, clause.at.line) for clause in book.clauses if clause.rule]

    assert order(compile_book(renamed)) == order(compile_book(files))
