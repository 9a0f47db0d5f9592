"""Holds the chosen game, text, overlays and event, and loads their books, once each."""

import copy
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Self

from adjudicator.cache import stamp
from adjudicator.errors import InputError, located, suggest
from adjudicator.language import sources
from adjudicator.language.book import Book, Readings
from adjudicator.language.cache import cached_book
from adjudicator.language.sources import Source
from adjudicator.text import fold, quoted

if TYPE_CHECKING:
    from adjudicator.situation.events import Event


class Choices(NamedTuple):
    """What a shelf is made from."""

    game: str | None
    edition: str | None
    rules: tuple[Path, ...]
    event: Path | None


class Books:
    """`game` and `edition` win over the event. A query needs no more than this, and so loads no executor."""

    def __init__(
        self, game: str | None = None, edition: str | None = None, rules: Iterable[Path] = (), event: Path | None = None
    ) -> None:
        self.choices = Choices(game, edition, tuple(rules), event)
        self.event = None
        if event:
            from adjudicator.situation.events import read_event

            self.event = read_event(event)
        self._overlays = list(map(sources.read_overlay, self.choices.rules))
        self._events = list(map(sources.read_overlay, self.event.rules if self.event else ()))
        # A user's file that declares a game is no overlay, but that game's rules.
        self._own = {name: x for x in (*self._events, *self._overlays) if (name := sources.declared_game(x))}
        self.game = fold(game) if game else self.event.game if self.event else next(iter(self._own), None)
        self._edition = edition and fold(edition)
        self._books: dict[tuple[str, str | None], Book | InputError] = {}
        self._files = cache(self._sources)
        self._readings: Readings = {}
        if self.event:
            with located(str(self.event.path), self.event.keys.get("edition", self.event.keys["game"]).line):
                self._readings = self.event.readings(self._load(self.event.game, self.event.edition))

    def of_game(self, game: str | None) -> Self:
        """The same, with this game chosen if one is named."""
        books = copy.copy(self)
        books.game = fold(game) if game else self.game
        return books

    def files(self, game: str) -> list[Source]:
        """The rule files of a game's first text."""
        return self._files(game)[0]

    def _sources(self, game: str) -> tuple[list[Source], dict[str, Source]]:
        if game in self._own:
            return [self._own[game]], {}
        if game not in sources.games():
            raise InputError(f"there is no game {quoted(game)}{suggest(game, [*sources.games(), *self._own])}")
        return sources.game_sources(game), sources.edition_sources(game)

    def _event_of(self, game: str) -> "Event | None":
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
        overlays = list(self._events) if self._event_of(game) else []
        overlays += [each for each in self._overlays if each.text not in (overlay.text for overlay in overlays)]
        return cached_book(files, editions.get(edition or ""), [x for x in overlays if not sources.declared_game(x)])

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
                if not (self._edition or self._overlays):
                    raise
                errors.append(error)
        if not found:
            raise min(errors, key=lambda error: ("overlay is for" in str(error), len(error.faults)))
        return found

    def readings(self, book: Book) -> Readings:
        return self._readings if self._event_of(book.game.name) else {}

    def event_name(self, book: Book) -> str | None:
        return event.name if (event := self._event_of(book.game.name)) else None

    def other_books(self, book: Book) -> Iterator[Book]:
        """The game's other texts, but for any that the overlays do not fit."""
        for edition in (None, *self._files(book.game.name)[1]):
            with suppress(InputError):
                if (other := self._load(book.game.name, edition)) is not book:
                    yield other

    def state(self, book: Book) -> str:
        """It changes with anything that an answer from this book can depend on."""
        texts = sources.fingerprint([*self._files(book.game.name)[1].values()])
        worked = stamp(sources.KB / "rulings" / book.game.name, ".yaml")
        return repr((book.hash, book.overlays, sorted(self.readings(book).items()), texts, worked))
