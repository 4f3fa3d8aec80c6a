"""What a hello can say that its library lacks, of the baseline or of a feature that it declares."""

from collections.abc import Callable, Collection, Iterator

from motion_oracle import Case, Complete, Create, Insert, Interval, Join, Seek, Sequence, SetSpeed
from motion_oracle.model import Item, Step, Timing, all_steps, child_names

from .law_steps import Add, Call, Pause, Remove, Restart, Reverse, Revert


def _items(step: object) -> tuple[Item, ...]:
    return (step.item,) if isinstance(step, Add) else getattr(step, "items", ())


_CONTROLS = (Seek, SetSpeed, Complete, Pause, Restart, Reverse, Revert)
_OF_STEP: dict[str, Callable[[Step], bool]] = {
    "delay": lambda step: isinstance(step, Timing) and step.delay != 0,
    "delay.negative": lambda step: isinstance(step, Timing) and step.delay < 0,
    "duration.zero": lambda step: isinstance(step, Create) and step.duration == 0,
    "duration.negative": lambda step: isinstance(step, Create) and step.duration < 0,
    "loops.infinite": lambda step: isinstance(step, Timing) and step.loops < 0,
    "loops.counted": lambda step: isinstance(step, Timing) and step.loops > 1,
    "kind.double": lambda step: isinstance(step, Create) and step.kind == "double",
    "seek.negative": lambda step: isinstance(step, Seek) and step.time < 0,
    "speed.zero": lambda step: isinstance(step, SetSpeed) and step.speed == 0,
    "sequence.loops": lambda step: isinstance(step, Sequence) and step.loops != 1,
    "sequence.delay": lambda step: isinstance(step, Sequence) and step.delay != 0,
    "sequence.ease": lambda step: isinstance(step, Sequence) and step.ease != "Linear",
    "sequence.parallel": lambda step: any(isinstance(item, Join | Insert) for item in _items(step)),
    "sequence.interval": lambda step: any(isinstance(item, Interval) for item in _items(step)),
    "sequence.yoyo": lambda step: isinstance(step, Sequence) and step.loop_type != "Restart",
    "loops.odd-turns": lambda step: (
        isinstance(step, Timing)
        and step.loop_type in ("Flip", "Yoyo")
        and step.loops > 0
        and step.loops % 2 == 1
    ),
    "sequence.empty": lambda step: isinstance(step, Sequence) and not child_names(step),
}
_OF_CHILD: dict[str, Callable[[Timing], bool]] = {
    "sequence.nested": lambda child: isinstance(child, Sequence),
    "sequence.child_loops": lambda child: child.loops != 1,
    "sequence.child_delay": lambda child: child.delay != 0,
}
#: What each one means.
LACKS = {
    "delay": "a delay before the start",
    "delay.negative": "a negative delay",
    "duration.zero": "a duration of 0",
    "duration.negative": "a negative duration",
    "loops.infinite": "endless loops",
    "loops.counted": "a set number of loops",
    "kind.double": "values in binary64",
    "seek.negative": "jumping to a time before 0",
    "speed.zero": "a speed of 0",
    "sequence.loops": "a sequence that loops",
    "sequence.delay": "a sequence with a delay",
    "sequence.ease": "a sequence with an ease",
    "sequence.empty": "a sequence without children",
    "sequence.nested": "a sequence inside another",
    "sequence.child_loops": "a child of a sequence that loops",
    "sequence.child_delay": "a child of a sequence with a delay",
    "sequence.child_events": "events of a child of a sequence",
    "sequence.parallel": "children that are joined or inserted",
    "sequence.interval": "an interval in a sequence",
    "sequence.yoyo": "a sequence with other loops than Restart",
    "sequence.control": "steps on a sequence other than cancel",
    "sequence.remove_call": "taking a timed call out of a sequence",
    "loops.odd-turns": "an odd number of Flip or Yoyo loops",
    "target.nested": "one target for motions of different sequences",
    "target.overlap": "two motions on one target at once",
}


def lacks_met(case: Case, lacks: frozenset[str]) -> Iterator[str]:
    """The names in `lacks` that the case needs."""
    steps = list(all_steps(case.steps))
    adopted = {getattr(item, "motion", None) for step in steps for item in _items(step)}
    children = [step for step in steps if isinstance(step, Create | Sequence) and step.motion in adopted]
    yield from (name for name in lacks & _OF_STEP.keys() if any(map(_OF_STEP[name], steps)))
    yield from (name for name in lacks & _OF_CHILD.keys() if any(map(_OF_CHILD[name], children)))
    if "sequence.remove_call" in lacks:
        calls = {step.motion for step in steps if isinstance(step, Call)}
        if any(isinstance(step, Remove) and step.child in calls for step in steps):
            yield "sequence.remove_call"
    if "target.nested" in lacks:
        writers = {step.motion for step in children if getattr(step, "writes_to", None)}
        if (
            sum(isinstance(step, Sequence) and not writers.isdisjoint(child_names(step)) for step in steps)
            > 1
        ):
            yield "target.nested"
    if "sequence.control" in lacks:
        sequences = {step.motion for step in steps if isinstance(step, Sequence)}
        if any(isinstance(step, _CONTROLS) and step.motion in sequences for step in steps):
            yield "sequence.control"


def needs_text(missing: Collection[str], lacks: Collection[str]) -> str:
    """Why a case is skipped. What the hello says is lacking is a fact of the library, not a gap in its adapter."""
    parts = {
        "which the library lacks": [name for name in missing if name in lacks],
        "not declared by the adapter": [name for name in missing if name not in lacks],
    }
    return "needs " + "; and ".join(f"{', '.join(names)}, {why}" for why, names in parts.items() if names)
