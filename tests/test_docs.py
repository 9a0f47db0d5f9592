"""The examples in the README and the manual are run, and the files that they print are the real ones."""

import re
import shlex
import shutil

import pytest
from support import ROOT

from adjudicator.text import slug

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(pattern):
    found = [
        (page, match) for page in PAGES for match in re.findall(pattern, page.read_text(encoding="utf-8"), re.DOTALL)
    ]
    assert found
    return [pytest.param(page, match, id=page.name) for page, match in found]


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(("page", "match"), blocks(r"<!-- file: (\S+) -->\n```\w+\n(.*?)```"))
def test_a_printed_file_is_the_real_one(page, match):
    assert match[1] == (ROOT / match[0]).read_text(encoding="utf-8")


@pytest.mark.parametrize(("page", "match"), blocks(r"<!-- part of: (\S+) -->\n```\w+\n(.*?)```"))
def test_a_printed_part_is_in_the_real_file(page, match):
    assert match[1] in (ROOT / match[0]).read_text(encoding="utf-8")


@pytest.mark.parametrize(("page", "text"), blocks(r"```console\n(.*?)```"))
def test_a_command_prints_what_the_page_shows(run, checkout, page, text):
    for example in re.split(r"^\$ adjudicator ", text, flags=re.MULTILINE)[1:]:
        command, shown = example.split("\n", 1)
        result = run(*shlex.split(command))
        assert result.exit_code == 0
        assert re.fullmatch(".*".join(map(re.escape, shown.split("...\n"))), result.stdout, re.DOTALL), result.stdout


@pytest.mark.parametrize(("page", "code"), blocks(r"```python\n(.*?)```"))
def test_python_examples_run(checkout, page, code):
    assert "assert" in code
    exec(code, {})


@pytest.mark.parametrize(("page", "target"), blocks(r"\]\(([^)\s:]+)\)"))
def test_links_lead_somewhere(page, target):
    file, _, anchor = target.partition("#")
    path = page.parent / file if file else page
    assert path.exists()
    if anchor:
        assert anchor in map(slug, re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE))
