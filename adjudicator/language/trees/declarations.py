"""Builds declarations, rules and whole files."""

import textwrap
from dataclasses import replace
from itertools import chain
from typing import Any

from lark import Token, v_args
from lark.tree import Meta

from adjudicator.language import types
from adjudicator.language.syntax import declarations as d
from adjudicator.language.syntax import expressions as e
from adjudicator.language.syntax import talk
from adjudicator.language.syntax.base import Node, Word
from adjudicator.language.syntax.clauses import Trigger, When
from adjudicator.language.syntax.expressions import Expression
from adjudicator.language.syntax.statements import Body, Consult
from adjudicator.language.trees.clauses import ClauseBuilder, Note
from adjudicator.language.trees.expressions import prose

Words = tuple[Word, ...]
Columns = tuple[tuple[str, ...], ...]
Settings = tuple[tuple[Word, Expression], ...]
Part = Node | tuple[Node, ...] | Note


def _nodes(parts: tuple[Part, ...]) -> list[Node]:
    return list(chain.from_iterable(p if isinstance(p, tuple) else (p,) for p in parts if not isinstance(p, dict)))


def _texts(words: Words) -> tuple[str, ...]:
    return tuple(word.text for word in words)


@v_args(meta=True, inline=True)
class DeclarationBuilder(ClauseBuilder):
    def _whole(self, token: Token) -> int:
        if not token.isdigit():
            raise self._at(token).error("a whole number is needed here")
        return int(token)

    def file(self, _: Meta, *entries: Part) -> list[Node]:
        return _nodes(entries)

    def _only(self, _: Meta, value: Any) -> Any:
        return value

    classes = die = start = parameters = _only

    def _all(self, _: Meta, *values: Any) -> tuple[Any, ...]:
        return values

    edition = sides = columns = settings = texts = stretch = _all

    def game(
        self,
        meta: Meta,
        name: Token,
        title: Token,
        edition: tuple[Token, Token],
        sides: tuple[Words, Token | None],
        faces: Token,
        classes: Words,
        start: Token,
    ) -> Node:
        return d.Game(
            self._at(meta),
            str(name),
            prose(title),
            str(edition[0]),
            prose(edition[1]),
            _texts(sides[0]),
            prose(sides[1]) if sides[1] else None,
            self._whole(faces),
            _texts(classes),
            self._word(start),
        )

    def header(self, meta: Meta, title: Token, game: Token) -> Node:
        return d.Header(self._at(meta), prose(title), str(game))

    def edition_header(self, meta: Meta, name: Token, title: Token) -> Node:
        return d.Header(self._at(meta), prose(title), None, str(name))

    def _rule(self, meta: Meta, rank: Word, rule_id: str, name: str, parts: tuple[Part, ...]) -> d.RuleText:
        notes: Note = {}
        for part in parts:
            notes |= part if isinstance(part, dict) else {}
        nodes = _nodes(parts)
        return d.RuleText(
            rank.at,
            rank,
            rule_id,
            name,
            summary=notes.get("says", ""),
            aliases=notes.get("alias", ()),
            words=notes.get("also", ()),
            page=notes.get("page"),
            reference="reference" in notes,
            points=tuple(n for n in nodes if isinstance(n, d.Point)),
            items=tuple(n for n in nodes if not isinstance(n, d.Point)),
            source=self._clause_text(meta),
            later=tuple(part["later"] for part in parts if isinstance(part, dict) and "later" in part),
        )

    def _clause_text(self, meta: Meta) -> str:
        """A rule as written, without its heading, its prose and its open points."""
        kept: list[str] = []
        depth, skipping = None, False
        for line in self._source[meta.start_pos : meta.end_pos].expandtabs(4).split("\n")[1:]:
            indent = len(line) - len(line.lstrip())
            if line.strip() and indent == 0:
                break
            if line.strip() and indent == (depth := depth or indent):
                skipping = line.split()[0] in ("says", "alias", "also", "page", "later", "reference", "point")
            if not skipping:
                kept.append(line)
        return textwrap.dedent("\n".join(kept)).strip("\n")

    def rule(self, meta: Meta, rank: Token, rule_id: Token, name: Token, *parts: Part) -> Node:
        return self._rule(meta, self._word(rank), str(rule_id), prose(name), parts)

    def change(self, meta: Meta, keyword: Token, rule: Word, *parts: Part) -> Node:
        return d.RuleChange(self._at(meta), rule, self._rule(meta, rule, "", "", parts), keyword == "extend")

    def drop(self, meta: Meta, rule: Word) -> Node:
        return d.RuleChange(self._at(meta), rule, None)

    def says(self, _: Meta, text: Token) -> Note:
        return {"says": prose(text)}

    def alias(self, _: Meta, *texts: Token) -> Note:
        return {"alias": tuple(map(prose, texts))}

    def also(self, _: Meta, *texts: Token) -> Note:
        return {"also": tuple(map(prose, texts))}

    def page(self, _: Meta, number: Token) -> Note:
        return {"page": self._whole(number)}

    def later(self, _: Meta, text: Token) -> Note:
        return {"later": prose(text)}

    def is_reference(self, _: Meta) -> Note:
        return {"reference": True}

    def occasion(self, meta: Meta, title: Token, stretch: tuple[Token, ...], during: Token | None, *also: Note) -> Node:
        first, last, within = self._word(stretch[0]), self._word(stretch[-1]), self._word(during) if during else None
        return talk.Occasion(self._at(meta), prose(title), first, last, within, also[0]["also"] if also else ())

    def slang(self, meta: Meta, words: tuple[Token, ...], meaning: Token) -> Node:
        return talk.Slang(self._at(meta), tuple(map(prose, words)), prose(meaning))

    def outside(self, meta: Meta, title: Token, says: Note, about: tuple[str, ...] | None, also: Note) -> Node:
        return talk.Outside(self._at(meta), prose(title), says["says"], about or (), also["also"])

    def about(self, _: Meta, names: tuple[Token, ...]) -> tuple[str, ...]:
        return tuple(map(prose, names))

    def point(self, _: Meta, name: Token, grade: Token, *parts: Any) -> Node:
        questions = tuple(part for part in parts if isinstance(part, d.Question))
        why, *arising = parts[len(questions) :]
        arises = tuple(_flagging(trigger, self._word(name)) for trigger in arising)
        return d.Point(self._at(name), str(name), self._word(grade), questions, why or "", arises)

    def why(self, _: Meta, text: Token) -> str:
        return prose(text)

    def arises(self, meta: Meta, when: When, condition: Expression | None, text: Token | None) -> Trigger:
        body = (self.say(meta, "say", text, None),) if text else ()
        return Trigger(self._at(meta), when, body, conditions=(condition,) if condition else ())

    def question(self, meta: Meta, text: Token, *readings: d.Reading) -> Node:
        return d.Question(self._at(meta), prose(text), readings)

    def reading(self, meta: Meta, letter: Token, name: Token | None, default: Token | None, text: Token) -> Node:
        return d.Reading(self._at(meta), str(letter), str(name) if name else None, bool(default), prose(text))

    def nouns(self, meta: Meta, names: Words, type_name: d.TypeName) -> Node:
        return d.Nouns(self._at(meta), names, type_name)

    def kind(self, _: Meta, name: Token, parameters: Words | None, *parts: d.Field | Word) -> Node:
        fields = tuple(part for part in parts if isinstance(part, d.Field))
        concerns = next((part for part in parts if isinstance(part, Word)), None)
        return d.Kind(self._at(name), str(name), parameters, fields, concerns)

    def lone_field(self, _: Meta, keyword: Token, _article: Token, kind: Token, field: d.Field) -> Node:
        return d.Kind(self._at(kind), str(kind), None, (replace(field, given=keyword == "given"),), None)

    def lone_truth(self, meta: Meta, keyword: Token, article: Token, kind: Token, name: Token) -> Node:
        field = d.Field(self._at(name), str(name), d.TypeName(self._at(name), "truth"), key=str(name))
        return self.lone_field(meta, keyword, article, kind, field)

    def concerns(self, _: Meta, name: Token) -> Word:
        return self._word(name)

    def field(
        self,
        _: Meta,
        given: Token | None,
        name: Token,
        key: Token | None,
        type_name: d.TypeName,
        default: Expression | None,
        *options: Note,
    ) -> Node:
        field = d.Field(self._at(name), str(name), type_name, bool(given), prose(key) if key else str(name), default)
        for option in options:
            earlier = field.sheets if option.pop("shared", False) else ()
            field = replace(field, **option)
            field = replace(field, sheets=earlier + field.sheets)
        return field

    def mutual(self, _: Meta) -> Note:
        return {"mutual": True}

    def including(self, _: Meta, name: Token) -> Note:
        return {"including": self._word(name)}

    def form(self, _: Meta, name: Token) -> Note:
        return {"sheets": (str(name),)} if name in types.SHEETS else {"form": str(name)}

    def shared(self, _: Meta, name: Token) -> Note:
        if name not in types.SHEETS:
            raise self._at(name).error(f"a field can also be in: {', '.join(types.SHEETS)}")
        return {"sheets": (str(name),), "shared": True}

    def asking(self, _: Meta, text: Token) -> Note:
        return {"asking": prose(text)}

    def owned(self, _: Meta, name: Token) -> Note:
        return {"owner": self._word(name)}

    def examples(self, _: Meta, texts: tuple[Token, ...]) -> Note:
        return {"known": tuple(map(prose, texts))}

    def lenient(self, _: Meta) -> Note:
        return {"lenient": True}

    def written(self, meta: Meta, texts: tuple[Token, ...], kind: Token | None, settings: Settings | None) -> Node:
        return d.Written(self._at(meta), tuple(map(prose, texts)), self._word(kind) if kind else None, settings or ())

    def traits(self, meta: Meta, settings: Settings) -> Node:
        return d.Written(self._at(meta), (), None, settings)

    def setting(self, meta: Meta, name: Token, value: Expression | None) -> tuple[Word, Expression]:
        return self._word(name), value or e.Constant(self._at(meta), True, "truth")

    def ranked_type(self, meta: Meta, name: Token, classes: Words) -> d.TypeName:
        return d.TypeName(self._at(meta), f"{name} of ({', '.join(_texts(classes))})")

    def named_type(self, meta: Meta, name: Token) -> d.TypeName:
        return d.TypeName(self._at(meta), str(name))

    def list_type(self, _: Meta, item: d.TypeName) -> d.TypeName:
        return replace(item, name=f"list of {item.name}")

    def word_type(self, meta: Meta, words: Words) -> d.TypeName:
        return d.TypeName(self._at(meta), "word", words=_texts(words))

    def row_type(self, meta: Meta, columns: Columns, more: Columns | None) -> d.TypeName:
        return d.TypeName(self._at(meta), "row", columns=columns, more=more or ())

    def column(self, _: Meta, *names: Token) -> tuple[str, ...]:
        return tuple(map(str, names))

    def define_property(
        self, _: Meta, _a: Token, subject: Token, name: Token, body: Expression, cited: Expression | None
    ) -> Node:
        return d.Definition(self._at(name), str(name), (self._word(subject),), body, is_property=True, cited=cited)

    def define_truth(self, _: Meta, _a: Token, subject: Token, name: Token, body: Expression) -> Node:
        return d.Definition(self._at(name), str(name), (self._word(subject),), body, is_property=True, is_truth=True)

    def define_verb(
        self, _: Meta, _a: Token, subject: Token, name: Token, _an: Token, other: Token, body: Expression
    ) -> Node:
        return d.Definition(self._at(name), str(name), (self._word(subject), self._word(other)), body, is_truth=True)

    def define_function(
        self, _: Meta, name: Token, parameters: Words | None, body: Expression, cited: Expression | None
    ) -> Node:
        return d.Definition(self._at(name), str(name), parameters or (), body, cited=cited)

    def permission(self, _: Meta, *tokens: Token | None) -> Node:
        subject, verb, *objects = (self._word(token) for token in tokens if token and token.type == "NAME")
        return d.Permission(verb.at, verb.text, (subject, *objects))

    def row(self, _: Meta, label: Token, *cells: Token) -> tuple[Token, list[tuple[int, ...]]]:
        return label, [() if cell == "-" else tuple(map(int, cell.split("/"))) for cell in cells]

    def table(self, _: Meta, name: Token, _parameters: Words, *parts: Any) -> Node:
        columns = [self._whole(part) for part in parts if isinstance(part, Token)]
        cells: dict[tuple[int, int], tuple[int, ...]] = {}
        for label, row in parts[len(columns) :]:
            if len(row) != len(columns):
                raise self._at(label).error(f"this row has {len(row)} cells, and the table {len(columns)} columns")
            cells |= {(self._whole(label), column): cell for column, cell in zip(columns, row, strict=True)}
        return d.Table(self._at(name), str(name), cells)

    def procedure(self, _: Meta, name: Token, parameters: Words | None, title: Token, body: Body = ()) -> Node:
        return d.Procedure(self._at(name), str(name), parameters or (), prose(title), body, "procedure")

    def phase(
        self, _: Meta, name: Token, parameters: Words | None, title: Token, always: Token | None, body: Body = ()
    ) -> Node:
        return d.Procedure(self._at(name), str(name), parameters or (), prose(title), body, str(always or "phase"))

    def check(self, _: Meta, name: Token, parameters: Words, body: Body) -> Node:
        return d.Procedure(self._at(name), str(name), parameters, "", body, "check")

    def report(self, meta: Meta, name: Token, value: Expression) -> Node:
        return d.Report(self._at(meta), str(name), value)

    def drawing(
        self,
        meta: Meta,
        legend: Token | None,
        shape: Token,
        variable: Token | None,
        procedure: Token | None,
        condition: Expression | None,
        value: Expression,
    ) -> Node:
        each, at = (self._word(word) if word else None for word in (variable, procedure))
        return d.Drawing(self._at(meta), prose(legend) if legend else "", self._word(shape), each, at, condition, value)

    def ranking(self, meta: Meta, *parts: Word | Token | None) -> Node:
        within, point = (self._word(part) if isinstance(part, Token) else None for part in parts[-2:])
        return d.Ranking(self._at(meta), tuple(part for part in parts if isinstance(part, Word)), within, point)

    def order(self, meta: Meta, *names: Token | None) -> Node:
        *stages, value = names
        return d.Order(self._at(meta), tuple(map(str, stages)), self._word(value) if value else None)

    def stack(self, meta: Meta, stages: Words) -> Node:
        return d.Stack(self._at(meta), _texts(stages))


def _flagging(trigger: Trigger, point: Word) -> Trigger:
    """One that says something is an ordinary trigger, whose step rests on the point."""
    if trigger.body:
        return replace(trigger, body=(Consult(trigger.at, point), *trigger.body))
    return replace(trigger, point=point)
