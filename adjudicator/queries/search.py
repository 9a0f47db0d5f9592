"""Finds the rules that settle a question as players type it, or says that the books do not cover it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from adjudicator.cache import cached
from adjudicator.language.book import Book, Rule
from adjudicator.language.syntax.talk import Outside, Slang
from adjudicator.queries.answers import Found, Search
from adjudicator.queries.declining import is_answered, outside
from adjudicator.queries.index import Index, Text

MOST_LETTERS = 2_000
MOST_ANSWERS = 5
# What a word counts for, by where it stands.
_NAME, _WORDS, _SUMMARY, _POINTS, _NEIGHBOURS = 1.8, 1.2, 1.0, 0.5, 0.3
# A weaker answer than this share of the best is not given.
_WORTH_GIVING = 0.45


class _Result(NamedTuple):
    """One book's rules, best first, or else why it has none to offer."""

    ranked: list[tuple[float, Found]]
    outside: Outside | None = None


def search(books: Sequence[Book], question: str) -> Search:
    results = [_searched(book, question[:MOST_LETTERS]) for book in books]
    ranked = sorted((pair for result in results for pair in result.ranked), key=lambda pair: -pair[0])
    answers = tuple(found for score, found in ranked[:MOST_ANSWERS] if score >= _WORTH_GIVING * ranked[0][0])
    elsewhere = next((result.outside.summary for result in results if result.outside), None)
    note = None if answers else elsewhere or "These rules do not seem to cover that."
    return Search(question=question, answers=answers, note=note)


def best_rule(book: Book, text: str) -> tuple[str, float] | None:
    """The rule that some words are most about, and the share of them that it accounts for."""
    if not (ranked := _searched(book, text[:MOST_LETTERS]).ranked):
        return None
    index, rule = _index(book), ranked[0][1].id
    question = index.read(text[:MOST_LETTERS])
    whole = index.weight({*question.terms, *question.unknown})
    return rule, index.weight(index.met(set(question.terms), [rule])) / (whole or 1)


def _searched(book: Book, text: str) -> _Result:
    index = _index(book)
    question = index.read(text)
    cited = [word for word in re.findall(r"\d[\w.]*\w", text) if word in book.rules]
    ranked = index.ranked(question.weights)
    best = ranked[0][0] if ranked else 0
    ranked = [(best + 1, rule) for rule in cited] + [pair for pair in ranked if pair[1] not in cited]
    topic = None if cited else outside(book, index, text, question, best)
    if topic or not (cited or is_answered(book, index, question, ranked)):
        return _Result([], topic)
    return _Result([(score, _found(book, book.rules[rule])) for score, rule in ranked[:MOST_ANSWERS]])


@lru_cache(maxsize=8)
def _index(book: Book) -> Index[str]:
    return cached(book.hash, Index, lambda: _indexed(book))


def _indexed(book: Book) -> Index[str]:
    from adjudicator.queries.graph.links import RULE, links

    neighbours: dict[str, set[str]] = defaultdict(set)
    for link in links(book):
        if link.source.kind == link.target.kind == RULE:
            neighbours[link.source.name].add(link.target.name)
            neighbours[link.target.name].add(link.source.name)
    live = (rule for rule in book.rules.values() if rule.id not in book.dropped)
    documents = {rule.id: list(_texts(book, rule, sorted(neighbours[rule.id]))) for rule in live}
    return Index(documents, [each for each in book.talk if isinstance(each, Slang)])


def _texts(book: Book, rule: Rule, neighbours: Iterable[str]) -> Iterator[Text]:
    yield Text(rule.name, _NAME, phrase=True)
    yield from (Text(alias, _WORDS, phrase=True) for alias in rule.aliases)
    yield from (Text(words, _WORDS, phrase=True) for words in rule.words)
    yield Text(rule.summary, _SUMMARY)
    yield from (Text(text, _POINTS) for text in rule.later)
    for point in book.points.values():
        yield from (Text(each.text, _POINTS) for each in point.point.questions if point.rule == rule.id)
    yield from (Text(book.rules[other].name, _NEIGHBOURS) for other in neighbours)


def _found(book: Book, rule: Rule) -> Found:
    return Found(game=book.game.name, id=rule.id, name=rule.name, label=book.citation(rule.id), summary=rule.summary)
