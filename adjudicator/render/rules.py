"""Rules for a judge to read."""

import textwrap
from collections.abc import Iterator, Sequence

from adjudicator.queries.lookup import RuleEntry
from adjudicator.render.terminal import harmless, paragraph


def _heading(rule: RuleEntry) -> str:
    return f"{rule.id} {rule.name}" if rule.label == rule.id else rule.label


def rule_list(rules: Sequence[RuleEntry]) -> str:
    return "\n".join(paragraph(_heading(rule), f"{rule.game:12}") for rule in rules)


def rule_text(rule: RuleEntry) -> str:
    return "\n".join(_lines(rule))


def _lines(rule: RuleEntry) -> Iterator[str]:
    source = f", from {rule.overlay}" if rule.overlay else ""
    yield paragraph(f"{_heading(rule)} ({rule.game} {rule.kind}{source})", bold=True)
    yield paragraph(rule.summary)
    facts = {"When": rule.moments, "Overrides": rule.overrides, "Overridden by": rule.overridden_by}
    if any(facts.values()):
        yield ""
    yield from (paragraph("; ".join(values), f"{title}: ") for title, values in facts.items() if values)
    for point in rule.open_points:
        yield "\n" + paragraph(f"Open point {point.id} ({point.grade})", bold=True)
        yield from (paragraph(line, "  " if line.endswith("?") else "    ") for line in point.readings)
    if rule.executable:
        yield "\n" + paragraph("Clauses", bold=True)
        yield textwrap.indent(harmless(rule.clauses), "  ")
