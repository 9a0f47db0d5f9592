"""Checks the ways in which things are written, and the fields that a rule gives itself."""

from adjudicator.language import types
from adjudicator.language.book import Spelling, literal
from adjudicator.language.checking.expressions import ExpressionChecker
from adjudicator.language.patterns import can_be_said, parse_pattern
from adjudicator.language.syntax import expressions as e
from adjudicator.language.syntax.declarations import Written


def spelling(checker: ExpressionChecker, written: Written, rule: str | None) -> Spelling:
    kind = checker.symbols.noun(written.kind) if written.kind else types.ENTRY
    if not written.kind and not rule:
        raise written.at.error("outside a rule, say what is written: add `for KIND`")
    settings = [(name.text, _setting(checker, kind, name.text, value)) for name, value in written.settings]
    if written.phrases and not written.kind:
        settings.append(("rule", e.Constant(written.at, rule, types.RULE)))
    sayable = {
        name: field.type.name
        for (owner, name), field in checker.symbols.fields.items()
        if owner == kind and can_be_said(field.type.name, ())
    }
    patterns = tuple(parse_pattern(text, sayable, written.at) for text in written.phrases)
    return Spelling(written.at, kind, rule, patterns, tuple(settings))


def _setting(checker: ExpressionChecker, kind: str, name: str, value: e.Expression) -> e.Expression:
    type_ = checker.property_type(kind, name, value.at)
    if (kind, name) not in checker.symbols.fields:
        raise value.at.error(f"`{name}` is worked out by a definition, so it cannot be set")
    literal(checked := checker.expect(value, type_, {}))
    return checked
