"""Finds rules by number, name or players' words."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from adjudicator.language.book import Book, Rule
from adjudicator.queries.answers import WorkedRuling
from adjudicator.queries.points import PointEntry
from adjudicator.text import fold, slug

_NEAR = 0.72
_IN_PLAYERS_WORDS = 0.7
EXACT = 3.0


@dataclass(frozen=True, kw_only=True)
class EditionEntry:
    """A rule as another text has it, where that differs."""

    edition: str
    in_force: bool
    summary: str


@dataclass(frozen=True, kw_only=True)
class RuleEntry:
    """`executable` is true when the rule has clauses; `overrides` and `overridden_by` hold rule ids.

    `worked_rulings` is left empty in the list of all rules, and for a rule that an overlay alters.
    """

    game: str
    id: str
    name: str
    label: str
    kind: str
    summary: str
    executable: bool
    in_force: bool
    overlay: str | None
    clauses: str
    moments: tuple[str, ...]
    overrides: tuple[str, ...]
    overridden_by: tuple[str, ...]
    cancels: tuple[str, ...]
    labels: Mapping[str, str]
    worked_rulings: tuple[WorkedRuling, ...]
    later_rulings: tuple[str, ...]
    open_points: tuple[PointEntry, ...]
    other_editions: tuple[EditionEntry, ...]


def matches(book: Book, query: str) -> list[tuple[float, Rule]]:
    """Rules and their scores, best first. A rule that is named exactly scores `EXACT` and stands alone."""
    if exact := _exactly(book, query):
        return [(EXACT, exact)]
    scored = [(_score(rule, fold(query)[:200]), rule) for rule in book.rules.values()]
    return sorted((pair for pair in scored if pair[0]), key=lambda pair: -pair[0])


def _exactly(book: Book, query: str) -> Rule | None:
    for name in (fold(query)[:200], fold(_as_cited(query[:200]))):
        if name in book.names:
            return book.rules[book.names[name]]
    spelled = slug(query[:200])
    return next((rule for rule in book.rules.values() if slug(rule.name) == spelled), None)


def _as_cited(query: str) -> str:
    """A rule's id or name, less what people cite it with: "rule 1,23", a section sign, a page or a cost."""
    bare = re.sub(r"^\s*(rule\s+|§\s*)|,?\s+(p\.?\s*|page\s+)?\d+\s*$", "", query, flags=re.IGNORECASE)
    return re.sub(r"(?<=\d),(?=\d)", ".", bare)


def _score(rule: Rule, wanted: str) -> float:
    from rapidfuzz.distance import OSA

    if wanted[:1].isdigit() and rule.id.startswith(wanted.rstrip(".") + ("" if "." in wanted else ".")):
        return 1
    names = [fold(name) for name in (rule.name, *rule.aliases, *rule.words)]
    if wanted in names:
        return 2
    if len(wanted) > 2 and (holding := [name for name in names if f" {wanted}" in f" {name}"]):
        return 1 if holding[0] == names[0] else _IN_PLAYERS_WORDS
    near = max(OSA.normalized_similarity(wanted, name) for name in names)
    return near if near >= _NEAR else 0


def named(book: Book, name: str, *, is_exact: bool) -> str | None:
    """The one rule that a name stands for."""
    if is_exact:
        return rule.id if (rule := _exactly(book, name)) else None
    found = matches(book, name)
    return found[0][1].id if found and (len(found) == 1 or found[0][0] > found[1][0]) else None


def find(books: Sequence[Book], query: str | None) -> list[tuple[Book, Rule]]:
    """With no query, every rule. An exact name in one game hides the near ones in another."""
    if not query:
        return [(book, rule) for book in books for rule in book.rules.values()]
    if exact := [(book, rule) for book in books if (rule := _exactly(book, query))]:
        return exact
    near = [(score, book, rule) for book in books for score, rule in matches(book, query)]
    return [(book, rule) for _, book, rule in sorted(near, key=lambda each: -each[0])]
