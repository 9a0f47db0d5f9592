"""What the players supply: files of profiles, and army lists that serve as rosters."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path

from adjudicator.errors import located, suggest
from adjudicator.executor.review import Review
from adjudicator.language import sources, types
from adjudicator.language.book import Book
from adjudicator.situation import documents
from adjudicator.situation.documents import Entry
from adjudicator.situation.models import ARMIES
from adjudicator.situation.profiles.draft import keys_of
from adjudicator.situation.profiles.files import Profile, ProfileFile, parse_profiles, read_profiles
from adjudicator.situation.profiles.filling import Profiles
from adjudicator.situation.reader import ROSTERS, Situation, read_situation, stated
from adjudicator.situation.sheets import is_army, read_army, roster
from adjudicator.text import fold, quoted, slug


class Supplies:
    """A later file's profile replaces an earlier one's of the same name. `rosters` are found only when named."""

    def __init__(self, profiles: Iterable[Path] = (), rosters: Iterable[Path] = ()) -> None:
        self._files, self._rosters = tuple(profiles), tuple(rosters)
        self._parsed, self.profiles = cache(parse_profiles), cache(self._profiles)

    def _profiles(self, book: Book) -> Profiles | None:
        files = [each for path in self._files if (each := self._file(book, path))]
        found = {(fold(x.label), x.is_listed and x.source): x for file in files for x in file.profiles}
        army = {key: entry for file in files for key, entry in file.army.items()}
        return Profiles(book, list(found.values()), army) if files else None

    def _file(self, book: Book, path: Path) -> ProfileFile | None:
        """None if it is for another game."""
        root = self._parsed(book.game.name, path)
        if (game := stated(root, "game")) and fold(game.text("`game`")) in set(sources.games()) - {book.game.name}:
            return None
        return ProfileFile(roster(book, root, path.name), {}) if is_army(book, root) else read_profiles(book, root)

    def rosters(self) -> dict[str, Path]:
        """The event's army lists, by the names of their files."""
        return {path.stem: path for path in sources.files(self._rosters, *sources.SITUATION_SUFFIXES)}

    def situation(self, book: Book, root: Entry) -> Situation:
        """A side's roster lends it its models, and those totals that are facts of the side."""
        profiles = self.profiles(book)
        if not (named := stated(root, ROSTERS)):
            return read_situation(book, root, profiles)
        keys, lines, notes = keys_of(root, "a situation"), [], []
        armies = keys_of(keys.get(ARMIES, root.holding("")), f"`{ARMIES}`")
        for side, name in named.fields(f"`{ROSTERS}`", book.game.sides).items():
            path = self.roster_path(name, root.file)
            lines += self.lines(book, path, side)
            if totals := self._totals(book, path, keys_of(armies.get(side, name.holding("")), "an army")):
                armies[side] = name.holding(totals | keys_of(armies.get(side, name.holding("")), "an army"))
                notes.append(f"from {path.name}, {side} has {', '.join(f'{k} {x.value}' for k, x in totals.items())}")
        root = root.holding(keys | ({ARMIES: named.holding(armies)} if armies else {}))
        situation = read_situation(book, root, Profiles(book, [*lines, *(profiles.all if profiles else ())], {}))
        return replace(situation, notes=(*notes, *situation.notes))

    def lines(self, book: Book, path: Path, side: str) -> list[Profile]:
        """A roster's models, on the side that it plays in this game."""
        found = roster(book, root := _list(path), path.name)
        played = {"side": root.holding(side)}
        return [each._replace(entry=root.holding(keys_of(each.entry, "a model") | played)) for each in found]

    def _totals(self, book: Book, path: Path, own: dict[str, Entry]) -> dict[str, Entry]:
        with located(str(path)):
            figures = Review(book, read_army(book, root := _list(path), self.profiles(book)), types.ARMY).figures()
        keys = (field.key for field in book.given(types.SIDE) if field.key not in own)
        return {key: root.holding(str(figures[key])) for key in keys if key in figures}

    def roster_path(self, name: Entry, beside: str | None) -> Path:
        """Only a situation that is itself a file may name a path."""
        text, known = name.text("a roster"), self.rosters()
        if found := next((path for each, path in known.items() if slug(text) in map(slug, (each, path.name))), None):
            return found
        if beside and (path := Path(beside).parent / text).is_file():
            return path
        hint = suggest(text, known) or "; give the path of an army list, or name a folder in the event's `rosters`"
        raise name.error(f"there is no roster {quoted(text)}{hint}")


def _list(path: Path) -> Entry:
    return documents.read(path, "army list", is_aside=True)
