"""Plays random games, and holds each to what must be true of any. python scripts/random_play.py GAME LINES [SEED]

A game starts from the table and the first lines of a worked ruling, with more special rules dealt out. Then come lines
from the executor's own list of legal ones, and sentences filled in at random, which are mostly illegal.
"""

import gc
import re
import sys
import traceback
from collections import Counter
from contextlib import suppress
from functools import cache, partial

from hypothesis import HealthCheck, Phase, given, note, seed, settings
from hypothesis import strategies as st
from restating import TWISTS

from adjudicator import InputError
from adjudicator.executor.fillers import Fillers
from adjudicator.executor.legal import legal_lines
from adjudicator.executor.report import Report
from adjudicator.language import sources, types
from adjudicator.language.patterns import Slot, show
from adjudicator.live.disputes import Dispute
from adjudicator.live.drafts import MODELS, Draft
from adjudicator.shelf import Shelf
from adjudicator.situation import documents
from adjudicator.situation.entries import EntryReader

SHELF = Shelf()
PAYMENT = re.compile(r"(.+) (?:pays|spends) \d+ (AP|Might|Will|Fate)\b")
GROUNDLESS = re.compile("these rules have no place|is not part of these rules")


@cache
def tables(game):
    files = sources.files([sources.KB / "rulings" / game], ".yaml")
    found = (Draft.read(documents.parse(each)) for path in files for each in documents.split(sources.read(path).text))
    return [each for each in found if not each.get("without") and not each.get("expect", "refused")]


def dealt(draft, chance):
    """The table, with another rule or two for some of its models."""
    dispute = Dispute.of(SHELF, draft.changed([(["expect"], None)])._replace(lines=()))
    book, reader = dispute.book, EntryReader(dispute.book, dispute.situation.cast)
    fields = [x for x in book.given(types.MODEL) if x.name in book.rule_fields and not x.lenient]
    for name in chance.choices(dispute.stated_models, k=chance.randint(0, 4)):
        field = chance.choice(fields)
        old, spellings = dispute.draft.get(MODELS, name, field.key) or [], sorted(reader.spellings(field).values())
        if isinstance(old, list) and spellings:
            cost = "" if types.ranked(field.type.name)[1] else f" {chance.randint(0, 2)}"
            with suppress(InputError):
                dispute = dispute.changed([((MODELS, name, field.key), [*old, chance.choice(spellings) + cost])])
    return dispute


def any_sentence(dispute, chance):
    if dispute.draft.lines and chance.random() < 0.3:
        return chance.choice(dispute.draft.lines)
    state, form = dispute.played.waiting.state, chance.choice(dispute.reader.forms())
    fillers, speaker = Fillers(state), chance.choice(list(state.cast.models.values()))
    words = {x.name: chance.choice(fillers.of(x, speaker) or ["1"]) for x in form if isinstance(x, Slot)}
    return show(form, words)


def with_figures(text, chance):
    return re.sub(r"\b_\b", lambda _: str(chance.randint(1, 6)), text)


def next_line(dispute, chance):
    """A line, and whether the executor offered it as sure."""
    owed = [each.need for each in dispute.played.owed]
    if chance.random() < 0.25:
        return any_sentence(dispute, chance), False
    if owed and chance.random() < 0.7:
        need = chance.choice(owed)
        return chance.choice(need.options) if need.options else with_figures(need.say.split(" | ")[0], chance), False
    models = dispute.played.waiting.state.models
    listed = partial(legal_lines, dispute.played.waiting, dispute.reader, chance.sample(models, min(len(models), 1)))
    if not (legal := (chance.random() < 0.9 and listed(phases=False)) or listed()):
        return any_sentence(dispute, chance), False
    line = chance.choice(legal)
    return with_figures(line.text, chance) if line.kind == "roll" and "_" in line.text else line.example, line.sure


def play(draft, chance, length, tally):
    dispute, opening = dealt(draft, chance), list(draft.lines[: chance.randint(0, len(draft.lines))])
    for _ in range(2 * length):
        if len(dispute.draft.lines) >= length or not dispute.played.waiting.stack:
            break
        text, is_offered = dispute.draft.text, False
        try:
            text, is_offered = (opening.pop(0), False) if opening else next_line(dispute, chance)
            after, number = dispute.said(text)
        except InputError as error:
            assert not is_offered or "has no cell" in str(error), (dispute.draft.text, text, error)
            assert "without end" not in str(error), (dispute.draft.text, text, error)
            continue
        except Exception:
            note(f"{dispute.draft.text}  - {text}")
            raise
        verdict = after.report.plays[number - 1 - after.report.skipped].verdict
        assert not is_offered or verdict == "legal", (after.draft.text, text, verdict)
        check_standing(after)
        if verdict != "unreached":
            dispute = after
            tally.update(["lines", verdict, *["offered"] * is_offered])
    return dispute


def check_standing(dispute):
    for each in dispute.played.owed:
        assert (each.need.by, each.need.kind) != ("judge", "choice"), (dispute.draft.text, each.need.text)
    tracks = [field.name for field in dispute.book.given(types.MODEL) if field.type.name == "track"]
    for model in dispute.situation.cast.models.values():
        fields = dispute.played.machine.world.fields(model)
        assert all(fields.get(name, 0) >= 0 for name in tracks), (dispute.draft.text, model)


def whole(draft, shelf=SHELF):
    root = documents.parse(documents.Document(1, draft.text))
    return Report.of(book := shelf.book_for(root), shelf.situation(book, root))


def outcome(report):
    steps = [(step.text, step.cites) for step in report.steps]
    return report.models, report.result(), [each.need for each in report.played.owed], steps


def check_whole(dispute, chance, tally):
    draft, report = dispute.draft, whole(dispute.draft)
    note(draft.text)
    stepwise = Report(dispute.played, dispute.situation.lines)
    assert (stepwise.plays, outcome(stepwise)) == (report.plays, outcome(report))
    stopped = (x for x in report.plays if x.verdict in ("illegal", "cancelled") and not GROUNDLESS.search(x.why))
    for each in (*report.steps, *(play for play in stopped if not play.text.startswith("given "))):
        grounds = {*each.cites, *each.principles}
        assert grounds and grounds <= dispute.book.rules.keys(), each
    paid = Counter((x.line, x.rules[0], *found.groups()) for x in report.said if (found := PAYMENT.match(x.text)))
    assert all(count == 1 for (line, *_), count in paid.items() if line), paid
    check_illegal_lines(draft, report, chance, tally)
    twist = chance.choice(TWISTS)
    if restated := twist(dispute, chance):
        note(f"{twist.__name__}:\n{restated.draft.text}")
        other = whole(restated.draft, restated.shelf or SHELF)
        assert [x.verdict for x in other.plays] == [x.verdict for x in report.plays]
        assert dict(other.models) == restated.models(report.models)
        assert len(other.played.owed) == len(report.played.owed)
        tally[twist.__name__] += 1


def check_illegal_lines(draft, report, chance, tally):
    """They are all taken out, and then one line is put in at another place."""
    kept = [play for play in report.plays if play.verdict != "illegal"]
    lines, place = [play.text for play in kept], chance.randint(0, len(kept))
    with suppress(InputError):
        lines.insert(place, chance.choice(draft.lines))
        if (other := whole(draft._replace(lines=tuple(lines)))).plays[place].verdict == "illegal":
            note(f"with only line {place + 1} illegal: {lines}")
            assert [*other.plays[:place], *other.plays[place + 1 :]] == kept
            assert outcome(other) == outcome(report)
            tally["inserted"] += 1


def run(game, games, length, from_seed, tally):
    """Counts what was played in `tally`."""

    @seed(from_seed)
    @settings(
        max_examples=games, deadline=None, database=None, phases=[Phase.generate], suppress_health_check=HealthCheck
    )
    @given(st.sampled_from(range(len(tables(game)))), st.randoms(use_true_random=True))
    def one_game(table, chance):
        dispute = play(tables(game)[table], chance, length, tally)
        if dispute.draft.lines:
            check_whole(dispute, chance, tally)
            tally["games"] += 1

    one_game()


def main(game, lines, from_seed="0"):
    gc.set_threshold(200_000, 20, 100)
    tally, number = Counter(), int(from_seed)
    while tally["lines"] < int(lines):
        try:
            run(game, 50, 40, number, tally)
        except Exception:
            traceback.print_exc()
            tally["failed seeds"] += 1
        print(f"seed {number}: {dict(tally)}", flush=True)
        number += 1
    sys.exit(tally["failed seeds"] > 0)


if __name__ == "__main__":
    main(*sys.argv[1:])
