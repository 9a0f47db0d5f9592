"""Fills a model from the line of a roster and the profile that its name finds."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from adjudicator.errors import nearest, suggest
from adjudicator.language.book import Book
from adjudicator.situation.cast import Cast
from adjudicator.situation.documents import Entry
from adjudicator.situation.entries import EntryReader
from adjudicator.situation.profiles.draft import COST, Draft, keys_of
from adjudicator.situation.profiles.files import OPTIONS, Profile
from adjudicator.situation.profiles.finding import candidates, words
from adjudicator.situation.values import rule_pairs
from adjudicator.table.things import Value
from adjudicator.text import fold, listed, quoted

_MOST_CANDIDATES = 12
_SLIP = 0.75


class Filled(NamedTuple):
    """`built_in` has the fields that only the executor keeps, and `note` says where the figures came from."""

    entry: Entry
    built_in: dict[str, Value]
    note: str = ""


class Profiles:
    def __init__(self, book: Book, profiles: Sequence[Profile], army: dict[str, Entry]) -> None:
        """`army` has the keys that every army list takes from the profiles' files."""
        self.all, self.army = profiles, army
        self._book, self._entries = book, EntryReader(book, Cast.of([], []))

    def fill(self, entry: Entry, key: Entry | None = None) -> Filled:
        """A model of a situation, which has a `key`, or a line of an army list."""
        draft = self._draft(key)
        own = keys_of(entry, f"the model {quoted(key.text('a name'))}" if key else "a model")
        name = own.get("name") or (key if draft.single(own).keys() == own.keys() else None)
        if not name:
            return Filled(entry, {})
        sources = []
        if line := self._find(name, own, is_listed=True) if key else None:
            draft.override(keys_of(line.entry, "a model"))
            draft.override(own | {"name": name.holding(line.name)})
            own, name, sources = draft.keys, name.holding(line.name), [line.source]
        if profile := self._find(name, own, is_listed=False):
            draft, sources = self._draft(key), [*sources, profile.source]
            unoffered = self._compose(draft, profile, own, is_strict=bool(key))
        elif not line:
            return self._unfound(entry, name, own, key)
        if key:
            draft.keys = {
                k: v for k, v in draft.keys.items() if k not in draft.fields or None in draft.fields[k].sheets
            }
        built_in = {"stated": tuple(draft.single(own)), "unoffered": unoffered if profile else ()}
        whose = (
            f"{key.text('a name')} is " if key and words(str(key.value)) != words(str(draft.keys["name"].value)) else ""
        )
        note = f"{whose}{draft.keys['name'].value}, from {listed(sources)}: {draft.echo()}"
        return Filled(entry.holding(draft.keys), built_in, note)

    def _draft(self, key: Entry | None) -> Draft:
        return Draft(self._book, self._entries, sorts=bool(key))

    def _find(self, name: Entry, own: dict[str, Entry], *, is_listed: bool) -> Profile | None:
        found = candidates(name.text("`name`"), [each for each in self.all if each.is_listed == is_listed])
        if len(found) > 1 and "side" in own:
            side = fold(own["side"].text("`side`"))
            found = [each for each in found if each.side in (side, None)]
        # A model with a side of its own may be no profile at all, and have only a key that is like some.
        if len(found) > 1 and ("name" in own or "side" not in own or is_listed):
            raise name.error(f"{quoted(name.text('`name`'))} could be {_choices(found)}; give one as its `name`")
        return found[0] if len(found) == 1 else None

    def _unfound(self, entry: Entry, name: Entry, own: dict[str, Entry], key: Entry | None) -> Filled:
        text = name.text("`name`")
        hint = suggest(text, (each.label for each in self.all))
        if several := candidates(text, self.all):
            hint = f"; it could be {_choices(several)}"
        if ("side" if key else COST) not in own:
            raise name.error(f"no profile is called {quoted(text)}{hint}")
        is_meant = key and (several or "name" in own)
        return Filled(entry, {}, f"{text} has no profile, so only what is stated counts{hint}" if is_meant else "")

    def _compose(self, draft: Draft, profile: Profile, own: dict[str, Entry], *, is_strict: bool) -> tuple[str, ...]:
        """Lays a profile, the options taken and the model's own keys. Returns the options that it does not offer."""
        base = keys_of(profile.entry, "a profile")
        offers = rule_pairs(base.pop(OPTIONS), f"`{OPTIONS}`") if OPTIONS in base else []
        offered = _by_any_name(offers)
        rest = {key: entry for key, entry in own.items() if key != OPTIONS}
        taken = [name for name, _ in rule_pairs(own[OPTIONS], f"`{OPTIONS}`")] if OPTIONS in own else []
        # What a model lists among its rules or parts is an option too, if the profile offers it.
        for key, entry in list(rest.items()):
            is_part = key in draft.fields and draft.fields[key].owner
            if (draft.lists_rules(key) or is_part) and not isinstance(entry.value, dict):
                names = [name for name, _ in rule_pairs(entry, f"`{key}`")]
                kept = [name for name in names if _words(name) not in offered]
                already = [offered.get(_words(each)) for each in taken]
                taken += [x for x in names if x not in kept and offered[_words(x)] not in already]
                if kept:
                    rest[key] = entry if is_part else entry.holding(kept)
                elif names:
                    del rest[key]
        draft.add(base)
        # A line of a list names what a model has besides its profile's own.
        draft.add(added := {key: entry for key, entry in rest.items() if not is_strict and draft.lists_rules(key)})
        unoffered = []
        for place, name in enumerate(taken):
            text, known = name.text("an option"), [each.text("an option") for each, _ in offers]
            if _words(name) in map(_words, taken[:place]) and self._entries.home(text):
                raise name.error(f"{quoted(text)} is listed twice for {profile.name}")
            if option := offered.get(_words(name)):
                draft.take_option(*option)
            elif within := [each for each in known if set(_words(name)) <= set(words(each))]:
                meant = listed(map(quoted, within), "or")
                raise name.error(f"{profile.name} has no option {quoted(text)}; did you mean {meant}?")
            elif is_strict or nearest(text, known, _SLIP):
                raise name.error(f"{profile.name} has no option {quoted(text)}{suggest(text, known)}")
            else:
                draft.take_option(name, name.holding(""))
                unoffered.append(text)
        rest = {key: entry for key, entry in rest.items() if key not in added}
        draft.override(rest | {"name": profile.entry.holding(profile.name)})
        return tuple(unoffered)


def _words(name: Entry) -> tuple[str, ...]:
    return words(name.text("a name"))


def _by_any_name(offers: list[tuple[Entry, Entry]]) -> dict[tuple[str, ...], tuple[Entry, Entry]]:
    """`Swap a for b` also goes by `b`, unless another option does."""
    short = [words(re.split(r" (?:for|with|to) (?:an? )?", name.text("an option"))[-1]) for name, _ in offers]
    found = {name: offer for name, offer in zip(short, offers, strict=True) if short.count(name) == 1}
    return found | {_words(offer[0]): offer for offer in offers}


def _choices(found: Sequence[Profile]) -> str:
    is_mixed = len({each.source for each in found}) > 1
    names = [f"`{each.label}`{f' in {each.source}' * is_mixed}" for each in found[:_MOST_CANDIDATES]]
    more = [f"{rest} more"] if (rest := len(found) - _MOST_CANDIDATES) > 0 else []
    return listed([*names, *more], "or")
