"""A dispute that is kept: each change is on the disk before it counts, and can be undone."""

from collections import deque
from collections.abc import Sequence
from pathlib import Path

from adjudicator.errors import InputError
from adjudicator.live.disputes import Dispute
from adjudicator.live.logs import Record, save

_MOST_UNDONE = 100


class Case:
    def __init__(self, dispute: Dispute, paths: Sequence[Path], change: int = 0) -> None:
        self.dispute, self.paths, self.change = dispute, list(paths), change
        self._earlier: deque[Dispute] = deque(maxlen=_MOST_UNDONE)

    def become(self, dispute: Dispute) -> None:
        earlier = self.dispute
        self._keep(dispute)
        self._earlier.append(earlier)

    def save(self) -> None:
        self._keep(self.dispute)

    def undo(self) -> str:
        """Takes back the last change or, where that is not remembered, the last line. Says which it was."""
        lines = self.dispute.draft.lines
        if not self._earlier and not lines:
            raise InputError("there is nothing to undo")
        self._keep(self._earlier[-1] if self._earlier else self.dispute.without_line(len(lines)))
        if self._earlier:
            self._earlier.pop()
        left = self.dispute.draft.lines
        gone = next((line for line, kept in zip(lines, (*left, None), strict=False) if line != kept), None)
        return f'"{gone}"' if gone and len(left) < len(lines) else "the last change"

    def _keep(self, dispute: Dispute) -> None:
        record = Record.of(dispute.recent, self.change + 1)
        for path in self.paths:
            save(path, dispute.draft, record)
        self.dispute, self.change = dispute, self.change + 1
