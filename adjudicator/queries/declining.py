"""Tells when a question is one that the books do not cover."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from adjudicator.cache import cached
from adjudicator.language.book import Book
from adjudicator.language.syntax.talk import Outside
from adjudicator.queries.index import Index, Question
from adjudicator.queries.terms import Terms, all_words, stem, terms

# A topic's phrases must weigh this share of the best rule's score. In the story before the point they count for less.
_OUTSIDE = 0.3
_IN_STORY = 0.5
# The share of a question that a name and its topic's words must make up.
_NAMED = 0.65
# The share that the best rules must account for, in a question of up to `_LONG` terms.
_LEAST_SHARE = 0.3
_LONG = 8
_MOST_UNKNOWN = 0.4
# A slip in a word of so few letters cannot be mended, and is let pass.
_SHORT = 3
# A rule that scores this much is an answer, whatever else was said.
_SURE = 20.0


class _Said(NamedTuple):
    """A text's terms, and its stems with the filler kept."""

    terms: Terms
    stems: Terms

    @classmethod
    def of(cls, text: str) -> "_Said":
        return cls(terms(text), tuple(stem(word) for word in all_words(text) if word not in ("a", "an", "the")))

    def holds(self, phrase: "_Said") -> bool:
        """A phrase that has filler must be there word for word, and any other in any order."""
        own, size = self.terms if phrase.terms == phrase.stems else self.stems, len(phrase.stems)
        if not set(own).issuperset(phrase.stems):
            return False
        runs = [own[start : start + size] for start in range(len(own))]
        return sorted(phrase.terms) in map(sorted, runs) if phrase.terms == phrase.stems else phrase.stems in runs

    def found(self, phrases: list["_Said"]) -> set[str]:
        return {term for phrase in phrases if self.holds(phrase) for term in phrase.stems}


class _Topic(NamedTuple):
    outside: Outside
    names: list[_Said]
    phrases: list[_Said]


def outside(book: Book, index: Index[str], text: str, question: Question, best: float) -> Outside | None:
    """The topic that weighs enough beside the best rule, or that accounts for what is asked about a name."""
    point, whole, fits = _Said.of(question.point), _Said.of(text), []
    for topic in _topics(book):
        found = point.found(topic.phrases)
        if not topic.names:
            weight = index.weight(found) + _IN_STORY * index.weight(whole.found(topic.phrases) - found)
            fits += [(weight, topic.outside)] if weight and weight >= _OUTSIDE * best else []
        elif (names := point.found(topic.names)) and found - names:
            known = set(point.terms).intersection([*question.terms, *found]) - names
            if index.weight(known & found) >= _NAMED * index.weight(known):
                return topic.outside
    return max(fits, key=lambda fit: fit[0])[1] if fits else None


def is_answered(book: Book, index: Index[str], question: Question, ranked: Sequence[tuple[float, str]]) -> bool:
    """Whether the best rules account for enough of what is asked. The more is said, the less of it they need to."""
    if not ranked or ranked[0][0] >= _SURE:
        return bool(ranked)
    names = {term for topic in _topics(book) for name in topic.names for term in name.terms}
    own, unknown = (
        set(question.terms),
        [word for word in question.unknown if stem(word) not in names and len(word) > _SHORT],
    )
    if (count := len(own) + len(unknown)) <= _LONG and len(unknown) > _MOST_UNKNOWN * count:
        return False
    met = index.met(own, [rule for _, rule in ranked[:3]])
    return index.weight(met) >= _LEAST_SHARE * index.weight([*own, *unknown]) * min(1, _LONG / max(count, 1))


@lru_cache(maxsize=8)
def _topics(book: Book) -> list[_Topic]:
    found = (each for each in book.talk if isinstance(each, Outside))
    made = (_Topic(each, list(map(_Said.of, each.names)), list(map(_Said.of, each.words))) for each in found)
    return cached(f"topics {book.hash}", list, lambda: list(made))
