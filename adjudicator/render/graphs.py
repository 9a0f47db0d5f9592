"""The rule graph as GraphML or DOT."""

import io
from collections.abc import Iterator

from adjudicator.queries.answers import Graph
from adjudicator.queries.graph.links import MOMENT, ROLL, RULE
from adjudicator.text import harmless

_SHAPES = {RULE: "box", MOMENT: "ellipse", ROLL: "hexagon"}


def graphml(graph: Graph) -> str:
    import networkx as nx

    plain: nx.MultiDiGraph[str] = nx.MultiDiGraph()
    for node in graph.nodes:
        plain.add_node(node.id, game=node.game, kind=node.kind, name=node.name, label=harmless(node.label))
    for key, edge in enumerate(graph.edges):
        plain.add_edge(edge.source, edge.target, key=key, relation=edge.relation)
    nx.write_graphml_xml(plain, file := io.BytesIO(), named_key_ids=True)
    return file.getvalue().decode().rstrip()


def dot(graph: Graph) -> str:
    return "\n".join(_dot_lines(graph))


def _dot_lines(graph: Graph) -> Iterator[str]:
    yield "digraph rules {"
    yield "  rankdir=LR;"
    for node in graph.nodes:
        yield f"  {_quoted(node.id)} [label={_quoted(node.label)}, shape={_SHAPES.get(node.kind, 'note')}];"
    for edge in graph.edges:
        yield f"  {_quoted(edge.source)} -> {_quoted(edge.target)} [label={_quoted(edge.relation)}];"
    yield "}"


def _quoted(text: str) -> str:
    return '"' + harmless(text).replace("\\", "\\\\").replace('"', '\\"') + '"'


WRITERS = {"graphml": graphml, "dot": dot}
