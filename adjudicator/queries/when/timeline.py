"""What happens when: finds where a walk of the graph starts, and has it laid out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from immutabledict import immutabledict

from adjudicator.language import types
from adjudicator.language.book import ACTIVATION, Readings
from adjudicator.language.patterns import slots
from adjudicator.language.syntax.clauses import Activation, Offer
from adjudicator.language.syntax.talk import Occasion
from adjudicator.queries.answers import Mention, Timeline
from adjudicator.queries.graph.links import MOMENT, RULE, Node
from adjudicator.queries.graph.outlook import UNKNOWN, Outlook, Some, at_rest
from adjudicator.queries.when.beats import Beat
from adjudicator.queries.when.layout import Layout
from adjudicator.queries.when.understanding import Understood
from adjudicator.queries.when.uses import found, openers, uses
from adjudicator.queries.when.walk import Walk
from adjudicator.text import listed


def timeline(walk: Walk, readings: Readings, asked: Understood, table: Sequence[str] | None, depth: int) -> Timeline:
    book = walk.graph.book
    on_table = None if table is None else _with_grants(walk, [*table, *asked.rules])
    outlook = at_rest(book, readings, on_table)
    title, beats = _start(walk, outlook, asked)
    layout = Layout(walk, frozenset([*asked.rules, *(table or ())]), is_narrowed=table is not None)
    steps = layout.steps(beats, depth)
    replies, too_late = layout.replies(), layout.declared_earlier(beats, outlook, asked.rules)
    rules = layout.rules(beats, steps, [each.id for each in replies if on_table is not None])
    rules = tuple(dict.fromkeys([*(each.id for each in too_late), *rules, *asked.rules]))
    # A moment that only one special rule brings about is explained by that rule.
    about = asked.rules or [x.rule for x in beats[:1] if x.rule and book.is_held(x.rule)]
    mentioned = [*rules, *about, *(each.id for each in (*replies, *too_late)), *(on_table or ())]
    return Timeline(
        game=book.game.name,
        moment=title,
        about=tuple(Mention(id=rule, text=book.rules[rule].summary) for rule in about),
        rules=rules,
        steps=steps,
        replies=replies,
        too_late=too_late,
        table=None if on_table is None else tuple(rule for rule in book.rules if rule in on_table),
        also=asked.also,
        labels=immutabledict({rule: book.citation(rule) for rule in mentioned}),
    )


def _with_grants(walk: Walk, rules: list[str]) -> frozenset[str]:
    lent = (link.target.name for rule in rules for link in walk.graph.leaving(Node(RULE, rule), "grants"))
    return frozenset([*rules, *lent])


def _start(walk: Walk, outlook: Outlook, asked: Understood) -> tuple[str, list[Beat]]:
    """A rule that is named is followed within the occasion if it has a part there, and otherwise by itself."""
    book, occasion = walk.graph.book, asked.occasion
    names = listed(book.rules[rule].name for rule in asked.rules)
    own = list(_of_rule(walk, outlook, asked.rules[0])) if asked.rules else []
    if occasion:
        beats = stretch(walk, outlook, occasion)
        if not asked.rules:
            return occasion.title, beats
        involved: set[str | None] = {
            x.rule for beat in beats for each in beat.all() for x in (*each.triggers, *each.offers, *each.exceptions)
        }
        involved |= {rule for beat in beats for each in beat.all() for rule in (each.rule, *each.grounds)}
        if not own or (asked.rules[0] in involved and not _is_played(walk, outlook, asked.rules[0])):
            return f"{occasion.title}, with {names}", beats
    return f"{book.rules[asked.rules[0]].name} comes into play", own


def _is_played(walk: Walk, outlook: Outlook, rule: str) -> bool:
    """Whether a rule is activated or named in a sentence, so that its use is a sequence of its own."""
    first = next(uses(walk, rule, outlook), None)
    return bool(first and (isinstance(first[1].clause, Activation) or first[1].rule != rule))


def stretch(walk: Walk, outlook: Outlook, occasion: Occasion) -> list[Beat]:
    first, last = occasion.first.text, occasion.last.text
    book, during = walk.graph.book, occasion.during.text if occasion.during else None
    # What one rule does when it is itself used is left out, unless that rule is on the table.
    unnamed = Some() if outlook.table is None else UNKNOWN
    for action in openers(walk, first) if first == last else ():
        for _, event in found(walk, action, outlook, during):
            if during and walk.graph.can_hold(during, action):
                said = {
                    slot.name: unnamed for slot in slots(book.patterns[action.sentence]) if types.ranked(slot.type)[1]
                }
                event = event._replace(stand=event.stand._replace(names={**event.stand.names, **said}))
                checks = walk.effect(event)
                main, *others = checks.parts or [checks]
                if any(each.moment != main.moment for each in others) or main is checks:
                    return [replace(checks, title=f"the checks before {book.titles[first]}")]
                grounds, exceptions = checks.grounds + main.grounds, checks.exceptions + main.exceptions
                return [replace(main, grounds=grounds, exceptions=exceptions), *others]
    stand = walk.begin(first, outlook, during)
    if first == last:
        return walk.moment(first, stand, (UNKNOWN, unnamed, UNKNOWN, unnamed) if first == ACTIVATION else ())
    owner = Beat("", None)
    walk.body(owner, Node(MOMENT, walk.graph.book.owners[first]), None, stand)
    places = [index for index, beat in enumerate(owner.parts) if beat.moment and beat.moment.name in (first, last)]
    return owner.parts[min(places) : max(places) + 1] if places else []


def _of_rule(walk: Walk, outlook: Outlook, rule: str) -> Iterator[Beat]:
    book, told = walk.graph.book, set()
    for when, event in uses(walk, rule, outlook):
        if event.clause in told:
            continue
        inside = walk.inside(event)
        told |= {x.clause for each in inside.all() for x in (*each.triggers, *each.offers)}
        opened = [event._replace(is_opened=True)]
        if isinstance(event.clause, Offer):
            whens = listed(dict.fromkeys(map(book.moment_title, event.clause.moments)), "or")
            whens = whens or "at the moment of the rule that it borrows"
            yield replace(inside, title=whens, rule=None, offers=opened + inside.offers, outlook=event.stand.outlook)
        else:
            yield replace(inside, title=book.moment_title(when), rule=None, triggers=opened + inside.triggers)
