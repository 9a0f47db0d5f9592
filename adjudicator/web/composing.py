"""Sentences as the page's keypad fills them: words, blanks with what can be tapped, and parts to leave out."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from adjudicator.executor.ruling import Need
from adjudicator.language import types
from adjudicator.language.patterns import Omissible, Pattern, Slot, Words, show, slots
from adjudicator.language.syntax.clauses import Activation
from adjudicator.live.disputes import Dispute
from adjudicator.situation.entries import EntryReader

Part = str | dict[str, Any]
NUMBERS = [str(each) for each in range(13)]


class Composer:
    def __init__(self, dispute: Dispute) -> None:
        self._book, self._cast, self._reader = dispute.book, dispute.situation.cast, dispute.reader

    def parts(self, pattern: Pattern) -> list[Part]:
        return list(self._parts(pattern))

    def of_need(self, need: Need) -> list[Part]:
        """The blanks of a line that is owed are dice if it is a roll, and else figures or names."""
        blank = self._blank(Slot("die", "face") if need.kind == "roll" else Slot("figure", "measure"))
        return [blank if each == "_" else each for each in re.split(r" ?\b(_)\b ?", need.say) if each]

    def forms(self) -> dict[str, list[Part]]:
        """Every sentence, legal or not, under a label that leaves out its speaker and its options."""
        found = {}
        for form in self._reader.forms():
            needed = [x for x in form if not isinstance(x, Omissible)]
            needed = needed[1:] if isinstance(needed[0], Slot) and needed[1:] else needed
            found[re.sub(r"\b[A-Z][A-Z-]+\b", "…", show(tuple(needed)))] = self.parts(form)
        return dict(sorted(found.items(), key=lambda pair: (pair[0].startswith("given"), pair[0])))

    def _parts(self, pattern: Pattern) -> Iterator[Part]:
        for element in pattern:
            if isinstance(element, Words):
                yield element.choices[0]
            elif isinstance(element, Slot):
                yield self._blank(element)
            elif any(slots(element.elements)):
                has_words = any(isinstance(each, Words) for each in element.elements)
                name = show(element.elements, {}) if has_words else show(element.elements).lower()
                yield {"name": name, "optional": self.parts(element.elements)}

    def _blank(self, slot: Slot) -> Part:
        """`typed` says what else may fill it: a number, a hex of the board, or any text."""
        type_ = types.innermost(slot.type)
        is_written = type_ == types.TEXT or (type_ != types.MODEL and type_ in self._book.phrases)
        typed = "number" if type_ in (types.NUMBER, "measure") else type_ if type_ == types.HEX else "text" * is_written
        return {
            "name": re.sub(r" \d+$", "", slot.name),
            "keys": NUMBERS if typed == "number" else list(dict.fromkeys(self._keys(type_))),
            "between": None if type_ == slot.type else " " if type_ in ("face", types.DIRECTION) else ", ",
            "typed": typed,
            "dice": type_ == "face",
        }

    def _keys(self, type_: str) -> list[str]:
        book, (bare, classes) = self._book, types.ranked(type_)
        if bare == types.RULE:
            used = {each.rule for each in book.clauses if isinstance(each, Activation)}
            rules = [x for x in book.rules.values() if (x.rank in classes if classes else x.id in used)]
            rules = rules + [book.rules[x] for x in self._held if not classes and x not in used]
            return [x.name for x in sorted(rules, key=lambda x: (x.id not in self._held, x.name))]
        if bare == types.ENTRY:
            reader = EntryReader(book, self._cast)
            fields = (book.fields[types.MODEL, name] for name in book.rule_fields[:1])
            return [*self._held.values(), *(x for field in fields for x in reader.spellings(field).values())]
        if bare != types.MODEL and bare in book.phrases:
            plain = (show(each.pattern, {}) for each in book.phrases[bare])
            return [*self._cast.labels, *(each for each in plain if "_" not in each)]
        names = self._reader.vocabulary.names(type_) if bare not in (types.TEXT, types.HEX) else {}
        return types.words_of(type_) or list(map(str, names.values()))

    @cached_property
    def _held(self) -> dict[str, str]:
        listed = (self._book.listed(model.start) for model in self._cast.models.values())
        return {each.start["rule"]: each.label for entries in listed for each in entries if each.start["rule"]}
