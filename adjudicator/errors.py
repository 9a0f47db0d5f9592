"""The one family of errors that users see, and the "did you mean" that goes in them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from adjudicator.text import fold


@dataclass(frozen=True)
class Fault:
    """One thing that is wrong with an input, and where."""

    message: str
    file: str | None = None
    line: int | None = None
    column: int | None = None

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line, self.column) if part)
        return f"{place}: {self.message}" if place else self.message


class InputError(Exception):
    """A situation, a rule file or an argument that cannot be used."""

    def __init__(self, *faults: Fault | str) -> None:
        self.faults = tuple(Fault(f) if isinstance(f, str) else f for f in faults)
        super().__init__("\n".join(map(str, self.faults)))


@contextmanager
def located(file: str | None, line: int | None = None) -> Iterator[None]:
    """Gives a place to the faults raised inside that have none of their own."""
    try:
        yield
    except InputError as error:
        placed = (f if f.file else replace(f, file=file, line=f.line or line) for f in error.faults)
        raise InputError(*placed) from None


def nearest(word: str, known: Iterable[str], least: float = 0.55) -> str | None:
    """The known name that `word` is most likely a slip for."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    best = process.extractOne(
        word[:100], sorted(known), scorer=OSA.normalized_similarity, processor=fold, score_cutoff=least
    )
    return best[0] if best else None


def suggest(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown name: the nearest one, or all if they are few."""
    names = sorted(set(known))
    if best := nearest(word, names):
        return f"; did you mean `{best}`?"
    return f"; expected one of: {', '.join(names)}" if 0 < len(names) <= 25 else ""
