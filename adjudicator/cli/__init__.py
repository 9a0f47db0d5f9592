"""The `adjudicator` command."""

import atexit
import gc
from importlib import import_module

import click

# The module of each command. A judge waits for start-up, so only the one that is called is imported.
_MODULES = {
    **{name: name for name in ("resolve", "judge", "serve", "site", "points", "graph")},
    **dict.fromkeys(("rule", "ask", "when", "between", "diff"), "queries"),
    **dict.fromkeys(("army", "score"), "sheets"),
    "check": "checks",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        # A book is a great many small objects that all stay alive, so collection finds nothing, and least at the end.
        atexit.register(gc.freeze)
        gc.set_threshold(200_000, 20, 100)
        if cmd_name not in _MODULES:
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{_MODULES[cmd_name]}"), f"{cmd_name}_command")
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="adjudicator")
def main() -> None:
    """Cited rulings for tabletop judges. Unofficial."""
