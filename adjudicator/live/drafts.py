"""A situation as plain text values, and the file that holds it."""

import copy
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import yaml

from adjudicator.errors import InputError
from adjudicator.situation.documents import Entry, Plain
from adjudicator.situation.reader import RULED
from adjudicator.text import fold, quoted

MODELS, PLAY = "models", "play"
Change = tuple[Sequence[str], Plain | None]
"""The keys that lead to a value, and what it becomes. None removes it."""


class _Dumper(yaml.SafeDumper):
    """Values are read as text, so `4` needs no quotes."""

    yaml_implicit_resolvers = {}  # noqa: RUF012

    def ignore_aliases(self, data: object) -> bool:
        return True


class Draft(NamedTuple):
    """`head` is the text of `keys`, which has all but the lines."""

    keys: Mapping[str, Plain]
    head: str
    lines: tuple[str, ...] = ()

    @classmethod
    def of(cls, keys: Mapping[str, Plain], lines: Sequence[str] = ()) -> "Draft":
        return cls(keys, "".join(_block(key, value) for key, value in keys.items()), tuple(lines))

    @classmethod
    def read(cls, root: Entry) -> "Draft":
        keys = {fold(key.text("a key")): value for key, value in root.pairs("a situation")}
        lines = [each.text("a line of `play`") for each in keys[PLAY].items("`play`")] if PLAY in keys else []
        return cls.of({key: value.plain() for key, value in keys.items() if key not in (PLAY, RULED)}, lines)

    @property
    def text(self) -> str:
        return self.head + (f"{PLAY}:\n{''.join(map(_line, self.lines))}" if self.lines else "")

    def get(self, *path: str) -> Plain | None:
        value: Plain | None = dict(self.keys)
        for key in path:
            value = value.get(_as_stated(value, key)) if isinstance(value, dict) else None
        return value

    def changed(self, changes: Sequence[Change]) -> "Draft":
        keys = copy.deepcopy(dict(self.keys))
        for path, value in changes:
            if not path or fold(path[0]) in (PLAY, RULED):
                raise InputError("say a line of `play` by itself")
            holder = keys
            for key in path[:-1]:
                name = _as_stated(holder, key)
                inner = holder[name] = holder.get(name) or {}
                if not isinstance(inner, dict):
                    raise InputError(f"{quoted(key)} holds no keys")
                holder = inner
            if value is None:
                holder.pop(_as_stated(holder, path[-1]), None)
            else:
                holder[_as_stated(holder, path[-1])] = value
        return Draft.of({key: value for key, value in keys.items() if value not in ({}, [])}, self.lines)


def _as_stated(mapping: Mapping[str, Plain], key: str) -> str:
    return next((each for each in mapping if fold(each) == fold(key)), key)


def flow(value: object) -> str:
    """YAML on one line."""
    text = yaml.dump([value], Dumper=_Dumper, default_flow_style=True, width=10**9, allow_unicode=True, sort_keys=False)
    return text.strip()[1:-1]


def _block(key: str, value: Plain) -> str:
    if key != MODELS or not isinstance(value, dict):
        return f"{flow(key)}: {flow(value)}\n"
    return f"{key}:\n" + "".join(f"  {flow(name)}: {flow(model)}\n" for name, model in value.items())


@lru_cache(maxsize=20_000)
def _line(text: str) -> str:
    return f"  {yaml.dump([text], Dumper=_Dumper, width=10**9, allow_unicode=True)}"
