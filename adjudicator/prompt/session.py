"""Answers each line that a judge types: a sentence of play, or one of the commands."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from adjudicator.desk import Desk
from adjudicator.errors import InputError, located, nearest
from adjudicator.files import replace_file
from adjudicator.language import sources, types
from adjudicator.live.cases import Case
from adjudicator.live.casting import is_relation, names_in, removal
from adjudicator.live.disputes import Dispute
from adjudicator.live.drafts import MODELS, Change, Draft, flow
from adjudicator.live.logs import Log, new_name
from adjudicator.prompt.descriptions import Describer
from adjudicator.render import live
from adjudicator.render.answers import meeting_text, search_text
from adjudicator.render.rules import rules_text
from adjudicator.render.rulings import ruling_text
from adjudicator.render.terminal import paragraph, sections
from adjudicator.render.timelines import timeline_text
from adjudicator.shelf import Shelf
from adjudicator.situation import documents
from adjudicator.situation.documents import Document, Plain
from adjudicator.situation.models import top_level_keys
from adjudicator.situation.reader import COMMON_KEYS, ROSTERS
from adjudicator.text import fold, listed, quoted

HELP = {
    "SENTENCE": "Say what happened. Tab offers what is legal now, and any other line may be said too.",
    "game NAME": "Choose the game.",
    "add NAME SIDE ...": "Add a model, with any figures and rules, or by its name in a roster or the profiles.",
    "set MODEL ...": "Correct a model, from the first line on.",
    "remove MODEL": "Take out a model that no line names.",
    "roster SIDE LIST": "Take a side's models from an army list.",
    "KEY: VALUE": "Set a top-level key of the situation.",
    "next [MODEL]": "List what is legal now.",
    "why [N|SENTENCE]": "The whole derivation; that of line N; or the verdict on a sentence, which is not kept.",
    "undo [N]": "Take back the last change, or line N.",
    "state": "The models as they stand, and the lines so far.",
    "save [FILE]": "Every change is saved. This says where, or saves in FILE from now on.",
    "rule NAME": "Show a rule.",
    "ask QUESTION": "Find the rules that settle a question.",
    "when MOMENT": "What happens when...?",
    "between RULE RULE": "How two rules meet.",
    "help": "Show this.",
    "quit": "Leave.",
}
COMMANDS = [word for word in (each.split()[0] for each in HELP) if word.islower()]


class Answer(NamedTuple):
    """`data` is what `--json` prints."""

    text: str
    data: object = None


class Session:
    def __init__(self, shelf: Shelf, file: Path | None) -> None:
        self._shelf, self._desk, self.is_over = shelf, Desk(shelf), False
        logged = Log(shelf).path(new_name())
        self._paths = [file, logged] if file and shelf.event else [file or logged]
        # A file whose comments would be lost is first copied.
        self._original = text if file and file.exists() and "#" in (text := sources.read(file).text) else None
        # The relations that name a model which is yet to be added.
        self._promised: list[tuple[str, str, str]] = []
        # Each assumption and reading is told once.
        self._doubts: set[str] = set()
        self.case: Case | None = None
        if file and file.exists() and documents.split(sources.read(file).text):
            with located(str(file)):
                shelf.situation(shelf.book_for(root := documents.read(file, "situation")), root)
                self._open(Draft.read(root))
        elif shelf.game:
            self._open(Draft.of({}))

    def _open(self, draft: Draft) -> None:
        self.case = Case(Dispute.of(self._shelf, draft, str(self._paths[0])), self._paths)
        self._desk = Desk(self._shelf.of_game(self.case.dispute.book.game.name))

    @property
    def _case(self) -> Case:
        if not self.case:
            raise InputError(f"first say which game this is: {listed((f'`game {x}`' for x in sources.games()), 'or')}")
        return self.case

    @property
    def _dispute(self) -> Dispute:
        return self._case.dispute

    def greeting(self) -> str:
        if not self.case:
            return paragraph(f"Which game? Say {listed((f'`game {x}`' for x in sources.games()), 'or')}.")
        return live.greeting(self._dispute)

    def answer(self, typed: str) -> Answer:
        if not (text := " ".join(typed.split()).removeprefix("- ")) or text.startswith("#"):
            return Answer("")
        word, _, rest = text.partition(" ")
        word = {"exit": "quit", "?": "help"}.get(fold(word), fold(word))
        is_name = self.case and word in self._dispute.situation.cast.models
        if word in COMMANDS and not is_name:
            command: Callable[[str], Answer] = getattr(self, f"_do_{word}")
            return command(rest)
        if re.match(r"[^\s:{]+:(\s|$)", text):
            return self._stated(text)
        try:
            dispute, number = self._dispute.said(text)
        except InputError as error:
            if not is_name and (meant := nearest(word, COMMANDS, 0.7)):
                raise InputError(f"{quoted(word)} is no model or command; did you mean `{meant}`?") from None
            raise error from None
        reached = self._dispute.played.reached
        self._become(dispute)
        doubts = [each for each in live.doubts(dispute) if each not in self._doubts]
        self._doubts.update(doubts)
        return Answer(live.news(dispute, reached, number, doubts), live.news_data(dispute, number))

    def _become(self, dispute: Dispute) -> None:
        if self._original is not None:
            replace_file(Path(f"{self._paths[0]}.orig"), self._original.encode())
            self._original = None
        self._case.become(dispute)

    def _changed(self, changes: list[Change], done: str) -> Answer:
        before = self._dispute
        self._become(before.changed(changes))
        return self._standing(done, before)

    def _standing(self, done: str, before: Dispute) -> Answer:
        return Answer(live.revision(done, before, self._dispute), live.news_data(self._dispute))

    def _stated(self, text: str) -> Answer:
        ((key, entry),) = documents.parse(Document(0, text)).pairs("a line")
        if fold(name := key.text("a key")) == "game":
            return self._do_game(entry.text("`game`"))
        if isinstance(entry.value, dict) and fold(name) not in self._top_keys():
            return self._described(name, {x: item.plain() for x, item in entry.value.items()})
        return self._changed(list(_leaves(name.split("."), entry.plain())), f"Set {text}")

    def _top_keys(self) -> list[str]:
        return [MODELS, ROSTERS, *COMMON_KEYS, *top_level_keys(self._dispute.book)]

    def _do_game(self, name: str) -> Answer:
        if self.case and self._dispute.stated_models:
            raise InputError("this dispute has begun, so its game cannot change")
        self._open(Draft.of({"game": fold(name)}))
        return Answer(self.greeting(), live.news_data(self._dispute))

    def _do_add(self, text: str) -> Answer:
        key, fields = Describer(self._dispute).new_model(text)
        if fold(key) in self._dispute.situation.cast.models:
            raise InputError(f"there is already a model {quoted(key)}; `set {key} ...` corrects it")
        return self._described(key, fields)

    def _do_set(self, text: str) -> Answer:
        names = (each for each in self._dispute.stated_models if f"{fold(text)} ".startswith(f"{fold(each)} "))
        name = max(names, key=len, default=None) or self._dispute.model(text.partition(" ")[0]).label
        return self._described(name, Describer(self._dispute).fields(" ".join(text.split()[len(name.split()) :])))

    def _described(self, key: str, fields: dict[str, Plain]) -> Answer:
        dispute, promised = self._dispute, []
        known = {*dispute.situation.cast.models, fold(key)}
        for field in dispute.book.given(types.MODEL):
            if is_relation(field) and types.item_of(field.type.name) and field.key in fields:
                names = names_in(fields[field.key])
                promised += [(key, field.key, each) for each in names if fold(each) not in known]
                fields[field.key] = [each for each in names if fold(each) in known]
        old = dispute.draft.get(MODELS, key)
        changes: list[Change] = [] if old is not None else [((MODELS, key), {})]
        changes += [((MODELS, key, name), value or None) for name, value in fields.items()]
        for owner, name, _ in (kept := [each for each in self._promised if fold(each[2]) == fold(key)]):
            changes.append(((MODELS, owner, name), [*names_in(dispute.draft.get(MODELS, owner, name)), key]))
        self._become(dispute.changed(changes))
        self._promised = [each for each in self._promised if each not in kept] + promised
        later = "".join(f"; its `{name}` will have {other} once that is added" for _, name, other in promised)
        return self._standing(f"{key}: {flow(self._dispute.draft.get(MODELS, key))}{later}", dispute)

    def _do_remove(self, name: str) -> Answer:
        label = self._dispute.model(name).label
        return self._changed(list(removal(self._dispute, label)), f"Removed {label}.")

    def _do_roster(self, text: str) -> Answer:
        side, _, name = text.partition(" ")
        if not name:
            raise InputError("say whose list it is, and which: `roster SIDE LIST`")
        name = str(Path(name).resolve()) if Path(name).is_file() else name
        return self._changed([((ROSTERS, side), name)], f"`add NAME` now finds the models of {Path(name).name}.")

    def _do_next(self, name: str) -> Answer:
        legal = self._dispute.legal(name or None)
        return Answer(live.legal_text(self._dispute, legal), {"legal": [each.text for each in legal]})

    def _do_why(self, text: str) -> Answer:
        dispute, number = self._dispute, int(text) if re.fullmatch(r"[0-9]{1,9}", text) else None
        if text and number is None:
            dispute, number = dispute.said(text.strip("\"'"))
        if number is not None and not 1 <= number <= len(dispute.draft.lines):
            raise InputError(f"there is no line {number}")
        ruling = self._shelf.resolve(dispute.root)
        tried = [paragraph("That was only tried, and is not kept.", dim=True)] * (dispute is not self._dispute)
        return Answer(sections([live.line_text(ruling, number)], tried) if number else ruling_text(ruling), ruling)

    def _do_undo(self, text: str) -> Answer:
        before = self._dispute
        if not text:
            return self._standing(f"Took back {self._case.undo()}.", before)
        if not re.fullmatch(r"[0-9]{1,9}", text):
            raise InputError("`undo` takes a line's number, or nothing")
        self._become(before.without_line(int(text)))
        return self._standing(f'Took back "{before.draft.lines[int(text) - 1]}".', before)

    def _do_state(self, _: str) -> Answer:
        return Answer(live.state_text(self._dispute), live.news_data(self._dispute))

    def _do_save(self, name: str) -> Answer:
        case, path = self._case, Path(name).expanduser()
        if name and path.resolve() not in map(Path.resolve, case.paths):
            if path.exists():
                raise InputError(f"{quoted(name)} exists already; pick another name")
            Case(case.dispute, [path]).save()
            case.paths.append(path)
        elif self._original is None:
            case.save()
        return Answer(paragraph(f"Saved in {listed(map(str, case.paths))}."), {"files": list(map(str, case.paths))})

    def _do_rule(self, query: str) -> Answer:
        return Answer(rules_text(rules := self._desk.rules(query), query), {"rules": rules})

    def _do_ask(self, question: str) -> Answer:
        return Answer(search_text(found := self._desk.ask(question), names_games=not self.case), found)

    def _do_when(self, moment: str) -> Answer:
        found = self._desk.when(moment)
        return Answer("\n\n".join(timeline_text(each, whole=False) for each in found), found[0])

    def _do_between(self, text: str) -> Answer:
        found = self._desk.between_words(re.findall(r'(?<=")[^"\s][^"]*(?=")|[^\s"]+', text))
        return Answer("\n\n".join(map(meeting_text, found)), found[0])

    def _do_help(self, _: str) -> Answer:
        return Answer("\n".join(paragraph(text, f"{command:19}") for command, text in HELP.items()), {"help": HELP})

    def _do_quit(self, _: str) -> Answer:
        self.is_over = True
        return Answer("")


def _leaves(path: list[str], value: Plain) -> Iterator[Change]:
    """A mapping is merged with what is there."""
    if isinstance(value, dict) and value:
        yield from (each for key, item in value.items() for each in _leaves([*path, key], item))
    else:
        yield path, value or None
