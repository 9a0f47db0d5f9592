"""The pages: the start, the answer to a question, a dispute, and the log."""

from functools import cache
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, abort, redirect, request, send_from_directory, url_for
from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup
from werkzeug.wrappers import Response as AnyResponse

from adjudicator.errors import InputError
from adjudicator.language.book import Book
from adjudicator.live.cases import Case
from adjudicator.live.casting import known_models
from adjudicator.live.disputes import Dispute
from adjudicator.live.drafts import Draft
from adjudicator.live.logs import new_name
from adjudicator.queries.examples import starters
from adjudicator.render.html import TEMPLATES, document, environment
from adjudicator.render.live import doubts, figures
from adjudicator.render.markdown import markdown
from adjudicator.situation import documents
from adjudicator.situation.reader import ROSTERS
from adjudicator.text import fold
from adjudicator.walkthroughs import walkthrough
from adjudicator.web import setup, taps
from adjudicator.web.api import as_response
from adjudicator.web.composing import Composer
from adjudicator.web.hall import Hall
from adjudicator.web.reference import Reference
from adjudicator.web.turns import turn

# A longer dispute has its steps and its picture only on request, since they mean playing it all again.
_MOST_LINES_UNASKED = 60
_MOST_FOUND, _MOST_LOGGED = 8, 200
_STALE = "That was taken already, or the dispute has changed elsewhere. This is how it stands."


@cache
def _environment() -> Environment:
    return environment().overlay(loader=FileSystemLoader([Path(__file__).parent / "templates", TEMPLATES]))


def _link(game: str, rule: str) -> str:
    return url_for("pages.search", q=rule, game=game)


def page(template: str, **values: object) -> Markup:
    return Markup(_environment().get_template(f"{template}.html").render(link=_link, url_for=url_for, **values))


def pages(hall: Hall, reference: Reference) -> Blueprint:
    routes, shelf = Blueprint("pages", __name__), hall.shelf

    @routes.get("/")
    def start() -> str:
        games = [(book, [each.entry.title for each in starters(book)]) for book in shelf.books()]
        rosters, recent = list(shelf.supplies.rosters()), hall.log.rulings()[:3]
        return page("start", games=games, rosters=rosters, event=shelf.event, recent=recent)

    @routes.get("/search")
    def search() -> str:
        words, game = request.args.get("q", "").strip(), request.args.get("game")
        with hall.desk(game) as desk:
            rules = desk.rules(words) if desk.is_name(words) else ()
            found = None if rules or not words else desk.ask(words)
            is_moment = found and fold(words).startswith(("when ", "what happens "))
            moments = [each for each in desk.when(words) if each.moment] if is_moment else []
        return page("search", words=words, game=game, rules=rules[:_MOST_FOUND], found=found, moments=moments)

    @routes.get("/log")
    def log() -> str:
        words = fold(request.args.get("q", ""))
        found = [
            x for x in hall.log.rulings() if all(w in fold(x.draft.text + x.record.verdict) for w in words.split())
        ]
        hashes = {each.hash for book in shelf.books() for each in (book, *shelf.other_books(book))} if found else ()
        return page("log", found=found[:_MOST_LOGGED], count=len(found), words=words, hashes=hashes, event=shelf.event)

    @routes.post("/disputes")
    def begin() -> AnyResponse:
        name = request.form.get("name") or new_name()
        with hall.case(name, _opening(shelf.book(request.form.get("game", "")))):
            return redirect(url_for("pages.dispute", name=name), 303)

    @routes.get("/disputes/<name>")
    def dispute(name: str) -> str:
        with hall.case(name) as case:
            return page("dispute", name=name, body=_body(name, case, {}, ""), title=case.dispute.situation.title)

    @routes.post("/disputes/<name>")
    def tapped(name: str) -> Response:
        """A tap counts only on the state that it was made on, so one that is sent twice counts once."""
        sent, notice, status = _tap(), "", 200
        with hall.case(name) as case:
            if sent["tap"] and sent.get("change") != case.change:
                notice, status = _STALE, 409
            elif sent["tap"]:
                try:
                    taps.apply(case, sent["tap"])
                except InputError as error:
                    notice, status = error.faults[0].message, 400
            return as_response({"change": case.change, "html": _body(name, case, sent, notice)}, status)

    @routes.get("/disputes/<name>/forms")
    def forms(name: str) -> Response:
        with hall.case(name) as case:
            return as_response(Composer(case.dispute).forms())

    @routes.get("/disputes/<name>/<any(steps, ruling, 'ruling.html', 'ruling.md', 'situation.yaml'):part>")
    def whole(name: str, part: str) -> str | Response:
        with hall.case(name) as case:
            root, text = case.dispute.root, case.paths[0].read_bytes()
        if part != "situation.yaml":
            told = walkthrough(shelf, root)
            if part in ("steps", "ruling"):
                return page(part, name=name, walkthrough=told, question=None, level=2)
            text = (markdown(told) if part.endswith("md") else document([told])).encode()
        headers = {"Content-Disposition": f'attachment; filename="{name}{Path(part).suffix}"'}
        return Response(text, headers=headers, mimetype="application/octet-stream")

    @routes.get("/site/", defaults={"path": "index.html"})
    @routes.get("/site/<path:path>")
    def site(path: str) -> Response | tuple[str, int]:
        reference.prepare()
        if reference.is_ready:
            return send_from_directory(reference.folder, path)
        if not reference.is_building:
            abort(404, "The reference site is not there. The server's window says why.")
        return page("waiting"), 503

    return routes


def _opening(book: Book) -> Draft:
    """One of the common disputes, or an empty table, with any rosters that were picked."""
    form, draft = request.form, Draft.of({"game": book.game.name})
    if title := form.get("starter"):
        if not (found := next((each for each in starters(book) if each.entry.title == title), None)):
            raise InputError("there is no such common dispute")
        draft = Draft.read(documents.parse(found.document)).changed([(["expect"], None)])
    picked = {side: form.get(f"roster-{side}") for side in book.game.sides}
    return draft.changed([([ROSTERS, side], roster) for side, roster in picked.items() if roster])


def _tap() -> dict[str, Any]:
    sent = request.get_json()
    tap = sent.setdefault("tap", []) if isinstance(sent, dict) else None
    if not isinstance(tap, list) or not all(isinstance(each, str) for each in tap):
        abort(400, "A tap is a list of words.")
    return dict(sent)


def _body(name: str, case: Case, sent: dict[str, Any], notice: str) -> Markup:
    """`sent` may say which model is being set up, and whose plays are wanted."""
    dispute: Dispute = case.dispute
    models, labels = dispute.stated_models, dispute.situation.cast.labels
    is_new = sent.get("tap", [])[:1] == ["add"] and not notice
    chosen = (
        sent["model"] if sent.get("model") in models and not is_new else models[-1 if is_new else 0] if models else None
    )
    return page(
        "table",
        name=name,
        change=case.change,
        notice=notice,
        dispute=dispute,
        ruling=dispute.recent,
        doubts=doubts(dispute),
        turn=turn(dispute, sent["speaker"] if sent.get("speaker") in labels else None),
        figures=figures,
        card=setup.card(dispute, chosen) if chosen else None,
        board=setup.board(dispute),
        is_on_board=setup.is_on_board(dispute),
        board_fields=setup.board_fields(dispute),
        controls=setup.game_controls(dispute),
        known=known_models(dispute),
        has_steps=0 < len(dispute.draft.lines) <= _MOST_LINES_UNASKED,
    )
