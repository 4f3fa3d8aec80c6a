"""Qt's animations, in process. No event loop runs: the adapter sets each animation's time."""

import logging
from collections import Counter
from collections.abc import Iterator
from ctypes import c_int32
from typing import Any

from PySide6.QtCore import (
    QAbstractAnimation,
    QPropertyAnimation,
    QSequentialAnimationGroup,
    QVariantAnimation,
    qInstallMessageHandler,
    qVersion,
)
from shiboken6 import delete

from . import qt_values
from .qt_parts import Sequence, Target, Tween, ms

Message = dict[str, Any]

_LOG = logging.getLogger(__name__)
_State, _Direction = QAbstractAnimation.State, QAbstractAnimation.Direction

# currentLoop() is no count of completed loops: it stops one short at the end.
_FEATURES = (
    "seek",
    "cancel",
    "loops.zero",
    "delay.EveryLoop",
    "observe.loop",
    "observe.loop_count",
    "observe.time",
    "observe.active",
    "observe.playing",
    "callbacks",
    "curve",
    "laws.sequence",
    "pause",
    "restart",
    "restart.canceled",
    "reverse",
    "sequence.add",
    "sequence.remove",
    "target",
    "target.read",
)
# A delay is a pause in a group, and no pause is negative.
_LACKS = ("delay.negative", "laws.sequence.ease", "laws.sequence.yoyo")
_VARIANTS = (
    {"name": "key-values"},
    {"name": "property"},
    {"name": "parallel", "of": "sequence"},
    {"name": "set-paused", "of": "pause"},
    # Stopping an endless animation emits `finished`.
    {"name": "stop-start", "of": "restart", "lacks": ["loops.infinite"]},
)


class QtAdapter:
    def hello(self) -> Message:
        return {
            "type": "hello",
            "protocol": 1,
            "name": "Qt QVariantAnimation",
            "version": qVersion(),
            "language": "C++ (PySide6)",
            "features": [*_FEATURES, *qt_values.FEATURES],
            "lacks": list(_LACKS),
            "habits": ["cancel-completes-endless", "rereads-start", "holds-before-start"],
            "variants": list(_VARIANTS),
            "time_resolution": 0.001,
        }

    def answer(self, case: Message) -> Message:
        # Qt warns of a negative duration on standard error, which in process is the user's terminal.
        previous = qInstallMessageHandler(lambda _kind, _context, text: _LOG.debug("%s", text))
        world = _World(case["steps"])
        try:
            return {"type": "trace", "id": case["id"], "steps": [world.step(step) for step in case["steps"]]}
        except qt_values.UnsupportedCurve as error:
            return {"type": "unsupported", "id": case["id"], "reason": str(error)}
        finally:
            world.close()
            qInstallMessageHandler(previous)


class _World:
    def __init__(self, steps: list[Message]) -> None:
        # A child must not be started, and a sequence must be made ready for what is inserted later.
        self._places = list(_places(steps))
        # Each is the tween or the sequence itself, or else the group that puts a pause before it.
        self._motions: dict[str, QAbstractAnimation] = {}
        self._children: dict[str, QAbstractAnimation] = {}
        self._sequences: dict[str, Sequence] = {}
        self._targets: dict[str, Target] = {}
        self._variants: set[str] = set()
        self._restarting: set[str] = set()
        self._events: list[Message] = []
        self._frame: Message = {}
        # By motion, event and the number of its firing.
        self._reactions: dict[tuple[str, str, int], list[Message]] = {}
        self._fired: Counter[tuple[str, str]] = Counter()
        self._creating: set[str] = set()
        self._fault: Exception | None = None

    def step(self, step: Message) -> Message:
        self._events, self._frame = [], {}
        self._perform(step)
        if self._fault:
            raise self._fault
        return {"events": self._events, "motions": {name: _state(m) for name, m in self._motions.items()}}

    def _perform(self, step: Message) -> None:
        match step["op"]:
            case "use":
                self._variants.add(step["variant"])
            case "target":
                self._target(step["motion"], step["value"])
            case "create":
                self._start(step, self._tween(step))
            case "sequence":
                self._start(step, self._sequence(step))
            case "tick":
                self._tick(ms(step["dt"]), step["frames"])
            case "add":
                self._sequences[step["motion"]].place(step["item"], self._children)
            case "remove":
                self._sequences[step["motion"]].remove((self._motions | self._children)[step["child"]])
            # If not, Qt never ran the callback that makes it. That is the difference to report, not this step.
            case _ if step["motion"] in self._motions:
                self._control(self._motions[step["motion"]], step)

    def _control(self, motion: QAbstractAnimation, step: Message) -> None:
        match step["op"]:
            case "seek":
                motion.setCurrentTime(ms(step["time"]))
            case "cancel":
                motion.stop()
            case "pause" | "resume" if "set-paused" in self._variants:
                motion.setPaused(step["op"] == "pause")
            case "pause":
                motion.pause()
            case "resume":
                motion.resume()
            case "reverse":
                motion.setDirection(_Direction.Backward if _is_forward(motion) else _Direction.Forward)
            case "restart":
                self._restart(step["motion"], motion)
            case op:
                raise ValueError(f"this adapter has no step '{op}'")

    def _restart(self, name: str, motion: QAbstractAnimation) -> None:
        """Only a stopped animation goes back to 0 when it is started."""
        if "stop-start" in self._variants:
            self._restarting.add(name)
            motion.stop()
            self._restarting.discard(name)
        motion.setDirection(_Direction.Forward)
        if motion.state() != _State.Stopped:
            motion.setCurrentTime(0)
        motion.start()

    def close(self) -> None:
        """Frees the animations on the thread that made them, and not whenever the collector runs."""
        self._events, self._reactions = [], {}
        for motion in self._motions.values():
            motion.stop()
        removed = [part for sequence in self._sequences.values() for part in sequence.removed]
        for each in (*self._motions.values(), *removed, *self._targets.values()):
            delete(each)

    def _target(self, name: str, value: float) -> Target:
        self._targets[name] = Target(value, lambda written: self._write(name, written))
        return self._targets[name]

    def _tween(self, step: Message) -> QAbstractAnimation:
        name = step["motion"]
        start, end = (qt_values.from_wire(step["kind"], step[key]) for key in ("from", "to"))
        tween: QVariantAnimation
        if "writes_to" in step:
            tween = QPropertyAnimation(self._targets[step["writes_to"]], b"value")
        elif "property" in self._variants:
            tween = QPropertyAnimation(self._target(name, step["from"]), b"value")
        else:
            tween = Tween()
        if not step.get("reads_start"):
            tween.setStartValue(start)
            if "key-values" in self._variants:
                tween.setKeyValueAt(0.25, step["from"] + (step["to"] - step["from"]) / 4)
        tween.setEndValue(end)
        tween.setDuration(ms(step["duration"]))
        tween.setEasingCurve(qt_values.easing(step["ease"], step.get("curve")))
        if isinstance(tween, Tween):
            tween.write = lambda value: self._write(name, value)
        return tween

    def _sequence(self, step: Message) -> QAbstractAnimation:
        name = step["motion"]
        overlaps = any(item["place"] in ("join", "insert") for owner, item in self._places if owner == name)
        sequence = self._sequences[name] = Sequence(overlaps or "parallel" in self._variants)
        for item in step["items"]:
            sequence.place(item, self._children)
        return sequence.group

    def _start(self, step: Message, played: QAbstractAnimation) -> None:
        """Gives it its delay, loops and signals. A child is then left for its sequence to start."""
        name, outer = step["motion"], played
        if step["delay"]:
            outer = group = QSequentialAnimationGroup()
            group.addPause(ms(step["delay"]))
            group.addAnimation(played)
        looping = outer if step["delay_type"] == "EveryLoop" else played
        looping.setLoopCount(max(step["loops"], -1))

        for reaction in step.get("on", ()):
            self._reactions[name, reaction["event"], reaction["nth"]] = reaction["steps"]
        looping.currentLoopChanged.connect(lambda loops: self._emit(name, "loop", loops=loops))
        outer.finished.connect(lambda: self._report_finish(name, outer))
        if any(item.get("motion") == name for _, item in self._places):
            self._children[name] = outer
            return
        self._motions[name] = outer
        outer.stateChanged.connect(lambda *_: self._report_early_stop(name))
        self._creating.add(name)
        outer.start()
        self._creating.remove(name)

    def _report_finish(self, name: str, motion: QAbstractAnimation) -> None:
        """Qt has the same signal for getting back to the start, which is no completion."""
        if _is_forward(motion):
            self._emit(name, "complete")

    def _report_early_stop(self, name: str) -> None:
        """Qt has no signal for stop() but the change of state."""
        motion = self._motions[name]
        end = motion.totalDuration() if _is_forward(motion) else 0
        if motion.state() == _State.Stopped and motion.currentTime() != end and name not in self._restarting:
            self._emit(name, "cancel")

    def _tick(self, dt: int, frames: int) -> None:
        for frame in range(frames):
            if frames > 1:
                self._frame = {"frame": frame}
            # As on a tick of Qt's own timer, for which an animation that starts meanwhile waits.
            for motion in list(self._motions.values()):
                if _running(motion):
                    time = motion.currentTime() + (dt if _is_forward(motion) else -dt)
                    motion.setCurrentTime(c_int32(time).value)

    def _write(self, name: str, value: object) -> None:
        self._emit(name, "value", value=qt_values.to_wire(value))

    def _emit(self, motion: str, event: str, **fields: object) -> None:
        self._events.append({"motion": motion, "event": event, **fields, **self._frame})
        # The write at creation sets off nothing, and is not counted.
        if event == "value" and motion in self._creating:
            return
        self._fired[motion, event] += 1
        try:
            for step in self._reactions.get((motion, event, self._fired[motion, event]), ()):
                self._perform(step)
        except Exception as error:
            # PySide would print an exception from a slot, and go on.
            self._fault = error


def _places(steps: list[Message]) -> Iterator[tuple[str, Message]]:
    """Each item that the case gives to a sequence, with that sequence's name."""
    for step in steps:
        for item in [step["item"]] if step["op"] == "add" else step.get("items", ()):
            yield step["motion"], item
        for reaction in step.get("on", ()):
            yield from _places(reaction["steps"])


def _is_forward(motion: QAbstractAnimation) -> bool:
    return motion.direction() == _Direction.Forward


def _running(motion: QAbstractAnimation) -> bool:
    return motion.state() == _State.Running


def _state(motion: QAbstractAnimation) -> Message:
    return {"time": motion.currentTime() / 1000, "active": _running(motion), "playing": _running(motion)}
