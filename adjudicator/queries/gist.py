"""Puts a clause in a judge's words: the sentence of its rule's summary that is most about it."""

import re
from collections.abc import Iterator

from adjudicator.language.book import Book
from adjudicator.language.syntax.base import Node
from adjudicator.language.syntax.clauses import Activation, Clause
from adjudicator.queries.terms import terms

_OPENING, _SHORTEST = 100, 30
# What a bare name in a clause counts for, against a word of its messages.
_NAME = 0.25


def gist(book: Book, rule: str, clause: Clause | None = None) -> str:
    """With no clause, or for an activation, the summary's opening."""
    parts = sentences(book.rules[rule].summary)
    opening = " ".join(parts[: 1 if len(parts[0]) > _OPENING else 2])
    if clause is None or isinstance(clause, Activation):
        return opening
    texts = [f"{book.rules[text].name} " if text in book.rules else text for text in _texts(clause) if text != rule]
    wanted = dict.fromkeys(terms(" ".join(texts)), _NAME)
    wanted |= dict.fromkeys(terms(" ".join(text for text in texts if not text.isalpha())), 1)
    found = [wanted.keys() & terms(each) for each in parts]
    # A word that every sentence has tells them apart least.
    scores = [sum(wanted[term] / sum(term in each for each in found) for term in own) for own in found]
    return parts[best] if (best := scores.index(max(scores))) else opening


def sentences(summary: str) -> list[str]:
    """One that is very short, or that leans on the one before it, is kept with its neighbour."""
    found: list[str] = []
    for part in re.split(r"(?<=[.?])\s+(?=[A-Z])", summary):
        if found and (len(found[-1]) < _SHORTEST or re.match(r"(That|This|Those|These|Otherwise|If so)\b", part)):
            found[-1] += f" {part}"
        else:
            found.append(part)
    return found


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Node):
        yield from _texts(
            tuple(each for name, each in value.contents().items() if name not in ("at", "type", "kind", "rule"))
        )
    elif isinstance(value, tuple):
        for each in value:
            yield from _texts(each)
