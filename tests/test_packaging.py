"""Installed away from the checkout, the command still finds its rules."""

import os
import subprocess
import sys

import pytest
from support import ROOT, WARD


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *map(str, arguments)], check=True, capture_output=True)


def wheel(folder):
    pip("wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(_):
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_installed_copy_rules_on_the_example(tmp_path, source):
    site = tmp_path / "site"
    pip("install", "--no-deps", "--target", site, source(tmp_path))

    def python(*arguments):
        command, environment = [sys.executable, *arguments], os.environ | {"PYTHONPATH": str(site)}
        return subprocess.run(
            command, input=WARD, cwd=tmp_path, env=environment, capture_output=True, text=True, check=True
        ).stdout

    assert python("-c", "from adjudicator.language.sources import KB; print(KB)").strip() == str(
        site / "adjudicator" / "kb"
    )
    assert python(site / "bin" / "adjudicator", "resolve", "-").startswith(
        "Gandalf's Ward cancels uruk's Berserker (8.51)"
    )
