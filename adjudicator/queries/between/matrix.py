"""Every cancel, immunity and stacking among the rules that models can have or use."""

from collections import defaultdict
from itertools import combinations
from typing import NamedTuple

from adjudicator.language.book import Readings, can_be_held
from adjudicator.language.syntax.clauses import Ignores
from adjudicator.queries.between.findings import Firmness
from adjudicator.queries.between.footprint import Footprint
from adjudicator.queries.between.meeting import findings, firmest
from adjudicator.queries.graph.outlook import at_rest
from adjudicator.queries.when.walk import Walk

CANCELS, IMMUNITY, STACKING = "cancels", "immunity", "stacking"
# A rule that stops this many of one class by one clause has one cell for them all.
_MANY = 5


class Cell(NamedTuple):
    """`actor` stops each of `others` or, in stacking, applies to `value` together with it."""

    kind: str
    actor: str
    others: tuple[str, ...]
    value: str = ""


def cells(walk: Walk, readings: Readings) -> list[Cell]:
    book, outlook = walk.graph.book, at_rest(walk.graph.book, readings)
    rules = (x for x in book.rules.values() if x.has_clauses and can_be_held(book.game, x.rank))
    prints = [Footprint(walk, outlook, rule.id) for rule in rules if rule.id not in book.dropped]
    stops: dict[tuple[str, str, str, object], list[str]] = defaultdict(list)
    found = []
    for one, other in combinations(prints, 2):
        for each in firmest(findings(one, other, is_thorough=False), one.rule, other.rule):
            loser = other.rule if each.winner == one.rule else one.rule
            if each.winner:
                kind = IMMUNITY if isinstance(each.clause, Ignores) else CANCELS
                stops[kind, each.winner, book.rules[loser].rank, each.clause].append(loser)
            elif each.value and each.cites and each.firmness == Firmness.COMBINES:
                found.append(Cell(STACKING, one.rule, (other.rule,), each.value))
    for (kind, actor, *_), losers in stops.items():
        groups = [tuple(losers)] if len(losers) >= _MANY and kind == CANCELS else [(loser,) for loser in losers]
        found += [Cell(kind, actor, group) for group in groups]
    return found
