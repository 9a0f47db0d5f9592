"""Loads books on demand, once each, for the games and editions that inputs name."""

from collections.abc import Iterable
from pathlib import Path

from adjudicator.errors import InputError, suggest
from adjudicator.language import sources
from adjudicator.language.book import Book
from adjudicator.language.cache import cached_book
from adjudicator.situation.documents import Entry
from adjudicator.situation.reader import stated
from adjudicator.text import fold, listed, quoted


class Shelf:
    """`game` and `edition` serve the situations that state none."""

    def __init__(self, game: str | None = None, edition: str | None = None, rules: Iterable[Path] = ()) -> None:
        self.game, self._edition = game and fold(game), edition and fold(edition)
        self._overlays = [sources.read(path, sources.MOST_RULE_BYTES) for path in rules]
        self._books: dict[str, Book] = {}

    def book(self, game: str, edition: str | None = None) -> Book:
        if game not in self._books:
            self._books[game] = cached_book(sources.game_sources(game), self._overlays)
        book = self._books[game]
        if (edition := edition or self._edition) not in (None, book.game.edition):
            raise InputError(
                f"{game} has no edition {quoted(edition or '')}{suggest(edition or '', [book.game.edition])}"
            )
        return book

    def books(self) -> list[Book]:
        """The chosen game's book or, with none chosen, that of each game that the edition and overlays fit."""
        if self.game:
            return [self.book(self.game)]
        found, errors = [], []
        for game in sources.games():
            try:
                found.append(self.book(game))
            except InputError as error:
                errors.append(error)
        if not found:
            raise min(
                errors, key=lambda error: (any("overlay is for" in f.message for f in error.faults), len(error.faults))
            )
        return found

    def book_for(self, root: Entry) -> Book:
        game, edition = stated(root, "game"), stated(root, "edition")
        name = fold(game.text("`game`")) if game else self.game
        if not name:
            raise root.error(
                f"say which game this is: add {listed((f'`game: {each}`' for each in sources.games()), 'or')}"
            )
        try:
            return self.book(name, fold(edition.text("`edition`")) if edition else None)
        except InputError as error:
            if error.faults[0].file:
                raise
            raise ((edition if name in sources.games() else game) or root).error(str(error)) from None
