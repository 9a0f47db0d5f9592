"""What the page shows of the table, so that models can be described, linked and placed by tapping."""

from itertools import product
from typing import NamedTuple

from markupsafe import Markup

from adjudicator.language import types
from adjudicator.language.syntax.declarations import Field
from adjudicator.live.casting import is_relation, known_models, names_in
from adjudicator.live.disputes import Dispute
from adjudicator.live.drafts import MODELS
from adjudicator.render.pictures.board import Board
from adjudicator.situation.documents import Entry, entry_of
from adjudicator.situation.entries import EntryReader, presets
from adjudicator.situation.models import STATES
from adjudicator.situation.values import rule_pairs
from adjudicator.table.hexes import Hex
from adjudicator.text import fold
from adjudicator.web.composing import NUMBERS
from adjudicator.web.turns import choices, field_path

_COLUMNS, _ROWS, _MOST_ACROSS = 7, 6, 40
_OWN_CONTROLS = ("state", "distances", types.HEX, types.DIRECTION)


class Control(NamedTuple):
    """One key of a model or of the game. With no `keys`, its value is typed."""

    key: str
    path: list[str]
    value: str
    keys: list[str]
    is_number: bool = False


class Listed(NamedTuple):
    """A rule that a model has. `costs` can be tapped if it could have one and has none."""

    text: str
    place: int
    costs: list[str]


class Card(NamedTuple):
    """The model that is being set up. `links` says, for each relation, to which other models it holds.

    What a game declares first is taken to be wanted most: its first choice of words is `kind`, and its later relations
    are `rarer` until they hold.
    """

    name: str
    kind: Control | None
    links: dict[str, dict[str, bool]]
    rarer: list[str]
    rules: dict[str, tuple[list[Listed], list[str]]]
    states: dict[str, bool]
    figures: list[Control]
    distances: list[Control]


def place_fields(dispute: Dispute) -> tuple[Field | None, Field | None]:
    """Where a model stands on a board, and which way it looks."""
    given = dispute.book.given(types.MODEL)
    at, direction = (next((x for x in given if x.type.name == name), None) for name in (types.HEX, types.DIRECTION))
    return at, direction


def is_on_board(dispute: Dispute) -> bool:
    at, _ = place_fields(dispute)
    return bool(at and dispute.situation.cast.takes(at))


def board_fields(dispute: Dispute) -> list[Field]:
    kinds = (types.list_of(types.HEX), types.list_of(types.LINE))
    return [field for field in dispute.book.given(types.GAME) if field.type.name in kinds]


def board(dispute: Dispute) -> Markup | None:
    """It grows as models come near its edge."""
    if not place_fields(dispute)[0]:
        return None
    sketch = dispute.report.sketch()
    used = [x for stroke in (*sketch.before, *sketch.after) if stroke.shape == "piece" for x in stroke.value]
    size = next((stroke.value for stroke in sketch.before if stroke.shape == "extent"), None)
    spans = []
    for axis, least in enumerate((_COLUMNS, _ROWS)):
        places = [each[axis] for each in used] or [2]
        low = min(places) - 2 if min(places) < 1 or max(places) > 2 * least else 0
        high = min(max(max(places) + 3, low + least), low + _MOST_ACROSS)
        spans.append(range(max(low, 0), min(high, size[axis])) if size else range(low, high))
    return Board(sketch, (Hex(*pair) for pair in product(*spans))).svg("The board")


def card(dispute: Dispute, name: str) -> Card:
    book, model = dispute.book, dispute.model(name)
    declared = sorted(book.given(types.MODEL), key=lambda each: each.at)
    fields = [each for each in declared if dispute.situation.cast.takes(each)]
    others = [each for each in dispute.situation.cast.models.values() if each is not model]
    single = [x for x in fields if not types.item_of(types.plain(x.type.name)) and x.type.name not in _OWN_CONTROLS]
    links = {
        field.key: {other.label: other in model.start.get(field.name, ()) for other in others}
        for field in fields
        if is_relation(field) and types.item_of(field.type.name) and others
    }
    kind = next((field for field in single if types.words_of(field.type.name)), None)
    shown = str(dispute.recent.models[model.label].get(kind.key)) if kind else ""
    return Card(
        name=name,
        kind=_control(dispute, kind, [MODELS, name, kind.key])._replace(value=shown) if kind else None,
        links=links,
        rarer=[key for key, holds in list(links.items())[1:] if not any(holds.values())],
        rules={field.key: _rules(dispute, name, field) for field in fields if field.name in book.rule_fields},
        states={
            field.key: field.key in map(fold, names_in(dispute.draft.get(MODELS, name, STATES)))
            for field in fields
            if field.type.name == "state"
        },
        figures=[
            _control(dispute, field, [MODELS, name, field.key])
            for field in (*single, *(x for x in fields if x.type.name == types.list_of(types.TEXT)))
            if field is not kind
        ],
        distances=[
            Control(other.label, path, _text(dispute, path), [], True)
            for field in fields
            if field.type.name == "distances"
            for other in others
            for path in [[MODELS, name, field.key, other.label]]
        ],
    )


def game_controls(dispute: Dispute) -> list[Control]:
    book = dispute.book
    fields = [x for x in book.given(types.GAME) if x not in board_fields(dispute) and dispute.situation.cast.takes(x)]
    editions = dispute.shelf.editions(book.game.name)
    found = [Control("title", ["title"], _text(dispute, ["title"]), [])]
    found += [Control("edition", ["edition"], book.game.edition, editions)] * (len(editions) > 1)
    found += [_control(dispute, field, field.key.split(".")) for field in fields]
    for side, field in product(dispute.situation.cast.sides, book.given(types.SIDE)):
        if dispute.situation.cast.takes(field):
            found.append(_control(dispute, field, field_path(field, side))._replace(key=f"{side} {field.key}"))
    return found


def _control(dispute: Dispute, field: Field, path: list[str]) -> Control:
    keys = list(presets(dispute.book)) if field.owner else choices(dispute, field)
    if field.key == "name":
        side = dispute.model(path[1]).start["side"].label
        keys = [x.label for x in known_models(dispute) if x.side in (None, fold(side))]
    is_number = keys is NUMBERS and field.type.name != "track"
    return Control(field.key, path, _text(dispute, path), [] if keys is NUMBERS else keys, is_number)


def _text(dispute: Dispute, path: list[str]) -> str:
    value = dispute.draft.get(*path)
    return value if isinstance(value, str) else ", ".join(names_in(value))


def stated_rules(dispute: Dispute, name: str, key: str) -> list[tuple[Entry, Entry]]:
    return rule_pairs(entry_of(dispute.draft.get(MODELS, name, key) or [], ""), f"`{key}`")


def _rules(dispute: Dispute, name: str, field: Field) -> tuple[list[Listed], list[str]]:
    book, reader = dispute.book, EntryReader(dispute.book, dispute.situation.cast)
    has_costs = not types.ranked(field.type.name)[1]
    listed = []
    for place, (entry, _) in enumerate(stated_rules(dispute, name, field.key)):
        rule = book.names.get(fold(text := entry.text("a rule")))
        listed.append(Listed(text, place, NUMBERS[:4] if has_costs and rule and book.activations(rule) else []))
    spellings = () if field.lenient else reader.spellings(field).values()
    return listed, sorted(set(spellings), key=fold)
