"""How two rules meet, and which wins: the firmest findings, in a sentence."""

from collections.abc import Iterator
from itertools import product

from immutabledict import immutabledict

from adjudicator.language.book import Book, Readings
from adjudicator.language.syntax.clauses import Offer, moments_of
from adjudicator.queries.answers import Meeting
from adjudicator.queries.between.findings import Finding, Firmness, OneWay
from adjudicator.queries.between.footprint import Footprint
from adjudicator.queries.between.overlaps import overlaps
from adjudicator.queries.between.wording import Remark, on_its_class, remarks
from adjudicator.queries.gist import gist
from adjudicator.queries.graph.outlook import at_rest
from adjudicator.queries.when.walk import Walk
from adjudicator.text import listed, sentence

_MOST_DETAILS, _MOST_REMARKS = 4, 3
# What only shows that two rules meet gives way to a summary that says how.
_VAGUE = (Firmness.PROVIDES, Firmness.HINTS, Firmness.BEARS)


def meeting(walk: Walk, readings: Readings, one: str, other: str) -> Meeting:
    book = walk.graph.book
    prints = [Footprint(walk, at_rest(book, readings), rule) for rule in (one, other)]
    found = [] if book.dropped & {one, other} else findings(*prints) or [*_lent(*prints), *_lent(*prints[::-1])]
    told = firmest(found, one, other)
    said = [] if book.dropped & {one, other} else _said(book, readings, one, other, found)
    is_firm = bool(told) and told[0].firmness not in _VAGUE
    lead = said[:1] if said and not is_firm else []
    text = _quoted(book, lead[0]) if lead else "; ".join(each.text for each in told) or _apart(book, prints)
    if len(told) > 1:
        text = f"{book.rules[one].name} and {book.rules[other].name} can each stop the other: {text}"
    cites = (
        *(each.rule for each in lead),
        *(each.winner for each in told if each.winner),
        *(rule for each in told for rule in each.cites),
        one,
        other,
    )
    details = [_quoted(book, each) for each in said if each not in lead]
    quoted = {each.rule for each in said if not each.point}
    clauses = (each.clause for each in told if each.clause)
    details += [f"{book.citation(x.rule)}: {gist(book, x.rule, x)}" for x in clauses if x.rule and x.rule not in quoted]
    if not is_firm and not said and one != other:
        details = [f"{book.citation(rule)}: {book.rules[rule].summary}" for rule in (one, other)]
    winners = {each.winner for each in told}
    others = (each for each in found if each not in told and (not each.winner or each.winner not in winners))
    proviso = {Firmness.COMBINES: "only where neither is set aside, "} if any(winners) else {}
    details += [sentence(proviso.get(x.firmness, "") + x.text) for x in others if x.firmness not in _VAGUE]
    doubts = (*(each.point for each in told), *(each.point for each in said))
    return Meeting(
        game=book.game.name,
        rules=(one, other),
        interact=bool(found or said),
        winner=told[0].winner if len(told) == 1 and one != other else None,
        text=text if lead else sentence(text),
        details=tuple(dict.fromkeys(details))[:_MOST_DETAILS],
        cites=tuple(dict.fromkeys(cites)),
        open_points=tuple(x for x in dict.fromkeys(doubts) if x and book.points[x].point.grade.text != "settled"),
        labels=immutabledict({rule: book.citation(rule) for rule in cites}),
    )


def _said(book: Book, readings: Readings, one: str, other: str, found: list[Finding]) -> list[Remark]:
    named = remarks(book, readings, one, other, {rule for each in found for rule in each.cites})
    return (named if named or found else [*on_its_class(book, one, other)])[:_MOST_REMARKS]


def _quoted(book: Book, remark: Remark) -> str:
    if remark.point and book.points[remark.point].point.grade.text != "settled":
        return f"By a reading of {book.citation(remark.rule)}, and not print: {remark.text}"
    return f"{book.citation(remark.rule)}: {remark.text}"


def firmest(found: list[Finding], one: str, other: str) -> list[Finding]:
    """The firmest finding for each rule that wins or, if neither does, the firmest of all."""
    firsts = {each.winner: each for each in reversed(found) if each.firmness == found[0].firmness}
    return [firsts[rule] for rule in dict.fromkeys((one, other)) if rule in firsts] or [*firsts.values()]


def findings(one: Footprint, other: Footprint, *, is_thorough: bool = True) -> list[Finding]:
    """The firmest first. Unless `is_thorough`, without those that only show that the two meet."""
    found = list(overlaps(one, other))
    if one.rule == other.rule:
        found += OneWay(one, other).against_itself()
    else:
        ways = OneWay(one, other), OneWay(other, one)
        found += [each for way in ways for each in way.findings()]
        found += [each for way in ways if is_thorough for each in way.bearings()]
    if not any(each.firmness == Firmness.STOPS for each in found):
        found = [x._replace(firmness=Firmness.HINTS) if x.firmness == Firmness.PROVIDES else x for x in found]
    firsts: dict[str, Finding] = {}
    for each in found:
        firsts.setdefault(each.text, each)
    return sorted(firsts.values(), key=lambda each: each.firmness)


def _lent(ours: Footprint, theirs: Footprint) -> Iterator[Finding]:
    """How a rule that ours gives to a model meets theirs."""
    book = ours.walk.graph.book
    for rule in (link.target.name for link in ours.links if link.relation == "grants"):
        for each in findings(ours.of_rule(rule), theirs):
            text = f"{book.rules[ours.rule].name} gives a model {book.rules[rule].name}, and {each.text}"
            yield each._replace(text=text, winner=ours.rule if each.winner == rule else each.winner)


def _apart(book: Book, prints: list[Footprint]) -> str:
    one, other = rules = [book.rules[each.rule] for each in prints]
    if gone := dict.fromkeys(rule.name for rule in rules if rule.id in book.dropped):
        return f"they do not interact, since these rules leave out {listed(gone)}"
    if silent := dict.fromkeys(rule.name for rule in rules if not rule.has_clauses):
        return f"the clauses cannot say, since these rules hold only a summary of {listed(silent)}"
    if one is other:
        return f"nothing in the clauses of {one.name} makes one use of it stop another"
    windows = [
        [when for x in each.starts if isinstance(x.clause, Offer) for when in moments_of(x.clause)] for each in prints
    ]
    shared = [a for a, b in product(*windows) if a.key == b.key]
    both = f"; both may be used {book.moment_title(shared[0])}" if shared else ""
    return f"by their clauses, {one.name} and {other.name} do not interact: each applies as it is written{both}"
