"""Everything that one rule leans on as it works: the steps that it goes through, and what they read."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import product

from adjudicator.language import types
from adjudicator.language.book import ACTIVATION
from adjudicator.language.syntax import clauses as c
from adjudicator.language.syntax.expressions import Constant
from adjudicator.queries.graph.links import CHECK, MOMENT, ROLL, RULE, Link, Node, value_node
from adjudicator.queries.graph.outlook import UNKNOWN, Outlook
from adjudicator.queries.graph.telling import is_telling
from adjudicator.queries.when.beats import Beat, Event
from adjudicator.queries.when.uses import found, uses
from adjudicator.queries.when.walk import Walk

# A value that more clauses than this alter is common ground, and links no two rules.
_MOST_WRITERS = 4


class Footprint:
    def __init__(self, walk: Walk, outlook: Outlook, rule: str) -> None:
        self.rule, self.walk, self._outlook = rule, walk, outlook
        self.anywhere = replace(outlook, possible=frozenset(walk.graph.book.procedures), purpose=UNKNOWN)
        self.links = walk.graph.leaving(Node(RULE, rule))
        self._given: dict[tuple[tuple[str, ...], object], Footprint] = {}

    def of_rule(self, rule: str) -> "Footprint":
        return Footprint(self.walk, self._outlook, rule)

    def given(self, key: tuple[str, ...], value: object) -> "Footprint":
        """The footprint if a value were sure to be this."""
        if (key, value) not in self._given:
            outlook = replace(self._outlook, facts={**self._outlook.facts, key: value})
            self._given[key, value] = Footprint(self.walk, outlook, self.rule)
        return self._given[key, value]

    @cached_property
    def starts(self) -> list[Event]:
        return [event for _, event in uses(self.walk, self.rule, self._outlook)]

    @cached_property
    def _tops(self) -> list[Beat]:
        return list(map(self.walk.inside, self.starts))

    @cached_property
    def beats(self) -> list[Beat]:
        """Its own steps, those that belong to no rule, and those of a rule that it calls on by itself."""
        walk, book = self.walk, self.walk.graph.book
        shared = {book.procedures[name].rule for name in (ACTIVATION,) if name in book.procedures}
        tops = [
            (top, {self.rule, x.rule, *shared}, not isinstance(x.clause, c.Action) or x.rule != self.rule)
            for top, x in zip(self._tops, self.starts, strict=True)
        ]
        for procedure in book.procedures.values() if not tops else ():
            if procedure.rule == self.rule and procedure.manner != "check":
                tops += [
                    (beat, {self.rule}, False)
                    for beat in walk.moment(procedure.name, walk.begin(procedure.name, self._outlook))
                ]
        return [beat for top, own, borrows in tops for beat in _own(top, own, borrows)]

    @cached_property
    def standing(self) -> list[Link]:
        """Its modifiers, permissions and grants that could apply."""
        own = (link for link in self.links if isinstance(link.clause, c.Standing) and link.relation != "reads")
        own = (link for link in own if link.relation != "names")
        return [link for link in own if link.clause and self.anywhere.entered(link.clause, {}) is not None]

    @cached_property
    def shaped(self) -> set[Node]:
        return {link.target for link in self.standing}

    def marks(self, read_by: str | None = None) -> Iterator[tuple[c.Modifier, object]]:
        """The truths that it sets on its holder or by an effect, and any that only the rule `read_by` reads."""
        for link in self.standing:
            match link.clause:
                case c.Modifier(amount=Constant(type=types.TRUTH, value=value)) as clause if (
                    clause.held or self.walk.is_effect(clause) or self._readers(link.target) == {read_by}
                ):
                    yield clause, value

    def _readers(self, value: Node) -> set[str]:
        sources = (link.source for link in self.walk.graph.entering(value, "reads"))
        return {(each.name if each.kind == RULE else self.walk.graph.owner(each)) or "" for each in sources}

    @cached_property
    def marked(self) -> Outlook:
        """The outlook with its marks set, and those that its other clauses set because of them."""
        facts = {**self.anywhere.facts, **{clause.key[1:]: value for clause, value in self.marks()}}
        for link in self.standing:
            if isinstance(clause := link.clause, c.Modifier) and isinstance(clause.amount, Constant):
                unmarked = replace(self.anywhere, facts=dict.fromkeys(facts, False))
                if clause.amount.value is True and unmarked.all_of(clause.conditions, {}) is False:
                    facts[clause.key[1:]] = True
        return replace(self.anywhere, facts=facts)

    @cached_property
    def switched_on(self) -> list[c.Clause]:
        """Other rules' standing clauses that wait for its marks."""
        marks = [key for key in self.marked.facts if key not in self.anywhere.facts]
        without = replace(self.anywhere, facts={**self.anywhere.facts, **dict.fromkeys(marks, False)})
        readers = (link.clause for key in marks for link in self.walk.graph.entering(value_node(*key), "reads"))
        others = (each for each in readers if isinstance(each, c.Standing) and each.rule != self.rule)
        return [
            x
            for x in dict.fromkeys(others)
            if without.entered(x, {}) is None and self.marked.entered(x, {}) is not None
        ]

    @cached_property
    def modifiers(self) -> list[c.Modifier]:
        """Its own, and the general ones that it switches on."""
        general = (each for each in self.switched_on if not each.held and not self.walk.is_effect(each))
        return [each for each in (*(link.clause for link in self.standing), *general) if isinstance(each, c.Modifier)]

    @cached_property
    def effects(self) -> list[Link]:
        """What it alters: by its modifiers, and by statements of its own or of a helper that it calls."""
        graph = self.walk.graph
        helpers = (x.target for x in self.links if x.relation == "opens" and graph.owner(x.target) in (None, self.rule))
        found = (*self.links, *(link for node in helpers for link in graph.body(node)))
        changes = (x for x in found if x.relation == "changes" and self._is_particular(x.target))
        return [*(link for link in self.standing if link.relation == "modifies"), *changes]

    def _is_particular(self, value: Node) -> bool:
        """Whether a field is a rule's own record, and not one of the figures that every rule works with."""
        kind, _, name = value.name.partition(".")
        is_common = name in types.BUILT_IN_FIELDS.get(kind, ()) or self.walk.graph.book.fields[kind, name].given
        return not is_common and len(self.walk.graph.entering(value, "changes")) <= _MOST_WRITERS

    @cached_property
    def inputs(self) -> set[Node]:
        """What it reads or defines, and what the values that it modifies, and the bans that it heeds, come from."""
        graph = self.walk.graph
        defined = {link.target for link in self.links if link.relation == "defines"}
        sources = (link for node in self.shaped for link in graph.body(node))
        bans = (
            ban
            for node in self.reads
            for ban in graph.entering(node, "forbids")
            if len(graph.entering(node, "forbids")) <= _MOST_WRITERS
        )
        heeded = (link for ban in bans for link in graph.body(ban.source, ban.clause))
        return self.reads | defined | {link.target for link in (*sources, *heeded) if link.relation == "reads"}

    @cached_property
    def openings(self) -> list[Event]:
        """All that players may say while it plays out."""
        return [offer for top in self._tops for beat in top.all() for offer in beat.offers]

    def can_meet(self, one: c.Clause, other: c.Clause) -> bool:
        """Whether there is a moment, and a roll, at which both clauses could apply."""
        around = self.walk.graph.around
        return not self._rolls(one).isdisjoint(self._rolls(other)) and all(
            ours in around(theirs) or theirs in around(ours)
            for ours, theirs in product(self.needed_by(one), self.needed_by(other))
        )

    def _rolls(self, clause: c.Clause) -> set[str]:
        rolls = self.walk.graph.book.rolls
        return {name for name in rolls if replace(self.anywhere, purpose=name).entered(clause, {}) is not None}

    def needed_by(self, clause: c.Clause) -> list[str]:
        if clause not in self.walk.needs:
            self.walk.needs[clause] = self.anywhere.needed_by(clause)
        return self.walk.needs[clause]

    def reaches(self, modifier: c.Modifier, other: c.Clause) -> bool:
        """Whether one of `modifiers` is its own, or is switched on by a mark that can meet the other clause."""
        read = {
            link.target for link in self.walk.graph.leaving(Node(RULE, modifier.rule or "")) if link.clause is modifier
        }
        marks = [link.clause for link in self.standing if link.target in read and link.clause]
        return modifier.rule == self.rule or not marks or any(self.can_meet(mark, other) for mark in marks)

    @cached_property
    def reads(self) -> set[Node]:
        """What its clauses read, directly or through definitions that are its own or nobody's."""
        graph, seen = self.walk.graph, set()
        defined = [link.target for link in self.links if link.relation == "defines"]
        waiting = [*self.links, *(link for node in defined for link in graph.leaving(node))]
        for link in waiting:
            if link.relation == "reads" and link.target not in seen:
                seen.add(link.target)
                if graph.owner(link.target) == self.rule or (
                    link.target.kind == CHECK and not graph.owner(link.target)
                ):
                    waiting += graph.body(link.target)
        return seen

    @cached_property
    def doings(self) -> set[object]:
        """What it may do: its standing clauses, the moments at which it acts, its rolls and its steps."""
        steps = {beat.moment for beat in self.beats if beat.moment and beat.moment.kind in (ROLL, MOMENT)}
        return {*(link.clause for link in self.standing), *(event.clause for event in self.starts), *steps}

    def of(self, rule: str, kind: str) -> list[Event]:
        """Where another rule stands among the `triggers`, `offers` or `exceptions` of these steps."""
        return [each for each in self._events[kind].get(rule, ()) if is_telling(self.walk.graph.book, each.clause)]

    @cached_property
    def _events(self) -> dict[str, dict[str, list[Event]]]:
        found: dict[str, dict[str, list[Event]]] = {kind: {} for kind in ("triggers", "offers", "exceptions")}
        for (kind, by_rule), beat in product(found.items(), self.beats):
            for event in getattr(beat, kind):
                by_rule.setdefault(event.rule, []).append(event)
        return found

    @cached_property
    def replaced(self) -> list[tuple[Event, list[Beat], list[Beat]]]:
        """For each of its `instead of` clauses, the steps that would have come, and those that do."""
        return list(self._replaced())

    def _replaced(self) -> Iterator[tuple[Event, list[Beat], list[Beat]]]:
        walk = self.walk
        for link in walk.graph.entering(Node(RULE, self.rule), "triggers"):
            if link.clause and link.clause.key[0] == "instead":
                for _, event in found(walk, link.clause, self._outlook):
                    walk.body(usual := Beat("", walk.graph.owner(link.source)), link.source, None, event.stand)
                    yield event, list(usual.all()), list(walk.effect(event).all())


def _own(beat: Beat, rules: set[str | None], borrows: bool) -> Iterator[Beat]:
    yield beat
    for part in beat.parts:
        if part.is_roll:
            yield from part.all()
        elif part.rule is None or part.rule in rules:
            yield from _own(part, rules, borrows)
        elif borrows:
            yield from _own(part, rules | {part.rule}, borrows=False)
