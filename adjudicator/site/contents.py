"""What the site holds for one game, and at which address."""

from collections import Counter
from functools import cached_property
from typing import Any, NamedTuple

import yaml

from adjudicator.desk import Desk
from adjudicator.errors import InputError
from adjudicator.language import sources
from adjudicator.queries.answers import WorkedRuling
from adjudicator.queries.examples import Example, examples
from adjudicator.queries.lookup import RuleEntry
from adjudicator.queries.when.understanding import occasions
from adjudicator.shelf import Shelf
from adjudicator.text import quoted, slug

_LONGEST_ADDRESS = 80


class Worked(NamedTuple):
    """A worked ruling and the name of its page. `question` is set for one of the course."""

    example: Example
    entry: WorkedRuling
    address: str
    question: str | None


class Contents:
    """`shelf` holds one game."""

    def __init__(self, shelf: Shelf) -> None:
        self.shelf, self.desk = shelf, Desk(shelf)
        (self.book,) = shelf.books()
        self.game, self.readings = self.book.game.name, shelf.readings(self.book)

    def address(self, rule: str) -> str:
        return f"{self.game}/rules/{rule}"

    @cached_property
    def entries(self) -> dict[str, RuleEntry]:
        return {entry.id: entry for entry in self.desk.rules(None)}

    @cached_property
    def front(self) -> dict[str, Any]:
        """What `kb/site` puts in front. A game needs no such file."""
        path = sources.KB / "site" / f"{self.game}.yaml"
        charts = {each.title.capitalize(): each.title for each in occasions(self.book)}
        defaults = {"course": [], "sheet": {}, "terms": [], "charts": charts}
        return defaults | (yaml.load(sources.read(path).text, yaml.BaseLoader) if path.exists() else {})

    @cached_property
    def worked(self) -> dict[tuple[str, int], Worked]:
        """Every worked ruling in the order of its file, by that file and its line."""
        questions = {each["ruling"]: each["question"] for each in self.front["course"]}
        found, taken = {}, Counter[str]()
        for example in sorted(examples(self.book), key=lambda each: each.key):
            entry = example.entry
            taken[name := slug(entry.title).replace(".", "-")[:_LONGEST_ADDRESS].strip("-")] += 1
            address = f"{self.game}/rulings/{name}" + f"-{taken[name]}" * (taken[name] > 1)
            found[example.key] = Worked(example, entry, address, questions.get(entry.title))
        return found

    @cached_property
    def course(self) -> list[Worked]:
        by_title = {each.entry.title: each for each in self.worked.values()}
        if missing := [each["ruling"] for each in self.front["course"] if each["ruling"] not in by_title]:
            raise InputError(f"the course of {self.game} names no worked ruling: {quoted(missing[0])}")
        return [by_title[each["ruling"]] for each in self.front["course"]]
