"""Builds the site: writes Sphinx's sources, runs it, and puts the result in place."""

import io
import multiprocessing
import os
import re
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace, patch_docutils

from adjudicator.errors import InputError
from adjudicator.language.sources import KB
from adjudicator.pools import Progress
from adjudicator.render.html import TEMPLATES
from adjudicator.shelf import Shelf
from adjudicator.site import folders
from adjudicator.site.domain import RulesDomain, RulesError
from adjudicator.site.pages import PAGES
from adjudicator.site.work import Results, worked_out
from adjudicator.text import slug

# The manual and its examples stand beside `kb`, in a wheel as in a checkout.
_MANUAL, _EXAMPLES = KB.parent / "docs", KB.parent / "examples"
_READ_FIRST = ("judges", "organisers", "commands", "situations")
_SETTINGS = {
    "project": "Adjudicator",
    "html_title": "The judge's reference",
    "extensions": ["adjudicator.site", "myst_parser"],
    "primary_domain": "rules",
    "include_patterns": ["**.rst", "docs/*.md"],
    "html_theme": "furo",
    "templates_path": [str(TEMPLATES / "theme")],
    "myst_heading_anchors": 3,
    "smartquotes": False,
    "html_copy_source": False,
    "html_use_index": False,
    "html_permalinks": False,
    # A browser does not let a page from a file fetch another.
    "html_show_search_summary": False,
}


def build(shelf: Shelf, folder: Path, progress: Progress) -> tuple[Path, int]:
    """Gives the first page, and how many there are. The folder is left as it was unless the build succeeds."""
    folders.check(folder)
    results = worked_out(shelf, progress)
    with TemporaryDirectory() as name:
        source, built = Path(name) / "source", Path(name) / "built"
        shutil.copytree(_MANUAL, source / "docs")
        shutil.copytree(_EXAMPLES, source / "examples")
        for page, text in _sources(results):
            (source / page).parent.mkdir(parents=True, exist_ok=True)
            (source / f"{page}.rst").write_text(text, encoding="utf-8")
        for _ in progress("Writing the pages", [source], 1):
            _run_sphinx(source, built, results)
        files = folders.install(built, folder)
    return folder / "index.html", sum(file.endswith(".html") for file in files)


def _run_sphinx(source: Path, built: Path, results: Sequence[Results]) -> None:
    warnings = io.StringIO()
    with patch_docutils(), docutils_namespace():
        trees, jobs = source / "trees", os.cpu_count() or 1
        app = Sphinx(source, None, built, trees, "html", dict(_SETTINGS), None, warnings, parallel=jobs)
        cast(RulesDomain, app.env.get_domain("rules")).results = {each.contents.game: each for each in results}
        try:
            app.build()
        except RulesError as error:
            raise InputError(str(error).replace(f"{source}/", "")) from None
        finally:
            # After an error, Sphinx leaves its writers waiting for ever.
            for writer in multiprocessing.active_children():
                writer.terminate()
    if text := re.sub(r"\x1b\[[\d;]*m", "", warnings.getvalue()).strip():
        raise InputError(*text.replace(f"{source}/", "").splitlines())


def _sources(results: Sequence[Results]) -> Iterator[tuple[str, str]]:
    """Of what a user wrote, they hold only rule ids, which the grammar keeps to letters, digits, `.` and `-`."""
    names = dict.fromkeys([*_READ_FIRST, *sorted(path.stem for path in _MANUAL.glob("*.md"))])
    manual = _contents("The manual", [f"docs/{name}" for name in names])
    games = _contents("The games", [f"{each.contents.game}/index" for each in results])
    yield "index", _page("The judge's reference", "page:: home") + games + manual
    for contents, _, _ in results:
        game, charts = contents.game, {slug(title): (title, x) for title, x in contents.front["charts"].items()}
        yield f"{game}/index", _page(contents.book.game.title, f"page:: game {game}") + _contents("", list(PAGES))
        for name, page in PAGES.items():
            below = _contents("", [f"timing/{each}" for each in charts]) if name == "timing" else ""
            yield f"{game}/{name}", _page(page.title, f"page:: {name} {game}") + below
        for name, (title, moment) in charts.items():
            yield f"{game}/timing/{name}", _page(title, f"timing:: {moment}\n   :game: {game}")
        for rule in contents.book.rules:
            yield contents.address(rule), f":orphan:\n\n.. rules:rule:: {game}/{rule}\n"


def _page(title: str, directive: str) -> str:
    return f"{title}\n{'=' * len(title)}\n\n.. rules:{directive}\n\n"


def _contents(caption: str, pages: Sequence[str]) -> str:
    lines = [":hidden:", *[f":caption: {caption}"] * bool(caption), "", *pages]
    return ".. toctree::\n" + "".join(f"   {line}\n" for line in lines) + "\n"
