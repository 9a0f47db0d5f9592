"""Whatever is typed gets an answer or a message, and never a traceback. FUZZ=20000 sets how much is tried."""

import os
import re
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from random_play import SHELF, tables
from support import ROOT

from adjudicator import InputError
from adjudicator.executor.report import Report
from adjudicator.language import sources
from adjudicator.language.compiler import compile_book
from adjudicator.live.disputes import Dispute
from adjudicator.situation import documents
from adjudicator.situation.reader import read_situation

seeded = settings(
    max_examples=int(os.environ.get("FUZZ", 150)),
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
JOUST = (ROOT / "examples" / "joust" / "joust.rules").read_text(encoding="utf-8")
TILT = documents.parse(documents.Document(1, (ROOT / "examples" / "joust" / "tilt.yaml").read_text(encoding="utf-8")))
ODD = ["", "0", "-1", "1.5", "99999999999999999999", "²", "٣", "nothing", "[]", "{", '"', "\0", "\t", "\n", ",", "1/0"]


def garbled(text, chance, words):
    """A word or two is replaced, put in or taken out."""
    parts = re.split(r"([\w'-]+)", text)
    for _ in range(chance.randint(1, 2)):
        place, new = chance.randrange(len(parts)), chance.choice(chance.choice([ODD, words, words]))
        parts[place] = chance.choice([new, new, f"{parts[place]} {new}"])
    return "".join(parts)


@cache
def words_of_the_language():
    return sorted({*re.findall(r'"([a-z-]+|[^\w\s"]+)"', sources.grammar()), *re.findall(r"[\w'-]+", JOUST)})


@seeded
@given(st.randoms(use_true_random=True))
def test_a_garbled_rule_file_is_refused_or_can_be_played(chance):
    source = sources.Source("joust.rules", garbled(JOUST, chance, words_of_the_language()))
    try:
        book = compile_book([source])
        assert len(Report.of(book, read_situation(book, TILT)).plays) == 4
    except InputError as error:
        assert error.faults[0].message


@cache
def opened(game, place):
    draft = [each for each in tables(game) if each.lines][place]
    return Dispute.of(SHELF, draft._replace(lines=draft.lines[:-1])), draft.lines


@pytest.mark.parametrize("game", ["combat-hex", "mesbg"])
@seeded
@given(st.randoms(use_true_random=True), st.text(max_size=12))
def test_a_garbled_sentence_is_refused_or_gets_a_verdict(game, chance, text):
    dispute, lines = opened(game, chance.randrange(0, 600, max(1, 6000 // seeded.max_examples)))
    with suppress(InputError):
        after, number = dispute.said(garbled(lines[-1], chance, [text, *" ".join(lines).split()]))
        assert after.recent.summary and after.draft.lines[number - 1]
