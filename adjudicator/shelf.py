"""Reads situations, lists and scores against the books that they name, and has them ruled on."""

import copy
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from adjudicator.books import Books
from adjudicator.errors import InputError, located
from adjudicator.executor.findings import ArmyCheck, Score
from adjudicator.executor.judging import army_check, score
from adjudicator.executor.resolve import resolve
from adjudicator.executor.review import Review
from adjudicator.executor.ruling import Ruling
from adjudicator.language import sources, types
from adjudicator.language.book import Book
from adjudicator.queries.points import PointEntry, point_entry
from adjudicator.situation.documents import Entry
from adjudicator.situation.editing import write_reading
from adjudicator.situation.reader import Situation, stated
from adjudicator.situation.readings import read_readings
from adjudicator.situation.sheets import likely_sheet, read_army, read_score
from adjudicator.supplies import Supplies
from adjudicator.text import fold, listed


class Shelf(Books):
    """What a situation states wins over `game` and `edition`."""

    supplies = Supplies()

    @classmethod
    def of(cls, books: Books) -> "Shelf":
        """It shares the books that are loaded."""
        shelf = cls.__new__(cls)
        vars(shelf).update(vars(books))
        return shelf

    def supplied(self, profiles: Iterable[Path] = ()) -> "Shelf":
        """The same shelf for users' own files, which may draw on these profiles, and on the event's."""
        shelf, event = copy.copy(self), self.event
        shelf.supplies = Supplies([*(event.profiles if event else ()), *profiles], event.rosters if event else ())
        return shelf

    def set_reading(self, name: str, reading: str) -> PointEntry:
        """Writes a reading to the event file. The point's other questions stay as they were."""
        if not self.event:
            raise InputError("a reading is kept in an event file: add `--event FILE`")
        book = self.book(self.event.game)
        self._readings |= read_readings(book, Entry(0, {name: Entry(0, reading)}, {name: 0}))
        entry = point_entry(book, fold(name), self._readings)
        write_reading(self.event.path, entry.id, entry.reading)
        return entry

    def book_for(self, root: Entry) -> Book:
        game, edition = stated(root, "game"), stated(root, "edition")
        if not (name := fold(game.text("`game`")) if game else self.game):
            raise root.error(
                f"say which game this is: add {listed((f'`game: {each}`' for each in sources.games()), 'or')}"
            )
        with located(None, ((edition if name in sources.games() else None) or game or root).line):
            return self.book(name, fold(edition.text("`edition`")) if edition else None)

    def situation(self, book: Book, root: Entry) -> Situation:
        with _saying_what_it_is(book, root, None):
            return self._at_event(book, self.supplies.situation(book, root))

    def review(self, root: Entry, sheet: str) -> Review:
        return Review(book := self.book_for(root), self.sheet(book, root, sheet), sheet)

    def sheet(self, book: Book, root: Entry, sheet: str) -> Situation:
        profiles = self.supplies.profiles(book)
        with _saying_what_it_is(book, root, sheet):
            read = read_army(book, root, profiles) if sheet == types.ARMY else read_score(book, root)
        return self._at_event(book, read)

    def army(self, root: Entry) -> ArmyCheck:
        return army_check(review := self.review(root, types.ARMY), self.event_name(review.book))

    def score(self, root: Entry) -> Score:
        return score(review := self.review(root, types.SCORE), self.event_name(review.book))

    def _at_event(self, book: Book, situation: Situation) -> Situation:
        """With the event's readings, and a note wherever it departs from the event."""
        usual = self.readings(book)
        notes = [
            f"{point} is read as {letter} here, though the event reads it as {usual[point, index]}"
            for (point, index), letter in situation.readings.items()
            if usual.get((point, index), letter) != letter
        ]
        if self.event and self.event.game != book.game.name:
            notes.append(f"this is {book.game.name} and the event is {self.event.game}, so none of its settings apply")
        elif (
            self.event and (theirs := self._load(self.event.game, self.event.edition).game.edition) != book.game.edition
        ):
            notes.append(f"this is ruled by the {book.game.edition} rules, though the event uses the {theirs} rules")
        return replace(situation, readings=usual | situation.readings, notes=(*notes, *situation.notes))

    def resolve(self, root: Entry) -> Ruling:
        book = self.book_for(root)
        return resolve(book, self.situation(book, root), self.other_texts(book, root), self.event_name(book))

    def other_texts(self, book: Book, root: Entry) -> Iterator[tuple[Book, Situation]]:
        for other in self.other_books(book):
            with suppress(InputError):
                yield other, self.situation(other, root)


@contextmanager
def _saying_what_it_is(book: Book, root: Entry, sheet: str | None) -> Iterator[None]:
    """A file that cannot be read may have been given to the wrong command."""
    try:
        yield
    except InputError as error:
        if (actual := likely_sheet(book, root, sheet)) == sheet:
            raise
        what = {None: "a situation, for `resolve`", types.ARMY: "an army list, for `army`"}
        hint = f" (this looks like {what.get(actual, 'a score, for `score`')})"
        raise InputError(*(replace(each, message=each.message + hint) for each in error.faults)) from None
