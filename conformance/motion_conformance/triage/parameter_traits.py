"""The traits that a motion or a sequence has from its parameters, whatever its time."""

from collections.abc import Iterator
from functools import lru_cache

from motion_oracle import Create, Insert, Interval, Join, Sequence
from motion_oracle.model import child_names
from motion_oracle.rules.eases import split_name


def holding(clauses: dict[str, bool]) -> Iterator[str]:
    return (clause for clause, holds in clauses.items() if holds)


def ease_trait(ease: str) -> str:
    return f"the ease is {ease}"


@lru_cache(maxsize=4096)
def parameter_traits(made: Create | Sequence) -> frozenset[str]:
    traits = set(_timing_traits(made))
    traits.update(_value_traits(made) if isinstance(made, Create) else _sequence_traits(made))
    return frozenset(traits)


def _timing_traits(made: Create | Sequence) -> Iterator[str]:
    direction, shape = split_name(made.ease)
    return holding(
        {
            "the ease is not Linear": made.ease != "Linear",
            ease_trait(made.ease): made.ease != "Linear",
            f"the ease is an {direction} one": made.ease != "Linear",
            f"the ease is of the {shape} family": made.ease != "Linear",
            "there is a delay": made.delay != 0,
            "the delay is negative": made.delay < 0,
            "the delay is EveryLoop": made.delay_type == "EveryLoop",
            "values are written during the delay": made.delay > 0 and not made.skip_values_during_delay,
            "values are skipped during the delay": made.skip_values_during_delay is True,
            "it loops": made.loops not in (0, 1),
            "it has 0 loops": made.loops == 0,
            "it loops for ever": made.loops < 0,
            "loops is below -1": made.loops < -1,
            f"the loop type is {made.loop_type}": made.loop_type != "Restart",
            "the loop type is Flip or Yoyo": made.loop_type in ("Flip", "Yoyo"),
            "the loop type is not Restart": made.loop_type != "Restart",
            "immediate_bind is off": not made.immediate_bind,
            "it ignores the time scale": made.ignore_time_scale,
            "it is on a named dispatcher": made.dispatcher is not None,
        }
    )


def _value_traits(made: Create) -> Iterator[str]:
    keys, is_whole = made.curve or (), made.kind in ("int", "long")
    return holding(
        {
            "the duration is not above 0": made.duration <= 0,
            "the duration is negative": made.duration < 0,
            f"the kind is {made.kind}": made.kind != "float",
            "the value is a whole number": is_whole,
            "the value swings": made.kind in ("punch", "shake"),
            "the value has components": isinstance(made.start, tuple),
            f"the rounding is {made.rounding}": is_whole,
            "it does not start from 0": isinstance(made.start, int | float) and made.start != 0,
            "the text is rich": made.rich_text,
            "the text is scrambled": made.scramble != "None",
            "the text is not ASCII": not f"{made.start}{made.end}".isascii(),
            "it follows a curve": bool(keys),
            "its curve has weights": any(key.in_weight or key.out_weight for key in keys),
            "its curve has a step": any(
                isinstance(t, str) for k in keys for t in (k.in_tangent, k.out_tangent)
            ),
            "cancel_on_error is on": made.cancel_on_error,
        }
    )


def _sequence_traits(made: Sequence) -> Iterator[str]:
    places = {type(item) for item in made.items}
    return holding(
        {
            "there is a sequence": True,
            "a sequence has several children": len(child_names(made)) > 1,
            "a sequence has a join": Join in places,
            "a sequence has an insert": Insert in places,
            "a sequence has a join or an insert": bool(places & {Join, Insert}),
            "a sequence has an interval": Interval in places,
        }
    )
