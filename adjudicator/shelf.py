"""Holds the chosen game, text, overlays and event, and loads the books that inputs name, once each."""

import copy
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from adjudicator.errors import InputError, located, suggest
from adjudicator.executor.findings import ArmyCheck, Score
from adjudicator.executor.judging import army_check, score
from adjudicator.executor.resolve import resolve
from adjudicator.executor.review import Review
from adjudicator.executor.ruling import Ruling
from adjudicator.language import sources, types
from adjudicator.language.book import Book
from adjudicator.language.cache import cached_book
from adjudicator.language.sources import Source
from adjudicator.queries.points import PointEntry, point_entry
from adjudicator.situation.documents import Entry
from adjudicator.situation.editing import write_reading
from adjudicator.situation.events import Event, read_event
from adjudicator.situation.reader import Readings, Situation, read_readings, stated
from adjudicator.situation.sheets import likely_sheet, read_army, read_score
from adjudicator.supplies import Supplies
from adjudicator.text import fold, listed, quoted


class Choices(NamedTuple):
    """What a shelf is made from."""

    game: str | None
    edition: str | None
    rules: tuple[Path, ...]
    event: Path | None


class Shelf:
    """What a situation states wins over `game` and `edition`, and they win over the event."""

    def __init__(
        self, game: str | None = None, edition: str | None = None, rules: Iterable[Path] = (), event: Path | None = None
    ) -> None:
        self.choices = Choices(game, edition, tuple(rules), event)
        self.event = read_event(event) if event else None
        self.game = fold(game) if game else self.event and self.event.game
        self._edition = edition and fold(edition)
        self._overlays = list(map(sources.read_overlay, self.choices.rules))
        self._books: dict[tuple[str, str | None], Book | InputError] = {}
        self._files = cache(self._sources)
        self._readings: Readings = {}
        self.supplies = Supplies()
        if self.event:
            with located(str(self.event.path), self.event.keys.get("edition", self.event.keys["game"]).line):
                self._readings = self.event.readings(self._load(self.event.game, self.event.edition))

    def supplied(self, profiles: Iterable[Path] = ()) -> "Shelf":
        """The same shelf for users' own files, which may draw on these profiles, and on the event's."""
        shelf, event = copy.copy(self), self.event
        shelf.supplies = Supplies([*(event.profiles if event else ()), *profiles], event.rosters if event else ())
        return shelf

    def of_game(self, game: str | None) -> "Shelf":
        """The same shelf, with this game chosen if one is named."""
        shelf = copy.copy(self)
        shelf.game = fold(game) if game else self.game
        return shelf

    def _sources(self, game: str) -> tuple[list[Source], dict[str, Source]]:
        return sources.game_sources(game), sources.edition_sources(game)

    def _event_of(self, game: str) -> Event | None:
        """The event, if its settings apply to this game."""
        return self.event if self.event and self.event.game == game else None

    def _load(self, game: str, edition: str | None) -> Book:
        if (game, edition) not in self._books:
            try:
                self._books[game, edition] = self._compile(game, edition)
            except InputError as error:
                self._books[game, edition] = error
        if isinstance(book := self._books[game, edition], InputError):
            raise book
        return book

    def _compile(self, game: str, edition: str | None) -> Book:
        files, editions = self._files(game)
        if edition and edition not in editions:
            if edition != (first := self._load(game, None)).game.edition:
                raise InputError(
                    f"{game} has no edition {quoted(edition)}{suggest(edition, [first.game.edition, *editions])}"
                )
            return first
        own = event.rules if (event := self._event_of(game)) else ()
        overlays = list(map(sources.read_overlay, own))
        overlays += [each for each in self._overlays if each.text not in (overlay.text for overlay in overlays)]
        return cached_book(files, editions.get(edition or ""), overlays)

    def book(self, game: str, edition: str | None = None) -> Book:
        usual = event.edition if (event := self._event_of(game)) else None
        return self._load(game, edition or self._edition or usual)

    def games(self) -> list[str]:
        return [self.game] if self.game else sources.games()

    def editions(self, game: str) -> list[str]:
        files, others = self._files(game)
        return [cached_book(files, None, []).game.edition, *others]

    def books(self) -> list[Book]:
        """The chosen game's book or, with none chosen, that of each game that the edition and overlays fit."""
        found, errors = [], []
        for game in self.games():
            try:
                found.append(self.book(game))
            except InputError as error:
                errors.append(error)
        if not found:
            raise min(errors, key=lambda error: ("overlay is for" in str(error), len(error.faults)))
        return found

    def readings(self, book: Book) -> Readings:
        return self._readings if self._event_of(book.game.name) else {}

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

    def event_name(self, book: Book) -> str | None:
        return event.name if (event := self._event_of(book.game.name)) else None

    def other_books(self, book: Book) -> Iterator[Book]:
        """The game's other texts, but for any that the overlays do not fit."""
        for edition in (None, *self._files(book.game.name)[1]):
            with suppress(InputError):
                if (other := self._load(book.game.name, edition)) is not book:
                    yield other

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
