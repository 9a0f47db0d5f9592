"""What a shell offers for an argument that is half typed."""

import os
from collections.abc import Iterable
from pathlib import Path

import click

from adjudicator.books import Books
from adjudicator.errors import InputError
from adjudicator.language.book import Book
from adjudicator.queries.when.understanding import occasions
from adjudicator.text import slug


def _books(context: click.Context) -> list[Book]:
    given = context.params
    try:
        return Books(
            given.get("game"), given.get("edition"), map(Path, given.get("rules") or ()), given.get("event")
        ).books()
    except InputError:
        return []


def _starting(names: Iterable[str], typed: str) -> list[str]:
    """Bash does not quote what it is offered, so there the words are joined with hyphens, which match as well."""
    is_bash = os.environ.get("_ADJUDICATOR_COMPLETE", "").startswith("bash")
    found = (slug(name) if is_bash else name for name in names if slug(name).startswith(slug(typed)))
    return sorted(set(found))


def rule_names(context: click.Context, _: click.Parameter, typed: str) -> list[str]:
    rules = [rule for book in _books(context) for rule in book.rules.values() if rule.id not in book.dropped]
    return _starting((rule.id if typed[:1].isdigit() else rule.name for rule in rules), typed)


def rule_lists(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    done, comma, last = typed.rpartition(",")
    return [done + comma + name for name in rule_names(context, parameter, last)]


def moment_names(context: click.Context, _: click.Parameter, typed: str) -> list[str]:
    return _starting((each.title for book in _books(context) for each in occasions(book)), typed)


def edition_names(context: click.Context, _: click.Parameter, typed: str) -> list[str]:
    shelf = Books(context.params.get("game"))
    return _starting((edition for book in _books(context) for edition in shelf.editions(book.game.name)), typed)
