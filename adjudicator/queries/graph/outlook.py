"""Evaluates conditions with no table in view: each is true, false or unknown."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import takewhile
from typing import Any

from adjudicator.language import types
from adjudicator.language.book import ACTIVATION, Book, Readings
from adjudicator.language.syntax import clauses as c
from adjudicator.language.syntax import expressions as e
from adjudicator.language.syntax import statements as s
from adjudicator.queries.graph.links import Link, Node, links, value_node

UNKNOWN: Any = object()
HOLDER = "this model"
Names = Mapping[str, Any]


@dataclass(frozen=True, eq=False)
class Some:
    """Something that is there, and what is known of its fields."""

    fields: Names = field(default_factory=dict)


@dataclass(frozen=True)
class Outlook:
    """What is known at a moment.

    `running` has the procedures that are under way, and `possible` those that may be. `table` has the rules that
    models hold, if that is known. `purpose` is what the dice at hand were rolled for. `facts` holds values that are
    taken for granted, by their key or by a verb and its subjects.
    """

    book: Book
    readings: Readings
    table: frozenset[str] | None = None
    possible: frozenset[str] = frozenset()
    running: Mapping[str, Some] = field(default_factory=dict)
    purpose: Any = UNKNOWN
    facts: Mapping[tuple[Any, ...], Any] = field(default_factory=dict)

    def within(self, procedure: str, arguments: Iterable[Any] = ()) -> "Outlook":
        run = self._thing(procedure, arguments)
        return replace(self, running={**self.running, procedure: run})

    def names_in(self, procedure: str) -> Names:
        run = self.running.get(procedure)
        return {procedure: run, **run.fields} if run else {}

    def is_present(self, rule: str | None) -> bool:
        is_held = rule is not None and self.book.is_held(rule)
        return rule not in self.book.dropped and (not is_held or self.table is None or rule in self.table)

    def entered(self, clause: c.Clause, names: Names, subjects: Iterable[Any] = ()) -> Names | None:
        """The names within a clause, unless it cannot apply."""
        if not self.is_present(clause.rule) or (clause.during and self._run(clause.during.text) is None):
            return None
        inner = {**names, **(self.names_in(clause.during.text) if clause.during else {})}
        for pattern, subject in zip(getattr(clause, "subjects", ()), subjects, strict=False):
            if isinstance(pattern, e.Fresh | e.Holder):
                inner[pattern.text if isinstance(pattern, e.Fresh) else HOLDER] = subject
            elif isinstance(pattern, e.Constant) and subject not in (UNKNOWN, pattern.value):
                return None
        if isinstance(clause, c.Standing) and clause.unless and self.value(clause.unless, inner) is True:
            return None
        if isinstance(clause, c.Offer) and not self.allows(_requirements(clause), inner):
            return None
        return None if self.all_of(clause.conditions, inner) is False else inner

    def needed_by(self, clause: c.Clause) -> list[str]:
        """The procedures, of those that may be running, without which a clause cannot apply."""
        return [
            x for x in sorted(self.possible) if replace(self, possible=self.possible - {x}).entered(clause, {}) is None
        ]

    def at(self, link: Link, names: Names) -> Names | None:
        """The names at a link's place in a body, unless play cannot get there."""
        inner = {name: value for name, value in names.items() if name not in link.local} if link.local else names
        return None if self.all_of(link.guards, inner) is False else inner

    def allows(self, body: s.Body, names: Names) -> bool:
        """Whether these requirements could all be met."""
        for statement in body:
            match statement:
                case s.Require() if self.value(statement.condition, names) is False:
                    return False
                case s.If() if (holds := self.value(statement.condition, names)) is not UNKNOWN:
                    if not self.allows(statement.then if holds else statement.otherwise, names):
                        return False
                case s.Check() if (
                    check := self.book.procedures[statement.procedure.text]
                ).rule not in self.book.dropped:
                    if not self.allows(check.body, self.arguments(check.name, statement.arguments, names)):
                        return False
                case s.Let():
                    names = {**names, statement.name: self.value(statement.value, names)}
        return True

    def granted(self, offer: c.Offer, names: Names) -> "Outlook":
        """This outlook, with the verbs that an offer requires to be true or false."""
        facts = dict(self.facts)
        waiting = [*offer.conditions, *(x.condition for x in _requirements(offer) if isinstance(x, s.Require))]
        for condition in waiting:
            match condition:
                case e.Logic(operator="and"):
                    waiting += [condition.left, condition.right]
                case e.Primitive(name="not", arguments=(e.Call() as verb,)):
                    facts[verb.name, *self.values(verb.arguments, names)] = False
                case e.Call():
                    facts[condition.name, *self.values(condition.arguments, names)] = True
        return replace(self, facts={key: value for key, value in facts.items() if UNKNOWN not in key})

    def arguments(self, procedure: str, arguments: Iterable[e.Expression], names: Names) -> Names:
        return dict(zip(self.book.parameters[procedure], self.values(arguments, names), strict=True))

    def all_of(self, conditions: Iterable[e.Expression], names: Names) -> Any:
        result = True
        for condition in conditions:
            if (holds := self.value(condition, names)) is False:
                return False
            result = result if holds is True else UNKNOWN
        return result

    def values(self, expressions: Iterable[e.Expression], names: Names) -> tuple[Any, ...]:
        return tuple(self.value(each, names) for each in expressions)

    def value(self, expression: e.Expression, names: Names) -> Any:
        match expression:
            case e.Constant():
                return expression.value
            case e.Name():
                return names.get(expression.text, UNKNOWN)
            case e.Holder():
                return names.get(HOLDER, UNKNOWN)
            case e.Innermost():
                return self._run(expression.procedure)
            case e.Property():
                return self._property(expression, self.value(expression.subject, names))
            case e.Primitive():
                return self._primitive(expression, self.values(expression.arguments, names))
            case e.New():
                return self._thing(expression.name, self.values(expression.arguments, names))
            case e.Call() if not isinstance(expression, e.Lookup):
                return self._call(expression.name, self.values(expression.arguments, names))
            case e.Logic():
                decisive = expression.operator == "or"
                if (left := self.value(expression.left, names)) is decisive:
                    return left
                right = self.value(expression.right, names)
                return right if right is decisive or left is not UNKNOWN else UNKNOWN
            case e.Conditional() if (holds := self.value(expression.condition, names)) is not UNKNOWN:
                return self.value(expression.then if holds else expression.otherwise, names)
            case e.Permitted(modality="may") if self._is_forbidden(expression, names):
                return False
            case e.Doubted():
                return self.value(expression.value, names)
            case e.Under(point=point, question=index):
                return self.book.reading(self.readings, point.text, index).letter == expression.reading
            case e.Quantified(source=e.Expression() as source) if (
                self.value(source, names) == ()
                or self.value(expression.where, {**names, expression.variable: UNKNOWN}) is False
            ):
                return {"every": (), "any": False, "no": True}[expression.quantifier]
        return UNKNOWN

    def _is_forbidden(self, asked: e.Permitted, names: Names) -> bool:
        """Whether a ban that binds everyone is sure to apply, with nothing that could lift it."""
        key, subjects = ("permit", asked.verb), self.values(asked.arguments, names)
        clauses = (*self.book.index.get(key, ()), *(each for each in self.book.effect_clauses if each.key == key))
        is_sure = False
        for clause in clauses:
            if isinstance(clause, c.Permit) and (inner := self.entered(clause, {}, subjects)) is not None:
                if clause.modality != "cannot":
                    return False
                is_general = clause in self.book.index.get(key, ()) and all(
                    isinstance(x, e.Fresh) for x in clause.subjects
                )
                is_plain = is_general and not (clause.held or clause.unless or clause.during)
                is_sure |= is_plain and self.all_of(clause.conditions, inner) is True
        return is_sure

    def _run(self, procedure: str) -> Any:
        return self.running.get(procedure, UNKNOWN if procedure in self.possible else None)

    def _thing(self, kind: str, arguments: Iterable[Any]) -> Some:
        fields = zip(self.book.parameters[kind], arguments, strict=False)
        return Some({name: value for name, value in fields if value_node(kind, name) not in _changed(self.book)})

    @cached_property
    def _known(self) -> dict[tuple[Any, ...], Any]:
        return {}

    def _property(self, read: e.Property, subject: Any) -> Any:
        if (key := (read.kind, read.name, read.printed, subject)) not in self._known:
            self._known[key] = self._read(read, subject)
        return self._known[key]

    def _read(self, read: e.Property, subject: Any) -> Any:
        key = (read.kind, read.name)
        if subject is None:
            return () if types.item_of(read.type) else False if read.type == types.TRUTH else None
        if key == (types.DIE, "purpose"):
            return self.purpose
        if key in self.facts:
            return self.facts[key]
        if UNKNOWN in (others := _changed(self.book).get(value_node(*key), set())):
            return UNKNOWN
        own = subject.fields.get(read.name, UNKNOWN) if isinstance(subject, Some) else UNKNOWN
        if (definition := self.book.properties.get(key)) and definition.rule not in self.book.dropped:
            own = self.value(definition.body, {definition.parameters[0].text: subject})
        return own if others <= {own} else UNKNOWN

    def _call(self, name: str, arguments: tuple[Any, ...]) -> Any:
        if (name, arguments) not in self._known:
            self._known[name, arguments] = self._called(name, arguments)
        return self._known[name, arguments]

    def _called(self, name: str, arguments: tuple[Any, ...]) -> Any:
        definition = self.book.functions[name]
        if (name, *arguments) in self.facts or definition.rule in self.book.dropped:
            return self.facts.get((name, *arguments), UNKNOWN)
        if definition.is_truth and None in arguments:
            return False
        return self.value(
            definition.body, {word.text: x for word, x in zip(definition.parameters, arguments, strict=True)}
        )

    def _primitive(self, call: e.Primitive, arguments: tuple[Any, ...]) -> Any:
        match call.name, arguments:
            case "list", _:
                return arguments if None not in arguments else UNKNOWN
            case ("has" | "listed", (_, str(rule))) if not self.is_present(rule):
                return False if call.name == "has" else ()
            case "has", (_, str(rule)):
                return self.facts.get(("has", rule), UNKNOWN)
            case "is in", (item, tuple(items)):
                same = [_same(item, each) for each in items]
                return True if True in same else UNKNOWN if UNKNOWN in same else False
            case "is", (left, right):
                # A model that a clause is about is never the property of a procedure that is not running.
                is_literal = any(isinstance(each, e.Constant) for each in call.arguments)
                return False if {left, right} == {None, UNKNOWN} and not is_literal else _same(left, right)
            case _, _ if UNKNOWN in arguments:
                return UNKNOWN
            case "not", (value,):
                return not value
            case "exists", (run,):
                return run is not None
            case "is empty", ((),):
                return True
            case "first" | "last", ((),):
                return None
            case "+", (tuple(left), tuple(right)):
                return left + right
            case "rank", (str(rule),):
                return self.book.rules[rule].rank
            case "activated", (str(rule),):
                return bool(self.book.activations(rule))
            case "traits", (str(rule),):
                flags = (
                    name
                    for (kind, name), x in self.book.fields.items()
                    if (kind, x.type.name) == (types.ENTRY, types.TRUTH)
                )
                return Some(dict.fromkeys(flags, False) | self.book.traits.get(rule, {}))
            case "is text", (str(left), str(right)):
                return left == right
        return UNKNOWN


def at_rest(book: Book, readings: Readings, table: frozenset[str] | None = None) -> Outlook:
    """Ordinary play: no dice are at hand, and nothing is merely agreed on."""
    return Outlook(book, readings, table, purpose="", facts={(ACTIVATION, "agreed"): False})


def _same(left: Any, right: Any) -> Any:
    """Some rule that is not named is none of those that a clause names."""
    if isinstance(left, Some) and isinstance(right, str):
        return False
    if UNKNOWN in (left, right) or (isinstance(left, Some | tuple) and right is not None and left is not right):
        return UNKNOWN
    return left == right


def _requirements(offer: c.Offer) -> s.Body:
    opening = takewhile(lambda each: s.is_requirement(each) or isinstance(each, s.Let), offer.body)
    return (*getattr(offer, "requirements", ()), *opening)


@lru_cache(maxsize=8)
def _changed(book: Book) -> Mapping[Node, set[Any]]:
    """For each value that a statement or a modifier alters, what it may become."""
    found: dict[Node, set[Any]] = {}
    for link in links(book):
        if link.relation in ("changes", "modifies"):
            is_set = (
                link.relation == "modifies" and isinstance(link.clause, c.Modifier) and link.clause.operation == "treat"
            )
            amount = getattr(link.clause, "amount", None) if is_set else None
            found.setdefault(link.target, set()).add(amount.value if isinstance(amount, e.Constant) else UNKNOWN)
    return found
