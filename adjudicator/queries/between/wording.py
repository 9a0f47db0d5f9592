"""What the summaries and the open points say of two rules together."""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import permutations
from math import log
from typing import NamedTuple

from adjudicator.cache import cached
from adjudicator.language.book import Book, Readings, Rule, can_be_held
from adjudicator.queries.gist import sentences
from adjudicator.queries.terms import terms

# The share of a rule's name, by the rarity of its words, that a sentence must have.
_ENOUGH = 0.7


class Remark(NamedTuple):
    """A sentence of a rule's summary or, with `point`, an open point's question and the answer in force."""

    rule: str
    text: str
    point: str | None = None


def remarks(book: Book, readings: Readings, one: str, other: str, also: Collection[str]) -> list[Remark]:
    """Each rule's own words on the other come first, then a third rule's on both, and then the open points.

    A third rule counts if it is in `also`, or shares a word of its name with one of the two.
    """
    wanted = [book.rules[rule] for rule in dict.fromkeys((one, other))]
    words = {term for rule in wanted for term in terms(rule.name)}
    live = (rule for rule in book.rules.values() if rule.id not in book.dropped and rule not in wanted)
    rules = [*wanted, *(rule for rule in live if rule.id in also or not words.isdisjoint(terms(rule.name)))]
    printed = (
        Remark(rule.id, text)
        for rule in (rules if one != other else ())
        for text in sentences(rule.summary)
        if all(each is rule or _names(book, text if rule in wanted else f"{rule.name} {text}", each) for each in wanted)
    )
    return [*printed, *_points(book, readings, wanted, {rule.id for rule in rules}, set(also) - {one, other})]


def on_its_class(book: Book, one: str, other: str) -> Iterator[Remark]:
    """What either says of the whole class of rules to which the other belongs, if it is not its own."""
    for ours, theirs in permutations((book.rules[one], book.rules[other])):
        if ours.rank != theirs.rank and can_be_held(book.game, theirs.rank):
            yield from (Remark(ours.id, x) for x in sentences(ours.summary) if set(terms(theirs.rank)) <= {*terms(x)})


def _points(
    book: Book, readings: Readings, wanted: list[Rule], rules: set[str], also: Collection[str]
) -> Iterator[Remark]:
    for point, rule, _ in book.points.values():
        for index, question in enumerate(point.questions):
            answer = book.reading(readings, point.id, index)
            if len(wanted) == 1:
                is_about = rule == wanted[0].id and not {"stack", "twice", "second"}.isdisjoint(terms(question.text))
            else:
                is_about = all(each.id == rule or _names(book, question.text, each) for each in wanted)
                is_about |= rule in also and any(_names(book, answer.text, each) for each in wanted if each.id != rule)
            if is_about and rule in rules:
                yield Remark(rule, f"{question.text} {answer.text}", point.id)


def _names(book: Book, text: str, rule: Rule) -> bool:
    """A rule that models have must be named in full; for a general one, the telling part of its name will do."""
    said, rarity = set(terms(text)), _rarity(book)
    least = 1 if book.is_held(rule.id) else _ENOUGH
    names = (set(terms(name.partition(" (")[0])) for name in (rule.name, *rule.aliases))
    return any(
        name and sum(rarity[term] for term in sorted(name & said)) >= least * sum(rarity[term] for term in sorted(name))
        for name in names
    )


@lru_cache(maxsize=8)
def _rarity(book: Book) -> dict[str, float]:
    return cached(f"rarity {book.hash}", dict, lambda: _counted(book))


def _counted(book: Book) -> dict[str, float]:
    texts = (" ".join([rule.name, *rule.aliases, rule.summary]) for rule in book.rules.values())
    holders = Counter(term for text in texts for term in set(terms(text)))
    return {term: log(1 + len(book.rules) / count) for term, count in holders.items()}
