"""What the clauses of one rule do to another rule."""

from collections.abc import Iterator
from enum import IntEnum, auto
from typing import NamedTuple

from adjudicator.language import types
from adjudicator.language.book import ACTIVATION, PRINCIPLE, Book
from adjudicator.language.precedence import Contender, contest
from adjudicator.language.syntax import clauses as c
from adjudicator.language.syntax import expressions as e
from adjudicator.language.syntax import statements as s
from adjudicator.queries.between.footprint import Footprint
from adjudicator.queries.graph.links import MOMENT, RULE, VALUE, Link, Node
from adjudicator.queries.graph.outlook import UNKNOWN
from adjudicator.queries.when.beats import Beat, Event


class Firmness(IntEnum):
    """The firmest first. A clause that names the other rule outweighs one that merely could stop it."""

    RANKED = auto()
    CANCELS = auto()
    PROVIDES = auto()
    STOPS = auto()
    COMBINES = auto()
    HINTS = auto()
    BEARS = auto()


class Finding(NamedTuple):
    firmness: Firmness
    winner: str | None
    text: str
    clause: c.Clause | None = None
    cites: tuple[str, ...] = ()
    reading: str | None = None
    # The figure that both rules change, in words.
    value: str = ""

    @property
    def point(self) -> str | None:
        """The open point that it rests on."""
        own = self.clause.point if isinstance(self.clause, c.Standing) else None
        return self.reading or (own.text if own else None)


def by(book: Book, rule: str) -> str:
    return (
        f'by the judge\'s principle "{book.rules[rule].name}"'
        if book.rules[rule].rank == PRINCIPLE
        else f"by {book.citation(rule)}"
    )


class OneWay:
    """Reads what `ours` does to `theirs`."""

    def __init__(self, ours: Footprint, theirs: Footprint) -> None:
        self._ours, self._theirs, self._we, self._they = ours, theirs, ours.rule, theirs.rule
        self._graph, self._book = ours.walk.graph, ours.walk.graph.book
        self._us, self._them = (self._book.rules[each.rule].name for each in (ours, theirs))
        self._by_us = f"by its own text ({self._book.rules[ours.rule].place})"
        self._copies = any(each.copy for each in self._book.activations(ours.rule))

    def findings(self) -> Iterator[Finding]:
        readers = (self._immunities, self._rankings, self._leaves, self._cancels, self._bans, self._switches)
        for reader in (*readers, self._replacements, self._bypasses, self._provisions):
            yield from reader()

    def against_itself(self) -> Iterator[Finding]:
        yield from (each._replace(text=f"a model with {self._us} ignores another's") for each in self._immunities())
        yield from self._cancels()
        is_reply = any(each.reply for each in self._book.activations(self._we))
        if is_reply and not any(self._theirs.of(self._we, "offers")):
            yield Finding(Firmness.RANKED, None, f"one {self._us} cannot be used against another")

    def _win(self, firmness: Firmness, text: str, clause: c.Clause | None) -> Finding:
        return Finding(firmness, self._we, text, clause)

    def _immunities(self) -> Iterator[Finding]:
        for link in self._ours.standing:
            if isinstance(link.clause, c.Ignores) and link.target.name == self._they:
                text = f"{self._us} beats {self._them}: a model that has it ignores {self._them}, {self._by_us}"
                yield self._win(Firmness.RANKED, text, link.clause)

    def _rankings(self) -> Iterator[Finding]:
        book, rank = self._book, self._book.rules[self._they].rank
        for stronger, weaker, rule, _, point, _ in book.rankings:
            if (stronger, weaker) == (self._we, self._they) and rule not in book.dropped:
                text = f"{self._us} beats {self._them} where they conflict, {by(book, rule)}"
                yield Finding(Firmness.RANKED, self._we, text, None, (rule,), point)
            elif rule == self._we and rank in (stronger, weaker):
                yield Finding(
                    Firmness.COMBINES, None, f"{self._us} settles which wins where {self._them} contradicts a rule"
                )
        stages = {link.clause.stage for link in self._theirs.standing if isinstance(link.clause, c.Modifier)}
        ours = {stage for each in book.orders if each.rule == self._we for stage in each[:2] if not each.value}
        if stages & (ours | {stage for stage, rule in book.stacking.items() if rule == self._we}):
            yield Finding(Firmness.COMBINES, None, f"{self._us} settles how {self._them} combines with other modifiers")

    def _leaves(self) -> Iterator[Finding]:
        """Permissions that contradict each other, and the precedence that decides."""
        for link in self._ours.standing:
            if not isinstance(clause := link.clause, c.Permit) or link.relation == "beats":
                continue
            bans = (x.clause for x in self._theirs.standing if x.target == link.target and x.relation == "forbids")
            is_leave = clause.modality != "cannot"
            meets = is_leave and not clause.despite and any(ban and self._ours.can_meet(clause, ban) for ban in bans)
            theirs = Contender(self._they, "cannot" if is_leave else "may")
            outcome = contest(self._book, Contender(self._we, clause.modality), theirs)
            if outcome and (meets or any(word.text == self._they for word in clause.despite)):
                winner, loser = (self._we, self._they) if outcome.first_wins else (self._they, self._we)
                names = [self._book.rules[rule].name for rule in (winner, loser)]
                text = f"{names[0]} beats {names[1]} where they conflict, {by(self._book, outcome.by)}"
                yield Finding(Firmness.RANKED, winner, text, clause, (outcome.by,), outcome.point)

    def _cancels(self) -> Iterator[Finding]:
        for kind in ("offers", "triggers"):
            for event in self._theirs.of(self._we, kind):
                if self._ends(event):
                    when = self._book.moment_title(c.moments_of(event.clause)[0])
                    text = f"{self._us} can stop {self._them} {when}, {self._by_us}"
                    yield self._win(Firmness.CANCELS, text, event.clause)

    def _ends(self, event: Event) -> bool:
        """Whether a clause cancels a procedure that is under way there or, as a trigger, refuses it."""
        waiting = list(self._graph.body(Node(RULE, self._we), event.clause))
        for link in waiting:
            if link.relation == "cancels" and link.target.name in event.stand.outlook.running:
                return True
            if link.relation == "opens" and self._graph.owner(link.target) == self._we:
                waiting += [each for each in self._graph.body(link.target) if each not in waiting]
        return isinstance(event.clause, c.Trigger) and any(map(s.is_requirement, event.clause.body))

    def _bans(self) -> Iterator[Finding]:
        """A ban on doing it to someone is firmer than one on doing anything at all."""
        relied_on = {
            link.target
            for link in self._theirs.links
            if link.relation == "reads" and isinstance(link.clause, c.Standing)
        }
        clauses = [event.clause for event in self._theirs.of(self._we, "exceptions")]
        clauses += [x.clause for x in self._ours.standing if x.clause and x.target in relied_on]
        for clause in () if self._copies else clauses:
            if isinstance(clause, c.Permit) and clause.modality == "cannot" and self._can_stop_them(clause):
                firmness = Firmness.CANCELS if len(clause.subjects) > 1 else Firmness.STOPS
                yield self._win(firmness, f"{self._us} can stop {self._them}, {self._by_us}", clause)

    def _can_stop_them(self, ban: c.Permit) -> bool:
        """Not if it only limits a procedure of its own rule, on that procedure's one model, or if it excepts them."""
        is_inward = bool(ban.during) and isinstance(ban.subjects[0], e.Name)
        noun = self._book.parameters[ACTIVATION][1]
        subjects = [self._they if isinstance(x, e.Fresh) and x.text == noun else UNKNOWN for x in ban.subjects]
        return not is_inward and self._ours.anywhere.entered(ban, {}, subjects) is not None

    def _switches(self) -> Iterator[Finding]:
        """What turns part of their rule off: a mark that we set, or merely having us."""
        text = f"{self._us} overrides {self._them}, in whole or in part, where it applies"
        met = {event.clause for event in self._theirs.of(self._we, "exceptions")}
        for clause, value in self._ours.marks(read_by=self._they):
            is_read = clause in met or Node(VALUE, ".".join(clause.key[1:])) in self._theirs.reads
            if is_read and self._theirs.doings - self._theirs.given(clause.key[1:], value).doings:
                yield self._win(Firmness.STOPS, text, clause)
        naming = {x.clause for x in self._theirs.links if x.relation == "names" and x.target.name == self._we}
        for link in (each for each in self._theirs.standing if each.clause in naming):
            if link.clause not in self._theirs.given(("has", self._we), True).doings:
                yield self._win(Firmness.CANCELS, text, link.clause)

    def _replacements(self) -> Iterator[Finding]:
        for event, usual, instead in self._ours.replaced:
            lost = {each.name for each in _moments(usual) - _moments(instead)}
            theirs = (x for beat in usual for x in (*beat.triggers, *beat.exceptions) if x.rule == self._they)
            is_bound = any(lost.intersection(self._ours.needed_by(each.clause)) for each in theirs)
            if is_bound or self._they in _grounds(usual) - _grounds(instead):
                place = self._book.titles[event.clause.key[1]]
                yield self._win(
                    Firmness.STOPS,
                    f"{self._us} takes the place of {place}, so what {self._them} would do there is lost",
                    event.clause,
                )

    def _bypasses(self) -> Iterator[Finding]:
        """We replace a value that they would have changed, or what it is worked out from."""
        for link in self._ours.standing:
            if isinstance(clause := link.clause, c.Modifier) and clause.operation == "treat":
                usual = self._with_aliases(self._graph.body(link.target))
                kept = self._with_aliases(self._graph.body(link.source, clause))
                for lost in sorted((usual - kept) & self._theirs.shaped):
                    if self._graph.owner(lost) is None and lost.name.startswith(f"{types.MODEL}."):
                        text = (
                            f"{self._us} does not use {_spoken(lost)}, so there what {self._them} does to that is lost"
                        )
                        yield self._win(Firmness.STOPS, text, clause)

    def _with_aliases(self, links: list[Link]) -> set[Node]:
        """What these links read, and what that stands for if it is defined as one other value."""
        found = [each.target for each in links if each.relation == "reads"]
        for value in found:
            sources = [each.target for each in self._graph.body(value) if each.relation == "reads"]
            found += sources if len(sources) == 1 and sources[0] not in found else []
        return set(found)

    def _provisions(self) -> Iterator[Finding]:
        us, them = self._us, self._them
        defined = (x for link in self._ours.links if link.relation == "defines" for x in self._graph.body(link.target))
        for link in (each for each in (*self._ours.links, *defined) if each.target == Node(RULE, self._they)):
            if link.relation == "grants":
                yield Finding(Firmness.COMBINES, None, f"{us} gives a model {them}", link.clause)
            elif link.relation == "names":
                yield Finding(Firmness.PROVIDES, None, f"{us} makes special provision for {them}", link.clause)
        if self._copies and self._book.activations(self._they):
            yield Finding(Firmness.COMBINES, None, f"{us} can copy {them}")
        for clause in self._ours.switched_on:
            outlook = self._ours.marked
            if (
                isinstance(clause, c.Withhold)
                and clause.rule
                and outlook.entered(clause, {}, (UNKNOWN, self._they)) is not None
            ):
                text = f"{us} can switch off {them}, {by(self._book, clause.rule)}"
                yield Finding(Firmness.HINTS, None, f"{text}, unless that rule excepts it", clause, (clause.rule,))

    def bearings(self) -> Iterator[Finding]:
        def meets(how: str, clause: c.Clause | None = None) -> Finding:
            return Finding(
                Firmness.BEARS, None, f"{self._us} and {self._them} meet, and no clause ranks them: {how}", clause
            )

        for link in self._ours.effects:
            if link.target in self._theirs.inputs:
                yield meets(f"{self._them} works from what {self._us} has changed", link.clause)
        for kind in ("exceptions", "triggers"):
            for event in self._theirs.of(self._we, kind):
                yield meets(f"{self._us} bears on what {self._them} sets going", event.clause)
        for offer in self._theirs.openings:
            if offer.rule == self._we:
                when = self._book.moment_title(c.moments_of(offer.clause)[0])
                yield meets(f"when {self._them} is in play, {self._us} may be used {when}", offer.clause)
            elif isinstance(offer.clause, c.Action) and offer.clause.reply:
                own = self._ours.walk.effect(offer, levels=0).exceptions
                yield from (
                    meets(f"{self._us} bears on the reply to {self._them}", x.clause) for x in own if x.rule == self._we
                )
        if any(self._we in (beat.rule, *beat.grounds, *beat.scoped) for beat in self._theirs.beats):
            yield meets(f"{self._them} calls on {self._us}")


def _spoken(value: Node) -> str:
    return "the " + value.name.replace(".", "'s ").replace("-", " ")


def _moments(beats: list[Beat]) -> set[Node]:
    return {beat.moment for beat in beats if beat.moment and beat.moment.kind == MOMENT}


def _grounds(beats: list[Beat]) -> set[str | None]:
    return {rule for beat in beats for rule in (beat.rule, *beat.grounds)}
