"""Decides whether something may or must be done, and keeps the clauses that lost."""

from dataclasses import dataclass

from adjudicator.executor.evaluation.clauses import Applying, ClauseFinder
from adjudicator.executor.evaluation.ties import tie
from adjudicator.executor.trace import DOUBTS, Mark, NeedsInputError, Remark, Trace, unique
from adjudicator.language.precedence import Contender, Outcome, contest
from adjudicator.language.syntax.clauses import Permit
from adjudicator.table.things import Value


@dataclass(frozen=True, eq=False)
class Ban:
    """A ban that stands. One with no `because` passes on the bans that its condition ran into."""

    question: "Question"
    applying: Applying

    def causes(self) -> list["Ban"]:
        inner: list[Ban] = [] if self.applying.clause.because else self.applying.trace.of(Mark.BAN)
        return [cause for ban in inner for cause in ban.causes()] or [self]

    @property
    def rule(self) -> str | None:
        return self.applying.scope.rule

    @property
    def reason(self) -> str:
        return self.question.reason(self.applying)


class Question:
    """Whether some subjects may do something. They may, unless a ban stands."""

    def __init__(self, state: ClauseFinder, verb: str, subjects: tuple[Value, ...], trace: Trace) -> None:
        self._state, self._book = state, state.book
        self._verb, self._subjects, self._trace = verb, subjects, trace
        self._unknown: NeedsInputError | None = None

    def bans(self) -> list[Ban]:
        """The bans that stand. A missing fact is asked for only if no ban stands without it."""
        bans = self._applying("cannot")
        unknown_ban, self._unknown = self._unknown, None
        leaves = self._applying("may", "must") if bans else []
        lifted = Trace()
        standing = [ban for ban in bans if not self._is_lifted(ban, leaves, lifted)]
        if unknown := self._unknown if standing else unknown_ban:
            raise unknown
        if not standing:
            self._trace.update(lifted)
        # The bans that need no reading of an open point make the others moot.
        standing = [ban for ban in standing if not ban.clause.point] or standing
        found = [Ban(self, ban) for ban in standing]
        self._trace.add(Mark.APPLIED, *(cause.rule for ban in found for cause in (*ban.causes(), ban)))
        self._trace.add(Mark.BAN, *found)
        for ban in standing:
            self._note_exception(ban)
            self._trace.keep(ban.trace, *(mark for mark in Mark if mark is not Mark.BAN))
        return found

    def is_duty(self) -> bool:
        duties = self._applying("must")
        if self._unknown and not duties:
            raise self._unknown
        self._trace.add(Mark.APPLIED, *(duty.scope.rule for duty in duties))
        return bool(duties) and not self.bans()

    def reason(self, applying: Applying) -> str:
        clause, scope, _ = applying
        assert isinstance(clause, Permit)
        if clause.because:
            return str(self._state.value(clause.because, scope, Trace()))
        doer, *rest = self._subjects
        objects = [each for each in rest[:1] if isinstance(each, str) or each in self._state.models]
        return " ".join(map(self._state.shown, [doer, clause.modality, self._verb.replace("-", " "), *objects]))

    def _applying(self, *modalities: str) -> list[Applying]:
        found = []
        for each in self._state.in_force(("permit", self._verb)):
            if isinstance(each.clause, Permit) and each.clause.modality in modalities:
                try:
                    found.append(self._state.tried(each, self._subjects, self._trace))
                except NeedsInputError as unknown:
                    self._unknown = self._unknown or unknown
        return [each for each in found if each]

    def _is_lifted(self, ban: Applying, leaves: list[Applying], lifted: Trace) -> bool:
        contests = [(leave, self._contest(leave, ban)) for leave in leaves if _meets(leave, ban)]
        for leave, outcome in contests:
            if outcome.first_wins:
                lifted.add(
                    Mark.EXCEPTION, Remark(self.reason(leave), unique([leave.scope.rule, outcome.by, ban.scope.rule]))
                )
                lifted.add(Mark.APPLIED, leave.scope.rule, outcome.by)
                lifted.add(Mark.POINT, outcome.point)
                lifted.keep(leave.trace, *DOUBTS)
                return True
        for leave, outcome in contests:
            ban.trace.add(Mark.APPLIED, outcome.by)
            ban.trace.add(Mark.POINT, outcome.point)
            ban.trace.add(
                Mark.ASIDE, Remark(f"{self.reason(leave)}, but that gives way", unique([leave.scope.rule, outcome.by]))
            )
        return False

    def _contest(self, leave: Applying, ban: Applying) -> Outcome:
        assert isinstance(leave.clause, Permit)
        outcome = contest(
            self._book, Contender(leave.scope.rule, leave.clause.modality), Contender(ban.scope.rule, "cannot")
        )
        if not outcome:
            raise tie(self._book, [leave.scope.rule, ban.scope.rule], "which of these wins", "precedence _ beats _")
        return outcome

    def _note_exception(self, ban: Applying) -> None:
        """A ban `despite` a rule forbids what that rule allows."""
        assert isinstance(ban.clause, Permit)
        for word in ban.clause.despite:
            outcome = contest(self._book, Contender(ban.scope.rule, "cannot"), Contender(word.text, "may"))
            if outcome and outcome.first_wins:
                self._trace.add(Mark.APPLIED, outcome.by)
                self._trace.add(Mark.POINT, outcome.point)
                self._trace.add(
                    Mark.EXCEPTION, Remark(self.reason(ban), unique([ban.scope.rule, outcome.by, word.text]))
                )


def _meets(leave: Applying, ban: Applying) -> bool:
    """A `may` contradicts the rules that it names after `despite`, or every ban if it names none."""
    assert isinstance(leave.clause, Permit)
    return not leave.clause.despite or any(word.text == ban.scope.rule for word in leave.clause.despite)
