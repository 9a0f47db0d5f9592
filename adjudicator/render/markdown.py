"""A ruling as Markdown, to paste in a forum. All text is escaped, so none of it can become markup."""

import re
from collections.abc import Iterable, Iterator

from adjudicator.render.story import BASES, changes, cites, details, footer, points, story
from adjudicator.text import harmless, sentence
from adjudicator.walkthroughs import Walkthrough


def markdown(walkthrough: Walkthrough) -> str:
    ruling = walkthrough.ruling
    models = (f"{name}: {_fields(fields.items())}" for name, fields in walkthrough.models.items())
    needs = (f"{sentence(need.text)} Say: {' | '.join(need.options) or need.say}" for need in ruling.needs)
    blocks = [
        f"## {_plain(ruling.title or 'A ruling')}",
        f"**{_plain(ruling.summary)}**",
        _plain(walkthrough.note),
        _section("At the table", [*models, *filter(None, [_fields(walkthrough.facts.items())])]),
        *_story(walkthrough),
        _section("Changes", changes(ruling, "→")),
        _section("Still open", (f"{sentence(each.text)} {cites(ruling, each)}" for each in ruling.still_open)),
        _section("Needed next", needs),
        _section("Assumed", map(sentence, ruling.assumptions)),
        _section("Open points (readings, not print)", (" ".join([text, *rest]) for text, rest in points(ruling))),
        _section("Other texts", (other.text for other in ruling.other_editions)),
        f"*{_plain(' · '.join(footer(ruling)))}*",
    ]
    return "\n\n".join(filter(None, blocks))


def _story(walkthrough: Walkthrough) -> Iterator[str]:
    ruling = walkthrough.ruling
    for line, play, steps in story(ruling):
        if play:
            heading = f"**Line {line}: {_plain(play.text)}** — {play.verdict}{BASES[play.basis]}."
            is_stopped = play.verdict in ("illegal", "cancelled")
            yield heading + f" {_plain(f'{sentence(play.why)} {cites(ruling, play)}')}" * is_stopped
            yield "\n".join(f"- {_plain(text)}" for text in details(ruling, play) if play.verdict == "illegal")
        lines = []
        for number, step in steps:
            lead = f"{number}. "
            lines.append(lead + _plain(f"{sentence(step.text)} {cites(ruling, step)}"))
            lines += [f"{' ' * len(lead)}- {_plain(text)}" for text in details(ruling, step)]
        yield "\n".join(lines)


def _fields(pairs: Iterable[tuple[str, str]]) -> str:
    return "; ".join(f"{key} {value}" for key, value in pairs)


def _section(title: str, items: Iterable[str]) -> str:
    lines = [f"- {_plain(item)}" for item in items]
    return "\n".join([f"### {title}", "", *lines]) if lines else ""


def _plain(text: str) -> str:
    """A backslash goes before what is markup anywhere, what is so at the start of a line, and what makes a link."""
    marks = r"[\\`*_{}\[\]<>#|~&$^@]|^[-+=]|:(?=//)|(?<=www)\."
    plain = re.sub(marks, r"\\\g<0>", " ".join(harmless(text).split()))
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", plain)
