"""The one sentence that opens a ruling: what was stopped, what came of it, and what is owed."""

from collections.abc import Sequence

from adjudicator.executor.log import Said
from adjudicator.executor.ruling import Need, Play, Step
from adjudicator.language.book import Book
from adjudicator.text import listed, sentence

_MOST_STOPPED = 2
_MOST_OUTCOMES = 3
_MOST_NEEDS = 3


def summarise(
    book: Book,
    plays: Sequence[Play],
    said: Sequence[Said],
    needs: Sequence[Need],
    still_open: Sequence[Step],
    skipped: int,
) -> str:
    """`skipped` counts the lines before `plays`, of which nothing is told."""

    def cited(text: str, rules: Sequence[str]) -> str:
        return f"{text} ({book.label(rules[0])})" if rules else text

    numbered = enumerate(plays, skipped + 1)
    stopped = [(number, play) for number, play in numbered if play.verdict in ("illegal", "cancelled")]
    parts = [
        (
            number,
            cited(
                f'"{play.text}" is illegal, because {play.why}' if play.verdict == "illegal" else play.why, play.cites
            ),
        )
        for number, play in stopped[-_MOST_STOPPED:]
    ]
    told = {play.why for _, play in stopped}
    # The weightiest steps are told, and of equal ones the latest.
    outcomes = sorted(
        (step for step in reversed(said) if step.weight and step.text not in told), key=lambda s: -s.weight
    )
    chosen = [step for step in outcomes if step.weight == outcomes[0].weight]
    chosen = chosen[: max(_MOST_OUTCOMES - len(parts) - bool(needs), 0 if needs else 1)]
    parts += [(step.after, cited(step.text, step.rules)) for step in reversed(chosen)]
    clauses = list(dict.fromkeys(text for _, text in sorted(parts, key=lambda part: part[0])))
    if (unsaid := len(stopped) - _MOST_STOPPED) > 0:
        clauses.insert(0, f"{unsaid} earlier {'line is' if unsaid == 1 else 'lines are'} stopped too")
    if plays and not stopped:
        so_far = " so far" * any(play.verdict == "unreached" for play in plays)
        clauses.insert(0, (f"the last {len(plays)} lines are legal" if skipped else "the play is legal") + so_far)
    if needs:
        more = [f"{rest} more {'is' if rest == 1 else 'are'} owed"] if (rest := len(needs) - _MOST_NEEDS) > 0 else []
        clauses.append(("now " if clauses else "") + listed([*(need.text for need in needs[:_MOST_NEEDS]), *more]))
    proviso = f" {sentence('but ' + cited(still_open[0].text, still_open[0].cites))}" if still_open else ""
    return sentence("; ".join(clauses) or "nothing has been played") + proviso
