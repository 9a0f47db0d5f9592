"""Input just past each limit. The tests hold each to its message, and the benchmark times it."""

from typing import NamedTuple

GAME = "game: combat-hex\n"
PAIR = GAME + "models: {a: {side: good, attacks: 1, kill-zone: [b]}, b: {side: evil, attacks: 1}}\n"
FIGHT = PAIR + "play: [combat phase]"
HOUSE = 'rule house "House":\n    says "It never ends."\n'
ALIASES = "".join(f"x{n + 1}: &x{n + 1} [{', '.join([f'*x{n}'] * 9)}]\n" for n in range(30))


class Case(NamedTuple):
    situation: str
    message: str
    overlay: str = ""


CASES = {
    "models": Case(GAME + "models:\n" + "".join(f"  m{n}: {{side: good}}\n" for n in range(201)), "200"),
    "lines": Case(PAIR + "play:\n" + "  - a passes\n" * 5001, "5,000"),
    "size": Case(PAIR + "note: " + "x" * 1_000_000, "1 MB"),
    "aliases": Case("x0: &x0 [a]\n" + ALIASES, "50,000"),
    "nesting": Case(GAME + "note: " + "[" * 100_000, "50 levels"),
    "dice": Case(FIGHT.replace("attacks: 1", "attacks: 501"), "500"),
    "dice in a line": Case(PAIR + f"play: [good rolls {'1 ' * 501}for combat]", "500"),
    "a loop": Case(FIGHT, "House", HOUSE + '    before combat:\n        repeat:\n            say "again"\n'),
    "a recursion": Case(
        FIGHT, "House", HOUSE + '    procedure spin "a spin":\n        do spin\n    before combat:\n        do spin\n'
    ),
    "a growing list": Case(
        FIGHT,
        "keeps growing",
        HOUSE
        + "    record a game's heap: list of number = [1]\n"
        + "    before combat:\n        repeat:\n            set the heap to the heap + the heap\n",
    ),
    "nested searches": Case(
        FIGHT,
        "House",
        HOUSE
        + "    before combat if "
        + "any count in [1, 2, 3, 4, 5, 6, 7, 8, 9] where " * 12
        + 'the count is 0:\n        say "never"\n',
    ),
}


def arguments(name, folder):
    (folder / "situation.yaml").write_text(CASES[name].situation, encoding="utf-8")
    (folder / "house.rules").write_text(CASES[name].overlay, encoding="utf-8")
    return ["resolve", folder / "situation.yaml", *(["--rules", folder / "house.rules"] if CASES[name].overlay else [])]
