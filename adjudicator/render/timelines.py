"""What happens when, for a judge to read. The fullest form that fits a screen is used."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from adjudicator.queries.answers import Mention, Timeline, TimelineStep
from adjudicator.render.terminal import paragraph, width
from adjudicator.text import sentence

SCREEN = 46
_MOST_CITES = 3
_MOST_NUMBERS = 4
_WRAPPING = 14


class _Form(NamedTuple):
    """It `explains` triggers and reactions, or all; `cuts` lists to fit; and `merges` triggers with exceptions.

    A step's reactions may take `lines`.
    """

    explains: bool = False
    explains_all: bool = False
    cuts: bool = False
    merges: bool = False
    lines: int = 2


_FORMS = (
    _Form(True, True),
    _Form(explains=True),
    _Form(),
    _Form(cuts=True),
    _Form(cuts=True, merges=True),
    _Form(cuts=True, merges=True, lines=1),
)


def timeline_text(timeline: Timeline, *, whole: bool = False) -> str:
    """With `whole`, no list is cut short."""
    if timeline.moment is None:
        return "\n".join(
            [
                paragraph("Name a moment in plain words, or a rule. For example, when:", bold=True),
                *(paragraph(each, "  ") for each in timeline.also),
            ]
        )
    texts = ["\n".join(_Writer(timeline, form).lines()) for form in _FORMS if not (whole and form.cuts)]
    return next((text for text in texts if text.count("\n") < SCREEN), texts[-1])


class _Writer:
    def __init__(self, timeline: Timeline, form: _Form) -> None:
        self._timeline, self._labels, self._form = timeline, timeline.labels, form
        self._was_cut = False

    def lines(self) -> Iterator[str]:
        timeline = self._timeline
        yield paragraph(f"When {timeline.moment} ({timeline.game})", bold=True)
        if timeline.table is not None:
            yield paragraph(
                "; ".join(self._labels[rule] for rule in timeline.table) or "no special rule", "On the table: "
            )
        for each in timeline.about:
            yield paragraph(f"{self._labels[each.id]}: {each.text}", hang=2)
        if not timeline.steps and not timeline.about:
            yield paragraph("No clause acts at that moment.")
        yield from self._list("Declare first, or it is too late: ", timeline.too_late, explains=self._form.explains_all)
        for step in timeline.steps:
            yield from self._step(step)
        places: dict[Mention, list[str]] = {}
        for step in timeline.steps:
            for mention in step.first:
                places.setdefault(mention, []).append(step.number)
        for mention, numbers in places.items():
            steps = ", ".join(numbers) if len(numbers) <= _MOST_NUMBERS else "each step"
            yield paragraph(
                f"{sentence(mention.text)} [{self._label(mention.id)}]", f"Who goes first at {steps}: ", hang=2
            )
        yield from self._list("A reaction may itself be answered by: ", timeline.replies, explains=False)
        hints = ["--with RULE,RULE narrows this."] * (timeline.table is None)
        hints.append(f"--depth 2 opens the sub-steps{' and shows every rule' * self._was_cut}.")
        yield paragraph(" ".join([*hints, "Unofficial."]), dim=True)

    def _step(self, step: TimelineStep) -> Iterator[str]:
        form, lead = self._form, f"{'  ' * step.number.count('.')}{step.number:>2}. "
        cites = [self._labels[rule] for rule in step.cites[: 1 if form.cuts else _MOST_CITES]]
        title = sentence(f"{step.title}, if it comes to that" if step.conditional else step.title)
        title += f" [{'; '.join(cites)}]" if cites else ""
        late, margin = list(map(self._label, step.too_late)), " " * len(lead)
        if late and form.cuts:
            title += self._cut(" Too late for: ", late, width() - len(lead + title))
        yield paragraph(title, lead, bold=True)
        if late and not form.cuts:
            yield paragraph("; ".join(late), f"{margin}Too late for: ", dim=True)
        triggers, exceptions = (
            ((), step.triggers + step.exceptions) if form.merges else (step.triggers, step.exceptions)
        )
        yield from self._list(f"{margin}Where it applies: ", triggers, explains=form.explains)
        yield from self._list(
            f"{margin}Players may use: ", step.reactions, explains=form.explains, lines=form.lines, colour="green"
        )
        yield from self._list(f"{margin}Subject to: ", exceptions, explains=form.explains_all, colour="yellow")

    def _list(
        self, lead: str, mentions: Sequence[Mention], *, explains: bool, lines: int = 1, colour: str | None = None
    ) -> Iterator[str]:
        labels, margin = (
            list(dict.fromkeys(self._named(each, explains=explains) for each in mentions)),
            " " * (len(lead) - len(lead.lstrip())),
        )
        if explains and len(mentions) == 1:
            yield paragraph(f"{labels[0]}: {mentions[0].text}", lead, hang=len(margin) + 4, colour=colour)
        elif explains and mentions:
            yield paragraph(lead.strip(), margin, colour=colour)
            for label, mention in zip(labels, mentions, strict=True):
                yield paragraph(f"{label}: {mention.text}", f"{margin}  - ", colour=colour)
        elif mentions:
            room = (width() - len(lead)) * lines - _WRAPPING * (lines - 1)
            yield paragraph(self._cut("", labels, room) if self._form.cuts else "; ".join(labels), lead, colour=colour)

    def _named(self, mention: Mention, *, explains: bool) -> str:
        """A play is named by what the player says, with its rule's number or page."""
        if explains or not mention.say or " " not in mention.say:
            return self._label(mention.id)
        label = self._labels[mention.id]
        page = re.search(r"p\. \d+", label)
        return f'"{mention.say}" ({page[0] if page else label if not mention.id[0].isdigit() else mention.id})'

    def _label(self, rule: str) -> str:
        """Where room is short, pages are left out."""
        return re.sub(r", p\. \d+", "", self._labels[rule]) if self._form.cuts else self._labels[rule]

    def _cut(self, lead: str, labels: list[str], room: int) -> str:
        for count in range(len(labels), 0, -1):
            text = lead + "; ".join(labels[:count]) + (f"; {len(labels) - count} more" if count < len(labels) else "")
            if len(text) <= room:
                self._was_cut |= count < len(labels)
                return text
        self._was_cut = True
        return ""
