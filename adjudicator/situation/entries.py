"""Reads the rules that a model lists: by name, with a cost, or in a phrase that the rule itself declares."""

import re

from adjudicator.errors import nearest, suggest
from adjudicator.language import types
from adjudicator.language.book import Book
from adjudicator.language.patterns import Pattern, Slot, show
from adjudicator.language.syntax.declarations import Field
from adjudicator.situation.cast import Cast
from adjudicator.situation.documents import Entry
from adjudicator.situation.matching import Matcher, Vocabulary, entry_fields
from adjudicator.table.things import Thing, Value, printed
from adjudicator.text import fold, loose, quoted

MOST_LETTERS = 200
_SLIP = 0.75


class EntryReader:
    def __init__(self, book: Book, cast: Cast) -> None:
        self._book, self._vocabulary = book, Vocabulary(book, cast)
        self._phrases = book.phrases.get(types.ENTRY, ())
        self._written = {phrase.fields["rule"] for phrase in self._phrases}

    def read(self, field: Field, entry: Entry) -> Thing:
        if not 0 < len(text := " ".join(entry.text("a rule").split())) <= MOST_LETTERS:
            raise entry.error(f"a rule's name needs 1 to {MOST_LETTERS} characters")
        fields = self._fields(text, costed=not types.ranked(field.type.name)[1])
        if fields and self._fits(field, fields["rule"]):
            return Thing(types.ENTRY, text, entry_fields(self._book, fields))
        if field.lenient:
            return Thing(types.ENTRY, text, {"rule": None})
        raise entry.error(self._complaint(field, text))

    def written(self, kind: str, entry: Entry) -> Thing:
        """A thing that is given in one of the phrases that its kind declares."""
        matcher = Matcher(self._vocabulary, text := entry.text(f"a {kind}"))
        for pattern, fields in self._book.phrases[kind]:
            if (slots := matcher.match(pattern)) is not None:
                return Thing(kind, text, fields | slots)
        raise entry.error(f"cannot read {quoted(text)}: {matcher.complaint()}")

    def home(self, text: str) -> Field | None:
        """The field of a model in which a rule or a part of this name belongs, if the book knows the name."""
        for field in self._book.given(types.MODEL):
            if field.owner and any(loose(name) == loose(text) for name in presets(self._book)):
                return field
            if field.name in self._book.rule_fields and not field.lenient and len(text) <= MOST_LETTERS:
                fields = self._fields(text, costed=not types.ranked(field.type.name)[1])
                if fields and self._fits(field, fields["rule"]):
                    return field
        return None

    def is_slip(self, field: Field, text: str) -> bool:
        """Whether an unknown name is so near a known one that it is more likely mistyped than new."""
        return text.islower() or bool(nearest(text, self.spellings(field), _SLIP))

    def _fields(self, text: str, *, costed: bool) -> dict[str, Value] | None:
        """A rule that declares phrases is written in those alone."""
        if (rule := self._book.names.get(fold(text))) and rule not in self._written and self._book.is_held(rule):
            return {"rule": rule}
        if costed and (parts := re.fullmatch(r"(.*\S)\s+\(?([0-9]{1,9})\)?", text)):
            rule = self._book.names.get(fold(parts[1]))
            return {"rule": rule, "cost": int(parts[2])} if rule else None
        matcher = Matcher(self._vocabulary, text)
        for pattern, fields in self._phrases:
            if (slots := matcher.match(pattern)) is not None:
                return fields | slots
        return None

    def _fits(self, field: Field, rule: str) -> bool:
        classes = types.ranked(field.type.name)[1]
        return self._book.rules[rule].rank in classes if classes else self._book.is_held(rule)

    def _complaint(self, field: Field, text: str) -> str:
        if home := self.home(text):
            return f"{quoted(text)} belongs in `{home.key}`"
        if re.search(r"[a-z]\d+$", text) and not types.ranked(field.type.name)[1]:
            return f"{quoted(text)} is no rule that a model can have; put a space before its cost"
        name = re.sub(r"\s+\(?[0-9]+\)?$", "", text)
        spellings = self.spellings(field)
        best = nearest(name, spellings) or nearest(name.partition(" (")[0], spellings)
        hint = f"; did you mean `{spellings[best]}`?" if best else suggest(name, spellings.values())
        if lenient := catch_all(self._book):
            hint += f"{' If' if best else '; if'} it is not in these rules, list it in `{lenient.key}`"
        return f"{quoted(name)} is no {f'name for `{field.key}`' if lenient else 'rule that a model can have'}{hint}"

    def spellings(self, field: Field) -> dict[str, str]:
        """The names that a field takes, and how each is written."""
        rules = [rule for rule in self._book.rules.values() if self._fits(field, rule.id)]
        found = {name: name for rule in rules if rule.id not in self._written for name in (rule.name, *rule.aliases)}
        for pattern, fields in self._phrases:
            if self._fits(field, fields["rule"]):
                found |= _examples(pattern) or {self._book.rules[fields["rule"]].name: show(pattern)}
        return found


def catch_all(book: Book) -> Field | None:
    """The field of a model that takes the rules which the book lacks."""
    return next((field for field in book.given(types.MODEL) if field.lenient), None)


def presets(book: Book) -> dict[str, dict[str, Value]]:
    """The models that the rules describe, by name."""
    return {show(pattern): preset for pattern, preset in book.phrases.get(types.MODEL, ())}


def preset(book: Book, field: Field, entry: Entry) -> dict[str, Value]:
    """The fields of a part that is given by its name."""
    text, known = entry.text(f"`{field.key}`"), presets(book)
    if not (found := next((each for name, each in known.items() if loose(name) == loose(text)), None)):
        problem = f"`{field.key}` takes a model's fields or a known name, not {quoted(text)}"
        raise entry.error(problem + suggest(text, known))
    tracks = [name for name in found if book.fields[types.MODEL, name].type.name == "track"]
    return found | {printed(name): found[name] for name in tracks}


def _examples(pattern: Pattern) -> dict[str, str]:
    """A phrase without its options, once for each word that can fill it. None if it needs more than a word."""
    match [element for element in pattern if isinstance(element, Slot)]:
        case []:
            texts = [show(pattern, {})]
        case [slot]:
            texts = [show(pattern, {slot.name: word}) for word in types.words_of(slot.type)]
        case _:
            texts = []
    return {text: text for text in texts}
