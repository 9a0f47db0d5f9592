"""Rulings come from the rule files, and from nowhere else."""

import ast
import re
from collections import defaultdict

import pytest
from support import FAST_AND_TYRANT, ROOT, WARD, race, rulebook_of, sample_of_rulings, verdicts

from adjudicator.executor import playing
from adjudicator.executor.evaluation.evaluator import _BY_NODE, Evaluator
from adjudicator.executor.offers import offers_for
from adjudicator.executor.report import Report
from adjudicator.executor.trace import Mark
from adjudicator.language import sources
from adjudicator.language.syntax.expressions import Name
from adjudicator.shelf import Shelf
from adjudicator.situation import documents
from adjudicator.situation.lines import Rerolls, Rolls, Use
from adjudicator.situation.reader import read_situation


def edited(pattern, replacement):
    """Combat Hex, compiled from rule files with one edit."""
    original = sources.game_sources("combat-hex")
    changed = [each._replace(text=re.sub(pattern, replacement, each.text, flags=re.DOTALL)) for each in original]
    assert changed != original
    return rulebook_of("combat-hex", changed)


def test_ward_cancels_berserker(hex_rules):
    ruling = hex_rules.resolve(WARD)
    assert verdicts(ruling) == ["legal", "cancelled", "legal", "illegal"]
    assert (ruling.plays[1].cites, ruling.plays[1].basis) == (("8.51",), "printed")


def test_without_ward_berserker_stands(hex_rules):
    assert verdicts(hex_rules.resolve(WARD + 'without: ["8.51"]')) == ["legal", "legal", "illegal", "legal"]


def test_with_wards_clauses_deleted_berserker_stands():
    rules = edited(r"    activate in reply on the user during countering.*?(?=\n    point)", "")
    assert verdicts(rules.resolve(WARD)) == ["legal", "legal", "illegal", "legal"]


def test_doubling_comes_first(hex_rules):
    move = hex_rules.resolve(FAST_AND_TYRANT).plays[3]
    assert move.verdict == "illegal"
    assert move.working == ("orc's move = 9: 4, doubled by 8.11, +1 by 8.19, in that order by 1.09",)


def test_swapping_the_order_turns_nine_into_ten():
    move = edited("apply double before add", "apply add before double").resolve(FAST_AND_TYRANT).plays[3]
    assert move.verdict == "legal"
    assert move.working == ("orc's move = 10: 4, +1 by 8.19, doubled by 8.11, in that order by 1.09",)


def test_with_no_order_the_judge_is_asked(hex_rules):
    (need,) = hex_rules.resolve(FAST_AND_TYRANT + "without: [1.09]").needs
    assert (need.kind, need.by, set(need.cites)) == ("choice", "judge", {"8.11", "8.19"})


LARGE_ARCHER = """
models:
  troll: {side: evil, shots: 2, range: 6, abilities: [Large]}
  sam: {side: good, kill-zone: [troll]}
play: [evil action phase, troll shoots sam]
"""


def test_an_ability_beats_a_rule_only_by_the_rule_that_says_so(hex_rules):
    shot = hex_rules.resolve(LARGE_ARCHER).plays[1]
    assert (shot.verdict, shot.cites[:2]) == ("legal", ("8.46", "8.03"))
    shot = hex_rules.resolve(LARGE_ARCHER + "without: [8.03]").plays[1]
    assert (shot.verdict, shot.cites[0], shot.basis) == ("illegal", "5.02", "principle")
    assert [aside.cites for aside in shot.set_aside] == [("8.46",)]


def test_a_line_cites_only_rules_that_were_evaluated_for_it(monkeypatch):
    """Watches the evaluator. An accepted line stays in play, so its rules may be evaluated at later lines."""
    evaluated, now = defaultdict(set), [0]
    value, entered, play_line = Evaluator.value, Evaluator.entered, playing.play_line

    def watched_value(self, expression, scope, trace):
        evaluated[now[0]].add(scope.rule)
        return value(self, expression, scope, trace)

    def watched_name(self, name, scope, trace):
        # Reading a name leans on the rules by which an earlier line worked out its value.
        if earlier := scope.traces.get(name.text):
            evaluated[now[0]].update(earlier.of(Mark.APPLIED), earlier.of(Mark.CONSULTED))
        return self._name(name, scope, trace)

    def watched_clause(self, found, *rest):
        if scope := entered(self, found, *rest):
            evaluated[now[0]].add(scope.rule)
        return scope

    def watched_line(machine, line):
        now[0] = line.number
        # Values that an earlier line worked out are forgotten, so that this one is seen to evaluate them.
        machine.setting.memory._worked.clear()
        machine.state._known.clear()
        return play_line(machine, line)

    monkeypatch.setattr(Evaluator, "value", watched_value)
    monkeypatch.setitem(_BY_NODE, Name, watched_name)
    monkeypatch.setattr(Evaluator, "entered", watched_clause)
    monkeypatch.setattr(playing, "play_line", watched_line)
    shelf, checked = Shelf(), 0
    for document in sample_of_rulings(250):
        root = documents.parse(document)
        book = shelf.book_for(root)
        situation = read_situation(book, root)
        evaluated.clear()
        report = Report.of(book, situation)
        # These rules hold no expression: they are consulted, not evaluated.
        consulted = {each.rule for each in (*book.rankings, *book.orders, *book.tables.values())} | {
            *book.stacking.values()
        }
        consulted |= {each.rule for each in book.procedures.values() if each.is_phase}
        # A piece of wargear is cited for the figures that it holds.
        consulted |= {phrase.fields["rule"] for phrase in book.phrases.get("entry", ())}
        for line, play in zip(situation.lines, report.plays, strict=True):
            meaning = line.meanings[0]
            own = {clause.rule for clause, _ in offers_for(book, line)}
            own |= {meaning.rule} if isinstance(meaning, Use) else set()
            own |= set(book.rolls[meaning.name] if isinstance(meaning, Rolls) else ())
            own |= set(book.rerolls if isinstance(meaning, Rerolls) else ())
            if "has been removed" not in play.why:
                lines = [line.number] if play.verdict == "illegal" else range(line.number, len(situation.lines) + 1)
                assert set(play.cites) <= own.union(consulted, *(evaluated[each] for each in lines)), situation.title
                checked += 1
    assert checked > 1000


def test_a_bystanders_abilities_are_not_cited(hex_rules):
    bystander = "  troll: {side: evil, abilities: [Terrifying, Large, Dread 1, Fast 1]}\nplay:"
    plain, crowded = hex_rules.resolve(WARD), hex_rules.resolve(WARD.replace("play:", bystander))
    assert (crowded.plays, crowded.steps) == (plain.plays, plain.steps)


def test_a_third_game_needs_rule_files_only():
    ruling = race().resolve("models: {hare: {side: red, pace: 2}}\nplay: [hare sprints, hare rolls 3 8 for sprint]")
    assert ruling.summary == "The play is legal; hare leads by 8 (1.1)."


# Ordinary English that is also the name of a rule or a figure, and that the code uses in its own sense.
ORDINARY = {
    "name",
    "type",
    "at",
    "range",
    "unique",
    "points",
    "left",
    "will",
    "distance",
    "started",
    "keywords",
    "re-rolls",
    "Command",
    "Bash",
    "setup",
    "active",
    "list",
    "count",
    "options",
    "profile",
    "base",
    "raised",
    "size",
    "tier",
}


def game_words():
    shelf = Shelf()
    for book in shelf.books():
        yield from (rule_id for rule_id in book.rules if re.search(r"[.-]", rule_id))
        yield from (rule.name for rule in book.rules.values() if rule.rank not in ("rule", "principle"))
        yield from (name for phase in book.procedures.values() if phase.is_phase for name in (phase.name, phase.title))
        yield from (field.key for field in book.given("model"))
        yield from (*book.game.sides, book.game.name, *book.points)


@pytest.fixture(scope="module")
def words():
    return sorted(set(game_words()) - ORDINARY)


@pytest.mark.parametrize("path", sorted((ROOT / "adjudicator").rglob("*.py")), ids=lambda path: path.name)
def test_the_code_knows_no_game(path, words):
    tree = ast.parse(path.read_text(encoding="utf-8"))
    docstrings = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    texts = [str(n.value) for n in ast.walk(tree) if isinstance(n, ast.Constant) and id(n) not in docstrings]
    texts += [
        getattr(n, name) for n in ast.walk(tree) for name in ("id", "attr", "arg", "name") if getattr(n, name, None)
    ]
    code = "\n".join(texts).replace("_", "-")
    present = (word for word in words if word.lower() in code.lower())
    assert [word for word in present if re.search(rf"(?<![\w.]){re.escape(word)}(?!\w)", code, re.IGNORECASE)] == []
