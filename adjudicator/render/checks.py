"""What `check` found."""

from adjudicator.checks.checking import Checked
from adjudicator.render.terminal import paragraph
from adjudicator.text import harmless


def check_text(checked: Checked) -> str:
    lines = [harmless(str(fault)) for fault in checked.faults]
    if checked.without_clauses:
        lines.append(paragraph(", ".join(checked.without_clauses), "Executable, but with no clauses: "))
    if checked.not_exercised is not None:
        lines.append(paragraph(", ".join(checked.not_exercised) or "none", "Exercised by no worked ruling: "))
    if checked.rules:
        lines.append(f"{checked.rules} rules compile, {checked.executable} of them with clauses.")
    if checked.rulings:
        lines.append(f"{checked.held} of {checked.rulings} worked rulings hold.")
    count = len(checked.faults)
    return "\n".join([*lines, f"{count or 'No'} {'fault' if count == 1 else 'faults'}."])
