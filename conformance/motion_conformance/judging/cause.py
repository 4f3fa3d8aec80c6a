"""A cause: one reason that a group of cases fails."""

from typing import Literal

from msgspec import Struct

#: Wrong under any design; a difference from LitMotion; a quirk that the library has corrected without declaring it.
CauseKind = Literal["broken", "difference", "corrected"]


class Cause(Struct, frozen=True):
    #: One plain sentence.
    summary: str
    #: The ids of the cases that fail for this reason, the simplest first.
    cases: tuple[str, ...]
    kind: CauseKind = "difference"
