"""Walks the graph from a moment, in the order of play, leaving out what cannot apply there."""

from collections.abc import Iterator
from dataclasses import replace

from adjudicator.language.book import ACTIVATION, ROLLED
from adjudicator.language.syntax import clauses as c
from adjudicator.language.syntax import expressions as e
from adjudicator.language.syntax import statements as s
from adjudicator.queries.graph.links import (
    EFFECT,
    GAME,
    MOMENT,
    ROLL,
    RULE,
    SHAPING,
    Link,
    Node,
    Usual,
    links,
    parts,
)
from adjudicator.queries.graph.network import RuleGraph
from adjudicator.queries.graph.outlook import HOLDER, UNKNOWN, Names, Outlook, Some
from adjudicator.queries.when.bearings import Bearings
from adjudicator.queries.when.beats import ALL_LEVELS, Beat, Event, Stand


class Walk:
    def __init__(self, graph: RuleGraph) -> None:
        self.graph, self._book = graph, graph.book
        self._bearings = Bearings(graph)
        # The procedures that each clause needs, as far as they have been asked for.
        self.needs: dict[c.Clause, list[str]] = {}

    def begin(self, moment: str, outlook: Outlook, during: str | None = None) -> Stand:
        """Stands just outside a moment."""
        outlook = replace(outlook, possible=self.graph.around(moment, during))
        outlook = replace(outlook, purpose=UNKNOWN) if self._book.owners[moment] == ROLLED else outlook
        owner = self._book.owners[moment]
        for procedure in filter(None, [during, owner if owner != moment else None]):
            outlook = outlook.within(procedure)
        return Stand(outlook, outlook.names_in(owner), self._book.procedures[owner].rule)

    def moment(self, name: str, stand: Stand, arguments: tuple[object, ...] = ()) -> list[Beat]:
        """A moment, with what comes just before and just after it."""
        node, title = Node(MOMENT, name), self._book.titles[name]
        stand = stand._replace(rule=self.graph.owner(node) or stand.rule, levels=stand.levels - 1)
        if name in self._book.procedures:
            outlook = stand.outlook.within(name, arguments)
            stand = stand._replace(outlook=outlook, names=outlook.names_in(name))
        before, after = (Beat(f"{timing} {title}", None, node, stand.outlook) for timing in ("before", "after"))
        main = Beat(title, self.graph.owner(node), node, stand.outlook)
        for beat, timings in ((before, ("before",)), (main, ("instead", "at", "request")), (after, ("after",))):
            for event in self.events(name, timings, stand):
                self._add(beat, event)
        main.scoped += self._scoped(node, stand)
        self.body(main, node, None, stand)
        # With no chance to speak, what comes just before or after is part of the step.
        beats = [before, main, after]
        if not before.offers and not before.parts:
            main.triggers[:0] = beats.pop(0).triggers
        if not after.offers and not after.parts and not (main.parts and after.triggers):
            main.triggers += beats.pop().triggers
        return beats

    def events(self, moment: str, timings: tuple[str, ...], stand: Stand) -> Iterator[Event]:
        """The triggers and offers of a moment that could apply."""
        names = stand.outlook.names_in(self._book.owners[moment])
        for link in self.graph.leaving(Node(MOMENT, moment), "triggers"):
            clause = link.clause
            if clause and any(when.name is link.origin and when.timing in timings for when in c.moments_of(clause)):
                inner = stand.outlook.entered(clause, self._unbound(clause, names))
                if inner is not None and (rule := clause.rule or stand.rule):
                    yield Event(rule, clause, stand._replace(names=inner, rule=rule))

    def inside(self, event: Event, levels: int = ALL_LEVELS) -> Beat:
        """What a trigger or an offer leads to."""
        clause, stand = event.clause, event.stand._replace(levels=levels)
        if not isinstance(clause, c.Activation):
            return self.effect(event, levels)
        user, target = Some(), Some() if clause.target else None
        names = {**stand.names, HOLDER: user}
        names |= {clause.target.text: target} if isinstance(clause.target, e.Fresh | e.Name) else {}
        stand = stand._replace(outlook=stand.outlook.granted(clause, names), names=names)
        arguments = (user, event.rule, target, UNKNOWN if clause.copy else event.rule)
        steps = self.moment(ACTIVATION, stand._replace(effect=event._replace(stand=stand)), arguments)
        return Beat(self._book.rules[event.rule].name, event.rule, parts=steps)

    def effect(self, event: Event, levels: int = ALL_LEVELS) -> Beat:
        """What a clause itself does, without the activation that leads up to it."""
        beat = Beat(self._book.rules[event.rule].name, event.rule)
        self.body(beat, self._source(event.clause), event.clause, event.stand._replace(levels=levels))
        return beat

    def body(self, beat: Beat, source: Node, clause: c.Clause | None, stand: Stand) -> None:
        seen: set[Node] = set()
        for link in self.graph.body(source, clause):
            if (
                link.relation not in ("opens", "reads")
                or link.is_test
                or (names := stand.outlook.at(link, stand.names)) is None
            ):
                continue
            if link.relation == "reads":
                self._bearings.add(beat, link, stand._replace(names=names), seen)
                continue
            is_conditional = (
                stand.outlook.all_of((x for x in link.guards if not isinstance(x, Usual)), names) is not True
            )
            for part in self._opened(link, stand._replace(names=names)):
                part.conditional = is_conditional
                if isinstance(link.origin, s.Choice):
                    beat.take_in(part)
                else:
                    beat.parts.append(part)

    def answers(self, activation: Event) -> Iterator[Event]:
        """What may be said in reply to an activation."""
        return (offer for beat in self.inside(activation).all() for offer in beat.offers if _is_reply(offer))

    def immunities(self, event: Event) -> Iterator[Event]:
        for link in self.graph.entering(Node(RULE, event.rule), "beats"):
            if isinstance(link.clause, c.Ignores) and event.stand.outlook.entered(link.clause, {}) is not None:
                yield Event(link.source.name, link.clause, event.stand)

    def turns(self, beat: Beat) -> Iterator[Event]:
        """What says who goes first, among the rules of a step and those that its offers must satisfy."""
        reached = {*beat.outer, *(each.rule for each in beat.offers)}
        for offer in beat.offers:
            inner = self.inside(offer, levels=1)
            reached.update(rule for each in inner.all() for rule in (*each.grounds, *(x.rule for x in each.exceptions)))
        for clause in self._book.index.get(c.IN_TURN, ()):
            is_reached = clause.rule in reached or (beat.offers and clause.rule == beat.rule)
            if clause.rule and is_reached and beat.outlook and beat.outlook.all_of(clause.conditions, {}) is True:
                yield Event(clause.rule, clause, Stand(beat.outlook, {}))

    def is_effect(self, clause: c.Clause) -> bool:
        """Whether a clause is in force only once something has set it up."""
        return clause not in self._book.index.get(clause.key, ())

    def lasting_through(self, moments: set[str]) -> Iterator[str]:
        """The rules with an effect that says that it holds during one of these procedures."""
        for link in links(self._book):
            if link.relation in SHAPING and (clause := link.clause) and clause.rule and self.is_effect(clause):
                waiting = list(clause.conditions[1:])
                for each in waiting:
                    waiting += parts(each)
                    if isinstance(each, e.Innermost) and each.procedure in moments:
                        yield clause.rule

    def _opened(self, link: Link, stand: Stand) -> list[Beat]:
        outlook, name = stand.outlook, link.target.name
        if link.target == EFFECT:
            own = stand.effect and stand.effect.stand._replace(outlook=outlook)
            effects = [self.effect(stand.effect._replace(stand=own), stand.levels)] if stand.effect and own else []
            return [replace(each, title=f"{each.title} takes effect") for each in effects]
        if stand.levels <= 0 or (name in outlook.running and link.target.kind == MOMENT and name != ROLLED):
            return []
        if link.target.kind == ROLL:
            roll = Beat(f"the {name} roll", stand.rule, link.target)
            for sequel in self.graph.leaving(link.target, "opens"):
                roll.parts += self.moment(sequel.target.name, stand._replace(outlook=replace(outlook, purpose=name)))
            return [roll]
        arguments = outlook.values(link.origin.arguments, stand.names) if isinstance(link.origin, s.Do) else ()
        return self.moment(name, stand, arguments)

    def _add(self, beat: Beat, event: Event) -> None:
        clause, (outlook, names, *_) = event.clause, event.stand
        if isinstance(clause, c.Offer) or clause.key[0] == "request":
            beat.offers += [event] if clause.rule or isinstance(clause, c.Offer) else []
        elif (
            clause.key[0] == "instead"
            or clause.held
            or outlook.all_of(clause.conditions, names) is not True
            or not (own := self.effect(event, event.stand.levels)).is_sure
        ):
            beat.triggers.append(event)
        else:
            # What a trigger always leads to is part of the step itself.
            trip = [replace(each, is_side_trip=True, outer=(event.rule,)) for each in own.parts]
            beat.take_in(replace(own, rule=None, parts=trip))

    def _scoped(self, node: Node, stand: Stand) -> Iterator[str]:
        """The general rules that have clauses for the whole of a procedure."""
        for clause in (link.clause for link in self.graph.leaving(node, "triggers")):
            is_general = isinstance(clause, c.Standing) and clause.rule and not self._book.is_held(clause.rule)
            if clause and clause.rule and is_general and stand.outlook.entered(clause, {}) is not None:
                yield clause.rule

    def _source(self, clause: c.Clause) -> Node:
        return Node(RULE, clause.rule) if clause.rule else Node(GAME, self._book.game.name)

    @staticmethod
    def _unbound(clause: c.Clause, names: Names) -> Names:
        """A moment's names, less those that the clause's own sentence or target takes over."""
        target = getattr(clause, "target", None)
        taken = getattr(clause, "sentence", None) or getattr(clause, "saying", None) or ""
        return {
            name: value
            for name, value in names.items()
            if f"{{{name}}}" not in taken and not (isinstance(target, e.Fresh) and target.text == name)
        }


def _is_reply(offer: Event) -> bool:
    return isinstance(offer.clause, c.Activation) and offer.clause.reply
