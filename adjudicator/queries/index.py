"""Ranks texts by the terms that they share with a question."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Generic, NamedTuple, TypeVar

from adjudicator.language.syntax.talk import Slang
from adjudicator.queries.terms import Terms, stem, terms, words
from adjudicator.text import slug

_K = TypeVar("_K", bound=Hashable)
# Each term of a question, and how much it counts.
Weights = Mapping[str, float]

_SATURATION, _LENGTH = 1.2, 0.2
_PAIR, _PHRASE = 0.35, 0.35
_SLANG, _SLIP, _STORY = 0.9, 0.85, 0.8
_NEAR_ENOUGH, _SHORTEST_SLIP = 0.8, 4
_SHORTEST_POINT = 3


def _phrase(text: str) -> Terms:
    """A name that is nothing but filler is one term."""
    return terms(text) or (slug(text),)


class Text(NamedTuple):
    """Part of what is searched. A `phrase` counts for more when all of it is in the question."""

    text: str
    weight: float
    phrase: bool = False


class Question(NamedTuple):
    """`point` is what is asked, without the story before it.

    `terms` are the point's, with slips mended, and `unknown` has its words that are not in the index.
    """

    point: str
    terms: Terms
    unknown: tuple[str, ...]
    weights: Weights


class Index(Generic[_K]):
    """BM25 over weighted texts, with a bonus for pairs of terms and for whole phrases."""

    def __init__(self, documents: Mapping[_K, Sequence[Text]], slang: Iterable[Slang] = ()) -> None:
        self._slang = [(terms(word), terms(each.meaning)) for each in slang for word in each.words if terms(word)]
        self._spellings = {word for texts in documents.values() for each in texts for word in words(each.text)}
        self._spellings |= {word for each in slang for text in each.words for word in words(text)}
        self._known = set(map(stem, self._spellings))
        self._phrases = {
            key: {_phrase(x.text): x.weight for x in reversed(texts) if x.phrase} for key, texts in documents.items()
        }
        self._all_filler = {slug(x.text) for texts in documents.values() for x in texts if not words(x.text)} - {""}
        counts = {key: _counted(texts) for key, texts in documents.items()}
        usual = sum(count.total() for count in counts.values()) / max(len(counts), 1)
        self._postings: dict[str, dict[_K, float]] = defaultdict(dict)
        for key, count in counts.items():
            damping = _SATURATION * (1 - _LENGTH + _LENGTH * count.total() / usual)
            for term, amount in count.items():
                self._postings[term][key] = amount * (_SATURATION + 1) / (amount + damping)

    def rarity(self, term: str) -> float:
        holders = sum(min(amount, 1) for amount in self._postings.get(term, {}).values())
        return math.log(1 + (len(self._phrases) - holders + 0.5) / (holders + 0.5))

    def holds(self, key: _K, term: str) -> bool:
        return key in self._postings.get(term, ())

    def weight(self, found: Iterable[str]) -> float:
        return sum(map(self.rarity, found))

    def met(self, found: Iterable[str], keys: Sequence[_K]) -> list[str]:
        """The terms that any of these texts holds, as they are or as what they are slang for."""
        return [x for x in found if any(self.holds(key, each) for key in keys for each in self._meanings(x))]

    def _meanings(self, term: str) -> set[str]:
        """The term, and what it is slang for."""
        return {term, *(each for said, meant in self._slang if term in said for each in meant)}

    def read(self, text: str) -> Question:
        story, point = _parted(text)
        weights: dict[str, float] = {}
        for part, share in ((story, _STORY), (point, 1)):
            found = [self._term(word) for word in words(part)]
            for term, weight in self._weighed(found):
                weights[term] = max(weights.get(term, 0), weight * share)
        weights |= {name: 1 for name in self._all_filler if f"-{name}-" in f"-{slug(point)}-"}
        unknown = (word for word, (term, _) in zip(words(point), found, strict=True) if not term and word.isalpha())
        return Question(point, tuple(term for term, _ in found if term), tuple(unknown), weights)

    def _term(self, word: str) -> tuple[str, float]:
        """A word's term, if it has one, and what it counts for."""
        if stem(word) in self._known:
            return stem(word), 1
        return stem(self._corrected(word)), _SLIP

    def _weighed(self, found: list[tuple[str, float]]) -> Iterator[tuple[str, float]]:
        """Terms, pairs of them, and the meanings of slang."""
        plain = tuple(term for term, _ in found if term)
        yield from (each for each in found if each[0])
        yield from ((" ".join(pair), _PAIR) for pair in pairwise(plain))
        for said, meant in self._slang:
            if said[0] in plain and any(plain[start : start + len(said)] == said for start in range(len(plain))):
                yield from ((term, _SLANG) for term in meant)
                yield from ((" ".join(pair), _PAIR) for pair in pairwise(meant))

    def _corrected(self, word: str) -> str:
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        if len(word) < _SHORTEST_SLIP or not word.isalpha():
            return ""
        near = process.extract(word, sorted(self._spellings), scorer=OSA.normalized_similarity, score_cutoff=0.75)
        slips = [(score, each) for each, score, _ in near if score >= _NEAR_ENOUGH or sorted(each) == sorted(word)]
        return max(slips, key=lambda slip: (slip[0], -self.rarity(stem(slip[1]))))[1] if slips else ""

    def ranked(self, weights: Weights) -> list[tuple[float, _K]]:
        scores: dict[_K, float] = defaultdict(float)
        worth = {term: self.rarity(term) * weight for term, weight in weights.items()}
        for term in worth:
            for key, amount in self._postings.get(term, {}).items():
                scores[key] += worth[term] * amount
        for key in scores:
            whole = [
                weight * sum(worth[term] for term in phrase)
                for phrase, weight in self._phrases[key].items()
                if all(term in worth for term in phrase)
            ]
            scores[key] += _PHRASE * max(whole, default=0)
        return sorted(((score, key) for key, score in scores.items()), key=lambda pair: -pair[0])


def _parted(text: str) -> tuple[str, str]:
    """The story, and the point: the sentences that ask, or else the last, with enough before them to make sense."""
    sentences = re.split(r"(?<=[.?!])\s+", text.strip())
    asking = {place for place, each in enumerate(sentences) if each.endswith("?")} or {len(sentences) - 1}
    while min(asking) and sum(len(words(sentences[place])) for place in asking) < _SHORTEST_POINT:
        asking.add(min(asking) - 1)
    story = (each for place, each in enumerate(sentences) if place not in asking)
    return " ".join(story), " ".join(sentences[place] for place in sorted(asking))


def _counted(texts: Sequence[Text]) -> Counter[str]:
    count: dict[str, float] = defaultdict(float)
    for text in texts:
        found = _phrase(text.text)
        for term in (*found, *map(" ".join, pairwise(found))):
            count[term] += text.weight
    return Counter(count)
