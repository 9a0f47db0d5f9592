"""Tells the clauses that a judge wants to hear of from those that only keep the books."""

from adjudicator.language.book import Book
from adjudicator.language.symbols import walk as statements
from adjudicator.language.syntax import clauses as c
from adjudicator.language.syntax import statements as s


def is_telling(book: Book, clause: c.Clause) -> bool:
    """False for a `given` line, and for a trigger that only keeps a record or remarks on an open point."""
    if isinstance(clause, c.Action):
        return not clause.sentence.startswith("given ")
    return not isinstance(clause, c.Trigger) or does_something(book, clause.body)


def does_something(book: Book, body: s.Body, seen: frozenset[str] = frozenset()) -> bool:
    is_remark = any(isinstance(each, s.Consult) for each in statements(body))
    for statement in statements(body):
        match statement:
            case s.Say(manner=manner):
                if manner in ("announce", "conclude", "fault") or (manner == "say" and not is_remark):
                    return True
            case s.Change(operation="raise" | "lower") | s.Award():
                return True
            case s.Do(procedure=name) | s.Together(run=s.Do(procedure=name)):
                if name.text not in seen and does_something(book, book.procedures[name.text].body, seen | {name.text}):
                    return True
            case s.Roll() | s.Reroll() | s.Require() | s.Cancel() | s.Until() | s.Step() | s.Choice() | s.TakeEffect():
                return True
    return False
