"""Checks statements."""

from abc import ABC, abstractmethod
from collections import defaultdict
from dataclasses import replace

from adjudicator.language import types
from adjudicator.language.book import ROLLED
from adjudicator.language.checking.expressions import ExpressionChecker, Names
from adjudicator.language.symbols import Symbols, walk
from adjudicator.language.syntax import expressions as e
from adjudicator.language.syntax import statements as s
from adjudicator.language.syntax.base import Word
from adjudicator.language.syntax.clauses import Clause
from adjudicator.language.syntax.expressions import Expression
from adjudicator.language.syntax.statements import Body, Statement
from adjudicator.language.types import MODEL, NUMBER, PARTY, RULE, TEXT, TRUTH

DICE = types.list_of(types.DIE)


class StatementChecker(ExpressionChecker, ABC):
    def __init__(self, symbols: Symbols) -> None:
        super().__init__(symbols)
        self.rolls: dict[str, list[str]] = defaultdict(list)
        self.rerolls: list[str] = []

    @abstractmethod
    def effect_clause(self, clause: Clause, names: Names) -> Clause: ...

    def body(self, body: Body, names: Names) -> Body:
        inner, checked = dict(names), []
        while body:
            needed = body[0].needed if isinstance(body[0], s.Roll) else None
            statement, body = self._statement(body[0], inner), body[1:]
            if isinstance(statement, s.Roll):
                requirements, body = s.split_requirements(body)
                statement = replace(statement, requirements=self.body(requirements, inner))
                body = self._sequel(statement, needed) + body
            checked.append(statement)
        return tuple(checked)

    def _sequel(self, roll: s.Roll, needed: Expression | None) -> Body:
        """What the game does after every roll, if it says."""
        if ROLLED not in self.symbols.procedures:
            return ()
        dice, nothing = e.Name(roll.at, roll.variable), e.Name(roll.at, "nothing")
        run = s.Do(roll.at, Word(roll.at, ROLLED), (dice, needed or nothing))
        return (s.If(roll.at, e.Primitive(roll.at, "is empty", (dice,)), (), (run,)),)

    @staticmethod
    def only_requirements(body: Body, what: str) -> None:
        for statement in walk(body):
            if not isinstance(statement, s.Require | s.Check | s.Let | s.If | s.For):
                raise statement.at.error(f"{what} holds only requirements, and changes nothing")

    def _statement(self, statement: Statement, names: dict[str, str]) -> Statement:
        """Checks one statement, and adds to `names` whatever it names."""
        match statement:
            case s.Let():
                value, names[statement.name] = self.infer(statement.value, names)
                return replace(statement, value=value)
            case s.Change():
                return self._change(statement, names)
            case s.Do():
                return self._do(statement, names)
            case s.Bring():
                rule, model = self.arguments(statement.rule, (statement.rule, statement.model), [RULE, MODEL], names)
                return replace(statement, rule=rule, model=model)
            case s.Perform():
                rule, model = self.arguments(statement.rule, (statement.rule, statement.model), [RULE, MODEL], names)
                return replace(statement, rule=rule, model=model, target=self.maybe(statement.target, MODEL, names))
            case s.Together():
                source, item = self.items(statement.source, names)
                return replace(
                    statement, source=source, run=self._do(statement.run, {**names, statement.variable: item})
                )
            case s.Require():
                return self._require(statement, names)
            case s.Say():
                message, grounds = self.expect(statement.message, TEXT, names), statement.grounds
                return replace(statement, message=message, grounds=self.maybe(grounds, types.ANY, names))
            case s.Award():
                return self._award(statement, names)
            case s.Tell():
                subject = self.maybe(statement.subject, types.ANY, names)
                return replace(statement, subject=subject, value=self.infer(statement.value, names)[0])
            case s.Consult():
                self.symbols.point(statement.point)
            case s.Cancel():
                run, kind = self.infer(statement.run, names)
                if kind not in self.symbols.procedures:
                    raise statement.run.at.error("only the run of a procedure can be cancelled")
                return replace(statement, run=run, message=self.expect(statement.message, TEXT, names))
            case s.End():
                self.symbols.procedure(statement.procedure.text, statement.procedure.at)
            case s.Roll():
                return self._roll(statement, names)
            case s.Reroll():
                return self._reroll(statement, names)
            case s.Until():
                procedure = statement.procedure or self.symbols.game.start
                self.symbols.procedure(procedure.text, procedure.at)
                clauses = tuple(self.effect_clause(clause, names) for clause in statement.clauses)
                return replace(statement, procedure=procedure, clauses=clauses)
        return self._block(statement, names)

    def _block(self, statement: Statement, names: Names) -> Statement:
        if isinstance(statement, s.Step | s.Choice) and self.symbols.moments.get(statement.name) is not statement:
            raise statement.at.error("a step or a choice can stand only in a procedure")
        match statement:
            case s.If():
                condition = self.expect(statement.condition, TRUTH, names)
                return s.If(
                    statement.at, condition, self.body(statement.then, names), self.body(statement.otherwise, names)
                )
            case s.For():
                source, item = self.items(statement.source, names)
                return replace(
                    statement, source=source, body=self.body(statement.body, {**names, statement.variable: item})
                )
            case s.Repeat():
                return s.Repeat(
                    statement.at, self.maybe(statement.until, TRUTH, names), self.body(statement.body, names)
                )
            case s.Step():
                return replace(statement, body=self.body(statement.body, names))
            case s.Optionally():
                body, otherwise = self.body(statement.body, names), self.body(statement.otherwise, names)
                return replace(statement, body=body, otherwise=otherwise)
            case s.Choice():
                return replace(
                    statement,
                    title=self.expect(statement.title, TEXT, names),
                    chooser=self.expect(statement.chooser, PARTY, names),
                    condition=self.maybe(statement.condition, TRUTH, names),
                    default=None if statement.default is None else self.body(statement.default, names),
                )
        return statement

    def _award(self, award: s.Award, names: Names) -> Statement:
        return replace(
            award,
            side=self.expect(award.side, types.SIDE, names),
            points=self.expect(award.points, NUMBER, names),
            message=self.expect(award.message, TEXT, names),
            grounds=self.maybe(award.grounds, TRUTH, names),
            replaced=tuple(self.expect(each, NUMBER, names) for each in award.replaced),
        )

    def _change(self, change: s.Change, names: Names) -> Statement:
        place, type_ = self.infer(change.place, names)
        if not isinstance(place, e.Property) or place.printed:
            raise change.place.at.error("only a field of something can be changed")
        subject = change.place.subject if isinstance(change.place, e.Property) else e.Name(place.at, types.GAME)
        if (self.infer(subject, names)[1], place.name) not in self.symbols.fields:
            raise place.at.error(f"`{place.name}` is worked out by a definition, so it cannot be set; use a modifier")
        value = change.value
        if change.operation in ("raise", "lower"):
            self.expect(change.place, NUMBER, names)
        elif change.operation != "set":
            item = self.items(change.place, names)[1]
            if types.fits(self.infer(value, names)[1], item):
                value = e.Primitive(value.at, "list", (value,))
        return replace(change, place=place, value=self.expect(value, type_, names))

    def _do(self, run: s.Do, names: Names) -> s.Do:
        procedure = self.symbols.procedure(run.procedure.text, run.procedure.at)
        if isinstance(run, s.Check) != (procedure.manner == "check"):
            keyword = "check" if procedure.manner == "check" else "do"
            raise run.at.error(f"write `{keyword} {procedure.name}`")
        wanted = [self.symbols.noun(word) for word in procedure.parameters]
        return replace(run, arguments=self.arguments(run.procedure, run.arguments, wanted, names))

    def _require(self, require: s.Require, names: Names) -> Statement:
        if require.point:
            self.symbols.point(require.point)
        condition = self.expect(require.condition, TRUTH, names)
        if not require.message and not isinstance(condition, e.Permitted):
            raise require.at.error('say why a play that fails this is refused: add `else "..."`')
        return replace(require, condition=condition, message=self.maybe(require.message, TEXT, names))

    def _reroll(self, reroll: s.Reroll, names: Names) -> Statement:
        self.rerolls += [self.context.rule] if self.context.rule else []
        return replace(
            reroll,
            roller=self.expect(reroll.roller, PARTY, names),
            dice=self.expect(reroll.dice, DICE, names),
            most=self.maybe(reroll.most, NUMBER, names),
            forced=self.maybe(reroll.forced, DICE, names),
            refusal=self.maybe(reroll.refusal, TEXT, names),
        )

    def _roll(self, roll: s.Roll, names: dict[str, str]) -> Statement:
        name = self.roll_name(roll.name, roll.at)
        self.rolls[name] += [self.context.rule] if self.context.rule else []
        roller = self.expect(roll.roller, PARTY, names)
        targets = self.maybe(roll.targets, types.list_of(types.MODEL), names)
        if targets and not isinstance(roll.target, e.Fresh):
            raise roll.at.error("name the target that the roller picks, as in `on a model from ...`")
        target = self.subject(roll.target, types.MODEL, names) if roll.target else None
        count, needed = self.expect(roll.count, NUMBER, names), self.maybe(roll.needed, NUMBER, names)
        names[roll.variable] = DICE
        return replace(roll, roller=roller, count=count, name=name, target=target, targets=targets, needed=needed)

    def subject(self, subject: Expression, wanted: str, names: dict[str, str]) -> Expression:
        """Checks a subject. `a noun` is added to `names`."""
        if not isinstance(subject, e.Fresh):
            return self.expect(subject, wanted, names)
        names[subject.text] = self.symbols.noun(Word(subject.at, subject.text))
        self.expect(e.Name(subject.at, subject.text), wanted, names)
        return subject
