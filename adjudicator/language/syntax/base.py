"""What every node has: a place in a rule file."""

import pickle
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, TypeVar, dataclass_transform

from adjudicator.errors import Fault, InputError

_T = TypeVar("_T")


@dataclass_transform(frozen_default=True, eq_default=False, field_specifiers=(field,))
def node(cls: type[_T]) -> type[_T]:
    """A dataclass with no methods of its own. Generating them for every class would be much of a command's start-up."""
    cls.__doc__ = cls.__doc__ or cls.__name__
    made: Any = dataclass(init=False, eq=False, repr=False)(cls)
    made._defaults = {each.name: each.default for each in fields(made)}
    for name in made._defaults.keys() & vars(made).keys():
        delattr(made, name)
    return cls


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
    _defaults: ClassVar[dict[str, Any]]

    if not TYPE_CHECKING:

        def __init__(self, *values, **named):
            self.__dict__ = {**self._defaults, **dict(zip(self.__match_args__, values, strict=False)), **named}

    def contents(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self._defaults}


class Packed(Node):
    """In the cache, all but its plain values stay pickled until one is read, since a ruling reads little of a book."""

    def __getstate__(self) -> dict[str, Any]:
        whole = self.contents()
        plain = {name: value for name, value in whole.items() if _is_plain(value)}
        return plain | {"_packed": pickle.dumps({name: whole[name] for name in whole if name not in plain})}

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            if name not in self._defaults:
                raise AttributeError(name)
            # If two threads unpack it at once, both must end with the same nodes.
            for key, value in pickle.loads(self._packed).items():
                self.__dict__.setdefault(key, value)
            return self.__dict__[name]


def _is_plain(value: object) -> bool:
    return all(map(_is_plain, value)) if type(value) is tuple else isinstance(value, str | int | None)


@node
class Word(Node):
    """A name as it was typed, kept with its place so that an error can point at it."""

    text: str
