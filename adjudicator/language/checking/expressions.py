"""Types expressions and resolves their names."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from adjudicator.errors import suggest
from adjudicator.language import types
from adjudicator.language.symbols import Symbols
from adjudicator.language.syntax import expressions as e
from adjudicator.language.syntax.base import At, Word
from adjudicator.language.syntax.clauses import GRANT, IGNORES, WITHHOLD, Key
from adjudicator.language.syntax.declarations import Definition
from adjudicator.language.syntax.expressions import Expression
from adjudicator.language.types import NOTHING, NUMBER, TEXT, TRUTH

Names = Mapping[str, str]
Typed = tuple[Expression, str]


@dataclass
class Context:
    """Where an expression stands. `reads` and `uses_holder` collect what it turns out to need."""

    rule: str | None = None
    may_hold: bool = False
    uses_holder: bool = False
    reads: set[Key] = field(default_factory=set)


class ExpressionChecker:
    def __init__(self, symbols: Symbols) -> None:
        self.symbols = symbols
        self.context = Context()
        self.dependencies: dict[Key, dict[Key, At]] = defaultdict(dict)
        self.switched: set[tuple[str, int]] = set()
        self.rolls_named: list[Word] = []
        self._definitions: dict[At, Definition] = {}
        self._defining: list[Definition] = []

    def expect(self, value: Expression, wanted: str, names: Names) -> Expression:
        if isinstance(value, e.Constant) and value.type == TEXT and wanted == types.RULE:
            value = e.RuleName(value.at, value.value)
        checked, actual = self.infer(self._as_word(value, wanted, names), names)
        if not types.fits(actual, wanted):
            raise value.at.error(f"this is {_a(actual)}, where {_a(wanted)} is needed")
        return checked

    def maybe(self, value: Expression | None, wanted: str, names: Names) -> Expression | None:
        return self.expect(value, wanted, names) if value else None

    def items(self, source: Expression, names: Names) -> Typed:
        """A list, and the type of its items."""
        checked, type_ = self.infer(source, names)
        if not (item := types.item_of(type_)):
            raise source.at.error(f"this is {_a(type_)}, where a list is needed")
        return checked, item

    def arguments(
        self, call: Expression | Word, given: tuple[Expression, ...], wanted: list[str], names: Names
    ) -> tuple[Expression, ...]:
        if len(given) != len(wanted):
            raise call.at.error(f"this takes {len(wanted)} value(s) ({', '.join(wanted)}), and is given {len(given)}")
        return tuple(self.expect(value, type_, names) for value, type_ in zip(given, wanted, strict=True))

    def infer(self, value: Expression, names: Names) -> Typed:
        match value:
            case e.Constant():
                return value, value.type
            case e.Template():
                return replace(value, parts=tuple(self._part(part, names) for part in value.parts)), TEXT
            case e.RuleName():
                return e.Constant(value.at, self.symbols.rule(value.text, value.at), types.RULE), types.RULE
            case e.Name():
                return self._name(value, names)
            case e.Holder():
                if not self.context.may_hold:
                    raise value.at.error("`this model` can stand only in the clauses of a rule that a model has")
                self.context.uses_holder = True
                return value, types.MODEL
            case e.OwnRule():
                return e.Constant(value.at, self._own_rule(value.at), types.RULE), types.RULE
            case e.Doubted():
                if value.point:
                    self.symbols.point(value.point)
                inner, type_ = self.infer(value.value, names)
                return replace(value, value=inner, assumption=self.maybe(value.assumption, TEXT, names)), type_
            case e.Ask():
                texts = self.arguments(value, (value.question, value.answer), [TEXT, TEXT], names)
                return e.Ask(value.at, *texts), NOTHING
            case e.Purpose():
                self.rolls_named.append(named := Word(value.at, self.roll_name(value.name, value.at)))
                die = self.expect(value.die, types.DIE, names)
                purpose = e.Property(value.at, die, "purpose", type=TEXT, kind=types.DIE)
                return e.Primitive(value.at, "is", (purpose, e.Constant(value.at, named.text, TEXT))), TRUTH
            case e.Innermost():
                return value, self.symbols.procedure(value.procedure, value.at).name
            case e.Property():
                return self._property(value, *self.infer(value.subject, names))
            case e.Call():
                return self._call(value, names)
            case e.Each() | e.Quantified():
                return self._over_items(value, names)
            case e.Least():
                source, item = self.items(value.source, names)
                score = self.expect(value.score, NUMBER, {**names, value.variable: item})
                return replace(value, source=source, score=score), item
            case e.Routes():
                return self._routes(value, names), types.list_of(types.list_of(types.HEX))
            case e.Conditional():
                then, other, type_ = self._alike(value.then, value.otherwise, names)
                return e.Conditional(value.at, self.expect(value.condition, TRUTH, names), then, other), type_
            case e.Logic():
                left, right = self.arguments(value, (value.left, value.right), [TRUTH, TRUTH], names)
                return replace(value, left=left, right=right), TRUTH
            case e.Known():
                return replace(value, value=self.infer(value.value, names)[0]), TRUTH
            case e.Permitted():
                self.context.reads.add(("permit", value.verb))
                wanted = self.permission(Word(value.at, value.verb))
                return replace(value, arguments=self.arguments(value, value.arguments, wanted, names)), TRUTH
            case e.Under():
                return self._under(value), TRUTH
            case e.Earlier():
                self.symbols.procedure(value.procedure, value.at)
                inner, type_ = self.infer(value.value, names)
                return replace(value, value=inner), type_
        assert isinstance(value, e.Fresh)
        raise value.at.error(f"`a {value.text}` can stand only as the subject of a clause; write `the {value.text}`")

    def _own_rule(self, at: At) -> str:
        if not self.context.rule:
            raise at.error("`this rule` can stand only in a rule")
        return self.context.rule

    def roll_name(self, written: str, at: At) -> str:
        """A roll is named by a word, or after a rule."""
        if written == "this rule":
            return self.symbols.rules[self._own_rule(at)].name
        return self.symbols.rules[self.symbols.rule(written, at)].name if written[:1].isupper() else written

    def permission(self, verb: Word) -> list[str]:
        if verb.text not in self.symbols.permissions:
            raise verb.at.error(f"there is no permission `{verb.text}`{suggest(verb.text, self.symbols.permissions)}")
        return [self.symbols.noun(word) for word in self.symbols.permissions[verb.text].parameters]

    def property_type(self, kind: str, name: str, at: At) -> str:
        if declared := self.symbols.fields.get((kind, name)):
            return types.plain(declared.type.name)
        if definition := self.symbols.properties.get((kind, name)):
            return self.definition(definition).type
        known = [each for owner, each in (*self.symbols.fields, *self.symbols.properties) if owner == kind]
        raise at.error(f"{_a(kind)} has no `{name}`{suggest(name, known)}")

    def definition(self, definition: Definition) -> Definition:
        """Checks a definition when it is first used, so that its type need not be written."""
        if definition.at in self._definitions:
            return self._definitions[definition.at]
        if definition in self._defining:
            circle = [each.name for each in self._defining[self._defining.index(definition) :]]
            raise definition.at.error(f"these values depend on each other: {' -> '.join([*circle, definition.name])}")
        outer, self.context = self.context, Context(definition.rule)
        self._defining.append(definition)
        try:
            names = self.symbols.typed(definition.parameters)
            body, type_ = self.infer(definition.body, names)
            if definition.is_truth and type_ != TRUTH:
                raise definition.body.at.error(f"this is {_a(type_)}, where a truth is needed")
            cited = self.maybe(definition.cited, TRUTH, names)
            owner = [*names.values()] if definition.is_property else []
            self.depends(("value", *owner, definition.name), definition.at)
        finally:
            self.context = outer
            self._defining.pop()
        return self._definitions.setdefault(definition.at, replace(definition, body=body, type=type_, cited=cited))

    def depends(self, key: Key, at: At) -> None:
        self.dependencies[key] |= dict.fromkeys(self.context.reads, at)

    def _as_word(self, value: Expression, wanted: str, names: Names) -> Expression:
        """Where one of some words is needed, a name or a text that is among them is that word."""
        words = types.words_of(wanted)
        if words and isinstance(value, e.Constant) and value.type == TEXT:
            if value.value not in words:
                raise value.at.error(f"`{value.value}` is not {wanted}")
            return replace(value, type=wanted)
        if isinstance(value, e.Conditional) and words:
            then, otherwise = (self._as_word(each, wanted, names) for each in (value.then, value.otherwise))
            return replace(value, then=then, otherwise=otherwise)
        if isinstance(value, e.Name | e.Fresh) and value.text in words and value.text not in names:
            return e.Constant(value.at, value.text, wanted)
        return value

    def _part(self, part: str | Expression, names: Names) -> str | Expression:
        if isinstance(part, str):
            return part
        checked, type_ = self.infer(part, names)
        return e.Primitive(part.at, "rule-name", (checked,)) if type_ == types.RULE else checked

    def _name(self, name: e.Name, names: Names) -> Typed:
        text, symbols = name.text, self.symbols
        if text in names:
            return name, names[text]
        if text in types.CONSTANTS:
            return e.Constant(name.at, *types.CONSTANTS[text]), types.CONSTANTS[text][1]
        if text in types.GLOBALS:
            return e.Primitive(name.at, text, ()), types.GLOBALS[text]
        if text in symbols.game.sides:
            return e.Primitive(name.at, "side", (e.Constant(name.at, text, TEXT),)), types.SIDE
        if (types.GAME, text) in symbols.fields:
            game = e.Primitive(name.at, types.GAME, ())
            return self._property(e.Property(name.at, game, text), game, types.GAME)
        if text in symbols.functions:
            return self._call(e.Call(name.at, text, ()), names)
        if text in symbols.procedures:
            return e.Innermost(name.at, text), text
        if text in symbols.words:
            return e.Constant(name.at, text, symbols.words[text]), symbols.words[text]
        game_fields = (each for kind, each in symbols.fields if kind == types.GAME)
        known = [*names, *types.GLOBALS, *symbols.game.sides, *game_fields, *symbols.functions, *symbols.procedures]
        raise name.at.error(f"nothing is called `{text}` here{suggest(text, [*known, *symbols.words])}")

    def _property(self, read: e.Property, subject: Expression, kind: str) -> Typed:
        if (kind, read.name) == (types.RULE, "activated"):
            return e.Primitive(read.at, "activated", (subject,)), TRUTH
        if kind == types.RULE:
            subject, kind = e.Primitive(read.at, "traits", (subject,)), types.ENTRY
        type_ = self.property_type(kind, read.name, read.at)
        if not (read.printed and (kind, read.name) in self.symbols.fields):
            self.context.reads.add(("value", kind, read.name))
        return replace(read, subject=subject, type=type_, kind=kind), type_

    def _call(self, call: e.Call, names: Names) -> Typed:
        symbols = self.symbols
        if isinstance(call, e.New):
            return self._new(call, names), call.name
        if isinstance(call, e.Primitive) or call.name in types.PRIMITIVES:
            return self._primitive(call, names)
        if call.name in symbols.tables:
            cell = self.arguments(call, call.arguments, [NUMBER, NUMBER], names)
            return e.Lookup(call.at, call.name, cell), types.list_of(NUMBER)
        if call.name not in symbols.functions:
            known = [*symbols.functions, *symbols.tables, *types.PRIMITIVES]
            raise call.at.error(f"there is no verb or function `{call.name}`{suggest(call.name, known)}")
        definition = self.definition(symbols.functions[call.name])
        self.context.reads.add(("value", call.name))
        wanted = [symbols.noun(word) for word in definition.parameters]
        return replace(call, arguments=self.arguments(call, call.arguments, wanted, names)), definition.type

    def _new(self, call: e.New, names: Names) -> Expression:
        kinds = self.symbols.parameters.keys() - self.symbols.procedures.keys()
        if call.name not in kinds:
            raise call.at.error(f"there is no kind `{call.name}` to make{suggest(call.name, kinds)}")
        wanted = [self.property_type(call.name, name, call.at) for name in self.symbols.parameters[call.name]]
        return replace(call, arguments=self.arguments(call, call.arguments, wanted, names))

    def _primitive(self, call: e.Call, names: Names) -> Typed:
        match call.name, call.arguments:
            case "is", (left, right):
                return self._is(call.at, left, right, names)
            case "is in", (item, e.Primitive(name="list") as source) if words := self._word_type(item, names):
                listed = replace(source, arguments=tuple(self.expect(each, words, names) for each in source.arguments))
                return e.Primitive(call.at, "is in", (self.expect(item, words, names), listed)), TRUTH
            case "is in", (item, source):
                checked, item_type = self.items(source, names)
                wanted = types.ANY if item_type == NOTHING else item_type
                if wanted == types.MODEL and self.infer(item, names)[1] == types.PARTY:
                    wanted = types.PARTY
                operator = "is in text" if wanted == TEXT else "is in"
                return e.Primitive(call.at, operator, (self.expect(item, wanted, names), checked)), TRUTH
            case "list", values:
                typed = [self.infer(each, names)[1] for each in values]
                item_type = next((each for each in typed if each != NOTHING), NOTHING)
                checked_items = tuple(self.expect(each, item_type, names) for each in values)
                return replace(call, arguments=checked_items), types.list_of(item_type)
            case "+", (left, right):
                left, right, type_ = self._alike(left, right, names)
                if type_ != NUMBER and not types.item_of(type_):
                    raise call.at.error(f"only numbers and lists can be added, and this is {_a(type_)}")
                return replace(call, arguments=(left, right)), type_
        return self._by_signature(call, names)

    def _word_type(self, value: Expression, names: Names) -> str | None:
        type_ = self.infer(value, names)[1]
        return type_ if types.words_of(type_) else None

    def _by_signature(self, call: e.Call, names: Names) -> Typed:
        parameters, result = types.PRIMITIVES[call.name]
        if call.name in ("has", "ignores"):
            self.context.reads.update((GRANT, WITHHOLD) if call.name == "has" else (IGNORES,))
        if call.arguments and "T" in parameters[0]:
            generic = self.items(call.arguments[0], names)[1]
            generic = (types.item_of(generic) or generic) if parameters[0].count("list") == 2 else generic
            parameters, result = tuple(p.replace("T", generic) for p in parameters), result.replace("T", generic)
        return e.Primitive(call.at, call.name, self.arguments(call, call.arguments, [*parameters], names)), result

    def _is(self, at: At, left: Expression, right: Expression, names: Names) -> Typed:
        """`x is y` compares, unless `y` names a truth of x (`is ready`) or a word of one of its fields."""
        subject, kind = self.infer(left, names)
        if isinstance(right, e.Fresh) or (isinstance(right, e.Name) and right.text not in names):
            if kind == types.RULE and right.text in self.symbols.game.classes:
                rank = e.Primitive(at, "rank", (subject,))
                return e.Primitive(at, "is", (rank, e.Constant(right.at, right.text, TEXT))), TRUTH
            key = (types.ENTRY if kind == types.RULE else kind, right.text)
            if key in self.symbols.fields or key in self.symbols.properties or key == (types.ENTRY, "activated"):
                read, type_ = self._property(e.Property(right.at, subject, right.text), subject, kind)
                if type_ == TRUTH:
                    return read, TRUTH
            for (owner, name), declared in self.symbols.fields.items():
                if owner == key[0] and right.text in types.words_of(declared.type.name):
                    read, type_ = self._property(e.Property(right.at, subject, name), subject, kind)
                    return e.Primitive(at, "is", (read, e.Constant(right.at, right.text, type_))), TRUTH
            if kind in self.symbols.kinds and not self._is_named(right.text, names):
                self.property_type(kind, right.text, right.at)
        if kind == types.RULE and isinstance(right, e.Constant) and right.type == TEXT:
            right = e.RuleName(right.at, right.value)
        left, right, type_ = self._alike(left, self._as_word(right, kind, names), names)
        return e.Primitive(at, "is text" if type_ == TEXT else "is", (left, right)), TRUTH

    def _is_named(self, text: str, names: Names) -> bool:
        symbols = self.symbols
        tables = (names, types.CONSTANTS, types.GLOBALS, symbols.game.sides, symbols.functions, symbols.procedures)
        return (types.GAME, text) in symbols.fields or any(text in table for table in tables)

    def _alike(self, left: Expression, right: Expression, names: Names) -> tuple[Expression, Expression, str]:
        (checked_left, left_type), (checked_right, right_type) = self.infer(left, names), self.infer(right, names)
        if not (type_ := types.common(left_type, right_type)):
            raise right.at.error(f"this is {_a(right_type)}, where {_a(left_type)} is needed")
        return checked_left, checked_right, type_

    def _over_items(self, value: e.Each | e.Quantified, names: Names) -> Typed:
        if value.source is None and self.symbols.noun(Word(value.at, value.variable)) != types.MODEL:
            raise value.at.error(f"say where to look, as in `{value.variable} in ...`")
        source, item = self.items(value.source or e.Name(value.at, "models"), names)
        inner = {**names, value.variable: item}
        if isinstance(value, e.Quantified):
            checked = replace(value, source=source, where=self.expect(value.where, TRUTH, inner))
            return checked, types.list_of(item) if value.quantifier == "every" else TRUTH
        body, type_ = self.infer(value.body, inner)
        where = self.maybe(value.where, TRUTH, inner)
        return replace(value, body=body, source=source, where=where), types.list_of(type_)

    def _routes(self, routes: e.Routes, names: Names) -> Expression:
        return replace(
            routes,
            start=self.expect(routes.start, types.HEX, names),
            budget=self.expect(routes.budget, NUMBER, names),
            goal=self.maybe(routes.goal, types.HEX, names),
            price=self.expect(routes.price, NUMBER, {**names, **dict.fromkeys(routes.variables, types.HEX)}),
        )

    def _under(self, under: e.Under) -> Expression:
        point = self.symbols.point(under.point)
        readings = [(index, each) for index, question in enumerate(point.questions) for each in question.readings]
        matches = [(index, each) for index, each in readings if under.reading in (each.letter, each.name)]
        if len(matches) != 1:
            known = ", ".join(each.name or each.letter for _, each in readings)
            raise under.at.error(f"`{under.reading}` does not pick one reading of {point.id}; its readings are {known}")
        ((index, reading),) = matches
        self.switched.add((point.id, index))
        return replace(under, reading=reading.letter, question=index)


def _a(type_: str) -> str:
    if type_ in (NOTHING, TEXT, "distances") or types.words_of(type_):
        return type_
    return f"an {type_}" if type_[0] in "aeiou" else f"a {type_}"
