"""Goes through an army list or a score. A missing fact costs only the statement that needs it."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, TypeVar

from adjudicator.errors import InputError
from adjudicator.executor import frames as f
from adjudicator.executor import log
from adjudicator.executor.machine import Machine
from adjudicator.executor.procedures import begin, new_run
from adjudicator.executor.report import plain
from adjudicator.executor.running import Runner
from adjudicator.executor.trace import Mark, MissingFieldError, NeedsInputError, unique
from adjudicator.executor.world import Setting
from adjudicator.language import types
from adjudicator.language.book import Book
from adjudicator.language.syntax import statements as s
from adjudicator.situation.reader import Situation
from adjudicator.table.things import Thing, Value

_E = TypeVar("_E")
Supposed = Mapping[tuple[Thing, str], Value]


class Gap(NamedTuple):
    """A missing fact, and the rule that went without it."""

    error: NeedsInputError
    rule: str | None


class Review:
    def __init__(self, book: Book, situation: Situation, sheet: str, supposed: Supposed | None = None) -> None:
        if (name := types.SHEETS[sheet]) not in book.procedures:
            raise InputError(f"the rules of {book.game.name} have no `{name}` procedure, so they cannot judge this")
        self.book, self.situation, self.sheet = book, situation, sheet
        self.setting = Setting.of(book, situation)
        self.machine = machine = Machine(self.setting)
        for (thing, field), value in (supposed or {}).items():
            machine.set(thing, {field: value})
        begin(machine, new_run(machine, name, (), None))
        self.gaps = list(self._run())
        self._entries: list[log.Entry] = list(machine.log)[::-1]

    def _run(self) -> Iterator[Gap]:
        machine, runner = self.machine, Runner()
        while machine.stack:
            try:
                if (stop := runner.run(machine)) and not isinstance(stop, f.Window):
                    raise InputError(f"`{types.SHEETS[self.sheet]}` cannot wait for a roll, a choice or a phase")
                if stop:
                    machine.pop()
            except NeedsInputError as error:
                frame = machine.pop()
                if isinstance(frame, f.Block) and not isinstance(frame.body[0], s.Let):
                    machine.push(frame._replace(body=frame.body[1:]))
                machine.set(self.setting.cast.game, {"lacking": True})
                yield Gap(error, frame.scope.rule if isinstance(frame, f.Block | f.Fire) else None)

    def entries(self, kind: type[_E]) -> list[_E]:
        return [entry for entry in self._entries if isinstance(entry, kind)]

    def found(self, manner: str) -> list[log.Said]:
        """The steps that tell a `fault`, or what is `unchecked`, each once."""
        return list({x.step.text: x.step for x in self.entries(log.Found) if x.manner == manner}.values())

    def plain_steps(self) -> list[log.Said]:
        marked = {id(each.step) for each in self._entries if isinstance(each, log.Found | log.Awarded)}
        return [step for step in self.entries(log.Said) if id(step) not in marked]

    def figures(self) -> dict[str, Any]:
        """What `report` statements told. Those of one name with subjects make a mapping."""
        found: dict[str, Any] = {}
        for name, subject, value in self.entries(log.Told):
            found[name] = plain(value) if subject is None else {**found.get(name, {}), subject: plain(value)}
        return found

    @property
    def cites(self) -> frozenset[str]:
        return frozenset(rule for step in self.entries(log.Said) for rule in step.rules)

    def marked(self, mark: Mark) -> tuple[str, ...]:
        traces = (each.trace for each in self._entries if isinstance(each, log.Said | log.Leaned))
        return unique(item for trace in traces for item in trace.of(mark))

    def assumptions(self) -> tuple[str, ...]:
        return unique([*(each.text for each in self.entries(log.Assumed)), *self.marked(Mark.ASSUMED)])

    def all_gaps(self) -> list[Gap]:
        """Also those that lie behind the first in a condition, found by supposing an answer to each."""
        found = {gap.error.need.text: gap for gap in self.gaps}
        for way in range(2):
            supposed: dict[tuple[Thing, str], Value] = {}
            gaps = self.gaps
            while more := {key: value for gap in gaps for key, value in _sample(gap.error, way) if key not in supposed}:
                supposed |= more
                try:
                    gaps = Review(self.book, self.situation, self.sheet, supposed).gaps
                except InputError:
                    break
                found = found | {gap.error.need.text: gap for gap in gaps} | found
        return list(found.values())


def _sample(error: NeedsInputError, way: int) -> Iterator[tuple[tuple[Thing, str], Value]]:
    """One of two answers to a question. What is asked of the game itself decides which rules apply, so stays open."""
    if not isinstance(error, MissingFieldError):
        return
    type_ = types.plain(error.field.type.name)
    if words := types.words_of(type_):
        if error.thing.kind != types.GAME or len(words) <= 2:
            yield (error.thing, error.field.name), words[-way]
    elif type_ in (types.NUMBER, types.TRUTH):
        yield (error.thing, error.field.name), 1 if type_ == types.NUMBER else bool(way)
