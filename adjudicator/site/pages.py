"""What each generated page of a game shows. Each function gives the values for the template of its name."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from difflib import SequenceMatcher
from itertools import groupby
from pathlib import PurePath
from typing import Any, NamedTuple

from adjudicator.language.book import PRINCIPLE, Rule, can_be_held
from adjudicator.language.syntax.talk import Slang
from adjudicator.queries.between.matrix import STACKING
from adjudicator.queries.editions import text_of
from adjudicator.queries.examples import examples
from adjudicator.queries.gist import gist
from adjudicator.queries.points import points
from adjudicator.site.contents import Worked
from adjudicator.site.work import Results
from adjudicator.text import fold

Values = dict[str, Any]
_MOST_WORKED = 40


def of_rule(results: Results, rule: str) -> Values:
    """What only a whole site can add to a rule's page."""
    pairs = [(x.actor, x.others[0]) for x in results.cells if x.kind != STACKING and len(x.others) == 1]
    return {
        "worked": _worked_rulings(results, rule),
        "beats": [other for actor, other in pairs if actor == rule],
        "beaten_by": [actor for actor, other in pairs if other == rule],
    }


def _worked_rulings(results: Results, rule: str) -> list[Worked]:
    """Those that are about a rule or, if none is, some that cite it. The course comes first."""
    contents = results.contents
    keys = [each.key for each in examples(contents.book, rule)]
    keys = keys or [key for key, each in results.played.items() if rule in each.cites]
    return sorted((contents.worked[key] for key in keys), key=lambda each: not each.question)[:_MOST_WORKED]


def _rules(results: Results) -> Values:
    book = results.contents.book
    topics = {each.name: re.match(r"#? *([^.\n]*)", each.text) for each in results.contents.shelf.files(book.game.name)}

    def topic(rule: Rule) -> str:
        found = topics.get(rule.at.file)
        return "A judge's principles" if rule.rank == PRINCIPLE else found[1] if found else rule.overlay or "Other"

    groups: dict[str, list[Rule]] = defaultdict(list)
    for rule in sorted(book.rules.values(), key=lambda rule: rule.rank == PRINCIPLE):
        groups[topic(rule)].append(rule)
    return {"groups": groups}


def _rulings(results: Results) -> Values:
    files = groupby(results.contents.worked.values(), key=lambda each: PurePath(each.entry.file).stem)
    return {"groups": {name.replace("-", " ").capitalize(): list(own) for name, own in files}}


class Grid(NamedTuple):
    """`filled` has the worked ruling for a row and a column. A row is one rule, or several of a class."""

    columns: list[str]
    rows: list[tuple[str, ...]]
    filled: dict[tuple[tuple[str, ...], str], Worked]


def _matrix(results: Results) -> Values:
    book = results.contents.book
    tables: dict[tuple[str, str], dict[tuple[tuple[str, ...], str], Worked]] = defaultdict(dict)
    for cell, worked in results.cells.items():
        # Rules that stop many of one class share its row.
        row = cell.others if len(cell.others) == 1 else (book.rules[cell.others[0]].rank, "")
        tables[cell.kind, cell.value][row, cell.actor] = worked

    def by_name(rule: str) -> str:
        return book.rules[rule].name if rule in book.rules else ""

    return {
        "grids": {
            key: Grid(
                sorted({actor for _, actor in filled}, key=by_name),
                sorted({row for row, _ in filled}, key=lambda row: (by_name(row[0]), row)),
                filled,
            )
            for key, filled in sorted(tables.items())
        }
    }


def _editions(results: Results) -> Values:
    own = results.contents.book
    books = [own, *results.contents.shelf.other_books(own)]
    rows = []
    for rule in {key: rule for book in books for key, rule in book.rules.items()}.values():
        texts = [text_of(book, rule.id) for book in books]
        if len(set(texts)) > 1:
            first = next(text[0] for text in texts if text)
            rows.append((rule, [text and (list(_marked(first, text[0])), text == texts[0]) for text in texts]))
    return {"books": books, "rows": rows}


def _marked(old: str, new: str) -> Iterator[tuple[str, bool]]:
    """The new text in runs of words, and whether each is new. If most of it is, marks would not help."""
    words = new.split()
    matcher = SequenceMatcher(None, old.split(), words, autojunk=False)
    for change, _, _, start, end in matcher.get_opcodes():
        if start < end:
            yield " ".join(words[start:end]), change != "equal" and matcher.ratio() > 0.6


def _points(results: Results) -> Values:
    contents = results.contents
    first = points(contents.book, contents.readings)
    return {"first": first, "rest": [x for x in points(contents.book, contents.readings, every=True) if x not in first]}


def _readings(results: Results) -> Values:
    book = results.contents.book
    house = [rule for rule in book.rules.values() if rule.overlay]
    return {"points": points(book, results.contents.readings), "house": house, "dropped": _dropped(results)}


def _dropped(results: Results) -> list[Rule]:
    """What the overlays, and not the edition, leave out."""
    book = results.contents.book
    return [book.rules[rule] for rule in sorted(book.dropped - book.differing)]


def _glossary(results: Results) -> Values:
    contents, book = results.contents, results.contents.book
    rules: Iterable[Rule] = (
        x for x in book.rules.values() if x.id in contents.front["terms"] or can_be_held(book.game, x.rank)
    )
    live = [rule for rule in rules if rule.id not in book.dropped]
    terms = [(rule.name, rule, gist(book, rule.id)) for rule in live]
    terms += [(alias, rule, "") for rule in book.rules.values() for alias in rule.aliases if alias[:1].isalpha()]
    letters = groupby(sorted(terms, key=lambda term: fold(term[0])), key=lambda term: fold(term[0])[0].upper())
    slang = sorted((each for each in book.talk if isinstance(each, Slang)), key=lambda each: fold(each.meaning))
    return {"letters": {letter: list(own) for letter, own in letters}, "slang": slang}


def _nothing(_: Results) -> Values:
    return {}


class Page(NamedTuple):
    title: str
    about: str
    values: Callable[[Results], Values]


PAGES = {
    "course": Page("A course for new judges", "The disputes that come up most", _nothing),
    "rules": Page("The rules", "Every rule, in the book's order", _rules),
    "timing": Page("Timing charts", "What happens when, and who may react", _nothing),
    "matrix": Page("Interactions", "What cancels, ignores and stacks with what", _matrix),
    "points": Page("Open points", "What the books leave open, and the readings", _points),
    "editions": Page("Editions", "The texts side by side", _editions),
    "glossary": Page("Glossary", "Terms, older names and players' words", _glossary),
    "rulings": Page("Worked rulings", "Every walkthrough", _rulings),
    "sheet": Page("Quick reference", "A judge's sheet, to print", _nothing),
    "readings": Page("Readings and house rules", "What to announce before round one, to print", _readings),
}
