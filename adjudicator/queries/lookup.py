"""Finds rules by number, name or players' words, and says what each holds."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from immutabledict import immutabledict

from adjudicator.language.book import Book, Rule
from adjudicator.language.syntax.clauses import Standing, moments_of
from adjudicator.queries.answers import WorkedRuling
from adjudicator.queries.examples import examples
from adjudicator.queries.graph.links import MOMENT, RULE, Link, Node, links
from adjudicator.queries.graph.telling import is_telling
from adjudicator.queries.points import PointEntry, point_entry
from adjudicator.situation.reader import Readings
from adjudicator.text import fold, slug

_NEAR = 0.72
_IN_PLAYERS_WORDS = 0.7
EXACT = 3.0


class Text(NamedTuple):
    """A book to search, the readings in force, and the game's other texts."""

    book: Book
    readings: Readings
    others: Callable[[], Iterable[Book]]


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
    wanted = fold(query)[:200]
    for name in (wanted, fold(_as_cited(query[:200]))):
        if name in book.names:
            return [(EXACT, book.rules[book.names[name]])]
    if spelled := [rule for rule in book.rules.values() if slug(rule.name) == slug(wanted)]:
        return [(EXACT, spelled[0])]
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
    if len(wanted) > 2 and (holding := [name for name in names if f" {wanted}" in f" {name}"]):
        return 1 if holding[0] == names[0] else _IN_PLAYERS_WORDS
    near = max(OSA.normalized_similarity(wanted, name) for name in names)
    return near if near >= _NEAR else 0


def _entry(text: Text, rule: Rule, *, in_full: bool) -> RuleEntry:
    book, readings, others = text
    leaving, entering = (each[Node(RULE, rule.id)] for each in _ends(book))
    beaten = {link.target.name for link in leaving if link.relation == "beats"}
    beaten_by = {link.source.name for link in entering if link.relation == "beats"}
    related = [other for other in book.rules if other in beaten | beaten_by and other != rule.id]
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
        moments=tuple(dict.fromkeys(_moments(book, rule.id))),
        overrides=tuple(other for other in related if other in beaten),
        overridden_by=tuple(other for other in related if other in beaten_by),
        cancels=tuple(
            dict.fromkeys(book.titles[x.target.name] for x in _own(book, rule.id) if x.relation == "cancels")
        ),
        labels=immutabledict({other: book.citation(other) for other in related}),
        worked_rulings=tuple(each.entry for each in examples(book, rule.id)) if in_full and not rule.overlay else (),
        later_rulings=rule.later,
        open_points=tuple(
            point_entry(book, name, readings) for name, point in book.points.items() if point.rule == rule.id
        ),
        other_editions=tuple(
            EditionEntry(edition=other.game.edition, in_force=rule.id not in other.dropped, summary=theirs.summary)
            for other in others()
            if rule.id in book.differing | other.differing
            and (theirs := other.rules.get(rule.id))
            and not (theirs.overlay and theirs.summary == rule.summary)
        ),
    )


@lru_cache(maxsize=8)
def _ends(book: Book) -> tuple[dict[Node, list[Link]], dict[Node, list[Link]]]:
    """The links from each node, and those to it."""
    leaving, entering = defaultdict(list), defaultdict(list)
    for link in links(book):
        leaving[link.source].append(link)
        entering[link.target].append(link)
    return leaving, entering


def _own(book: Book, rule: str) -> list[Link]:
    """The links of a rule's clauses, and of what it defines."""
    leaving, _ = _ends(book)
    direct = leaving[Node(RULE, rule)]
    return [*direct, *(link for each in direct if each.relation == "defines" for link in leaving[each.target])]


def _moments(book: Book, rule: str) -> Iterator[str]:
    """Where its own steps come, and then where its clauses act."""
    _, entering = _ends(book)
    own = [link.target for link in _own(book, rule) if link.relation == "defines"]
    for link in (each for node in own for each in entering[node]):
        if link.relation == "opens" and link.source.kind == MOMENT and link.source not in own:
            yield f"as part of {book.titles[link.source.name]}"
    is_confined = all(each.during for each in book.clauses if each.rule == rule and isinstance(each, Standing))
    for link in entering[Node(RULE, rule)]:
        if link.relation == "triggers" and link.clause and link.clause.rule == rule and is_telling(book, link.clause):
            during = [f"throughout {book.titles[link.source.name]}"] * is_confined
            yield from map(book.moment_title, moments_of(link.clause)) if moments_of(link.clause) else during


def named(book: Book, name: str, *, is_exact: bool) -> str | None:
    """The one rule that a name stands for."""
    found = matches(book, name)
    is_clear = found and (len(found) == 1 or found[0][0] > found[1][0])
    return found[0][1].id if is_clear and (found[0][0] == EXACT or not is_exact) else None


def find(texts: list[Text], query: str | None) -> tuple[RuleEntry, ...]:
    """With no query, every rule. An exact name in one game hides the near ones in another."""
    found = [
        (score, text, rule)
        for text in texts
        for score, rule in (matches(text.book, query) if query else [(EXACT, x) for x in text.book.rules.values()])
    ]
    found.sort(key=lambda each: -each[0])
    kept = (each for each in found if each[0] == EXACT or found[0][0] != EXACT)
    return tuple(_entry(text, rule, in_full=bool(query)) for _, text, rule in kept)
