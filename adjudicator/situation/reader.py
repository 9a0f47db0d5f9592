"""Reads a whole situation against a rulebook."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice

from adjudicator.errors import suggest
from adjudicator.language.book import Book, OpenPoint
from adjudicator.situation.cast import Cast, named_rule
from adjudicator.situation.documents import Entry
from adjudicator.situation.lines import Line, LineReader
from adjudicator.situation.models import MOST_MODELS, read_cast, top_level_keys
from adjudicator.situation.profiles.filling import Profiles
from adjudicator.text import fold, quoted

FORMAT = 1
COMMON_KEYS = ("format", "game", "edition", "title", "note", "readings", "without", "expect")
ROSTERS, RULED = "rosters", "ruled"

Readings = dict[tuple[str, int], str]
"""The letter chosen for each question of an open point."""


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


def read_readings(book: Book, entry: Entry) -> Readings:
    chosen: Readings = {}
    for key, value in entry.pairs("`readings`"):
        if (name := fold(key.text("an open point"))) not in book.points:
            raise key.error(f"there is no open point {quoted(name)}{suggest(name, book.points)}")
        chosen |= _letters(book, book.points[name], value)
    return chosen


def _letters(book: Book, open_point: OpenPoint, entry: Entry) -> Readings:
    point = open_point.point
    words = [word for each in entry.items("a reading") for word in fold(each.text("a reading")).split()]
    chosen: Readings = {}
    for place, word in enumerate(words):
        found = [
            (index, reading)
            for index, question in enumerate(point.questions)
            for reading in question.readings
            if word in (fold(reading.letter), reading.name)
        ]
        # Where questions share their letters, one letter for each is taken in order.
        if len(found) > 1 and len(words) == len(point.questions):
            found = [each for each in found if each[0] == place]
        if not found or any((point.id, index) in chosen for index, _ in found):
            letters = "; ".join(" or ".join(r.letter for r in question.readings) for question in point.questions)
            raise entry.error(f"`{point.id}` takes one reading for each of its questions: {letters}")
        for index, reading in found:
            # Another text may settle a point in print, and then the reading has nothing to switch.
            if index not in open_point.switchable and not reading.default and open_point.rule not in book.differing:
                raise entry.error(
                    f"`{point.id}` cannot be switched to {reading.letter}: the rules hold only its default"
                )
            chosen[point.id, index] = reading.letter
    return chosen
