"""The motions and dispatchers of one case: turns steps into calls, and reports what happened."""

from typing import TYPE_CHECKING

from motion_conformance.port.callbacks import Callbacks
from motion_conformance.port.eases import Ease
from motion_conformance.port.motion import Motion, Refused, Target, refuse_if
from motion_conformance.port.scheduler import Scheduler
from motion_conformance.port.sequence import Sequence
from motion_conformance.port.settings import Settings
from motion_conformance.port.timing import Status
from motion_conformance.port.values import Kind
from motion_conformance.port.wire import Message, read_key, read_timing, read_values, written_state

if TYPE_CHECKING:
    from motion_conformance.port.parts import Parts

#: With more motions than this, the entries of a trace share the states that have not changed,
#: and leave out a motion once it has been reported as Disposed.
CROWD = 16


class World:
    def __init__(self, parts: "Parts", settings: Settings) -> None:
        self.parts = parts
        self.settings = settings
        self.eases = parts.eases(settings)
        self.schedulers: dict[str | None, Scheduler] = {}
        """By the dispatcher's name, which is None for the default one."""
        self.motions: dict[str, Motion] = {}
        self.listed: dict[str, Motion] = {}
        """The motions whose state a trace still gives."""
        self.last_states: Message = {}
        self.events: list[Message] = []
        self.frame: int | None = None
        """Set during a tick of several frames."""

    # Reporting.

    def trace(self, step: Message) -> Message:
        entry: Message = {}
        self.events = []
        try:
            self.take(step)
        except Refused as refusal:
            entry["error"] = refusal.reason
        entry["events"] = self.events
        entry["motions"] = self.last_states = self.states(step)
        return entry

    def report(self, event: Message) -> None:
        if self.frame is not None:
            event["frame"] = self.frame
        self.events.append(event)

    def states(self, step: Message) -> Message:
        if step["op"] == "create" and len(self.last_states) > CROWD:
            # Creating a motion changes no other, and reading them all again would take quadratic time.
            return self.last_states | {step["motion"]: written_state(self.motions[step["motion"]])}
        if len(self.listed) > CROWD:
            for name, state in self.last_states.items():
                if state["status"] == Status.DISPOSED:
                    self.listed.pop(name, None)
        self.listed = {name: motion for name, motion in self.listed.items() if not motion.in_sequence}
        return {name: written_state(motion) for name, motion in self.listed.items()}

    # Steps.

    def take(self, step: Message) -> None:
        match step["op"]:
            case "create":
                self.create(step)
            case "sequence":
                self.create_sequence(step)
            case "tick":
                self.tick(step)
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

    def scheduler_of(self, step: Message) -> Scheduler:
        name = step.get("dispatcher")
        if name not in self.schedulers:
            self.schedulers[name] = self.parts.scheduler(self.settings, is_named=name is not None)
        return self.schedulers[name]

    def tick(self, step: Message) -> None:
        frames = step["frames"]
        for frame in range(frames):
            self.frame = frame if frames > 1 else None
            self.run_frame(step)
        self.frame = None

    def run_frame(self, step: Message) -> None:
        self.scheduler_of(step).tick(step["dt"], step["time_scale"])

    # Creating.

    def create(self, step: Message) -> None:
        callbacks = self.callbacks_of(step)
        self.start(step, self.build(step, step["duration"], self.tween_of(step, callbacks), callbacks))

    def create_sequence(self, step: Message) -> None:
        sequence = self.new_sequence()
        for item in step["items"]:
            self.place(sequence, item)
        self.start(step, self.build(step, sequence.duration(), sequence, self.callbacks_of(step)))

    def new_sequence(self) -> Sequence:
        return self.parts.sequence(self.settings)

    def place(self, sequence: Sequence, item: Message) -> None:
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

    def callbacks_of(self, step: Message) -> Callbacks:
        return self.parts.callbacks(step["motion"], step.get("on", []), self)

    def tween_of(self, step: Message, callbacks: Callbacks) -> Target:
        parts, values = self.parts, read_values(step)
        if values.kind is Kind.TEXT:
            return parts.text(values, callbacks, self.settings, parts.randomness(values.seed))
        if values.kind is Kind.SHAKE or isinstance(values.start, list):
            return parts.components(
                values, callbacks, self.settings, parts.tween, parts.randomness(values.seed)
            )
        return parts.tween(values, callbacks, self.settings)

    def ease_of(self, step: Message) -> Ease:
        if keys := step.get("curve"):
            return self.parts.keyframes([read_key(key) for key in keys], self.settings).ease
        return self.eases.named(step["ease"])

    def build(self, step: Message, duration: float, target: Target, callbacks: Callbacks) -> Motion:
        timing = read_timing(step, duration)
        timeline = self.parts.timeline(timing, self.settings)
        curve = self.parts.curve(timing, self.ease_of(step), self.settings)
        return self.parts.motion(timing, timeline, curve, target, callbacks, self.settings)

    def start(self, step: Message, motion: Motion) -> None:
        self.motions[step["motion"]] = self.listed[step["motion"]] = motion
        self.scheduler_of(step).add(motion)
        motion.bind()
