"""The public Python API. The commands are thin callers of the same code."""

from collections.abc import Iterable
from dataclasses import replace
from os import PathLike
from pathlib import Path

from adjudicator.checks.checking import Checked, check
from adjudicator.errors import Fault, InputError
from adjudicator.executor.resolve import resolve
from adjudicator.executor.ruling import Ruling
from adjudicator.language import sources
from adjudicator.language.book import Book
from adjudicator.queries import lookup
from adjudicator.queries.lookup import RuleEntry
from adjudicator.shelf import Shelf
from adjudicator.situation import documents
from adjudicator.situation.reader import read_situation


class Rulebook:
    """One game's rules, as `load` returns them."""

    def __init__(self, book: Book) -> None:
        self._book = book

    @property
    def game(self) -> str:
        return self._book.game.name

    @property
    def edition(self) -> str:
        return self._book.game.edition

    def resolve(self, situation: str | PathLike[str]) -> Ruling:
        """The ruling on one situation, given as YAML or JSON text or as a `Path`."""
        name, text = (None, situation) if isinstance(situation, str) else sources.read(Path(situation))
        try:
            if len(found := documents.split(text.removeprefix("\ufeff"))) != 1:
                raise InputError(f"one situation is needed, and this holds {len(found)}")
            return resolve(self._book, read_situation(self._book, documents.parse(found[0])))
        except InputError as error:
            raise InputError(*(replace(fault, file=fault.file or name) for fault in error.faults)) from None

    def rule(self, query: str | None = None) -> tuple[RuleEntry, ...]:
        """The rules that a number, a name or a players' word finds, best first. With no query, all of them."""
        return lookup.find([self._book], query)

    def check(self, *paths: str | PathLike[str]) -> Checked:
        """Runs the worked rulings in these files and folders, or the game's built-in ones."""
        folders = [Path(path) for path in paths] or [sources.KB / "rulings" / self.game]
        return check(
            [self._book], map(sources.read, sources.files(folders, *sources.SITUATION_SUFFIXES)), lambda _: self._book
        )


def load(game: str, *, edition: str | None = None, rules: Iterable[str | PathLike[str]] = ()) -> Rulebook:
    """A game's rulebook, with the rule files in `rules` laid over it in order."""
    if isinstance(rules, str):
        raise InputError(Fault("`rules` is a list of paths"))
    (book,) = Shelf(game, edition, map(Path, rules)).books()
    return Rulebook(book)
