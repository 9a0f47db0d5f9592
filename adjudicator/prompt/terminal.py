"""The prompt itself: completion, and a bar that shows what is owed."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from adjudicator.errors import InputError
from adjudicator.language import sources
from adjudicator.language.patterns import Words
from adjudicator.live.casting import known_models
from adjudicator.live.disputes import Dispute
from adjudicator.prompt.descriptions import Describer
from adjudicator.prompt.session import COMMANDS, Session
from adjudicator.render.live import owed_lines
from adjudicator.situation.cast import holdable
from adjudicator.text import fold, harmless


class SessionCompleter(Completer):
    def __init__(self, session: Session) -> None:
        self._session = session
        self._dispute: Dispute | None = None
        self._legal = lru_cache(self._legal_lines)

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed, case = document.text_before_cursor.lstrip(), self._session.case
        if not case:
            yield from _completing(typed, [*(f"game {each}" for each in sources.games()), *COMMANDS])
            return
        if case.dispute is not self._dispute:
            self._dispute = case.dispute
            self._legal.cache_clear()
        word, space, rest = typed.partition(" ")
        sentence = rest if fold(word) == "why" else typed
        whole = list(_completing(sentence, self._legal(self._speaker(case.dispute, sentence)), "legal now"))
        yield from whole
        if not space:
            yield from _completing(typed, [*COMMANDS, *case.dispute.situation.cast.labels])
        elif not whole:
            names, words = _names(case.dispute, fold(word)), rest.split(" ")
            tails = (" ".join(words[start:]) for start in range(len(words)))
            yield from next(filter(None, (list(_completing(tail, names)) for tail in tails)), [])

    def _speaker(self, dispute: Dispute, typed: str) -> str | None:
        """A model that the line begins with, if its plays are not listed anyway."""
        others = (x.label for x in dispute.situation.cast.models.values() if x not in dispute.speakers())
        return next((each for each in others if fold(typed + ".").startswith(f"{fold(each)} ")), None)

    def _legal_lines(self, speaker: str | None) -> list[str]:
        with suppress(InputError):
            return [each.text for each in self._dispute.legal(speaker)] if self._dispute else []
        return []


def _names(dispute: Dispute, command: str) -> list[str]:
    book, cast = dispute.book, dispute.situation.cast
    if command in ("rule", "between", "when", "ask"):
        return [rule.name for rule in book.rules.values()]
    if command == "roster":
        return [*cast.sides, *dispute.shelf.supplies.rosters()]
    if command in ("add", "set"):
        supplied = [each.label for each in known_models(dispute)] if command == "add" else []
        return [*supplied, *cast.labels, *Describer(dispute).words(), *holdable(book)]
    words = (x.choices[0] for form in dispute.reader.forms() for x in form if isinstance(x, Words))
    return [*cast.labels, *cast.sides, *words, *book.rolls, *holdable(book)]


def _completing(typed: str, texts: Iterable[str], note: str = "") -> Iterator[Completion]:
    """A text with a blank is completed up to it, and from the last blank that has been filled."""
    said = fold(typed + ".")[:-1].split(" ")
    for text in dict.fromkeys(texts):
        words = text.split(" ")
        is_begun = len(said) <= len(words) and fold(words[len(said) - 1]).startswith(said[-1])
        if is_begun and all(word == "_" or fold(word) == own for word, own in zip(words, said[:-1], strict=False)):
            rest, blank, _ = " ".join(words[len(said) - 1 :]).partition("_")
            start = -len(typed.rpartition(" ")[2])
            yield Completion(rest if blank or rest else "", start, display=harmless(text), display_meta=note)


def converse(session: Session, respond: Callable[[str], None]) -> None:
    def bar() -> str:
        owed = owed_lines(session.case.dispute) if session.case else []
        return harmless(
            f"Owed: {' | '.join(owed)}" if owed else "Nothing is owed. Tab: what is legal. `help`: commands."
        )

    prompt: PromptSession[str] = PromptSession(
        "judge> ", completer=SessionCompleter(session), complete_while_typing=False, bottom_toolbar=bar
    )
    while not session.is_over:
        try:
            respond(prompt.prompt())
        except KeyboardInterrupt:
            continue
        except EOFError:
            return
