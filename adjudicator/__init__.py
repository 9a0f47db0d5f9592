"""An unofficial rules knowledge base and judge's assistant. Start with `load`."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from adjudicator.api import Rulebook, load
    from adjudicator.checks.checking import Checked
    from adjudicator.errors import Fault, InputError
    from adjudicator.executor.findings import ArmyCheck, Award, Score
    from adjudicator.executor.ruling import (
        Alternative,
        Need,
        OpenPoint,
        OtherEdition,
        Play,
        Provenance,
        Ruling,
        SetAside,
        Step,
    )
    from adjudicator.queries.answers import (
        Differences,
        Found,
        Graph,
        GraphEdge,
        GraphNode,
        Meeting,
        Mention,
        RuleDifference,
        Search,
        Timeline,
        TimelineStep,
        WorkedRuling,
    )
    from adjudicator.queries.lookup import EditionEntry, RuleEntry
    from adjudicator.queries.points import PointEntry, QuestionEntry, ReadingEntry

__all__ = [
    "Alternative",
    "ArmyCheck",
    "Award",
    "Checked",
    "Differences",
    "EditionEntry",
    "Fault",
    "Found",
    "Graph",
    "GraphEdge",
    "GraphNode",
    "InputError",
    "Meeting",
    "Mention",
    "Need",
    "OpenPoint",
    "OtherEdition",
    "Play",
    "PointEntry",
    "Provenance",
    "QuestionEntry",
    "ReadingEntry",
    "RuleDifference",
    "RuleEntry",
    "Rulebook",
    "Ruling",
    "Score",
    "Search",
    "SetAside",
    "Step",
    "Timeline",
    "TimelineStep",
    "WorkedRuling",
    "load",
]
_HOMES = "errors queries.answers queries.points queries.lookup executor.ruling executor.findings api"


def __getattr__(name: str) -> object:
    """Every command imports this package, so nothing is loaded until it is asked for."""
    homes = (import_module(f"{__name__}.{home}") for home in _HOMES.split() if name in __all__)
    if home := next((each for each in homes if hasattr(each, name)), None):
        return getattr(home, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
