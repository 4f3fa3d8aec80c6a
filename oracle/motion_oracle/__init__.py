"""What LitMotion 2.0.2 does with time: the exact result of any case, and the results that rounding allows.

The names listed here are the public API, which docs/api.md describes.
"""

from .acceptance.difference import Difference
from .acceptance.judge import Verdict, judge
from .acceptance.observations import OBSERVATIONS
from .acceptance.survey import Possibility, Survey, survey
from .errors import InvalidCaseError, OracleError, TooManyCandidatesError, UnspecifiedError
from .model import (
    EASES,
    Append,
    Cancel,
    Case,
    Complete,
    Create,
    Insert,
    Interval,
    Join,
    Key,
    Preserve,
    Reaction,
    Seek,
    Sequence,
    SetSpeed,
    Tick,
)
from .numbers.enclosure import Enclosure
from .numbers.exact import decimal_text
from .playback import ExactEvent, ExactState, ExactStep, play
from .reading import Reading, evaluate
from .rules.kinds import Scrambled, Shaken
from .rules.quirks import QUIRKS
from .trace import Event, MotionState, StepTrace

__all__ = [
    "EASES",
    "OBSERVATIONS",
    "QUIRKS",
    "Append",
    "Cancel",
    "Case",
    "Complete",
    "Create",
    "Difference",
    "Enclosure",
    "Event",
    "ExactEvent",
    "ExactState",
    "ExactStep",
    "Insert",
    "Interval",
    "InvalidCaseError",
    "Join",
    "Key",
    "MotionState",
    "OracleError",
    "Possibility",
    "Preserve",
    "Reaction",
    "Reading",
    "Scrambled",
    "Seek",
    "Sequence",
    "SetSpeed",
    "Shaken",
    "StepTrace",
    "Survey",
    "Tick",
    "TooManyCandidatesError",
    "UnspecifiedError",
    "Verdict",
    "decimal_text",
    "evaluate",
    "judge",
    "play",
    "survey",
]  # fmt: skip
