"""The command that builds the reference site."""

from pathlib import Path

import click

from adjudicator.cli.options import Options, progress, shared_options, show
from adjudicator.render.data import as_json
from adjudicator.text import harmless


@click.command("site")
@click.argument("folder", type=click.Path(path_type=Path))
@shared_options
def site_command(options: Options, folder: Path) -> None:
    """Build the reference site in FOLDER, for use with no network."""
    from adjudicator.site.building import build

    start, pages = build(options.shelf(), folder, progress)
    show(
        as_json({"index": str(start), "pages": pages})
        if options.json
        else harmless(f"Built {pages:,} pages. Open {start}")
    )
