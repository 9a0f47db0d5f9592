"""A cache that fails in any way only costs time."""

import os
import random
import subprocess
import sys

import pytest
from support import ROOT

JOUST = ROOT / "examples" / "joust"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache" / "adjudicator"


@pytest.fixture
def answers(run, write):
    rules = write("joust.rules", (JOUST / "joust.rules").read_text(encoding="utf-8"))
    commands = (["resolve", JOUST / "tilt.yaml"], ["rule", "Brace"], ["when", "I attack"], ["between", "2.3", "1.3"])
    return lambda: [run(*command, "--rules", rules).stdout for command in commands]


def flipped(data, chance):
    place = chance.randrange(len(data))
    return data[:place] + bytes([data[place] ^ 1]) + data[place + 1 :]


@pytest.mark.parametrize(
    "damage",
    [flipped, lambda data, _: data[: len(data) // 2], lambda *_: b"", lambda data, _: data.replace(b"seat", b"meat")],
    ids=["a bit", "cut short", "empty", "a word"],
)
def test_a_damaged_cache(folder, answers, damage):
    expected, chance = answers(), random.Random(1)
    assert len(list(folder.iterdir())) >= 4
    for path in folder.iterdir():
        path.write_bytes(damage(path.read_bytes(), chance))
    assert answers() == expected


def test_files_that_have_changed_places(folder, answers):
    expected, files = answers(), list(folder.iterdir())
    for path, data in zip(files, [each.read_bytes() for each in files[1:] + files[:1]], strict=True):
        path.write_bytes(data)
    assert answers() == expected


def test_an_edit_that_keeps_the_size_and_the_time_is_seen(folder, answers, tmp_path):
    before, path = answers(), tmp_path / "joust.rules"
    status = path.stat()
    path.write_text(path.read_text(encoding="utf-8").replace("Brace", "Grace").replace("Dogged", "Rugged"))
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert all(new != old for new, old in zip(answers(), before, strict=True))


def test_a_cache_that_cannot_be_written(folder, answers, monkeypatch, write):
    expected = answers()
    monkeypatch.setenv("XDG_CACHE_HOME", str(write("a-file", "")))
    assert answers() == expected


def test_two_processes_that_fill_it_at_once(folder):
    command = [sys.executable, "-m", "adjudicator", "rule", "Brace", "--rules", JOUST / "joust.rules"]
    both = [subprocess.Popen(command, stdout=subprocess.PIPE) for _ in range(2)]
    outputs = {*(each.communicate()[0] for each in both), subprocess.check_output(command)}
    assert len(outputs) == 1 and b"doubled" in outputs.pop()
