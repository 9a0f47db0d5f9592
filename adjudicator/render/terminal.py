"""Wraps and styles text for a terminal."""

import re
import shutil
import textwrap

import click

_MOST_COLUMNS = 110


def harmless(text: str) -> str:
    """Users' text without the control characters that a terminal would obey."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]", "?", text)


def paragraph(text: str, lead: str = "", *, colour: str | None = None, bold: bool = False, dim: bool = False) -> str:
    """Text that hangs from `lead`."""
    width = max(min(shutil.get_terminal_size((100, 24)).columns, _MOST_COLUMNS), len(lead) + 20)
    lines = textwrap.fill(
        harmless(text), width, initial_indent=lead, subsequent_indent=" " * len(lead), break_on_hyphens=False
    )
    return click.style(lines, fg=colour, bold=bold or None, dim=dim or None) if colour or bold or dim else lines
