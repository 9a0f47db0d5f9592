"""Fills the HTML templates. Everything that is put in is escaped, unless it is `Markup`."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from adjudicator.render.pictures.picture import picture
from adjudicator.render.story import BASES, changes, footer, story
from adjudicator.text import harmless, sentence, slug
from adjudicator.walkthroughs import Walkthrough

TEMPLATES = Path(__file__).parent / "templates"
STYLE = TEMPLATES / "adjudicator.css"
# The address of a game's rule, or None if it has none.
Linker = Callable[[str, str], str | None]


def rendered(template: str, link: Linker, **values: object) -> Markup:
    return Markup(environment().get_template(f"{template}.html").render(link=link, **values))


def document(walkthroughs: Sequence[Walkthrough]) -> str:
    """One file that needs nothing else. A citation leads to the rule's summary at its foot."""
    style = Markup(STYLE.read_text(encoding="utf-8"))
    return rendered("document", lambda game, rule: f"#{game}-{rule}", walkthroughs=walkthroughs, style=style)


@cache
def environment() -> Environment:
    found = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        finalize=lambda value: harmless(value) if type(value) is str else value,
    )
    found.filters |= {"sentence": sentence, "slug": slug, "dice": _with_dice}
    found.globals |= {"picture": picture, "story": story, "changes": changes, "footer": footer, "bases": BASES}
    return found


def _with_dice(text: str) -> Markup:
    """The faces at the end of a step that rolls dice are shown as dice."""
    if not (found := re.fullmatch(r"(.* rolls \d+ (?:die|dice) .*: )([\d ]+)\.", text)):
        return escape(harmless(text))
    faces = (Markup('<span class="die">{}</span>').format(face) for face in found[2].split())
    return escape(harmless(found[1])) + Markup(" ").join(faces)
