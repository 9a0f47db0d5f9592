"""How players ask. None of it bears on a ruling."""

from adjudicator.language.syntax.base import Node, Word, node


class Talk(Node):
    pass


@node
class Occasion(Talk):
    """A name for a moment, or for the steps of one procedure from `first` to `last`."""

    title: str
    first: Word
    last: Word
    during: Word | None
    words: tuple[str, ...]


@node
class Slang(Talk):
    words: tuple[str, ...]
    meaning: str


@node
class Outside(Talk):
    """A topic that the books do not cover."""

    title: str
    summary: str
    words: tuple[str, ...]
