"""A compiled rulebook: checked, with every name resolved, and indexed for the executor."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from adjudicator.language import types
from adjudicator.language.patterns import Pattern
from adjudicator.language.syntax.base import At, Node, Packed, node
from adjudicator.language.syntax.clauses import GRANT, Action, Activation, Clause, Grant, Key, Trigger, When
from adjudicator.language.syntax.declarations import (
    Definition,
    Drawing,
    Field,
    Game,
    Point,
    Procedure,
    Reading,
    Report,
    Table,
)
from adjudicator.language.syntax.expressions import Constant, Expression, Primitive
from adjudicator.language.syntax.talk import Talk
from adjudicator.text import fold

PRINCIPLE = "principle"
# The two names through which `M uses RULE` reaches a game's own rules.
ACTIVATION = "activation"
USE = "use"
# If a game has a procedure of this name, it follows every roll, and is given the dice and the score needed.
ROLLED = "rolled"

Readings = dict[tuple[str, int], str]
"""The letter chosen for each question of an open point."""


class Rule(NamedTuple):
    id: str
    name: str
    rank: str
    summary: str
    aliases: tuple[str, ...]
    words: tuple[str, ...]
    page: int | None
    later: tuple[str, ...]
    reference: bool
    has_clauses: bool
    source: str
    overlay: str | None
    at: At

    @property
    def label(self) -> str:
        """How people cite it: `1.23`, or `Name, p. 45`."""
        if self.id[0].isdigit():
            return self.id
        return f"{self.name}, p. {self.page}" if self.page else self.name

    @property
    def place(self) -> str:
        """Its number, or else its page."""
        return f"p. {self.page}" if self.page and self.label != self.id else self.label

    @property
    def heading(self) -> str:
        """Its label with its name: `1.23 Name`, or `Name, p. 45`."""
        return f"{self.id} {self.name}" if self.label == self.id else self.label


class Outranks(NamedTuple):
    stronger: str
    weaker: str
    rule: str
    within: str | None
    point: str | None
    at: At


class Precedes(NamedTuple):
    earlier: str
    later: str
    value: str | None
    rule: str
    at: At


class Phrase(NamedTuple):
    """One way to write a thing, and the fields that it has without being told."""

    pattern: Pattern
    fields: dict[str, Any]


@node
class Spelling(Node):
    """A checked `written` line. With no pattern, it gives the fields of its rule."""

    kind: str
    rule: str | None
    patterns: tuple[Pattern, ...]
    settings: tuple[tuple[str, Expression], ...]

    @property
    def fields(self) -> dict[str, Any]:
        return {name: literal(value) for name, value in self.settings}


def literal(value: Expression) -> Any:
    if isinstance(value, Primitive) and value.name == "list":
        return tuple(map(literal, value.arguments))
    if not isinstance(value, Constant):
        raise value.at.error("only a plain figure, word or text can stand here")
    return value.value


class OpenPoint(NamedTuple):
    """`switchable` holds the questions for which the clauses say what each reading does."""

    point: Point
    rule: str
    switchable: frozenset[int]


@node
class Reach(Packed):
    """The moments and rolls that follow by themselves from a procedure or an offer, and all those of each phase."""

    unasked: dict[str | At, frozenset[Key]]
    with_plays: dict[str, frozenset[Key]]


@dataclass(frozen=True, eq=False, repr=False)
class Book:
    game: Game
    rules: dict[str, Rule]
    fields: dict[tuple[str, str], Field]
    parameters: dict[str, tuple[str, ...]]
    concerns: dict[str, str]
    properties: dict[tuple[str, str], Definition]
    functions: dict[str, Definition]
    tables: dict[str, Table]
    procedures: dict[str, Procedure]
    titles: dict[str, str]
    owners: dict[str, str]
    clauses: tuple[Clause, ...]
    effect_clauses: tuple[Clause, ...]
    reports: tuple[Report, ...]
    drawings: tuple[Drawing, ...]
    rankings: tuple[Outranks, ...]
    orders: tuple[Precedes, ...]
    stacking: dict[str, str]
    points: dict[str, OpenPoint]
    patterns: dict[str, Pattern]
    spellings: tuple[Spelling, ...]
    rolls: dict[str, tuple[str, ...]]
    rerolls: tuple[str, ...]
    reach: Reach
    dice_offers: frozenset[At]
    talk: tuple[Talk, ...]
    overlays: tuple[str, ...]
    differing: frozenset[str]
    hash: str
    dropped: frozenset[str]

    def __getstate__(self) -> dict[str, Any]:
        """The cache also keeps what every command would work out first."""
        kept = ("index", "names", "windows", "grantable", "rule_fields", "phases")
        return {name: getattr(self, name) for name in kept} | vars(self)

    def without(self, rule_ids: Iterable[str]) -> "Book":
        """This book as if some rules had no clauses. Their names stay known."""
        dropped = self.dropped | frozenset(rule_ids)
        return self if dropped == self.dropped else replace(self, dropped=dropped)

    @cached_property
    def index(self) -> dict[Key, list[Clause]]:
        found = defaultdict(list)
        for clause in self.clauses:
            if clause.rule not in self.dropped:
                found[clause.key].append(clause)
        return dict(found)

    @cached_property
    def phrases(self) -> dict[str, list[Phrase]]:
        """The ways to write each kind of thing. An overlay's phrase comes later, and is tried first."""
        found: dict[str, list[Phrase]] = {}
        for each in reversed(self.spellings):
            found.setdefault(each.kind, []).extend(Phrase(pattern, each.fields) for pattern in each.patterns)
        return found

    @cached_property
    def traits(self) -> dict[str, dict[str, Any]]:
        """The fields that rules give their own entries."""
        found: dict[str, dict[str, Any]] = {}
        for each in self.spellings:
            if each.rule and not each.patterns:
                found.setdefault(each.rule, {}).update(each.fields)
        return found

    @cached_property
    def phases(self) -> dict[str, Procedure]:
        return {name: each for name, each in self.procedures.items() if each.is_phase}

    @cached_property
    def borrowings(self) -> list[Activation]:
        """The activations that take the place of another rule's."""
        return [each for each in self.clauses if isinstance(each, Activation) and each.copy]

    @cached_property
    def windows(self) -> frozenset[Key]:
        """The moments at which some sentence may be said."""
        offers = (clause for clause in self.clauses if isinstance(clause, Action | Activation))
        requests = {("at", key[1]) for key in self.triggered if key[0] in ("request", "advice")}
        return frozenset(when.key for offer in offers for when in offer.moments) | requests

    @cached_property
    def names(self) -> dict[str, str]:
        """Rule ids by folded name, alias or id."""
        return rule_names((rule.id, rule.name, *rule.aliases) for rule in self.rules.values())

    @cached_property
    def triggered(self) -> frozenset[Key]:
        """The moments at which some trigger may run."""
        return frozenset(c.key for c in self.clauses + self.effect_clauses if isinstance(c, Trigger))

    @cached_property
    def effect_keys(self) -> frozenset[Key]:
        return frozenset(clause.key for clause in self.effect_clauses)

    @cached_property
    def modifiable(self) -> frozenset[Key]:
        """The keys that some clause has, or may come to have."""
        return self.effect_keys.union(self.index)

    @cached_property
    def grantable(self) -> frozenset[str]:
        """The rules that some clause may grant."""
        granted = [c.subjects[1] for c in self.clauses + self.effect_clauses if isinstance(c, Grant) and c.key == GRANT]
        named = [each.value for each in granted if isinstance(each, Constant)]
        return frozenset(named if len(named) == len(granted) else self.rules)

    @cached_property
    def rule_fields(self) -> list[str]:
        """The fields of a model that list its rules."""
        return [field.name for field in self.given("model") if types.ranked(field.type.name)[0] == "rules"]

    def ordering(self, value: str, earlier: str, later: str) -> list[str] | None:
        """The rules by which one stage of a value comes before another, or None if none says so."""
        edges = [order for order in self.orders if order.value in (None, value) and order.rule not in self.dropped]
        paths: dict[str, list[str]] = {earlier: []}
        waiting = [earlier]
        for stage in waiting:
            for edge in edges:
                if edge.earlier == stage and edge.later not in paths:
                    paths[edge.later] = [*paths[stage], edge.rule]
                    waiting.append(edge.later)
        return paths.get(later)

    def reading(self, chosen: Readings, point: str, question: int) -> Reading:
        """The one that is chosen, or else the default."""
        letter, readings = chosen.get((point, question)), self.points[point].point.questions[question].readings
        return next(each for each in readings if (each.letter == letter if letter else each.default))

    def listed(self, fields: Mapping[str, Any]) -> Iterator[Any]:
        """The entries for rules among a model's fields."""
        return (entry for name in self.rule_fields for entry in fields.get(name, ()))

    def activations(self, rule_id: str) -> list[Activation]:
        return [c for c in self.index.get(("activate", rule_id), ()) if isinstance(c, Activation)]

    def actions(self, sentence: str) -> list[Action]:
        return [c for c in self.index.get(("action", sentence), ()) if isinstance(c, Action)]

    def given(self, kind: str, sheet: str | None = None) -> list[Field]:
        """The fields of a kind that a situation may state, or those that are marked for another sheet."""
        return self._given.get((kind, sheet), [])

    @cached_property
    def _given(self) -> dict[tuple[str, str | None], list[Field]]:
        found: dict[tuple[str, str | None], list[Field]] = {}
        for (kind, _), field in self.fields.items():
            for sheet in field.sheets if field.given else ():
                found.setdefault((kind, sheet), []).append(field)
        return found

    def is_held(self, rule_id: str) -> bool:
        """Whether it is a rule that only some models have."""
        return can_be_held(self.game, self.rules[rule_id].rank)

    def label(self, rule_id: str) -> str:
        return self.rules[rule_id].label

    def citation(self, rule_id: str) -> str:
        """A rule's heading, with the overlay that it comes from."""
        rule = self.rules[rule_id]
        return f"{rule.heading} ({rule.overlay})" if rule.overlay else rule.heading

    def moment_title(self, when: When) -> str:
        timing = {"instead": "instead of", "request": "during", "at": "during"}.get(when.timing, when.timing)
        title = self.titles[when.name.text]
        if timing == "during":
            is_instant = title.startswith(("the moment", "the start", "the end"))
            timing = "at" if is_instant else "on" if title.split()[0].endswith("ing") else timing
        return f"{timing} {title}"


def can_be_held(game: Game, rank: str) -> bool:
    """A model can have rules of any class but the game's first, and principles."""
    return rank not in (game.classes[0], PRINCIPLE)


def rule_names(rules: Iterable[tuple[str, ...]]) -> dict[str, str]:
    """Maps each rule's id, which comes first, and its other names to that id."""
    rows = list(rules)
    return {fold(name): row[0] for row in rows for name in row[1:]} | {fold(row[0]): row[0] for row in rows}
