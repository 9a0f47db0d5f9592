import gc
import os
import shutil

import pytest
from click.testing import CliRunner
from playwright.sync_api import sync_playwright

import adjudicator
from adjudicator.cli import main


@pytest.fixture(scope="session", autouse=True)
def own_environment(tmp_path_factory):
    gc.set_threshold(200_000, 20, 100)
    with pytest.MonkeyPatch.context() as patch:
        # The workers of one run share a cache, so that each book is compiled about once.
        shared = tmp_path_factory.getbasetemp()
        patch.setenv(
            "XDG_CACHE_HOME", str((shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared) / "cache")
        )
        for kind in ("DATA", "STATE"):
            patch.setenv(f"XDG_{kind}_HOME", str(tmp_path_factory.mktemp(kind)))
        patch.setenv("COLUMNS", "100")
        for name in ("ADJUDICATOR_GAME", "ADJUDICATOR_EVENT", "NO_COLOR"):
            patch.delenv(name, raising=False)
        yield


@pytest.fixture(scope="session")
def hex_rules(own_environment):
    return adjudicator.load("combat-hex")


@pytest.fixture(scope="session")
def middle_earth(own_environment):
    return adjudicator.load("mesbg")


@pytest.fixture
def run():
    return lambda *arguments, stdin=None, **more: CliRunner().invoke(
        main, list(map(str, arguments)), input=stdin, catch_exceptions=False, **more
    )


@pytest.fixture
def write(tmp_path):
    def write_file(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write_file


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))
