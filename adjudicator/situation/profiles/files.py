"""Reads a file of profiles: in our own format, or in one that a game's folder has a template for."""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from adjudicator.errors import Fault, InputError, located
from adjudicator.language import sources, types
from adjudicator.language.book import Book
from adjudicator.situation import documents
from adjudicator.situation.documents import Entry, Limits
from adjudicator.text import fold, quoted

OPTIONS = "options"
_KEYS = ("format", "game", "note", "profiles", "army")
_LIMITS = Limits(megabytes=20, values=1_000_000)


class Profile(NamedTuple):
    """`label` tells it from others of its name. A line of an army list `is_listed`, and may name a profile itself."""

    label: str
    name: str
    entry: Entry
    source: str
    is_listed: bool = False

    @property
    def side(self) -> str | None:
        sides = (value for key, value in self.entry.pairs("a profile") if fold(key.text("a key")) == "side")
        return next((fold(each.text("`side`")) for each in sides), None)


class ProfileFile(NamedTuple):
    """`army` has the keys that every army list takes from it."""

    profiles: list[Profile]
    army: dict[str, Entry]


def parse_profiles(game: str, path: Path) -> Entry:
    name, text = sources.read(path)
    with located(name):
        if converted := _converted(game, text):
            return documents.entry_of(converted, name)
        return documents.parse(documents.only(text, "mapping with `profiles`", name), _LIMITS, is_aside=True)


def read_profiles(book: Book, root: Entry) -> ProfileFile:
    keys = root.fields("a file of profiles", _KEYS)
    if "format" in keys and keys["format"].text("`format`") != "1":
        raise keys["format"].error("this version reads profiles of `format: 1`; a newer one may read this")
    source = Path(root.file or "").name
    pairs = keys["profiles"].pairs("`profiles`") if "profiles" in keys else ()
    profiles = [Profile(name := key.text("a name"), name, entry, source) for key, entry in pairs]
    known = model_keys(book)
    for profile in profiles:
        profile.entry.fields(f"the profile {quoted(profile.name)}", known)
    army = [field.key for field in book.given(types.GAME, types.ARMY)]
    return ProfileFile(profiles, keys["army"].fields("`army`", army) if "army" in keys else {})


def model_keys(book: Book) -> list[str]:
    """What a profile, or a line of an army list, may state: all but where a model stands and what state it is in."""
    fields = (*book.given(types.MODEL), *book.given(types.MODEL, types.ARMY))
    is_lasting = (
        field
        for field in fields
        if types.ARMY in field.sheets
        or field.owner
        or not (field.form or types.innermost(field.type.name) in (types.MODEL, "distances", "state"))
    )
    return list(dict.fromkeys(["name", "side", OPTIONS, *(field.key for field in is_lasting)]))


def _converted(game: str, text: str) -> object:
    """An outside file as our own format has it. A template gives nothing for a file that is not of its kind."""
    templates = sources.files([sources.KB / "profiles"], ".jinja")
    outside = None
    with suppress(ValueError, RecursionError):
        outside = json.loads(text)
    if not isinstance(outside, dict) or "profiles" in map(fold, outside):
        return None
    from jinja2 import ChainableUndefined, TemplateError
    from jinja2.sandbox import SandboxedEnvironment

    environment = SandboxedEnvironment(extensions=["jinja2.ext.do"], undefined=ChainableUndefined)
    for path in (each for each in templates if each.parent.name == game):
        try:
            module = environment.from_string(sources.read(path).text).make_module({"file": outside})
        except (TemplateError, TypeError, ValueError, AttributeError) as error:
            raise InputError(Fault(f"this looks like `{path.stem}`, but its shape differs: {error}")) from None
        if converted := getattr(module, "converted", None):
            return converted
    return None
