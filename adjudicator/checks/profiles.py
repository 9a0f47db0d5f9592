"""Reads every profile that is supplied, bare and with each of its options, so that none fails at a table."""

from collections.abc import Iterator
from dataclasses import replace

from adjudicator.errors import Fault, InputError
from adjudicator.shelf import Shelf
from adjudicator.situation.documents import entry_of
from adjudicator.situation.profiles.draft import keys_of
from adjudicator.situation.profiles.files import OPTIONS
from adjudicator.situation.profiles.filling import Profiles
from adjudicator.situation.reader import read_situation
from adjudicator.situation.sheets import read_line
from adjudicator.situation.values import rule_pairs


def profile_faults(shelf: Shelf) -> Iterator[Fault]:
    for book in shelf.books():
        profiles: Profiles | None = shelf.supplies.profiles(book)
        for profile in (each for each in (profiles.all if profiles else ()) if not each.is_listed):
            keys = keys_of(profile.entry, "a profile")
            try:
                offers = rule_pairs(keys[OPTIONS], f"`{OPTIONS}`") if OPTIONS in keys else []
                for taken in ([], *([name.value] for name, _ in offers)):
                    model = {"name": profile.name, OPTIONS: taken}
                    read_line(book, entry_of(model, profile.entry.file or ""), profiles)
                    side = {} if "side" in keys else {"side": book.game.sides[0]}
                    read_situation(book, entry_of({"models": {"it": model | side}}, profile.entry.file or ""), profiles)
            except InputError as error:
                yield from (replace(fault, message=f"{profile.name}: {fault.message}") for fault in error.faults)
