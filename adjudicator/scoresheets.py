"""A score with nothing filled in. What it must hold is found by scoring it and seeing what the rules ask for."""

from typing import NamedTuple

from adjudicator.errors import InputError, suggest
from adjudicator.executor.trace import MissingFieldError
from adjudicator.language import types
from adjudicator.language.book import Book
from adjudicator.language.syntax.declarations import Field
from adjudicator.shelf import Shelf
from adjudicator.situation.documents import entry_of
from adjudicator.situation.profiles.finding import words
from adjudicator.text import quoted


class BlankScore(NamedTuple):
    """`settled` has the keys that are already filled in, and `sides` those that each side needs."""

    title: str
    settled: dict[str, str]
    game: list[Field]
    side_names: tuple[str, ...]
    sides: list[Field]


def blank_score(shelf: Shelf, name: str) -> BlankScore:
    known = {choice: (book, keys) for book in shelf.books() for choice, keys in _choices(shelf, book).items()}
    found = [choice for choice in known if words(name) in (words(choice), words(choice)[1:])]
    if not found:
        raise InputError(f"there is no score sheet for {quoted(name)}{suggest(name, known)}")
    book, keys = known[found[0]]
    game, sides = (book.given(kind, types.SCORE) for kind in (types.GAME, types.SIDE))
    if len(keys) > 1:
        asked = list(dict.fromkeys(_asked(shelf, keys)))
        # A fact of the whole game that has a default is never asked for, but may be wanted.
        game, sides = [x for x in game if x in asked or (x.asking and x.default)], [x for x in asked if x in sides]
    title = book.rules[found[0]].heading if found[0] in book.rules else book.game.title
    return BlankScore(title, keys, [x for x in game if x.key not in keys], book.game.sides, sides)


def _choices(shelf: Shelf, book: Book) -> dict[str, dict[str, str]]:
    """The keys that pick each of a game's sheets: one for each answer if the rules first ask which it is."""
    keys = {"game": book.game.name}
    if types.SHEETS[types.SCORE] not in book.procedures:
        return {}
    for field in _asked(shelf, keys):
        if field in book.given(types.GAME, types.SCORE) and len(choices := types.words_of(field.type.name)) > 2:
            return {choice: keys | {field.key: choice} for choice in choices}
    return {book.game.name: keys}


def _asked(shelf: Shelf, keys: dict[str, str]) -> list[Field]:
    gaps = shelf.review(entry_of(keys, ""), types.SCORE).all_gaps()
    return [gap.error.field for gap in gaps if isinstance(gap.error, MissingFieldError)]
