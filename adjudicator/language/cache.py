"""Compiles a book, unless the cache has it."""

from collections.abc import Sequence

from adjudicator.cache import cached
from adjudicator.language.book import Book
from adjudicator.language.sources import Source, fingerprint, grammar


def cached_book(sources: Sequence[Source], edition: Source | None, overlays: Sequence[Source]) -> Book:
    def compiled() -> Book:
        from adjudicator.language.compiler import compile_book

        return compile_book(sources, edition, overlays)

    files = [*sources, *filter(None, [edition]), *overlays]
    names = Source("names", repr([source.name for source in files]))
    return cached(fingerprint([*files, Source("grammar", grammar()), names]), Book, compiled)
