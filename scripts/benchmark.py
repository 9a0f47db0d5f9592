"""Times rulings. Run it with the project installed: python scripts/benchmark.py"""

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


def main():
    rules = adjudicator.load("combat-hex")
    command = [sys.executable, "-m", "adjudicator", "resolve", ROOT / "examples" / "ward.yaml"]
    runs = [seconds(subprocess.run, command, check=True, capture_output=True) for _ in range(5)]
    print(f"The command on examples/ward.yaml, median of 5: {statistics.median(runs):.2f} s")

    files = sorted((ROOT / "kb" / "rulings" / "combat-hex").glob("*.yaml"))
    texts = [each.text for path in files for each in documents.split(path.read_text(encoding="utf-8"))]
    times = [seconds(rules.resolve, text) for text in texts]
    median, tail = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(f"{len(times)} worked rulings: median {median:.2f} s, 95th percentile {tail:.2f} s, most {max(times):.2f} s")
    print(f"60 models on hexes, 152 lines: {seconds(rules.resolve, battle_line(30)):.1f} s")


if __name__ == "__main__":
    main()
