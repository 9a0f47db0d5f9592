"""Sight lines, held to a slow method that shares no code with the product, and to the board's symmetries."""

import json
import random
from fractions import Fraction
from functools import cache
from itertools import pairwise, product

import pytest

from adjudicator.table import sight
from adjudicator.table.hexes import Hex

# The slow method works in cube coordinates. A point lies in the hex whose centre is nearest, so a point on a side
# has two nearest centres and a corner has three. A line is walked in exact fractions from one such change to the next.
NAMES = ["N", "NE", "SE", "S", "SW", "NW"]
STEPS = [(0, -1, 1), (1, -1, 0), (1, 0, -1), (0, 1, -1), (-1, 1, 0), (-1, 0, 1)]


def plus(one, other):
    return tuple(a + b for a, b in zip(one, other, strict=True))


def offset(cube):
    return cube[0], cube[1] + cube[0] // 2


def corner(cube, index):
    """The corner between sides `index - 1` and `index`."""
    return plus(cube, tuple(Fraction(n, 3) for n in plus(STEPS[index - 1], STEPS[index % 6])))


@cache
def nearest(point):
    nearby = product(*(range(round(n) - 1, round(n) + 2) for n in point[:2]))
    far = {(q, r, -q - r): (q - point[0]) ** 2 + (r - point[1]) ** 2 + (q + r + point[2]) ** 2 for q, r in nearby}
    return frozenset(cube for cube in far if far[cube] == min(far.values()))


@cache
def walk(start, end):
    """The nearest centres of each stretch of a line, and of each point between stretches, the ends included."""
    times = {Fraction(0), Fraction(1)}
    for one, other in ((0, 1), (1, 2), (2, 0)):
        a, b = start[one] - start[other], end[one] - end[other]
        times |= {(n - a) / (b - a) for n in range(int(min(a, b)) - 1, int(max(a, b)) + 2) if a != b}
    times = sorted(time for time in times if 0 <= time <= 1)

    def at(time):
        return nearest(tuple(a + (b - a) * time for a, b in zip(start, end, strict=True)))

    return [at((a + b) / 2) for a, b in pairwise(times)], [at(time) for time in times]


def slow_meetings(start, end):
    stretches, points = walk(start, end)
    through = {cube for each in stretches if len(each) == 1 for cube in each}
    along = {cube for each in stretches if len(each) == 2 for cube in each} - through
    return {"through": through, "along": along, "touching": set().union(*points) - through - along}


def left_of(start, end, point):
    return (end[0] - start[0]) * (point[1] - start[1]) > (end[1] - start[1]) * (point[0] - start[0])


def slow_is_clear(start, end, source, goal, walls, others):
    if start == end:
        return True
    stretches, points = walk(start, end)
    passed = set().union(*stretches)
    if passed & others or any(each in walls for each in stretches + points):
        return False
    for centres in points[1:-1]:
        # At a corner, a wall on each hand closes the way.
        here = [wall for wall in walls if len(centres) == 3 and wall < centres]
        if len({left_of(start, end, tuple(Fraction(n, 2) for n in plus(*wall))) for wall in here}) == 2:
            return False
    own = [(source, points[0]), (goal, points[-1])]
    return not any(frozenset((cube, beyond)) in walls for cube, centres in own for beyond in centres & passed)


def slow_sees(board):
    source, facing, goal, walls, others = board
    return any(
        all(
            slow_is_clear(corner(source, facing + hand), corner(goal, side + n), source, goal, walls, others)
            for n in (0, 1)
        )
        for hand in (0, 1)
        for side in range(6)
    )


def test_what_a_line_meets():
    chance = random.Random(1)
    for _ in range(150):
        cubes = [(q, r, -q - r) for q, r in ((chance.randint(-4, 4), chance.randint(-4, 4)) for _ in range(2))]
        indices = [chance.randrange(6) for _ in cubes]
        start, end = (corner(cube, index) for cube, index in zip(cubes, indices, strict=True))
        ours = [sight.corners(Hex(*offset(cube)))[index] for cube, index in zip(cubes, indices, strict=True)]
        for manner, expected in slow_meetings(start, end).items() if start != end else ():
            assert set(sight.hexes_met(*ours, manner)) == set(map(offset, expected)), (cubes, indices, manner)


def random_board(chance):
    """A target somewhere in the shooter's arc, with walls and warriors strewn between them."""
    left, right = chance.choice([pair for pair in product(range(5), repeat=2) if any(pair)])
    goal = plus(tuple(left * n for n in STEPS[5]), tuple(right * n for n in STEPS[1]))
    between = sorted(set().union(*walk(corner((0, 0, 0), 0), corner(goal, 3))[1]))
    walls = {
        frozenset((cube, plus(cube, chance.choice(STEPS)))) for cube in chance.choices(between, k=chance.randint(0, 6))
    }
    return (0, 0, 0), 0, goal, walls, set(chance.choices(between, k=chance.randint(0, 1))) - {(0, 0, 0), goal}


def moved(board, turns, mirror):
    def move(cube):
        cube = (-cube[0], -cube[2], -cube[1]) if mirror else cube
        for _ in range(turns):
            cube = (-cube[1], -cube[2], -cube[0])
        return plus(cube, (7, 4, -11))

    source, facing, goal, walls, others = board
    heading = STEPS.index(plus(move(plus(source, STEPS[facing])), tuple(-n for n in move(source))))
    return move(source), heading, move(goal), {frozenset(map(move, wall)) for wall in walls}, set(map(move, others))


def ruled_sees(rules, board):
    source, facing, goal, walls, others = board
    sides = [(one, STEPS.index(plus(other, tuple(-n for n in one)))) for one, other in map(sorted, walls)]
    friend = {"side": "good", "facing": "N"}
    situation = {
        "map": {"impassable": ["{},{} {}".format(*offset(cube), NAMES[side]) for cube, side in sides]},
        "models": {
            "archer": {"side": "good", "shots": 1, "range": 20, "at": offset(source), "facing": NAMES[facing]},
            "target": {"side": "evil", "at": offset(goal), "facing": "N"},
            **{f"friend{number}": friend | {"at": offset(cube)} for number, cube in enumerate(others)},
        },
        "without": ["5.02"],
        "play": ["archer shoots target"],
    }
    return rules.resolve(json.dumps(situation)).plays[0].verdict == "legal"


@pytest.fixture(scope="module")
def boards():
    chance = random.Random(2)
    return [random_board(chance) for _ in range(60)]


def test_a_shot_is_ruled_as_the_slow_method_has_it(hex_rules, boards):
    expected = [slow_sees(board) for board in boards]
    assert [ruled_sees(hex_rules, moved(board, 0, False)) for board in boards] == expected
    assert 10 < sum(expected) < 50


@pytest.mark.parametrize(("turns", "mirror"), list(product(range(6), (False, True)))[1:])
def test_turning_or_mirroring_the_board_changes_no_shot(hex_rules, boards, turns, mirror):
    for board in boards[turns * 2 + mirror :: 12]:
        assert ruled_sees(hex_rules, moved(board, turns, mirror)) == slow_sees(board)
