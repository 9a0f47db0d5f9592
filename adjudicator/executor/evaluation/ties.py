"""Where no rule says which of two clauses wins, the judge must."""

from adjudicator.executor.ruling import Need
from adjudicator.executor.trace import NeedsInputError, unique
from adjudicator.language.book import Book
from adjudicator.text import listed


def tie(book: Book, rules: list[str | None], question: str, clause: str) -> NeedsInputError:
    """Stops the ruling. `clause` is what a house rule could say to settle it."""
    cites = unique(rules)
    text = f"no rule says {question} ({listed(map(book.label, cites))}), so the judge must, in a house rule"
    return NeedsInputError(Need(kind="choice", by="judge", what=question, text=text, say=clause, cites=cites))
