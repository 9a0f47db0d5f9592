"""Gathers a game's declarations into one table of names."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TypeVar

from adjudicator.errors import suggest
from adjudicator.language import types
from adjudicator.language.book import rule_names
from adjudicator.language.syntax import declarations as d
from adjudicator.language.syntax.base import At, Node, Word
from adjudicator.language.syntax.statements import Body, Choice, Statement, Step, inner_bodies
from adjudicator.text import fold

_K = TypeVar("_K")
_N = TypeVar("_N", bound=Node)

Item = tuple[str | None, Node]
"""A declaration or a clause, and the id of the rule that holds it."""


def walk(body: Body) -> Iterator[Statement]:
    for statement in body:
        yield statement
        for inner in inner_bodies(statement):
            yield from walk(inner)


def declare(table: dict[_K, _N], key: _K, name: str, item: _N) -> None:
    if first := table.get(key):
        raise item.at.error(f"`{name}` is already declared at {first.at.file}:{first.at.line}")
    table[key] = item


class Symbols:
    def __init__(self, game: d.Game, rules: dict[str, d.RuleText], items: list[Item]) -> None:
        self.game, self.rules = game, rules
        self.rule_ids = rule_names((rule.id, rule.name, *rule.aliases) for rule in rules.values())
        self.procedures: dict[str, d.Procedure] = {}
        self.moments: dict[str, d.Procedure | Step | Choice] = {}
        self.owners: dict[str, str] = {}
        self.parameters: dict[str, tuple[str, ...]] = {}
        self.concerns: dict[str, str] = {}
        self.fields: dict[tuple[str, str], d.Field] = {}
        self.properties: dict[tuple[str, str], d.Definition] = {}
        self.functions: dict[str, d.Definition] = {}
        self.permissions: dict[str, d.Permission] = {}
        self.tables: dict[str, d.Table] = {}
        self.points: dict[str, d.Point] = {}
        self.words: dict[str, str] = {}
        self._fields_named: list[tuple[str, Word]] = []

        self.kinds = {types.MODEL, types.SIDE, types.DIE, types.GAME, types.WINDOW, types.ENTRY}
        self.written = {item.kind.text for _, item in items if isinstance(item, d.Written) and item.kind}
        self.kinds |= {item.name for _, item in items if isinstance(item, d.Procedure)}
        self.kinds |= {item.name for _, item in items if isinstance(item, d.Kind) and item.parameters is not None}
        fields = (field for _, item in items if isinstance(item, d.Kind) for field in item.fields if field.given)
        # A kind that an army list holds needs no parameters: a file makes its things.
        self._listed = {types.innermost(field.type.name) for field in fields if types.ARMY in field.sheets}
        self.kinds |= {item.name for _, item in items if isinstance(item, d.Kind) and item.name in self._listed}
        self.nouns = {name: name for name in (*self.kinds, types.HEX, types.DIRECTION, types.LINE, types.CORNER)}
        self._declare_built_ins()
        for _, item in items:
            if isinstance(item, d.Nouns):
                self._declare_nouns(item)
        for rule, item in items:
            self._declare(item, rule)
        for text in rules.values():
            for point in text.points:
                declare(self.points, point.id, point.id, point)
        self._check_properties()

    def noun(self, word: Word) -> str:
        if word.text not in self.nouns:
            if word.text in self.words:
                hint = f"write `a model`, with `if the model is a {word.text}`"
                raise word.at.error(f"`{word.text}` is not a noun; {hint}")
            hint = suggest(word.text, self.nouns) or f"; declare it, as in `nouns {word.text}: model`"
            raise word.at.error(f"`{word.text}` is not a noun{hint}")
        return types.plain(self.nouns[word.text])

    def typed(self, parameters: Iterable[Word]) -> dict[str, str]:
        return {word.text: self.noun(word) for word in parameters}

    def rule(self, name: str, at: At) -> str:
        if fold(name) not in self.rule_ids:
            known = [text for rule in self.rules.values() for text in (rule.id, rule.name)]
            raise at.error(f"there is no rule `{name}`{suggest(name, known)}")
        return self.rule_ids[fold(name)]

    def procedure(self, name: str, at: At) -> d.Procedure:
        if name not in self.procedures:
            raise at.error(f"there is no procedure `{name}`{suggest(name, self.procedures)}")
        return self.procedures[name]

    def point(self, word: Word) -> d.Point:
        if word.text not in self.points:
            raise word.at.error(f"there is no open point `{word.text}`{suggest(word.text, self.points)}")
        return self.points[word.text]

    def names_at(self, moment: Word) -> dict[str, str]:
        """What a clause can name at a moment: its procedure, and that procedure's parameters."""
        if moment.text not in self.moments:
            raise moment.at.error(f"there is no moment `{moment.text}`{suggest(moment.text, self.moments)}")
        owner = self.procedures[self.owners[moment.text]]
        return {owner.name: owner.name} | self.typed(owner.parameters)

    def _type(self, written: d.TypeName) -> d.TypeName:
        if written.words:
            word_type = types.one_of(written.words)
            self.words = dict.fromkeys(written.words, word_type) | self.words
            return replace(written, name=written.name.removesuffix("word") + word_type)
        if (noun := types.innermost(written.name)) in self.nouns and noun not in types.BASIC:
            return replace(written, name=written.name.removesuffix(noun) + self.nouns[noun])
        name, classes = types.ranked(types.innermost(written.name))
        for rank in classes:
            if rank not in self.game.classes:
                raise written.at.error(f"`{rank}` is no class of rule{suggest(rank, self.game.classes)}")
        if name not in types.BASIC | self.kinds:
            raise written.at.error(f"there is no type `{name}`{suggest(name, types.BASIC | self.kinds)}")
        return written

    def _declare_built_ins(self) -> None:
        at = self.game.at
        for kind, fields in types.BUILT_IN_FIELDS.items():
            for name, type_ in fields.items():
                self.fields[kind, name] = d.Field(at, name, d.TypeName(at, type_))

    def _declare_nouns(self, nouns: d.Nouns) -> None:
        type_ = self._type(nouns.type).name
        for word in nouns.names:
            if self.nouns.setdefault(word.text, type_) != type_:
                raise word.at.error(f"`{word.text}` is already a noun for a {self.nouns[word.text]}")

    def _declare(self, item: Node, rule: str | None) -> None:
        match item:
            case d.Procedure():
                self._declare_procedure(replace(item, rule=rule))
            case d.Kind():
                self._declare_kind(item)
            case d.Definition(is_property=True):
                key = (self.noun(item.parameters[0]), item.name)
                if key[0] not in (*self.kinds, types.HEX, types.LINE):
                    raise item.at.error(f"a {key[0]} cannot have properties; write `define {item.name}(...) as`")
                declare(self.properties, key, item.name, replace(item, rule=rule))
            case d.Definition():
                if item.name in types.PRIMITIVES or item.name in types.GLOBALS:
                    raise item.at.error(f"`{item.name}` is part of the language, and cannot be defined")
                declare(self.functions, item.name, item.name, replace(item, rule=rule))
            case d.Permission():
                declare(self.permissions, item.name, item.name, item)
            case d.Table():
                declare(self.tables, item.name, item.name, replace(item, rule=rule))

    def _declare_procedure(self, procedure: d.Procedure) -> None:
        declare(self.procedures, procedure.name, procedure.name, procedure)
        self._declare_parameters(procedure.name, procedure.parameters)
        steps = (each for each in walk(procedure.body) if isinstance(each, Step | Choice))
        moments: list[d.Procedure | Step | Choice] = [] if procedure.manner == "check" else [procedure, *steps]
        for moment in moments:
            declare(self.moments, moment.name, moment.name, moment)
            self.owners[moment.name] = procedure.name

    def _declare_parameters(self, kind: str, parameters: tuple[Word, ...]) -> None:
        self.parameters[kind] = tuple(word.text for word in parameters)
        for word in parameters:
            field = d.Field(word.at, word.text, d.TypeName(word.at, self.noun(word)))
            declare(self.fields, (kind, word.text), word.text, field)

    def _declare_kind(self, kind: d.Kind) -> None:
        if kind.name not in self.kinds:
            hint = suggest(kind.name, self.kinds) or "; a new kind lists what it is made from in brackets"
            raise kind.at.error(f"there is no kind `{kind.name}`{hint}")
        if kind.parameters is not None:
            self._declare_parameters(kind.name, kind.parameters)
        for field in kind.fields:
            if field.given and kind.name not in (types.MODEL, types.SIDE, types.GAME, types.ENTRY, *self._listed):
                raise field.at.error("a situation can give only the fields of a model, a side, an entry or the game")
            declare(self.fields, (kind.name, field.name), field.name, replace(field, type=self._type(field.type)))
        if kind.concerns:
            self.concerns[kind.name] = kind.concerns.text
            self._fields_named.append((kind.name, kind.concerns))

    def _check_properties(self) -> None:
        for key, definition in self.properties.items():
            if field := self.fields.get(key):
                raise definition.at.error(f"`{key[1]}` is already declared at {field.at.file}:{field.at.line}")
        for (kind, _), field in self.fields.items():
            columns = [Word(field.at, name) for column in field.type.columns + field.type.more for name in column]
            self._fields_named += [(kind, word) for word in (field.including, field.owner, *columns) if word]
        for kind, word in self._fields_named:
            if (kind, word.text) not in self.fields:
                known = [name for owner, name in self.fields if owner == kind]
                raise word.at.error(f"a {kind} has no field `{word.text}`{suggest(word.text, known)}")
