"""What the server's threads share: the books, the log, and the disputes that are open."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from flask import abort

from adjudicator.desk import Desk
from adjudicator.live.cases import Case
from adjudicator.live.disputes import Dispute
from adjudicator.live.drafts import Draft
from adjudicator.live.logs import Log
from adjudicator.shelf import Shelf

_MOST_OPEN = 200


@dataclass
class _Table:
    """`stamp` tells whether another process has written the file since."""

    lock: threading.Lock = field(default_factory=threading.Lock)
    case: Case | None = None
    stamp: object = None


class Hall:
    def __init__(self, shelf: Shelf, log: Log) -> None:
        self.shelf, self.log = shelf, log
        self._tables: dict[str, _Table] = {}
        self._desks = {game: Desk(shelf.of_game(game)) for game in (None, *shelf.games())}
        self._lock, self._asking = threading.Lock(), threading.Lock()

    @contextmanager
    def desk(self, game: str | None) -> Iterator[Desk]:
        """The stemmer and the graph's walks keep state, so queries take turns."""
        with self._asking:
            yield self._desks.get(game or None) or Desk(self.shelf.of_game(game))

    @contextmanager
    def case(self, name: str, new: Draft | None = None) -> Iterator[Case]:
        """A dispute, for one thread at a time. If it does not exist, it is begun from `new`."""
        path = self.log.path(name)
        if not new and not path.exists():
            abort(404, "There is no such dispute.")
        with self._lock:
            table = self._tables[name] = self._tables.pop(name, _Table())
            oldest = next(iter(self._tables))
            if len(self._tables) > _MOST_OPEN and not self._tables[oldest].lock.locked():
                del self._tables[oldest]
        with table.lock:
            if new and not path.exists():
                table.case = Case(Dispute.of(self.shelf, new), [path])
                table.case.save()
            elif not table.case or table.stamp != self._stamp(name):
                _, draft, record = self.log.read(name)
                table.case = Case(Dispute.of(self.shelf, draft), [path], record.number)
            try:
                yield table.case
            finally:
                table.stamp = self._stamp(name)

    def _stamp(self, name: str) -> object:
        status = self.log.path(name).stat()
        return status.st_ino, status.st_mtime_ns
