"""What a tap on the page does to a dispute. A tap is a list: the name of one of these, and then its words."""

from collections.abc import Callable, Iterator, Sequence
from inspect import signature

from adjudicator.errors import InputError
from adjudicator.language import types
from adjudicator.language.syntax.declarations import Field
from adjudicator.live.cases import Case
from adjudicator.live.casting import free_key, names_in, removal, unlinking
from adjudicator.live.disputes import Dispute
from adjudicator.live.drafts import MODELS, Change
from adjudicator.situation.documents import Plain
from adjudicator.situation.figures import hex_at, number
from adjudicator.situation.models import STATES
from adjudicator.table import hexes
from adjudicator.table.hexes import Hex
from adjudicator.text import fold, quoted
from adjudicator.web.setup import board_fields, place_fields, stated_rules


def apply(case: Case, tap: Sequence[str]) -> None:
    dispute = case.dispute
    match tap:
        case ["undo"]:
            case.undo()
        case ["say", text]:
            case.become(dispute.said(text)[0])
        case ["drop", line]:
            case.become(dispute.without_line(int(number(line) or 0)))
        case [name, *words] if name in _CHANGES and _fits(_CHANGES[name], words):
            case.become(dispute.changed(list(_CHANGES[name](dispute, *words))))
        case _:
            raise InputError("the page asked for something unknown; load it again")


def _fits(change: Callable[..., object], words: Sequence[str]) -> bool:
    try:
        return bool(signature(change).bind(None, *words))
    except TypeError:
        return False


def _set(_: Dispute, *words: str) -> Iterator[Change]:
    """The keys, and then the value."""
    yield words[:-1], "".join(words[-1:]).strip() or None


def _add(dispute: Dispute, side: str, name: str = "") -> Iterator[Change]:
    fields: dict[str, Plain] = {"side": side, "name": name} if name else {"side": side}
    yield (MODELS, free_key(dispute, name or side)), fields


def _field(dispute: Dispute, key: str) -> Field:
    fields = filter(dispute.situation.cast.takes, dispute.book.given(types.MODEL))
    if not (found := next((x for x in fields if x.key == key), None)):
        raise InputError(f"a model has no key {quoted(key)} here")
    return found


def _link(dispute: Dispute, name: str, key: str, other: str) -> Iterator[Change]:
    """Makes a relation hold, or stop holding."""
    field = _field(dispute, key)
    changes = [
        *unlinking(dispute, name, field, other),
        *(unlinking(dispute, other, field, name) if field.mutual else ()),
    ]
    yield from changes or [((MODELS, name, key), [*names_in(dispute.draft.get(MODELS, name, key)), other])]


def _state(dispute: Dispute, name: str, state: str) -> Iterator[Change]:
    yield _toggled(dispute, (MODELS, name, STATES), state)


def _toggled(dispute: Dispute, path: Sequence[str], item: str) -> Change:
    old = stated if isinstance(stated := dispute.draft.get(*path), list) else [*names_in(stated)]
    kept = [each for each in old if not isinstance(each, str) or fold(each) != fold(item)]
    return path, (kept if len(kept) < len(old) else [*old, item]) or None


def _rule(dispute: Dispute, name: str, key: str, place: str, text: str) -> Iterator[Change]:
    """Replaces the rule at a place in a model's list, or adds one. No text removes it."""
    pairs = [(entry.text("a rule"), figures.plain()) for entry, figures in stated_rules(dispute, name, key)]
    at = len(pairs) if (index := number(place)) is None else int(index)
    pairs[at : at + 1] = [(text, "")] if text else []
    yield (MODELS, name, key), dict(pairs) if any(x for _, x in pairs) else [each for each, _ in pairs] or None


def _hex(text: str) -> Hex:
    if not (found := hex_at(text)):
        raise InputError(f"{quoted(text)} is no hex")
    return found


def _place(dispute: Dispute, name: str, where: str) -> Iterator[Change]:
    """A model that is put where it stands turns. One that is new to the board looks towards the nearest enemy."""
    (at, direction), model, goal = place_fields(dispute), dispute.model(name), _hex(where)
    if not at:
        raise InputError("this game has no board")
    if direction and model.start.get(at.name) == goal:
        yield from _turn(dispute, name, "1")
        return
    yield from _in_form(dispute, at.form or "")
    yield (MODELS, name, at.key), [str(goal.column), str(goal.row)]
    if direction and at.name not in model.start:
        models = dispute.situation.cast.models.values()
        foes = [x.start[at.name] for x in models if at.name in x.start and x.start["side"] is not model.start["side"]]

        def gap(way: str) -> int:
            return min((hexes.apart(hexes.next_hex(goal, way), foe) for foe in foes), default=0)

        yield (MODELS, name, direction.key), min(hexes.DIRECTIONS, key=gap)


def _turn(dispute: Dispute, name: str, sides: str) -> Iterator[Change]:
    _, direction = place_fields(dispute)
    if direction and (now := dispute.model(name).start.get(direction.name)):
        yield (MODELS, name, direction.key), hexes.turned(now, int(number(sides) or 0))


def _in_form(dispute: Dispute, form: str) -> Iterator[Change]:
    """Drops the positions that are given in any other form."""
    if form in dispute.situation.cast.forms:
        return
    for field in (x for x in dispute.book.given(types.MODEL) if x.form in dispute.situation.cast.forms):
        yield from (((MODELS, name, field.key), None) for name in dispute.stated_models)
    for field in (*dispute.book.given(types.GAME), *dispute.book.given(types.SIDE)):
        yield from [(field.key.split("."), None)] * (field.form in dispute.situation.cast.forms)


def _paint(dispute: Dispute, key: str, where: str, beside: str = "") -> Iterator[Change]:
    """Marks or clears a hex or, with two, the line between them."""
    field, item = next((each for each in board_fields(dispute) if each.key == key), None), str(_hex(where))
    if not field:
        raise InputError(f"the board has no {quoted(key)}")
    if beside:
        if not (way := hexes.direction_to(_hex(where), _hex(beside))):
            raise InputError("tap the two hexes that the line lies between")
        item = str(hexes.line_at(_hex(where), way))
    yield from _in_form(dispute, field.form or "")
    yield _toggled(dispute, key.split("."), item)


_CHANGES: dict[str, Callable[..., Iterator[Change]]] = {
    "set": _set,
    "add": _add,
    "remove": removal,
    "link": _link,
    "state": _state,
    "rule": _rule,
    "place": _place,
    "turn": _turn,
    "paint": _paint,
    "unplace": lambda dispute: _in_form(dispute, ""),
}
