"""An unofficial rules knowledge base and judge's assistant. Start with `load`."""

from adjudicator.api import Rulebook, load
from adjudicator.checks.checking import Checked
from adjudicator.errors import Fault, InputError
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
from adjudicator.queries.lookup import EditionEntry, RuleEntry
from adjudicator.queries.points import PointEntry, QuestionEntry, ReadingEntry

__all__ = [
    "Alternative",
    "Checked",
    "EditionEntry",
    "Fault",
    "InputError",
    "Need",
    "OpenPoint",
    "OtherEdition",
    "Play",
    "PointEntry",
    "Provenance",
    "QuestionEntry",
    "ReadingEntry",
    "RuleEntry",
    "Rulebook",
    "Ruling",
    "SetAside",
    "Step",
    "load",
]
