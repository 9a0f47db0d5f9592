"""A ruling with all that its page needs: the situation as it was stated, a sketch, and the rules that it cites."""

from collections.abc import Mapping
from typing import NamedTuple

from adjudicator.checks.expectations import unmet
from adjudicator.executor.report import Report
from adjudicator.executor.resolve import ruling_of
from adjudicator.executor.ruling import Ruling
from adjudicator.executor.sketch import Sketch
from adjudicator.shelf import Shelf
from adjudicator.situation.documents import Entry, Plain
from adjudicator.situation.reader import stated

_TOLD_ELSEWHERE = ("format", "game", "edition", "title", "note", "models", "play", "expect", "ruled")


class Cited(NamedTuple):
    heading: str
    summary: str


class Walkthrough(NamedTuple):
    """`models` and `facts` are as they were typed. `unmet` has what its `expect` block wants, and does not get."""

    ruling: Ruling
    note: str
    models: Mapping[str, Mapping[str, str]]
    facts: Mapping[str, str]
    sketch: Sketch
    rules: Mapping[str, Cited]
    unmet: tuple[str, ...]


def walkthrough(shelf: Shelf, root: Entry, *, replays: bool = True, checks: bool = False) -> Walkthrough:
    book = shelf.book_for(root)
    report = Report.of(book, situation := shelf.situation(book, root), draws=True)
    others = shelf.other_texts(book, root) if replays else None
    ruling = ruling_of(report, book, situation, others, shelf.event_name(book))
    note, models, expect = (stated(root, key) for key in ("note", "models", "expect"))
    return Walkthrough(
        ruling=ruling,
        note=_typed(note.plain()) if note else "",
        models={name.text("a name"): _fields(entry) for name, entry in models.pairs("`models`")} if models else {},
        facts={key: value for key, value in _fields(root).items() if key.lower() not in _TOLD_ELSEWHERE},
        sketch=report.sketch(),
        rules={rule: Cited(book.citation(rule), book.rules[rule].summary) for rule in ruling.labels},
        unmet=tuple(unmet(report, expect)) if checks and expect else (),
    )


def _fields(entry: Entry) -> dict[str, str]:
    return {key.text("a key"): _typed(value.plain()) for key, value in entry.pairs("its fields")}


def _typed(value: Plain, *, is_inner: bool = False) -> str:
    if isinstance(value, dict):
        text = ", ".join(f"{key} {_typed(item, is_inner=True)}" for key, item in value.items())
    elif isinstance(value, list):
        text = ", ".join(_typed(item, is_inner=True) for item in value)
    else:
        return value or ""
    return f"({text})" if is_inner else text
