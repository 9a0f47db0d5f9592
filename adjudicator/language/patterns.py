"""The forms of the sentences that players say: `{mover} moves {route} [facing {heading}]`."""

import re
from collections.abc import Container, Iterator, Mapping
from typing import NamedTuple

from adjudicator.errors import suggest
from adjudicator.language import types
from adjudicator.language.syntax.base import At

_SLOT_TYPES = {types.MODEL, types.SIDE, types.PARTY, types.RULE, types.NUMBER, types.HEX, types.DIRECTION}
_SLOT_TYPES |= {types.TEXT, types.ENTRY, "face", "measure"}


class Words(NamedTuple):
    """One of these words. The first is the one that is shown."""

    choices: tuple[str, ...]


class Slot(NamedTuple):
    """`suffix` ends the slot's last word, as in `{colour}ish`."""

    name: str
    type: str
    suffix: str = ""


class Omissible(NamedTuple):
    elements: tuple["Words | Slot | Omissible", ...]


Element = Words | Slot | Omissible
Pattern = tuple[Element, ...]


def parse_pattern(text: str, nouns: Mapping[str, str], at: At) -> Pattern:
    stack: list[list[Element]] = [[]]
    for piece in re.findall(r"\([^\s()]*\|[^\s()]*\)|[\[\](),]|[^\s\[\](),]+", text):
        if piece == "[":
            stack.append([])
        elif piece == "]" and len(stack) > 1:
            inner = stack.pop()
            stack[-1].append(Omissible(tuple(inner)))
        elif piece == "]":
            raise at.error("this sentence has a `]` with no `[`")
        elif slot := re.fullmatch(r"\{(.*)\}(\w*)", piece):
            if (name := slot[1]) not in nouns:
                raise at.error(f"`{name}` is not a noun{suggest(name, nouns)}")
            stack[-1].append(Slot(name, nouns[name], slot[2]))
        else:
            stack[-1].append(Words(tuple(piece.strip("()").split("|")) if "|" in piece else (piece,)))
    if len(stack) > 1:
        raise at.error("this sentence has a `[` with no `]`")
    return tuple(stack[0])


def slots(pattern: Pattern) -> Iterator[Slot]:
    for element in pattern:
        if isinstance(element, Slot):
            yield element
        elif isinstance(element, Omissible):
            yield from slots(element.elements)


def can_be_said(type_: str, written_kinds: Container[str]) -> bool:
    item = types.ranked(types.item_of(type_) or type_)[0]
    return item in _SLOT_TYPES or item in written_kinds or bool(types.words_of(item))


def show(pattern: Pattern, values: Mapping[str, str] | None = None) -> str:
    """The form with capitals for its slots or, given `values`, a sentence with `_` for what is left to fill."""
    shown = []
    for element in pattern:
        if isinstance(element, Words):
            shown.append(element.choices[0])
        elif isinstance(element, Slot):
            shown.append(element.name.upper() + element.suffix if values is None else values.get(element.name, "_"))
        elif values is None:
            shown.append(f"[{show(element.elements)}]")
        elif any(slot.name in values for slot in slots(element.elements)):
            shown.append(show(element.elements, values))
    return re.sub(r"(?<=\() | (?=[),])", "", " ".join(shown))


def filled_in(pattern: Pattern, values: Mapping[str, str]) -> Pattern:
    """The form with words in place of some slots. A part that holds one of them can no longer be left out."""
    found: list[Element] = []
    for element in pattern:
        if isinstance(element, Slot) and element.name in values:
            found.append(Words((values[element.name] + element.suffix,)))
        elif isinstance(element, Omissible) and any(slot.name in values for slot in slots(element.elements)):
            found += filled_in(element.elements, values)
        else:
            found.append(element)
    return tuple(found)
