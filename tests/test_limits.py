"""Each stated limit is refused with a message, by a process that has 1 GB of memory and 30 s of processor time."""

import resource
import subprocess
import sys

import pytest
from limits import CASES, arguments


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
    resource.setrlimit(resource.RLIMIT_CPU, (30, 30))


@pytest.mark.parametrize("name", CASES)
def test_a_limit_is_refused(name, tmp_path):
    command = [sys.executable, "-m", "adjudicator", *arguments(name, tmp_path)]
    result = subprocess.run(command, capture_output=True, text=True, preexec_fn=capped)
    assert (result.returncode, result.stdout) == (2, "")
    assert CASES[name].message in result.stderr and "Traceback" not in result.stderr
