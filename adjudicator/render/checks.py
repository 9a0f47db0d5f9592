"""What `check` found."""

from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from adjudicator.checks.checking import Checked
from adjudicator.render.terminal import paragraph
from adjudicator.text import harmless

if TYPE_CHECKING:
    from adjudicator.checks.mutation import Mutation


def check_text(checked: Checked) -> str:
    lines = [harmless(str(fault)) for fault in checked.faults]
    if checked.without_clauses:
        lines += _by_game("Executable, but with no clauses", checked.without_clauses)
    if checked.not_exercised is not None:
        lines += _by_game("Exercised by no worked ruling", checked.not_exercised)
    if checked.rules:
        lines.append(f"{checked.rules} rules compile, {checked.executable} of them with clauses.")
    if checked.rulings:
        lines.append(f"{checked.held} of {checked.rulings} worked rulings hold.")
    count = len(checked.faults)
    return "\n".join([*lines, f"{count or 'No'} {'fault' if count == 1 else 'faults'}."])


def mutation_text(mutation: "Mutation") -> str:
    lines = [
        harmless(f"{x.file}:{x.line}:{x.column}: {x.change}{f' ({x.rule})' * bool(x.rule)}")
        + "; it alters nothing in any ruling" * (not x.is_reached)
        for x in mutation.unnoticed
    ]
    totals = [
        f"{game}: worked rulings notice {noticed:,} of {tried:,} changes ({noticed / tried:.1%})."
        for (game, tried), noticed in zip(mutation.tried.items(), mutation.noticed.values(), strict=True)
    ]
    heading = ["No worked ruling notices these changes:"] if lines else []
    return "\n".join([*heading, *lines, *(totals or ["There is nothing to change."])])


def _by_game(heading: str, rules: Sequence[str]) -> list[str]:
    games = groupby((rule.partition(" ") for rule in rules), key=lambda parts: parts[0])
    lines = [paragraph(", ".join(parts[2] for parts in group), f"  {game}: ") for game, group in games]
    return [f"{heading}:", *lines] if lines else [f"{heading}: none"]
