"""The page, in a real browser 390 pixels wide, against a real server."""

from pathlib import Path

import pytest
from playwright.sync_api import expect
from serving import serving

pytestmark = pytest.mark.xdist_group("phone")
NASTY = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("log")) as found:
        yield found


class Phone:
    """Counts taps. Picking from a list takes two."""

    def __init__(self, page):
        self.page, self.taps, self.verdict = page, 0, page.locator(".now")

    def tap(self, *names, within="body"):
        for name in names:
            self.touch(self.page.locator(within).get_by_role("button", name=name, exact=True).first)

    def touch(self, target):
        target.tap()
        self._settle(1)

    def pick(self, label, option):
        self.page.get_by_label(label).select_option(option)
        self._settle(2)

    def key(self, *names):
        self.tap(*names, within="dialog")

    def answer(self, question, value):
        self.touch(self.page.locator(".asked", has_text=question).get_by_role("button", name=value, exact=True))

    def _settle(self, taps):
        self.taps += taps
        self.page.wait_for_load_state()
        expect(self.page.locator("body.busy")).to_have_count(0, timeout=30_000)
        assert self.page.evaluate("document.documentElement.scrollWidth") <= 390


@pytest.fixture
def phone(server, browser):
    """An error, a dialog or a request to any other host fails the test."""
    page, faults = browser.new_page(viewport={"width": 390, "height": 800}, has_touch=True), []
    page.on("request", lambda request: request.url.startswith(server.link) or faults.append(request.url))
    for event in ("pageerror", "dialog"):
        page.on(event, lambda fault: faults.append(fault))
    page.goto(server.link)
    yield Phone(page)
    page.close()
    assert faults == []


def downloaded(phone, link):
    with phone.page.expect_download() as download:
        phone.page.get_by_role("link", name=link).tap()
    return Path(download.value.path()).read_text(encoding="utf-8")


def test_a_ward_dispute_from_nothing(phone, hex_rules):
    phone.tap("From nothing", "+ good")
    phone.pick("Add to abilities", "Ward")
    phone.tap("+ evil")
    phone.pick("Add to abilities", "Berserker")
    phone.tap("good-1", within="[aria-label=kill-zone]")
    phone.tap("good-1", within="[aria-label=Models]")
    phone.tap("evil-1", within="[aria-label=kill-zone]")
    phone.tap("combat phase", "evil-1 uses Berserker", "good-1 uses Ward")
    expect(phone.verdict).to_contain_text("Good-1's Ward cancels evil-1's Berserker (8.51)")
    assert phone.taps == 13

    # The disputed roll is illegal, so no button offers it.
    phone.answer("evil-1's attacks", "2")
    phone.tap("Other play")
    phone.key("rolls … for …", "evil", "2", "4", "5", "Done", "combat", "Say it")
    expect(phone.verdict).to_contain_text("is illegal, because evil rolls")
    expect(phone.page.locator("#steps figure > svg")).to_be_visible(timeout=30_000)
    ruling = hex_rules.resolve(downloaded(phone, "Situation file"))
    assert [play.verdict for play in ruling.plays] == ["legal", "cancelled", "legal", "illegal"]
    assert ruling.summary.replace("`", "") == phone.page.locator("#verdict").inner_text()


def test_a_fight_with_might_from_nothing(phone):
    phone.tap("From nothing", within="form[aria-label^=Middle-earth]")
    phone.tap("+ good", "hero", "+ evil")
    phone.tap("good-1", within="[aria-label=contact]")
    phone.tap("fight phase")
    phone.answer("good-1's attacks", "1")
    phone.answer("evil-1's attacks", "1")
    for roller, face in (("good-1", "3"), ("evil-1", "4")):
        phone.tap(f"{roller} rolls _ for duel")
        phone.key(face)
    expect(phone.verdict).to_contain_text("evil wins the Duel")
    phone.tap("good-1 spends 2 Might")
    phone.key("Say it")
    phone.answer("good-1's might", "2")
    expect(phone.verdict).to_contain_text("good wins the Duel")
    assert phone.taps == 15
    assert "spends 2 Might to turn a 3 into a 5" in downloaded(phone, "Walkthrough")


def test_models_are_placed_and_turned_by_tapping(phone):
    phone.tap("Leaving a kill zone", "Table")
    phone.touch(phone.page.get_by_text("Or place them on a hex board"))
    for name, place in (("mover", "3,3"), ("foe", "3,2"), ("foe", "3,2")):
        phone.tap(name, within="[aria-label=Models]")
        phone.touch(phone.page.locator(f'#board .target[aria-label="{place}"]'))
    assert "foe: {side: evil, at: [3, 2], facing: SW}" in downloaded(phone, "Situation file")


def test_a_tap_outlives_a_dropped_connection_and_a_reload(phone):
    phone.tap("Ward")
    page = phone.page

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route(
        lambda url: url == page.url, lambda x: lose_the_answer(x) if x.request.method == "POST" else x.fallback()
    )
    page.get_by_role("button", name="foe uses Berserker").dblclick()
    expect(page.locator("#offline")).to_be_visible()
    page.unroute_all(behavior="ignoreErrors")
    page.reload()
    expect(phone.verdict).to_contain_text("foe uses Berserker")
    assert downloaded(phone, "Situation file").count("- foe uses Berserker") == 1


def test_the_box_takes_a_question_or_a_name_and_keeps_text_as_text(phone):
    for words, heading in (("8.51", "8.51 Ward"), ("can he strike up past fight 10", "Heroic Strike"), (NASTY, None)):
        phone.page.get_by_role("searchbox").fill(words)
        phone.tap("Ask")
        if heading:
            expect(phone.page.locator("h2").first).to_contain_text(heading)
    expect(phone.page.get_by_role("searchbox")).to_have_value(NASTY)
    expect(phone.page.locator("img")).to_have_count(0)


def test_a_roll_that_nobody_owes_comes_after_the_plays(phone):
    phone.tap("A shot with a bow")
    buttons = phone.page.locator("#plays > .buttons button")
    expect(buttons.first).to_have_text("archer shoots mark")
    expect(buttons.last).to_contain_text("for path")
    expect(phone.page.locator("#plays .main")).to_have_count(0)
