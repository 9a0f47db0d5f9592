"""Works through the documents of the files that a command is given."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from adjudicator.cli.options import BAD_INPUT, refuse, show
from adjudicator.errors import Fault, InputError, located
from adjudicator.language import sources
from adjudicator.situation import documents
from adjudicator.situation.documents import Entry

_T = TypeVar("_T")
BETWEEN = "\n---\n\n"


class Inputs:
    """A document that is bad input is reported, and does not stop the rest. `needs` is the hint for an empty file."""

    def __init__(self, files: Iterable[Path], needs: str, *, json: bool) -> None:
        self._files, self._needs, self._json = files, needs, json
        self.refused: list[Fault] = []

    def each(self, work: Callable[[Entry], _T]) -> Iterator[_T]:
        for path in self._files:
            try:
                name, text = (
                    sources.read_stream(sys.stdin.buffer, "<stdin>") if str(path) == "-" else sources.read(path)
                )
            except InputError as error:
                self._refuse(error.faults)
                continue
            if not (found := documents.split(text, name)):
                self._refuse([Fault(f"the file is empty; {self._needs}", name, 1)])
            for document in found:
                try:
                    with located(name, document.line):
                        made = work(documents.parse(document))
                    yield made
                except InputError as error:
                    self._refuse(error.faults)

    def _refuse(self, faults: Sequence[Fault]) -> None:
        refuse(faults, json=self._json)
        self.refused.append(faults[0])

    def finish(self) -> None:
        if self.refused:
            raise SystemExit(BAD_INPUT)


def show_all(texts: Iterable[str], between: str) -> None:
    for number, text in enumerate(texts):
        show(between * (number > 0) + text)
