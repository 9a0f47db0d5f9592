"""Who is at the table, and how the names that people type find them."""

from dataclasses import dataclass
from functools import cached_property

from adjudicator.errors import suggest
from adjudicator.language import types
from adjudicator.language.book import Book, can_be_held
from adjudicator.language.syntax.declarations import Field
from adjudicator.situation.documents import Entry
from adjudicator.table.things import Thing
from adjudicator.text import fold, quoted


@dataclass
class Cast:
    game: Thing
    sides: dict[str, Thing]
    models: dict[str, Thing]
    forms: tuple[str, ...] = ()

    @classmethod
    def of(cls, side_names: list[str], keys: list[str]) -> "Cast":
        sides = {fold(name): Thing(types.SIDE, name) for name in side_names}
        order = list(sides.values())
        for side, opponent in zip(order, order[1:] + order[:1], strict=True):
            side.start |= {"side": side, "opponent": opponent, "awarded": 0}
        models = {fold(key): Thing(types.MODEL, key, {"label": key}) for key in keys}
        return cls(Thing(types.GAME), sides, models)

    @cached_property
    def labels(self) -> list[str]:
        return [model.label for model in self.models.values()]

    def takes(self, field: Field) -> bool:
        """Whether a field belongs to the form in which the positions are given, or to none."""
        return field.form in (None, *self.forms)

    def no_model(self, name: str) -> str:
        return f"there is no model {quoted(name)}{suggest(name, self.labels)}"


def holdable(book: Book) -> list[str]:
    """The names of the rules that a model can have."""
    return [rule.name for rule in book.rules.values() if can_be_held(book.game, rule.rank)]


def named_rule(book: Book, entry: Entry) -> str:
    if fold(name := entry.text("a rule")) in book.names:
        return book.names[fold(name)]
    known = list(book.rules) if name[:1].isdigit() else [rule.name for rule in book.rules.values()]
    raise entry.error(f"there is no rule {quoted(name)}{suggest(name, known)}")
