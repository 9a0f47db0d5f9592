"""How often `ask` has a right rule in its top three, or rightly declines.

Usage: python scripts/measure_ask.py [--misses] [FILE.tsv ...]. The columns are `game`, `question` and `rules`, which is
the ids that settle it, parted by `|`, or `none`.
"""

import csv
import sys
from functools import cache
from pathlib import Path

import adjudicator

QUESTIONS = Path(__file__).parent.parent / "tests" / "questions"
load = cache(adjudicator.load)


def marked(path):
    """Each question's row, its top three answers, and whether they are right."""
    with path.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            found = [answer.id for answer in load(row["game"]).ask(row["question"]).answers[:3]]
            yield row, found, bool(set(found or ["none"]) & set(row["rules"].split("|")))


def main(arguments):
    for path in [Path(each) for each in arguments if each != "--misses"] or sorted(QUESTIONS.glob("*.tsv")):
        results = list(marked(path))
        covered = [is_right for row, _, is_right in results if row["rules"] != "none"]
        others = [is_right for row, _, is_right in results if row["rules"] == "none"]
        print(
            f"{path.name}: {sum(covered + others)} of {len(results)} right"
            f" ({sum(covered)} of {len(covered)} covered, {sum(others)} of {len(others)} declined)"
        )
        for row, found, is_right in results:
            if "--misses" in arguments and not is_right:
                print(f"  {row['question']}\n    wanted {row['rules']}, got {'|'.join(found) or 'none'}")


if __name__ == "__main__":
    main(sys.argv[1:])
