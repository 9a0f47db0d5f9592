"""Two rules that modify one value: their order, whether they stack, and whether one wipes out the other."""

from collections.abc import Iterator
from itertools import product

from adjudicator.language.book import PRINCIPLE, Book
from adjudicator.language.precedence import Contender, contest
from adjudicator.language.syntax.clauses import Modifier
from adjudicator.language.syntax.expressions import Constant
from adjudicator.queries.between.findings import Finding, Firmness, by
from adjudicator.queries.between.footprint import Footprint
from adjudicator.text import listed


def overlaps(ours: Footprint, theirs: Footprint) -> Iterator[Finding]:
    book = ours.walk.graph.book
    for one, other in product(ours.modifiers, theirs.modifiers):
        # A rule that only switches on another's modifier counts where that replaces the value.
        are_own = one.rule == ours.rule and other.rule == theirs.rule
        if one.key != other.key or (one is not other if ours.rule == theirs.rule else one.rule == other.rule):
            continue
        pair = _Pair(book, {ours.rule: one, theirs.rule: other} if one is not other else {ours.rule: one})
        if ours.can_meet(one, other) and ours.reaches(one, other) and theirs.reaches(other, one):
            yield from (each._replace(value=pair.value) for each in pair.combined() if are_own or each.winner)
        elif are_own:
            yield Finding(Firmness.BEARS, None, f"{pair.names} both change {pair.value}, but never at the same time")


class _Pair:
    def __init__(self, book: Book, modifiers: dict[str, Modifier]) -> None:
        self._book, self._sides = book, [*modifiers.items()]
        first = self._sides[0][1]
        self.names = (
            listed(book.rules[rule].name for rule in modifiers)
            if len(modifiers) > 1
            else f"two uses of {book.rules[self._sides[0][0]].name}"
        )
        self.value = f"the {first.key[1]}'s {first.name}".replace("-", " ")

    def combined(self) -> Iterator[Finding]:
        (ours, one), (theirs, other) = self._sides[0], self._sides[-1]
        book, both = self._book, f"{self.names} both apply to {self.value}"
        if one.stage != other.stage:
            yield from self._ordered(both)
        elif one.operation == "treat":
            values = [each.amount.value if isinstance(each.amount, Constant) else each for each in (one, other)]
            if values[0] == values[1]:
                yield Finding(Firmness.HINTS, None, f"{self.names} have an effect in common, which counts only once")
            elif outcome := contest(book, Contender(ours), Contender(theirs)):
                winner = ours if outcome.first_wins else theirs
                text = f"both set {self.value}, and {book.rules[winner].name} wins, {by(book, outcome.by)}"
                yield Finding(Firmness.RANKED, winner, text, None, (outcome.by,), outcome.point)
        elif one is other and one.single:
            if isinstance(one.single, Constant):
                yield Finding(Firmness.COMBINES, None, f"a second {book.rules[ours].name} adds nothing", one)
        elif (stacking := book.stacking.get(one.stage)) and stacking not in book.dropped:
            if one is not other or not one.held:
                yield Finding(
                    Firmness.COMBINES, None, f"{both}, and they stack, {by(book, stacking)}", None, (stacking,)
                )
        elif one.operation != "include":
            yield Finding(Firmness.COMBINES, None, both)

    def _ordered(self, both: str) -> Iterator[Finding]:
        book = self._book
        for (early, first), (late, last) in (self._sides, self._sides[::-1]):
            if rules := tuple(dict.fromkeys(book.ordering(first.name, first.stage, last.stage) or ())):
                printed = [rule for rule in rules if book.rules[rule].rank != PRINCIPLE]
                order = f"in the order of {listed(map(book.citation, printed))}" if printed else by(book, rules[0])
                if last.operation == "treat":
                    names = [book.rules[rule].name for rule in (late, early)]
                    text = f"{names[0]} overrides {names[1]}: it comes later and replaces {self.value}, {order}"
                    is_denial = isinstance(last.amount, Constant) and last.amount.value is False
                    yield Finding(
                        Firmness.CANCELS if is_denial else Firmness.STOPS,
                        late,
                        text,
                        last,
                        (*filter(None, [last.rule]), *rules),
                    )
                else:
                    yield Finding(
                        Firmness.COMBINES, None, f"{both}, {book.rules[early].name} first, {order}", None, rules
                    )
