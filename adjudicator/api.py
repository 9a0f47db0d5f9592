"""The public Python API. The commands are thin callers of the same code."""

from collections.abc import Callable, Iterable
from os import PathLike
from pathlib import Path
from typing import TypeVar

from adjudicator.checks.checking import Checked, check
from adjudicator.desk import Desk
from adjudicator.errors import InputError, located
from adjudicator.executor.findings import ArmyCheck, Score
from adjudicator.executor.ruling import Ruling
from adjudicator.language import sources
from adjudicator.queries.answers import Differences, Graph, Meeting, Search, Timeline
from adjudicator.queries.lookup import RuleEntry
from adjudicator.queries.points import PointEntry, points
from adjudicator.render.sheets import template_text
from adjudicator.scoresheets import blank_score
from adjudicator.shelf import Shelf
from adjudicator.situation import documents
from adjudicator.situation.documents import Entry

_T = TypeVar("_T")
StrPath = str | PathLike[str]


class Rulebook:
    """One game's rules. `load` makes them."""

    def __init__(self, shelf: Shelf, profiles: Iterable[Path] = ()) -> None:
        self._shelf, self._own, self._desk = shelf, shelf.supplied(profiles), Desk(shelf)
        (self._book,) = shelf.books()

    @property
    def game(self) -> str:
        return self._book.game.name

    @property
    def edition(self) -> str:
        return self._book.game.edition

    def resolve(self, situation: StrPath) -> Ruling:
        """The ruling on one situation, given as YAML or JSON text or as a `Path`."""
        return _worked(situation, "situation", self._own.resolve)

    def army(self, army: StrPath) -> ArmyCheck:
        """The check of one army list, given as text or as a `Path`."""
        return _worked(army, "army list", self._own.army)

    def score(self, score: StrPath) -> Score:
        """Whether one game has ended, and with which points. Its counts are given as text or as a `Path`."""
        return _worked(score, "score", self._own.score)

    def score_template(self, scenario: str) -> str:
        """A score to fill in, for a scenario or, in a game that has none, for the game."""
        return template_text(blank_score(self._shelf, scenario))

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
        files = sources.files(map(Path, paths), *sources.SITUATION_SUFFIXES) if paths else sources.worked([self.game])
        if any(file.suffix == ".rules" for file in files):
            raise InputError("a rule file is checked as it is loaded: pass it to `load` in `rules`")
        return check(self._own if paths else self._shelf, map(sources.read, files), account=not paths)


def load(
    game: str,
    *,
    edition: str | None = None,
    rules: Iterable[StrPath] = (),
    profiles: StrPath | Iterable[StrPath] = (),
    event: StrPath | None = None,
) -> Rulebook:
    """A game's rulebook, with an event's settings and then the rule files in `rules` laid over it."""
    return Rulebook(Shelf(game, edition, _paths(rules), Path(event) if event else None), _paths(profiles))


def _paths(given: StrPath | Iterable[StrPath]) -> list[Path]:
    return [Path(given)] if isinstance(given, str | PathLike) else list(map(Path, given))


def _worked(given: StrPath, what: str, work: Callable[[Entry], _T]) -> _T:
    if isinstance(given, str) and "\n" not in given and given.endswith(sources.SITUATION_SUFFIXES):
        raise InputError(f"a string is the text of the {what}; to read a file, pass Path({given!r})")
    name, text = (None, given) if isinstance(given, str) else sources.read(Path(given))
    with located(name):
        return work(documents.parse(documents.only(text.removeprefix("\ufeff"), what, name)))
