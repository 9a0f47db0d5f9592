"""Small helpers for the text that people type and read."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """`text` without case, accents, trademark signs or odd spacing, for comparing names."""
    if text.isascii():
        return " ".join(text.lower().split())
    letters = unicodedata.normalize("NFKD", text.replace("™", "").replace("\u2019", "'"))
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).casefold().split())


def loose(text: str) -> str:
    """Folded, and with spaces for hyphens."""
    return fold(text).replace("-", " ")


def listed(words: Iterable[str], last: str = "and") -> str:
    """`a, b and c`."""
    *rest, final = list(words) or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def sentence(clause: str) -> str:
    """A clause with a capital and a full stop."""
    return clause[:1].upper() + clause[1:] + ("" if clause.endswith((".", "?")) else ".")


def quoted(text: str) -> str:
    """A user's text for a message, cut short if it is long."""
    return f"`{text}`" if len(text) <= 80 else f"`{text[:77]}...`"


def book_order(rule_id: str) -> tuple[int, str]:
    """Sorts numbered rules as a book does, where 4.041 lies between 4.04 and 4.05, and others by name."""
    numbered = re.match(r"(\d{1,9})(\..*)", rule_id)
    return (int(numbered[1]), numbered[2]) if numbered else (10**9, rule_id)


def shown(value: object) -> str:
    """A figure of a ruling's `models` or `result`."""
    if isinstance(value, tuple):
        return ",".join(map(shown, value)) or "none"
    return "none" if value is None else str(value)


def harmless(text: str) -> str:
    """Users' text without the control characters that a terminal would obey."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]", "?", text)


def slug(text: str) -> str:
    """Folded, with hyphens between its words and no punctuation, so that a shell needs no quotes for it."""
    return "-".join(re.findall(r"[\w.]+", fold(text).replace("'", "")))
