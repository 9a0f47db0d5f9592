"""What an evaluation leaned on. Every citation comes from here; none is attached by hand."""

from collections.abc import Iterable
from enum import IntEnum, auto
from typing import Any, NamedTuple

from adjudicator.executor.ruling import Need
from adjudicator.language import types
from adjudicator.language.syntax.declarations import Field
from adjudicator.table.things import Thing

_MOST_CONSULTED = 2


class Mark(IntEnum):
    APPLIED = auto()  # a rule whose clause changed a value or decided a permission
    CONSULTED = auto()  # a rule whose definition was read
    WORKING = auto()  # a line of arithmetic
    ASIDE = auto()  # a Remark on a rule that nearly applied
    EXCEPTION = auto()  # a Remark on one rule overriding another
    BAN = auto()  # a Ban that stands
    POINT = auto()  # an open point
    ASSUMED = auto()  # the text of an assumption


# What a ruling must own up to, even where the rest of an evaluation is forgotten.
DOUBTS = (Mark.POINT, Mark.ASSUMED)


class Remark(NamedTuple):
    text: str
    rules: tuple[str, ...]
    point: str | None = None


class Trace(dict[tuple[Mark, Any], None]):
    """An ordered set of marks."""

    __slots__ = ()

    def add(self, mark: Mark, *items: Any) -> None:
        for item in items:
            if item is not None:
                self[mark, item] = None

    def keep(self, other: "Trace", *marks: Mark) -> None:
        """Takes only some kinds of mark from another trace."""
        for entry in other:
            if entry[0] in marks:
                self[entry] = None

    def of(self, mark: Mark) -> list[Any]:
        return [item for each, item in self if each is mark]

    def rules(self, *first: str | None) -> tuple[str, ...]:
        """The rules to cite: `first`, those that applied, and the nearest definitions."""
        cited = unique([*first, *self.of(Mark.APPLIED)])
        return cited + tuple(rule for rule in self.of(Mark.CONSULTED) if rule not in cited)[:_MOST_CONSULTED]


def unique(rules: Iterable[str | None]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(rule for rule in rules if rule))


class NeedsInputError(Exception):
    """Evaluation cannot go on without a fact, or without the judge settling a tie."""

    def __init__(self, need: Need) -> None:
        self.need = need


class MissingFieldError(NeedsInputError):
    """The fact that is needed is a field that nothing has given."""

    def __init__(self, thing: Thing, field: Field) -> None:
        whose, say = f"{thing}'s", f"given {thing} {field.key} _"
        if thing.kind == types.GAME:
            whose, say = "the", f"{field.key}: _"
        text = f"{whose} `{field.key}` is needed" + (f" ({field.asking})" if field.asking else "")
        super().__init__(Need(kind="fact", by=thing.label, what=field.key, text=text, say=say))
        self.thing, self.field = thing, field


class RefusedError(Exception):
    """A requirement failed. `rank` is higher the nearer the line came to passing `clause`."""

    def __init__(self, text: str, rules: Iterable[str | None], trace: Trace | None = None, faults: int = 1) -> None:
        self.text, self.rules, self.trace = text, unique(rules), trace or Trace()
        self.rank = (0, -faults)
        self.clause: object = None
