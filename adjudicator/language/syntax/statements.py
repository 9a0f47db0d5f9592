"""Statements: what a procedure, a trigger or an action does, in order."""

from typing import TYPE_CHECKING

from adjudicator.language.syntax.base import Node, Word, node
from adjudicator.language.syntax.expressions import Expression

if TYPE_CHECKING:
    from adjudicator.language.syntax.clauses import Clause


class Statement(Node):
    pass


Body = tuple[Statement, ...]


@node
class Let(Statement):
    name: str
    value: Expression


@node
class Change(Statement):
    """`set`, `raise`, `lower`, `put` or `take`."""

    operation: str
    place: Expression
    value: Expression


@node
class Do(Statement):
    procedure: Word
    arguments: tuple[Expression, ...]


class Check(Do):
    """Runs a named list of requirements."""


class Await(Do):
    """The line on trial cannot be judged until this procedure has been played."""


@node
class Bring(Statement):
    """Sets up what lasts of an activated rule, with no activation."""

    rule: Expression
    model: Expression


@node
class Perform(Statement):
    """Carries out an activated rule's requirements and effect, with no activation."""

    rule: Expression
    model: Expression
    target: Expression | None


@node
class Together(Statement):
    """One run of a procedure for each item, in whatever order the players take them."""

    run: Do
    variable: str
    source: Expression


@node
class Require(Statement):
    condition: Expression
    message: Expression | None
    point: Word | None = None


@node
class Say(Statement):
    """`say`, `announce` or `conclude` a step, `assume` a fact, or `note` why the rule does not apply.

    Of an army list, it tells a `fault`, or what is `unchecked`.
    """

    manner: str
    message: Expression
    grounds: Expression | None = None


@node
class Award(Statement):
    """One tier of a score. `replaced` has the points of the tiers below it."""

    side: Expression
    points: Expression
    message: Expression
    grounds: Expression | None
    replaced: tuple[Expression, ...]


@node
class Tell(Statement):
    """Reports a figure of an army list or a score: of the whole, or of `subject`."""

    name: str
    subject: Expression | None
    value: Expression


@node
class Consult(Statement):
    """Flags an open point whose default the next statement follows."""

    point: Word


@node
class Cancel(Statement):
    run: Expression
    message: Expression


@node
class End(Statement):
    procedure: Word


class TakeEffect(Statement):
    pass


@node
class Roll(Statement):
    roller: Expression
    count: Expression
    up_to: bool
    name: str
    target: Expression | None
    targets: Expression | None
    variable: str
    needed: Expression | None = None
    requirements: Body = ()


@node
class Reroll(Statement):
    """With `forced`, which are the dice that must be re-rolled, it stays open for further lines."""

    roller: Expression
    dice: Expression
    compulsory: bool
    most: Expression | None
    forced: Expression | None = None
    refusal: Expression | None = None


@node
class If(Statement):
    condition: Expression
    then: Body
    otherwise: Body = ()


@node
class For(Statement):
    variable: str
    source: Expression
    body: Body


@node
class Repeat(Statement):
    until: Expression | None
    body: Body


@node
class Step(Statement):
    name: str
    title: str
    body: Body


@node
class Choice(Statement):
    name: str
    title: Expression
    chooser: Expression
    condition: Expression | None
    default: Body | None


@node
class Optionally(Statement):
    body: Body
    otherwise: Body


class Onward(Optionally):
    """Played only if a further line lies beyond it."""


@node
class Until(Statement):
    """Puts clauses in force until a procedure ends or, with none, the game."""

    procedure: Word | None
    next: bool
    clauses: tuple["Clause", ...]


def inner_bodies(statement: Statement) -> tuple[Body, ...]:
    match statement:
        case If():
            return statement.then, statement.otherwise
        case Optionally():
            return statement.body, statement.otherwise
        case For() | Repeat() | Step():
            return (statement.body,)
        case Choice():
            return (statement.default or (),)
    return ()


def is_requirement(statement: Statement) -> bool:
    if isinstance(statement, If):
        return all(map(is_requirement, statement.then + statement.otherwise))
    return isinstance(statement, Require | Check)


def lasting(body: Body) -> Body:
    """The statements that set up lasting effects, as far as the first roll."""
    kept: list[Statement] = []
    for statement in body:
        if isinstance(statement, Roll):
            break
        if isinstance(statement, If) and any(branches := (lasting(statement.then), lasting(statement.otherwise))):
            kept.append(If(statement.at, statement.condition, *branches))
        elif isinstance(statement, Let | Until):
            kept.append(statement)
    return tuple(kept)


def split_requirements(body: Body) -> tuple[Body, Body]:
    """The requirements with which a body opens, and the rest."""
    count = next((i for i, each in enumerate(body) if not is_requirement(each)), len(body))
    return body[:count], body[count:]
