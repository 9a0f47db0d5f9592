"""Builds statements. A production that may stand for several statements returns a body."""

from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from lark import Token, v_args
from lark.tree import Meta

from adjudicator.language.syntax import expressions as e
from adjudicator.language.syntax import statements as s
from adjudicator.language.syntax.base import At
from adjudicator.language.syntax.clauses import Clause
from adjudicator.language.syntax.expressions import Expression
from adjudicator.language.syntax.statements import Body, Statement
from adjudicator.language.trees.expressions import Arguments, ExpressionBuilder, negated, prose


class _Tier(NamedTuple):
    at: At
    points: Expression
    instead: bool
    message: Expression
    condition: Expression | None
    flag: Body


@v_args(meta=True, inline=True)
class StatementBuilder(ExpressionBuilder):
    def block(self, _: Meta, *parts: Statement | Body) -> Body:
        return tuple(chain.from_iterable(p if isinstance(p, tuple) else (p,) for p in parts))

    def simple(self, meta: Meta, deed: Statement, guard: Expression | None, point: Token | None) -> Body:
        if isinstance(deed, s.Say) and deed.manner == "fault" and not deed.grounds:
            deed = replace(deed, grounds=guard)
        body: Body = (deed,)
        if point and isinstance(deed, s.Require):
            body = (replace(deed, point=self._word(point)),)
        elif point:
            body = (s.Consult(self._at(meta), self._word(point)), deed)
        return (s.If(self._at(meta), guard, body),) if guard else body

    def guard(self, _: Meta, condition: Expression) -> Expression:
        return condition

    place = guard

    def negative_guard(self, _: Meta, condition: Expression) -> Expression:
        return negated(condition)

    def set(self, meta: Meta, place: Expression, value: Expression) -> Statement:
        return s.Change(self._at(meta), "set", place, value)

    def increase(self, meta: Meta, place: Expression, value: Expression) -> Statement:
        return s.Change(self._at(meta), "raise", place, value)

    def decrease(self, meta: Meta, place: Expression, value: Expression) -> Statement:
        return s.Change(self._at(meta), "lower", place, value)

    def put(self, meta: Meta, value: Expression, place: Expression) -> Statement:
        return s.Change(self._at(meta), "put", place, value)

    def take(self, meta: Meta, value: Expression, place: Expression) -> Statement:
        return s.Change(self._at(meta), "take", place, value)

    def now(self, meta: Meta, subject: Expression, negate: Token | None, name: Token) -> Statement:
        at = self._at(meta)
        return s.Change(at, "set", e.Property(self._at(name), subject, str(name)), e.Constant(at, not negate, "truth"))

    def run(self, meta: Meta, name: Token, arguments: Arguments | None) -> s.Do:
        return s.Do(self._at(meta), self._word(name), arguments or ())

    def do(self, _: Meta, run: s.Do) -> Statement:
        return run

    def do_check(self, _: Meta, run: s.Do) -> Statement:
        return s.Check(run.at, run.procedure, run.arguments)

    def wait(self, _: Meta, run: s.Do) -> Statement:
        return s.Await(run.at, run.procedure, run.arguments)

    def bring(self, meta: Meta, rule: Expression, model: Expression) -> Statement:
        return s.Bring(self._at(meta), rule, model)

    def perform(self, meta: Meta, rule: Expression, model: Expression, target: Expression | None) -> Statement:
        return s.Perform(self._at(meta), rule, model, target)

    def together(self, meta: Meta, run: s.Do, name: Token, source: Expression) -> Statement:
        return s.Together(self._at(meta), run, str(name), source)

    def require(self, meta: Meta, condition: Expression, message: Token | None) -> Statement:
        return s.Require(self._at(meta), condition, self._template(message) if message else None)

    def refuse(self, meta: Meta, message: Token) -> Statement:
        return s.Require(self._at(meta), e.Constant(self._at(meta), False, "truth"), self._template(message))

    def say(self, meta: Meta, manner: str, message: Token, grounds: Expression | None) -> Statement:
        return s.Say(self._at(meta), manner, self._template(message), grounds)

    def tell(self, meta: Meta, name: Token, subject: Expression | None, value: Expression) -> Statement:
        return s.Tell(self._at(meta), str(name), subject, value)

    def tier(
        self,
        meta: Meta,
        points: Expression,
        instead: Token | None,
        text: Token,
        condition: Expression | None,
        point: Token | None,
    ) -> _Tier:
        flag = (s.Consult(self._at(meta), self._word(point)),) if point else ()
        return _Tier(self._at(meta), points, bool(instead), self._template(text), condition, flag)

    def award(self, _: Meta, side: Expression, *tiers: _Tier) -> Body:
        """Of a tier and those marked `instead` after it, only the last that holds is awarded."""
        if tiers[0].instead:
            raise tiers[0].at.error("`instead` needs a tier above it to replace")
        ladders: list[Body] = []
        below: tuple[Expression, ...] = ()
        for tier in tiers:
            lower, below = (ladders.pop(), below) if tier.instead else ((), ())
            body = (*tier.flag, s.Award(tier.at, side, tier.points, tier.message, tier.condition, below))
            ladders.append((s.If(tier.at, tier.condition, body, lower),) if tier.condition else body)
            below += (tier.points,)
        return tuple(chain.from_iterable(ladders))

    def cancel(self, meta: Meta, run: Expression, message: Token) -> Statement:
        return s.Cancel(self._at(meta), run, self._template(message))

    def end(self, meta: Meta, name: Token) -> Statement:
        return s.End(self._at(meta), self._word(name))

    def take_effect(self, meta: Meta) -> Statement:
        return s.TakeEffect(self._at(meta))

    def may_reroll(
        self,
        meta: Meta,
        roller: Expression,
        most: Expression | None,
        dice: Expression,
        forced: Expression | None,
        refusal: Token | None,
    ) -> Statement:
        return s.Reroll(self._at(meta), roller, dice, False, most, forced, self._template(refusal) if refusal else None)

    def must_reroll(self, meta: Meta, roller: Expression, dice: Expression) -> Statement:
        return s.Reroll(self._at(meta), roller, dice, True, None)

    def let(self, meta: Meta, name: Token, value: Expression) -> Statement:
        return s.Let(self._at(meta), str(name), value)

    def up_to(self, _: Meta) -> bool:
        return True

    reply = up_to

    def aim(self, _: Meta, target: Expression, targets: Expression | None) -> tuple[Expression, Expression | None]:
        return target, targets

    def roll(
        self,
        meta: Meta,
        roller: Expression,
        up_to: bool | None,
        count: Expression,
        name: str,
        aim: tuple[Expression, Expression | None] | None,
        needed: Expression | None,
        variable: Token,
    ) -> Statement:
        target, targets = aim or (None, None)
        return s.Roll(self._at(meta), roller, count, bool(up_to), name, target, targets, str(variable), needed)

    def branch(self, meta: Meta, condition: Expression, then: Body, otherwise: Body | None) -> Statement:
        return s.If(self._at(meta), condition, then, otherwise or ())

    def otherwise(self, _: Meta, body: Body | Statement) -> Body:
        return body if isinstance(body, tuple) else (body,)

    def loop(self, meta: Meta, name: Token, source: Expression, where: Expression | None, body: Body) -> Statement:
        if where:
            source = e.Quantified(self._at(name), "every", str(name), source, where)
        return s.For(self._at(meta), str(name), source, body)

    def repeat(self, meta: Meta, until: Expression | None, body: Body) -> Statement:
        return s.Repeat(self._at(meta), until, body)

    def step(self, _: Meta, name: Token, title: Token, body: Body = ()) -> Statement:
        return s.Step(self._at(name), str(name), prose(title), body)

    def choice(
        self,
        _: Meta,
        name: Token,
        title: Token,
        chooser: Expression,
        condition: Expression | None = None,
        default: Body | None = None,
    ) -> Statement:
        return s.Choice(self._at(name), str(name), self._template(title), chooser, condition, default)

    def optionally(self, meta: Meta, body: Body, otherwise: Body | None) -> Statement:
        return s.Optionally(self._at(meta), body, otherwise or ())

    def onward(self, meta: Meta, body: Body) -> Statement:
        return s.Onward(self._at(meta), body, ())

    def as_long_as(self, meta: Meta, condition: Expression, clauses: tuple[Clause, ...]) -> Statement:
        return s.Until(self._at(meta), None, False, provided(condition, clauses))

    def until(
        self, meta: Meta, later: Token | None, name: Token, condition: Expression | None, clauses: tuple[Clause, ...]
    ) -> Statement:
        return s.Until(self._at(meta), self._word(name), bool(later), provided(condition, clauses))


def provided(condition: Expression | None, clauses: tuple[Clause, ...]) -> tuple[Clause, ...]:
    """The clauses, each with `condition` ahead of its own."""
    return tuple(replace(c, conditions=(condition, *c.conditions)) for c in clauses) if condition else clauses
