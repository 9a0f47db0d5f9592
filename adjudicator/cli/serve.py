"""The command that serves the page for a phone."""

import logging
import socket
import sys
from pathlib import Path

import click

from adjudicator.cli.options import Options, shared_options, show
from adjudicator.errors import InputError
from adjudicator.render.data import as_json
from adjudicator.text import harmless

_FOLDER = click.Path(path_type=Path, file_okay=False)


@click.command("serve")
@click.option("--host", metavar="ADDRESS", help="Open it to the hall at this address, or 0.0.0.0, behind a token.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes any free one.")
@click.option("--log", type=_FOLDER, metavar="FOLDER", help="Keep the disputes here, and not in the event's log.")
@click.option("--site", type=_FOLDER, metavar="FOLDER", help="Serve this reference site, and build none.")
@shared_options
def serve_command(options: Options, host: str | None, port: int, log: Path | None, site: Path | None) -> None:
    """Serve a page for ruling on a phone, the reference site, and a JSON API."""
    import segno
    from waitress.server import create_server

    from adjudicator.live.logs import Log
    from adjudicator.web.app import application, links
    from adjudicator.web.guard import MOST_REQUEST_BYTES, Guard, is_loopback, token_for
    from adjudicator.web.hall import Hall
    from adjudicator.web.reference import Reference

    shelf, address = options.supplied_shelf(), host or "127.0.0.1"
    hall, reference = Hall(shelf, Log(shelf, log)), Reference(shelf, site)
    for book in shelf.books():
        shelf.supplies.profiles(book)
    token = token_for(hall.log.folder) if host else None
    try:
        listener = socket.create_server((address, port), family=socket.AF_INET6 if ":" in address else socket.AF_INET)
    except OSError as error:
        raise InputError(f"cannot listen at {address}, port {port}: {error.strerror}; try another `--port`") from None
    app = application(hall, reference, Guard(address, token))
    server = create_server(app, sockets=[listener], threads=8, max_request_body_size=2 * MOST_REQUEST_BYTES)
    # Requests that wait their turn are no fault.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    found = links(address, listener.getsockname()[1], token)
    if options.json:
        show(as_json({"links": found, "token": token, "log": str(hall.log.folder)}))
    else:
        show(harmless("\n".join([*(f"Open {each}" for each in found), f"Disputes are kept in {hall.log.folder}"])))
        if token:
            segno.make(found[0], micro=False).terminal(compact=True)
            sys.stdout.flush()
    if host and not is_loopback(host):
        reference.prepare()
    server.run()
