"""Answers the questions that need no situation, from the books on a shelf.

A judge waits for start-up, so the graph and the executor are imported only for an answer that is not in the cache.
"""

import pickle
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import TYPE_CHECKING, TypeVar

from immutabledict import immutabledict

from adjudicator.books import Books
from adjudicator.cache import cached
from adjudicator.errors import InputError, suggest
from adjudicator.language.book import Book
from adjudicator.queries.answers import Differences, Graph, Meeting, Search, Timeline
from adjudicator.queries.editions import differences
from adjudicator.queries.lookup import RuleEntry, find, matches, named
from adjudicator.queries.search import best_rule, search
from adjudicator.queries.when.understanding import Understood, occasions, understand
from adjudicator.text import fold, listed, quoted

if TYPE_CHECKING:
    from adjudicator.queries.between.matrix import Cell
    from adjudicator.queries.when.walk import Walk

_T = TypeVar("_T")
MOST_DEPTH = 4
# With two games, one that understands the words this much worse is left out.
_NEARLY = 0.9
# By how much more of the words a rule must account for than an occasion does.
_CLEARLY = 0.2
_MOST_OFFERED = 3


class Desk:
    def __init__(self, shelf: Books) -> None:
        self._shelf = shelf
        self._walk, self._entries = cache(_walk), cache(self._all_entries)

    def rules(self, query: str | None) -> tuple[RuleEntry, ...]:
        found = (pickle.loads(self._entries(book)[rule.id]) for book, rule in find(self._shelf.books(), query))
        return tuple(each if query else replace(each, worked_rulings=()) for each in found)

    def _all_entries(self, book: Book) -> dict[str, bytes]:
        """Each is pickled by itself, so that looking one up unpickles no other."""

        def made() -> dict[str, bytes]:
            from adjudicator.queries.entries import entry

            readings, others = self._shelf.readings(book), list(self._shelf.other_books(book))
            return {rule.id: pickle.dumps(entry(book, rule, readings, others)) for rule in book.rules.values()}

        return self._kept(book, "entries", dict, made)

    def _kept(self, book: Book, question: object, kind: type[_T], answer: Callable[[], _T]) -> _T:
        return cached(repr((self._shelf.state(book), question)), kind, answer)

    def is_name(self, words: str) -> bool:
        """Whether they are a rule's name or number, or a slip for one, and so no question."""
        return any(named(book, words, is_exact=len(words.split()) > 2) for book in self._shelf.books())

    def ask(self, question: str) -> Search:
        return search(self._shelf.books(), question)

    def when(self, moment: str, table: Sequence[str] | None = None, depth: int = 1) -> list[Timeline]:
        """One answer for each game that understands the words, the best first."""
        if not 1 <= depth <= MOST_DEPTH:
            raise InputError(f"the depth is from 1 to {MOST_DEPTH}")
        books = self._knowing(table or ())
        asked = sorted(
            ((self._understood(book, moment), book, rules) for book, rules in books), key=lambda x: -x[0].share
        )
        found = [
            self._timeline(book, each, None if table is None else rules, depth)
            for each, book, rules in asked
            if (each.occasion or each.rules) and each.share >= _NEARLY * asked[0][0].share
        ]
        known = tuple(dict.fromkeys(each.title for book, _ in books for each in occasions(book)))
        game = books[0][0].game.name if len(books) == 1 else None
        return found or [Timeline(game=game, moment=None, also=known, labels=immutabledict())]

    def _timeline(self, book: Book, asked: Understood, table: list[str] | None, depth: int) -> Timeline:
        def walked() -> Timeline:
            from adjudicator.queries.when.timeline import timeline

            return timeline(self._walk(book), self._shelf.readings(book), asked, table, depth)

        question = (asked.occasion and (asked.occasion.at, asked.occasion.first.text), asked.rules, table, depth)
        return replace(self._kept(book, question, Timeline, walked), also=asked.also)

    def _understood(self, book: Book, moment: str) -> Understood:
        """Words that an occasion leaves unexplained may still find a rule."""
        asked = understand(book, moment)
        if asked.share == 1 or not (found := best_rule(book, moment)):
            return asked
        rule, share = found
        if not asked.occasion and not asked.rules:
            return asked._replace(rules=(rule,), share=share)
        is_better = share > asked.share + _CLEARLY and not book.is_held(rule) and rule not in asked.rules
        return asked._replace(rules=(rule, *asked.rules), share=share) if is_better else asked

    def between(self, one: str, other: str, *, is_exact: bool = False) -> list[Meeting]:
        """One answer for each game that has both rules."""
        found = self._knowing([one, other], is_exact=is_exact)
        return [self._kept(book, rules, Meeting, partial(self._meeting, book, *rules)) for book, rules in found]

    def _meeting(self, book: Book, one: str, other: str) -> Meeting:
        from adjudicator.confirming import confirmed
        from adjudicator.queries.between.meeting import meeting

        return confirmed(self._shelf, book, meeting(self._walk(book), self._shelf.readings(book), one, other))

    def between_words(self, words: Sequence[str]) -> list[Meeting]:
        errors = []
        for one, other in _pairs(words):
            try:
                return self.between(one, other, is_exact=len(words) > 2)
            except InputError as error:
                errors.append(error)
        if len(words) == 2:
            raise errors[0]
        raise InputError('name two rules, and put quotes round one of several words: `between "A B" C`')

    def matrix(self, book: Book) -> "list[Cell]":
        from adjudicator.queries.between.matrix import cells

        return cells(self._walk(book), self._shelf.readings(book))

    def diff(self, one: str, other: str) -> Differences:
        known = {game: self._shelf.editions(game) for game in self._shelf.games()}
        games = [game for game, editions in known.items() if {fold(one), fold(other)} <= set(editions)]
        if not games:
            texts = "; ".join(f"{game} has {listed(editions)}" for game, editions in known.items())
            raise InputError(f"no game has both {quoted(one)} and {quoted(other)}: {texts}")
        return differences(*(self._shelf.book(games[0], fold(edition)) for edition in (one, other)))

    def graph(self, rule: str | None) -> Graph:
        from adjudicator.queries.graph.export import exported

        books = self._knowing([rule] if rule else [])
        graphs = [exported(self._walk(book).graph, rules[0] if rules else None) for book, rules in books]
        return Graph(nodes=sum((each.nodes for each in graphs), ()), edges=sum((each.edges for each in graphs), ()))

    def _knowing(self, names: Iterable[str], *, is_exact: bool = False) -> list[tuple[Book, list[str]]]:
        """The books that have a rule for each name, and their ids. Exact names hide near ones in another game."""
        books, wanted = self._shelf.books(), list(names)
        for exactly in (True, is_exact):
            found = [(book, [named(book, name, is_exact=exactly) for name in wanted]) for book in books]
            if whole := [(book, list(filter(None, rules))) for book, rules in found if all(rules)]:
                return whole
        for index, name in enumerate(wanted):
            if not any(rules[index] for _, rules in found):
                near = [quoted(rule.name) for book in books for _, rule in matches(book, name)[:_MOST_OFFERED]]
                known = [rule.name for book in books for rule in book.rules.values()]
                hint = f"; did you mean {listed(near, 'or')}?" if near else suggest(name, known)
                raise InputError(f"there is no one rule called {quoted(name)}{hint}")
        raise InputError(f"no one game has all of {listed(map(quoted, wanted))}")


def _walk(book: Book) -> "Walk":
    from adjudicator.queries.graph.network import RuleGraph
    from adjudicator.queries.when.walk import Walk

    return Walk(RuleGraph(book))


def _pairs(words: Sequence[str]) -> list[tuple[str, str]]:
    """The ways to read unquoted words as two names, perhaps with a word between them."""
    joints = [
        (at, at + 1) for at, word in enumerate(words) if word.lower().rstrip(".") in ("and", "v", "vs", "against")
    ]
    cuts = [*joints, *((at, at) for at in range(1, len(words)))]
    return [(" ".join(words[:start]), " ".join(words[end:])) for start, end in cuts if start and words[end:]]
