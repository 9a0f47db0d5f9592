"""The rule graph: rules, moments, rolls, values and permissions, and how they bear on each other."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any

import networkx as nx

from adjudicator.language.book import ACTIVATION, Book
from adjudicator.language.syntax.clauses import Clause
from adjudicator.queries.graph.links import EFFECT, MOMENT, RULE, Link, Node, links


class RuleGraph:
    def __init__(self, book: Book) -> None:
        self.book = book
        self._graph: nx.MultiDiGraph[Node] = nx.MultiDiGraph()
        self._graph.add_nodes_from(Node(RULE, rule) for rule in book.rules if rule not in book.dropped)
        for order, link in enumerate(links(book)):
            self._graph.add_edge(link.source, link.target, order=order, link=link)
        self._relatives: dict[tuple[str, object], frozenset[str]] = {}
        self._found: dict[tuple[Node, tuple[str, ...], type], list[Link]] = {}
        self._bodies: dict[Node, dict[Clause | None, list[Link]]] = {}

    def leaving(self, node: Node, *relations: str) -> list[Link]:
        """The links from a node, in the book's order."""
        return self._links(node, relations, self._graph.out_edges)

    def entering(self, node: Node, *relations: str) -> list[Link]:
        return self._links(node, relations, self._graph.in_edges)

    def _links(self, node: Node, relations: tuple[str, ...], edges: Callable[..., Iterable[Any]]) -> list[Link]:
        if (key := (node, relations, type(edges))) not in self._found:
            self._found[key] = _chosen(edges(node, data=True), relations) if node in self._graph else []
        return list(self._found[key])

    def body(self, node: Node, clause: Clause | None = None) -> list[Link]:
        """The links that one clause of a rule makes or, with none, a moment's or a definition's own."""
        if node not in self._bodies:
            self._bodies[node] = defaultdict(list)
            for link in self.leaving(node):
                if link.relation not in ("triggers", "precedes"):
                    self._bodies[node][link.clause].append(link)
        return self._bodies[node].get(clause, [])

    def owner(self, node: Node) -> str | None:
        """The rule that defines a moment, a value or a check."""
        return next((link.source.name for link in self.entering(node, "defines")), None)

    @cached_property
    def _nesting(self) -> "nx.DiGraph[Node | Clause]":
        """What can begin within what."""
        nesting: nx.DiGraph[Node | Clause] = nx.DiGraph()
        for link in links(self.book):
            if link.relation == "triggers" and link.clause:
                nesting.add_edge(link.source, link.clause)
            elif link.relation == "opens" and link.target != EFFECT:
                nesting.add_edge(link.clause or link.source, link.target)
        if ACTIVATION in self.book.procedures:
            offers = (clause for clause in self.book.clauses if clause.key[0] == "activate")
            nesting.add_edges_from((clause, Node(MOMENT, ACTIVATION)) for clause in offers)
        return nesting

    def around(self, moment: str, during: str | None = None) -> frozenset[str]:
        """The procedures that may be running at a moment or, with `during`, when that one is."""
        outer = self._related(moment, nx.ancestors)
        if during:
            outer &= self._related(during, nx.ancestors) | self._related(during, nx.descendants)
        return frozenset(outer & self.book.procedures.keys()) | {ACTIVATION}

    def can_hold(self, procedure: str, clause: Clause) -> bool:
        """Whether a clause can come into play while a procedure runs."""
        return nx.has_path(self._nesting, Node(MOMENT, procedure), clause)

    def _related(self, moment: str, search: Callable[..., set[Node | Clause]]) -> frozenset[str]:
        if (moment, search) not in self._relatives:
            node = Node(MOMENT, moment)
            found = search(self._nesting, node) if node in self._nesting else set()
            names = (each.name for each in found if isinstance(each, Node) and each.kind == MOMENT)
            self._relatives[moment, search] = frozenset([moment, *names])
        return self._relatives[moment, search]


def _chosen(edges: Iterable[tuple[Node, Node, dict[str, Any]]], relations: tuple[str, ...]) -> list[Link]:
    found = (data for _, _, data in edges if not relations or data["link"].relation in relations)
    return [data["link"] for data in sorted(found, key=lambda data: data["order"])]
