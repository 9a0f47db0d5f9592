"""The sentences that would settle a choice."""

from collections.abc import Iterator

from adjudicator.executor import frames as f
from adjudicator.executor.dice import Owed
from adjudicator.executor.machine import Machine
from adjudicator.executor.offers import offer
from adjudicator.executor.ruling import Need
from adjudicator.executor.trace import Trace, unique
from adjudicator.executor.trial import Trial, UndecidedError
from adjudicator.language import types
from adjudicator.language.patterns import Slot, show
from adjudicator.language.syntax.clauses import Action
from adjudicator.situation.lines import Line, Says
from adjudicator.table.things import Value


def owed_choice(machine: Machine, stop: f.Choice) -> Owed:
    state, choice = machine.state, stop.statement
    if (chooser := state.value(choice.chooser, stop.scope, Trace())) is None:
        raise choice.at.error("there is nobody here to choose")
    actions = [
        clause
        for clause in machine.book.clauses
        if isinstance(clause, Action) and any(when.name.text == choice.name for when in clause.moments)
    ]
    forms: list[str] = []
    options: list[str] = []
    for action in actions:
        pattern = machine.book.patterns[action.sentence]
        slots = [element for element in pattern if isinstance(element, Slot)]
        known = {slot.name: chooser for slot in slots[:1] if types.fits(chooser.kind, slot.type)}
        forms.append(show(pattern, {name: str(value) for name, value in known.items()}))
        if len(left := [slot for slot in slots if slot.name not in known]) == 1:
            options += _legal(machine, stop, action, known, left[0])
    need = Need(
        kind="choice",
        by=chooser.label,
        what=choice.name,
        text=f"{chooser} must choose {state.value(choice.title, stop.scope, Trace())}",
        say=" | ".join(forms),
        cites=unique([stop.scope.rule]),
        options=tuple(options),
    )
    return Owed(need, Trace())


def _legal(machine: Machine, stop: f.Choice, action: Action, known: dict[str, Value], slot: Slot) -> Iterator[str]:
    for value in machine.state.models if slot.type == types.MODEL else types.words_of(slot.type):
        filled = known | {slot.name: value}
        text = show(machine.book.patterns[action.sentence], {name: str(each) for name, each in filled.items()})
        try:
            if offer(
                Trial(Line(machine.line + 1, text, (Says(action.sentence, filled),))),
                machine,
                stop.window,
                settles=True,
            ):
                yield text
        except UndecidedError:
            yield text
