"""Words to try in the slots of a sentence."""

from adjudicator.executor.evaluation.evaluator import Evaluator
from adjudicator.language import types
from adjudicator.language.patterns import Slot, show
from adjudicator.table.hexes import DIRECTIONS, Hex, around
from adjudicator.table.things import Thing

_SMALL_NUMBERS = ("1", "2", "3")


class Fillers:
    def __init__(self, state: Evaluator) -> None:
        self._state, self._book = state, state.book

    def is_closed(self, slot: Slot) -> bool:
        """Whether each word makes a play of its own. If not, the words are only samples, and the slot stays open."""
        if types.innermost(slot.type) == types.MODEL:
            return True
        is_open = slot.type in ("measure", types.HEX, types.DIRECTION, types.TEXT) or types.item_of(slot.type)
        return not is_open and (slot.type == types.ENTRY or slot.type not in self._book.phrases)

    def of(self, slot: Slot, speaker: Thing | None) -> list[str]:
        state, (type_, classes) = self._state, types.ranked(types.innermost(slot.type))
        models = [each.label for each in state.models if each is not speaker]
        sides = [each.label for each in state.cast.sides.values()]
        if type_ in (types.RULE, types.ENTRY):
            entries = [x for x in self._entries(speaker) if not classes or self._rank(x) in classes]
            return [x.label if type_ == types.ENTRY else self._book.rules[x.start["rule"]].name for x in entries]
        if type_ == types.HEX:
            return [str(each) for each in around(self._place(speaker))]
        if type_ != types.MODEL and type_ in self._book.phrases:
            return [*(show(each.pattern, {}) for each in self._book.phrases[type_][-1:]), *models]
        known = {
            types.MODEL: [*models, *([speaker.label] if speaker and speaker.kind == types.MODEL else [])],
            types.SIDE: sides,
            types.PARTY: models + sides,
            types.DIRECTION: list(DIRECTIONS),
            types.NUMBER: list(_SMALL_NUMBERS),
            "measure": ["1"],
            "face": [str(face) for face in range(1, self._book.game.faces + 1)],
        }
        return known.get(type_) or types.words_of(type_)

    def _rank(self, entry: Thing) -> str:
        return self._book.rules[entry.start["rule"]].rank

    def _entries(self, speaker: Thing | None) -> list[Thing]:
        """The speaker's own first."""
        models = sorted(self._state.models, key=lambda each: each is not speaker)
        listed = (self._book.listed(self._state.fields(model)) for model in models)
        return list({each.label: each for entries in listed for each in entries if each.start["rule"]}.values())

    def _place(self, speaker: Thing | None) -> Hex:
        values = self._state.fields(speaker).values() if speaker else ()
        return next((each for each in values if isinstance(each, Hex)), Hex(1, 1))
