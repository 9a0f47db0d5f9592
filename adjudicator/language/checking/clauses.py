"""Checks clauses, and gives each the key by which the executor looks it up."""

from dataclasses import replace

from adjudicator.language import types
from adjudicator.language.book import ACTIVATION, USE, can_be_held
from adjudicator.language.checking.expressions import Context, Names
from adjudicator.language.checking.statements import StatementChecker
from adjudicator.language.patterns import Pattern, can_be_said, parse_pattern, slots
from adjudicator.language.symbols import Symbols
from adjudicator.language.syntax import clauses as c
from adjudicator.language.syntax import expressions as e
from adjudicator.language.syntax.base import At, Word
from adjudicator.language.syntax.clauses import Clause
from adjudicator.language.syntax.statements import split_requirements
from adjudicator.language.types import MODEL, NUMBER, RULE, TEXT, TRUTH


class Checker(StatementChecker):
    def __init__(self, symbols: Symbols) -> None:
        super().__init__(symbols)
        self.patterns: dict[str, Pattern] = {}
        self.effects: list[Clause] = []

    def rule_clause(self, clause: Clause, rule: str | None) -> Clause:
        self.context = Context(rule, may_hold=rule is not None and not isinstance(clause, c.Action))
        checked = self._clause(clause, {})
        held = self.context.uses_holder and not isinstance(clause, c.Activation)
        if held and isinstance(clause, c.Grant):
            raise clause.at.error("outside `until`, a grant cannot depend on `this model`")
        if held and rule and not can_be_held(self.symbols.game, rank := self.symbols.rules[rule].rank.text):
            raise clause.at.error(f"no model has a {rank}, so `this model` is nobody; for every model, write `a model`")
        if held:
            self.dependencies[checked.key] |= dict.fromkeys((c.GRANT, c.WITHHOLD), clause.at)
        return replace(checked, rule=rule, held=held)

    def effect_clause(self, clause: Clause, names: Names) -> Clause:
        if isinstance(clause, c.Offer):
            raise clause.at.error("an action or an activation cannot stand in `until`; give it a condition instead")
        outer, self.context = self.context, Context(self.context.rule, self.context.may_hold)
        checked = self._clause(clause, names)
        outer.uses_holder |= self.context.uses_holder
        self.context = outer
        self.effects.append(replace(checked, rule=outer.rule))
        return checked

    def _clause(self, clause: Clause, outer: Names) -> Clause:
        names = dict(outer)
        if clause.during:
            self.symbols.procedure(clause.during.text, clause.during.at)
            names |= self.symbols.names_at(clause.during)
        match clause:
            case c.Standing():
                return self._standing(clause, names)
            case c.Trigger():
                names |= self._trigger_names(clause)
                key, conditions = clause.when.key, self._conditions(clause, names)
                return replace(clause, key=key, conditions=conditions, body=self.body(clause.body, names))
            case c.InTurn():
                return replace(clause, key=c.IN_TURN, conditions=self._conditions(clause, names))
            case c.Action():
                names |= self._shared_names(clause) | self._slots(clause.sentence, clause.at)
                key, conditions = ("action", clause.sentence), self._conditions(clause, names)
                return replace(clause, key=key, conditions=conditions, body=self.body(clause.body, names))
        assert isinstance(clause, c.Activation)
        return self._activation(clause, names)

    def _trigger_names(self, trigger: c.Trigger) -> dict[str, str]:
        moment, names = trigger.when.name, {}
        if trigger.when.timing != "missed":
            names = self.symbols.names_at(moment)
        else:
            self.only_requirements(trigger.body, "this clause")
            self.rolls_named += [] if moment.text in self.symbols.moments else [moment]
        if trigger.speaker and self.symbols.noun(trigger.speaker) != MODEL:
            raise trigger.speaker.at.error("a noun for a model is needed here")
        return names | ({trigger.speaker.text: MODEL} if trigger.speaker else {})

    def _conditions(self, clause: Clause, names: Names) -> tuple[e.Expression, ...]:
        return tuple(self.expect(condition, TRUTH, names) for condition in clause.conditions)

    def _shared_names(self, offer: c.Offer) -> dict[str, str]:
        """The names that every one of an offer's moments supplies."""
        first, *rest = [self.symbols.names_at(when.name) for when in offer.moments] or [{}]
        return {name: type_ for name, type_ in first.items() if all(name in other for other in rest)}

    def _slots(self, sentence: str, at: At) -> dict[str, str]:
        self.patterns[sentence] = parse_pattern(sentence, self.symbols.nouns, at)
        for slot in slots(self.patterns[sentence]):
            if not can_be_said(slot.type, self.symbols.written):
                raise at.error(f"`{slot.name}` is a {slot.type}, which a player cannot put in a sentence")
        return {slot.name: types.plain(slot.type) for slot in slots(self.patterns[sentence])}

    def _activation(self, clause: c.Activation, names: dict[str, str]) -> Clause:
        procedure = self.symbols.procedures.get(ACTIVATION)
        wanted = [MODEL, RULE, MODEL, RULE]
        if not procedure or [*self.symbols.typed(procedure.parameters).values()] != wanted:
            raise clause.at.error(f"`activate` needs a procedure `{ACTIVATION}` that takes: {', '.join(wanted)}")
        if self.permission(Word(clause.at, USE)) != [MODEL, RULE] or not self.context.rule:
            raise clause.at.error(f"`activate` stands in a rule, and needs a permission to `{USE}` a rule")
        names |= self._shared_names(clause)
        names |= self._slots(clause.saying, clause.at) if clause.saying else {}
        names |= {clause.copy: RULE} if clause.copy else {}
        conditions = self._conditions(clause, names)
        target = self.subject(clause.target, MODEL, names) if clause.target else None
        requirements, body = split_requirements(self.body(clause.body, names))
        key = ("activate", self.context.rule)
        return replace(clause, key=key, conditions=conditions, target=target, requirements=requirements, body=body)

    def _standing(self, clause: c.Standing, names: dict[str, str]) -> Clause:
        checked: c.Standing
        match clause:
            case c.Modifier():
                checked = self._modifier(clause, names)
            case c.Permit():
                checked = self._permit(clause, names)
            case c.Ignores():
                subjects = (self.subject(clause.subjects[0], MODEL, names),)
                checked = replace(clause, key=c.IGNORES, subjects=subjects, rules=self._rules(clause.rules))
            case _:
                subjects = (self.subject(clause.subjects[0], MODEL, names),)
                key = c.WITHHOLD if isinstance(clause, c.Withhold) else c.GRANT
                checked = replace(clause, key=key, subjects=(*subjects, self.subject(clause.subjects[1], RULE, names)))
        if clause.point:
            self.symbols.point(clause.point)
        checked = replace(
            checked, conditions=self._conditions(clause, names), unless=self.maybe(clause.unless, TRUTH, names)
        )
        self.depends(checked.key, clause.at)
        return replace(checked, because=self.maybe(clause.because, TEXT, names))

    def _rules(self, words: tuple[Word, ...]) -> tuple[Word, ...]:
        return tuple(Word(word.at, self.symbols.rule(word.text, word.at)) for word in words)

    def _permit(self, permit: c.Permit, names: dict[str, str]) -> c.Permit:
        wanted = self.permission(permit.verb)
        if len(wanted) != len(permit.subjects):
            raise permit.verb.at.error(f"`{permit.verb.text}` is said of: {', '.join(wanted)}")
        subjects = tuple(self.subject(each, type_, names) for each, type_ in zip(permit.subjects, wanted, strict=True))
        return replace(permit, key=("permit", permit.verb.text), subjects=subjects, despite=self._rules(permit.despite))

    def _modifier(self, modifier: c.Modifier, names: dict[str, str]) -> c.Modifier:
        written = modifier.subjects[0]
        subject = self.subject(written, types.ANY, names)
        kind = names[written.text] if isinstance(written, e.Fresh) else self.infer(written, names)[1]
        type_ = self.property_type(kind, modifier.name, modifier.at)
        fitting = bool(types.item_of(type_)) if modifier.operation == "include" else type_ == NUMBER
        if modifier.operation != "treat" and not fitting:
            raise modifier.at.error(f"`{modifier.operation}` cannot change `{modifier.name}`, which is a {type_}")
        return replace(
            modifier,
            key=("value", kind, modifier.name),
            subjects=(subject,),
            amount=self.maybe(modifier.amount, types.ROUNDING if modifier.operation == "halve" else type_, names),
            single=self.maybe(modifier.single, TRUTH, names),
        )
