"""A dispute as a value. Each change gives a new one, so a change that is bad input costs nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from adjudicator.errors import InputError
from adjudicator.executor.legal import Legal, legal_lines
from adjudicator.executor.playing import Checkpoint, Played, opening, play
from adjudicator.executor.report import Report
from adjudicator.executor.resolve import ruling_of
from adjudicator.executor.ruling import Play, Ruling
from adjudicator.executor.world import Setting
from adjudicator.language.book import Book
from adjudicator.live.drafts import MODELS, Change, Draft
from adjudicator.shelf import Shelf
from adjudicator.situation import documents
from adjudicator.situation.documents import Document, Entry, Limits
from adjudicator.situation.lines import MOST_LINES, Line, LineReader
from adjudicator.situation.reader import Situation
from adjudicator.table.things import Thing
from adjudicator.text import fold

# A verdict that is given at once looks back this many lines, and lists this many models' plays.
RECENT_LINES, MOST_SPEAKERS = 8, 6


@dataclass(frozen=True)
class Dispute:
    """`file` is where it was opened from, if it may name paths. `marks` has the last few checkpoints.

    Lines that wait behind a roll or a figure stay at the end, and a new line that play can take goes before them.
    """

    shelf: Shelf
    file: str | None
    draft: Draft
    book: Book
    situation: Situation
    reader: LineReader
    played: Played
    marks: tuple[Checkpoint, ...]

    @classmethod
    def of(cls, shelf: Shelf, draft: Draft, file: str | None = None) -> "Dispute":
        """It is read from the very text that will be saved, and that text names its game and edition."""
        try:
            book = shelf.book_for(root := documents.parse(Document(1, draft.text or "{}", file)))
            situation = shelf.situation(book, root)
            settled = opening(Setting.of(book, situation))
            settled = play(settled, situation.lines[:-RECENT_LINES]).settled
            played = play(settled, situation.lines)
        except InputError as error:
            raise InputError(*(x if x.file not in (None, file) else x.message for x in error.faults)) from None
        draft = Draft.of({"game": book.game.name, "edition": book.game.edition} | dict(draft.keys), draft.lines)
        return cls(shelf, file, draft, book, situation, LineReader(book, situation.cast), played, (settled,))

    @property
    def root(self) -> Entry:
        return documents.parse(Document(1, self.draft.text, self.file))

    @property
    def waiting(self) -> Sequence[Line]:
        return self.situation.lines[self.played.reached :]

    def said(self, text: str) -> "tuple[Dispute, int]":
        """With one more line, and that line's number."""
        lines, place = self.situation.lines, self.played.reached
        if len(lines) >= MOST_LINES or len(self.draft.text.encode()) > Limits().megabytes * 990_000:
            raise InputError(f"a situation holds {MOST_LINES:,} lines and 1 MB at most; start another")
        line = self.reader.read(Entry(0, text), place + 1)
        found = self._with((*lines[:place], line, *(replace(x, number=x.number + 1) for x in lines[place:])))
        if found.played.reached > place or not self.waiting:
            return found, place + 1
        return self._with((*lines, replace(line, number=len(lines) + 1))), len(lines) + 1

    def _with(self, lines: tuple[Line, ...]) -> "Dispute":
        played = play(self.played.settled, lines)
        marks = (*self.marks, self.played.settled)
        first = max((place for place, x in enumerate(marks) if x.lines <= played.reached - RECENT_LINES), default=0)
        return replace(
            self,
            draft=self.draft._replace(lines=tuple(each.text for each in lines)),
            situation=replace(self.situation, lines=lines),
            played=played,
            marks=marks[first:],
        )

    def changed(self, changes: Sequence[Change]) -> "Dispute":
        """With other facts from the start, so all its lines are played again."""
        return Dispute.of(self.shelf, self.draft.changed(changes), self.file)

    def without_line(self, number: int) -> "Dispute":
        lines = self.draft.lines
        if not 1 <= number <= len(lines):
            raise InputError(f"there is no line {number}")
        return Dispute.of(self.shelf, self.draft._replace(lines=lines[: number - 1] + lines[number:]), self.file)

    def model(self, name: str) -> Thing:
        if not (found := self.situation.cast.models.get(fold(name))):
            raise InputError(self.situation.cast.no_model(name))
        return found

    @property
    def stated_models(self) -> list[str]:
        """Those that the file names. Others are parts of these."""
        return list(models) if isinstance(models := self.draft.get(MODELS), dict) else []

    @cached_property
    def report(self) -> Report:
        return Report(self.played, self.situation.lines, self.marks[0])

    @cached_property
    def recent(self) -> Ruling:
        """The ruling on the last few lines. It is not replayed under other readings, so its cost does not grow."""
        return ruling_of(self.report, self.book, self.situation, None, self.shelf.event_name(self.book))

    def verdict(self, number: int) -> Play | None:
        return self.recent.plays[place] if (place := number - 1 - self.report.skipped) >= 0 else None

    def speakers(self) -> list[Thing]:
        """The models whose plays are listed unasked: in a crowd, those last named."""
        models = self.played.waiting.state.models
        named = (thing for line in self.situation.lines[: -RECENT_LINES - 1 : -1] for thing in line.things)
        return [each for each in dict.fromkeys([*named, *models]) if each in models][:MOST_SPEAKERS]

    def legal(self, speaker: str | None = None) -> list[Legal]:
        return legal_lines(self.played.waiting, self.reader, [self.model(speaker)] if speaker else self.speakers())
