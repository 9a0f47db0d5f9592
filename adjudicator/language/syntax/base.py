"""What every node has: a place in a rule file."""

from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar, dataclass_transform

from adjudicator.errors import Fault, InputError

_T = TypeVar("_T")


@dataclass_transform(frozen_default=True, eq_default=False, field_specifiers=(field,))
def node(cls: type[_T]) -> type[_T]:
    return dataclass(frozen=True, eq=False, repr=False)(cls)


class At(NamedTuple):
    file: str
    line: int
    column: int

    def advanced(self, line: int, column: int) -> "At":
        """The place of `line` and `column` in a text that starts here."""
        return At(self.file, self.line + line - 1, self.column + column - 1 if line == 1 else column)

    def error(self, message: str) -> InputError:
        return InputError(Fault(message, *self))


@node
class Node:
    at: At


@node
class Word(Node):
    """A name as it was typed, kept with its place so that an error can point at it."""

    text: str
