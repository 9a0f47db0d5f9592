"""What a judge is told at the prompt, after each line."""

from dataclasses import replace
from itertools import groupby

from adjudicator.executor.legal import Legal
from adjudicator.executor.ruling import Ruling
from adjudicator.language import types
from adjudicator.live.disputes import Dispute
from adjudicator.render.data import plain
from adjudicator.render.rulings import closing, needed, part_lines, section, still_open
from adjudicator.render.story import cites, details, points, story
from adjudicator.render.terminal import paragraph, sections
from adjudicator.text import listed, sentence, shown

_HEADINGS = {"roll": "Rolls", "choice": "Choices", "reply": "Replies", "play": "Plays", "phase": "Phases"}


def greeting(dispute: Dispute) -> str:
    game, lines = dispute.book.game, len(dispute.draft.lines)
    title = paragraph(f"{game.title}, {game.edition_title}. Unofficial.", bold=True)
    if not dispute.stated_models:
        hint = f"Add a model with `add NAME {game.sides[0]}`, then say what happened. `help` lists the commands."
        return f"{title}\n{paragraph(hint)}"
    so_far = paragraph(f"{listed(dispute.stated_models)}; {lines} {'line' if lines == 1 else 'lines'} so far.")
    return sections([title, so_far, paragraph(dispute.recent.summary)], _next(dispute))


def news(dispute: Dispute, reached: int, number: int, doubts: list[str]) -> str:
    """The verdict on a line, with those of the lines that waited for it. `reached` counts those told before."""
    ruling = dispute.recent
    parts = [x for x in story(ruling, dispute.report.skipped) if x.line > reached or (x.line == reached == 0)]
    told = [x for x in parts if x.line <= dispute.played.reached or x.line == number]
    owed = {need.text for need in ruling.needs}
    lines = [
        line
        for part in told
        for line in part_lines(ruling, part._replace(steps=[x for x in part.steps if x[1].text not in owed]), False)
    ]
    if (play := dispute.verdict(number)) and play.verdict == "unreached":
        lines.append(paragraph(f"It waits: {play.why}." if owed else sentence(play.why), " " * 7))
    stopped = [x.play for x in story(ruling, dispute.report.skipped) if x.line <= reached and x.play]
    said = {step.text for part in told for _, step in part.steps}
    lines += [
        paragraph(f'So "{x.text}" is CANCELLED.', " " * 7, colour="yellow")
        for x in stopped
        if x.verdict == "cancelled" and x.why in said
    ]
    return "\n".join([*lines, *(paragraph(each, " " * 7, dim=True) for each in doubts), *_next(dispute)])


def doubts(dispute: Dispute) -> list[str]:
    """What the recent lines rest on besides the printed rules."""
    ruling, said = dispute.recent, [play.text for play in dispute.recent.plays]
    assumed = (f"Assumed: {sentence(text)}" for text in ruling.assumptions if f"given {text}" not in said)
    return [*assumed, *(f"A reading, not print: {text}" for text, _ in points(ruling))]


def revision(done: str, before: Dispute, dispute: Dispute) -> str:
    """After a change to the table, the ruling is told again if it has moved."""
    is_new = dispute.draft.lines and dispute.recent.summary != before.recent.summary
    again = [paragraph(dispute.recent.summary, bold=True), *_next(dispute)] if is_new else []
    return "\n".join([paragraph(done, hang=2), *again])


def _next(dispute: Dispute) -> list[str]:
    ruling = dispute.recent
    steps, lines = {step.text: step for step in ruling.steps}, []
    for need in ruling.needs:
        step = steps.get(need.text)
        what, say = needed([replace(need, text=f"{need.text} {cites(ruling, step)}") if step else need])
        lines += [what, *(paragraph(x, "      ", dim=True) for x in (details(ruling, step) if step else ())), say]
    return [*section("Still open", still_open(ruling)), *section("Needed next", lines)]


def owed_lines(dispute: Dispute) -> list[str]:
    return [each.need.say for each in dispute.played.owed]


def news_data(dispute: Dispute, number: int | None = None) -> dict[str, object]:
    ruling = plain(dispute.recent)
    kept = {key: ruling[key] for key in ("status", "summary", "needs", "still_open", "assumptions", "models", "labels")}
    steps = [step for step in dispute.recent.steps if number and step.after_line >= number]
    return {"line": number, "play": dispute.verdict(number) if number else None, "steps": steps, **kept}


def line_text(ruling: Ruling, number: int) -> str:
    """One line's verdict, with all that it rests on."""
    part = next(each for each in story(ruling) if each.line == number)
    heading, *rest = part_lines(ruling, part, False)
    play = ruling.plays[number - 1]
    if play.verdict in ("legal", "unreached"):
        grounds = [f"{sentence(play.why)} {cites(ruling, play)}", *details(ruling, play)]
        rest = [*(paragraph(each, " " * 7) for each in grounds if not part.steps or play.set_aside), *rest]
    return sections([heading, *rest], *closing(ruling))


def legal_text(dispute: Dispute, legal: list[Legal]) -> str:
    blocks = [
        section(_HEADINGS[kind], [paragraph(" | ".join(x.text + " ?" * (not x.sure) for x in own), "  ")])
        for kind, own in groupby(legal, key=lambda each: each.kind)
    ]
    notes = ["With `?`, a figure or a roll that is lacking will decide."] * any(not each.sure for each in legal)
    if len(dispute.speakers()) < len(dispute.played.waiting.state.models):
        notes.append("`next MODEL` lists another model's plays.")
    return sections(*blocks, [paragraph(each, dim=True) for each in notes]) or "Nothing more can be played."


def state_text(dispute: Dispute) -> str:
    models = [paragraph(", ".join(figures(dispute, name)), f"  {name}: ", hang=4) for name in dispute.recent.models]
    refused, reached = dispute.played.refusals, dispute.played.reached
    lines = [
        paragraph(text + " (illegal)" * (number in refused) + " (waits)" * (number > reached), f"{number:5}. ")
        for number, text in enumerate(dispute.draft.lines, 1)
    ]
    return sections(section("Models", models), section("Lines", lines), _next(dispute)) or "The table is empty."


def figures(dispute: Dispute, name: str) -> list[str]:
    """How a model stands, without the defaults that nothing has touched."""
    ruling, stated = dispute.recent, dispute.model(name).start
    usual = {x.key for x in dispute.book.given(types.MODEL) if x.name not in stated} - {*ruling.changes.get(name, ())}
    known = {
        key: value
        for key, value in ruling.models[name].items()
        if key not in usual and value is not False and value not in (None, (), name)
    }
    return [key if value is True else f"{key} {shown(value)}" for key, value in known.items()]
