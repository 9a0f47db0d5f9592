import gc

import pytest
from click.testing import CliRunner

import adjudicator
from adjudicator.cli import main


@pytest.fixture(scope="session", autouse=True)
def own_environment(tmp_path_factory):
    gc.set_threshold(200_000, 20, 100)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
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
