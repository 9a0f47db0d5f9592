"""Builds clauses. Each production returns a tuple, since one line may state several."""

from dataclasses import replace
from itertools import chain
from typing import Any

from lark import Token, v_args
from lark.tree import Meta

from adjudicator.language.syntax import clauses as c
from adjudicator.language.syntax import expressions as e
from adjudicator.language.syntax.base import Word
from adjudicator.language.syntax.clauses import Clause, When
from adjudicator.language.syntax.expressions import Expression
from adjudicator.language.syntax.statements import Body
from adjudicator.language.trees.expressions import Arguments, prose
from adjudicator.language.trees.statements import StatementBuilder, provided

Clauses = tuple[Clause, ...]
Note = dict[str, Any]
Proviso = tuple[Expression | None, Note]


@v_args(meta=True, inline=True)
class ClauseBuilder(StatementBuilder):
    def clauses(self, _: Meta, *groups: Clauses) -> Clauses:
        return tuple(chain.from_iterable(groups))

    def during(self, _: Meta, name: Token, clauses: Clauses) -> Clauses:
        for clause in clauses:
            if clause.during:
                raise clause.during.at.error("one `during` block cannot hold another; use `while during ...:`")
        return tuple(replace(clause, during=self._word(name)) for clause in clauses)

    def whilst(self, _: Meta, condition: Expression, clauses: Clauses) -> Clauses:
        return provided(condition, clauses)

    def standing(self, meta: Meta, clauses: tuple[c.Standing, ...], *provisos: Proviso) -> Clauses:
        found: list[Clause] = []
        for condition, changes in provisos:
            if changes.keys() & {"stage", "single"} and not isinstance(clauses[0], c.Modifier):
                raise self._at(meta).error("only a modifier has a stage or stacks")
            place: Note = {"at": condition.at} if condition and len(provisos) > 1 else {}
            found += provided(condition, tuple(replace(clause, **changes, **place) for clause in clauses))
        return tuple(found)

    def proviso(
        self, _: Meta, condition: Expression | None, unless: Expression | None, because: Token | None, *notes: Note
    ) -> Proviso:
        changes: Note = {"unless": unless, "because": self._template(because) if because else None}
        return condition, changes | {key: value for note in notes for key, value in note.items()}

    def reading_note(self, _: Meta, point: Token) -> Note:
        return {"point": self._word(point)}

    def stage_note(self, _: Meta, stage: Token) -> Note:
        return {"stage": str(stage)}

    def single_note(self, meta: Meta, condition: Expression | None) -> Note:
        return {"single": condition or e.Constant(self._at(meta), True, "truth")}

    def _modifier(self, operation: str, place: Expression, amount: Expression | None = None) -> Clauses:
        if not isinstance(place, e.Property) or place.printed:
            raise place.at.error("a modifier changes a property of something, such as `a model's size`")
        stage = "add" if operation == "subtract" else operation
        return (c.Modifier(place.at, (place.subject,), place.name, operation, stage, amount),)

    def add(self, _: Meta, amount: Expression, place: Expression) -> Clauses:
        return self._modifier("add", place, amount)

    def subtract(self, _: Meta, amount: Expression, place: Expression) -> Clauses:
        return self._modifier("subtract", place, amount)

    def include(self, _: Meta, amount: Expression, place: Expression) -> Clauses:
        return self._modifier("include", place, amount)

    def double(self, _: Meta, place: Expression) -> Clauses:
        return self._modifier("double", place)

    def halve(self, _: Meta, place: Expression, rounding: Expression | None) -> Clauses:
        return self._modifier("halve", place, rounding)

    def treat(self, _: Meta, place: Expression, amount: Expression) -> Clauses:
        return self._modifier("treat", place, amount)

    def cap(self, _: Meta, place: Expression, amount: Expression) -> Clauses:
        return self._modifier("cap", place, amount)

    def floor(self, _: Meta, place: Expression, amount: Expression) -> Clauses:
        return self._modifier("floor", place, amount)

    def count_as(self, _: Meta, subject: Expression, negate: Token | None, name: Token) -> Clauses:
        at = self._at(name)
        return self._modifier("treat", e.Property(at, subject, str(name)), e.Constant(at, not negate, "truth"))

    def names(self, _: Meta, *names: Token) -> tuple[Word, ...]:
        return tuple(map(self._word, names))

    verbs = names

    def reference(self, _: Meta, token: Token) -> Word:
        return Word(self._at(token), token.strip('"'))

    def references(self, _: Meta, *rules: Word) -> tuple[Word, ...]:
        return rules

    def permit(
        self,
        meta: Meta,
        subject: Expression,
        modality: str,
        verbs: tuple[Word, ...],
        objects: Arguments,
        despite: tuple[Word, ...] | None,
    ) -> Clauses:
        return tuple(c.Permit(self._at(meta), (subject, *objects), modality, verb, despite or ()) for verb in verbs)

    def ignores(self, meta: Meta, subject: Expression, rules: tuple[Word, ...]) -> Clauses:
        return (c.Ignores(self._at(meta), (subject,), rules),)

    def grant(self, meta: Meta, rule: Expression, model: Expression) -> Clauses:
        return (c.Grant(self._at(meta), (model, rule)),)

    def withhold(self, meta: Meta, rule: Expression, model: Expression) -> Clauses:
        return (c.Withhold(self._at(meta), (model, rule)),)

    def moment(self, _: Meta, timing: Token, name: Token) -> When:
        return When("at" if timing == "during" else str(timing), self._word(name))

    trigger_moment = moment

    def when(self, _: Meta, *moments: When) -> tuple[When, ...]:
        return moments

    def trigger(self, meta: Meta, when: When, condition: Expression | None, body: Body) -> Clauses:
        return provided(condition, (c.Trigger(self._at(meta), when, body),))

    def instead(self, meta: Meta, name: Token, condition: Expression | None, body: Body) -> Clauses:
        return provided(condition, (c.Trigger(self._at(meta), When("instead", self._word(name)), body),))

    def request(
        self, meta: Meta, _a: Token | None, noun: Token | None, name: Token, condition: Expression | None, body: Body
    ) -> Clauses:
        when, speaker = When("request", self._word(name)), self._word(noun) if noun else None
        return provided(condition, (c.Trigger(self._at(meta), when, body, speaker=speaker),))

    def advice(self, meta: Meta, name: Token, condition: Expression | None, body: Body) -> Clauses:
        return provided(condition, (c.Trigger(self._at(meta), When("advice", self._word(name)), body),))

    def missed(
        self, meta: Meta, _a: Token, noun: Token, names: tuple[Word, ...], condition: Expression | None, body: Body
    ) -> Clauses:
        at, speaker = self._at(meta), self._word(noun)
        return provided(condition, tuple(c.Trigger(at, When("missed", name), body, speaker=speaker) for name in names))

    def in_turn(self, meta: Meta, text: Token, condition: Expression | None) -> Clauses:
        return provided(condition, (c.InTurn(self._at(meta), prose(text)),))

    def timeless_action(self, _: Meta, text: Token, body: Body) -> Clauses:
        return (c.Action(self._at(text), (), False, body, prose(text)),)

    def action(
        self,
        _: Meta,
        text: Token,
        reply: bool | None,
        moments: tuple[When, ...],
        condition: Expression | None,
        body: Body,
    ) -> Clauses:
        return provided(condition, (c.Action(self._at(text), moments, bool(reply), body, prose(text)),))

    def activation(
        self,
        meta: Meta,
        reply: bool | None,
        target: Expression | None,
        saying: Token | None,
        moments: tuple[When, ...],
        condition: Expression | None,
        body: Body,
    ) -> Clauses:
        clause = c.Activation(self._at(meta), moments, bool(reply), body, target, prose(saying) if saying else None)
        return provided(condition, (clause,))

    def borrowing(self, meta: Meta, target: Expression, _article: Token, copy: Token, body: Body) -> Clauses:
        return (c.Activation(self._at(meta), (), False, body, target, copy=str(copy)),)
