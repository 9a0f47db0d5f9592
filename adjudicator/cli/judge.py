"""The command that rules on a dispute as it is typed."""

import sys
from pathlib import Path

import click

from adjudicator.cli.options import Options, refuse, shared_options, show
from adjudicator.errors import InputError
from adjudicator.prompt.session import Session
from adjudicator.render.data import as_json
from adjudicator.situation.lines import MOST_CHARACTERS
from adjudicator.text import harmless, listed


@click.command("judge")
@click.argument("file", required=False, type=click.Path(path_type=Path, dir_okay=False))
@shared_options
def judge_command(options: Options, file: Path | None) -> None:
    """Rule on a dispute a line at a time, at a prompt or from standard input. FILE is continued, or begun."""
    session = Session(options.supplied_shelf(), file)

    def respond(line: str) -> None:
        try:
            if len(line) > MOST_CHARACTERS:
                raise InputError(f"a line may have {MOST_CHARACTERS:,} characters")
            text, data = session.answer(line)
        except InputError as error:
            refuse(error.faults, json=options.json)
        else:
            if text:
                show(as_json(data) if options.json else text)

    if sys.stdin.isatty():
        from adjudicator.prompt.terminal import converse

        show(session.greeting())
        converse(session, respond)
    else:
        for line in click.open_file("-", encoding="utf-8-sig", errors="replace"):
            respond(line)
            if session.is_over:
                break
    if session.case and session.case.change:
        click.echo(harmless(f"Saved in {listed(map(str, session.case.paths))}"), err=True)
