"""The check of an army list, a score, and a score to fill in, for a terminal."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePath

from adjudicator.errors import Fault
from adjudicator.executor.findings import ArmyCheck, Award, Score
from adjudicator.executor.ruling import Step
from adjudicator.language import types
from adjudicator.language.syntax.declarations import Field
from adjudicator.render.rulings import closing, needed, section
from adjudicator.render.story import cites, details
from adjudicator.render.terminal import paragraph, sections
from adjudicator.scoresheets import BlankScore
from adjudicator.situation.models import ARMIES
from adjudicator.text import listed, sentence, shown


def verdict(check: ArmyCheck) -> str:
    if faults := len(check.faults):
        return f"ILLEGAL: {faults} {'fault' if faults == 1 else 'faults'}"
    return "Legal as far as checked" if check.unchecked else "Legal"


def army_text(check: ArmyCheck) -> str:
    return sections(
        [paragraph(sentence(verdict(check)), bold=True, colour="green" if check.legal else "red")],
        section("Faults", list(_steps(check, check.faults))),
        section("Totals", [paragraph(f"{key}: {figure(value)}", "  ") for key, value in check.totals.items()]),
        section("Notes", list(_steps(check, check.steps))),
        section("Not checked", [paragraph(sentence(text), "  - ") for text in check.unchecked]),
        *closing(check),
    )


def armies_text(checks: Sequence[tuple[str, ArmyCheck]], unreadable: Sequence[Fault]) -> str:
    """One line for each list, and then the faults."""
    names = [" ".join(filter(None, [PurePath(file).name, x.title and f"({x.title})"])) for file, x in checks]
    rows = [
        (name, check.legal, f"{verdict(check)}; {_headline(check)}")
        for name, (_, check) in zip(names, checks, strict=True)
    ]
    rows += [(PurePath(fault.file or "").name, False, "UNREADABLE: see the error above") for fault in unreadable]
    width = min(max(len(name) for name, _, _ in rows), 40)
    legal = sum(check.legal for _, check in checks)
    return sections(
        [
            paragraph(f"{name:{width}}  {text}", hang=4, colour=None if is_legal else "red")
            for name, is_legal, text in rows
        ],
        *(section(name, list(_steps(x, x.faults))) for name, (_, x) in zip(names, checks, strict=True)),
        [
            paragraph(
                f"{legal} of {len(rows)} lists have no fault. Check one by itself to see what was not checked.",
                dim=True,
            )
        ],
    )


def _headline(check: ArmyCheck) -> str:
    return ", ".join(f"{figure(value)} {key}" for key, value in list(check.totals.items())[:2])


def figure(value: object) -> str:
    if isinstance(value, Mapping):
        return listed(f"{shown(each)} for {name}" for name, each in value.items())
    return "unknown" if value is None else shown(value)


def _steps(result: ArmyCheck | Score, steps: Sequence[Step]) -> Iterator[str]:
    for step in steps:
        yield paragraph(f"{sentence(step.text)} {cites(result, step)}", "  - ")
        yield from (paragraph(text, "      ", dim=True) for text in details(result, step))


def score_text(score: Score) -> str:
    sides = dict.fromkeys([*score.totals, *(award.side for award in score.awards)])
    return sections(
        [paragraph(score.summary, bold=True)],
        list(_steps(score, [step for step in score.steps if step.text[1:] not in score.summary])),
        *(
            section(
                f"{side}: {score.totals[side]}" if side in score.totals else f"{side}, so far",
                [_award(score, x) for x in score.awards if x.side == side] or ["  Nothing scores."],
            )
            for side in sides
        ),
        section("Needed", list(needed(score.needs, "Add"))),
        *closing(score),
    )


def award_text(award: Award) -> str:
    instead = f", instead of {listed(map(str, award.instead_of), 'or')}" if award.instead_of else ""
    return f"for {award.text}{instead}"


def _award(score: Score, award: Award) -> str:
    return paragraph(f"{award_text(award)} {cites(score, award)}", f"{award.points:4} ")


def template_text(blank: BlankScore) -> str:
    first, *others = blank.side_names
    return "\n".join(
        [
            f"# {blank.title}. Fill in what you know; `adjudicator score` asks for whatever else it needs.",
            *(f"{key}: {value}" for key, value in blank.settled.items()),
            *(line for field in blank.game for line in _blank(field, "")),
            f"{ARMIES}:",
            f"  {first}:",
            *(line for field in blank.sides for line in _blank(field, "    ")),
            *(line for side in others for line in (f"  {side}:", *(f"    {field.key}:" for field in blank.sides))),
        ]
    )


def _blank(field: Field, indent: str) -> list[str]:
    choices = ["yes", "no"] if field.type.name == types.TRUTH else types.words_of(field.type.name)
    hint = sentence(": ".join(filter(None, [field.asking or field.key, listed(choices, "or")])))
    lead = f"{indent}# "
    return [
        *textwrap.wrap(hint, 100, initial_indent=lead, subsequent_indent=lead, break_on_hyphens=False),
        f"{indent}{field.key}:",
    ]
