"""Reads the links of the rule graph off the compiled clauses. None is kept by hand."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from adjudicator.language import types
from adjudicator.language.book import ROLLED, Book
from adjudicator.language.precedence import Contender, contest
from adjudicator.language.syntax import clauses as c
from adjudicator.language.syntax import expressions as e
from adjudicator.language.syntax import statements as s
from adjudicator.language.syntax.base import Node as Syntax
from adjudicator.language.syntax.declarations import Definition

RULE, MOMENT, ROLL, VALUE, PERMISSION, CHECK, GAME = "rule", "moment", "roll", "value", "permission", "check", "game"
SHAPING = ("modifies", "forbids", "permits", "compels")
_MODALITIES = {"cannot": "forbids", "may": "permits", "must": "compels"}


class Node(NamedTuple):
    kind: str
    name: str

    def __str__(self) -> str:
        return f"{self.kind}/{self.name}"


# Where the clause of an activated rule is carried out.
EFFECT = Node(MOMENT, "take effect")


@dataclass(frozen=True, eq=False, slots=True)
class Link:
    """`origin` is the piece of rule text that it is read from, within `clause` or else its source's own body.

    It holds only where its `guards` do. `local` has the names that the body itself has bound by then.
    """

    source: Node
    relation: str
    target: Node
    origin: Syntax | None = None
    clause: c.Clause | None = None
    guards: tuple[e.Expression, ...] = ()
    local: frozenset[str] = frozenset()
    # Set for what the condition of a trigger or an offer reads.
    is_test: bool = False


def value_node(*key: str) -> Node:
    return Node(VALUE, ".".join(key))


@lru_cache(maxsize=8)
def links(book: Book) -> tuple[Link, ...]:
    """Every link, those of one body in the order of its statements."""
    found = list(_Reader(book).read())
    opened = [link for link in found if link.relation == "opens" and link.source.kind == MOMENT]
    return (
        *found,
        *(Link(a.target, "precedes", b.target) for a, b in pairwise(opened) if a.source == b.source),
    )


def parts(syntax: Syntax) -> Iterator[e.Expression]:
    """The expressions directly inside a statement or an expression."""
    for value in vars(syntax).values():
        yield from (each for each in (value if type(value) is tuple else (value,)) if isinstance(each, e.Expression))


class _Place(NamedTuple):
    """Where in the rule text the reader stands."""

    source: Node
    rule: str | None
    clause: c.Clause | None = None
    guards: tuple[e.Expression, ...] = ()
    local: frozenset[str] = frozenset()

    def link(self, relation: str, target: Node, origin: Syntax | None = None) -> Link:
        return Link(self.source, relation, target, origin, self.clause, self.guards, self.local)

    def provided(self, condition: e.Expression, *, holds: bool = True) -> "_Place":
        guard = condition if holds else Usual(condition.at, "not", (condition,))
        return self._replace(guards=(*self.guards, guard))

    def binding(self, *names: str) -> "_Place":
        return self._replace(local=self.local.union(names))


class _Reader:
    def __init__(self, book: Book) -> None:
        self._book = book

    def read(self) -> Iterator[Link]:
        book = self._book
        for procedure in book.procedures.values():
            node = Node(CHECK if procedure.manner == "check" else MOMENT, procedure.name)
            if procedure.rule not in book.dropped:
                yield from self._defined(procedure.rule, node)
                yield from self._body(procedure.body, _Place(node, procedure.rule))
        named: dict[tuple[str, ...], Definition] = {(name,): each for name, each in book.functions.items()}
        for key, definition in (*book.properties.items(), *named.items()):
            if definition.rule not in book.dropped:
                yield from self._defined(definition.rule, value_node(*key))
                yield from self._reads([definition.body], _Place(value_node(*key), definition.rule))
        for name, table in book.tables.items():
            yield from self._defined(table.rule, value_node(name))
        for clause in book.clauses:
            if clause.rule not in book.dropped:
                yield from self._clause(clause)
        for ranking in book.rankings:
            if ranking.rule not in book.dropped and {ranking.stronger, ranking.weaker} <= book.rules.keys():
                yield Link(Node(RULE, ranking.stronger), "beats", Node(RULE, ranking.weaker))
        if ROLLED in book.procedures:
            yield from (Link(Node(ROLL, name), "opens", Node(MOMENT, ROLLED)) for name in book.rolls)

    def _defined(self, rule: str | None, node: Node) -> Iterator[Link]:
        if rule and rule not in self._book.dropped:
            yield Link(Node(RULE, rule), "defines", node)

    def _clause(self, clause: c.Clause) -> Iterator[Link]:
        owner = Node(RULE, clause.rule) if clause.rule else Node(GAME, self._book.game.name)
        place = _Place(owner, clause.rule, clause)
        if isinstance(clause, c.Trigger) and (clause.point or clause.when.timing in ("advice", "missed")):
            return
        if isinstance(clause, c.Standing):
            yield from self._standing(clause, place)
            return
        yield from (replace(link, is_test=True) for link in self._reads(clause.conditions, place))
        if isinstance(clause, c.Trigger | c.Offer):
            for when in c.moments_of(clause):
                yield Link(Node(MOMENT, when.name.text), "triggers", owner, when.name, clause)
            yield from self._body(getattr(clause, "requirements", ()) + clause.body, place)

    def _standing(self, clause: c.Standing, place: _Place) -> Iterator[Link]:
        match clause:
            case c.Modifier():
                yield place.link("modifies", value_node(*clause.key[1:]))
            case c.Permit():
                yield place.link(_MODALITIES[clause.modality], Node(PERMISSION, clause.verb.text))
                yield from (
                    place.link("beats", Node(RULE, word.text))
                    for word in clause.despite
                    if self._wins(clause, word.text)
                )
            case c.Ignores():
                yield from (place.link("beats", Node(RULE, word.text)) for word in clause.rules)
            case c.Grant(subjects=(_, e.Constant(value=rule))):
                yield place.link("beats" if isinstance(clause, c.Withhold) else "grants", Node(RULE, rule))
        if clause.during:
            yield Link(Node(MOMENT, clause.during.text), "triggers", place.source, clause.during, clause)
        amount = clause.amount if isinstance(clause, c.Modifier) else None
        yield from self._reads([*clause.conditions, *filter(None, [clause.unless, amount])], place)

    def _wins(self, permit: c.Permit, rule: str) -> bool:
        """`despite` only says whom a clause contradicts; precedence says whether it wins."""
        theirs = "may" if permit.modality == "cannot" else "cannot"
        outcome = contest(self._book, Contender(permit.rule, permit.modality), Contender(rule, theirs))
        return bool(outcome and outcome.first_wins)

    def _body(self, body: s.Body, place: _Place) -> Iterator[Link]:
        for statement in body:
            yield from self._statement(statement, place)
            if isinstance(statement, s.Let | s.Roll):
                place = place.binding(statement.name if isinstance(statement, s.Let) else statement.variable)

    def _statement(self, statement: s.Statement, place: _Place) -> Iterator[Link]:
        match statement:
            case s.If():
                yield from self._reads([statement.condition], place)
                yield from self._body(statement.then, place.provided(statement.condition))
                yield from self._body(statement.otherwise, place.provided(statement.condition, holds=False))
            case s.For() | s.Together():
                yield from self._reads([statement.source], place)
                inner = statement.body if isinstance(statement, s.For) else (statement.run,)
                yield from self._body(inner, place.binding(statement.variable).provided(_is_filled(statement.source)))
            case s.Do(procedure=name) if name.text != ROLLED:
                yield from self._reads(statement.arguments, place)
                is_check = isinstance(statement, s.Check)
                yield place.link(
                    "reads" if is_check else "opens", Node(CHECK if is_check else MOMENT, name.text), statement
                )
            case s.Step() | s.Choice():
                yield place.link("opens", step := Node(MOMENT, statement.name), statement)
                yield from self._defined(place.rule, step)
                for inner in s.inner_bodies(statement):
                    yield from self._body(inner, place._replace(source=step, guards=()))
            case s.Roll():
                yield place.link("opens", Node(ROLL, statement.name), statement)
                yield from self._reads(parts(statement), place)
                yield from self._body(statement.requirements, place.binding(statement.variable))
            case s.TakeEffect():
                yield place.link("opens", EFFECT, statement)
            case s.Until():
                for clause in statement.clauses:
                    yield from self._clause(_lasting(clause, statement, place.rule))
            case s.Require(condition=condition):
                yield from self._reads([condition], place)
            case s.Say(grounds=grounds):
                yield from self._reads(filter(None, [grounds]), place)
            case s.Cancel(run=e.Name(text=name) | e.Innermost(procedure=name) | e.Property(type=name)):
                yield place.link("cancels", Node(MOMENT, name), statement)
            case s.Change(place=e.Property() as changed):
                yield from self._reads([statement.value], place)
                yield place.link("changes", value_node(changed.kind, changed.name), statement)
            case s.Let() | s.Reroll() | s.Repeat() | s.Optionally() | s.Award() | s.Tell():
                yield from self._reads(parts(statement), place)
                for inner in s.inner_bodies(statement):
                    yield from self._body(inner, place)

    def _reads(self, expressions: Iterable[e.Expression], place: _Place) -> Iterator[Link]:
        for expression in expressions:
            match expression:
                case e.Template() | e.Ask():
                    continue
                case e.Conditional(condition=condition):
                    yield from self._reads([condition], place)
                    yield from self._reads([expression.then], place.provided(condition))
                    yield from self._reads([expression.otherwise], place.provided(condition, holds=False))
                    continue
                case e.Property() if not expression.printed:
                    yield place.link("reads", value_node(expression.kind, expression.name), expression)
                case e.Permitted():
                    yield place.link("reads", Node(PERMISSION, expression.verb), expression)
                case e.Call() if not isinstance(expression, e.Primitive | e.New):
                    yield place.link("reads", value_node(expression.name), expression)
                case e.Constant(type=types.RULE, value=rule) if rule and rule != place.rule:
                    yield place.link("names", Node(RULE, rule), expression)
            variable = getattr(expression, "variable", None)
            yield from self._reads(parts(expression), place.binding(variable) if variable else place)


class Usual(e.Primitive):
    """A guard that holds in the usual course of play: that of an `otherwise`, or of a loop over a whole list."""


def _is_filled(items: e.Expression) -> e.Expression:
    guard = e.Primitive if isinstance(items, e.Quantified) else Usual
    return guard(items.at, "not", (e.Primitive(items.at, "is empty", (items,)),))


def _lasting(clause: c.Clause, until: s.Until, rule: str | None) -> c.Clause:
    """An effect's clause, as one of its rule that holds while the procedure which ends it is running."""
    assert until.procedure
    running = e.Primitive(until.at, "exists", (e.Innermost(until.at, until.procedure.text),))
    return replace(clause, rule=rule, conditions=clause.conditions if until.next else (running, *clause.conditions))
