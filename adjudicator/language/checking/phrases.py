"""Checks the ways in which things are written, and the fields that a rule gives itself."""

from collections import defaultdict
from typing import Any

from adjudicator.language import types
from adjudicator.language.book import Phrase
from adjudicator.language.checking.expressions import ExpressionChecker
from adjudicator.language.patterns import can_be_said, parse_pattern
from adjudicator.language.syntax import expressions as e
from adjudicator.language.syntax.declarations import Written


class Phrasebook:
    """`phrases` is by kind, and `traits` by rule."""

    def __init__(self, checker: ExpressionChecker) -> None:
        self._checker, self._symbols = checker, checker.symbols
        self.phrases: dict[str, tuple[Phrase, ...]] = defaultdict(tuple)
        self.traits: dict[str, dict[str, Any]] = defaultdict(dict)

    def add(self, written: Written, rule: str | None) -> None:
        kind = self._symbols.noun(written.kind) if written.kind else types.ENTRY
        if not written.kind and not rule:
            raise written.at.error("outside a rule, say what is written: add `for KIND`")
        fields = {name.text: self._constant(kind, name.text, value) for name, value in written.settings}
        if rule and not written.phrases:
            self.traits[rule] |= fields
        sayable = {
            name: field.type.name
            for (owner, name), field in self._symbols.fields.items()
            if owner == kind and can_be_said(field.type.name, ())
        }
        fields |= {} if written.kind else {"rule": rule}
        own = tuple(Phrase(parse_pattern(text, sayable, written.at), fields) for text in written.phrases)
        # An overlay's phrase comes later, and is tried first.
        self.phrases[kind] = own + self.phrases[kind]

    def _constant(self, kind: str, name: str, value: e.Expression) -> Any:
        type_ = self._checker.property_type(kind, name, value.at)
        if (kind, name) not in self._symbols.fields:
            raise value.at.error(f"`{name}` is worked out by a definition, so it cannot be set")
        return _plain(self._checker.expect(value, type_, {}))


def _plain(value: e.Expression) -> Any:
    if isinstance(value, e.Primitive) and value.name == "list":
        return tuple(map(_plain, value.arguments))
    if not isinstance(value, e.Constant):
        raise value.at.error("only a plain figure, word or text can stand here")
    return value.value
