"""Finds and reads the knowledge base and users' files."""

import hashlib
import re
from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO, NamedTuple

from adjudicator.errors import Fault, InputError

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel holds `kb` inside the package, and a checkout beside it.
KB = _PACKAGE / "kb" if (_PACKAGE / "kb").is_dir() else _PACKAGE.parent / "kb"

SITUATION_SUFFIXES = (".yaml", ".yml", ".json")
MOST_FILE_BYTES = 20_000_000
MOST_RULE_BYTES = 1_000_000


class Source(NamedTuple):
    name: str
    text: str


def read_stream(stream: BinaryIO, name: str, most: int = MOST_FILE_BYTES) -> Source:
    if len(data := stream.read(most + 1)) > most:
        raise InputError(Fault(f"the file is over the limit of {most // 1_000_000} MB", name))
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(Fault("the file is not UTF-8 text; save it as UTF-8", name, line)) from None
    return Source(name, text.replace("\r\n", "\n").replace("\r", "\n"))


def read(path: Path, most: int = MOST_FILE_BYTES) -> Source:
    try:
        with path.open("rb") as file:
            return read_stream(file, str(path), most)
    except OSError as error:
        raise InputError(Fault(f"cannot read the file: {error.strerror}", str(path))) from None


def grammar() -> str:
    return read(KB / "grammar" / "rules.lark").text


def games() -> list[str]:
    return sorted(folder.name for folder in (KB / "rules").iterdir() if folder.is_dir())


def game_sources(game: str) -> list[Source]:
    paths = sorted((KB / "rules" / game).glob("*.rules"))
    return [Source(f"kb/rules/{game}/{path.name}", read(path).text) for path in paths]


def edition_sources(game: str) -> dict[str, Source]:
    """What each of a game's other texts changes."""
    paths = sorted((KB / "rules" / game / "editions").glob("*.rules"))
    return {path.stem: Source(f"kb/rules/{game}/editions/{path.name}", read(path).text) for path in paths}


def read_overlay(path: Path) -> Source:
    """A rule file or, for a bare name that is no file's, the built-in overlay of that name."""
    built_in = {each.stem: each for each in KB.glob("rules/*/overlays/*.rules")}
    return read(path if path.exists() else built_in.get(path.name, path), MOST_RULE_BYTES)


def declared_game(source: Source) -> str | None:
    """Told without parsing, since the cache is there to spare that."""
    return found[1] if (found := re.search(r'^game[ \t]+([a-z][a-z0-9-]*)[ \t]+"', source.text, re.MULTILINE)) else None


def fingerprint(sources: Iterable[Source]) -> str:
    """A hash of what the files say, wherever they lie."""
    return hashlib.sha256("\0".join(source.text for source in sources).encode()).hexdigest()[:16]


def files(paths: Iterable[Path], *suffixes: str) -> list[Path]:
    """The files named, and those in the folders named that end in one of `suffixes`."""
    return [
        file
        for path in paths
        for file in (sorted(each for each in path.rglob("*") if each.suffix in suffixes) if path.is_dir() else [path])
    ]


def worked(names: Iterable[str]) -> list[Path]:
    """The files of some games' worked rulings, lists and scores."""
    folders = (KB / kind / game for game in names for kind in ("rulings", "lists", "scores"))
    return files(filter(Path.is_dir, folders), ".yaml")
