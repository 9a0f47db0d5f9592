"""Assembles a game's rules from its files, and lays overlays over them."""

from dataclasses import dataclass, field, replace

from adjudicator.errors import suggest
from adjudicator.language.book import rule_names
from adjudicator.language.symbols import Item, declare
from adjudicator.language.syntax import declarations as d
from adjudicator.language.syntax.base import Node, Word
from adjudicator.language.syntax.clauses import Clause
from adjudicator.text import book_order, fold

_NAMED = (d.Definition, d.Procedure, d.Table, d.Permission)


@dataclass
class Assembly:
    game: d.Game | None = None
    rules: dict[str, d.RuleText] = field(default_factory=dict)
    loose: list[Node] = field(default_factory=list)
    dropped: set[str] = field(default_factory=set)
    overlays: list[str] = field(default_factory=list)
    # The rules in which the edition differs from the game's first.
    differing: set[str] = field(default_factory=set)

    def add_file(self, entries: list[Node], overlay: str | None = None) -> None:
        for entry in entries:
            match entry:
                case d.Game() if self.game:
                    raise entry.at.error(f"the game is already declared in {self.game.at.file}")
                case d.Game():
                    self.game = entry
                case d.Header():
                    if self.game and entry.game not in (None, self.game.name):
                        raise entry.at.error(f"this overlay is for {entry.game}, and the game is {self.game.name}")
                case d.RuleText() if overlay and entry.id in self.rules:
                    raise entry.at.error(f"there is already a rule {entry.id}; to alter it, write `change {entry.id}:`")
                case d.RuleText():
                    if overlay:
                        self._check_names(entry)
                    declare(self.rules, entry.id, entry.id, replace(entry, overlay=overlay))
                case d.RuleChange(text=None):
                    old = self._find(entry.rule)
                    self.dropped.add(old.id)
                    self.rules[old.id] = replace(old, overlay=overlay or old.overlay)
                case d.RuleChange(text=d.RuleText() as text):
                    old = self._find(entry.rule)
                    if overlay and not entry.extends:
                        _check_change(old, text)
                    if overlay and text.items and not text.summary:
                        text = replace(text, summary=f"{overlay} alters this rule, which said: {old.summary}")
                    self.rules[old.id] = replace(_changed(old, text, entry.extends), overlay=overlay or old.overlay)
                case Clause() if overlay:
                    raise entry.at.error("indent this under a rule, so that a ruling can cite it")
                case _:
                    self.loose.append(entry)

    def add_edition(self, entries: list[Node]) -> None:
        header = entries[0]
        assert self.game and isinstance(header, d.Header) and header.edition
        self.game = replace(self.game, edition=header.edition, edition_title=header.title)
        before = dict(self.rules)
        self.add_file(entries)
        self.differing = self.dropped | {name for name, rule in self.rules.items() if rule is not before.get(name)}

    def add_overlay(self, name: str, entries: list[Node]) -> None:
        title = next((entry.title for entry in entries if isinstance(entry, d.Header)), name)
        self.overlays.append(title)
        self.add_file(entries, title)

    def ordered_rules(self) -> dict[str, d.RuleText]:
        """In the book's order, so that nothing depends on the order of files."""
        ordered = sorted(self.rules.values(), key=lambda rule: (rule.page or 0, book_order(rule.id)))
        return {rule.id: rule for rule in ordered}

    def items(self) -> list[Item]:
        held: list[Item] = [(rule.id, item) for rule in self.ordered_rules().values() for item in _with_points(rule)]
        return held + [(None, item) for item in sorted(self.loose, key=lambda item: item.at)]

    def _ids(self) -> dict[str, str]:
        return rule_names((rule.id, rule.name, *rule.aliases) for rule in self.rules.values())

    def _check_names(self, rule: d.RuleText) -> None:
        for name in (rule.id, rule.name, *rule.aliases):
            if taken := self._ids().get(fold(name)):
                raise rule.at.error(f"`{name}` already names {taken}; pick another name, or write `change {taken}:`")

    def _find(self, name: Word) -> d.RuleText:
        ids = self._ids()
        if fold(name.text) not in ids:
            known = [text for rule in self.rules.values() for text in (rule.id, rule.name)]
            raise name.at.error(f"there is no rule `{name.text}`{suggest(name.text, known)}")
        return self.rules[ids[fold(name.text)]]


def _with_points(rule: d.RuleText) -> tuple[Node, ...]:
    return (*rule.items, *(trigger for point in rule.points for trigger in point.arises))


def _is_clause(item: Node) -> bool:
    return not isinstance(item, (*_NAMED, d.Kind, d.Nouns, d.Report, d.Written))


def _check_change(old: d.RuleText, new: d.RuleText) -> None:
    """A house rule's words and its clauses must change together, or a ruling would cite one and apply the other."""
    if old.items and not new.items and not new.points and (new.summary or new.reference):
        raise new.at.error(
            f"with no clauses here, {old.id} would go on as printed; add some, or write `drop {old.id}` to remove it, "
            f"or `extend {old.id}:` only to reword it"
        )


def _source(old: d.RuleText, new: d.RuleText, *, keeps_some: bool, replaces_clauses: bool) -> str:
    """The text of a rule that is restated in whole or in part."""
    if not new.items or not keeps_some:
        return new.source if new.items else old.source
    if replaces_clauses:
        return f"{new.source}\n\n# These replace the earlier clauses. Its other definitions and procedures stand."
    original = "\n".join(f"# {line}" for line in old.source.split("\n"))
    return f"{new.source}\n\n# What is not restated above stands as it was:\n{original}"


def _changed(old: d.RuleText, new: d.RuleText, extends: bool) -> d.RuleText:
    """New clauses replace all the old, unless they extend them. A declaration replaces the one of its name."""
    names = {(type(item), item.name) for item in new.items if isinstance(item, _NAMED)}
    has_clauses = not extends and any(map(_is_clause, new.items))
    kept = tuple(
        item
        for item in old.items
        if not (has_clauses and _is_clause(item))
        and not (isinstance(item, _NAMED) and (type(item), item.name) in names)
    )
    return replace(
        old,
        summary=new.summary or old.summary,
        aliases=old.aliases + new.aliases,
        words=old.words + new.words,
        later=old.later + new.later,
        reference=old.reference and not new.items,
        points=tuple({point.id: point for point in old.points + new.points}.values()),
        items=kept + new.items,
        source=_source(old, new, keeps_some=bool(kept), replaces_clauses=has_clauses),
    )
