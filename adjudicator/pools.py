"""Shares slow work out among processes, and shows how far it has come."""

import gc
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor, as_completed
from typing import Any, TypeVar

_T = TypeVar("_T")
# Shows how far a stage has come, as it hands on the items.
Progress = Callable[[str, Iterable[Any], int], Iterator[Any]]
_MOST_PROCESSES = 8


def process_pool() -> ProcessPoolExecutor:
    """Its processes keep their books alive, so they collect only what is new, when a task asks."""
    return ProcessPoolExecutor(min(os.cpu_count() or 1, _MOST_PROCESSES), initializer=gc.disable)


def batches(items: Sequence[_T], size: int) -> Iterator[Sequence[_T]]:
    return (items[start : start + size] for start in range(0, len(items), size))


def wait(label: str, futures: Sequence[Future[Any]], progress: Progress) -> None:
    try:
        for future in progress(label, as_completed(futures), len(futures)):
            future.result()
    finally:
        for future in futures:
            future.cancel()
