"""Keeps what is slow to work out in the user's cache folder. A cache that fails in any way only costs time."""

import gc
import hashlib
import os
import pickle
import sys
import threading
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import TypeVar

from platformdirs import user_cache_path

_T = TypeVar("_T")
_MOST_FILES = 200
_MOST_BYTES = 200_000_000


def cached(key: str, kind: type[_T], make: Callable[[], _T]) -> _T:
    """`key` must change with everything that `make` reads, apart from the code and Python."""
    path = cache_path(repr((key, kind.__name__)), "pickle")
    # Unpickling a stranger's file can raise nearly anything.
    with suppress(Exception), _uncollected():
        data = memoryview(path.read_bytes())
        if data[:4] == _checksum(path, data[4:]) and isinstance(found := pickle.loads(data[4:]), kind):
            return found
    made = make()
    with suppress(OSError, RecursionError):
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        draft, pickled = path.with_suffix(f".{os.getpid()}-{threading.get_ident()}.pickle"), pickle.dumps(made)
        draft.write_bytes(_checksum(path, pickled) + pickled)
        draft.replace(path)
        _prune(path.parent)
    return made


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


def _checksum(path: Path, data: bytes | memoryview) -> bytes:
    """Damage inside a text or a packed node would otherwise go unseen, and so would a file under another's name."""
    return zlib.crc32(data, zlib.crc32(path.name.encode())).to_bytes(4)


def _prune(folder: Path) -> None:
    files = sorted(((path.stat(), path) for path in folder.glob("*.pickle")), key=lambda pair: -pair[0].st_mtime)
    size = 0
    for count, (status, path) in enumerate(files):
        size += status.st_size
        if count >= _MOST_FILES or size > _MOST_BYTES:
            path.unlink()


def cache_path(key: str, suffix: str) -> Path:
    name = hashlib.sha256(repr((key, _code())).encode()).hexdigest()[:16]
    return user_cache_path("adjudicator") / f"{name}.{suffix}"


def stamp(folder: Path, suffix: str) -> str:
    """It changes when a file of this kind does. `os.walk` is several times as quick as `Path.rglob`."""
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = set(folders) - {"__pycache__"}
        found += [(x, os.stat(f"{parent}/{x}").st_mtime_ns) for x in names if x.endswith(suffix)]  # noqa: PTH116
    return repr(sorted(found))


@cache
def _code() -> str:
    return sys.version + stamp(Path(__file__).parent, ".py")
