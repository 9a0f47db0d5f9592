"""Puts the server together."""

import ipaddress
from pathlib import Path

import ifaddr
from flask import Flask, Response, make_response, request, send_file
from werkzeug.exceptions import HTTPException

from adjudicator.errors import Fault, InputError
from adjudicator.render.html import STYLE
from adjudicator.web.api import api, as_response
from adjudicator.web.guard import HEADERS, MOST_REQUEST_BYTES, POLICY, SITE_POLICY, Guard
from adjudicator.web.hall import Hall
from adjudicator.web.pages import page, pages
from adjudicator.web.reference import Reference


def application(hall: Hall, reference: Reference, guard: Guard) -> Flask:
    app = Flask(__name__, static_folder=Path(__file__).parent / "static")
    app.config["MAX_CONTENT_LENGTH"] = MOST_REQUEST_BYTES
    app.before_request(guard.check)
    app.register_blueprint(api(hall))
    app.register_blueprint(pages(hall, reference))
    app.add_url_rule("/static/adjudicator.css", "style", lambda: send_file(STYLE))

    @app.after_request
    def with_headers(response: Response) -> Response:
        response.headers.update(HEADERS)
        response.headers["Content-Security-Policy"] = SITE_POLICY if request.endpoint == "pages.site" else POLICY
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    @app.errorhandler(InputError)
    def bad_input(error: InputError) -> Response:
        return _refusal(error.faults, 400)

    @app.errorhandler(HTTPException)
    def refused(error: HTTPException) -> Response:
        return _refusal((Fault(error.description or error.name),), error.code or 500)

    return app


def _refusal(faults: tuple[Fault, ...], status: int) -> Response:
    if request.path.startswith("/api/") or request.is_json:
        return as_response({"status": "error", "errors": faults}, status)
    return make_response(page("refusal", faults=faults), status)


def links(host: str, port: int, token: str | None) -> list[str]:
    """Where a browser finds the server. One that listens everywhere is found at each of the machine's addresses."""
    hosts = [host]
    if host in ("0.0.0.0", "::"):
        own = [ipaddress.ip_address(x.ip) for each in ifaddr.get_adapters() for x in each.ips if isinstance(x.ip, str)]
        hosts = [str(each) for each in own if not each.is_loopback and not each.is_link_local] or ["127.0.0.1"]
    return [f"http://{f'[{x}]' if ':' in x else x}:{port}/" + f"?token={token}" * bool(token) for x in hosts]
