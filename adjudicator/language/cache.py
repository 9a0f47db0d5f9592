"""Keeps compiled books in the user's cache folder. A cache that fails in any way only costs time."""

import os
import pickle
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from adjudicator.language.book import Book
from adjudicator.language.sources import Source, fingerprint, grammar


def cached_book(sources: Sequence[Source], edition: Source | None, overlays: Sequence[Source]) -> Book:
    path = user_cache_path("adjudicator") / f"{_key([*sources, *filter(None, [edition]), *overlays])}.pickle"
    # Unpickling a damaged file can raise nearly anything.
    with suppress(Exception):
        if isinstance(book := pickle.loads(path.read_bytes()), Book):
            return book

    from adjudicator.language.compiler import compile_book

    book = compile_book(sources, edition, overlays)
    with suppress(OSError, RecursionError):
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        draft = path.with_suffix(f".{os.getpid()}")
        draft.write_bytes(pickle.dumps(book))
        draft.replace(path)
    return book


def _key(sources: list[Source]) -> str:
    """Changes with the rule files and their names, the grammar, the compiler and Python."""
    compiler = [(path.name, path.stat().st_mtime_ns) for path in sorted(Path(__file__).parent.rglob("*.py"))]
    setting = repr((sys.version, compiler, [source.name for source in sources]))
    return fingerprint([*sources, Source("grammar", grammar()), Source("setting", setting)])
