"""The slow part of a site, shared out among processes: the rulings and the interaction matrix."""

import gc
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from markupsafe import Markup

from adjudicator.books import Choices
from adjudicator.errors import InputError
from adjudicator.language import sources
from adjudicator.pools import Progress, batches, process_pool, wait
from adjudicator.queries.between.matrix import Cell
from adjudicator.render.html import rendered
from adjudicator.shelf import Shelf
from adjudicator.site.contents import Contents, Worked
from adjudicator.site.showing import Evidence, showing
from adjudicator.situation import documents
from adjudicator.walkthroughs import walkthrough

Key = tuple[str, int]
_AT_ONCE = 12


class Played(NamedTuple):
    """A worked ruling's page, and what it cites. `evidence` is None unless it holds under the site's own rules."""

    body: Markup
    cites: frozenset[str]
    evidence: Evidence | None


class Results(NamedTuple):
    """`cells` has those of the matrix that a worked ruling shows, each with that ruling."""

    contents: Contents
    played: dict[Key, Played]
    cells: dict[Cell, Worked]

    @classmethod
    def of(cls, contents: Contents, played: dict[Key, Played], cells: list[Cell]) -> "Results":
        evidence = [each.evidence for each in played.values() if each.evidence]
        found = ((cell, showing(contents.book, cell, evidence)) for cell in cells)
        return cls(contents, played, {cell: contents.worked[example.key] for cell, example in found if example})


def worked_out(shelf: Shelf, progress: Progress) -> list[Results]:
    with process_pool() as pool:
        texts = [(game, each) for game in shelf.games() for each in (None, *sources.edition_sources(game))]
        compiling = [pool.submit(_compile, shelf.choices._replace(game=game), each) for game, each in texts[::-1]]
        wait("Compiling the rules", compiling, progress)
        games = [Contents(Shelf(*shelf.choices._replace(game=book.game.name))) for book in shelf.books()]
        cells = [pool.submit(_cells, each.shelf.choices) for each in games]
        playing = [
            [pool.submit(_play, each.shelf.choices, keys) for keys in batches([*each.worked], _AT_ONCE)]
            for each in games
        ]
        # The rules' pages need these, and this process is otherwise idle now.
        for each in games:
            _ = each.entries
        wait("Playing the worked rulings", [*cells, *(batch for own in playing for batch in own)], progress)
    return [
        Results.of(contents, {key: page for batch in own for key, page in batch.result().items()}, matrix.result())
        for contents, own, matrix in zip(games, playing, cells, strict=True)
    ]


def _compile(choices: Choices, edition: str | None) -> None:
    """Only fills the cache. The faults of a book that is needed are reported when it is loaded."""
    with suppress(InputError):
        Shelf(*choices).book(choices.game or "", edition)


@cache
def _contents(choices: Choices) -> Contents:
    return Contents(Shelf(*choices))


def _cells(choices: Choices) -> list[Cell]:
    return (contents := _contents(choices)).desk.matrix(contents.book)


def _play(choices: Choices, keys: Sequence[Key]) -> dict[Key, Played]:
    contents = _contents(choices)
    gc.collect(1)
    return {key: _played(contents, key) for key in keys}


def _played(contents: Contents, key: Key) -> Played:
    """Only the rulings of the course are replayed under other readings and texts, since that is slow."""

    def link(_: str, rule: str) -> str | None:
        return f"../rules/{rule}.html" if rule in contents.book.rules else None

    example, _, _, question = contents.worked[key]
    try:
        found = walkthrough(contents.shelf, documents.parse(example.document), replays=bool(question), checks=True)
    except InputError as error:
        return Played(rendered("unplayable", link, faults=error.faults), frozenset(), None)
    is_usual = not found.unmet and not re.search(r"^(readings|without):", example.situation, re.MULTILINE)
    is_usual = is_usual and found.ruling.edition == contents.book.game.edition
    body = rendered("walkthrough", link, walkthrough=found, question=question, level=2)
    return Played(body, frozenset(found.ruling.labels), Evidence.of(example, found.ruling) if is_usual else None)
