"""What goes wrong in a failure, in a form that is the same wherever one mistake shows."""

import re
from typing import cast

from msgspec import Struct

from motion_oracle import Case
from motion_oracle.acceptance.observations import STATE_FIELDS, Observation
from motion_oracle.model import all_steps

from ..adapters.connection import Breakdown
from ..protocol.messages import Answer, Error, Unsupported

#: Within one step, each of these decides those after it, and all of them decide the events.
DECIDING: tuple[Observation, ...] = ("time", "status", "completed_loops")
NOT_FINITE = ("NaN", "Infinity", "-Infinity")


class Symptom(Struct, frozen=True):
    """Failures with different symptoms are told apart, and shrinking must keep the symptom."""

    #: The observation that differs, or another name for what went wrong, such as `crash` or `quirk`.
    what: str
    #: Such as `missing`, `extra`, `wrong` or `not finite`; or what a status, a flag or a refusal was.
    how: str = ""
    #: What that status, flag or refusal should have been, or where the time stops.
    due: str = ""


#: Each observation is acceptable alone, but no one way of rounding gives them all.
MIXED_ROUNDING = Symptom("rounding", "mixed")
HANG = Symptom("hang")


class Onset(Struct, frozen=True):
    """Where a trace first goes wrong."""

    step: int
    motion: str
    symptom: Symptom

    @property
    def observation(self) -> Observation:
        return cast(Observation, self.symptom.what)


def carried_into(onset: Onset) -> list[Observation]:
    """What can lead to this by being wrong a step earlier. A figure follows from the time alone."""
    seen = onset.observation
    is_figure = seen in DECIDING or (onset.symptom.how == "wrong" and seen != "order")
    carried: list[Observation] = ["time"] if is_figure else ["time", "status", "active"]
    if seen == "loop":
        carried.append("completed_loops")
    return [*carried, seen] if seen in STATE_FIELDS and seen not in carried else carried


def state_symptom(field: Observation, due: object, reported: object) -> Symptom:
    if field in ("time", "completed_loops"):
        return Symptom(field, "not finite" if reported in NOT_FINITE else "wrong")
    how, wanted = ("not reported" if figure is None else str(figure) for figure in (reported, due))
    return Symptom(field, how, wanted) if field == "status" else Symptom(field, how.lower(), wanted.lower())


def lost_or_extra(number: int) -> str:
    return "extra" if number > 0 else "missing"


def is_hang(answer: Answer) -> bool:
    return isinstance(answer, Breakdown) and answer.fault == "hang"


def breakdown_symptom(case: Case, answer: Error | Unsupported) -> Symptom:
    if is_hang(answer):
        return HANG
    what = (
        "crash" if isinstance(answer, Breakdown) else "error" if isinstance(answer, Error) else "unsupported"
    )
    return Symptom(what, first_words(answer.reason, case))


def first_words(reason: str, case: Case) -> str:
    """Of an adapter's reason, less the names and numbers that come from the case."""
    # Every breach of the protocol begins with the same words.
    line = reason.partition("\n")[0][:400].rpartition("follow the protocol: ")[2]
    unquoted = re.sub(r"""'[^']*'|"[^"]*\"""", "", line.replace(case.id, ""))
    names = {getattr(step, "motion", "") for step in all_steps(case.steps)}
    words = (word for word in re.findall(r"[\w-]+", unquoted) if word.isalpha() and word not in names)
    return " ".join([word for word in words if len(word) > 2][:8])
