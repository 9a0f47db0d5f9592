"""Finds the clauses that are in force, and those of them that apply to given subjects."""

from abc import ABC
from collections.abc import Iterator
from typing import NamedTuple

from adjudicator.executor.evaluation.state import State
from adjudicator.executor.trace import DOUBTS, Mark, Remark, Trace, unique
from adjudicator.executor.world import Scope
from adjudicator.language import types
from adjudicator.language.syntax.clauses import GRANT, IGNORES, WITHHOLD, Clause, Ignores, Key, Standing
from adjudicator.language.syntax.expressions import Fresh
from adjudicator.table.things import Thing, Value


class InForce(NamedTuple):
    clause: Clause
    scope: Scope


class Applying(NamedTuple):
    """A clause whose conditions hold, and what they leaned on."""

    clause: Standing
    scope: Scope
    trace: Trace


class ClauseFinder(State, ABC):
    def has_clauses(self, key: Key) -> bool:
        return key in self.book.index or (key in self.book.effect_keys and bool(self.effects(key)))

    def in_force(self, key: Key) -> list[InForce]:
        """The rules' own clauses in the book's order, once for each holder if they are held; then effects."""
        if key not in self.book.modifiable:
            return []
        found: list[InForce] = self.once(key, lambda _: list(self._in_force(key)), Trace())
        return found

    def _in_force(self, key: Key) -> Iterator[InForce]:
        for clause in self.book.index.get(key, ()):
            if not clause.held or not clause.rule:
                yield InForce(clause, Scope({}, clause.rule))
            elif clause.rule in self.book.grantable or clause.rule in self._listed_rules():
                yield from (InForce(clause, Scope({}, clause.rule, holder)) for holder in self.holders(clause.rule))
        if key in self.book.effect_keys:
            yield from (InForce(effect.clause, effect.scope) for effect in self.effects(key))

    def _listed_rules(self) -> set[str]:
        found: set[str] = self.once(
            "listed", lambda _: {rule for model in self.models for rule in self._entries(model)}, Trace()
        )
        return found

    def holders(self, rule: str) -> tuple[Thing, ...]:
        found: tuple[Thing, ...] = self.once(
            ("holders", rule), lambda _: tuple(m for m in self.models if self._holds(m, rule, Trace())), Trace()
        )
        return found

    def entries(self, model: Thing | None, rule: str) -> tuple[Thing, ...]:
        """Each copy of a rule that is listed for a model."""
        return self._entries(model).get(rule, ()) if model else ()

    def _entries(self, model: Thing) -> dict[str, tuple[Thing, ...]]:
        def by_rule(_: Trace) -> Value:
            fields, found = self.fields(model, *self.book.rule_fields), dict[str, tuple[Thing, ...]]()
            for entry in self.book.listed(fields):
                found[entry.start["rule"]] = (*found.get(entry.start["rule"], ()), entry)
            return found

        entries: dict[str, tuple[Thing, ...]] = self.once(("entries", model), by_rule, Trace())
        return entries

    def has(self, model: Thing | None, rule: str, trace: Trace) -> bool:
        return model is not None and self._holds(model, rule, trace) and not self._is_withheld(model, rule, trace)

    def _holds(self, model: Thing, rule: str, trace: Trace) -> bool:
        if rule in self.book.dropped:
            return False
        if self.entries(model, rule):
            return True
        grants = self.applying(GRANT, (model, rule), trace) if rule in self.book.grantable else []
        for grant in grants:
            trace.add(Mark.APPLIED, grant.scope.rule)
            trace.keep(grant.trace, *DOUBTS)
        return bool(grants)

    def is_silenced(self, clause: Clause, scope: Scope, trace: Trace) -> bool:
        """Whether a clause that would apply is one of a rule that is withheld from its holder."""
        return bool(clause.held and scope.holder and scope.rule and self._is_withheld(scope.holder, scope.rule, trace))

    def _is_withheld(self, model: Thing, rule: str, trace: Trace) -> bool:
        for clause, scope, own in self.applying(WITHHOLD, (model, rule), trace):
            why = self.value(clause.because, scope, Trace()) if clause.because else f"it is withheld from {model}"
            trace.add(Mark.ASIDE, Remark(why, unique([rule, scope.rule])))
            trace.keep(own, *DOUBTS)
            return True
        return False

    def entered(self, found: InForce, trace: Trace, subjects: tuple[Value, ...] = ()) -> Scope | None:
        """The scope of a clause if it fits the subjects and its conditions hold."""
        clause, scope = found
        if clause.during:
            if not (run := self.innermost(clause.during.text)):
                return None
            scope = scope.bind(self.names_in(run.thing))
        for place, pattern in enumerate(clause.subjects if isinstance(clause, Standing) else ()):
            if type(pattern) is Fresh:
                scope = scope.bind({pattern.text: subjects[place]})
            elif self.value(pattern, scope, Trace()) != subjects[place]:
                return None
        for condition in clause.conditions:
            if not self.value(condition, scope, trace):
                return None
        return scope

    def applying(self, key: Key, subjects: tuple[Value, ...], trace: Trace) -> list[Applying]:
        return [each for found in self.in_force(key) if (each := self.tried(found, subjects, trace))]

    def tried(self, found: InForce, subjects: tuple[Value, ...], trace: Trace) -> Applying | None:
        """Tries one clause. If it nearly applies, `trace` learns why it does not."""
        clause, own = found.clause, Trace()
        assert isinstance(clause, Standing)
        if not (scope := self.entered(found, own, subjects)):
            if own:
                trace.keep(own, *DOUBTS, Mark.EXCEPTION)
            return None
        if self.is_silenced(clause, scope, trace):
            return None
        own.add(Mark.POINT, clause.point.text if clause.point else None)
        if clause.unless and self.value(clause.unless, scope, own):
            trace.keep(own, *DOUBTS)
            if clause.because:
                trace.add(Mark.ASIDE, Remark(self.value(clause.because, scope, Trace()), unique([scope.rule])))
            return None
        if clause.key not in (IGNORES, GRANT, WITHHOLD) and (aside := self.ignored(subjects[0], scope)):
            trace.add(Mark.ASIDE, aside)
            trace.add(Mark.APPLIED, *aside.rules[1:])
            trace.add(Mark.POINT, aside.point)
            return None
        return Applying(clause, scope, own)

    def ignored(self, subject: Value, scope: Scope) -> Remark | None:
        """Why a clause does nothing to a subject, if the model that it concerns is immune to the clause's rule."""
        if isinstance(subject, Thing) and subject.kind in self.book.concerns:
            subject = self.stored(subject, self.book.concerns[subject.kind], Trace())
        if not isinstance(subject, Thing) or subject.kind != types.MODEL or subject is scope.holder or not scope.rule:
            return None
        if not (immunity := self.immunity(subject, scope.rule)):
            return None
        return immunity._replace(rules=unique([scope.rule, *immunity.rules]))

    def immunity(self, model: Thing, rule: str) -> Remark | None:
        for clause, scope, _ in self.once(
            ("ignores", model), lambda own: self.applying(IGNORES, (model,), own), Trace()
        ):
            assert isinstance(clause, Ignores)
            if any(word.text == rule for word in clause.rules):
                point = clause.point.text if clause.point else None
                reason = f", since {self.value(clause.because, scope, Trace())}" if clause.because else ""
                return Remark(
                    f"{self.book.rules[rule].name} does not affect {model}{reason}", unique([scope.rule]), point
                )
        return None
