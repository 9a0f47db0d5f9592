"""Finds the profiles that a name could mean."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from adjudicator.situation.profiles.files import Profile
from adjudicator.text import fold


def candidates(name: str, profiles: Sequence[Profile]) -> list[Profile]:
    """Those that fit best: by the whole name, by its first part, or by its opening words."""
    wanted = words(name)
    tests: tuple[Callable[[Profile], bool], ...] = (
        lambda profile: words(profile.label) == wanted,
        lambda profile: words(profile.name) == wanted,
        lambda profile: words(re.split(r",| - | \(", profile.name)[0]) == wanted,
        lambda profile: words(profile.name)[: len(wanted)] == wanted,
    )
    return next(filter(None, ([each for each in profiles if test(each)] for test in tests)), []) if wanted else []


@lru_cache(maxsize=8192)
def words(name: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", fold(name).replace("&", " and ").replace("'", "")))
