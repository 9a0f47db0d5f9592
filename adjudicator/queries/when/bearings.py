"""The rules that bear on what a step reads: those that define it, modify it, forbid it or permit it."""

from collections import Counter
from dataclasses import replace

from adjudicator.language import types
from adjudicator.language.book import ROLLED
from adjudicator.language.syntax import clauses as c
from adjudicator.language.syntax import expressions as e
from adjudicator.language.syntax.declarations import Definition
from adjudicator.queries.graph.links import CHECK, PERMISSION, RULE, SHAPING, VALUE, Link, Node, links
from adjudicator.queries.graph.network import RuleGraph
from adjudicator.queries.graph.outlook import Outlook
from adjudicator.queries.when.beats import Beat, Event, Stand

# A rule whose definitions more rules than this read is vocabulary: they settle no one step.
_MOST_READERS = 4


class Bearings:
    """Nearly everything depends on everything in the end, so a reading is followed into one other rule at most."""

    def __init__(self, graph: RuleGraph) -> None:
        self._graph, self._book = graph, graph.book
        reads = (link for link in links(self._book) if isinstance(link.origin, e.Expression))
        pairs = {
            (graph.owner(x.target), x.source.name if x.source.kind == RULE else graph.owner(x.source)) for x in reads
        }
        readers = Counter(owner for owner, _ in pairs)
        self._vocabulary = {owner for owner, count in readers.items() if owner and count > _MOST_READERS}

    def add(self, beat: Beat, link: Link, stand: Stand, seen: set[Node], *, far: bool = False) -> None:
        """`far` is set within another rule's definitions."""
        node, origin = link.target, link.origin
        is_property = isinstance(origin, e.Property)
        said = [origin.subject] if isinstance(origin, e.Property) else getattr(origin, "arguments", ())
        subjects = stand.outlook.values(said, stand.names)
        if node in seen or self._is_spent_die(node, stand.outlook) or (is_property and subjects == (None,)):
            return
        seen.add(node)
        owner, definition = self._graph.owner(node), self._definition(node)
        is_check, is_vocabulary = node.kind == CHECK, owner in self._vocabulary
        settles = (is_check or not is_vocabulary) and (not far or isinstance(origin, e.Lookup))
        if owner and settles and not self._book.is_held(owner):
            beat.grounds.append(owner)
        is_own = is_check or owner in (None, stand.rule)
        is_figure = definition is not None and definition.type == types.NUMBER
        if is_own or (not far and (is_figure or not is_vocabulary)):
            parameters = [word.text for word in definition.parameters] if definition else ()
            names = dict(zip(self._book.parameters[node.name] if is_check else parameters, subjects, strict=False))
            self._follow(
                beat, node, None, stand._replace(names=names, rule=owner or stand.rule), seen, far=far or not is_own
            )
        for shaping in self._graph.entering(node, *SHAPING):
            self._add_shaping(beat, shaping, subjects, stand, seen, far=far)

    def _add_shaping(
        self, beat: Beat, link: Link, subjects: tuple[object, ...], stand: Stand, seen: set[Node], *, far: bool
    ) -> None:
        clause = link.clause
        assert isinstance(clause, c.Standing)
        if (names := stand.outlook.entered(clause, {}, subjects)) is None:
            return
        inner = stand._replace(names=names, rule=clause.rule or stand.rule)
        if clause.rule and self._is_of_every_roll(clause, stand.outlook):
            beat.scoped.append(clause.rule)
        elif clause.rule:
            beat.exceptions.append(Event(clause.rule, clause, inner))
        # A clause in no rule, or a ban with no reason of its own, only passes on what it reads.
        if not clause.rule or (link.target.kind == PERMISSION and not clause.because):
            self._follow(beat, link.source, clause, inner, seen, far=far or bool(clause.rule))

    def _follow(
        self, beat: Beat, source: Node, clause: c.Clause | None, stand: Stand, seen: set[Node], *, far: bool
    ) -> None:
        for link in self._graph.body(source, clause):
            if link.relation == "reads" and (names := stand.outlook.at(link, stand.names)) is not None:
                self.add(beat, link, stand._replace(names=names), seen, far=far)

    def _is_spent_die(self, node: Node, outlook: Outlook) -> bool:
        """Where every roll has a sequel, that is where its dice are modified."""
        return node.name.startswith(f"{types.DIE}.") and ROLLED in self._book.procedures and not outlook.purpose

    def _is_of_every_roll(self, clause: c.Clause, outlook: Outlook) -> bool:
        is_in_a_roll = (
            clause.key[:2] == ("value", types.DIE) and isinstance(outlook.purpose, str) and ROLLED in outlook.running
        )
        return is_in_a_roll and replace(outlook, purpose="").entered(clause, {}) is not None

    def _definition(self, node: Node) -> Definition | None:
        kind, _, name = node.name.rpartition(".")
        found = self._book.properties.get((kind, name)) if kind else self._book.functions.get(name)
        return found if node.kind == VALUE else None
