"""An unofficial rules knowledge base and judge's assistant. Start with `load`."""

from adjudicator.api import Rulebook, load
from adjudicator.checks.checking import Checked
from adjudicator.errors import Fault, InputError
from adjudicator.executor.ruling import Need, OpenPoint, Play, Provenance, Ruling, SetAside, Step
from adjudicator.queries.lookup import PointEntry, RuleEntry

__all__ = [
    "Checked",
    "Fault",
    "InputError",
    "Need",
    "OpenPoint",
    "Play",
    "PointEntry",
    "Provenance",
    "RuleEntry",
    "Rulebook",
    "Ruling",
    "SetAside",
    "Step",
    "load",
]
