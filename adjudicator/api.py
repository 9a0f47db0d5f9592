"""The public Python API. The commands are thin callers of the same code."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from adjudicator.checks.checking import Checked, check
from adjudicator.desk import Desk
from adjudicator.errors import InputError, located
from adjudicator.executor.ruling import Ruling
from adjudicator.language import sources
from adjudicator.queries.answers import Differences, Graph, Meeting, Search, Timeline
from adjudicator.queries.lookup import RuleEntry
from adjudicator.queries.points import PointEntry, points
from adjudicator.shelf import Shelf
from adjudicator.situation import documents

StrPath = str | PathLike[str]


class Rulebook:
    """One game's rules. `load` makes them."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf, self._desk = shelf, Desk(shelf)
        (self._book,) = shelf.books()

    @property
    def game(self) -> str:
        return self._book.game.name

    @property
    def edition(self) -> str:
        return self._book.game.edition

    def resolve(self, situation: StrPath) -> Ruling:
        """The ruling on one situation, given as YAML or JSON text or as a `Path`."""
        if isinstance(situation, str) and "\n" not in situation and situation.endswith(sources.SITUATION_SUFFIXES):
            raise InputError(f"a string is the text of a situation; to read a file, pass Path({situation!r})")
        name, text = (None, situation) if isinstance(situation, str) else sources.read(Path(situation))
        with located(name):
            if len(found := documents.split(text.removeprefix("\ufeff"))) != 1:
                raise InputError(f"one situation is needed, and this holds {len(found)}")
            return self._shelf.resolve(documents.parse(found[0]))

    def rule(self, query: str | None = None) -> tuple[RuleEntry, ...]:
        """The rules that a number, a name or a players' word finds, best first. With no query, all of them."""
        return self._desk.rules(query)

    def ask(self, question: str) -> Search:
        """The rules that settle a question in table talk, best first; none if the books do not cover it."""
        return self._desk.ask(question)

    def when(self, moment: str, *, with_rules: Iterable[str] | None = None, depth: int = 1) -> Timeline:
        """What happens at a moment, given in plain words. `with_rules` names the special rules on the table."""
        table = [with_rules] if isinstance(with_rules, str) else None if with_rules is None else list(with_rules)
        return self._desk.when(moment, table, depth)[0]

    def between(self, one: str, other: str) -> Meeting:
        """How two rules meet, and which wins."""
        return self._desk.between(one, other)[0]

    def diff(self, one: str, other: str) -> Differences:
        """What differs between two of the game's editions."""
        return self._desk.diff(one, other)

    def graph(self, rule: str | None = None) -> Graph:
        """The rule graph, whole or around one rule."""
        return self._desk.graph(rule)

    def points(self, *, every: bool = False) -> tuple[PointEntry, ...]:
        """The open points to announce before play or, with `every`, those of every grade."""
        return points(self._book, self._shelf.readings(self._book), every=every)

    def check(self, *paths: StrPath) -> Checked:
        """Runs the worked rulings in these files and folders, or the game's built-in ones."""
        files = sources.files(map(Path, paths or [sources.KB / "rulings" / self.game]), *sources.SITUATION_SUFFIXES)
        if any(file.suffix == ".rules" for file in files):
            raise InputError("a rule file is checked as it is loaded: pass it to `load` in `rules`")
        return check(self._shelf, map(sources.read, files), account=not paths)


def load(
    game: str, *, edition: str | None = None, rules: Iterable[StrPath] = (), event: StrPath | None = None
) -> Rulebook:
    """A game's rulebook, with an event's settings and then the rule files in `rules` laid over it."""
    paths = [Path(rules)] if isinstance(rules, str | PathLike) else list(map(Path, rules))
    return Rulebook(Shelf(game, edition, paths, Path(event) if event else None))
