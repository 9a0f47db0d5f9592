"""The rule graph as plain nodes and edges, whole or around one rule."""

from adjudicator.language.book import Book
from adjudicator.queries.answers import Graph, GraphEdge, GraphNode
from adjudicator.queries.graph.links import MOMENT, RULE, SHAPING, Link, Node, links
from adjudicator.queries.graph.network import RuleGraph


def exported(graph: RuleGraph, rule: str | None) -> Graph:
    """Around a rule: its own links, and those of the other rules that shape the same things."""
    book, game = graph.book, graph.book.game.name
    chosen = _near(graph, Node(RULE, rule)) if rule else links(book)
    rules = [rule] if rule else [each for each in book.rules if each not in book.dropped]
    nodes = [*(Node(RULE, each) for each in rules), *(end for link in chosen for end in (link.source, link.target))]
    edges = (GraphEdge(source=f"{game}/{x.source}", relation=x.relation, target=f"{game}/{x.target}") for x in chosen)
    return Graph(nodes=tuple(_plain(book, node) for node in dict.fromkeys(nodes)), edges=tuple(dict.fromkeys(edges)))


def _plain(book: Book, node: Node) -> GraphNode:
    label = book.titles.get(node.name, node.name) if node.kind == MOMENT else node.name
    label = book.citation(node.name) if node.kind == RULE else label
    return GraphNode(id=f"{book.game.name}/{node}", game=book.game.name, kind=node.kind, name=node.name, label=label)


def _near(graph: RuleGraph, rule: Node) -> tuple[Link, ...]:
    own = [*graph.leaving(rule), *graph.entering(rule, "triggers", "beats", "grants", "names")]
    shaped = dict.fromkeys(link.target for link in own if link.relation in (*SHAPING, "cancels"))
    return (*own, *(link for node in shaped for link in graph.entering(node, "defines", "cancels", *SHAPING)))
