"""A ruling as a page, as Markdown, and as a picture."""

import json
import re
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from support import RACE, WARD

from adjudicator import InputError
from adjudicator.language.compiler import compile_book
from adjudicator.language.sources import Source

SHOT = """
game: combat-hex
models:
  legolas: {side: good, shots: 2, range: 8, move: 4, at: [4, 8], facing: N}
  gimli: {side: good, move: 4, at: [4, 6], facing: N}
  orc: {side: evil, at: [4, 3], facing: S}
  far: {side: evil, at: [30, 3], facing: S}
play: [legolas shoots orc, gimli moves SE SE, legolas shoots orc]
"""
FIGHT = """
game: mesbg
models:
  knight: {side: good, mount: horse, contact: [orc]}
  orc: {side: evil}
  spear: {side: evil, wargear: [spear], supporting: orc}
"""
NASTY = "</svg><script>a()</script> **b** [c](http://d.example) <i>&amp;"


def html_of(run, situation):
    result = run("resolve", "-", "--format", "html", stdin=situation)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def shapes(html):
    svg = ElementTree.fromstring(re.search(r"<figure>(<svg.*?</svg>)", html)[1])
    return [(each.get("class", ""), each) for each in svg.iter()]


def test_a_page_needs_nothing_else_and_its_citations_lead_to_its_foot(run):
    html = html_of(run, f"{WARD}---\n{FIGHT}")
    links = set(re.findall(r'(?:href|src)="(.*?)"', html))
    assert "#combat-hex-8.51" in links
    assert links <= {f"#{each}" for each in re.findall(r' id="(.*?)"', html)}
    assert (html.count("<h1>"), html.count("<html")) == (2, 1)


def test_the_board_shows_the_blocked_line_its_blocker_the_route_and_the_clear_line(run):
    html = html_of(run, SHOT)
    kinds = [kind for kind, _ in shapes(html)]
    assert [kinds.count(each) for each in ("ring", "trail", "ray", "reach side-1")] == [1, 1, 2, 3]
    assert "broken-ray" in kinds and "piece side-0 ghost" in kinds
    (ring,) = (each for kind, each in shapes(html) if kind == "ring")
    gimli = next(each for kind, each in shapes(html) if kind == "piece side-0" and each[0].text == "gimli")
    ys = [float(pair.split(",")[1]) for pair in ring.get("points").split()]
    assert sum(ys) / 6 == pytest.approx(float(gimli.get("cy")), abs=0.2)
    assert "Further off: far." in html


def test_with_no_positions_a_supporter_stands_behind_its_friend(run):
    found = shapes(html_of(run, FIGHT))
    rows = {each[0].text: float(each.get("cy")) for kind, each in found if kind.startswith("piece")}
    assert sorted(rows, key=rows.get) == ["spear", "orc", "knight"]
    assert [kind for kind, _ in found if kind in ("tie", "prop")] == ["tie", "prop"]


def nasty():
    models = {NASTY[:22]: {"side": "good", "name": NASTY}, "# 1. x": {"side": "evil"}}
    return json.dumps({"game": "combat-hex", "title": NASTY, "note": f"- {NASTY}\n\n> q\x1b", "models": models})


def test_users_text_stays_text_in_a_page_and_its_picture(run):
    html = html_of(run, nasty())
    assert "<script" not in html and "<i>&amp;" not in html and "\x1b" not in html
    assert NASTY[:22] in [each.text for _, each in shapes(html)]


def test_users_text_stays_text_in_markdown(run):
    text = run("resolve", "-", "--format", "markdown", stdin=nasty()).stdout
    tokens = MarkdownIt().parse(text)
    inline = [child for token in tokens for child in token.children or ()]
    assert {each.type for each in inline} <= {"text", "strong_open", "strong_close", "em_open", "em_close"}
    assert [each.tag for each in tokens if each.type.endswith("_open")].count("li") == 2
    assert tokens[1].children[0].content == NASTY


def test_markdown_tells_what_the_text_does(run):
    text = run("resolve", "-", "--format", "markdown", stdin=WARD).stdout
    assert "**Line 2: uruk uses Berserker** — cancelled. Gandalf's Ward cancels uruk's Berserker. \\[8.51\\]" in text
    assert "### Needed next" in text


@pytest.mark.parametrize(
    ("line", "message"), [("draw as tnt: []", "did you mean `tint`"), ("draw as tint: 3", "a number")]
)
def test_a_drawing_is_checked(line, message):
    with pytest.raises(InputError, match=message):
        compile_book([Source("race.rules", f"{RACE}\n{line}\n")], None, [])
