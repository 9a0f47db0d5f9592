"""Results as JSON."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass
from typing import Any

from adjudicator.executor.findings import ArmyCheck, Score
from adjudicator.executor.ruling import Need, Ruling

FORMAT = 1


def plain(value: object) -> Any:
    if is_dataclass(value):
        found = {field.name: plain(getattr(value, field.name)) for field in fields(value)}
        if isinstance(value, Need):
            found["for"] = found.pop("what")
        return {"format": FORMAT} | found if isinstance(value, Ruling | ArmyCheck | Score) else found
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, list | tuple) else value


def as_json(value: object) -> str:
    """One object on one line."""
    return json.dumps(plain(value))


def best_first(answers: Sequence[object]) -> Any:
    """The best game's answer is the object, and it holds the others."""
    return plain(answers[0]) | {"other_games": answers[1:]}
