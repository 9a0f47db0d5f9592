"""Wraps and styles text for a terminal."""

import shutil
import textwrap

import click

from adjudicator.text import harmless

_MOST_COLUMNS = 110


def width() -> int:
    return min(shutil.get_terminal_size((100, 24)).columns, _MOST_COLUMNS)


def paragraph(
    text: str,
    lead: str = "",
    *,
    hang: int | None = None,
    colour: str | None = None,
    bold: bool = False,
    dim: bool = False,
) -> str:
    """Text that hangs from `lead` or, after its first line, by `hang` columns."""
    columns = max(width(), len(lead) + 20)
    lines = textwrap.fill(
        harmless(text),
        columns,
        initial_indent=lead,
        subsequent_indent=" " * (hang or len(lead)),
        break_on_hyphens=False,
    )
    return click.style(lines, fg=colour, bold=bold or None, dim=dim or None) if colour or bold or dim else lines


def sections(*blocks: list[str]) -> str:
    """Blocks of lines with a blank line between them. An empty one is left out."""
    return "\n\n".join("\n".join(block) for block in blocks if block)
