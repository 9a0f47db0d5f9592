"""The Sphinx domain `rules`: the role `cite`, and the directives `rule`, `timing`, `ruling` and `page`.

A directive leaves a placeholder, which is filled in when every rule's page is known.
"""

from collections.abc import Iterator, Set
from functools import cache, partial
from pathlib import Path
from typing import Any, ClassVar, cast

from docutils import nodes
from docutils.parsers.rst import directives
from markupsafe import escape
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.builders import Builder
from sphinx.domains import Domain, ObjType
from sphinx.environment import BuildEnvironment
from sphinx.errors import SphinxError
from sphinx.util.docutils import ReferenceRole, SphinxDirective
from sphinx.util.nodes import make_refnode

from adjudicator.errors import InputError, located
from adjudicator.language import sources
from adjudicator.queries.lookup import named
from adjudicator.render.clauses import clauses_html
from adjudicator.render.html import STYLE, rendered
from adjudicator.shelf import Shelf
from adjudicator.site.contents import Contents
from adjudicator.site.pages import PAGES, of_rule
from adjudicator.site.work import Results
from adjudicator.situation import documents
from adjudicator.text import quoted
from adjudicator.walkthroughs import walkthrough


class RulesError(SphinxError):
    category = "The rules do not bear out a page"


class Part(nodes.General, nodes.Element):
    """Stands for a `template`, with its `values` and the `game` that it is about."""


class _Directive(SphinxDirective):
    final_argument_whitespace = True

    @property
    def rules(self) -> "RulesDomain":
        return _domain(self.env)

    def run(self) -> list[nodes.Node]:
        try:
            return self.made()
        except InputError as error:
            raise RulesError(f"{self.get_location()}: {error}") from None

    def made(self) -> list[nodes.Node]:
        raise NotImplementedError


def _part(template: str, game: str | None, *, is_searched: bool = False, **values: object) -> nodes.container:
    part = Part(template=template, game=game, values=values)
    return nodes.container("", part, classes=[] if is_searched else ["no-search"])


class RuleDirective(_Directive):
    """A section that shows one rule. Citations of it lead here."""

    required_arguments = 1

    def made(self) -> list[nodes.Node]:
        contents, name = self.rules.rule(self.arguments[0])
        rule, anchor = contents.book.rules[name], nodes.make_id(f"rule-{contents.game}-{name}")
        self.rules.data["objects"].setdefault((contents.game, name), (self.env.docname, anchor))
        names = (rule.name, *rule.aliases, *[rule.id] * (rule.label == rule.id))
        section = nodes.section("", nodes.title("", rule.heading), ids=[anchor])
        section += [
            addnodes.index(entries=[("single", text.replace(";", ","), "", "main", None) for text in names]),
            nodes.meta("", name="keywords", content=", ".join(rule.words)),
            _part("summary", contents.game, is_searched=True, rule=name),
            _part("rule", contents.game, rule=name),
        ]
        return [section]


class TimingDirective(_Directive):
    """A timing chart of a moment, given as for `when`."""

    required_arguments = 1
    option_spec: ClassVar = {"game": directives.unchanged_required, "depth": directives.positive_int}

    def made(self) -> list[nodes.Node]:
        if "game" not in self.options:
            raise InputError("a timing chart needs `:game:`")
        desk = self.rules.contents(self.options["game"]).desk
        (timeline,) = desk.when(self.arguments[0], None, self.options.get("depth", 1))
        if not timeline.moment:
            raise InputError(f"{quoted(self.arguments[0])} names no moment")
        return [_part("chart", timeline.game, timeline=timeline)]


class RulingDirective(_Directive):
    """Runs the situation that it holds or, from the page's folder, that it names. Its `expect` block must hold."""

    optional_arguments, has_content = 1, True
    option_spec: ClassVar = {"event": directives.path}

    def made(self) -> list[nodes.Node]:
        name, text = sources.read(self._path(self.arguments[0])) if self.arguments else (None, "\n".join(self.content))
        shelf = Shelf(event=self._path(self.options["event"])) if "event" in self.options else self.rules.usual
        with located(name):
            if not (situations := documents.split(text)):
                raise InputError("there is no situation here")
            # Replays under an event would compile each other edition with its overlays.
            found = walkthrough(shelf, documents.parse(situations[0]), replays=not shelf.event, checks=True)
        if found.unmet:
            raise InputError(*found.unmet)
        return [_part("walkthrough", found.ruling.game, walkthrough=found, question=None, level=3)]

    def _path(self, name: str) -> Path:
        return Path(self.env.relfn2path(name)[1])


class PageDirective(_Directive):
    """One of the site's own pages: its template, and its game if it has one."""

    required_arguments, optional_arguments = 1, 1

    def made(self) -> list[nodes.Node]:
        return [_part(self.arguments[0], self.arguments[1] if self.arguments[1:] else None)]


class CiteRole(ReferenceRole):
    """Cites a rule by its id or its name, with `GAME/` before it if both games have that."""

    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        try:
            contents, rule = _domain(self.env).rule(self.target)
        except InputError as error:
            raise RulesError(f"{self.get_location()}: {error}") from None
        text = nodes.inline("", self.title if self.has_explicit_title else contents.book.rules[rule].heading)
        target = f"{contents.game}/{rule}"
        return [addnodes.pending_xref("", text, refdomain="rules", reftype="cite", reftarget=target)], []


class RulesDomain(Domain):
    """`results` has what the site's builder worked out, by game. Without it, the built-in rules are shown."""

    name, label = "rules", "Rules"
    object_types: ClassVar = {"rule": ObjType("rule", "cite")}
    roles: ClassVar = {"cite": CiteRole()}
    directives: ClassVar = {
        "rule": RuleDirective,
        "timing": TimingDirective,
        "ruling": RulingDirective,
        "page": PageDirective,
    }
    initial_data: ClassVar = {"objects": {}}

    def __init__(self, env: BuildEnvironment) -> None:
        super().__init__(env)
        self.results: dict[str, Results] = {}
        self.navigation: dict[str, str] = {}
        self.usual = Shelf()
        self._built_in = cache(lambda game: Contents(Shelf(game)))

    def contents(self, game: str) -> Contents:
        return self.results[game].contents if game in self.results else self._built_in(game)

    def rule(self, text: str) -> tuple[Contents, str]:
        game, _, name = text.rpartition("/")
        games = [self.contents(each) for each in ([game] if game else sources.games())]
        found = [(each, rule) for each in games if (rule := named(each.book, name, is_exact=True))]
        if len(found) != 1:
            raise InputError(f"{quoted(text)} is {'a rule of both games' if found else 'no rule'}; write GAME/RULE")
        return found[0]

    def clear_doc(self, docname: str) -> None:
        self.data["objects"] = {key: place for key, place in self.data["objects"].items() if place[0] != docname}

    def merge_domaindata(self, docnames: Set[str], otherdata: dict[str, Any]) -> None:
        self.data["objects"] |= {key: place for key, place in otherdata["objects"].items() if place[0] in docnames}

    def get_objects(self) -> Iterator[tuple[str, str, str, str, str, int]]:
        for (game, rule), (docname, anchor) in self.data["objects"].items():
            yield f"{game}/{rule}", rule, "rule", docname, anchor, -1

    def resolve_xref(
        self,
        env: BuildEnvironment,
        fromdocname: str,
        builder: Builder,
        typ: str,
        target: str,
        node: addnodes.pending_xref,
        contnode: nodes.Element,
    ) -> nodes.reference | None:
        """A real rule that no page shows stays plain text."""
        place = self.data["objects"].get(tuple(target.split("/")))
        return make_refnode(builder, fromdocname, place[0], place[1], contnode) if place else None

    def resolve_any_xref(self, *_: Any, **__: Any) -> list[tuple[str, nodes.reference]]:
        return []


def _domain(env: BuildEnvironment) -> RulesDomain:
    return cast(RulesDomain, env.get_domain("rules"))


def _fill_in(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    domain = _domain(app.env)
    address = partial(app.builder.get_relative_uri, docname)

    def link(game: str, rule: str) -> str | None:
        page, anchor = domain.data["objects"].get((game, rule), (None, None))
        return page and address(page) + f"#{anchor}" * (not page.endswith(f"/{rule}"))

    for part in list(doctree.findall(Part)):
        template, game, values = part["template"], part["game"], dict(part["values"])
        results = domain.results.get(game)
        if game and template != "walkthrough":
            contents = domain.contents(game)
            values |= {"contents": contents, "book": contents.book, "game": game}
        if template == "rule":
            values["clauses"] = clauses_html(contents.book, values["rule"], partial(link, game))
            values |= of_rule(results, values["rule"]) if results else {"worked": [], "beats": [], "beaten_by": []}
        elif results and template in PAGES:
            values |= PAGES[template].values(results) | {"inner": template}
            template = "within"
        html = rendered(template, link, address=address, pages=PAGES, games=domain.results, **values)
        part.replace_self(nodes.raw("", html, format="html"))


def _walkthroughs(app: Sphinx) -> Iterator[tuple[str, dict[str, object], str]]:
    """They hold no markup of Sphinx's, so they skip its reader, which would take most of the time of a build."""
    for contents, played, _ in _domain(app.env).results.values():
        for key, worked in contents.worked.items():
            address = partial(app.builder.get_relative_uri, worked.address)
            values = {"worked": worked, "body": played[key].body, "contents": contents, "address": address}
            body = rendered("worked", lambda *_: None, **values)
            yield worked.address, {"title": escape(worked.entry.title), "body": body}, "page.html"


def _share_navigation(app: Sphinx, page: str, _: str, context: dict[str, Any], __: nodes.document | None) -> None:
    """The pages of one folder that are in no table of contents have the same one, and it is slow to make."""
    if "orphan" in app.env.metadata.get(page, ["orphan"]) and "/" in page:
        made, toctree = _domain(app.env).navigation, context["toctree"]
        folder = page.rpartition("/")[0]
        context["toctree"] = lambda **options: made.get(folder) or made.setdefault(folder, toctree(**options))


def _add_style(app: Sphinx) -> None:
    if app.builder.format == "html":
        (Path(app.outdir) / "_static").mkdir(parents=True, exist_ok=True)
        (Path(app.outdir) / "_static" / STYLE.name).write_bytes(STYLE.read_bytes())


def register(app: Sphinx) -> None:
    app.add_domain(RulesDomain)
    app.add_css_file(STYLE.name)
    app.connect("builder-inited", _add_style)
    app.connect("doctree-resolved", _fill_in)
    app.connect("html-page-context", _share_navigation, priority=100)
    app.connect("html-collect-pages", _walkthroughs)
