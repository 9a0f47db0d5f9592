"""The server: its API, who may use it, and that it loses nothing."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from serving import serving
from support import ROOT, WARD

from adjudicator.live.logs import Log
from adjudicator.shelf import Shelf
from adjudicator.web.app import application
from adjudicator.web.guard import Guard
from adjudicator.web.hall import Hall
from adjudicator.web.reference import Reference

NASTY = "<script>alert(1)</script>"
EXAMPLES = ROOT / "examples"
SET_UP = [("add", "good"), ("add", "evil"), ("link", "good-1", "kill-zone", "evil-1")]


def client_of(folder, token=None, event=None):
    shelf = Shelf(event=event).supplied()
    (folder / "site").mkdir(exist_ok=True)
    for name in ("index.html", "searchindex.js"):
        (folder / "site" / name).write_text("the site")
    hall = Hall(shelf, Log(shelf, None if event else folder / "log"))
    return application(hall, Reference(shelf, folder / "site"), Guard("127.0.0.1", token)).test_client()


@pytest.fixture
def client(tmp_path):
    return client_of(tmp_path)


def tap(client, change, *words):
    return client.post("/disputes/t1", json={"tap": words, "change": change})


@pytest.mark.parametrize(
    ("route", "body", "command"),
    [
        ("resolve", WARD, ["resolve", EXAMPLES / "ward.yaml"]),
        ("army", (EXAMPLES / "army.yaml").read_text(encoding="utf-8"), ["army", EXAMPLES / "army.yaml"]),
        ("score", (EXAMPLES / "score.yaml").read_text(encoding="utf-8"), ["score", EXAMPLES / "score.yaml"]),
        ("rule", '{"q": "Ward", "game": "combat-hex"}', ["rule", "Ward", "--game", "combat-hex"]),
        ("ask?q=what+does+a+crit+do", "", ["ask", "what does a crit do"]),
        ("when?q=I+shoot&game=combat-hex&with=Ward", "", ["when", "I shoot", "--game", "combat-hex", "--with", "Ward"]),
    ],
    ids=lambda each: each if isinstance(each, str) and len(each) < 9 else "",
)
def test_the_api_answers_as_the_command_does(client, run, route, body, command):
    answer, printed = client.post(f"/api/{route}", data=body), json.loads(run(*command, "--json").stdout)
    assert answer.status_code == 200
    assert answer.json | {"file": None} == printed | {"file": None}


@pytest.mark.parametrize(
    ("route", "body", "status", "message"),
    [
        ("resolve", "game: chess", 400, "no game `chess`"),
        ("resolve", b"\xff\xfe", 400, "not UTF-8"),
        ("resolve", f"game: mesbg\nrosters: {{good: {EXAMPLES / 'army.yaml'}}}", 400, "no roster"),
        ("resolve", WARD + "rules: [house.rules]", 400, "no key `rules`"),
        ("resolve", "#" * 1_200_000, 413, "exceeds"),
        ("ask", "", 400, "give the question"),
        ("when?depth=9", "", 400, "depth"),
        ("nothing", "", 404, "not found"),
    ],
    ids=range(8),
)
def test_bad_requests_get_a_reason(client, route, body, status, message):
    answer = client.post(f"/api/{route}", data=body)
    assert (answer.status_code, answer.json["status"]) == (status, "error")
    assert message in answer.json["errors"][0]["message"]


@pytest.mark.parametrize(
    "headers",
    [{"Host": "evil.example"}, {"Origin": "http://evil.example"}, {"Origin": "null"}, {"Sec-Fetch-Site": "cross-site"}],
)
def test_other_hosts_and_origins_are_refused(client, headers):
    assert client.post("/api/rule?q=Ward", headers=headers).status_code == 403


def test_with_a_token_every_route_needs_it(tmp_path):
    client = client_of(tmp_path, "secret")
    routes = ("/", "/log", "/site/", "/static/phone.css", "/api/rule?q=Ward", "/?token=wrong", "/?token=%ff")
    assert {client.get(route).status_code for route in routes} == {401}
    assert client.get("/api/rule?q=Ward", headers={"Authorization": "Bearer secret"}).status_code == 200
    assert client.get("/?token=secret", headers={"Host": "evil.example"}).status_code == 403
    welcome = client.get("/?token=secret")
    assert "secret" not in welcome.location and "HttpOnly" in welcome.headers["Set-Cookie"]
    assert client.get("/log").status_code == 200


def test_no_path_is_taken_from_a_request(client, tmp_path):
    (tmp_path / "private.yaml").write_text(WARD)
    with client.get("/site/") as home:
        assert home.text == "the site"
    for route in ("/site/../private.yaml", "/site/%2e%2e/private.yaml", "/disputes/..%2fprivate/situation.yaml"):
        assert client.get(route).status_code in (400, 404)
    assert client.post("/disputes", data={"game": "mesbg", "name": "../out"}).status_code == 400
    client.post("/disputes", data={"game": "mesbg", "name": "t1"})
    assert tap(client, 1, "set", "rosters", "good", str(EXAMPLES / "army.yaml")).status_code == 400


def test_a_second_tap_and_a_typo_change_nothing(client, tmp_path):
    for _ in range(2):
        client.post("/disputes", data={"game": "combat-hex", "name": "t1", "starter": "Ward"})
    assert [tap(client, 1, "say", "foe uses Berserker").status_code for _ in range(2)] == [200, 409]
    saved = (tmp_path / "log" / "t1.yaml").read_text(encoding="utf-8")
    assert saved.count("- foe uses Berserker") == 1
    for words in (("say", "foe usse Ward"), ("set", "models", "foe", "attacks", "many"), ("remove", "foe"), ("x",)):
        assert tap(client, 2, *words).status_code == 400
    assert (tmp_path / "log" / "t1.yaml").read_text(encoding="utf-8") == saved


def test_users_text_stays_text(client):
    client.post("/disputes", data={"game": "combat-hex", "name": "t1", "starter": "Ward"})
    pages = [tap(client, 1, "set", "title", NASTY).json["html"], tap(client, 2, "say", NASTY).json["html"]]
    pages.append(tap(client, 2, "set", "models", NASTY, "side", "good").json["html"])
    routes = ("/", "/log", "/disputes/t1", "/disputes/t1/ruling", "/disputes/t1/ruling.html", f"/search?q={NASTY}")
    for page in (*pages, *(client.get(route).text for route in routes)):
        assert "&lt;script&gt;" in page and NASTY not in page


def test_an_events_log_has_each_ruling_with_its_time_and_hash(tmp_path, write):
    client = client_of(tmp_path, event=write("event.yaml", "name: Open\ngame: combat-hex\nlog: rulings\n"))
    ruling = client.post("/api/resolve", data=WARD).json
    (logged,) = Log(Shelf(), tmp_path / "rulings").rulings()
    assert (logged.record.rules, logged.record.event) == (ruling["rulebook"]["hash"], "Open")
    assert logged.record.time.startswith("20")
    assert "Ward cancels" in client.get("/log?q=berserker").text
    assert "Ward cancels" not in client.get("/log?q=stalwart").text


def test_a_killed_server_has_kept_every_acknowledged_line(tmp_path, hex_rules):
    lines = ["good action phase", "good-1 passes", "evil action phase", "evil-1 passes"]
    change = 1
    for taps in ([*SET_UP, *(("say", x) for x in lines[:2])], [("say", x) for x in lines[2:]]):
        with serving(tmp_path, "--game", "combat-hex") as server:
            server.begin("t1", "combat-hex")
            for words in taps:
                change = server.tap("t1", change, *words)
            server.process.kill()
    assert [play.text for play in hex_rules.resolve(tmp_path / "t1.yaml").plays] == lines
    assert [path.name for path in tmp_path.iterdir()] == ["t1.yaml"]


def test_judges_at_once_lose_no_line(tmp_path, hex_rules):
    def judge(name):
        change = server.begin(name, "combat-hex")
        for words in (*SET_UP, ("say", "combat phase"), ("say", f"given good-1 move {name}")):
            change = server.tap(name, change, *words)
        return hex_rules.resolve(server.fetch(f"disputes/{name}/situation.yaml").decode()).models["good-1"]["move"]

    with serving(tmp_path, "--game", "combat-hex") as server, ThreadPoolExecutor(6) as pool:
        assert list(pool.map(judge, "123456")) == [1, 2, 3, 4, 5, 6]
