"""Reads a model that is described in one line: `archer red pace 4, Second Wind 1`."""

import re
from collections.abc import Sequence

from adjudicator.errors import InputError, suggest
from adjudicator.language import types
from adjudicator.language.syntax.declarations import Field
from adjudicator.live.casting import free_key, known_models
from adjudicator.live.disputes import Dispute
from adjudicator.situation import documents
from adjudicator.situation.documents import Document, Plain
from adjudicator.situation.entries import EntryReader
from adjudicator.situation.models import STATES
from adjudicator.situation.profiles.finding import words as name_words
from adjudicator.text import fold, quoted

_LONGEST_NAME = 12


class Describer:
    def __init__(self, dispute: Dispute) -> None:
        self._dispute, self._entries = dispute, EntryReader(dispute.book, dispute.situation.cast)
        given = dispute.book.given(types.MODEL)
        self._fields = {field.key: field for field in given if field.type.name != "state"}
        # The words that say something by themselves: a key, and its value.
        self._bare: dict[str, tuple[str, str]] = {}
        for field in reversed(given):
            self._bare |= {word: (field.key, word) for word in types.words_of(field.type.name)}
            if types.plain(field.type.name) == types.TRUTH:
                self._bare[field.key] = (STATES, field.key) if field.type.name == "state" else (field.key, "true")
        self._bare |= {side: ("side", side) for side in dispute.situation.cast.sides}

    def words(self) -> list[str]:
        return [*self._fields, *self._bare]

    def new_model(self, text: str) -> tuple[str, dict[str, Plain]]:
        """Its key and its fields. The name runs up to the first word that says something else."""
        if mapping := re.fullmatch(r"([^{]*?):?\s*(\{.*)", text):
            return mapping[1], self.fields(mapping[2])
        if not (words := _split(text)):
            raise InputError("say what to add: `add NAME SIDE`, and then any figures and rules")
        known = {name_words(name) for each in known_models(self._dispute) for name in (each.label, each.name)}
        ends = range(1, min(len(words), _LONGEST_NAME) + 1)
        end = max((end for end in ends if name_words(_joined(words[:end])) in known), default=0) or next(
            end for end in ends if end == ends[-1] or fold(words[end]) in (*self.words(), ",", "side")
        )
        name, fields = _joined(words[:end]).rstrip(","), self._read(words[end:])
        if end == 1 and fold(name) not in self._dispute.situation.cast.models:
            return name, fields
        return free_key(self._dispute, name), {"name": name} | fields

    def fields(self, text: str) -> dict[str, Plain]:
        if not text.startswith("{"):
            return self._read(_split(text))
        return {key.text("a key"): value.plain() for key, value in documents.parse(Document(0, text)).pairs("a model")}

    def _read(self, words: list[str]) -> dict[str, Plain]:
        found: dict[str, list[str]] = {}
        key = None
        while words:
            word, count, takes_text = fold(words[0]), 1, bool(key and not found[key])
            home, length = self._rule_at(words)
            is_bare = word in self._bare and not takes_text and fold("".join(words[1:2])) not in ("true", "false", "no")
            is_key = word in (*self._fields, "side", STATES) and not takes_text
            if home and (length > 1 or not (is_key or is_bare)) and not (takes_text and self._is_own_text(key)):
                found.setdefault(home.key, []).extend([",", *words[:length], ","])
                key, count = home.key, length
            elif is_bare:
                found.setdefault(self._bare[word][0], []).extend([",", self._bare[word][1]])
                key = None
            elif is_key:
                found.setdefault(key := word, [])
            elif key:
                found[key].append(words[0])
            elif word != ",":
                raise InputError(f"{quoted(words[0])} is no side, figure or rule{suggest(word, self.words())}")
            words = words[count:]
        return {key: self._value(key, _joined(value).strip(", ")) for key, value in found.items()}

    def _is_own_text(self, key: str | None) -> bool:
        """Whether what follows a key is its value, even if it looks like a rule that belongs elsewhere."""
        field = self._fields.get(key or "")
        return not field or field.lenient or field.name not in self._dispute.book.rule_fields

    def _rule_at(self, words: Sequence[str]) -> tuple[Field | None, int]:
        lengths = range(min(len(words), _LONGEST_NAME), 0, -1)
        homes = ((self._entries.home(_joined(words[:length])), length) for length in lengths)
        return next((each for each in homes if each[0]), (None, 0))

    def _value(self, key: str, text: str) -> Plain:
        type_ = self._fields[key].type.name if key in self._fields else types.TEXT
        if text.startswith(("[", "{")):
            return documents.parse(Document(0, text)).plain()
        if type_ == "distances":
            return dict(re.findall(r"([^\s,][^,]*?)\s+([0-9.]+)", text)) or text
        if key == STATES or types.item_of(types.plain(type_)):
            return [each.strip() for each in text.split(",") if each.strip()]
        return text


def _split(text: str) -> list[str]:
    """Words and commas. What stands in brackets, and a pair of numbers, is one word."""
    words = re.findall(r"\[[^\]]*\]|\{.*\}|-?\d+,-?\d+|,|[^\s,]+", text)
    return [word.removesuffix(":") for word in words]


def _joined(words: Sequence[str]) -> str:
    return " ".join(words).replace(" ,", ",")
