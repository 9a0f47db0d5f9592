"""Expressions: everything that has a value."""

from collections.abc import Callable
from typing import Any

from adjudicator.language.syntax.base import Node, Word, node


class Expression(Node):
    pass


@node
class Constant(Expression):
    value: Any
    type: str


@node
class Template(Expression):
    """Text with `{expressions}` in it."""

    parts: tuple[str | Expression, ...]


@node
class RuleName(Expression):
    text: str


@node
class Name(Expression):
    """A bare name. Once checked, it is a local variable."""

    text: str


@node
class Fresh(Expression):
    """`a fighter`: stands for whatever a clause is being tried on."""

    text: str


class OwnRule(Expression):
    """`this rule`."""


class Holder(Expression):
    """`this model`."""


@node
class Innermost(Expression):
    """The innermost run of a procedure, or nothing."""

    procedure: str


@node
class Property(Expression):
    """Once checked, `kind` is the subject's type and `type` its own."""

    subject: Expression
    name: str
    printed: bool = False
    type: str = ""
    kind: str = ""


@node
class Call(Expression):
    """A function or a verb. Once checked, one that a rule file defines."""

    name: str
    arguments: tuple[Expression, ...]


class Primitive(Call):
    """An operator, or a function that the language supplies."""


class Lookup(Call):
    """A cell of a table."""


class New(Call):
    pass


@node
class Each(Expression):
    body: Expression
    variable: str
    source: Expression
    where: Expression | None


@node
class Quantified(Expression):
    quantifier: str
    variable: str
    source: Expression | None
    where: Expression


@node
class Least(Expression):
    """The first item with the lowest score."""

    variable: str
    source: Expression
    score: Expression


@node
class Routes(Expression):
    """A cheapest route to each hex in reach. `price` is that of a step between the two `variables`."""

    start: Expression
    budget: Expression
    goal: Expression | None
    variables: tuple[str, str]
    price: Expression


@node
class Conditional(Expression):
    condition: Expression
    then: Expression
    otherwise: Expression


@node
class Logic(Expression):
    """`and` or `or`. The right side is evaluated only if it matters."""

    operator: str
    left: Expression
    right: Expression


@node
class Doubted(Expression):
    """A value that rests on an open point's default, or on an assumption."""

    value: Expression
    point: Word | None = None
    assumption: Expression | None = None


@node
class Ask(Expression):
    """Stops the ruling for a fact. `answer` is the form of the line that supplies it."""

    question: Expression
    answer: Expression


@node
class Purpose(Expression):
    """Whether a die was rolled for the roll of this name."""

    die: Expression
    name: str


@node
class Known(Expression):
    value: Expression


@node
class Permitted(Expression):
    modality: str
    verb: str
    arguments: tuple[Expression, ...]


@node
class Under(Expression):
    """True if an open point is read this way. Once checked, `reading` is a letter of `question`."""

    point: Word
    reading: str
    question: int = 0


@node
class Earlier(Expression):
    """A value as it stood when a running procedure began."""

    value: Expression
    procedure: str


@node
class Watched(Expression):
    """No file can write this. `check --mutate` puts it round a value, to try other expressions in its place."""

    value: Expression
    notice: Callable[[Callable[[Expression], object]], None]
