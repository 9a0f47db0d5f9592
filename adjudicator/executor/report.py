"""Plays a situation, and reads the parts of a ruling off the finished machine and its log."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, islice
from typing import Any

from adjudicator.errors import nearest
from adjudicator.executor import log
from adjudicator.executor.drawing import drawn
from adjudicator.executor.evaluation.evaluator import Evaluator
from adjudicator.executor.playing import Checkpoint, Played, opening, play
from adjudicator.executor.ruling import Basis, Play, SetAside, Step, Verdict
from adjudicator.executor.sketch import Figure, Sketch
from adjudicator.executor.trace import Mark, NeedsInputError, Trace, unique
from adjudicator.executor.world import Scope, Setting, World
from adjudicator.language import types
from adjudicator.language.book import PRINCIPLE, Book
from adjudicator.situation.lines import Line
from adjudicator.situation.reader import Situation
from adjudicator.table.hexes import Hex
from adjudicator.table.things import Thing, Value
from adjudicator.text import listed

MOST_CITES = 12
_MOST_WHY = 2
_VERY_NEAR = 0.8
_UNREPORTED = ("distances", "row", "state", types.MODEL)


class Report:
    @classmethod
    def of(cls, book: Book, situation: Situation, *, draws: bool = False) -> "Report":
        return cls(play(opening(Setting.of(book, situation, draws=draws)), situation.lines), situation.lines)

    def __init__(self, played: Played, lines: Sequence[Line], since: Checkpoint | None = None) -> None:
        """With `since`, it tells only of the lines and steps that come after."""
        self.played, self.setting = played, played.machine.setting
        self.skipped, old = (since.lines, len(since.machine.log)) if since and since.lines else (0, 0)
        self._lines = lines[self.skipped :]
        self._machine, self._book = played.machine, played.machine.book
        self._entries: list[log.Entry] = list(islice(played.machine.log, len(played.machine.log) - old))[::-1]
        self.said = [entry for entry in self._entries if isinstance(entry, log.Said)]
        self._by_line: dict[int | None, list[log.Entry]] = defaultdict(list)
        for entry in self._entries:
            self._by_line[getattr(entry, "line", None)].append(entry)

    @cached_property
    def plays(self) -> tuple[Play, ...]:
        return tuple(map(self._play, self._lines))

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        # A line that awaited the rolls after it has its steps after theirs.
        said = zip(self.said, accumulate((each.after for each in self.said), max), strict=True)
        steps = [Step(text=s.text, after_line=after, **cited(self._book, s.rules, s.trace)) for s, after in said]
        owed = [each for each in self.played.owed if each.need.cites]
        after = self.played.reached
        for index, (need, trace) in enumerate(owed):
            whole = trace if index else Trace(self._machine.untold | trace)
            steps.append(Step(text=need.text, after_line=after, **cited(self._book, need.cites, whole)))
        return tuple(steps)

    @property
    def cites(self) -> frozenset[str]:
        return frozenset().union(*(play.cites for play in self.plays), *(step.cites for step in self.steps))

    @property
    def involved(self) -> frozenset[str]:
        """The rules that a model has, or that any evaluation cited, read, doubted or set aside."""
        traces, cast = self._traces(), self.setting.cast.models.values()
        read = (rule for trace in traces for rule in (*trace.of(Mark.APPLIED), *trace.of(Mark.CONSULTED)))
        remarks = (each for trace in traces for each in (*trace.of(Mark.ASIDE), *trace.of(Mark.EXCEPTION)))
        held = (each.start["rule"] for model in cast for each in self._book.listed(model.start))
        doubted = (self._book.points[name].rule for trace in traces for name in trace.of(Mark.POINT))
        return self.cites.union(read, held, doubted, *(each.rules for each in remarks))

    def assumptions(self) -> tuple[str, ...]:
        stated = (each.text for each in self._entries if isinstance(each, log.Assumed))
        return unique([*self._not_applied(), *stated, *self._marked(Mark.ASSUMED)])

    def points(self) -> tuple[str, ...]:
        return self._marked(Mark.POINT)

    def still_open(self) -> tuple[Step, ...]:
        advice = {each.step.text: each.step for each in self._entries if isinstance(each, log.Advised)}
        return tuple(
            Step(text=s.text, after_line=s.after, **cited(self._book, s.rules, s.trace)) for s in advice.values()
        )

    def _traces(self) -> list[Trace]:
        traces = [entry.trace for entry in self._entries if isinstance(entry, log.Said | log.Leaned)]
        refusals = filter(None, (self.played.refusals.get(line.number) for line in self._lines))
        return traces + [x.trace for x in refusals] + [x.trace for x in self.played.owed]

    def _marked(self, mark: Mark) -> tuple[str, ...]:
        return unique(item for trace in self._traces() for item in trace.of(mark))

    @cached_property
    def models(self) -> dict[str, dict[str, Any]]:
        return {model.label: _model(self._machine.state, model) for model in self.setting.cast.models.values()}

    @cached_property
    def _start(self) -> Evaluator:
        return Evaluator(self.setting, World(), ())

    @cached_property
    def _models_at_first(self) -> dict[str, dict[str, Any]]:
        return {model.label: _model(self._start, model) for model in self.setting.cast.models.values()}

    def changes(self) -> dict[str, dict[str, tuple[Any, Any]]]:
        """For each model, what differs from the start: the old value and the new."""
        pairs = {name: (self._models_at_first[name], model) for name, model in self.models.items()}
        found = {
            name: {key: (old[key], value) for key, value in new.items() if old.get(key, value) != value}
            for name, (old, new) in pairs.items()
        }
        return {name: changed for name, changed in found.items() if changed}

    def sketch(self) -> Sketch:
        models = self.setting.cast.models.values()
        sides = list(self.setting.cast.sides.values())
        figures = (
            Figure(
                model.label,
                sides.index(model.start["side"]),
                self._models_at_first[model.label]["states"],
                self.models[model.label]["removed"],
            )
            for model in models
        )
        plays = [each for each in self.setting.strokes or () if 0 < each.line <= self.played.reached]
        return Sketch(
            sides=tuple(side.label for side in sides),
            figures=tuple(figures),
            before=tuple(drawn(self._start, None, Scope({}))),
            plays=tuple(each._replace(is_refused=each.line in self.played.refusals) for each in plays),
            after=tuple(drawn(self._machine.state, None, Scope({}))),
        )

    def result(self) -> dict[str, Any]:
        result = dict.fromkeys(report.name for report in self._book.reports)
        for report in self._book.reports:
            with suppress(NeedsInputError):
                result[report.name] = plain(self._machine.state.value(report.value, Scope({}), Trace()))
        return result

    def _play(self, line: Line) -> Play:
        if line.number > self.played.reached:
            owed = listed(each.need.text for each in self.played.owed)
            return Play(text=line.text, verdict="unreached", why=f"first, {owed}" if owed else "the game is over")
        if refusal := self.played.refusals.get(line.number):
            return self._verdict(line, "illegal", refusal.text, refusal.rules, refusal.trace)
        entries = self._by_line[line.number]
        if step := next((each.step for each in entries if isinstance(each, log.Cancelled)), None):
            return self._verdict(line, "cancelled", step.text, step.rules, Trace(step.trace | self._leaned(step.line)))
        rule = next((each.rule for each in entries if isinstance(each, log.Accepted)), None)
        steps = [each for each in entries if isinstance(each, log.Said)]
        own = [step for step in steps if step.rules[:1] == (rule,)]
        telling = ([step for step in own if step.weight] or own)[:_MOST_WHY] or steps[:1]
        trace = self._leaned(line.number)
        for step in telling:
            trace.keep(step.trace, Mark.POINT, Mark.WORKING)
        exceptions = [each for remark in trace.of(Mark.EXCEPTION) for each in remark.rules[:2]]
        why = "; ".join(step.text for step in telling) or ("taken as agreed" if line.is_given else "nothing forbids it")
        return self._verdict(
            line, "legal", why, [*exceptions, rule, *(r for step in telling for r in step.rules)], trace
        )

    def _leaned(self, line: int | None) -> Trace:
        """The open points and the exceptions that let a line be played."""
        trace = Trace()
        for entry in self._by_line[line] if line else ():
            if isinstance(entry, log.Leaned):
                trace.keep(entry.trace, Mark.POINT, Mark.EXCEPTION)
        return trace

    def _verdict(self, line: Line, verdict: Verdict, why: str, rules: Iterable[str | None], trace: Trace) -> Play:
        named = unique(rules)
        return Play(
            text=line.text, verdict=verdict, why=why, basis=self._basis(named, trace), **cited(self._book, named, trace)
        )

    def _basis(self, rules: tuple[str, ...], trace: Trace) -> Basis:
        book = self._book
        points = [point for point in trace.of(Mark.POINT) if book.points[point].point.grade.text != "settled"]
        chosen = {point for point, _ in self.setting.readings}
        if any(book.rules[rule].overlay for rule in rules) or chosen.intersection(points):
            return "organiser"
        if points:
            return "reading"
        return "principle" if any(book.rules[rule].rank == PRINCIPLE for rule in rules) else "printed"

    def _not_applied(self) -> Iterable[str]:
        for model in self.setting.cast.models.values():
            for entry in self._book.listed(model.start):
                if not (rule := self._book.rules.get(entry.start["rule"])):
                    near = nearest(str(entry), (each.name for each in self._book.rules.values()), _VERY_NEAR)
                    hint = f" (did you mean {near}?)" if near and near != str(entry) else ""
                    yield f"{model}'s {entry} is not applied: it is not among these rules{hint}"
                elif not rule.has_clauses and not rule.reference:
                    yield f"{model}'s {rule.name} ({rule.label}) is not applied: these rules hold only its summary"


def cited(book: Book, rules: tuple[str, ...], trace: Trace) -> dict[str, Any]:
    """The grounds of a line or a step. A judge's principles are kept apart from the rules that a book prints."""

    def printed(some: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(rule for rule in some if book.rules[rule].rank != PRINCIPLE)

    return {
        "cites": printed(rules)[:MOST_CITES],
        "principles": tuple(rule for rule in rules if book.rules[rule].rank == PRINCIPLE),
        "working": tuple(trace.of(Mark.WORKING)),
        "set_aside": tuple(SetAside(cites=printed(each.rules), why=each.text) for each in trace.of(Mark.ASIDE)),
    }


def _model(state: Evaluator, model: Thing) -> dict[str, Any]:
    fields = state.book.given(types.MODEL)
    found = {"side": model.start["side"].label}
    for field in fields:
        is_reported = not types.item_of(types.plain(field.type.name)) and field.type.name not in _UNREPORTED
        if is_reported and state.cast.takes(field):
            with suppress(NeedsInputError):
                found[field.key] = plain(state.read(model, field.name, Trace()))
    states = [f.key for f in fields if f.type.name == "state" and state.read(model, f.name, Trace())]
    return found | {"removed": state.is_removed(model), "states": tuple(sorted(states))}


def plain(value: Value) -> Any:
    if isinstance(value, Hex) or type(value) is tuple:
        return tuple(map(plain, value))
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else float(value)
    return value.label if isinstance(value, Thing) else value
