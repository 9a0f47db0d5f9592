"""The reference site, as built for an event and read in a browser, and the extension by itself."""

import io
import json
import re
import shutil
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect
from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace, patch_docutils
from support import ROOT, WARD

from adjudicator.cli import main
from adjudicator.queries import examples
from adjudicator.shelf import Shelf
from adjudicator.site import folders
from adjudicator.site.contents import Contents
from adjudicator.site.domain import RulesError

pytestmark = pytest.mark.xdist_group("site")
NASTY = "<script>alert(1)</script> *x* `y`_ |z| .. raw:: html"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """To be quick, it has only the course and the rulings on precedence."""
    home = tmp_path_factory.mktemp("site")
    shutil.copytree(ROOT / "examples" / "winter-open", home / "event")
    event, house = home / "event" / "event.yaml", home / "event" / "house.rules"
    event.write_text(event.read_text(encoding="utf-8").replace("Winter Open", json.dumps(NASTY)), encoding="utf-8")
    with house.open("a", encoding="utf-8") as file:
        file.write(f'\nrule nasty "{NASTY}":\n    says "{NASTY}"\n    alias "{NASTY}!"\n    reference\n')
    course = {each.example.key for each in Contents(Shelf("combat-hex")).course}
    kept = [each for each in examples._all("combat-hex") if each.key in course or "precedence" in each.file]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(examples, "_all", lambda _: kept)
        result = CliRunner().invoke(main, ["site", str(home / "out"), "--event", str(event)], catch_exceptions=False)
    assert result.exit_code == 0, result.stderr
    stages = [line for line in result.stderr.splitlines() if not line.endswith("%")]
    assert stages == ["Compiling the rules", "Playing the worked rulings", "Writing the pages"]
    return home / "out"


@pytest.fixture
def page(site, browser):
    """A phone's browser, in which an error, a dialog or a request to the network fails the test."""
    page, faults = browser.new_page(viewport={"width": 390, "height": 800}), []
    page.on("request", lambda request: request.url.startswith("file:") or faults.append(request.url))
    for event in ("pageerror", "dialog", "requestfailed"):
        page.on(event, lambda fault: faults.append(fault))
    yield page
    page.close()
    assert faults == []


def text_of(site, address):
    return (site / f"{address}.html").read_text(encoding="utf-8")


def test_search_leads_to_a_rule_a_walkthrough_and_back(site, page):
    page.goto((site / "index.html").as_uri())
    page.get_by_role("searchbox", name="Search the rules").fill("8.51")
    page.keyboard.press("Enter")
    page.locator("ul.search a").first.click()
    expect(page.locator("h1")).to_have_text("8.51 Ward")
    page.get_by_role("link", name="Ward cannot wait to see the Rage dice").click()
    expect(page.locator(".verdict")).to_contain_text("is illegal")
    expect(page.locator("figure > svg")).to_be_visible()
    page.locator(".line.illegal a.cite", has_text="8.51").click()
    expect(page.locator("h1")).to_have_text("8.51 Ward")


@pytest.mark.parametrize(("query", "first"), [("armour", "8.35 Armor"), ("shield wall", "Shield Wall")])
def test_search_finds_other_names_and_house_rules(site, page, query, first):
    page.goto(f"{(site / 'search.html').as_uri()}?q={query}")
    expect(page.locator("ul.search a").first).to_have_text(first)


def test_no_page_is_wider_than_a_phone_and_users_text_stays_text(site, page):
    for path in [*(site / "combat-hex").glob("*.html"), *(site / "combat-hex" / "timing").glob("*.html")]:
        page.goto(path.as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") <= 390, path.name
    page.goto((site / "combat-hex" / "rules" / "nasty.html").as_uri())
    expect(page.locator("h1")).to_have_text(NASTY)
    page.goto(f"{(site / 'search.html').as_uri()}?q=alert")
    expect(page.locator("ul.search a").first).to_have_text(NASTY)
    assert not [path.name for path in site.rglob("*.html") if "<script>alert" in path.read_text(encoding="utf-8")]


def test_every_link_and_file_is_inside_the_site(site):
    class Links(HTMLParser):
        def handle_starttag(self, _, attributes):
            found.update((path.parent, value) for name, value in attributes if name in ("href", "src", "action"))

    found = set()
    for path in site.rglob("*.html"):
        Links().feed(path.read_text(encoding="utf-8"))
    targets = {(folder, urlsplit(link)) for folder, link in found}
    assert len(targets) > 1000
    assert [x.geturl() for folder, x in targets if x.netloc or not (folder / unquote(x.path)).exists()] == []


def test_the_event_is_in_force(site):
    assert "however many enemies are outflanked" in text_of(site, "combat-hex/rules/6.23")
    assert re.search(r"has chosen.*Dreads stack.*<b>No\.", text_of(site, "combat-hex/readings"), re.DOTALL)
    changed = text_of(site, "combat-hex/rulings/outflanking-gives-one-attack-for-each-enemy-in-the-kill-zone")
    assert "written for other rules" in changed
    assert "written for other rules" not in text_of(site, "combat-hex/rulings/ward-cannot-wait-to-see-the-rage-dice")


def test_a_cell_of_the_matrix_leads_to_a_ruling_that_shows_it(site):
    immunities = text_of(site, "combat-hex/matrix").partition("Immunities")[2]
    address = re.search(r'>Ward</a></th>\s*<td>\s*<a href="(.*?)\.html"', immunities)[1]
    assert "Ward does not affect" in text_of(site, f"combat-hex/{address}")


def test_clauses_are_highlighted_and_linked(site):
    terrifying = text_of(site, "combat-hex/rules/8.50")
    assert '<span class="keyword">ignores</span>' in terrifying
    assert re.search(r'<a href="8.51.html"[^>]*><span class="name">Ward<', terrifying)


def test_the_manuals_rulings_are_run(site):
    assert "Good must roll 4 dice for combat" in text_of(site, "docs/organisers")
    assert "may still spend 2 Might" in text_of(site, "docs/middle-earth")


@pytest.mark.parametrize("game", ["combat-hex", "mesbg"])
def test_what_is_put_in_front_exists(game):
    contents = Contents(Shelf(game))
    named = [*contents.front["terms"], *(rule for rules in contents.front["sheet"].values() for rule in rules)]
    assert (len(contents.course), set(named) - contents.book.rules.keys()) == (20, set())
    titles = {each.title for each in contents.book.talk if hasattr(each, "first")}
    assert set(contents.front["charts"].values()) <= titles


def test_a_folder_of_other_files_is_refused_untouched(run, write, tmp_path):
    notes = write("notes.txt", "mine")
    for target in (tmp_path, notes):
        assert run("site", target).exit_code == 2
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]


def test_a_rebuild_removes_only_its_own_files(tmp_path):
    def built(name, file):
        (tmp_path / name / "rules").mkdir(parents=True)
        (tmp_path / name / "rules" / file).write_text(name)
        return tmp_path / name

    folders.check(out := tmp_path / "out")
    folders.install(built("first", "old.html"), out)
    (out / "rules" / "mine.txt").write_text("mine")
    (tmp_path / "outside.txt").write_text("mine")
    with (out / folders.MANIFEST).open("a") as manifest:
        manifest.write("\n../outside.txt")
    folders.check(out)
    folders.install(built("second", "new.html"), out)
    assert sorted(path.name for path in (out / "rules").iterdir()) == ["mine.txt", "new.html"]
    assert (tmp_path / "outside.txt").exists()


def built_alone(folder, text):
    (folder / "index.rst").write_text(f"Notes\n=====\n\n{text}\n", encoding="utf-8")
    with patch_docutils(), docutils_namespace():
        settings, warnings = {"extensions": ["adjudicator.site"]}, io.StringIO()
        Sphinx(folder, None, folder / "out", folder / "trees", "html", settings, None, warnings).build()
    assert warnings.getvalue() == ""
    return text_of(folder / "out", "index")


def test_the_extension_serves_another_project(tmp_path):
    chart = ".. rules:timing:: a model leaves a kill zone\n   :game: combat-hex"
    html = built_alone(tmp_path, f":rules:cite:`Stalwart`, :rules:cite:`Hurl`\n\n{chart}\n\n.. rules:rule:: 8.18")
    assert html.count('href="#rule-combat-hex-8-18"') >= 2
    assert "Hurl, p. 78" in html and "Leaving the hex" in html


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (":rules:cite:`8.99`", r"index.rst:4: `8.99` is no rule"),
        (":rules:cite:`Courage`", "a rule of both games"),
        (".. rules:ruling::\n\n   " + (WARD + "expect: {}").replace("\n", "\n   "), "is cancelled 8.51, not legal"),
    ],
)
def test_a_page_that_the_rules_do_not_bear_out_fails_the_build(tmp_path, text, message):
    with pytest.raises(RulesError, match=message):
        built_alone(tmp_path, text)
