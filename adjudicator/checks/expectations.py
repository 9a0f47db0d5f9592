"""Holds a ruling to the `expect` block of its situation."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence

from adjudicator.errors import suggest
from adjudicator.executor.report import Report
from adjudicator.language import types
from adjudicator.situation.documents import Entry, Plain
from adjudicator.text import fold

REFUSED = "refused"
_KEYS = ("plays", "needs", "models", "result", "cites", "open-points", "says")
_VERDICTS = ("legal", "illegal", "cancelled", "unreached")
# The rule that stops a line must be among its first few.
_LEADING = 3


def unmet(ruling: Report, expect: Entry) -> list[str]:
    """What the ruling has that the block does not expect."""
    keys = expect.fields("`expect`", _KEYS)
    absent = Entry(expect.line, "")
    return [
        *_plays(ruling, keys.get("plays", absent)),
        *_needs(ruling, keys.get("needs")),
        *_models(ruling, keys.get("models", absent)),
        *_result(ruling, keys.get("result", absent)),
        *ungrounded(keys, ruling.cites, ruling.points()),
        *(unsaid(keys["says"], _wording(ruling)) if "says" in keys else ()),
    ]


def _wording(ruling: Report) -> Iterator[str]:
    yield from (play.why for play in ruling.plays)
    yield from (each.need.text for each in ruling.played.owed)
    yield from (text for step in (*ruling.steps, *ruling.still_open()) for text in (step.text, *step.working))
    yield from (aside.why for step in ruling.steps for aside in step.set_aside)
    yield from ruling.assumptions()


def unsaid(entry: Entry, wording: Iterable[str]) -> Iterator[str]:
    """The phrases that are expected and not there or, after `not`, the reverse. A phrase is of whole words."""
    whole = "\n".join(map(fold, wording))
    for phrase in texts(entry):
        is_said = bool(re.search(rf"(?<!\w){re.escape(fold(phrase.removeprefix('not ')))}(?!\w)", whole))
        if is_said == phrase.startswith("not "):
            yield f"{'something' if is_said else 'nothing'} says `{phrase.removeprefix('not ')}`"


def ungrounded(keys: dict[str, Entry], cited: Collection[str], flagged: Collection[str]) -> Iterator[str]:
    """The rules and open points that are expected, and not there."""
    if "cites" in keys:
        yield from (f"nothing cites {rule}" for rule in missing(cited, texts(keys["cites"])))
    if "open-points" in keys:
        for name in texts(keys["open-points"]):
            if (is_missing := bool(missing(flagged, [name.removeprefix("not ")]))) != name.startswith("not "):
                yield f"the open point {name.removeprefix('not ')} is {'not ' * is_missing}flagged"


def texts(entry: Entry) -> list[str]:
    return [each.text("an expectation") for each in entry.items("this expectation")]


def missing(present: Collection[str], wanted: Sequence[str]) -> list[str]:
    return [choices for choices in wanted if not set(choices.split("|")).intersection(present)]


def as_text(value: object) -> Plain:
    return [as_text(item) for item in value] if isinstance(value, list | tuple) else fold(str(value))


def written(value: Plain) -> str:
    return f"[{', '.join(map(written, value))}]" if isinstance(value, list) else str(value)


def _plays(ruling: Report, entry: Entry) -> Iterator[str]:
    expected = {}
    for key, value in entry.pairs("`plays`"):
        words = value.text("a verdict").split()
        if key.text("a line") not in [str(number + 1) for number in range(len(ruling.plays))]:
            raise key.error(f"`play` has no line {key.value}")
        if not words or words[0] not in _VERDICTS:
            raise value.error(f"a verdict is one of: {', '.join(_VERDICTS)}")
        expected[key.text("a line")] = words
    for number, play in enumerate(ruling.plays, 1):
        verdict, *rules = expected.get(str(number), ["legal"])
        is_buried = verdict != "legal" and rules and missing(play.cites[:_LEADING], ["|".join(rules)])
        if play.verdict != verdict or missing(play.cites, rules) or is_buried:
            actual = " ".join([play.verdict, *play.cites])
            yield f"line {number} ({play.text}) is {actual}, not {' '.join([verdict, *rules])}: {play.why}"


def _needs(ruling: Report, entry: Entry | None) -> Iterator[str]:
    if entry and entry.value == "any":
        return
    needs = [each.need for each in ruling.played.owed]
    owed = sorted(fold(f"{need.by} {need.what} {need.dice}") for need in needs if need.kind == "roll")
    wanted = sorted(map(fold, texts(entry))) if entry else []
    if bool(needs) != bool(entry) or owed != wanted:
        actual = "; ".join(need.text for need in needs) or "nothing is needed"
        yield f"{actual}, where {', '.join(wanted) or ('a fact or a choice' if entry else 'nothing')} is expected"


def _models(ruling: Report, entry: Entry) -> Iterator[str]:
    models = {fold(name): model for name, model in ruling.models.items()}
    for name, fields in entry.pairs("`models`"):
        if (model := models.get(fold(name.text("a model")))) is None:
            raise name.error(f"there is no model `{name.value}`")
        for key, wanted in fields.pairs("a model"):
            actual = model.get(key.text("a key"))
            if key.value == "states":
                known = [each.key for each in ruling.setting.book.given(types.MODEL) if each.type.name == "state"]
                if unknown := next((s for s in texts(wanted) if s.removeprefix("not ") not in known), None):
                    raise wanted.error(f"there is no state `{unknown}`{suggest(unknown, known)}")
                holds = all((s.removeprefix("not ") in model["states"]) != s.startswith("not ") for s in texts(wanted))
            else:
                holds = as_text(actual) == as_text(wanted.plain())
            if not holds:
                yield f"{name.value} has {key.value} {written(as_text(actual))}, not {written(wanted.plain())}"


def _result(ruling: Report, entry: Entry) -> Iterator[str]:
    for key, wanted in entry.pairs("`result`"):
        actual = as_text(ruling.result().get(key.text("a key")))
        if _in_any_order(actual) != _in_any_order(as_text(wanted.plain())):
            yield f"the result has {key.value} {written(actual)}, not {written(wanted.plain())}"


def _in_any_order(value: Plain) -> object:
    """Groups, and the members of each, may come in any order."""
    if isinstance(value, list) and all(isinstance(group, list) for group in value):
        return sorted(sorted(map(str, group)) for group in value)
    return value
