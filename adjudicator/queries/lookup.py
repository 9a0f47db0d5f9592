"""Finds rules by number, name or players' words, and says what each holds."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from adjudicator.language.book import Book, Rule
from adjudicator.language.syntax.clauses import Ignores, Offer, Permit, Trigger
from adjudicator.queries.points import PointEntry, point_entry
from adjudicator.situation.reader import Readings
from adjudicator.text import fold

_NEAR = 0.72
EXACT = 3.0


class Text(NamedTuple):
    """A book to search, the readings in force, and the game's other texts."""

    book: Book
    readings: Readings
    others: list[Book]


@dataclass(frozen=True, kw_only=True)
class EditionEntry:
    """A rule as another text has it, where that differs."""

    edition: str
    in_force: bool
    summary: str


@dataclass(frozen=True, kw_only=True)
class RuleEntry:
    """`executable` is true when the rule has clauses; `overrides` and `overridden_by` hold rule ids."""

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
    later_rulings: tuple[str, ...]
    open_points: tuple[PointEntry, ...]
    other_editions: tuple[EditionEntry, ...]


def matches(book: Book, query: str) -> list[tuple[float, Rule]]:
    """Rules and their scores, best first. A rule that is named exactly scores `EXACT` and stands alone."""
    wanted = fold(query)[:200]
    for name in (wanted, fold(_as_cited(query[:200]))):
        if name in book.names:
            return [(EXACT, book.rules[book.names[name]])]
    scored = [(_score(rule, wanted), rule) for rule in book.rules.values()]
    return sorted((pair for pair in scored if pair[0]), key=lambda pair: -pair[0])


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
    if len(wanted) > 2 and any(f" {wanted}" in f" {name}" for name in names):
        return 1
    near = max(OSA.normalized_similarity(wanted, name) for name in names)
    return near if near >= _NEAR else 0


def _entry(text: Text, rule: Rule, overriding: set[tuple[str | None, str]]) -> RuleEntry:
    book, readings, others = text
    own = [clause for clause in book.clauses if clause.rule == rule.id]
    whens = [when for clause in own if isinstance(clause, Offer) for when in clause.moments]
    whens += [
        clause.when
        for clause in own
        if isinstance(clause, Trigger) and not clause.point and clause.when.timing in ("before", "at", "after")
    ]
    return RuleEntry(
        game=book.game.name,
        id=rule.id,
        name=rule.name,
        label=rule.label,
        kind=rule.rank,
        summary=rule.summary,
        executable=rule.has_clauses and rule.id not in book.dropped,
        in_force=rule.id not in book.dropped,
        overlay=rule.overlay,
        clauses=rule.source,
        moments=tuple(dict.fromkeys(f"{when.timing} {book.titles[when.name.text]}" for when in whens)),
        overrides=tuple(other for other in book.rules if (rule.id, other) in overriding),
        overridden_by=tuple(other for other in book.rules if (other, rule.id) in overriding),
        later_rulings=rule.later,
        open_points=tuple(
            point_entry(book, name, readings) for name, point in book.points.items() if point.rule == rule.id
        ),
        other_editions=tuple(
            EditionEntry(edition=other.game.edition, in_force=rule.id not in other.dropped, summary=theirs.summary)
            for other in others
            if rule.id in book.differing | other.differing and (theirs := other.rules.get(rule.id))
        ),
    )


def _overriding(book: Book) -> set[tuple[str | None, str]]:
    """Pairs of rules of which the first names the second as one that it sets aside."""
    pairs: set[tuple[str | None, str]] = {(each.stronger, each.weaker) for each in book.rankings}
    for clause in book.clauses + book.effect_clauses:
        named = clause.rules if isinstance(clause, Ignores) else clause.despite if isinstance(clause, Permit) else ()
        pairs |= {(clause.rule, word.text) for word in named if word.text != clause.rule}
    return {pair for pair in pairs if pair[0] not in book.dropped}


def find(texts: list[Text], query: str | None) -> tuple[RuleEntry, ...]:
    """With no query, every rule. An exact name in one game hides the near ones in another."""
    found: list[tuple[float, RuleEntry]] = []
    for text in texts:
        book = text.book
        overriding = _overriding(book)
        scored = matches(book, query) if query else [(EXACT, rule) for rule in book.rules.values()]
        found += [(score, _entry(text, rule, overriding)) for score, rule in scored]
    found.sort(key=lambda each: -each[0])
    return tuple(entry for score, entry in found if score == EXACT or found[0][0] != EXACT)
