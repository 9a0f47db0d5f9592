"""Compiles rule files into a book, and reports every fault that it finds before anything runs."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import combinations, pairwise
from pathlib import PurePath

from adjudicator.errors import Fault, InputError, suggest
from adjudicator.language import analysis, types
from adjudicator.language.book import Book, OpenPoint, Outranks, Precedes, Reach, Rule, Spelling
from adjudicator.language.checking.clauses import Checker
from adjudicator.language.checking.expressions import Context
from adjudicator.language.checking.phrases import spelling
from adjudicator.language.overlays import Assembly
from adjudicator.language.parser import parse
from adjudicator.language.patterns import parse_pattern
from adjudicator.language.sources import Source, fingerprint
from adjudicator.language.symbols import Symbols
from adjudicator.language.syntax import clauses as c
from adjudicator.language.syntax import declarations as d
from adjudicator.language.syntax import expressions as e
from adjudicator.language.syntax import statements as s
from adjudicator.language.syntax.base import At, Node, Word
from adjudicator.language.syntax.expressions import Template
from adjudicator.language.syntax.talk import Occasion, Talk

_GRADES = ("settled", "lean", "open", "gap", "error")
_MODALITIES = ("cannot", "must", "may")
_STAGES = ("treat", "double", "halve", "add", "cap", "floor", "include")


def compile_book(sources: Sequence[Source], edition: Source | None = None, overlays: Sequence[Source] = ()) -> Book:
    assembly = Assembly()
    for source in sorted(sources):
        assembly.add_file(parse(source))
    if edition:
        assembly.add_edition(parse(edition))
    for source in overlays:
        assembly.add_overlay(PurePath(source.name).name, parse(source))
    if not assembly.game:
        raise InputError("no rule file declares the game")
    digest = fingerprint(map(_as_it_reads, [*sorted(sources), *filter(None, [edition]), *overlays]))
    return _Compiler(assembly, assembly.game).compile(digest)


def _as_it_reads(source: Source) -> Source:
    """Judges compare hashes, so what an editor may change unseen must not alter one."""
    lines = unicodedata.normalize("NFC", source.text).replace("\xa0", " ").split("\n")
    return source._replace(text="\n".join(filter(None, map(str.rstrip, lines))))


class _Compiler:
    def __init__(self, assembly: Assembly, game: d.Game) -> None:
        self.assembly = assembly
        self.symbols = Symbols(game, assembly.ordered_rules(), assembly.items())
        self.checker = Checker(self.symbols)
        self.spellings: list[Spelling] = []
        self.faults: dict[Fault, None] = {}
        self.procedures: dict[str, d.Procedure] = {}
        self.clauses: list[c.Clause] = []
        self.reports: list[d.Report] = []
        self.drawings: list[d.Drawing] = []
        self.rankings: list[Outranks] = []
        self.orders: list[Precedes] = []
        self.stacking: dict[str, str] = {}

    @contextmanager
    def _collecting(self, at: At) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.faults |= dict.fromkeys(error.faults)
        except RecursionError:
            self.faults[Fault("this is nested too deeply", *at)] = None

    def _stop_at_faults(self) -> None:
        if self.faults:
            raise InputError(*sorted(self.faults, key=lambda fault: (fault.file or "", fault.line or 0)))

    def compile(self, digest: str) -> Book:
        symbols, checker = self.symbols, self.checker
        start = symbols.procedure(symbols.game.start.text, symbols.game.start.at)
        for rule in symbols.rules.values():
            with self._collecting(rule.at):
                self._check_rule(rule)
        for key, field in symbols.fields.items():
            with self._collecting(field.at):
                symbols.fields[key] = self._field(key[0], field)
        items = self.assembly.items()
        for rule_id, item in sorted(items, key=lambda pair: isinstance(pair[1], d.Order | d.Stack)):
            with self._collecting(item.at):
                self._check_item(item, rule_id)
        self._stop_at_faults()
        for word in checker.rolls_named:
            if word.text not in checker.rolls:
                message = f"there is no roll `{word.text}`{suggest(word.text, checker.rolls)}"
                self.faults[Fault(message, *word.at)] = None

        every_clause = self.clauses + checker.effects
        flow = analysis.Flow(self.procedures.values(), every_clause)
        self.faults |= dict.fromkeys(analysis.unopened_moments(flow, start.name, every_clause))
        self.faults |= dict.fromkeys(analysis.value_cycle(checker.dependencies))
        self._stop_at_faults()
        return self._book(flow, digest)

    def _book(self, flow: analysis.Flow, digest: str) -> Book:
        symbols, checker = self.symbols, self.checker
        reach: dict[str | At, frozenset[c.Key]] = {name: flow.reach([("run", name)]) for name in self.procedures}
        offers = [clause for clause in self.clauses if isinstance(clause, c.Offer)]
        reach |= {offer.at: flow.reach(flow.starts(offer)) for offer in offers}
        phases = [name for name, each in self.procedures.items() if each.is_phase]
        return Book(
            game=symbols.game,
            rules={rule.id: _rule(rule) for rule in symbols.rules.values()},
            fields=symbols.fields,
            parameters=symbols.parameters,
            concerns=symbols.concerns,
            properties={key: checker.definition(each) for key, each in symbols.properties.items()},
            functions={key: checker.definition(each) for key, each in symbols.functions.items()},
            tables=symbols.tables,
            procedures=self.procedures,
            titles={name: _title(moment) for name, moment in symbols.moments.items()},
            owners=symbols.owners,
            clauses=tuple(self.clauses),
            effect_clauses=tuple(checker.effects),
            reports=tuple(self.reports),
            drawings=tuple(self.drawings),
            rankings=tuple(self.rankings),
            orders=tuple(self.orders),
            stacking=self.stacking,
            points={
                point.id: OpenPoint(point, rule.id, frozenset(i for name, i in checker.switched if name == point.id))
                for rule in symbols.rules.values()
                for point in rule.points
            },
            patterns=checker.patterns,
            spellings=tuple(self.spellings),
            rolls={name: tuple(dict.fromkeys(rules)) for name, rules in checker.rolls.items()},
            rerolls=tuple(dict.fromkeys(checker.rerolls)),
            reach=Reach(
                symbols.game.at, reach, {name: flow.reach([("run", name)], with_offers=True) for name in phases}
            ),
            dice_offers=frozenset(offer.at for offer in offers if flow.rolls_dice(offer)),
            talk=tuple(item for item in self.assembly.loose if isinstance(item, Talk)),
            overlays=tuple(self.assembly.overlays),
            differing=frozenset(self.assembly.differing),
            hash=digest,
            dropped=frozenset(self.assembly.dropped),
        )

    def _check_rule(self, rule: d.RuleText) -> None:
        classes = self.symbols.game.classes
        if rule.rank.text not in classes:
            raise rule.at.error(f"`{rule.rank.text}` is no class of rule{suggest(rule.rank.text, classes)}")
        if not rule.summary:
            raise rule.at.error('a rule needs a summary: add `says "..."`')
        if rule.reference and rule.items:
            raise rule.items[0].at.error("a rule marked `reference` cannot have clauses")
        for point in rule.points:
            if point.grade.text not in _GRADES:
                raise point.grade.at.error(f"`{point.grade.text}` is no grade{suggest(point.grade.text, _GRADES)}")
            for question in point.questions:
                if sum(reading.default for reading in question.readings) != 1:
                    raise question.at.error("mark exactly one reading as `default`")

    def _field(self, kind: str, field: d.Field) -> d.Field:
        """Checks a default. It may name another field of the same thing, which it knows as `it`."""
        default = field.default
        if isinstance(default, e.Name) and (kind, default.text) in self.symbols.fields:
            default = e.Property(default.at, e.Name(default.at, "it"), default.text)
        self.checker.context = Context()
        checked = self.checker.maybe(default, types.plain(field.type.name), {"it": kind})
        self.checker.depends(("value", kind, field.name), field.at)
        return replace(field, default=checked)

    def _check_item(self, item: Node, rule: str | None) -> None:
        self.checker.context = Context(rule)
        match item:
            case c.Clause():
                self.clauses.append(self.checker.rule_clause(item, rule))
            case d.Procedure():
                self._check_procedure(self.symbols.procedures[item.name])
            case d.Definition():
                self.checker.definition(replace(item, rule=rule))
            case d.Permission():
                self.symbols.typed(item.parameters)
            case d.Written():
                self.spellings.append(spelling(self.checker, item, rule))
            case Occasion():
                self._check_occasion(item)
            case d.Report():
                self.reports.append(replace(item, value=self.checker.infer(item.value, {})[0]))
            case d.Drawing():
                self.drawings.append(self._checked_drawing(item))
            case d.Ranking() | d.Order() | d.Stack():
                if rule is None:
                    raise item.at.error("precedence must stand in a rule, so that a ruling can cite it")
                self._check_precedence(item, rule)

    def _checked_drawing(self, drawing: d.Drawing) -> d.Drawing:
        shape, procedure = drawing.shape, drawing.procedure
        if shape.text not in types.SHAPES:
            raise shape.at.error(f"there is no shape `{shape.text}`{suggest(shape.text, types.SHAPES)}")
        names = {drawing.variable.text: types.MODEL} if drawing.variable else {}
        if procedure:
            self.symbols.procedure(procedure.text, procedure.at)
            names |= self.symbols.names_at(procedure)
        condition = self.checker.maybe(drawing.condition, types.TRUTH, names)
        value = self.checker.expect(drawing.value, types.SHAPES[shape.text], names)
        return replace(drawing, condition=condition, value=value)

    def _check_occasion(self, occasion: Occasion) -> None:
        symbols = self.symbols
        if symbols.names_at(occasion.first) != symbols.names_at(occasion.last):
            raise occasion.last.at.error("an occasion runs between two steps of one procedure")
        if occasion.during:
            symbols.procedure(occasion.during.text, occasion.during.at)

    def _check_procedure(self, procedure: d.Procedure) -> None:
        names = self.symbols.typed(procedure.parameters)
        if procedure.is_phase:
            self.checker.patterns[procedure.title] = parse_pattern(procedure.title, names, procedure.at)
        if procedure.manner == "check":
            self.checker.only_requirements(procedure.body, "a check")
        else:
            names = {procedure.name: procedure.name} | names
        self.procedures[procedure.name] = replace(procedure, body=self.checker.body(procedure.body, names))

    def _check_precedence(self, item: d.Ranking | d.Order | d.Stack, rule: str) -> None:
        if isinstance(item, d.Ranking):
            point = self.symbols.point(item.point).id if item.point else None
            within, classes = item.within.text if item.within else None, self.symbols.game.classes
            if within and within not in classes:
                raise item.at.error(f"`{within}` is no class of rule{suggest(within, classes)}")
            self.rankings += [
                Outranks(*pair, rule, within, point, item.at)
                for pair in combinations(map(self._ranked, item.ranked), 2)
            ]
            self._refuse_cycle([(each.stronger, each.weaker) for each in self.rankings], "beats", item.at)
            return
        modifiers = [each for each in self.clauses + self.checker.effects if isinstance(each, c.Modifier)]
        stages = {*_STAGES, *(modifier.stage for modifier in modifiers)}
        for stage in item.stages:
            if stage not in stages:
                raise item.at.error(f"there is no stage `{stage}`{suggest(stage, stages)}")
        if isinstance(item, d.Stack):
            self.stacking |= dict.fromkeys(item.stages, rule)
            return
        value = item.value.text if item.value else None
        values = {name for _, name in (*self.symbols.fields, *self.symbols.properties)}
        if item.value and value not in values:
            raise item.value.at.error(f"there is no value `{value}`{suggest(item.value.text, values)}")
        self.orders += [Precedes(earlier, later, value, rule, item.at) for earlier, later in pairwise(item.stages)]
        for each_value in {order.value for order in self.orders}:
            live = [o for o in self.orders if o.value in (None, each_value) and o.rule not in self.assembly.dropped]
            self._refuse_cycle([(order.earlier, order.later) for order in live], "before", item.at)

    def _ranked(self, word: Word) -> str:
        if word.text in _MODALITIES or word.text in self.symbols.game.classes:
            return word.text
        return self.symbols.rule(word.text, word.at)

    def _refuse_cycle(self, pairs: list[tuple[str, str]], joint: str, at: At) -> None:
        edges = defaultdict(list)
        for first, second in pairs:
            edges[first].append(second)
        if cycle := analysis.find_cycle(edges):
            self.rankings, self.orders = [], []
            raise at.error(f"precedence goes round in a circle: {f' {joint} '.join(cycle)}")


def _title(moment: d.Procedure | s.Step | s.Choice) -> str:
    if isinstance(moment, s.Choice):
        match moment.title:
            case Template(parts=(str(words),)):
                return f"the choice of {words}"
    if isinstance(moment, s.Choice) or "{" in moment.title:
        return f"the {moment.name.replace('-', ' ')}"
    return f"the {moment.title}" if isinstance(moment, d.Procedure) and moment.is_phase else moment.title


def _rule(text: d.RuleText) -> Rule:
    return Rule(
        id=text.id,
        name=text.name,
        rank=text.rank.text,
        summary=text.summary,
        aliases=text.aliases,
        words=text.words,
        page=text.page,
        later=text.later,
        reference=text.reference,
        has_clauses=bool(text.items),
        source=text.source,
        overlay=text.overlay,
        at=text.at,
    )
