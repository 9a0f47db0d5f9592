"""Lays a walk out as numbered steps, with the rules that come into play at each."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from adjudicator.language.patterns import Words
from adjudicator.language.syntax import clauses as c
from adjudicator.queries.answers import Mention, TimelineStep
from adjudicator.queries.gist import gist
from adjudicator.queries.graph.outlook import Outlook
from adjudicator.queries.graph.telling import does_something, is_telling
from adjudicator.queries.when.beats import Beat, Event
from adjudicator.queries.when.rows import Row, fitted, is_repeat, nearby
from adjudicator.queries.when.walk import Walk
from adjudicator.text import listed

_MOST_TRIED = 3


class Layout:
    """`focus` has the rules whose sub-steps are opened whatever the depth."""

    def __init__(self, walk: Walk, focus: frozenset[str], *, is_narrowed: bool) -> None:
        self._walk, self._book, self._focus, self._is_narrowed = walk, walk.graph.book, focus, is_narrowed
        self._general = {rule for rule in self._book.rules if not self._book.is_held(rule)}
        self._places = {rule: place for place, rule in enumerate(self._book.rules)}
        self._offers: list[Event] = []
        self._bearing: list[Event] = []
        self._told: set[c.Clause] = set()
        self._order: list[str] = []
        self._with_steps: set[str | None] = set()
        self._with_triggers: set[str] = set()

    def steps(self, beats: list[Beat], depth: int) -> tuple[TimelineStep, ...]:
        # A rule with a step or a trigger of its own comes into play there, and not where it is first looked ahead to.
        told = [each for beat in self._tidied(beats) for each in beat.all()]
        self._with_triggers = {each.rule for beat in told for each in beat.triggers}
        self._with_steps = {each.rule for each in told} | self._with_triggers
        return tuple(self._numbered(beats, depth, "", frozenset()))

    def rules(self, beats: list[Beat], steps: Sequence[TimelineStep], replies: Sequence[str]) -> tuple[str, ...]:
        """In the order of play. `replies` follow the first rule that they could answer."""
        first = next((each.rule for each in self._offers if isinstance(each.clause, c.Activation)), None)
        ordered = (each for rule in self._order for each in (rule, *(replies if rule == first else ())))
        scoped = (rule for beat in beats for each in beat.all() for rule in each.scoped)
        rest = (rule for x in steps for rule in (*x.cites, *(each.id for each in (*x.exceptions, *x.first))))
        return tuple(dict.fromkeys([*ordered, *scoped, *rest]))

    def replies(self) -> tuple[Mention, ...]:
        """What may answer an activation, unless the steps already say."""
        activations = [each for each in self._offers if isinstance(each.clause, c.Activation)]
        found = (offer for each in activations[:_MOST_TRIED] for offer in self._walk.answers(each))
        offered = {each.rule for each in self._offers}
        return self._mentions(each for each in found if each.rule not in offered)

    def declared_earlier(self, beats: list[Beat], outlook: Outlook, named: Sequence[str]) -> tuple[Mention, ...]:
        """The activated rules that bear on the steps or hold throughout them, and have no window among them."""
        offered = {*(each.rule for each in self._offers), *named}
        lasting = {each.rule for each in self._bearing if self._walk.is_effect(each.clause)}
        moments = {beat.moment.name for top in beats for beat in (top, *top.parts) if beat.moment}
        lasting |= {rule for rule in self._walk.lasting_through(moments) if outlook.is_present(rule)}
        found = []
        for rule in (rule for rule in self._book.rules if rule in lasting - offered):
            if whens := [when for clause in self._book.activations(rule) for when in clause.moments]:
                found.append(Mention(id=rule, text=listed(map(self._book.moment_title, whens), "or")))
        return tuple(found)

    def _numbered(
        self, beats: list[Beat], depth: int, prefix: str, within: frozenset[c.Clause]
    ) -> Iterator[TimelineStep]:
        rows = fitted(self._tidied(beats))
        offered = [{x.rule for beat in row.beats for x in beat.offers} for row in rows]
        gone: set[str] = set()
        count = 0
        for index, row in enumerate(rows):
            gone |= rows[index - 1].chances.difference(*offered[index:]) if index else set()
            if is_repeat(row, rows[:index]) and (depth == 1 or not row.beat.parts):
                continue
            trips = [
                (each, self._tidied([self._walk.effect(each)]))
                for each in (*row.beat.triggers, *row.beat.offers)
                if (depth > 1 or each.rule in self._focus) and not each.is_opened and each.clause not in within
            ]
            trips = [(each, inner) for each, inner in trips if inner and inner[0].parts]
            is_split = (depth > 1 or bool(trips)) and not row.opened
            step = self._step(number := f"{prefix}{count + 1}", row._replace(opened=True) if is_split else row, gone)
            if not (step.cites or step.triggers or step.reactions or step.exceptions or is_split):
                continue
            yield step
            gone, count = set(), count + 1
            inner = [replace(beat, conditional=True) for _, own in trips for beat in own]
            inner += row.beat.parts if is_split else []
            self._told = set() if inner else self._told
            yield from self._numbered(
                inner, max(depth - 1, 1), f"{number}.", within.union(each.clause for each, _ in trips)
            )

    def _step(self, number: str, row: Row, gone: set[str]) -> TimelineStep:
        """Of what lies deep within a step, only the reactions are told."""
        near = list(nearby(row.beat)) if not self._is_narrowed else row.beats
        cites: list[str] = []
        triggers: list[Event] = []
        offers: list[Event] = []
        exceptions: list[Event] = []
        first: list[Event] = []
        for beat in row.beats:
            grounds = [*filter(None, [beat.rule]), *beat.grounds]
            early = [rule for rule in grounds if rule == beat.rule or rule not in self._with_steps]
            self._order += [*beat.outer, *early] if beat is row.beat else [*early, *beat.outer]
            cites += grounds
            offers += beat.offers
            first += self._walk.turns(beat)
            if any(beat is each for each in near):
                triggers += beat.triggers
                exceptions += self._bearing_on(beat)
            else:
                self._order += [each.rule for each in (*beat.exceptions, *beat.triggers, *beat.offers)]
        self._offers += offers
        self._bearing += triggers + exceptions
        # A list may be cut short, so the rules that the book teaches first come first.
        exceptions = sorted(exceptions, key=lambda each: self._places[each.rule])
        listed_elsewhere = {*cites, *(each.rule for each in (*triggers, *offers))}
        # A step that belongs to no rule goes by the general rules that begin something, unless players speak.
        automatic = [each for each in row.beat.triggers if each.rule in self._general and not offers]
        automatic = [each for each in automatic if not self._walk.is_effect(each.clause)]
        acting = [rule for x in automatic for begun in self._consequences(x)[0][:1] for rule in (x.rule, begun)]
        return TimelineStep(
            number=number,
            title=row.beat.title,
            conditional=row.beat.conditional,
            cites=tuple(dict.fromkeys([*cites, *reversed(row.beat.outer)] or acting)),
            triggers=self._mentions(each for each in triggers if each.rule not in cites[:1]),
            reactions=self._mentions(offers),
            first=tuple(
                {Mention(id=x.rule, text=x.clause.text): None for x in first if isinstance(x.clause, c.InTurn)}
            ),
            exceptions=self._mentions(each for each in exceptions if each.rule not in listed_elsewhere),
            too_late=tuple(rule for rule in self._book.rules if rule in gone),
        )

    def _bearing_on(self, beat: Beat) -> list[Event]:
        found = self._new(beat.exceptions)
        self._order += [each.rule for each in found if each.rule not in self._with_triggers]
        for event in (*beat.triggers, *beat.offers):
            leads_to, bearing = self._consequences(event)
            found += (bearing := self._new(bearing))
            self._order += [event.rule, *leads_to, *(each.rule for each in bearing)]
        return found

    def _consequences(self, event: Event) -> tuple[list[str], list[Event]]:
        """The rules of what an event begins, and what may stop or alter it."""
        inner = self._walk.effect(event, levels=1)
        is_automatic = isinstance(event.clause, c.Trigger)
        near = [] if event.is_opened or (not is_automatic and not _is_answer(event.clause)) else [inner, *inner.parts]
        leads_to = [rule for beat in near[1:] for rule in (beat.rule, *beat.scoped) if rule and is_automatic]
        bearing = [x for beat in near for x in beat.exceptions if isinstance(x.clause, c.Permit) or beat is inner]
        return leads_to, [*self._walk.immunities(event), *bearing]

    def _new(self, exceptions: Iterable[Event]) -> list[Event]:
        """Each clause is told once, and the effect of a reaction is not told again as an exception."""
        offered = {each.rule for each in self._offers}
        found = [
            each
            for each in exceptions
            if each.clause not in self._told and not (each.rule in offered and self._walk.is_effect(each.clause))
        ]
        self._told.update(each.clause for each in found if not isinstance(each.clause, c.Ignores))
        return found

    def _mentions(self, events: Iterable[Event]) -> tuple[Mention, ...]:
        firsts: dict[str, Event] = {}
        for event in events:
            firsts.setdefault(event.rule, event)
        return tuple(map(self._mention, firsts.values()))

    def _mention(self, event: Event) -> Mention:
        book, clause = self._book, event.clause
        if isinstance(clause, c.Ignores):
            return Mention(id=event.rule, text=f"It ignores {book.rules[event.stand.rule or event.rule].name}.")
        pattern = book.patterns[clause.sentence] if isinstance(clause, c.Action) else ()
        say = " ".join(each.choices[0] for each in pattern if isinstance(each, Words) and each.choices[0] != "0")
        say = re.sub(r" (of|to|with|for|on)$", "", say)
        return Mention(id=event.rule, text=gist(book, event.rule, clause), say=say or None)

    def _tidied(self, beats: list[Beat], outer: str | None = None) -> list[Beat]:
        """Without what tells a judge nothing."""
        kept = []
        for beat in beats:
            triggers, offers = (
                [x for x in events if is_telling(self._book, x.clause)] for events in (beat.triggers, beat.offers)
            )
            # A step's own rule is cited, and not listed again.
            triggers, offers = ([x for x in events if x.rule != beat.rule] for events in (triggers, offers))
            beat = replace(beat, triggers=triggers, offers=offers, parts=self._tidied(beat.parts, beat.rule or outer))
            if beat.is_roll or beat.parts or _has_content(beat) or (beat.rule != outer and self._is_news(beat)):
                kept.append(beat)
        return kept

    def _is_news(self, beat: Beat) -> bool:
        """Whether a step that nothing bears on is worth telling for itself."""
        if not beat.moment:
            return beat.rule is not None
        procedure = self._book.procedures.get(beat.moment.name)
        return bool(beat.rule in self._general and procedure and does_something(self._book, procedure.body))


def _is_answer(clause: c.Clause) -> bool:
    return isinstance(clause, c.Action) and clause.reply


def _has_content(beat: Beat) -> bool:
    return bool(beat.triggers or beat.offers or beat.exceptions or set(beat.grounds) - {beat.rule})
