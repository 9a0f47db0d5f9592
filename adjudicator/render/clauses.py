"""A rule's clauses as HTML: highlighted, and with a link on each name that another rule defines."""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import cache, lru_cache

from markupsafe import Markup, escape

from adjudicator.language import sources
from adjudicator.language.book import Book
from adjudicator.text import fold, harmless

_TOKENS = re.compile(
    r"""(?P<comment>\#.*) | (?P<text>"[^"]*") | (?P<number>\d[\w.]*\w|\d)
    | (?P<name>[A-Z][A-Za-z-]*(?:\ [A-Z][A-Za-z-]*)*) | (?P<word>[a-z][a-z0-9-]*) | (?P<other>'s\b|.|\n)""",
    re.VERBOSE,
)
_QUIET = ("a", "an", "the")


def clauses_html(book: Book, rule: str, link: Callable[[str], str | None]) -> Markup:
    """A word is linked the first time that it comes, and a rule's name every time."""
    parts, linked = [], set()
    for token in _TOKENS.finditer(harmless(book.rules[rule].source)):
        text, kind = token[0], token.lastgroup
        is_name = kind in ("name", "text") or (kind == "number" and "." in text)
        owner = book.names.get(fold(text.strip('"'))) if is_name else None
        if kind == "word":
            kind = "keyword" if text in _keywords() else None
            owner = None if kind or text in linked else _owners(book).get(text)
            linked.add(text)
        part = Markup('<span class="{}">{}</span>').format(kind, text) if kind not in (None, "other") else escape(text)
        if owner and owner != rule and (address := link(owner)):
            part = Markup('<a href="{}" title="{}">{}</a>').format(address, book.citation(owner), part)
        parts.append(part)
    lines = Markup().join(parts)
    return Markup().join(_line(Markup(line)) for line in _balanced(str(lines)))


def _balanced(html: str) -> list[str]:
    """The lines, where a text that runs over several is kept on one, so that no element is cut in two."""
    joined = re.sub(r'<span class="text">[^<]*', lambda found: " ".join(found[0].split()), html)
    return joined.split("\n")


def _line(line: Markup) -> Markup:
    """It hangs from its indent, so that it can wrap on a narrow screen."""
    indent = len(line) - len(line.lstrip(" "))
    return Markup('<span class="row" style="--indent:{}">{}\n</span>').format(indent, line.lstrip(" "))


@cache
def _keywords() -> frozenset[str]:
    return frozenset(re.findall(r'"([a-z][a-z-]+)"', sources.grammar())).union(["this"]).difference(_QUIET)


@lru_cache(maxsize=8)
def _owners(book: Book) -> dict[str, str]:
    """The rule of each moment, definition and open point whose name only one rule has."""
    found: dict[str, set[str | None]] = defaultdict(set)
    for name, owner in book.owners.items():
        found[name].add(book.procedures[owner].rule)
    for definition in (*book.functions.values(), *book.properties.values()):
        found[definition.name].add(definition.rule)
    for name, point in book.points.items():
        found[name].add(point.rule)
    for _, name in book.fields:
        found[name].add(None)
    return {name: rule for name, (rule, *rest) in found.items() if rule and not rest}
