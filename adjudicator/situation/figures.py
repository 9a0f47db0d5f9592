"""Figures and hexes, as people type them."""

import re
from fractions import Fraction

from adjudicator.table.hexes import Hex


def number(text: str) -> int | Fraction | None:
    """A figure as a profile prints it: `4`, `2.5`, `4+` or `6"`."""
    if not (found := re.fullmatch(r'([0-9]{1,9}(?:\.[0-9]{1,4})?)[+"]?', text.strip())):
        return None
    value = Fraction(found[1])
    return int(value) if value.denominator == 1 else value


def hex_at(text: str) -> Hex | None:
    found = re.fullmatch(r"\s*(-?[0-9]{1,3})\s*,\s*(-?[0-9]{1,3})\s*", text)
    return Hex(int(found[1]), int(found[2])) if found else None
