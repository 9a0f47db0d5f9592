"""Holds an army list or a score to its `expect` block."""

from collections.abc import Iterator

from adjudicator.checks.expectations import REFUSED, as_text, texts, ungrounded, unsaid, written
from adjudicator.executor import log
from adjudicator.executor.review import Review
from adjudicator.executor.trace import Mark, unique
from adjudicator.language import types
from adjudicator.language.book import Book
from adjudicator.situation.documents import Entry
from adjudicator.situation.reader import stated
from adjudicator.situation.sheets import is_army
from adjudicator.text import fold

_KEYS = {
    types.ARMY: ("faults", "unchecked", "totals", "cites", "open-points", "says"),
    types.SCORE: ("ended", "winner", "totals", "result", "awards", "needs", "cites", "open-points", "says"),
}


def sheet_of(book: Book, root: Entry, expect: Entry) -> str | None:
    """A list is known by its models, and a score by expecting `ended` or a refusal. None is a situation."""
    is_score = stated(expect, "ended") or (stated(expect, REFUSED) and not stated(root, "models"))
    return types.ARMY if is_army(book, root) else types.SCORE if is_score else None


def sheet_unmet(review: Review, expect: Entry) -> list[str]:
    keys = expect.fields("`expect`", _KEYS[review.sheet])
    own = _army if review.sheet == types.ARMY else _score
    wording = [*(step.text for step in review.entries(log.Said)), *review.assumptions()]
    return [
        *own(review, keys),
        *ungrounded(keys, review.cites, review.marked(Mark.POINT)),
        *(unsaid(keys["says"], wording) if "says" in keys else ()),
    ]


def _army(review: Review, keys: dict[str, Entry]) -> Iterator[str]:
    faults = review.found("fault")
    wanted = sorted(texts(keys["faults"])) if "faults" in keys else []
    left = [step.rules[0] for step in faults if step.rules]
    is_each_found = all(_taken(left, choices) for choices in sorted(wanted, key=lambda each: "|" in each))
    if left or not is_each_found:
        found = "; ".join(f"{step.text} ({', '.join(step.rules[:1])})" for step in faults)
        yield f"the faults are: {found or 'none'}, where {', '.join(wanted) or 'none'} is expected"
    open_rules = unique([*(gap.rule for gap in review.gaps), *(x for s in review.found("unchecked") for x in s.rules)])
    for rule in texts(keys["unchecked"]) if "unchecked" in keys else ():
        if (rule.removeprefix("not ") in open_rules) == rule.startswith("not "):
            yield f"what is unchecked is {', '.join(open_rules) or 'nothing'}, where `{rule}` is expected"
    if "totals" in keys:
        yield from _figures("totals", review.figures(), keys["totals"])


def _taken(rules: list[str], choices: str) -> bool:
    found = next((rule for rule in choices.split("|") if rule in rules), None)
    if found:
        rules.remove(found)
    return bool(found)


def _score(review: Review, keys: dict[str, Entry]) -> Iterator[str]:
    figures, awards = review.figures(), review.entries(log.Awarded)
    sides = [side.label for side in review.setting.cast.sides.values()]
    items = {side: [each.points for each in awards if each.side == side] for side in sides}
    actual = figures | {"result": figures, "awards": items}
    for key in ("ended", "winner", "totals", "result", "awards"):
        if key in keys:
            yield from _figures(key, actual.get(key), keys[key])
    needs = sorted(f"{gap.error.need.by} {gap.error.need.what}".removeprefix("game ") for gap in review.all_gaps())
    if needs != (wanted := sorted(texts(keys["needs"])) if "needs" in keys else []):
        yield f"what is needed is {', '.join(needs) or 'nothing'}, not {', '.join(wanted) or 'nothing'}"


def _figures(name: str, actual: object, wanted: Entry) -> Iterator[str]:
    if isinstance(wanted.value, dict):
        found = {fold(key): value for key, value in actual.items()} if isinstance(actual, dict) else {}
        for key, entry in wanted.value.items():
            yield from _figures(f"{name} {key}", found.get(fold(key)), entry)
    elif as_text(actual) != as_text(wanted.plain()):
        yield f"{name} is {written(as_text(actual))}, not {written(wanted.plain())}"
