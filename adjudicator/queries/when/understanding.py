"""Finds the moment that plain words ask about: an occasion, a step by its title, or the use of a rule."""

from typing import NamedTuple

from adjudicator.language.book import Book, can_be_held
from adjudicator.language.syntax.base import Word
from adjudicator.language.syntax.talk import Occasion, Slang
from adjudicator.queries.index import Index, Question, Text
from adjudicator.queries.terms import terms, words
from adjudicator.text import fold

_MOST_LETTERS = 500
_MOST_ALSO = 3
# Of a question's weight, what the best occasion must account for.
_LEAST_SHARE = 0.34


class Understood(NamedTuple):
    """`share` is how much of the question it accounts for. `rules` are those that the question names."""

    occasion: Occasion | None
    rules: tuple[str, ...]
    share: float
    also: tuple[str, ...]


def occasions(book: Book) -> list[Occasion]:
    return [each for each in book.talk if isinstance(each, Occasion)]


def understand(book: Book, text: str) -> Understood:
    text, named = text[:_MOST_LETTERS], occasions(book)
    exact = {tuple(words(name)): x for x in reversed(named) for name in (*x.words, x.title) if words(name)}
    if (own := exact.get(tuple(words(text)))) and fold(text) not in _by_name(book):
        return Understood(own, (), 1, ())
    if fold(text) not in _by_name(book) and (moment := _titled(book).get(fold(text))):
        at = book.game.at
        return Understood(
            Occasion(at, f"it comes to {book.titles[moment]}", Word(at, moment), Word(at, moment), None, ()), (), 1, ()
        )
    documents: dict[Occasion | str, list[Text]] = {
        each: [Text(each.title, 2, True), *(Text(word, 1.5, True) for word in each.words)] for each in named
    }
    documents |= {rule: [Text(name, 1, True) for name in names] for rule, names in _names(book).items()}
    index = Index(documents, [each for each in book.talk if isinstance(each, Slang)])
    question = index.read(text)
    rules = _rules_named(book, question)
    spent = {term for found in rules.values() for term in found}
    # The words of a rule's name do not also count for an occasion.
    rest = {term: weight for term, weight in question.weights.items() if spent.isdisjoint(term.split())}
    ranked = [key for _, key in index.ranked(rest) if isinstance(key, Occasion)]
    whole = index.weight({*question.terms, *question.unknown})
    meant = [
        term
        for term in question.weights
        if term in spent or (ranked and " " not in term and index.holds(ranked[0], term))
    ]
    share = min(index.weight(meant) / whole, 1) if whole else 0
    best = ranked[0] if ranked and (rules or (share >= _LEAST_SHARE and _is_named(ranked[0], question))) else None
    also = tuple(each.title for each in ranked if each is not best)[:_MOST_ALSO]
    return Understood(best, tuple(rules), share, also)


def _is_named(occasion: Occasion, question: Question) -> bool:
    """Among words that are not the game's, part of a phrase is not enough."""
    phrases = map(terms, (occasion.title, *occasion.words))
    return not question.unknown or any(question.weights.keys() >= set(phrase) for phrase in phrases)


def _titled(book: Book) -> dict[str, str]:
    """Every moment, by its title and by its name in the rule files."""
    return {fold(text): name for name, title in book.titles.items() for text in (title, name)}


def _by_name(book: Book) -> set[str]:
    return {fold(name) for names in _names(book).values() for name in names}


def _names(book: Book) -> dict[str, tuple[str, ...]]:
    """The names of the rules that a model can have or use."""
    rules = (x for x in book.rules.values() if can_be_held(book.game, x.rank) or book.activations(x.id))
    return {rule.id: (rule.name, *rule.aliases) for rule in rules if rule.has_clauses and rule.id not in book.dropped}


def _rules_named(book: Book, question: Question) -> dict[str, set[str]]:
    """The longest names first, so that one name within another is not taken for a second rule."""
    found: dict[str, set[str]] = {}
    names = [(terms(name), rule) for rule, own in _names(book).items() for name in own]
    for name, rule in sorted(names, key=lambda pair: -len(pair[0])):
        is_free = all(used.isdisjoint(name) for used in found.values())
        is_there = all(term in question.weights for term in name)
        if name and is_free and is_there and (len(name) == 1 or f"{name[0]} {name[1]}" in question.weights):
            found[rule] = set(name)
    return found
