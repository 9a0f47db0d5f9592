"""A few of the random games that `scripts/random_play.py` plays by the thousand."""

from collections import Counter

import pytest
import random_play
from playing import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_random_games_keep_the_invariants(game):
    random_play.run(game, games=7, length=25, from_seed=0, tally=(tally := Counter()))
    assert tally["offered"] > 30 and tally["illegal"] > 10
