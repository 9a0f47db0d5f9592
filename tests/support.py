"""Situations and a tiny game that several test files share."""

import random
from pathlib import Path

from adjudicator import Rulebook
from adjudicator.language import sources
from adjudicator.shelf import Shelf
from adjudicator.situation import documents

ROOT = Path(__file__).parent.parent
WARD = (ROOT / "examples" / "ward.yaml").read_text(encoding="utf-8")

FAST_AND_TYRANT = """
game: combat-hex
attacker: evil
models:
  orc: {side: evil, move: 4, ap: 2, abilities: [Fast 1], at: [4, 0], facing: S}
  lurtz: {side: evil, type: hero, ap: 4, abilities: [Tyrant 1], at: [5, 0], facing: S}
play:
  - evil action phase
  - lurtz uses Tyrant
  - orc uses Fast
  - orc moves S S S S S S S S S S
"""

# A third game, which shares nothing with the other two but the language.
RACE = """
game race "A race":
    edition first "First edition"
    sides red, blue
    dice show 1 to 8
    classes rule, knack, principle
    play meeting

nouns runner, other, user, target: model
nouns knack, copy: rule
nouns dice: list of die
kind model:
    given pace: number
    given lead: number = 0
    given knacks: rules

procedure meeting "the meeting":
    repeat:
        do lap
phase lap "new lap"

permission a user may use a knack
procedure activation(user, knack, target, copy) "a knack":
    take effect

rule 1.1 "Sprinting":
    says "A runner rolls a die for each point of pace, and gains the best."
    permission a runner may sprint
    action "{runner} sprints" during lap:
        require the runner may sprint
        do sprint(the runner)
    procedure sprint(runner) "a sprint":
        the runner rolls the runner's pace dice for sprint as dice
        raise the runner's lead by highest(the die's score for each die in the dice)
        conclude "{the runner} leads by {the runner's lead}"
"""


def rulebook_of(game, files):
    """A rulebook compiled from these sources in place of the built-in ones."""

    class OwnShelf(Shelf):
        def _sources(self, _game):
            return files, {}

    return Rulebook(OwnShelf(game))


def race(more=""):
    return rulebook_of("race", [sources.Source("race.rules", RACE), sources.Source("more.rules", more)])


def worked_rulings(*kinds):
    """(file name, document) for every situation in kb/rulings, or in the other folders named."""
    for path in sorted(path for kind in kinds or ["rulings"] for path in (sources.KB / kind).rglob("*.yaml")):
        for document in documents.split(path.read_text(encoding="utf-8")):
            yield f"{path.parent.name}/{path.name}", document


def sample_of_rulings(count):
    """A seeded sample of those that can be played."""
    return random.Random(1).sample([each for _, each in worked_rulings() if "refused:" not in each.text], count)


def verdicts(ruling):
    return [play.verdict for play in ruling.plays]
