"""Says what a rule holds: when it applies, what it beats, and where it is worked."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from immutabledict import immutabledict

from adjudicator.language.book import Book, Readings, Rule
from adjudicator.language.syntax.clauses import Standing, moments_of
from adjudicator.queries.examples import examples
from adjudicator.queries.graph.links import MOMENT, RULE, Link, Node, links
from adjudicator.queries.graph.telling import is_telling
from adjudicator.queries.lookup import EditionEntry, RuleEntry
from adjudicator.queries.points import point_entry


def entry(book: Book, rule: Rule, readings: Readings, others: Iterable[Book]) -> RuleEntry:
    """`others` are the game's other texts."""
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
        worked_rulings=tuple(each.entry for each in examples(book, rule.id)) if not rule.overlay else (),
        later_rulings=rule.later,
        open_points=tuple(
            point_entry(book, name, readings) for name, point in book.points.items() if point.rule == rule.id
        ),
        other_editions=tuple(
            EditionEntry(edition=other.game.edition, in_force=rule.id not in other.dropped, summary=theirs.summary)
            for other in others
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
