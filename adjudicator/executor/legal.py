"""The list of what is legal now. Prompts, buttons and random play all draw on it.

The stops in reach suggest lines, and each is then played on a copy, so the list cannot disagree with a ruling.
"""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from itertools import islice, product
from typing import Literal, NamedTuple

from adjudicator.errors import InputError
from adjudicator.executor import frames as f
from adjudicator.executor.dice import faces_text, possible_rolls
from adjudicator.executor.evaluation.permissions import Question
from adjudicator.executor.fillers import Fillers
from adjudicator.executor.machine import Machine
from adjudicator.executor.offers import offer, open_window
from adjudicator.executor.playing import play_line
from adjudicator.executor.rerolls import possible_rerolls
from adjudicator.executor.seeking import Accepted, Blocked, stops_in_reach
from adjudicator.executor.trace import NeedsInputError, Trace
from adjudicator.executor.trial import Trial, UndecidedError
from adjudicator.language import types
from adjudicator.language.book import USE
from adjudicator.language.patterns import Pattern, Slot, Words, filled_in, show, slots
from adjudicator.language.syntax.clauses import Action, Activation, Offer
from adjudicator.language.syntax.expressions import Fresh
from adjudicator.situation.lines import Line, LineReader
from adjudicator.table.things import Thing

Kind = Literal["roll", "choice", "reply", "play", "phase"]
KINDS: tuple[Kind, ...] = ("roll", "choice", "reply", "play", "phase")
_MOST_FILLINGS = 48


class Legal(NamedTuple):
    """A sentence that may be said now. `form` may have slots left, and `example` fills them in one legal way.

    If it is not `sure`, a figure or a roll that is lacking will decide.
    """

    kind: Kind
    form: Pattern
    example: str
    speaker: str | None = None
    sure: bool = True

    @property
    def text(self) -> str:
        return show(self.form, {})


def legal_lines(
    machine: Machine, reader: LineReader, speakers: Collection[Thing] | None = None, *, phases: bool = True
) -> list[Legal]:
    """With `speakers`, other models have only their rolls listed."""
    return _Survey(machine, reader, speakers).lines(phases=phases)


class _Survey:
    def __init__(self, machine: Machine, reader: LineReader, speakers: Collection[Thing] | None) -> None:
        self._machine, self._book, self._reader = machine, machine.book, reader
        self._speakers = [each for each in machine.state.models if speakers is None or each in speakers]
        self._fillers = Fillers(machine.state)
        self._found: dict[str, Legal] = {}

    def lines(self, *, phases: bool) -> list[Legal]:
        offers = [x for x in self._book.clauses if isinstance(x, Offer) and x.rule not in self._book.dropped]
        for machine, stop in stops_in_reach(self._machine):
            with suppress(NeedsInputError, InputError):
                self._keep(_dice(machine, stop))
            if window := open_window(stop):
                keys = {moment.key for moment in window.moments}
                for clause in (x for x in offers if any(y.key in keys for y in x.moments)):
                    self._keep(self._offered(machine, stop, clause), (machine, stop))
        for phase in sorted(self._book.phases.values(), key=lambda each: each.manner == "always") if phases else ():
            self._keep(self._sentences("phase", self._book.patterns[phase.title]))
        return sorted(self._found.values(), key=lambda each: KINDS.index(each.kind))

    def _offered(self, machine: Machine, stop: f.Stop, clause: Offer) -> Iterator[Legal]:
        kind: Kind = "reply" if clause.reply else "play"
        if isinstance(clause, Activation):
            yield from (each for user in self._speakers for each in self._uses(kind, machine, clause, user))
        elif isinstance(clause, Action) and not clause.sentence.startswith("given "):
            kind = "choice" if isinstance(stop, f.Choice) else kind
            yield from self._sentences(kind, self._book.patterns[clause.sentence])

    def _uses(self, kind: Kind, machine: Machine, clause: Activation, user: Thing) -> Iterator[Legal]:
        assert clause.rule
        state, name = machine.state, self._book.rules[clause.rule].name
        targets = [f" on {each}" for each in state.models] if isinstance(clause.target, Fresh) else [""]
        texts = [] if clause.copy else [f"{user} uses {name}{target}" for target in targets]
        with suppress(NeedsInputError):
            texts = [] if Question(state, USE, (user, clause.rule), Trace()).bans() else texts
        for borrower in (x.rule for x in self._book.borrowings if x.rule and state.entries(user, x.rule)):
            lenders = (each for each in state.models if state.entries(each, clause.rule))
            opening = f"{user} uses {self._book.rules[borrower].name} on"
            texts += [f"{opening} {lender} for {name}{target}" for lender in lenders for target in targets]
        ending = self._book.patterns[clause.saying] if clause.saying else ()
        return (Legal(kind, (Words((text,)), *ending), text, user.label) for text in texts)

    def _sentences(self, kind: Kind, pattern: Pattern) -> Iterator[Legal]:
        """Each way to fill the slots that have few choices, with samples for the others."""
        needed = [each for each in pattern if isinstance(each, Slot)]
        has_speaker = bool(needed) and types.innermost(needed[0].type) in (types.MODEL, types.PARTY)
        sides = list(self._machine.setting.cast.sides.values()) if needed and needed[0].type == types.PARTY else []
        # A sentence that may leave out whom it is aimed at is also offered with each model.
        aims = [each for each in slots(pattern) if each.type == types.MODEL and each not in needed][:1]
        aims = aims if all(map(self._fillers.is_closed, needed)) else []
        for speaker in [*self._speakers, *sides] if has_speaker else [None]:
            own = {needed[0].name: speaker.label} if speaker else {}
            # Where several may speak together, who they are stays open.
            settled = {} if own and types.item_of(needed[0].type) else own
            for rest in dict.fromkeys((tuple(needed[len(own) :]), (*needed[len(own) :], *aims))):
                ways = product(*(self._fillers.of(slot, speaker) for slot in rest))
                for way in islice(ways, max(_MOST_FILLINGS, len(self._machine.state.models))):
                    values = own | {slot.name: text for slot, text in zip(rest, way, strict=True)}
                    fixed = settled | {slot.name: values[slot.name] for slot in rest if self._fillers.is_closed(slot)}
                    yield Legal(
                        kind, filled_in(pattern, fixed), show(pattern, values), speaker.label if speaker else None
                    )

    def _keep(self, suggested: Iterable[Legal], place: tuple[Machine, f.Stop] | None = None) -> None:
        for each in suggested:
            old = self._found.get(text := each.text)
            if (old and old.sure) or not (meanings := self._reader.possible_meanings(each.example)):
                continue
            line = Line(self._machine.line + 1, each.example, meanings)
            with suppress(InputError):
                if (not place or _may_fit(line, *place)) and (sure := self._is_sure(line, each.kind)) is not None:
                    self._found[text] = each._replace(sure=sure) if sure or not old else old

    def _is_sure(self, line: Line, kind: Kind) -> bool | None:
        """None if it is illegal, or lies beyond something else that is owed."""
        try:
            outcome = play_line(self._machine, line)
        except UndecidedError:
            return False
        if isinstance(outcome, Blocked) and kind != "phase" and outcome.owed[0].need.kind == "fact":
            return False
        return True if isinstance(outcome, Accepted) else None


def _may_fit(line: Line, machine: Machine, stop: f.Stop) -> bool:
    """A quick test at one stop, which spares most lines the search from the start."""
    window = open_window(stop)
    assert window
    try:
        return bool(offer(Trial(line), machine, window, settles=isinstance(stop, f.Choice)))
    except UndecidedError:
        return True


def _dice(machine: Machine, stop: f.Stop) -> Iterator[Legal]:
    def line(kind: Kind, roller: Thing, before: str, count: int, after: str = "") -> Legal:
        dice = (Slot(f"die {number}", "face") for number in range(1, count + 1))
        form: Pattern = (Words((f"{roller} {before}",)), *dice, *([Words((after,))] if after else []))
        return Legal(kind, form, f"{roller} {before} {faces_text((1,) * count)} {after}".strip(), roller.label)

    if isinstance(stop, f.Roll):
        for roller, count, target in possible_rolls(machine, stop):
            aim = f" on {target}" if target not in (None, roller) else ""
            yield line("roll", roller, "rolls", count, f"for {stop.statement.name}{aim}")
    elif isinstance(stop, f.Reroll):
        for roller, faces in possible_rerolls(machine, stop):
            yield line("reply", roller, f"rerolls {faces_text(faces)} to", len(faces))
