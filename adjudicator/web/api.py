"""The JSON API. Each answer is what the command of its name prints with `--json`."""

import hashlib
import io
from collections.abc import Mapping

from flask import Blueprint, Response, request

from adjudicator.errors import InputError
from adjudicator.language import sources
from adjudicator.live.drafts import Draft
from adjudicator.live.logs import Record, save
from adjudicator.render.data import as_json, best_first
from adjudicator.shelf import Shelf
from adjudicator.situation import documents
from adjudicator.situation.documents import Entry
from adjudicator.situation.figures import number
from adjudicator.web.hall import Hall


def as_response(value: object, status: int = 200) -> Response:
    return Response(as_json(value), status, mimetype="application/json")


def api(hall: Hall) -> Blueprint:
    routes = Blueprint("api", __name__, url_prefix="/api")

    def shelf() -> Shelf:
        return hall.shelf.of_game(request.args.get("game"))

    @routes.post("/resolve")
    def resolve() -> Response:
        ruling = shelf().resolve(root := _document("situation"))
        if hall.shelf.event:
            draft = Draft.read(root).changed([(["game"], ruling.game), (["edition"], ruling.edition)])
            name = hashlib.sha256((draft.text + ruling.rulebook.hash).encode()).hexdigest()[:16]
            save(hall.log.path(f"api-{name}"), draft, Record.of(ruling, 1))
        return as_response(ruling)

    @routes.post("/army")
    def army() -> Response:
        return as_response(shelf().army(_document("army list")))

    @routes.post("/score")
    def score() -> Response:
        return as_response(shelf().score(_document("score")))

    @routes.route("/rule", methods=["GET", "POST"])
    def rule() -> Response:
        given = _arguments("q", "game")
        with hall.desk(given.get("game")) as desk:
            return as_response({"rules": desk.rules(given.get("q"))})

    @routes.route("/ask", methods=["GET", "POST"])
    def ask() -> Response:
        if not (given := _arguments("q", "game")).get("q"):
            raise InputError("give the question as `q`")
        with hall.desk(given.get("game")) as desk:
            return as_response(desk.ask(given["q"]))

    @routes.route("/when", methods=["GET", "POST"])
    def when() -> Response:
        given = _arguments("q", "game", "with", "depth")
        table = [each.strip() for each in given["with"].split(",") if each.strip()] if "with" in given else None
        depth = int(number(given.get("depth", "1")) or 0)
        with hall.desk(given.get("game")) as desk:
            return as_response(best_first(desk.when(given.get("q", ""), table, depth)))

    return routes


def _document(what: str) -> Entry:
    """The body, in YAML or JSON. It is no file, so it can name no path."""
    text = sources.read_stream(io.BytesIO(request.get_data()), "the request").text
    return documents.parse(documents.only(text, what))


def _arguments(*known: str) -> Mapping[str, str]:
    """Those of the address, and of a body that is a mapping."""
    given = documents.entry_of({key: value for key, value in request.args.items() if key != "token"}, "")
    keys = given.fields("this request", known)
    if request.get_data():
        keys |= _document("mapping").fields("this request", known)
    lists = {key: entry.items("it") if isinstance(entry.value, list) else [entry] for key, entry in keys.items()}
    return {key: ",".join(each.text(f"`{key}`") for each in items) for key, items in lists.items()}
