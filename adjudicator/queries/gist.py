"""Puts a clause in a judge's words: the sentence of its rule's summary that is most about it."""

import re
from collections.abc import Iterator

from adjudicator.language.book import Book
from adjudicator.language.syntax.base import Node
from adjudicator.language.syntax.clauses import Activation, Clause
from adjudicator.queries.terms import terms

_SHORTEST = 60
# What a bare name in a clause counts for, against a word of its messages.
_NAME = 0.25


def gist(book: Book, rule: str, clause: Clause | None = None) -> str:
    """With no clause, or for an activation, the summary's opening."""
    sentences = re.split(r"(?<=[.?])\s+(?=[A-Z])", book.rules[rule].summary)
    if clause is None or isinstance(clause, Activation):
        return " ".join(sentences[: 1 if len(sentences[0]) > _SHORTEST else 2])
    texts = [f"{book.rules[text].name} " if text in book.rules else text for text in _texts(clause) if text != rule]
    wanted = dict.fromkeys(terms(" ".join(texts)), _NAME)
    wanted |= dict.fromkeys(terms(" ".join(text for text in texts if not text.isalpha())), 1)
    found = [wanted.keys() & terms(each) for each in sentences]
    # A word that every sentence has tells them apart least.
    scores = [sum(wanted[term] / sum(term in each for each in found) for term in own) for own in found]
    return sentences[scores.index(max(scores))]


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Node):
        yield from _texts(
            tuple(each for name, each in vars(value).items() if name not in ("at", "type", "kind", "rule"))
        )
    elif isinstance(value, tuple):
        for each in value:
            yield from _texts(each)
