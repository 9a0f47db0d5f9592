"""`check --mutate`: finds the changes to the rules that no worked ruling notices."""

import gc
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from adjudicator.books import Choices
from adjudicator.checks.mutants import Mutant, Site, mutated, sites, watched
from adjudicator.checks.worked import Held, fails_when_read_by, run
from adjudicator.errors import InputError
from adjudicator.language.book import Book, Spelling
from adjudicator.language.patterns import show
from adjudicator.pools import Progress, batches, process_pool, wait
from adjudicator.shelf import Shelf
from adjudicator.situation.documents import Document
from adjudicator.text import fold

_AT_ONCE = 12


@dataclass(frozen=True, kw_only=True)
class Unnoticed:
    game: str
    rule: str | None
    file: str
    line: int
    column: int
    change: str
    is_reached: bool


@dataclass(frozen=True, kw_only=True)
class Mutation:
    """`tried` and `noticed` count the changes, for each game."""

    tried: dict[str, int]
    noticed: dict[str, int]
    unnoticed: tuple[Unnoticed, ...]


class Bench(NamedTuple):
    """All that another process needs to load the same books."""

    choices: Choices
    profiles: tuple[Path, ...]


def mutate(bench: Bench, rulings: Sequence[Document], is_wanted: Callable[[str], bool], progress: Progress) -> Mutation:
    """Changes the rule files whose names are wanted. Each change is tried only on the rulings that reach it."""
    shelf = _shelf(bench)
    held, reached = {}, defaultdict(list)
    for document in progress("Playing the worked rulings", rulings, len(rulings)):
        held[document] = _held(bench, document)
        for mutant in _reach(held[document]):
            reached[mutant].append(document)
    books = dict.fromkeys([*shelf.books(), *(each.book for each in held.values())])
    places = {m: (book, own[0]) for book in books for m, own in _sites(book).items() if is_wanted(m.at.file)}
    suspects = {mutant: _suspects(site, reached[mutant], held) for mutant, (_, site) in sorted(places.items())}
    with process_pool() as pool:
        futures = [pool.submit(_unnoticed, bench, each) for each in batches(list(suspects.items()), _AT_ONCE)]
        wait(f"Trying {len(places):,} changes", futures, progress)
    unnoticed = tuple(
        Unnoticed(
            game=places[mutant][0].game.name,
            rule=_rule(places[mutant][1]),
            **mutant.at._asdict(),
            change=mutant.change,
            is_reached=bool(suspects[mutant]),
        )
        for future in futures
        for mutant in future.result()
    )
    tried, missed = Counter(book.game.name for book, _ in places.values()), Counter(each.game for each in unnoticed)
    return Mutation(tried=dict(tried), noticed={x: tried[x] - missed[x] for x in tried}, unnoticed=unnoticed)


@cache
def _shelf(bench: Bench) -> Shelf:
    return Shelf(*bench.choices).supplied(bench.profiles)


@cache
def _held(bench: Bench, document: Document) -> Held:
    if isinstance(held := run(_shelf(bench), document), list):
        raise InputError(*held, "every worked ruling must hold before the rules are changed")
    return held


_sites = cache(sites)


@cache
def _watch(book: Book) -> tuple[Book, set[Mutant]]:
    reached: set[Mutant] = set()
    return watched(book, reached), reached


def _reach(held: Held) -> set[Mutant]:
    book, reached = _watch(held.book)
    reached.clear()
    held.fails_by(book)
    return reached


def _rule(site: Site) -> str | None:
    return site.item if isinstance(site.item, str) else getattr(site.item, "rule", None)


def _suspects(site: Site, reaching: list[Document], held: dict[Document, Held]) -> list[Document]:
    """The rulings that might notice a change, the likeliest first."""
    rule, found = _rule(site), dict.fromkeys(reaching)
    if not site.is_watched:
        phrases = [fold(show(each, {})) for each in site.item.patterns] if isinstance(site.item, Spelling) else []
        found |= {x: None for x, y in held.items() if rule in y.involved or any(p in x.text.lower() for p in phrases)}
    return sorted(found, key=lambda each: (held[each].remoteness(rule), len(each.text)))


def _unnoticed(bench: Bench, batch: Sequence[tuple[Mutant, list[Document]]]) -> list[Mutant]:
    return [mutant for mutant, rulings in batch if not any(_notices(bench, mutant, rulings))]


def _notices(bench: Bench, mutant: Mutant, rulings: list[Document]) -> Iterator[bool]:
    changed = cache(lambda book: mutated(book, mutant, _sites(book)[mutant]))
    for document in rulings:
        gc.collect(0)
        held = _held(bench, document)
        if places := _sites(held.book).get(mutant):
            book = changed(held.book)
            is_read = isinstance(places[0].item, Spelling)
            yield fails_when_read_by(_shelf(bench), book, document) if is_read else held.fails_by(book)
