"""Reads a whole situation against a rulebook."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice

from adjudicator.language.book import Book, Readings
from adjudicator.situation.cast import Cast, named_rule
from adjudicator.situation.documents import Entry
from adjudicator.situation.lines import Line, LineReader
from adjudicator.situation.models import MOST_MODELS, read_cast, top_level_keys
from adjudicator.situation.profiles.filling import Profiles
from adjudicator.situation.readings import read_readings
from adjudicator.text import fold

FORMAT = 1
COMMON_KEYS = ("format", "game", "edition", "title", "note", "readings", "without", "expect")
ROSTERS, RULED = "rosters", "ruled"


@dataclass(frozen=True)
class Situation:
    line: int
    title: str
    cast: Cast
    lines: tuple[Line, ...]
    without: frozenset[str]
    readings: Readings
    # What the ruling should say about where its settings came from.
    notes: tuple[str, ...] = ()


def stated(root: Entry, key: str) -> Entry | None:
    """A top-level key that is needed before the rulebook is known."""
    return next((value for name, value in root.pairs("a situation") if fold(name.text("a key")) == key), None)


def read_situation(book: Book, root: Entry, profiles: Profiles | None = None) -> Situation:
    keys = top_level(root, "a situation", ["models", "play", ROSTERS, RULED, *top_level_keys(book)])
    filled = {}
    if profiles and "models" in keys:
        pairs = keys["models"].pairs("`models`")
        filled = {key.text("a name"): profiles.fill(entry, key) for key, entry in islice(pairs, MOST_MODELS + 1)}
        keys["models"] = keys["models"].holding({name: each.entry for name, each in filled.items()})
    cast = read_cast(book, keys)
    for name, each in filled.items():
        cast.models[fold(name)].start |= each.built_in
    lines = LineReader(book, cast).read_all(keys["play"]) if "play" in keys else ()
    notes = tuple(each.note for each in filled.values() if each.note)
    return replace(framed(book, root, keys, cast), lines=lines, notes=notes)


def top_level(root: Entry, what: str, more: Iterable[str]) -> dict[str, Entry]:
    if (version := stated(root, "format")) and version.text("`format`") != str(FORMAT):
        raise version.error(f"this version reads files of `format: {FORMAT}`; a newer one may read this")
    return root.fields(what, [*COMMON_KEYS, *more])


def framed(book: Book, root: Entry, keys: dict[str, Entry], cast: Cast) -> Situation:
    """A cast with what every kind of file may state, and no lines."""
    dropped = keys["without"].items("`without`") if "without" in keys else ()
    return Situation(
        line=root.line,
        title=keys["title"].text("`title`") if "title" in keys else "",
        cast=cast,
        lines=(),
        without=frozenset(named_rule(book, each) for each in dropped),
        readings=read_readings(book, keys["readings"]) if "readings" in keys else {},
    )
