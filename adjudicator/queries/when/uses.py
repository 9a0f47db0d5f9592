"""The ways in which one rule comes into play."""

from collections.abc import Iterator
from dataclasses import replace

from adjudicator.language import types
from adjudicator.language.book import ACTIVATION, Book
from adjudicator.language.patterns import slots
from adjudicator.language.syntax import clauses as c
from adjudicator.language.syntax.base import Word
from adjudicator.queries.graph.links import MOMENT, RULE, Node
from adjudicator.queries.graph.outlook import Outlook
from adjudicator.queries.graph.telling import is_telling
from adjudicator.queries.when.beats import Event
from adjudicator.queries.when.walk import Walk


def uses(walk: Walk, rule: str, outlook: Outlook) -> Iterator[tuple[c.When, Event]]:
    """The sentences that can name the rule, then its own offers, then its triggers, each at its first moment."""
    book = walk.graph.book
    for action, slot in _naming(book, rule):
        for when, event in found(walk, action, outlook):
            yield when, event._replace(stand=event.stand._replace(names={**event.stand.names, slot: rule}))
    for borrowing in (each for each in book.activations(rule) if each.copy):
        when = c.When("at", Word(borrowing.at, book.game.start.text))
        yield when, Event(rule, borrowing, walk.begin(ACTIVATION, outlook)._replace(rule=rule))
    own = dict.fromkeys(link.clause for link in walk.graph.entering(Node(RULE, rule), "triggers"))
    for clause in sorted(filter(None, own), key=lambda clause: not isinstance(clause, c.Offer)):
        if is_telling(book, clause):
            yield from found(walk, clause, outlook)


def found(walk: Walk, clause: c.Clause, outlook: Outlook, during: str | None = None) -> Iterator[tuple[c.When, Event]]:
    """An offer or a trigger at the first of its moments where it can apply, if any."""
    for when in c.moments_of(clause):
        stand = walk.begin(name := when.name.text, outlook, during)
        if name in walk.graph.book.procedures:
            stand = stand._replace(outlook=stand.outlook.within(name))
        for event in walk.events(name, (when.timing,), stand):
            if event.clause is clause:
                inner = event.stand.outlook
                possible = inner.possible.intersection(*(walk.graph.around(name, x) for x in inner.needed_by(clause)))
                yield when, event._replace(stand=event.stand._replace(outlook=replace(inner, possible=possible)))
                return


def openers(walk: Walk, procedure: str) -> list[c.Action]:
    """The sentences that begin a procedure."""
    clauses = (link.clause for link in walk.graph.entering(Node(MOMENT, procedure), "opens"))
    return [each for each in clauses if isinstance(each, c.Action) and is_telling(walk.graph.book, each)]


def _naming(book: Book, rule: str) -> Iterator[tuple[c.Action, str]]:
    for clause in book.clauses:
        if isinstance(clause, c.Action) and is_telling(book, clause):
            for slot in slots(book.patterns[clause.sentence]):
                if book.rules[rule].rank in types.ranked(slot.type)[1]:
                    yield clause, slot.name
