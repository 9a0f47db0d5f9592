"""The answers of `ask`, `between` and `diff`, for a judge to read."""

from adjudicator.queries.answers import Differences, Meeting, Search, WorkedRuling
from adjudicator.render.terminal import paragraph

_MOST_IN_FULL = 3


def search_text(search: Search, *, names_games: bool) -> str:
    if search.note:
        return paragraph(f"{search.note} `adjudicator rule` lists every rule.")
    blocks = []
    for place, found in enumerate(search.answers[:_MOST_IN_FULL], 1):
        heading = found.label + f" ({found.game})" * names_games
        blocks.append(f"{paragraph(heading, f'{place}. ', bold=True)}\n{paragraph(found.summary, '   ')}")
    if rest := [each.label + f" ({each.game})" * names_games for each in search.answers[_MOST_IN_FULL:]]:
        blocks.append(paragraph("; ".join(rest), "See also: "))
    closing = "These are the nearest rules, and not a ruling. `adjudicator rule NAME` shows one in full. Unofficial."
    return "\n\n".join([*blocks, paragraph(closing, dim=True)])


def worked_line(ruling: WorkedRuling) -> str:
    return f"{ruling.title} ({ruling.file}:{ruling.line})"


def meeting_text(meeting: Meeting) -> str:
    lines = [paragraph(meeting.text, bold=True), *(paragraph(each, "  - ") for each in meeting.details)]
    if meeting.open_points:
        lines.append(
            paragraph(
                f"{', '.join(meeting.open_points)}. `adjudicator rule` shows the readings.",
                "Open point: ",
                colour="yellow",
            )
        )
    if meeting.worked_ruling:
        lines += ["", paragraph(worked_line(meeting.worked_ruling), "Worked ruling: ", hang=2)]
        lines.append(paragraph(meeting.worked_summary or "", "  "))
    footer = f"{meeting.game} | {'; '.join(meeting.labels[rule] for rule in meeting.cites)} | unofficial"
    return "\n".join([*lines, "", paragraph(footer, dim=True)])


def differences_text(found: Differences) -> str:
    one, other = found.editions
    count = f"{len(found.rules)} rule{' differs' if len(found.rules) == 1 else 's differ'}"
    blocks = [paragraph(f"{count} between the {one} and {other} texts of {found.game}.", bold=True)]
    for rule in found.rules:
        lines = [paragraph(rule.label, bold=True)]
        if rule.summaries[0] == rule.summaries[1]:
            lines.append(paragraph(rule.text, "  "))
        else:
            pairs = zip(found.editions, rule.summaries, strict=True)
            lines += [paragraph(text or "It has no such rule.", f"  {edition}: ", hang=4) for edition, text in pairs]
        blocks.append("\n".join(lines))
    return "\n\n".join(blocks)
