"""Evaluates expressions."""

from collections.abc import Callable
from itertools import islice
from typing import Any

from adjudicator.errors import InputError
from adjudicator.executor.evaluation.clauses import ClauseFinder
from adjudicator.executor.evaluation.modifiers import Derivation
from adjudicator.executor.evaluation.permissions import Question
from adjudicator.executor.evaluation.primitives import PURE, blank, picked
from adjudicator.executor.ruling import Need
from adjudicator.executor.trace import DOUBTS, Mark, NeedsInputError, Trace, unique
from adjudicator.executor.world import PLAY, Scope
from adjudicator.language import types
from adjudicator.language.syntax import expressions as e
from adjudicator.language.syntax.declarations import Definition
from adjudicator.table.hexes import Hex
from adjudicator.table.routes import cheapest_routes
from adjudicator.table.things import Thing, Value

MOST_HEXES = 3_000
# What is worth keeping about an item that a search passed over.
_PASSED_OVER = (*DOUBTS, Mark.EXCEPTION)


class Evaluator(ClauseFinder):
    def value(self, expression: e.Expression, scope: Scope, trace: Trace) -> Value:
        return _BY_NODE[type(expression)](self, expression, scope, trace)

    def values(self, expressions: tuple[e.Expression, ...], scope: Scope, trace: Trace) -> tuple[Value, ...]:
        found: tuple[Value, ...] = ()
        for each in expressions:
            found += (_BY_NODE[type(each)](self, each, scope, trace),)
        return found

    def read(self, thing: Thing, name: str, trace: Trace) -> Value:
        """A property as it stands, with its modifiers."""
        key = ("value", thing.kind, name)
        if not self.has_clauses(key):
            return self._unmodified(thing, name, trace)

        def derive(own: Trace) -> Value:
            if not (applying := self.applying(key, (thing,), own)):
                return self._unmodified(thing, name, own)
            return Derivation(self, thing, name, own).value(lambda: self._unmodified(thing, name, own), applying)

        return self.once((thing, name), derive, trace)

    def _unmodified(self, thing: Thing, name: str, trace: Trace, *, top: bool = False) -> Value:
        if definition := self.book.properties.get((thing.kind, name)):
            return self._defined(definition, (thing,), trace)
        return self.stored(thing, name, trace, top=top)

    def _defined(self, definition: Definition, arguments: tuple[Value, ...], trace: Trace) -> Value:
        if definition.rule in self.book.dropped:
            return 0 if definition.type == types.NUMBER else blank(definition.type)

        def work(own: Trace) -> Value:
            self.spend(1, definition.rule)
            names = {}
            for place, word in enumerate(definition.parameters):
                names[word.text] = arguments[place]
            scope = Scope(names, definition.rule)
            if not definition.cited or self.value(definition.cited, scope, Trace()):
                own.add(Mark.CONSULTED, definition.rule)
            return self.value(definition.body, scope, own)

        return self.once((definition, arguments), work, trace)

    def _name(self, node: e.Name, scope: Scope, trace: Trace) -> Value:
        if node.text in scope.traces:
            trace.update(scope.traces[node.text])
        if node.text in scope.names:
            return scope.names[node.text]
        # A phase that had not begun when an effect was agreed on.
        return run.thing if (run := self.innermost(node.text)) else None

    def _innermost(self, node: e.Innermost, *_: object) -> Value:
        return run.thing if (run := self.innermost(node.procedure)) else None

    def _property(self, node: e.Property, scope: Scope, trace: Trace) -> Value:
        if (thing := _BY_NODE[type(node.subject)](self, node.subject, scope, trace)) is None:
            return blank(node.type)
        name = node.name
        if thing.kind == types.ENTRY and name != "rule" and name in thing.start:
            trace.add(Mark.CONSULTED, thing.start["rule"])
        if node.printed:
            return self._unmodified(thing, name, trace, top=True)
        if (key := ("value", thing.kind, name)) in self.book.modifiable:
            return self.read(thing, name, trace)
        # Most properties have no modifier, and this is the executor's hottest path.
        if definition := self.book.properties.get(key[1:]):
            return self._defined(definition, (thing,), trace)
        self._memory.read.add(name)
        fields = self.world.changed.get(thing) or thing.start
        return fields[name] if name in fields else self.stored(thing, name, trace)

    def _call(self, node: e.Call, scope: Scope, trace: Trace) -> Value:
        definition, arguments = self.book.functions[node.name], self.values(node.arguments, scope, trace)
        return False if definition.is_truth and None in arguments else self._defined(definition, arguments, trace)

    def _lookup(self, node: e.Lookup, scope: Scope, trace: Trace) -> Value:
        table, (row, column) = self.book.tables[node.name], self.values(node.arguments, scope, trace)
        if table.rule in self.book.dropped:
            return ()
        if (row, column) not in table.cells:
            raise node.at.error(f"the table `{node.name}` has no cell for {row} against {column}; check those figures")
        trace.add(Mark.APPLIED, table.rule)
        return table.cells[row, column]

    def _new(self, node: e.New, scope: Scope, trace: Trace) -> Value:
        arguments = self.values(node.arguments, scope, trace)
        return Thing(node.name, start=dict(zip(self.book.parameters[node.name], arguments, strict=True)))

    def _each(self, node: e.Each, scope: Scope, trace: Trace) -> Value:
        return tuple(value for _, value in self._pairs(node, scope, trace))

    def _pairs(self, node: e.Each, scope: Scope, trace: Trace) -> list[tuple[Value, Value]]:
        scopes = ((item, scope.bind({node.variable: item})) for item in self.items(node.source, scope, trace))
        kept = [(item, inner) for item, inner in scopes if not node.where or self._passes(node.where, inner, trace)]
        return [(item, self.value(node.body, inner, trace)) for item, inner in kept]

    def _passes(self, condition: e.Expression, scope: Scope, trace: Trace) -> bool:
        if holds := self.value(condition, scope, own := Trace()):
            trace.update(own)
        elif own:
            trace.keep(own, *_PASSED_OVER)
        return bool(holds)

    def _quantified(self, node: e.Quantified, scope: Scope, trace: Trace) -> Value:
        assert node.source
        items = self.items(node.source, scope, trace)
        passing = []
        for item in items:
            if self._passes(node.where, scope.bind({node.variable: item}), trace):
                if node.quantifier != "every":
                    return node.quantifier == "any"
                passing.append(item)
        return tuple(passing) if node.quantifier == "every" else node.quantifier == "no"

    def _least(self, node: e.Least, scope: Scope, trace: Trace) -> Value:
        """Scores are 0 or more, so a 0 ends the search. The items that lose leave no trace but open points."""
        best, lowest, scoring = None, None, Trace()
        for item in self.items(node.source, scope, trace):
            score = self.value(node.score, scope.bind({node.variable: item}), scoring)
            if score is not None and (lowest is None or score < lowest):
                best, lowest = item, score
            if lowest == 0:
                break
        trace.keep(scoring, *DOUBTS)
        return best

    def _routes(self, node: e.Routes, scope: Scope, trace: Trace) -> Value:
        start, budget = self.value(node.start, scope, trace), self.value(node.budget, scope, trace)
        goal = self.value(node.goal, scope, trace) if node.goal else None

        def price(*step: Hex) -> int | None:
            cost: int | None = self.value(node.price, scope.bind(dict(zip(node.variables, step, strict=True))), Trace())
            return cost

        routes = tuple(islice(cheapest_routes(start, budget, price, goal), MOST_HEXES + 1)) if start and budget else ()
        if len(routes) > MOST_HEXES:
            raise InputError(f"a search for routes from {start} is over the limit of {MOST_HEXES:,} hexes")
        return tuple(route for route in routes if route[-1] == goal) if goal else routes

    def _conditional(self, node: e.Conditional, scope: Scope, trace: Trace) -> Value:
        return self.value(node.then if self.value(node.condition, scope, trace) else node.otherwise, scope, trace)

    def _logic(self, node: e.Logic, scope: Scope, trace: Trace) -> Value:
        left = _BY_NODE[type(node.left)](self, node.left, scope, trace)
        if bool(left) == (node.operator == "or"):
            return left
        return _BY_NODE[type(node.right)](self, node.right, scope, trace)

    def _is_known(self, node: e.Known, scope: Scope, _: Trace) -> Value:
        try:
            return self.value(node.value, scope, Trace()) is not None
        except NeedsInputError:
            return False

    def _permitted(self, node: e.Permitted, scope: Scope, trace: Trace) -> Value:
        question = Question(self, node.verb, self.values(node.arguments, scope, trace), trace)
        return question.is_duty() if node.modality == "must" else not question.bans()

    def _under(self, node: e.Under, _: Scope, trace: Trace) -> Value:
        trace.add(Mark.POINT, node.point.text)
        return self.setting.reading(node.point.text, node.question).letter == node.reading

    def _doubted(self, node: e.Doubted, scope: Scope, trace: Trace) -> Value:
        trace.add(Mark.POINT, node.point and node.point.text)
        trace.add(Mark.ASSUMED, node.assumption and self.value(node.assumption, scope, Trace()))
        return self.value(node.value, scope, trace)

    def _ask(self, node: e.Ask, scope: Scope, _: Trace) -> Value:
        text, say = self.values((node.question, node.answer), scope, Trace())
        raise NeedsInputError(
            Need(kind="fact", by="judge", what="fact", text=text, say=say, cites=unique([scope.rule]))
        )

    def _earlier(self, node: e.Earlier, scope: Scope, trace: Trace) -> Value:
        run = self.innermost(node.procedure)
        earlier = Evaluator(self.setting, run.began, self.runs) if run else self
        return earlier.value(node.value, scope, trace)

    def _watched(self, node: e.Watched, scope: Scope, trace: Trace) -> Value:
        def outcome(expression: e.Expression) -> object:
            try:
                return self.value(expression, scope, own := Trace()), set(own.of(Mark.POINT))
            except (NeedsInputError, InputError) as error:
                return str(error.args)

        node.notice(outcome)
        return self.value(node.value, scope, trace)

    def _primitive(self, node: e.Primitive, scope: Scope, trace: Trace) -> Value:
        if node.name == "sum" and isinstance(node.arguments[0], e.Each):
            arguments: tuple[Value, ...] = (self._addends(node.arguments[0], scope, trace),)
        else:
            arguments = self.values(node.arguments, scope, trace)
        if not (function := PURE.get(node.name)):
            return self._of_state(node.name, arguments, trace)
        try:
            return function(*arguments)
        except (TypeError, AttributeError, KeyError, ValueError, ZeroDivisionError):
            raise node.at.error(f"`{node.name}` cannot work on {self.shown(arguments)}") from None

    def _addends(self, node: e.Each, scope: Scope, trace: Trace) -> tuple[Value, ...]:
        pairs = self._pairs(node, scope, trace)
        if len(pairs) > 1 and isinstance(pairs[0][0], Thing) and pairs[0][0].kind == types.MODEL:
            trace.add(Mark.WORKING, " + ".join(f"{self.shown(value)} for {model}" for model, value in pairs))
        return tuple(value for _, value in pairs)

    def _bare_entry(self, rule: str) -> Thing:
        traits = {} if rule in self.book.dropped else self.book.traits.get(rule, {})
        return Thing(types.ENTRY, self.book.rules[rule].name, traits | {"rule": rule})

    def _of_state(self, name: str, arguments: tuple[Value, ...], trace: Trace) -> Value:
        match name, arguments:
            case "side", (side,):
                return self.cast.sides[side]
            case "has", (model, rule):
                return self.has(model, rule, trace)
            case "ignores", (model, rule):
                immunity = model and self.immunity(model, rule)
                trace.add(Mark.APPLIED, *(immunity.rules if immunity else ()))
                return bool(immunity)
            case "costs", (model, rule):
                return tuple(sorted(entry.start.get("cost", 0) for entry in self.entries(model, rule)))
            case "unpriced", (model, rule):
                return any("cost" not in entry.start for entry in self.entries(model, rule))
            case "listed", (model, rule):
                return () if rule in self.book.dropped else self.entries(model, rule)
            case "traits", (rule,):
                return rule and self.once(("traits", rule), lambda _: self._bare_entry(rule), trace)
            case "cited", (rule,):
                trace.add(Mark.APPLIED, rule)
                return rule
            case "rank", (rule,):
                return rule and self.book.rules[rule].rank
            case "activated", (rule,):
                return bool(self.book.activations(rule))
            case "rule-name", (rule,):
                return rule and self.book.rules[rule].name
            case "showing", (dice, faces):
                return picked(dice, [self.fields(die, "score")["score"] for die in dice], faces)
            case types.WINDOW, ():
                return play.thing.start["window"] if (play := self.innermost(PLAY)) else None
            case "models", ():
                return self.models
        return {"sides": tuple(self.cast.sides.values()), "forms": self.cast.forms, types.GAME: self.cast.game}[name]


_BY_NODE: dict[type[e.Expression], Callable[[Evaluator, Any, Scope, Trace], Value]] = {
    e.Constant: lambda _evaluator, node, _scope, _trace: node.value,
    e.Holder: lambda _evaluator, _node, scope, _trace: scope.holder,
    e.Template: Evaluator.filled,
    e.Name: Evaluator._name,
    e.Innermost: Evaluator._innermost,
    e.Property: Evaluator._property,
    e.Call: Evaluator._call,
    e.Primitive: Evaluator._primitive,
    e.Lookup: Evaluator._lookup,
    e.New: Evaluator._new,
    e.Each: Evaluator._each,
    e.Quantified: Evaluator._quantified,
    e.Least: Evaluator._least,
    e.Routes: Evaluator._routes,
    e.Conditional: Evaluator._conditional,
    e.Logic: Evaluator._logic,
    e.Known: Evaluator._is_known,
    e.Permitted: Evaluator._permitted,
    e.Under: Evaluator._under,
    e.Ask: Evaluator._ask,
    e.Doubted: Evaluator._doubted,
    e.Earlier: Evaluator._earlier,
    e.Watched: Evaluator._watched,
}
