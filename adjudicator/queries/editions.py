"""What differs between two texts of one game."""

from adjudicator.language.book import Book
from adjudicator.queries.answers import Differences, RuleDifference


def differences(one: Book, other: Book) -> Differences:
    editions = (one.game.edition, other.game.edition)
    found = []
    for rule in (one.rules | other.rules).values():
        texts = [book.rules.get(rule.id) if rule.id not in book.dropped else None for book in (one, other)]
        first, second = (each.summary if each else None for each in texts)
        if len({each and (each.summary, each.source) for each in texts}) == 1:
            continue
        if None in texts:
            text = f"Only the {editions[first is None]} text has this rule. {first or second}"
        elif first == second:
            text = f"The two texts give it different clauses. {first}"
        else:
            text = f"{editions[0].capitalize()}: {first} {editions[1].capitalize()}: {second}"
        found.append(RuleDifference(id=rule.id, label=rule.heading, text=text, summaries=(first, second)))
    return Differences(game=one.game.name, editions=editions, rules=tuple(found))
