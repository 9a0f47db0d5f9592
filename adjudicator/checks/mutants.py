"""Small changes to a book: one clause dropped, or one number raised by one."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from adjudicator.executor.evaluation.primitives import blank
from adjudicator.language import types
from adjudicator.language.book import Book, Outranks, Precedes, Spelling
from adjudicator.language.syntax import expressions as e
from adjudicator.language.syntax.base import At, Node
from adjudicator.language.syntax.clauses import Action, Clause, InTurn, Offer
from adjudicator.language.syntax.declarations import Definition, Procedure, Table
from adjudicator.language.syntax.statements import Let

DROPPED = "the clause is dropped"
# The parts of a book that bear on rulings.
_PARTS = ("clauses", "properties", "functions", "procedures", "fields", "tables", "spellings", "rankings", "orders")
_GONE = object()


class Mutant(NamedTuple):
    """It is known by its place in a rule file, so it is the same in every edition."""

    at: At
    change: str


class Site(NamedTuple):
    """Where a book holds a mutant. If `is_watched`, a ruling that never reaches it cannot notice it."""

    part: str
    key: Any
    item: Any
    is_watched: bool


def sites(book: Book) -> dict[Mutant, list[Site]]:
    found = defaultdict(list)
    for part in _PARTS:
        for key, item in _items(book, part).items():
            if getattr(item, "rule", None) in book.dropped:
                continue
            for each in _within(item):
                is_watched = not isinstance(item, Spelling | Outranks | Precedes) and not isinstance(each, Offer)
                for mutant in _mutants(each):
                    found[mutant].append(Site(part, key, item, is_watched))
    for stage, rule in book.stacking.items():
        found[Mutant(book.rules[rule].at, f"`stack {stage}` is dropped")].append(Site("stacking", stage, rule, False))
    return dict(found)


def mutated(book: Book, mutant: Mutant, places: list[Site]) -> Book:
    parts = {site.part: _items(book, site.part) for site in places}
    for part, key, item, _ in places:
        parts[part][key] = _GONE if part == "stacking" else _rewritten(item, partial(_changed, mutant))
    return _with_parts(book, parts)


def watched(book: Book, reached: set[Mutant]) -> Book:
    """A book that rules alike, and adds to `reached` each mutant that would make a difference where it stands."""
    parts = (part for part in _PARTS if part != "spellings")
    return _with_parts(book, {x: {k: _watching(reached, item) for k, item in _items(book, x).items()} for x in parts})


def _items(book: Book, part: str) -> dict[Any, Any]:
    whole = getattr(book, part)
    return dict(whole if isinstance(whole, dict) else enumerate(whole))


def _with_parts(book: Book, parts: dict[str, dict[Any, Any]]) -> Book:
    kept = {part: {key: item for key, item in items.items() if item is not _GONE} for part, items in parts.items()}
    changes: dict[str, Any] = {
        x: y if isinstance(getattr(book, x), dict) else tuple(y.values()) for x, y in kept.items()
    }
    return replace(book, **changes)


def _within(item: object) -> Iterator[Any]:
    if isinstance(item, Node | Outranks | Precedes):
        yield item
    for inner in item.contents().values() if isinstance(item, Node) else item if type(item) is tuple else ():
        yield from _within(inner)


def _rewritten(item: Any, change: Callable[[Any], Any]) -> Any:
    """`change` is given each node, the innermost first."""
    if type(item) is tuple:
        return tuple(each for inner in item if (each := _rewritten(inner, change)) is not _GONE)
    if isinstance(item, Node):
        item = replace(item, **{name: _rewritten(inner, change) for name, inner in item.contents().items()})
    return change(item)


def _mutants(node: Any) -> list[Mutant]:
    match node:
        case e.Constant(type=types.NUMBER):
            return [Mutant(node.at, f"{float(node.value):g} becomes {float(node.value + 1):g}")]
        case Table():
            return [_in_cell(node, key, place) for key, cell in node.cells.items() for place in range(len(cell))]
        # These have nothing to lose, or only put other clauses in words.
        case InTurn() | Procedure(body=()) | Definition(body=e.Constant(value=False | None | 0)):
            return []
        case Definition(body=e.Primitive(name="list", arguments=())):
            return []
    is_clause = isinstance(node, Clause | Procedure | Definition | Outranks | Precedes)
    return [Mutant(node.at, DROPPED)] if is_clause else []


def _in_cell(table: Table, key: tuple[int, int], place: int) -> Mutant:
    cell = table.cells[key]
    old, new = ("/".join(map(str, each)) for each in (cell, _raised(cell, place)))
    return Mutant(table.at, f"for {key[0]} against {key[1]}, {old} becomes {new}")


def _raised(cell: tuple[int, ...], place: int) -> tuple[int, ...]:
    return tuple(number + (index == place) for index, number in enumerate(cell))


def _changed(mutant: Mutant, node: Any) -> Any:
    if getattr(node, "at", None) != mutant.at or mutant not in _mutants(node):
        return node
    match node:
        case e.Constant():
            return replace(node, value=node.value + 1)
        case Table():
            places = ((key, place) for key, cell in node.cells.items() for place in range(len(cell)))
            key, place = next(each for each in places if _in_cell(node, *each) == mutant)
            return replace(node, cells=node.cells | {key: _raised(node.cells[key], place)})
        case Procedure():
            return replace(node, body=())
        case Definition():
            return replace(node, body=e.Constant(node.at, 0 if node.type == types.NUMBER else blank(node.type), ""))
    return _GONE


def _watching(reached: set[Mutant], node: Any) -> Any:
    """A number is watched through the whole expression that holds it, since most changes to one are lost there."""
    if type(node) is tuple:
        return tuple(_watching(reached, each) for each in node)
    # The executor takes these two apart.
    if isinstance(node, e.Expression) and not isinstance(node, e.Property | e.Permitted):
        return _compared(reached, node, _variants(node))
    if not isinstance(node, Node):
        return node
    mutants = _mutants(node)
    if isinstance(node, Table):
        return replace(node, cells=_WatchedCells(node, reached.add))
    if isinstance(node, Definition):
        variants = _variants(node.body) | {mutant: _changed(mutant, node).body for mutant in mutants}
        return replace(node, body=_compared(reached, node.body, variants))
    node = replace(node, **{name: _watching(reached, inner) for name, inner in node.contents().items()})
    passed = e.Watched(node.at, e.Constant(node.at, True, types.TRUTH), lambda _: reached.update(mutants))
    if isinstance(node, Procedure | Action):
        return replace(node, body=(Let(node.at, "", passed), *node.body))
    return replace(node, conditions=(*node.conditions, passed)) if isinstance(node, Clause) else node


def _variants(expression: e.Expression) -> dict[Mutant, e.Expression]:
    mutants = (mutant for each in _within(expression) for mutant in _mutants(each))
    return {mutant: _rewritten(expression, partial(_changed, mutant)) for mutant in mutants}


def _compared(reached: set[Mutant], expression: e.Expression, variants: dict[Mutant, e.Expression]) -> e.Expression:
    def compare(evaluate: Callable[[e.Expression], object]) -> None:
        if left := [mutant for mutant in variants if mutant not in reached]:
            own = evaluate(expression)
            reached.update(mutant for mutant in left if evaluate(variants[mutant]) != own)

    return e.Watched(expression.at, expression, compare) if variants else expression


class _WatchedCells(dict[tuple[int, int], tuple[int, ...]]):
    def __init__(self, table: Table, notice: Callable[[Mutant], None]) -> None:
        super().__init__(table.cells)
        self._table, self._notice = table, notice

    def __getitem__(self, key: tuple[int, int]) -> tuple[int, ...]:
        for place in range(len(self._table.cells[key])):
            self._notice(_in_cell(self._table, key, place))
        return self._table.cells[key]
