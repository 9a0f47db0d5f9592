"""A folder of saved disputes. Each file says, under `ruled`, when it was ruled and by which rules."""

import re
import secrets
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_data_path

from adjudicator.errors import InputError
from adjudicator.executor.ruling import Ruling
from adjudicator.files import replace_file
from adjudicator.live.drafts import Draft, flow
from adjudicator.shelf import Shelf
from adjudicator.situation import documents
from adjudicator.situation.documents import Entry
from adjudicator.situation.reader import RULED, stated
from adjudicator.text import quoted, slug

NAME = r"[0-9a-z][0-9a-z-]{0,63}"


class Record(NamedTuple):
    """`rules` is the rulebook's hash, and `change` counts the times that the file has been saved."""

    time: str = ""
    rules: str = ""
    event: str = ""
    change: str = "0"
    verdict: str = ""

    @classmethod
    def of(cls, ruling: Ruling, change: int) -> "Record":
        now = datetime.now().astimezone().isoformat(timespec="seconds")
        return cls(now, ruling.rulebook.hash, ruling.rulebook.event or "", str(change), ruling.summary)

    @classmethod
    def read(cls, root: Entry) -> "Record":
        keys = entry.fields(f"`{RULED}`", cls._fields) if (entry := stated(root, RULED)) else {}
        return cls(**{key: value.text(f"`{key}`") for key, value in keys.items()})

    @property
    def number(self) -> int:
        return int(self.change) if re.fullmatch(r"[0-9]{1,9}", self.change) else 0

    @property
    def text(self) -> str:
        return f"{RULED}:\n" + "".join(f"  {key}: {flow(value)}\n" for key, value in self._asdict().items() if value)


class Logged(NamedTuple):
    name: str
    draft: Draft
    record: Record


def new_name() -> str:
    return f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}"


def save(path: Path, draft: Draft, record: Record) -> None:
    replace_file(path, (draft.text + record.text).encode())


class Log:
    def __init__(self, shelf: Shelf, folder: Path | None = None) -> None:
        """With no folder here or in the event, it is in the user's data folder."""
        event, usual = shelf.event, user_data_path("adjudicator") / "disputes"
        self.folder = folder or (event.log or usual / slug(event.name).strip(".") if event else usual)

    def path(self, name: str) -> Path:
        if not re.fullmatch(NAME, name):
            raise InputError(f"no dispute can be called {quoted(name)}")
        return self.folder / f"{name}.yaml"

    def read(self, name: str) -> Logged:
        root = documents.read(self.path(name), "situation")
        return Logged(name, Draft.read(root), Record.read(root))

    def rulings(self) -> list[Logged]:
        """Those in which something was played, the latest first."""
        return sorted((x for x in self._readable() if x.draft.lines), key=lambda x: x.record.time, reverse=True)

    def _readable(self) -> Iterator[Logged]:
        for path in self.folder.glob("*.yaml"):
            with suppress(InputError):
                yield self.read(path.stem)
