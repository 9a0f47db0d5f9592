"""The reference site beside the page. Building it takes a minute, so another process does that, once."""

import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from pathlib import Path

from adjudicator.cache import cache_path
from adjudicator.shelf import Shelf

_BUILT = "searchindex.js"


class Reference:
    def __init__(self, shelf: Shelf, folder: Path | None) -> None:
        """With a `folder`, that site is served and none is built."""
        rules = [(book.hash, shelf.readings(book), shelf.event_name(book)) for book in shelf.books()]
        self.folder = (folder or cache_path(repr(rules), "site")).resolve()
        self._options = None if folder else list(_options(shelf))
        self._builder: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()

    @property
    def is_building(self) -> bool:
        return bool(self._builder and self._builder.poll() is None)

    @property
    def is_ready(self) -> bool:
        return not self.is_building and (self.folder / _BUILT).exists()

    def prepare(self) -> None:
        with self._lock:
            if self._options is not None and not self._builder and not self.is_ready:
                command = [sys.executable, "-m", "adjudicator", "site", str(self.folder), *self._options]
                self._builder = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
                if hasattr(os, "setpriority"):
                    os.setpriority(os.PRIO_PROCESS, self._builder.pid, 19)


def _options(shelf: Shelf) -> Iterator[str]:
    game, edition, rules, event = shelf.choices
    pairs = [("game", game), ("edition", edition), ("event", event), *(("rules", each) for each in rules)]
    return (f"--{name}={value}" for name, value in pairs if value)
