"""Builds expressions."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from lark import Token, Transformer, v_args
from lark.tree import Meta

from adjudicator.language.syntax import expressions as e
from adjudicator.language.syntax.base import At, Word
from adjudicator.language.syntax.expressions import Expression

Arguments = tuple[Expression, ...]


def prose(token: Token) -> str:
    """Quoted text, on one line."""
    return " ".join(token[1:-1].split())


def negated(value: Expression, negate: object = True) -> Expression:
    return e.Primitive(value.at, "not", (value,)) if negate else value


@v_args(meta=True, inline=True)
class ExpressionBuilder(Transformer[Token, Any]):
    def __init__(self, origin: At, source: str, parse_inner: Callable[[str, At], Expression]) -> None:
        super().__init__(visit_tokens=False)
        self._origin, self._source, self._parse_inner = origin, source, parse_inner

    def _at(self, where: Meta | Token) -> At:
        return self._origin.advanced(getattr(where, "line", 1), getattr(where, "column", 1))

    def _word(self, token: Token) -> Word:
        return Word(self._at(token), str(token))

    def _template(self, token: Token) -> e.Template:
        parts: list[str | Expression] = []
        for piece in re.finditer(r"\{([^{}]*)\}|[^{}]+|[{}]", token[1:-1]):
            lines = token[: piece.start() + 2].split("\n")
            at = self._at(token).advanced(len(lines), len(lines[-1]) + 1)
            if piece[1] is not None:
                parts.append(self._parse_inner(piece[1].replace("\n", " "), at))
            elif piece[0] in "{}":
                raise at.error("this brace has no partner")
            else:
                parts.append(re.sub(r"\s+", " ", piece[0]))
        return e.Template(self._at(token), tuple(parts))

    def number(self, meta: Meta, token: Token) -> Expression:
        return e.Constant(self._at(meta), Fraction(token) if "." in token else int(token), "number")

    def text(self, meta: Meta, token: Token) -> Expression:
        return self._template(token) if "{" in token else e.Constant(self._at(meta), prose(token), "text")

    def rule_name(self, meta: Meta, token: Token) -> Expression:
        return e.RuleName(self._at(meta), str(token))

    def name(self, meta: Meta, token: Token) -> Expression:
        return e.Name(self._at(meta), str(token))

    def fresh(self, _: Meta, _article: Token, token: Token) -> Expression:
        return e.Fresh(self._at(token), str(token))

    def holder(self, meta: Meta, _: Token) -> Expression:
        return e.Holder(self._at(meta))

    def own_rule(self, meta: Meta, _: Token) -> Expression:
        return e.OwnRule(self._at(meta))

    def by_reading(self, meta: Meta, value: Expression, point: Token) -> Expression:
        return e.Doubted(self._at(meta), value, point=self._word(point))

    def assuming(self, meta: Meta, value: Expression, text: Token) -> Expression:
        return e.Doubted(self._at(meta), value, assumption=self._template(text))

    def ask(self, meta: Meta, question: Token, answer: Token) -> Expression:
        return e.Ask(self._at(meta), self._template(question), self._template(answer))

    def roll_name(self, _: Meta, name: Token) -> str:
        return name.strip('"')

    def purpose(self, meta: Meta, die: Expression, negate: Token | None, name: str) -> Expression:
        return negated(e.Purpose(self._at(meta), die, name), negate)

    def property(self, _: Meta, subject: Expression, printed: Token | None, name: Token) -> Expression:
        return e.Property(self._at(name), subject, str(name), bool(printed))

    def arguments(self, _: Meta, *values: Expression) -> Arguments:
        return values

    def call(self, meta: Meta, name: Token, arguments: Arguments) -> Expression:
        return e.Call(self._at(meta), str(name), arguments)

    def call_each(self, meta: Meta, name: Token, each: Expression) -> Expression:
        return e.Call(self._at(meta), str(name), (each,))

    def new(self, _: Meta, name: Token, arguments: Arguments) -> Expression:
        return e.New(self._at(name), str(name), arguments)

    def items(self, meta: Meta, values: Arguments | None) -> Expression:
        return e.Primitive(self._at(meta), "list", values or ())

    def each(
        self, meta: Meta, body: Expression, name: Token, source: Expression, where: Expression | None
    ) -> Expression:
        return e.Each(self._at(meta), body, str(name), source, where)

    def _keywords(self, _: Meta, *words: Token) -> str:
        return " ".join(words)

    quantifier = bound = modality = speech = _keywords

    def quantified(
        self, _: Meta, quantifier: str, name: Token, source: Expression | None, where: Expression
    ) -> Expression:
        return e.Quantified(self._at(name), quantifier, str(name), source, where)

    def least(self, meta: Meta, name: Token, source: Expression, score: Expression) -> Expression:
        return e.Least(self._at(meta), str(name), source, score)

    def routes(
        self, meta: Meta, start: Expression, budget: Expression, goal: Expression | None, *rest: Any
    ) -> Expression:
        _, source, _, end, price = rest
        return e.Routes(self._at(meta), start, budget, goal, (str(source), str(end)), price)

    def conditional(self, meta: Meta, condition: Expression, then: Expression, other: Expression) -> Expression:
        return e.Conditional(self._at(meta), condition, then, other)

    def either(self, meta: Meta, left: Expression, right: Expression) -> Expression:
        return e.Logic(self._at(meta), "or", left, right)

    def both(self, meta: Meta, left: Expression, right: Expression) -> Expression:
        return e.Logic(self._at(meta), "and", left, right)

    def negate(self, _: Meta, value: Expression) -> Expression:
        return negated(value)

    def earlier(self, _: Meta, value: Expression, name: Token) -> Expression:
        return e.Earlier(self._at(name), value, str(name))

    def equal(self, meta: Meta, left: Expression, negate: Token | None, right: Expression) -> Expression:
        return negated(e.Primitive(self._at(meta), "is", (left, right)), negate)

    def member(self, meta: Meta, item: Expression, negate: Token | None, items: Expression) -> Expression:
        return negated(e.Primitive(self._at(meta), "is in", (item, items)), negate)

    def known(self, meta: Meta, value: Expression, negate: Token | None) -> Expression:
        return negated(e.Known(self._at(meta), value), negate)

    def empty(self, meta: Meta, items: Expression, negate: Token | None) -> Expression:
        return negated(e.Primitive(self._at(meta), "is empty", (items,)), negate)

    def compare(self, meta: Meta, left: Expression, operator: str, right: Expression) -> Expression:
        return e.Primitive(self._at(meta), str(operator), (left, right))

    arithmetic = compare

    def has(self, meta: Meta, model: Expression, rule: Expression) -> Expression:
        return e.Primitive(self._at(meta), "has", (model, rule))

    def immune(self, meta: Meta, model: Expression, rule: Expression) -> Expression:
        return e.Primitive(self._at(meta), "ignores", (model, rule))

    def verb(self, _: Meta, subject: Expression, name: Token, other: Expression) -> Expression:
        return e.Call(self._at(name), str(name), (subject, other))

    def objects(self, _: Meta, *values: Expression) -> Arguments:
        return values

    def permitted(self, _: Meta, subject: Expression, modality: str, verb: Token, objects: Arguments) -> Expression:
        asked = e.Permitted(self._at(verb), "must" if modality == "must" else "may", str(verb), (subject, *objects))
        return negated(asked, modality == "cannot")

    def running(self, _: Meta, name: Token) -> Expression:
        return e.Primitive(self._at(name), "exists", (e.Innermost(self._at(name), str(name)),))

    def under(self, _: Meta, point: Token, reading: Token) -> Expression:
        return e.Under(self._at(reading), self._word(point), str(reading))
