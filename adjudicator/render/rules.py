"""Rules for a judge to read."""

import textwrap
from collections.abc import Iterator, Sequence

from adjudicator.queries.lookup import RuleEntry
from adjudicator.queries.points import PointEntry
from adjudicator.render.answers import worked_line
from adjudicator.render.terminal import paragraph
from adjudicator.text import harmless, quoted

_MOST_WORKED, _MOST_IN_FULL = 5, 2


def _heading(rule: RuleEntry) -> str:
    return f"{rule.id} {rule.name}" if rule.label == rule.id else rule.label


def rules_text(rules: Sequence[RuleEntry], query: str) -> str:
    """One or two in full, and more as a list."""
    if not rules:
        return harmless(f"No rule matches {quoted(query)}. `adjudicator ask` takes a question.")
    if len(rules) <= _MOST_IN_FULL:
        return "\n\n".join("\n".join(_lines(rule)) for rule in rules)
    return "\n".join(paragraph(_heading(rule), f"{rule.game:12}") for rule in rules)


def _lines(rule: RuleEntry) -> Iterator[str]:
    source = f", from {rule.overlay}" if rule.overlay else ""
    yield paragraph(f"{_heading(rule)} ({rule.game} {rule.kind}{source})", bold=True)
    yield paragraph(rule.summary)
    if not rule.in_force:
        yield paragraph("It is not part of the chosen edition or overlays.", bold=True)
    related = {"Beats": rule.overrides, "Beaten by": rule.overridden_by}
    facts = {"When": rule.moments, "Can cancel": rule.cancels} | {
        title: [rule.labels[each] for each in ids] for title, ids in related.items()
    }
    if any(facts.values()):
        yield ""
    yield from (paragraph("; ".join(values), f"{title}: ") for title, values in facts.items() if values)
    if rule.later_rulings:
        yield "\n" + paragraph("Later official rulings (those known; the list is incomplete)", bold=True)
    yield from (paragraph(text, "  - ") for text in rule.later_rulings)
    if rule.other_editions:
        yield "\n" + paragraph("Other texts", bold=True)
    for other in rule.other_editions:
        yield paragraph(other.summary if other.in_force else "It has no such rule.", f"  {other.edition}: ")
    yield from ("\n" + _point_text(point, f"Open point {point.id} ({point.grade})") for point in rule.open_points)
    if rule.worked_rulings:
        yield "\n" + paragraph("Worked rulings", bold=True)
    yield from (paragraph(worked_line(each), "  - ") for each in rule.worked_rulings[:_MOST_WORKED])
    if (rest := len(rule.worked_rulings) - _MOST_WORKED) > 0:
        yield paragraph(f"--json lists {rest} more.", "    ", dim=True)
    if rule.executable:
        yield "\n" + paragraph("Clauses", bold=True)
        yield textwrap.indent(harmless(rule.clauses), "  ")


def points_text(points: Sequence[PointEntry], heading: str) -> str:
    texts = [
        _point_text(p, f"{p.id} ({p.rule}, {p.grade}): {p.reading}{', set by the event' * p.set_by_event}")
        for p in points
    ]
    return "\n\n".join([paragraph(heading), *texts])


def _point_text(point: PointEntry, heading: str) -> str:
    lines = [paragraph(heading, bold=True)]
    for question in point.questions:
        lines.append(paragraph(question.text, "  "))
        for reading in question.readings:
            mark = ">" if reading.letter == question.chosen else " "
            lines.append(paragraph(reading.text + " (default)" * reading.default, f"  {mark} {reading.letter}  "))
    return "\n".join([*lines, *([paragraph(point.why, "  Why the default: ", dim=True)] if point.why else [])])
