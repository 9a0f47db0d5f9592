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
    """A topic that the books do not cover. With `names`, a question must be one of those and its `words`."""

    title: str
    summary: str
    names: tuple[str, ...]
    words: tuple[str, ...]
