"""How two rules meet, and which wins: the firmest findings, in a sentence."""

import re
from itertools import product

from immutabledict import immutabledict

from adjudicator.language.book import Book
from adjudicator.language.syntax.clauses import Offer, moments_of
from adjudicator.queries.answers import Meeting
from adjudicator.queries.between.findings import Finding, Firmness, OneWay
from adjudicator.queries.between.footprint import Footprint
from adjudicator.queries.between.overlaps import overlaps
from adjudicator.queries.gist import gist
from adjudicator.queries.graph.outlook import at_rest
from adjudicator.queries.when.walk import Walk
from adjudicator.situation.reader import Readings
from adjudicator.text import listed, sentence

_MOST_DETAILS = 4


def meeting(walk: Walk, readings: Readings, one: str, other: str) -> Meeting:
    book = walk.graph.book
    prints = [Footprint(walk, at_rest(book, readings), rule) for rule in (one, other)]
    findings = [] if book.dropped & {one, other} else _findings(*prints)
    firmest = {each.winner: each for each in reversed(findings) if each.firmness == findings[0].firmness}
    told = [firmest[rule] for rule in dict.fromkeys((one, other)) if rule in firmest] or [*firmest.values()]
    text = "; ".join(each.text for each in told) or _apart(book, prints)
    if len(told) > 1:
        text = f"{book.rules[one].name} and {book.rules[other].name} can each stop the other: {text}"
    cites = (
        *(each.winner for each in told if each.winner),
        *(rule for each in told for rule in each.cites),
        one,
        other,
    )
    clauses = [each.clause for each in told if each.clause]
    details = [f"{book.citation(each.rule)}: {gist(book, each.rule, each)}" for each in clauses if each.rule]
    others = (each for each in findings if each not in told and (not each.winner or each.winner not in firmest))
    details += [sentence(each.text) for each in others if each.firmness < Firmness.BEARS]
    return Meeting(
        game=book.game.name,
        rules=(one, other),
        interact=bool(findings),
        winner=told[0].winner if len(told) == 1 and one != other else None,
        text=sentence(text),
        details=tuple(dict.fromkeys(details))[:_MOST_DETAILS],
        cites=tuple(dict.fromkeys(cites)),
        open_points=tuple(dict.fromkeys([*(each.point for each in told if each.point), *_points(book, one, other)])),
        labels=immutabledict({rule: book.citation(rule) for rule in cites}),
    )


def _findings(one: Footprint, other: Footprint) -> list[Finding]:
    found = list(overlaps(one, other))
    if one.rule == other.rule:
        found += OneWay(one, other).against_itself()
    else:
        found += [*OneWay(one, other).findings(), *OneWay(other, one).findings()]
    if not any(each.firmness == Firmness.STOPS for each in found):
        found = [x._replace(firmness=Firmness.COMBINES) if x.firmness == Firmness.PROVIDES else x for x in found]
    firsts: dict[str, Finding] = {}
    for each in found:
        firsts.setdefault(each.text, each)
    return sorted(firsts.values(), key=lambda each: each.firmness)


def _points(book: Book, one: str, other: str) -> list[str]:
    """The unsettled points of either rule whose question names the other."""
    names = {one: book.rules[other].name, other: book.rules[one].name} if one != other else {}
    return [
        point.id
        for point, rule, _ in book.points.values()
        if rule in names
        and point.grade.text != "settled"
        and any(re.search(rf"\b{re.escape(names[rule])}\b", each.text) for each in point.questions)
    ]


def _apart(book: Book, prints: list[Footprint]) -> str:
    one, other = rules = [book.rules[each.rule] for each in prints]
    if gone := dict.fromkeys(rule.name for rule in rules if rule.id in book.dropped):
        return f"they do not interact, since these rules have no {listed(gone, 'or')}"
    if silent := dict.fromkeys(rule.name for rule in rules if not rule.has_clauses):
        return f"the clauses cannot say, since these rules hold only a summary of {listed(silent)}"
    if one is other:
        return f"nothing in the clauses of {one.name} makes one use of it stop another"
    windows = [
        [when for x in each.starts if isinstance(x.clause, Offer) for when in moments_of(x.clause)] for each in prints
    ]
    shared = [a for a, b in product(*windows) if (a.timing, a.name.text) == (b.timing, b.name.text)]
    both = f"; both may be used {book.moment_title(shared[0])}" if shared else ""
    return f"{one.name} and {other.name} do not interact: neither stops or changes the other{both}"
