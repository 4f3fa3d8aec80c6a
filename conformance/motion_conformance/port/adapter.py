"""The port's adapter: turns a case's steps into calls, and reports what happened."""

import math
from dataclasses import dataclass
from typing import Any

from motion_conformance import __version__
from motion_conformance.port.curve import Curve
from motion_conformance.port.eases import Eases
from motion_conformance.port.motion import Motion, Refused, Target, refuse_if
from motion_conformance.port.scheduler import Scheduler
from motion_conformance.port.sequence import Sequence
from motion_conformance.port.settings import Settings
from motion_conformance.port.timeline import Timeline
from motion_conformance.port.timing import DelayType, LoopType, Status, Timing
from motion_conformance.port.tween import Kind, Rounding, Tween, Values

Message = dict[str, Any]


@dataclass(frozen=True)
class Parts:
    """The classes that a port is assembled from. A variant swaps one for a subclass."""

    timeline: type[Timeline] = Timeline
    eases: type[Eases] = Eases
    curve: type[Curve] = Curve
    tween: type[Tween] = Tween
    motion: type[Motion] = Motion
    sequence: type[Sequence] = Sequence
    scheduler: type[Scheduler] = Scheduler


class Port:
    """The bundled port, as an in-process adapter.

    `binary32=False` skips every binary32 rounding. `use_increment` advances motions by the frame's
    increment, not by the difference of two clock readings. `corrected` names the quirks not to copy.
    """

    def __init__(
        self,
        binary32: bool = True,
        use_increment: bool = False,
        corrected: frozenset[str] = frozenset(),
        *,
        parts: Parts | None = None,
    ) -> None:
        self.settings = Settings(binary32, use_increment, corrected)
        self.parts = parts or Parts()

    def hello(self) -> Message:
        return {
            "type": "hello",
            "protocol": 1,
            "name": "bundled-port",
            "version": __version__,
            "language": "Python",
            "features": ["*"],
        }

    def answer(self, case: Message) -> Message:
        world = World(self.parts, self.settings)
        return {"type": "trace", "id": case["id"], "steps": [world.trace(step) for step in case["steps"]]}


class Recorder:
    """Notes one motion's callbacks as events."""

    def __init__(self, name: str, events: list[Message]) -> None:
        self.name = name
        self.events = events

    def on_value(self, value: float) -> None:
        self.events.append({"motion": self.name, "event": "value", "value": _wire_number(value)})

    def on_loop(self, loops: int) -> None:
        self.events.append({"motion": self.name, "event": "loop", "loops": loops})

    def on_complete(self) -> None:
        self.events.append({"motion": self.name, "event": "complete"})

    def on_cancel(self) -> None:
        self.events.append({"motion": self.name, "event": "cancel"})


class World:
    """The motions of one case."""

    def __init__(self, parts: Parts, settings: Settings) -> None:
        self.parts = parts
        self.settings = settings
        self.eases = parts.eases(settings)
        self.scheduler = parts.scheduler(settings)
        self.motions: dict[str, Motion] = {}
        self.top_level: dict[str, Motion] = {}
        self.events: list[Message] = []

    def trace(self, step: Message) -> Message:
        entry: Message = {}
        try:
            self.take(step)
        except Refused as refusal:
            entry["error"] = refusal.reason
        entry["events"] = self.events.copy()
        self.events.clear()
        self.top_level = {name: motion for name, motion in self.top_level.items() if not motion.in_sequence}
        entry["motions"] = {name: _state(motion) for name, motion in self.top_level.items()}
        return entry

    def take(self, step: Message) -> None:
        match step["op"]:
            case "create":
                self.create(step)
            case "sequence":
                self.create_sequence(step)
            case "tick":
                for _ in range(step["frames"]):
                    self.scheduler.tick(step["dt"], step["time_scale"])
            case "seek":
                self.find(step["motion"]).seek(step["time"])
            case "set_speed":
                self.find(step["motion"]).set_speed(step["speed"])
            case "preserve":
                self.find(step["motion"]).preserve()
            case "complete":
                self.find(step["motion"]).complete()
            case "cancel":
                self.find(step["motion"]).cancel()
            case op:
                raise ValueError(f"unknown step {op!r}")

    def find(self, name: str) -> Motion:
        # A refused `sequence` step leaves its name with no motion behind it.
        refuse_if(name not in self.motions, "gone")
        return self.motions[name]

    def create(self, step: Message) -> None:
        recorder = Recorder(step["motion"], self.events)
        tween = self.parts.tween(_values(step), recorder.on_value, self.settings)
        self.start(_timing(step, step["duration"]), tween, recorder)

    def create_sequence(self, step: Message) -> None:
        sequence = self.parts.sequence(self.settings)
        for item in step["items"]:
            match item["place"]:
                case "append":
                    sequence.append(self.find(item["motion"]))
                case "join":
                    sequence.join(self.find(item["motion"]))
                case "insert":
                    sequence.insert(self.find(item["motion"]), item["at"])
                case "interval":
                    sequence.append_interval(item["duration"])
                case place:
                    raise ValueError(f"unknown place {place!r}")
        self.start(_timing(step, sequence.duration()), sequence, Recorder(step["motion"], self.events))

    def start(self, timing: Timing, target: Target, recorder: Recorder) -> None:
        timeline = self.parts.timeline(timing, self.settings)
        curve = self.parts.curve(timing, self.eases, self.settings)
        motion = self.parts.motion(timing, timeline, curve, target, recorder, self.settings)
        self.motions[recorder.name] = self.top_level[recorder.name] = motion
        self.scheduler.add(motion)
        motion.bind()


def _timing(step: Message, duration: float) -> Timing:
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
    )


def _values(step: Message) -> Values:
    return Values(
        kind=Kind(step["kind"]),
        start=step["from"],
        end=step["to"],
        rounding=Rounding(step.get("rounding", Rounding.TO_EVEN)),
        frequency=step.get("frequency", 0),
        damping_ratio=step.get("damping_ratio", 0.0),
    )


def _state(motion: Motion) -> Message:
    state: Message = {"status": motion.status.value, "active": motion.is_active, "playing": motion.is_playing}
    if motion.status is not Status.DISPOSED:
        state["time"] = _wire_number(motion.time)
        state["completed_loops"] = motion.completed_loops
    return state


def _wire_number(x: float) -> float | str:
    if math.isfinite(x):
        return x
    if math.isnan(x):
        return "NaN"
    return "Infinity" if x > 0 else "-Infinity"
