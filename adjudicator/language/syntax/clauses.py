"""Clauses: what is in force, whether a rule states it or an effect sets it up."""

from dataclasses import field
from typing import NamedTuple

from adjudicator.language.syntax.base import Packed, Word, node
from adjudicator.language.syntax.expressions import Expression
from adjudicator.language.syntax.statements import Body

Key = tuple[str, ...]
IGNORES: Key = ("ignores",)
GRANT: Key = ("grant",)
WITHHOLD: Key = ("withhold",)
IN_TURN: Key = ("in turn",)


class When(NamedTuple):
    """A moment: `before`, `at` or `after` a procedure, a step or a choice."""

    timing: str
    name: Word

    @property
    def key(self) -> Key:
        return self.timing, self.name.text


@node
class Clause(Packed):
    """The checker fills in `key` (what the clause is looked up by), `rule` and `held`."""

    during: Word | None = field(default=None, kw_only=True)
    conditions: tuple[Expression, ...] = field(default=(), kw_only=True)
    key: Key = field(default=(), kw_only=True)
    rule: str | None = field(default=None, kw_only=True)
    held: bool = field(default=False, kw_only=True)


@node
class Standing(Clause):
    """A clause that is simply true of its subjects. If `unless` holds, the ruling says why it did not apply."""

    subjects: tuple[Expression, ...]
    unless: Expression | None = field(default=None, kw_only=True)
    because: Expression | None = field(default=None, kw_only=True)
    point: Word | None = field(default=None, kw_only=True)


@node
class Modifier(Standing):
    name: str
    operation: str
    stage: str
    amount: Expression | None
    single: Expression | None = None


@node
class Permit(Standing):
    modality: str
    verb: Word
    despite: tuple[Word, ...]


@node
class Ignores(Standing):
    rules: tuple[Word, ...]


class Grant(Standing):
    """Its subjects are a model and a rule."""


class Withhold(Grant):
    """The model has the rule, and it does nothing."""


@node
class Trigger(Clause):
    """Runs at a moment or, with the timing `instead`, in place of it.

    With `request` it runs if a roll asks, with `advice` if the lines end while the window is open, and with `missed`
    if a line found no such window. `speaker` then names the model that the line is about.
    """

    when: When
    body: Body
    # Set if it only says when an open point arises.
    point: Word | None = None
    speaker: Word | None = None


@node
class InTurn(Clause):
    """Puts in words who goes first wherever its rule comes into play. The rule's other clauses enforce it."""

    text: str


@node
class Offer(Clause):
    """A sentence that a player may say at a moment."""

    moments: tuple[When, ...]
    reply: bool
    body: Body


@node
class Action(Offer):
    sentence: str


@node
class Activation(Offer):
    """`M uses RULE`. With `copy`, it has the moments of the rule that it borrows."""

    target: Expression | None
    saying: str | None = None
    copy: str | None = None
    requirements: Body = ()


def moments_of(clause: Clause | None) -> tuple[When, ...]:
    return clause.moments if isinstance(clause, Offer) else (clause.when,) if isinstance(clause, Trigger) else ()
