"""The traits that a motion or a sequence has from its parameters, whatever its time."""

from collections.abc import Iterator
from functools import lru_cache

from motion_oracle import Create, Insert, Interval, Join, Sequence
from motion_oracle.model import child_names
from motion_oracle.rules.eases import split_name

DELAYED, LOOPS, NO_DURATION = "there is a delay", "it loops", "the duration is not above 0"


def holding(clauses: dict[str, bool]) -> Iterator[str]:
    return (clause for clause, holds in clauses.items() if holds)


def ease_trait(ease: str) -> str:
    return f"the ease is {ease}"


@lru_cache(maxsize=4096)
def parameter_traits(made: Create | Sequence) -> frozenset[str]:
    return broad_traits(made).union(holding(_details(made)))


@lru_cache(maxsize=4096)
def broad_traits(made: Create | Sequence) -> frozenset[str]:
    """Those that a library is likely to have code of its own for."""
    clauses = {
        "the ease is not Linear": made.ease != "Linear",
        f"the ease is of the {split_name(made.ease)[1]} family": made.ease != "Linear",
        DELAYED: made.delay != 0,
        "the delay is negative": made.delay < 0,
        LOOPS: made.loops not in (0, 1),
        "it loops for ever": made.loops < 0,
        "the loop type is not Restart": made.loop_type != "Restart",
    }
    if isinstance(made, Sequence):
        places = {type(item) for item in made.items}
        clauses |= {
            "a sequence has a join": Join in places,
            "a sequence has an insert": Insert in places,
            "a sequence has an interval": Interval in places,
        }
    else:
        keys = made.curve or ()
        tangents = (tangent for key in keys for tangent in (key.in_tangent, key.out_tangent))
        clauses |= {
            NO_DURATION: made.duration <= 0,
            "the duration is negative": made.duration < 0,
            f"the kind is {made.kind}": made.kind != "float",
            f"the rounding is {made.rounding}": made.kind in ("int", "long"),
            "the text is not ASCII": not f"{made.start}{made.end}".isascii(),
            "its curve has weights": any(key.in_weight or key.out_weight for key in keys),
            "its curve has a step": any(isinstance(tangent, str) for tangent in tangents),
            "cancel_on_error is on": made.cancel_on_error,
        }
    return frozenset(holding(clauses))


def _details(made: Create | Sequence) -> dict[str, bool]:
    clauses = {
        ease_trait(made.ease): made.ease != "Linear",
        f"the ease is an {split_name(made.ease)[0]} one": made.ease != "Linear",
        "the delay is EveryLoop": made.delay_type == "EveryLoop",
        "values are written during the delay": made.delay > 0 and not made.skip_values_during_delay,
        "values are skipped during the delay": made.skip_values_during_delay is True,
        "it has 0 loops": made.loops == 0,
        "loops is below -1": made.loops < -1,
        f"the loop type is {made.loop_type}": made.loop_type != "Restart",
        "the loop type is Flip or Yoyo": made.loop_type in ("Flip", "Yoyo"),
        "immediate_bind is off": not made.immediate_bind,
        "it ignores the time scale": made.ignore_time_scale,
        "it is on a named dispatcher": made.dispatcher is not None,
    }
    if isinstance(made, Sequence):
        return clauses | {
            "there is a sequence": True,
            "a sequence has several children": len(child_names(made)) > 1,
            "a sequence has a join or an insert": any(isinstance(item, Join | Insert) for item in made.items),
        }
    return clauses | {
        "the value is a whole number": made.kind in ("int", "long"),
        "the value swings": made.kind in ("punch", "shake"),
        "the value has components": isinstance(made.start, tuple),
        "it does not start from 0": isinstance(made.start, int | float) and made.start != 0,
        "the text is rich": made.rich_text,
        "the text is scrambled": made.scramble != "None",
        "it follows a curve": bool(made.curve),
    }
