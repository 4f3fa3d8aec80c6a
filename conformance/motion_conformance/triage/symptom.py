"""What goes wrong in a failure, in a form that is the same wherever one mistake shows."""

from typing import cast

from msgspec import Struct

from motion_oracle.acceptance.observations import STATE_FIELDS, Observation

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
