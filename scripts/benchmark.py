"""Times commands and rulings, and sizes the rules. Run it with the project installed: python scripts/benchmark.py"""

import shlex
import statistics
import subprocess
import sys
import time
from pathlib import Path

import adjudicator
from adjudicator.situation import documents

ROOT = Path(__file__).parent.parent


def seconds(work, *arguments, **options):
    start = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - start


def battle_line(pairs):
    """Two ranks on the hex board. One walks up to the other, and every pair fights."""
    figures = "attacks: 1, toughness: 3, move: 4, wounds: 2, ap: 1"
    models, moves, combats = {}, [], []
    for n in range(pairs):
        models[f"g{n}"] = f"side: good, shots: 1, range: 9, at: [{2 * n}, 9], facing: N"
        models[f"e{n}"] = f"side: evil, at: [{2 * n}, 4], facing: S"
        moves.append(f"g{n} moves N N N N")
        combats += [f"combat of g{n}", "good rolls 5 for combat", "evil rolls 2 for combat", "good rolls 4 for damage"]
    cast = "".join(f"  {name}: {{{figures}, {own}}}\n" for name, own in models.items())
    return f"models:\n{cast}play: [{', '.join(['good action phase', *moves, 'combat phase', *combats])}]"


COMMANDS = [
    "resolve examples/ward.yaml",
    "rule Ward --game combat-hex",
    "ask 'can I strike up' --game mesbg",
    "when 'I charge' --game mesbg",
    "between Ward Dread --game combat-hex",
]


def main():
    for text in COMMANDS:
        command = [sys.executable, "-m", "adjudicator", *shlex.split(text)]
        runs = [seconds(subprocess.run, command, check=True, capture_output=True, cwd=ROOT) for _ in range(5)]
        print(f"{text}, median of 5: {statistics.median(runs):.1f} s")
    for game in ("combat-hex", "mesbg"):
        rules, files = adjudicator.load(game), sorted((ROOT / "kb" / "rulings" / game).glob("*.yaml"))
        texts = [each.text for path in files for each in documents.split(path.read_text(encoding="utf-8"))]
        times = [seconds(rules.resolve, text) for text in texts]
        median, tail = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        print(f"{game}, {len(times)} rulings: median {median:.2f} s, 95% {tail:.2f} s, most {max(times):.1f} s")
        clauses = (rule.clauses.splitlines() for rule in rules.rule() if rule.executable)
        sizes = [sum(line.strip()[:1] not in ("", "#") for line in lines) for lines in clauses]
        print(f"{game}, lines of clauses in a rule: median {statistics.median(sizes):g}, most {max(sizes)}")
    print(f"60 models on hexes, 152 lines: {seconds(adjudicator.load('combat-hex').resolve, battle_line(30)):.1f} s")


if __name__ == "__main__":
    main()
