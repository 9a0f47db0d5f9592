"""Results as JSON."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass
from typing import Any


def plain(value: object) -> Any:
    if is_dataclass(value):
        return {each.metadata.get("json", each.name): plain(getattr(value, each.name)) for each in fields(value)}
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, list | tuple) else value


def as_json(value: object) -> str:
    """One object on one line."""
    return json.dumps(plain(value))


def best_first(answers: Sequence[object]) -> Any:
    """The best game's answer is the object, and it holds the others."""
    return plain(answers[0]) | {"other_games": answers[1:]}
