"""YAML as a tree of text that remembers its lines. Nothing is converted, so `8.10` and `N` stay as typed."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

import yaml

from adjudicator.errors import Fault, InputError, located, suggest
from adjudicator.language import sources
from adjudicator.text import fold, quoted

MOST_DEPTH = 50
_TOO_DEEP = f"this is nested beyond the limit of {MOST_DEPTH} levels"
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

Plain = str | list["Plain"] | dict[str, "Plain"]


@dataclass
class Entry:
    """A scalar, a list or a mapping. `size` and `depth` count through aliases.

    `file` is known to the root, and to what lies in another file than the one that is being read.
    """

    line: int
    value: "str | list[Entry] | dict[str, Entry]"
    key_lines: dict[str, int] = field(default_factory=dict)
    size: int = 1
    depth: int = 0
    file: str | None = None

    def error(self, message: str) -> InputError:
        return InputError(Fault(message, self.file, self.line or None))

    def holding(self, value: "str | list[Entry] | dict[str, Entry]") -> "Entry":
        """Another value in this one's place."""
        lines = {key: self.key_lines.get(key, self.line) for key in value} if isinstance(value, dict) else {}
        return Entry(self.line, value, lines, file=self.file)

    def text(self, what: str) -> str:
        if not isinstance(self.value, str):
            raise self.error(f"{what} must be a single value; if it holds `: ` or brackets, put it in quotes")
        return self.value.strip()

    def items(self, what: str) -> "list[Entry]":
        """A list. One written without its brackets is split at its commas."""
        if isinstance(self.value, str):
            return [self.holding(part) for part in self.value.split(",") if part.strip()]
        if isinstance(self.value, dict):
            raise self.error(f"{what} must be a list, as in `[a, b]`")
        return self.value

    def pairs(self, what: str) -> "Iterator[tuple[Entry, Entry]]":
        if not isinstance(self.value, dict):
            if self.value == "":
                return
            raise self.error(f"{what} must be a mapping, as in `{{key: value}}`, with a space after each colon")
        yield from ((Entry(self.key_lines[key], key, file=self.file), value) for key, value in self.value.items())

    def fields(self, what: str, known: Iterable[str]) -> "dict[str, Entry]":
        """A mapping whose keys must all be known."""
        names, found = set(known), {}
        for key, value in self.pairs(what):
            name = fold(key.text("a key"))
            if ":" in name:
                raise key.error(f"{quoted(name)} needs a space after its colon")
            if name not in names:
                raise key.error(f"{what} has no key {quoted(name)}{suggest(name, names)}")
            if name in found:
                raise key.error(f"the key {quoted(name)} is given twice")
            found[name] = value
        return found

    def plain(self) -> Plain:
        if isinstance(self.value, list):
            return [item.plain() for item in self.value]
        if isinstance(self.value, dict):
            return {key: item.plain() for key, item in self.value.items()}
        return self.value


class Document(NamedTuple):
    line: int
    text: str
    file: str | None = None


class Limits(NamedTuple):
    megabytes: int = 1
    values: int = 50_000


def split(text: str, file: str | None = None) -> list[Document]:
    """The documents of a file, parted before parsing so that a fault in one leaves the others readable."""
    documents, line = [], 1
    for part in re.split(r"^---(?=\s|$)", text, flags=re.MULTILINE):
        if re.search(r"^[ \t]*(?!%|\.\.\.\s*$)[^#\s]", part, flags=re.MULTILINE):
            documents.append(Document(line, part, file))
        line += part.count("\n")
    return documents


def only(text: str, what: str, file: str | None = None) -> Document:
    if len(found := split(text, file)) != 1:
        raise InputError(Fault(f"one {what} is needed, and this holds {len(found)}", line=1))
    return found[0]


def parse(document: Document, limits: Limits | None = None, *, is_aside: bool = False) -> Entry:
    """The root knows its file. With `is_aside` every entry does, since they are to be used in reading another."""
    limits = limits or Limits()
    if len(document.text.encode(errors="replace")) > limits.megabytes * 1_000_000:
        raise InputError(Fault(f"this is over the limit of {limits.megabytes} MB", line=document.line))
    try:
        events = yaml.parse(document.text.replace("\xa0", " "), Loader=_LOADER)
        nodes = (event for event in events if isinstance(event, yaml.NodeEvent | yaml.CollectionEndEvent))
        builder = _Builder(nodes, document.line, document.file if is_aside else None, limits.values)
        root = builder.entry(next(nodes), 0)
        if extra := next(nodes, None):
            raise InputError(Fault("put `---` between situations", line=builder.line(extra)))
    except (yaml.YAMLError, UnicodeEncodeError) as error:
        raise InputError(_explain(error, document)) from None
    except StopIteration:
        raise InputError(Fault("this situation is empty", line=document.line)) from None
    return replace(root, file=document.file)


def read(path: Path, what: str, *, is_aside: bool = False) -> Entry:
    """The one document of a file."""
    name, text = sources.read(path)
    with located(name):
        return parse(only(text, what, name), is_aside=is_aside)


def entry_of(value: object, file: str) -> Entry:
    """Data that was not read from lines of YAML. What is None is left out."""
    blank = Entry(0, "", file=file)
    if isinstance(value, dict):
        return blank.holding({str(key): entry_of(item, file) for key, item in value.items() if item is not None})
    if isinstance(value, list):
        return blank.holding([entry_of(item, file) for item in value if item is not None])
    return blank.holding(str(value).lower() if isinstance(value, bool) else str(value))


def _explain(error: Exception, document: Document) -> Fault:
    if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
        return Fault("this is not text: it holds a control character", line=document.line)
    if "nesting depth" in (error.problem or ""):
        return Fault(_TOO_DEEP, line=document.line + error.problem_mark.line)
    context = error.context or ""
    is_unclosed = "flow" in context or "quoted" in context or "simple key" in context
    mark = error.context_mark if is_unclosed and error.context_mark else error.problem_mark
    lines = document.text.split("\n")
    if (faulty := lines[min(mark.line, len(lines) - 1)]).startswith("```"):
        hint = "remove the ``` lines that came with it from a chat or a page"
    elif "\t" in faulty:
        hint = "indent with spaces, not tabs"
    elif "flow" in context:
        hint = "check for a missing comma, or a bracket or brace that is not closed"
    elif "quoted" in context:
        hint = "check for a quote that is not closed"
    else:
        hint = "check the indentation, put a space after each `:` and `-`, and put text that holds `: ` in quotes"
    line = min(mark.line, document.text.rstrip().count("\n"))
    return Fault(f"this is not valid YAML ({error.problem}); {hint}", line=document.line + line)


class _Builder:
    def __init__(self, events: Iterator[yaml.Event], first_line: int, file: str | None, most: int) -> None:
        self._events, self._first_line, self._file, self._most = events, first_line, file, most
        self._anchors: dict[str, Entry] = {}

    def line(self, event: yaml.Event) -> int:
        return self._first_line + (event.start_mark.line if event.start_mark else 0)

    def entry(self, event: yaml.Event, depth: int) -> Entry:
        assert isinstance(event, yaml.NodeEvent)
        entry = Entry(self.line(event), event.value if isinstance(event, yaml.ScalarEvent) else "", file=self._file)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise entry.error(f"no anchor `&{event.anchor}` comes before this alias")
            entry = self._anchors[event.anchor]
        if depth + entry.depth > MOST_DEPTH:
            raise entry.error(_TOO_DEEP)
        if isinstance(event, yaml.CollectionStartEvent):
            children = self._children(entry, depth)
            entry.value = children if isinstance(event, yaml.SequenceStartEvent) else _mapping(entry, children)
        if event.anchor:
            self._anchors[event.anchor] = entry
        return entry

    def _children(self, parent: Entry, depth: int) -> list[Entry]:
        children = []
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            children.append(child := self.entry(event, depth + 1))
            parent.size, parent.depth = parent.size + child.size, max(parent.depth, child.depth + 1)
            if parent.size > self._most:
                raise parent.error(f"this is over the limit of {self._most:,} values, counting aliases")
        return children


def _mapping(parent: Entry, children: list[Entry]) -> dict[str, Entry]:
    own: dict[str, Entry] = {}
    merged: dict[str, Entry] = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        name = key.text("a key")
        if name == "<<":
            for source in value.value if isinstance(value.value, list) else [value]:
                merged = {each.text("a key"): item for each, item in source.pairs("what `<<` merges")} | merged
        elif name in own:
            raise key.error(f"the key {quoted(name)} is given twice, first on line {parent.key_lines[name]}")
        else:
            own[name], parent.key_lines[name] = value, key.line
    parent.key_lines = {name: item.line for name, item in merged.items()} | parent.key_lines
    return merged | own
