"""An unofficial rules knowledge base and judge's assistant. Start with `load`."""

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
