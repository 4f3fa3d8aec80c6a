"""The plainest use of each feature, with what must come of it and what to mend if it does not.

A motion goes from 0 to 10 in 10 s, so its value is its time. The motion `n` is often a bystander, which a step
on `m` must leave alone. A probe is read far from any boundary, where libraries differ and have their bugs.
"""

from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from motion_oracle import (
    Append,
    Cancel,
    Complete,
    Insert,
    Interval,
    Join,
    Preserve,
    Reaction,
    Seek,
    SetSpeed,
    Tick,
)
from motion_oracle.model import Item, Key

from ..protocol.law_steps import (
    Add,
    Call,
    Pause,
    ProgramCreate,
    ProgramSequence,
    Remove,
    Restart,
    Resume,
    Reverse,
    Revert,
    Target,
)

#: It is whole on the usual clocks: milliseconds, fiftieths and sixtieths.
FRAME = 0.1
#: A little over 10 s, so that no frame lands on the end of a loop.
_DURATION = 10.04


@dataclass(frozen=True)
class Probe:
    #: What it tries: a feature, or a name that a hello can lack.
    feature: str
    steps: tuple[Struct, ...]
    #: At the end: "m" is the value held, "m.complete" whether that event has fired, and "m.time" a field of the
    #: state. "m.peak" is the highest value, and "m.completions" a count. A set holds alternatives.
    expected: dict[str, Any]
    advice: str
    #: Libraries differ here, on purpose or by a common bug, so a miss is only a warning.
    may_differ: bool = False


def _motion(name: str = "m", **fields: Any) -> ProgramCreate:
    fields = {"end": 10.0, "duration": _DURATION, **fields}
    return ProgramCreate(motion=name, **fields)


def _sequence(*items: Item, **fields: Any) -> ProgramSequence:
    return ProgramSequence(motion="s", items=items, **fields)


def _play(seconds: float, **fields: Any) -> Tick:
    return Tick(FRAME, frames=round(seconds / FRAME), **fields)


def _of_kind(feature: str, kind: str, start: object, end: object, **fields: Any) -> Probe:
    steps = (_motion(kind=kind, start=start, end=end, **fields), _play(12))
    ending = {"m": end} if kind not in ("punch", "shake", "quaternion") else {"m.value": True}
    return Probe(feature, steps, ending | {"m.complete": True}, f"Pass on a {kind}, and report each write.")


def _of_state(field: str, expected: object) -> Probe:
    steps = (_motion(loops=2), _play(15))
    return Probe(
        f"observe.{field}", steps, {f"m.{field}": expected}, f"Report {field} as the protocol has it."
    )


_M, _N, _A, _B, _C, _D = map(_motion, "mnabcd")
_KEPT, _LOOPING = _motion(kept=True), (_motion(loops=3), _play(15))
#: Long enough for a library that shows a seek only in its next frame.
_MOMENT = _play(0.2)
_TWO = (Append("a"), Append("b"))
_BY_TURNS = "Pass on the loop type."
_PLACING = "Only 'append' and 'interval' move the end, and 'join' starts with the last of them."

PROBES = (
    Probe(
        "create",
        (_M, _motion("n", duration=2.0), _play(5)),
        {"m": 5.0, "m.complete": False, "n": 10.0, "n.complete": True},
        "Run each motion for its own duration, in seconds.",
    ),
    Probe(
        "delay",
        (_motion(delay=3.0), _motion("n", delay=3.0, duration=3.0), _play(5)),
        {"m": 2.0, "n.complete": False},
        "Pass on 'delay', in seconds.",
    ),
    Probe(
        "loops.counted",
        (_motion(loops=3), _motion("n", loops=2), _play(25)),
        {"m": 5.0, "n": 10.0, "n.complete": True},
        "'loops' counts all plays, the first among them.",
    ),
    Probe("loops.infinite", (_motion(loops=-1), _play(25)), {"m": 5.0}, "Negative 'loops' never end."),
    Probe(
        "ease",
        (_motion(ease="InQuad"), _motion("n", ease="OutQuad"), _play(5)),
        {"m": 2.5, "n": 7.5},
        "Pass on 'ease'.",
    ),
    Probe(
        "seek",
        (_M, _N, _play(2), Seek("m", 6), _MOMENT),
        {"m": 6.0, "n": 2.0},
        "Set the time of that motion alone, counted from its start.",
    ),
    Probe(
        "seek",
        (_motion(delay=3.0), _play(4), Seek("m", 8), _MOMENT),
        {"m": 5.0},
        "The time includes the delay.",
    ),
    Probe(
        "speed",
        (_M, _N, _play(2), SetSpeed("m", 2), _play(2)),
        {"m": 6.0, "n": 4.0},
        "Set the speed of that motion alone.",
    ),
    Probe(
        "speed.negative",
        (_M, _play(6), SetSpeed("m", -1), _play(3)),
        {"m": 3.0},
        "Keep the sign of the speed.",
    ),
    Probe(
        "complete",
        (_M, _N, _play(2), Complete("m"), _play(1)),
        {"m.peak": 10.0, "m.complete": True, "n": 3.0},
        "Use the call that takes that motion alone to its end, and not one that only stops it.",
    ),
    # Some libraries go back to the start.
    Probe(
        "cancel",
        (_M, _N, _play(2), Cancel("m"), _play(3)),
        {"m": {2.0, 0.0}, "m.cancel": True, "m.complete": False, "n": 5.0},
        "Stop that motion alone, and report the library's event or declare the habit no-cancel-event.",
    ),
    Probe(
        "preserve",
        (_M, Preserve("m"), _play(12), Seek("m", 5), _MOMENT),
        {"m": 5.0},
        "Keep the motion after its end.",
    ),
    Probe(
        "time_scale", (_M, _play(8, time_scale=0.5)), {"m": 4.0}, "Scale each frame by 'time_scale', once."
    ),
    Probe(
        "unscaled",
        (_motion(ignore_time_scale=True), _play(8, time_scale=0.5)),
        {"m": 8.0},
        "Pass on 'ignore_time_scale'.",
    ),
    Probe(
        "sequence",
        (_A, _B, _sequence(*_TWO), _play(15)),
        {"a": 10.0, "b": 5.0, "s.complete": False},
        "Hand the children to the sequence, so that they play in turn and not by themselves.",
    ),
    Probe("sequence.interval", (_A, _sequence(Interval(3), Append("a")), _play(5)), {"a": 2.0}, _PLACING),
    Probe(
        "sequence.parallel",
        (_A, _B, _C, _sequence(*_TWO, Join("c")), _play(15)),
        {"b": 5.0, "c": 5.0},
        _PLACING,
    ),
    Probe(
        "sequence.parallel",
        (_A, _B, _sequence(Append("a"), Insert("b", 3)), _play(5)),
        {"a": 5.0, "b": 2.0},
        "'at' is counted in seconds from the start of the sequence.",
    ),
    Probe(
        "sequence.parallel",
        (_A, _B, _C, _D, _sequence(Append("a"), Insert("b", 4), Join("c"), Append("d")), _play(12)),
        {"c": 10.0, "d": 2.0},
        _PLACING,
    ),
    Probe(
        "sequence.loops",
        (_A, _sequence(Append("a"), loops=2), _play(15)),
        {"a": 5.0},
        "Pass on the sequence's 'loops'.",
    ),
    Probe(
        "sequence.delay",
        (_A, _sequence(Append("a"), delay=3.0), _play(5)),
        {"a": 2.0},
        "Pass on the sequence's 'delay'.",
        may_differ=True,
    ),
    Probe("loop.Yoyo", (_motion(loops=2, loop_type="Yoyo"), _play(12)), {"m": 8.0}, _BY_TURNS),
    Probe("loop.Flip", (_motion(loops=2, loop_type="Flip"), _play(12)), {"m": 8.0}, _BY_TURNS),
    Probe("loop.Incremental", (_motion(loops=2, loop_type="Incremental"), _play(15)), {"m": 15.0}, _BY_TURNS),
    Probe("loops.zero", (_motion(loops=0), _play(12)), {}, "Pass on 'loops' of 0."),
    Probe(
        "delay.EveryLoop",
        (_motion(loops=2, delay=3.0, delay_type="EveryLoop"), _play(21)),
        {"m": 5.0},
        "Put the delay before each loop, the first among them.",
    ),
    Probe(
        "immediate_bind",
        (_motion(immediate_bind=False),),
        {"m.value": False},
        "Pass on 'immediate_bind'.",
        may_differ=True,
    ),
    Probe(
        "skip_values",
        (_motion(delay=3.0, immediate_bind=False, skip_values_during_delay=False), _play(1)),
        {"m.value": True},
        "Pass on 'skip_values_during_delay'.",
        may_differ=True,
    ),
    Probe(
        "curve",
        (_motion(curve=(Key(0, 0, 0, 0), Key(1, 1, 2, 2))), _play(5)),
        {"m": 2.5},
        "Use 'curve' in place of 'ease'.",
    ),
    *(_of_kind(f"kind.{kind}", kind, 0, 10) for kind in ("int", "long", "punch", "shake")),
    _of_kind("kind.vector", "vector", (0.0, 0.0), (10.0, 5.0)),
    _of_kind("kind.quaternion", "quaternion", (0.0, 0.0, 0.0, 1.0), (0.0, 1.0, 0.0, 0.0)),
    _of_kind("kind.text", "text", "", "text"),
    _of_kind("text.rich", "text", "", "<b>text</b>", rich_text=True),
    _of_kind("text.scramble", "text", "", "text", scramble="Numerals"),
    Probe("observe.loop", _LOOPING, {"m.loop": True}, "Report 'loop' from the library's callback."),
    Probe(
        "observe.loop_count", _LOOPING, {"m.loops": 1}, "Give the number of finished loops with the event."
    ),
    _of_state("status", "Playing"),
    _of_state("time", 15.0),
    _of_state("completed_loops", 1),
    _of_state("active", True),
    _of_state("playing", True),
    Probe(
        "observe.refusal",
        (_M, Cancel("m"), Cancel("m")),
        {"error": {"gone", "finished"}},
        "Report why the library refuses a step.",
        may_differ=True,
    ),
    Probe(
        "callbacks",
        (_motion(on=(Reaction("complete", steps=(_N,)),)), _play(15)),
        {"n": 5.0, "n.frame": True},
        "Make the steps of 'on' in the callback, and give each event of a tick its 'frame'.",
    ),
    Probe(
        "callbacks.throw",
        (_motion(on=(Reaction("complete", throws=True),)), _play(12)),
        {"m.error": True},
        "Report 'error' from the library's handler.",
    ),
    Probe("update_order", (_M, _play(1)), {"m.frame": True}, "Give each event of a tick its 'frame'."),
    Probe(
        "dispatchers",
        (_motion(dispatcher="own"), _N, _play(5, dispatcher="own"), _play(2)),
        {"m": 5.0, "n": 2.0},
        "A tick moves only the motions of its dispatcher.",
    ),
    Probe(
        "pause",
        (_M, _N, _play(2), Pause("m"), _play(3), Resume("m"), _play(2)),
        {"m": 4.0, "n": 7.0},
        "Hold that motion alone, and let it go on from where it was.",
    ),
    Probe(
        "restart", (_KEPT, _play(6), Restart("m"), _play(2)), {"m": 2.0}, "Play from time 0.", may_differ=True
    ),
    # Some libraries start again from the value that they had reached, so only the time of the end is sure.
    Probe(
        "restart",
        (_KEPT, _motion("n", kept=True), _play(1), Restart("n"), _play(5), Restart("m"), _play(7)),
        {"m.complete": False, "n.complete": True},
        "Play that motion alone from time 0.",
    ),
    Probe(
        "restart",
        (_motion(kept=True, duration=2.0), _play(3), Restart("m"), _play(3)),
        {"m.completions": 2},
        "Do not let the library dispose of a motion that is 'kept'.",
        may_differ=True,
    ),
    Probe(
        "restart.canceled",
        (_KEPT, _play(6), Cancel("m"), Restart("m"), _play(12)),
        {"m.complete": True},
        "Play the motion again.",
    ),
    Probe(
        "reverse",
        (_M, _N, _play(6), Reverse("m"), _play(2)),
        {"m": 4.0, "n": 8.0},
        "Turn that motion alone round, where it is.",
    ),
    Probe(
        "reverse",
        (_M, _play(6), Reverse("m"), _play(3), Reverse("m"), _play(2)),
        {"m": 5.0},
        "A second 'reverse' turns forwards again.",
    ),
    Probe(
        "revert",
        (_M, _N, _play(5), Revert("m"), _play(2)),
        {"m": 0.0, "n": 7.0},
        "End that motion alone, with the call that puts its target back.",
    ),
    Probe(
        "seek.finished",
        (_KEPT, _play(12), Seek("m", 5), _MOMENT),
        {"m": 5.0},
        "Do not let the library dispose of a motion that is 'kept'.",
        may_differ=True,
    ),
    Probe(
        "observe.start",
        (_motion(reports_start=True), _N, _play(1)),
        {"m.start": True, "n.start": False},
        "Report 'start' if the step has 'reports_start', and only then.",
    ),
    Probe(
        "call",
        (
            _A,
            _B,
            Call("c"),
            Call("d"),
            _sequence(Append("a"), Append("c"), Append("b"), Append("d")),
            _play(15),
        ),
        {"c.call": True, "d.call": False, "b": 5.0},
        "Place the call like a child of no length, and report 'call' from it.",
    ),
    Probe(
        "sequence.add",
        (_A, _sequence(Append("a")), _play(2), _B, Add("s", Append("b")), _play(13)),
        {"b": 5.0},
        "Hand the child to the sequence, after its last appended item.",
    ),
    Probe(
        "sequence.remove",
        (_A, _B, _sequence(*_TWO), _play(2), Remove("s", "b"), _play(13)),
        {"a": 10.0, "b": 0.0},
        "Take out 'child', and no other.",
    ),
    Probe(
        "target",
        (Target("x", -3), _motion(writes_to="x"), _play(5)),
        {"x": 5.0, "m.value": False},
        "Start at 'from', and report the writes under the target's name.",
    ),
    Probe(
        "target.read",
        (Target("x", 6), _motion(writes_to="x", reads_start=True), _play(5)),
        {"x": 8.0},
        "Let the library read the start value, and do not pass on 'from'.",
    ),
    Probe(
        "target.relative",
        (Target("x", 6), _motion(writes_to="x", start=6.0, relative=True), _play(5)),
        {"x": 8.0},
        "The offset is 'to' less 'from'.",
    ),
)
