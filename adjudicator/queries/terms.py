"""Turns what players type into terms, and ranks texts by the terms that they share with it."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import Generic, NamedTuple, TypeVar

from adjudicator.language.syntax.talk import Slang
from adjudicator.text import fold, slug

_K = TypeVar("_K", bound=Hashable)
Terms = tuple[str, ...]
# Each term of a question, and how much it counts.
Weights = Mapping[str, float]

_FILLER = frozenset(
    """a about actually after again all allowed also am an and any anyone are as at be because been being but by can
    cant could did didnt do does doesnt doing dont each else even ever exactly for from get gets getting got had happen
    happened happens has have having he her here hes him his how i id if im in into is isnt it its ive just know like
    me mean means my of ok okay on or our please really rule rules said say says she should so some someone something
    still than thanks that thats the their them then there theres these they theyre thing think this those to too us
    was we were what whats when where whether which who whos why with work works would you your""".split()  # noqa: SIM905
)
_SATURATION, _LENGTH = 1.2, 0.5
_PAIR, _PHRASE = 0.35, 0.35
_SLANG, _SLIP = 0.9, 0.85
_NEAR_ENOUGH, _SHORTEST_SLIP = 0.8, 4


@cache
def _stemmer() -> Callable[[str], str]:
    from snowballstemmer.english_stemmer import EnglishStemmer

    return lru_cache(maxsize=20_000)(EnglishStemmer().stemWord)


def words(text: str) -> list[str]:
    plain = re.sub(r"'s\b|'", "", fold(text))
    return [word for word in re.findall(r"\d+[./]\d+[a-z]?|[a-z]\d\b|[^\W\d_]+|\d+", plain) if word not in _FILLER]


def terms(text: str) -> Terms:
    return tuple(map(_stemmer(), words(text)))


def _phrase(text: str) -> Terms:
    """A name that is nothing but filler is one term."""
    return terms(text) or (slug(text),)


class Text(NamedTuple):
    """Part of what is searched. A `phrase` counts for more when all of it is in the question."""

    text: str
    weight: float
    phrase: bool = False


class Question(NamedTuple):
    """`unknown` has the words that are not in the index, and no slip for any that is."""

    terms: Terms
    weights: Weights
    unknown: tuple[str, ...]


class Index(Generic[_K]):
    """BM25 over weighted texts, with a bonus for pairs of terms and for whole phrases."""

    def __init__(self, documents: Mapping[_K, Sequence[Text]], slang: Iterable[Slang] = ()) -> None:
        self._slang = [(terms(word), terms(each.meaning)) for each in slang for word in each.words if terms(word)]
        self._spellings = {word for texts in documents.values() for each in texts for word in words(each.text)}
        self._spellings |= {word for each in slang for text in each.words for word in words(text)}
        self._known = set(map(_stemmer(), self._spellings))
        self._phrases = {
            key: [(_phrase(x.text), x.weight) for x in texts if x.phrase] for key, texts in documents.items()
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

    def read(self, text: str) -> Question:
        found: list[str] = []
        weights: dict[str, float] = {}
        unknown = []
        for word in words(text):
            if spelling := word if _stemmer()(word) in self._known else self._corrected(word):
                found.append(term := _stemmer()(spelling))
                weights[term] = max(weights.get(term, 0), 1 if spelling == word else _SLIP)
            elif not word[0].isdigit():
                unknown.append(word)
        plain = tuple(found)
        weights |= {" ".join(pair): _PAIR for pair in pairwise(plain)}
        weights |= {name: 1 for name in self._all_filler if f"-{name}-" in f"-{slug(text)}-"}
        for said, meant in self._slang:
            if _holds(plain, said):
                weights = dict.fromkeys(meant, _SLANG) | dict.fromkeys(map(" ".join, pairwise(meant)), _PAIR) | weights
        return Question(plain, weights, tuple(unknown))

    def _corrected(self, word: str) -> str | None:
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        if len(word) < _SHORTEST_SLIP or not word.isalpha():
            return None
        near = process.extract(word, sorted(self._spellings), scorer=OSA.normalized_similarity, score_cutoff=0.75)
        slips = [(score, each) for each, score, _ in near if score >= _NEAR_ENOUGH or sorted(each) == sorted(word)]
        return max(slips, key=lambda slip: (slip[0], -self.rarity(_stemmer()(slip[1]))))[1] if slips else None

    def ranked(self, weights: Weights) -> list[tuple[float, _K]]:
        scores: dict[_K, float] = defaultdict(float)
        rarity = {term: self.rarity(term) * weight for term, weight in weights.items()}
        for term in weights:
            for key, amount in self._postings.get(term, {}).items():
                scores[key] += rarity[term] * amount
        for key in scores:
            whole = [
                weight * sum(rarity[term] for term in phrase)
                for phrase, weight in self._phrases[key]
                if all(term in weights for term in phrase)
            ]
            scores[key] += _PHRASE * max(whole, default=0)
        return sorted(((score, key) for key, score in scores.items()), key=lambda pair: -pair[0])

    def holds(self, key: _K, term: str) -> bool:
        return key in self._postings.get(term, ())


def _counted(texts: Sequence[Text]) -> Counter[str]:
    count: dict[str, float] = defaultdict(float)
    for text in texts:
        found = _phrase(text.text)
        for term in (*found, *map(" ".join, pairwise(found))):
            count[term] += text.weight
    return Counter(count)


def _holds(whole: Terms, part: Terms) -> bool:
    return any(whole[start : start + len(part)] == part for start in range(len(whole)))
