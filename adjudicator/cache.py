"""Keeps what is slow to work out in the user's cache folder. A cache that fails in any way only costs time."""

import gc
import hashlib
import os
import pickle
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import TypeVar

from platformdirs import user_cache_path

_T = TypeVar("_T")
_MOST_FILES = 40


def cached(key: str, kind: type[_T], make: Callable[[], _T]) -> _T:
    """`key` must change with everything that `make` reads, apart from the code and Python."""
    path = cache_path(repr((key, kind.__name__)), "pickle")
    # Unpickling a damaged file can raise nearly anything.
    with suppress(Exception), _uncollected():
        if isinstance(found := pickle.loads(path.read_bytes()), kind):
            return found
    made = make()
    with suppress(OSError, RecursionError):
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        draft = path.with_suffix(f".{os.getpid()}")
        draft.write_bytes(pickle.dumps(made))
        draft.replace(path)
        for old in sorted(path.parent.glob("*.pickle"), key=lambda each: each.stat().st_mtime)[:-_MOST_FILES]:
            old.unlink()
    return made


def cache_path(key: str, suffix: str) -> Path:
    name = hashlib.sha256(repr((key, _code())).encode()).hexdigest()[:16]
    return user_cache_path("adjudicator") / f"{name}.{suffix}"


@contextmanager
def _uncollected() -> Iterator[None]:
    """The garbage collector would take most of the time of loading many small objects."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@cache
def _code() -> str:
    files = sorted(Path(__file__).parent.rglob("*.py"))
    return repr((sys.version, [(path.name, path.stat().st_mtime_ns) for path in files]))
