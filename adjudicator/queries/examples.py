"""Finds the built-in worked rulings that are about a rule, without running them."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from adjudicator.language import sources
from adjudicator.language.book import Book
from adjudicator.queries.answers import WorkedRuling
from adjudicator.situation import documents
from adjudicator.situation.documents import Document
from adjudicator.text import fold


class Example(NamedTuple):
    """`situation` is its folded text before `expect`, and `expected` has the words of that block."""

    file: str
    document: Document
    situation: str
    expected: frozenset[str]

    @property
    def key(self) -> tuple[str, int]:
        return self.file, self.document.line

    @property
    def entry(self) -> WorkedRuling:
        title = re.search(r"^title:.*(\n .*)*", self.document.text, re.MULTILINE)
        text = documents.parse(Document(1, title[0])).fields("it", ["title"])["title"].text("it") if title else ""
        blank = len(self.document.text) - len(self.document.text.lstrip("\n"))
        return WorkedRuling(title=text, file=self.file, line=self.document.line + blank)

    def expects(self, rule: str) -> bool:
        return rule in self.expected

    def names(self, book: Book, rule: str) -> bool:
        """Whether a model in it has the rule, or uses it."""
        for stem in _stems(book, rule):
            if stem in self.situation and re.search(rf"\b{re.escape(stem)}s?(?!\w)", self.situation):
                return True
        return False


@lru_cache(maxsize=64)
def _stems(book: Book, rule: str) -> list[str]:
    names = (book.rules[rule].name, *book.rules[rule].aliases) if book.is_held(rule) else ()
    return [fold(name).removesuffix("s") for name in names]


def examples(book: Book, *rules: str) -> list[Example]:
    """Those about all of these rules, in the book's own edition first, and then the surest and shortest."""
    found = _all(book.game.name)
    for rule in rules:
        is_held = book.is_held(rule)
        found = [each for each in found if rule in each.expected or (is_held and each.names(book, rule))]

    def remoteness(example: Example) -> tuple[bool, bool, int, int]:
        edition = re.search(r"edition: (\w+)", example.situation)
        is_other = edition[1] != book.game.edition if edition else bool(book.differing)
        is_altered = "readings:" in example.situation or "without:" in example.situation
        return is_other, is_altered, -sum(map(example.expects, rules)), len(example.situation)

    return sorted(found, key=remoteness)


def starters(book: Book) -> list[Example]:
    """The common disputes that a page offers to start from, but for those that name a rule which is not in force."""
    common = (each for each in _all(book.game.name) if each.file.endswith("/common-disputes.yaml"))
    return [each for each in common if not any(each.names(book, rule) for rule in book.dropped)]


@cache
def _all(game: str) -> list[Example]:
    found = []
    for path in (
        sources.files([sources.KB / "rulings" / game], ".yaml") if (sources.KB / "rulings" / game).is_dir() else ()
    ):
        for document in documents.split(sources.read(path).text):
            situation, _, expect = document.text.partition("\nexpect:")
            situation = re.sub(r"^(title|note):.*(\n .*)*", "", situation, flags=re.MULTILINE).lower()
            words = frozenset(re.findall(r"[\w.-]+(?![\w.:-])", expect))
            found.append(Example(f"{game}/{path.name}", document, situation, words))
    return found
