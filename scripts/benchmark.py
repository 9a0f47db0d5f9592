"""Prints the figures of docs/figures.md. With the project installed: python scripts/benchmark.py [PART...]"""

import gc
import os
import resource
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import limits
import yaml
from serving import serving

import adjudicator
from adjudicator.language import sources
from adjudicator.live.cases import Case
from adjudicator.live.disputes import Dispute
from adjudicator.live.drafts import Draft
from adjudicator.shelf import Shelf
from adjudicator.situation import documents

ROOT = Path(__file__).parent.parent
GAMES = ("combat-hex", "mesbg")
WARM = [
    "rule Ward --game combat-hex",
    "rule 'Heroic Strike' --game mesbg",
    "ask 'what does a crit do' --game combat-hex",
    "ask 'can I strike up' --game mesbg",
    "resolve examples/ward.yaml",
    "resolve examples/duel.yaml",
]
WALKS = [
    "when 'I shoot' --game combat-hex",
    "when 'I charge' --game mesbg",
    "between Ward Dread --game combat-hex",
    "between 'Heroic Strike' Feint --game mesbg",
]


def seconds(work, *arguments, **options):
    start = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - start


def python(*arguments, cache=None, **more):
    """Bytecode is kept, as it is for an installed package."""
    own = {key: value for key, value in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"}
    own |= {"XDG_CACHE_HOME": str(cache)} if cache else {}
    return seconds(subprocess.run, [sys.executable, *arguments], capture_output=True, cwd=ROOT, env=own, **more)


def command(text, cache=None):
    return python("-m", "adjudicator", *shlex.split(text), cache=cache, check=True)


def commands(folder):
    yardstick = statistics.median(python("-c", "import click, lark, networkx, rapidfuzz") for _ in range(15))
    print(f"the yardstick: {yardstick:.3f} s")
    for text in WARM:
        first, *later = (command(text, folder / text.replace("/", " ")) / yardstick for _ in range(10))
        print(f"{text}: {statistics.median(later):.2f} times; with an empty cache {first:.1f} times")
    for text in WALKS:
        command(f"rule --game {text.split()[-1]}", folder)
        first, *later = (command(text, folder) / yardstick for _ in range(10))
        print(f"{text}: {statistics.median(later):.2f} times; when first asked {first:.1f} times")


def worked(_):
    files = [path for game in GAMES for path in sorted((sources.KB / "rulings" / game).glob("*.yaml"))]
    reading = sum(seconds(list, yaml.load_all(path.read_text(encoding="utf-8"), yaml.SafeLoader)) for path in files)
    ruling = python("-m", "adjudicator", "resolve", "--json", *files)
    print(f"resolve on all worked rulings: {ruling:.0f} s, {ruling / reading:.0f} times the {reading:.1f} s of PyYAML")


def battle(pairs, fighting=None, turns=1):
    """Two ranks on the hex board. In each turn some pairs meet and fight, and nobody is hurt."""
    figures = "attacks: 1, toughness: 4, move: 4, wounds: 2, ap: 1"
    models = [f"g{n}: {{{figures}, side: good, at: [{3 * n}, 9], facing: N}}" for n in range(pairs)]
    models += [f"e{n}: {{{figures}, side: evil, at: [{3 * n}, 4], facing: S}}" for n in range(pairs)]
    meeting = range(pairs if fighting is None else fighting)
    dice = ["good rolls 5 for combat", "evil rolls 2 for combat", "good rolls 1 for damage"]
    turn = ["combat phase", *(line for n in meeting for line in (f"combat of g{n}", *dice))]
    lines = ["good action phase", *(f"g{n} moves N N N N" for n in meeting), *turn * turns]
    return f"game: combat-hex\nmodels: {{{', '.join(models)}}}\nplay: [{', '.join(lines)}]"


def melee(pairs, fighting=None, turns=1):
    """The same for Middle-earth."""
    figures, meeting = "profile: 6 3/4+ 3 5 1 1 3", range(pairs if fighting is None else fighting)
    models = [f"g{n}: {{side: good, {figures}}}" for n in range(pairs)]
    models += [f"e{n}: {{side: evil, {figures}, contact: [{f'g{n}' * (n in meeting)}]}}" for n in range(pairs)]
    fight = ["fight of g{0}", "g{0} rolls 5 for duel", "e{0} rolls 2 for duel", "g{0} rolls 1 for wound"]
    first = ["fight phase", *(line.format(n) for n in meeting for line in fight)]
    later = ["move phase", *(f"g{n} charges e{n}" for n in meeting), *first]
    lines = first + later * (turns - 1)
    return f"game: mesbg\npriority: good\nmodels: {{{', '.join(models)}}}\nplay: [{', '.join(lines)}]"


def ruled(rules, text):
    assert {play.verdict for play in rules.resolve(text).plays} == {"legal"}
    return min(seconds(rules.resolve, text) for _ in range(2))


def with_knacks(count, folder):
    """Compiling and ruling, in a game of this many rules."""
    text = (ROOT / "examples" / "joust" / "joust.rules").read_text(encoding="utf-8")
    knack = '\nknack 3.{0} "Knack {0}":\n    says "A firm seat."\n    add 1 to this model\'s seat\n'
    (path := folder / f"{count}.rules").write_text(f"# {folder}\n{text}{''.join(map(knack.format, range(count)))}")
    return seconds(lambda: adjudicator.load("joust", rules=[path]).resolve(ROOT / "examples" / "joust" / "tilt.yaml"))


def growth(folder):
    for game, table in zip(GAMES, (battle, melee), strict=True):
        rules = adjudicator.load(game)
        for what, small, large in (
            ("models", table(10, 3), table(100, 3)),
            ("lines", table(3, turns=4), table(3, turns=40)),
            ("models and lines together", table(5), table(50)),
        ):
            few, many = ruled(rules, small), ruled(rules, large)
            print(f"{game}, ten times the {what}: {many / few:.1f} times the time ({few:.2f} s, {many:.2f} s)")
    _, few, many = (with_knacks(count, folder) for count in (1, 300, 3000))
    print(f"ten times the rules: {many / few:.1f} times the time ({few:.2f} s, {many:.2f} s)")


def memory(folder):
    for game, table in zip(GAMES, (battle, melee), strict=True):
        (path := folder / "large.yaml").write_text(table(50))
        command(f"rule --game {game}")
        report = "import atexit; atexit.register(lambda: print(open('/proc/self/status').read()))"
        code = f"{report}; from adjudicator.cli import main; main()"
        status = subprocess.check_output([sys.executable, "-c", code, "resolve", path], text=True)
        print(f"{game}, a ruling on 100 models: {int(status.split('VmHWM:')[1].split()[0]) / 1000:.0f} MB")


def long_game(folder):
    """What a line costs at the prompt or the page: the verdict, the save, and the list of what is legal next."""
    for game, text in zip(GAMES, (battle(1, turns=102), melee(1, turns=74)), strict=True):
        draft, times = Draft.read(documents.parse(documents.Document(1, text))), []
        for _ in range(5):
            case = Case(Dispute.of(Shelf(), draft._replace(lines=())), [folder / "long.yaml"])
            times.append([seconds(say, case, line) for line in draft.lines[:510]])
        each = list(map(statistics.median, zip(*times, strict=True)))
        # The lines repeat, so those of one whole turn are compared.
        turn = 5 if game == GAMES[0] else 7
        early, late = (statistics.mean(each[start : start + turn]) for start in (4, 499))
        print(f"{game}, line 500: {late / early:.2f} times line 5 ({early * 1000:.0f} ms, {late * 1000:.0f} ms)")


def say(case, line):
    case.become(case.dispute.said(line)[0])
    case.dispute.legal()


def judges(folder):
    draft = Draft.read(documents.parse(documents.Document(1, battle(1, turns=5))))

    def judge(name):
        (folder / f"{name}.yaml").write_text(draft.head)
        waits = [seconds(server.tap, name, change, "say", line) for change, line in enumerate(draft.lines)]
        return waits, [play.text for play in rules.resolve(folder / f"{name}.yaml").plays] == list(draft.lines)

    rules = adjudicator.load("combat-hex")
    with serving(folder) as server, ThreadPoolExecutor(20) as pool:
        waits, whole = zip(*pool.map(judge, [f"table-{n}" for n in range(20)]), strict=True)
    waits = [wait for own in waits for wait in own]
    print(f"20 judges at once: {len(waits)} lines, no error, {sum(whole)} files whole", end="; ")
    print(f"a wait of {statistics.median(waits):.2f} s at the median, and {max(waits):.1f} s at most")


def refusals(folder):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))

    for name in limits.CASES:
        taken = python("-m", "adjudicator", *limits.arguments(name, folder), preexec_fn=cap)
        print(f"refusing {name}, under 1 GB: {taken:.1f} s")


def sizes(_):
    for game in GAMES:
        clauses = (rule.clauses.splitlines() for rule in adjudicator.load(game).rule() if rule.executable)
        lengths = [sum(line.strip()[:1] not in ("", "#") for line in lines) for lines in clauses]
        print(f"{game}, lines of clauses in a rule: median {statistics.median(lengths):g}, most {max(lengths)}")


PARTS = {each.__name__: each for each in (commands, worked, growth, memory, long_game, judges, refusals, sizes)}

if __name__ == "__main__":
    gc.set_threshold(200_000, 20, 100)
    for part in sys.argv[1:] or PARTS:
        with tempfile.TemporaryDirectory() as scratch:
            PARTS[part](Path(scratch))
