"""A model's keys while they are put together from a profile, its options and what a file states."""

import re
from collections.abc import Iterable

from adjudicator.language import types
from adjudicator.language.book import Book
from adjudicator.situation.documents import Entry, Plain
from adjudicator.situation.entries import EntryReader, catch_all
from adjudicator.situation.figures import number
from adjudicator.situation.profiles.files import OPTIONS, model_keys
from adjudicator.situation.profiles.finding import words
from adjudicator.situation.values import row_cells, rule_pairs
from adjudicator.text import fold, quoted

COST, DROPS = "points", "drops"
_SWAP = re.compile(r"(?:swap|replace|exchange) (.+?) (?:for|with) (.+)", re.IGNORECASE)


class Draft:
    """With `sorts`, each rule of a profile is put where it belongs, and one that the book lacks with the unknown."""

    def __init__(self, book: Book, entries: EntryReader, *, sorts: bool) -> None:
        self._book, self._entries, self._sorts = book, entries, sorts
        self.fields = {each.key: each for sheet in (None, types.ARMY) for each in book.given(types.MODEL, sheet)}
        self.keys: dict[str, Entry] = {}

    def single(self, keys: dict[str, Entry]) -> dict[str, Entry]:
        """The same keys, with a row's figures one by one."""
        rows = [field for key, field in self.fields.items() if key in keys and field.type.name == "row"]
        cells = {
            self._book.fields[types.MODEL, name].key: cell
            for field in rows
            for name, cell in row_cells(field, keys[field.key]).items()
        }
        return cells | {key: entry for key, entry in keys.items() if self.fields.get(key) not in rows}

    def lists_rules(self, key: str) -> bool:
        return key in self.fields and self.fields[key].name in self._book.rule_fields

    def add(self, keys: dict[str, Entry]) -> None:
        """Lays on a profile or an option: lists grow, a cost and a figure with a sign are added, the rest replaces."""
        for key, entry in self.single(keys).items():
            old = self.keys.get(key)
            if key == DROPS:
                self._drop(name.text("a name") for name in entry.items(f"`{DROPS}`"))
            elif self.lists_rules(key):
                for name, figures in rule_pairs(entry, f"`{key}`"):
                    self._add_rule(key, name, figures)
            elif old and key in self.fields and types.item_of(self.fields[key].type.name):
                self.keys[key] = old.holding([*old.items(f"`{key}`"), *entry.items(f"`{key}`")])
            elif old and (key == COST or str(entry.value).startswith(("+", "-"))):
                self.keys[key] = entry.holding(str(max(_signed(old, key) + _signed(entry, key), 0)))
            else:
                self.keys[key] = entry

    def take_option(self, name: Entry, effect: Entry) -> None:
        """An option that states only its cost gives what its name says."""
        text = name.text("an option")
        is_cost = isinstance(effect.value, str) and effect.value
        keys = {COST: effect} if is_cost else effect.fields(f"the option {quoted(text)}", [*self.fields, DROPS])
        self.add({key: entry for key, entry in keys.items() if key != COST or COST in self.keys})
        if set(keys) - {COST}:
            return
        if swap := _SWAP.fullmatch(text):
            self._drop(swap[1].split(" and "))
        home = OPTIONS if self.lists_rules(OPTIONS) else next(filter(self.lists_rules, self.fields))
        for gained in swap[2].split(" and ") if swap else [text]:
            known = next(filter(self._entries.home, (gained, gained.removesuffix("s"))), gained)
            self._add_rule(home, name.holding(known), name.holding(""))

    def override(self, keys: dict[str, Entry]) -> None:
        """Lays on what a file states. A track that gives one figure keeps the profile's as its printed one."""
        for key, entry in self.single(keys).items():
            if key in self.keys and key in self.fields and self.fields[key].type.name == "track":
                now, top = entry.text(f"`{key}`"), self.keys[key].text(f"`{key}`").rpartition("/")[2]
                if (figure := number(now)) is not None and figure < (number(top) or 0):
                    entry = entry.holding(f"{now}/{top}")
            self.keys[key] = entry

    def echo(self) -> str:
        """Its figures, and then its rules."""
        shown = [key for key in model_keys(self._book) if key in self.keys and key not in ("name", "side")]
        figures = [f"{key} {self.keys[key].value}" for key in shown if isinstance(self.keys[key].value, str)]
        rest = [key for key in shown if self.keys[key].value and not isinstance(self.keys[key].value, str)]
        return "; ".join([", ".join(figures), *(f"{key}: {_shown(self.keys[key].plain())}" for key in rest)])

    def _add_rule(self, key: str, name: Entry, figures: Entry) -> None:
        home = self._entries.home(text := name.text("a rule"))
        if home and home.owner:
            self.keys[home.key] = name
            return
        if key != OPTIONS and not self.fields[key].lenient:
            target = home or (catch_all(self._book) if self._sorts else None)
            key = target.key if target else key
        old = {each.text("a rule"): item for each, item in rule_pairs(self.keys.get(key, name.holding("")), key)}
        if figures.value or any(each.value for each in old.values()):
            self.keys[key] = name.holding(old | {text: figures})
        else:
            self.keys[key] = name.holding([*self.keys.get(key, name.holding([])).items(key), name])

    def _drop(self, names: Iterable[str]) -> None:
        gone = set(map(words, names))
        for key in filter(self.lists_rules, self.keys):
            if isinstance((entry := self.keys[key]).value, list):
                self.keys[key] = entry.holding([x for x in entry.items(key) if words(x.text(key)) not in gone])


def keys_of(entry: Entry, what: str) -> dict[str, Entry]:
    return entry.fields(what, (fold(key.text("a key")) for key, _ in entry.pairs(what)))


def _signed(entry: Entry, key: str) -> int:
    if not re.fullmatch(r"[+-]?[0-9]{1,9}\+?", text := entry.text(f"`{key}`")):
        raise entry.error(f"`{key}` must be a whole number here, and is {quoted(text)}")
    return int(text.removesuffix("+"))


def _shown(value: Plain) -> str:
    if isinstance(value, dict):
        inner = {key: _shown(item) for key, item in value.items()}
        return ", ".join(
            f"{key} ({x})" if isinstance(value[key], dict) else f"{key} {x}".strip() for key, x in inner.items()
        )
    return ", ".join(map(_shown, value)) if isinstance(value, list) else value
