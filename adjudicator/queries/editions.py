"""What differs between two texts of one game."""

from adjudicator.language.book import Book
from adjudicator.queries.answers import Differences, RuleDifference


def text_of(book: Book, rule: str) -> tuple[str, str] | None:
    """A rule's summary and clauses, or None if it is not in force."""
    found = book.rules.get(rule)
    return (found.summary, found.source) if found and rule not in book.dropped else None


def differences(one: Book, other: Book) -> Differences:
    editions = (one.game.edition, other.game.edition)
    found = []
    for rule in (one.rules | other.rules).values():
        texts = [text_of(book, rule.id) for book in (one, other)]
        first, second = (each[0] if each else None for each in texts)
        if texts[0] == texts[1]:
            continue
        if None in texts:
            text = f"Only the {editions[first is None]} text has this rule. {first or second}"
        elif first == second:
            text = f"The two texts give it different clauses. {first}"
        else:
            text = f"{editions[0].capitalize()}: {first} {editions[1].capitalize()}: {second}"
        found.append(RuleDifference(id=rule.id, label=rule.heading, text=text, summaries=(first, second)))
    return Differences(game=one.game.name, editions=editions, rules=tuple(found))
