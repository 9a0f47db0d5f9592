"""Starts a real server on loopback, and speaks to it as the page does. The tests and the benchmark share it."""

import json
import subprocess
import sys
from contextlib import contextmanager
from typing import NamedTuple
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener


class Server(NamedTuple):
    process: subprocess.Popen
    link: str

    def fetch(self, path, data=None, kind="application/json"):
        request = Request(self.link + path, data, {"Content-Type": kind})
        with build_opener(ProxyHandler({})).open(request, timeout=120) as response:
            return response.read()

    def begin(self, name, game):
        """The number of the first change."""
        self.fetch("disputes", urlencode({"name": name, "game": game}).encode(), "application/x-www-form-urlencoded")
        return 1

    def tap(self, name, change, *words):
        """The number of the change that it made."""
        return json.loads(self.fetch(f"disputes/{name}", json.dumps({"tap": words, "change": change}).encode()))[
            "change"
        ]


@contextmanager
def serving(log, *options):
    command = [sys.executable, "-m", "adjudicator", "serve", "--json", "--port", "0", "--log", str(log), *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            yield Server(process, json.loads(process.stdout.readline())["links"][0])
        finally:
            process.kill()
