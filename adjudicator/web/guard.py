"""Who may speak to the server."""

import hashlib
import hmac
import ipaddress
import secrets
import socket
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from flask import Response, abort, make_response, redirect, request
from platformdirs import user_state_path

from adjudicator.errors import InputError
from adjudicator.files import replace_file

MOST_REQUEST_BYTES = 1_100_000
_TOKEN_SECONDS = 24 * 60 * 60
HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}
POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
# Sphinx's pages hold scripts and styles of their own.
SITE_POLICY = f"{POLICY}; script-src 'self' 'unsafe-inline'; style-src 'self' 'unsafe-inline'"


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host.lower() == "localhost"


def token_for(log: Path) -> str:
    """It is kept for a day, so that a server which is started again locks no judge out."""
    path = user_state_path("adjudicator") / f"{hashlib.sha256(bytes(log.resolve())).hexdigest()[:16]}.token"
    with suppress(OSError, ValueError):
        if time.time() - path.stat().st_mtime < _TOKEN_SECONDS and len(kept := path.read_text("ascii")) >= 22:
            return kept
    token = secrets.token_urlsafe(18)
    with suppress(InputError):
        replace_file(path, token.encode(), 0o600)
    return token


class Guard:
    """With no token, only loopback names are served."""

    def __init__(self, host: str, token: str | None) -> None:
        own = socket.gethostname().lower()
        self._token, self._names = token, {host.lower(), own, f"{own}.local"}

    def check(self) -> Response | None:
        if not self._is_own(request.headers.get("Host", "")):
            abort(403, "This server does not answer to that host name.")
        origin, is_reading = request.headers.get("Origin"), request.method in ("GET", "HEAD")
        is_foreign = request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
        if origin not in (None, f"{request.scheme}://{request.host}") or (is_foreign and not is_reading):
            abort(403, "Another site may not use this server.")
        if not self._token:
            return None
        # A cookie is shared by all the ports of a host.
        cookie = f"adjudicator-{request.environ['SERVER_PORT']}"
        bearer = request.headers.get("Authorization", "").removeprefix("Bearer ")
        if self._is_token(request.args.get("token")) and is_reading and not request.path.startswith("/api/"):
            rest = urlencode([pair for pair in request.args.items() if pair[0] != "token"])
            response = make_response(redirect(request.base_url + f"?{rest}" * bool(rest)))
            response.set_cookie(cookie, self._token, max_age=7 * _TOKEN_SECONDS, httponly=True, samesite="Lax")
            return response
        if not any(map(self._is_token, (request.cookies.get(cookie), bearer, request.args.get("token")))):
            abort(401, "Open the link, or scan the QR code, that the server printed when it started.")
        return None

    def _is_token(self, given: str | None) -> bool:
        return bool(given and self._token and hmac.compare_digest(given.encode(errors="replace"), self._token.encode()))

    def _is_own(self, header: str) -> bool:
        """An address is safe. A stranger's name is not, since it can be made to lead here."""
        try:
            name = urlsplit(f"//{header}").hostname or ""
            if "@" in header or not self._token or name in self._names:
                return "@" not in header and (bool(self._token) or is_loopback(name))
            return is_loopback(name) or bool(ipaddress.ip_address(name))
        except ValueError:
            return False
