"""Declarations: a game's vocabulary, and the rules that hold the clauses."""

from adjudicator.language.syntax.base import Node, Packed, Word, node
from adjudicator.language.syntax.clauses import Trigger
from adjudicator.language.syntax.expressions import Expression
from adjudicator.language.syntax.statements import Body


@node
class Game(Node):
    name: str
    title: str
    edition: str
    edition_title: str
    sides: tuple[str, ...]
    sides_key: str | None
    faces: int
    classes: tuple[str, ...]
    start: Word


@node
class Header(Node):
    """The first line of an overlay: it names its game or, for an edition, itself."""

    title: str
    game: str | None
    edition: str | None = None


@node
class Reading(Node):
    letter: str
    name: str | None
    default: bool
    text: str


@node
class Question(Node):
    text: str
    readings: tuple[Reading, ...]


@node
class Point(Packed):
    id: str
    grade: Word
    questions: tuple[Question, ...]
    why: str
    arises: tuple[Trigger, ...]


@node
class RuleText(Node):
    rank: Word
    id: str
    name: str
    summary: str
    aliases: tuple[str, ...]
    words: tuple[str, ...]
    page: int | None
    reference: bool
    points: tuple[Point, ...]
    items: tuple[Node, ...]
    source: str
    later: tuple[str, ...] = ()
    overlay: str | None = None


@node
class RuleChange(Node):
    """`change` or `extend` with what it states, or `drop` with nothing."""

    rule: Word
    text: RuleText | None
    extends: bool = False


@node
class TypeName(Node):
    """A type as written. `words` are those of a `one of`; `columns` and `more` are those of a row."""

    name: str
    words: tuple[str, ...] = ()
    columns: tuple[tuple[str, ...], ...] = ()
    more: tuple[tuple[str, ...], ...] = ()


@node
class Nouns(Node):
    names: tuple[Word, ...]
    type: TypeName


@node
class Field(Packed):
    name: str
    type: TypeName
    given: bool = False
    key: str = ""
    default: Expression | None = None
    mutual: bool = False
    including: Word | None = None
    form: str | None = None
    # For a model that is part of another: the field in which it knows its owner.
    owner: Word | None = None
    lenient: bool = False
    # For a field of free text: the texts that the rules look for in it.
    known: tuple[str, ...] = ()
    # The sheets that may state it, if it is for an army list or a score; None stands for a situation.
    sheets: tuple[str | None, ...] = (None,)
    # What it means, for whoever is asked for it.
    asking: str = ""


@node
class Written(Node):
    """Phrases for a thing of `kind`, and fields that it then has. With no phrase, the fields of its rule."""

    phrases: tuple[str, ...]
    kind: Word | None
    settings: tuple[tuple[Word, Expression], ...]


@node
class Kind(Node):
    name: str
    parameters: tuple[Word, ...] | None
    fields: tuple[Field, ...]
    concerns: Word | None


@node
class Definition(Packed):
    """A property (with one parameter, its subject), a verb or a function."""

    name: str
    parameters: tuple[Word, ...]
    body: Expression
    is_property: bool = False
    is_truth: bool = False
    # With it, the definition's rule is cited only where this holds.
    cited: Expression | None = None
    rule: str | None = None
    type: str = ""


@node
class Permission(Node):
    name: str
    parameters: tuple[Word, ...]


@node
class Table(Node):
    name: str
    cells: dict[tuple[int, int], tuple[int, ...]]
    rule: str | None = None


@node
class Procedure(Packed):
    """`manner` is `procedure`, `phase`, `always` (a phase that is never skipped) or `check`."""

    name: str
    parameters: tuple[Word, ...]
    title: str
    body: Body
    manner: str
    rule: str | None = None

    @property
    def is_phase(self) -> bool:
        return self.manner in ("phase", "always")


@node
class Report(Node):
    name: str
    value: Expression


@node
class Drawing(Packed):
    """Part of a ruling's picture: of the table, of each model as `variable`, or of each run of `procedure`."""

    legend: str
    shape: Word
    variable: Word | None
    procedure: Word | None
    condition: Expression | None
    value: Expression


@node
class Ranking(Node):
    """Rules, classes of rule or modalities, the strongest first."""

    ranked: tuple[Word, ...]
    within: Word | None
    point: Word | None


@node
class Order(Node):
    stages: tuple[str, ...]
    value: Word | None


@node
class Stack(Node):
    stages: tuple[str, ...]
