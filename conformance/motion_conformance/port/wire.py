"""Reads the fields of a step, and writes values and states, as the protocol spells them."""

import math
from typing import Any

from motion_conformance.port.keyframes import DEFAULT_WEIGHT, Key
from motion_conformance.port.motion import Motion
from motion_conformance.port.timing import DelayType, LoopType, Status, Timing
from motion_conformance.port.values import Kind, Rounding, Value, Values

Message = dict[str, Any]


def read_timing(step: Message, duration: float) -> Timing:
    return Timing(
        duration=duration,
        ease=step["ease"],
        delay=step["delay"],
        delay_type=DelayType(step["delay_type"]),
        skip_values_during_delay=step["skip_values_during_delay"],
        loops=step["loops"],
        loop_type=LoopType(step["loop_type"]),
        immediate_bind=step["immediate_bind"],
        ignore_time_scale=step["ignore_time_scale"],
        cancel_on_error=step.get("cancel_on_error", False),
    )


def read_values(step: Message) -> Values[Any]:
    return Values(
        kind=Kind(step["kind"]),
        start=step["from"],
        end=step["to"],
        rounding=Rounding(step.get("rounding", Rounding.TO_EVEN)),
        frequency=step.get("frequency", 0),
        damping_ratio=step.get("damping_ratio", 0.0),
        seed=step.get("seed", 0),
        rich_text=step.get("rich_text", False),
        scramble=step.get("scramble", "None"),
        scramble_characters=step.get("scramble_characters", ""),
    )


def read_key(key: Message) -> Key:
    return Key(
        time=key["time"],
        value=key["value"],
        in_tangent=float(key["in_tangent"]),
        out_tangent=float(key["out_tangent"]),
        in_weight=key.get("in_weight", DEFAULT_WEIGHT),
        out_weight=key.get("out_weight", DEFAULT_WEIGHT),
    )


def written_state(motion: Motion) -> Message:
    state: Message = {"status": motion.status.value, "active": motion.is_active, "playing": motion.is_playing}
    if motion.status is not Status.DISPOSED:
        state["time"] = written_number(motion.time)
        state["completed_loops"] = motion.completed_loops
    return state


def written_value(value: Value) -> object:
    if isinstance(value, list):
        return [written_number(component) for component in value]
    return value if isinstance(value, str) else written_number(value)


def written_number(x: float) -> float | str:
    if math.isfinite(x):
        return x
    if math.isnan(x):
        return "NaN"
    return "Infinity" if x > 0 else "-Infinity"
