"""Types, written as authors write them: `number`, `model`, `list of die`, `one of (a, b)`."""

NUMBER, TRUTH, TEXT, RULE, NOTHING = "number", "truth", "text", "rule", "nothing"
MODEL, SIDE, PARTY, DIE, GAME, WINDOW = "model", "side", "party", "die", "game", "window"
HEX, DIRECTION, LINE, CORNER = "hex", "direction", "line", "corner"
# A rule as a model lists it, with what its phrase gives: a cost, a range, a kind of weapon.
ENTRY = "entry"
ROUNDING = "one of (up, down, never)"
MANNER = "one of (through, along, touching)"
ANY = "any"

# The files besides situations, and the procedure of a game's rules that goes through each.
ARMY, SCORE = "army", "score"
SHEETS = {ARMY: "muster", SCORE: "reckoning"}

# How some things are typed in a situation, and what they are to a rule.
WRITTEN = {"track": NUMBER, "face": NUMBER, "measure": NUMBER, "state": TRUTH, "rules": f"list of {ENTRY}"}
BASIC = {NUMBER, TRUTH, TEXT, RULE, PARTY, HEX, DIRECTION, LINE, CORNER, "distances", "row", *WRITTEN}


def list_of(item: str) -> str:
    return f"list of {item}"


def item_of(type_: str) -> str | None:
    return type_.removeprefix("list of ") if type_.startswith("list of ") else None


def one_of(words: tuple[str, ...]) -> str:
    return f"one of ({', '.join(words)})"


def words_of(type_: str) -> list[str]:
    return type_[len("one of (") : -1].split(", ") if type_.startswith("one of (") else []


def ranked(type_: str) -> tuple[str, list[str]]:
    """`rule of (a, b)` and `rules of (a, b)` as the bare type and the classes. Any other type has none."""
    bare, _, classes = type_.partition(" of (")
    return (bare, classes[:-1].split(", ")) if bare in (RULE, "rules") and classes else (type_, [])


def innermost(type_: str) -> str:
    return innermost(item) if (item := item_of(type_)) else type_


def plain(type_: str) -> str:
    return list_of(plain(item)) if (item := item_of(type_)) else WRITTEN.get(bare := ranked(type_)[0], bare)


def fits(actual: str, wanted: str) -> bool:
    if actual in (wanted, NOTHING) or wanted == ANY:
        return True
    if (inner := item_of(actual)) and (wanted_inner := item_of(wanted)):
        return fits(inner, wanted_inner)
    return wanted == PARTY and actual in (MODEL, SIDE)


def common(left: str, right: str) -> str | None:
    return right if fits(left, right) else left if fits(right, left) else None


# Each primitive's parameters and result. `T` is any one type throughout.
PRIMITIVES: dict[str, tuple[tuple[str, ...], str]] = {
    "not": ((TRUTH,), TRUTH),
    "exists": ((ANY,), TRUTH),
    "is empty": ((list_of(ANY),), TRUTH),
    "has": ((MODEL, RULE), TRUTH),
    "ignores": ((MODEL, RULE), TRUTH),
    **dict.fromkeys(("at least", "at most", "more than", "less than"), ((NUMBER, NUMBER), TRUTH)),
    **dict.fromkeys("+-*/", ((NUMBER, NUMBER), NUMBER)),
    **dict.fromkeys(("rounded-up", "rounded-down", "absolute"), ((NUMBER,), NUMBER)),
    **dict.fromkeys(("sum", "lowest", "highest"), ((list_of(NUMBER),), NUMBER)),
    "count": ((list_of(ANY),), NUMBER),
    **dict.fromkeys(("first", "last"), ((list_of("T"),), "T")),
    "all-but-last": ((list_of("T"),), list_of("T")),
    "all-but-first": ((list_of("T"),), list_of("T")),
    "pairs": ((list_of("T"),), list_of(list_of("T"))),
    "shared": ((list_of("T"), list_of("T")), list_of("T")),
    "item": ((list_of("T"), NUMBER), "T"),
    "position": ((list_of("T"), "T"), NUMBER),
    "flattened": ((list_of(list_of("T")),), list_of("T")),
    "connected": ((list_of(list_of("T")),), list_of(list_of("T"))),
    "mentions": ((TEXT, TEXT), TRUTH),
    "made-of": ((TEXT, list_of(TEXT)), TRUTH),
    "first-name": ((TEXT,), TEXT),
    "distinct": ((list_of("T"),), list_of("T")),
    "repeated": ((NUMBER, NUMBER), list_of(NUMBER)),
    "most-pairs": ((list_of(list_of("T")),), NUMBER),
    "as-model": ((PARTY,), MODEL),
    "cited": ((RULE,), RULE),
    "listed": ((MODEL, RULE), list_of(ENTRY)),
    "showing": ((list_of(DIE), list_of(NUMBER)), list_of(DIE)),
    "costs": ((MODEL, RULE), list_of(NUMBER)),
    "unpriced": ((MODEL, RULE), TRUTH),
    "measured": (("distances", MODEL), NUMBER),
    "forgetting": (("distances", list_of(MODEL)), "distances"),
    "next-hex": ((HEX, DIRECTION), HEX),
    "around": ((HEX,), list_of(HEX)),
    "path": ((HEX, list_of(DIRECTION)), list_of(HEX)),
    "those-within": ((list_of("T"), list_of(HEX), HEX, NUMBER), list_of("T")),
    "hexes-apart": ((HEX, HEX), NUMBER),
    "turned": ((DIRECTION, NUMBER), DIRECTION),
    "turns-between": ((DIRECTION, DIRECTION), NUMBER),
    "direction-to": ((HEX, HEX), DIRECTION),
    "steps-left-and-right": ((HEX, DIRECTION, HEX), list_of(NUMBER)),
    **dict.fromkeys(("column", "row"), ((HEX,), NUMBER)),
    "line-between": ((HEX, HEX), LINE),
    "ends": ((LINE,), list_of(CORNER)),
    "corners": ((HEX,), list_of(CORNER)),
    "corner-name": ((CORNER, HEX), TEXT),
    "hexes-met": ((CORNER, CORNER, MANNER), list_of(HEX)),
    "lines-met": ((CORNER, CORNER, MANNER), list_of(LINE)),
    "lines-crossed": ((CORNER, CORNER, list_of(LINE)), list_of(LINE)),
}

# What a picture can show, and the value that each shape is drawn from.
SHAPES = {
    "extent": HEX,
    "pointer": DIRECTION,
    "tag": TEXT,
    **dict.fromkeys(("tint", "hatch", "piece", "reach", "trail", "ring"), list_of(HEX)),
    **dict.fromkeys(("bar", "dashes", "wave", "dots"), list_of(LINE)),
    **dict.fromkeys(("ray", "broken-ray"), list_of(list_of(CORNER))),
    **dict.fromkeys(("tie", "arrow", "prop", "flight", "part"), list_of(MODEL)),
}

GLOBALS = {
    "directions": list_of(DIRECTION),
    "models": list_of(MODEL),
    "sides": list_of(SIDE),
    "forms": list_of(TEXT),
    GAME: GAME,
    WINDOW: WINDOW,
}
CONSTANTS = {"true": (True, TRUTH), "false": (False, TRUTH), "nothing": (None, NOTHING)}

# The fields that the executor itself keeps.
BUILT_IN_FIELDS = {
    MODEL: {"side": SIDE, "label": TEXT, "removed": TRUTH, "stated": list_of(TEXT), "unoffered": list_of(TEXT)},
    SIDE: {"side": SIDE, "opponent": SIDE, "awarded": NUMBER},
    GAME: {"lacking": TRUTH},
    PARTY: {"side": SIDE},
    DIE: {"face": NUMBER, "score": NUMBER, "roller": PARTY, "rerolled": TRUTH, "purpose": TEXT, "target": MODEL},
    ENTRY: {"rule": RULE, "cost": NUMBER},
    "activation": {"agreed": TRUTH},
}
