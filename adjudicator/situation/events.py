"""An event file: the game, the text, the overlays and the readings that hold at every table."""

from dataclasses import dataclass
from pathlib import Path

from adjudicator.errors import Fault, InputError, located
from adjudicator.language import sources
from adjudicator.language.book import Book, Readings
from adjudicator.situation import documents
from adjudicator.situation.documents import Entry
from adjudicator.situation.readings import read_readings
from adjudicator.text import fold

_KEYS = ("format", "name", "game", "edition", "rules", "readings", "profiles", "rosters", "log")


@dataclass(frozen=True)
class Event:
    path: Path
    name: str
    game: str
    edition: str | None
    rules: tuple[Path, ...]
    profiles: tuple[Path, ...]
    rosters: tuple[Path, ...]
    log: Path | None
    keys: dict[str, Entry]

    def readings(self, book: Book) -> Readings:
        with located(str(self.path)):
            return read_readings(book, self.keys["readings"]) if "readings" in self.keys else {}


def read_event(path: Path) -> Event:
    with located(str(path)):
        if len(found := documents.split(sources.read(path).text)) != 1:
            raise InputError(Fault("an event file holds one mapping, with at least `game`", line=1))
        root = documents.parse(found[0])
        keys = root.fields("an event", _KEYS)
        if "game" not in keys:
            raise root.error("an event needs a `game`")
        if "format" in keys and keys["format"].text("`format`") != "1":
            raise keys["format"].error("this version reads events of `format: 1`; a newer one may read this")

        def paths(key: str) -> tuple[Path, ...]:
            named = keys[key].items(f"`{key}`") if key in keys else []
            return tuple(path.parent / each.text(f"a path in `{key}`") for each in named)

        return Event(
            path=path,
            name=keys.get("name", root.holding("")).text("`name`") or path.stem,
            game=fold(keys["game"].text("`game`")),
            edition=fold(keys["edition"].text("`edition`")) if "edition" in keys else None,
            rules=paths("rules"),
            profiles=paths("profiles"),
            rosters=paths("rosters"),
            log=path.parent / keys["log"].text("`log`") if "log" in keys else None,
            keys=keys,
        )
