"""Qt's QVariantAnimation, in process. No event loop runs: the adapter sets each animation's time."""

import logging
from collections import Counter
from collections.abc import Callable
from ctypes import c_int32
from typing import Any

from PySide6.QtCore import (
    QAbstractAnimation,
    QSequentialAnimationGroup,
    QVariantAnimation,
    qInstallMessageHandler,
    qVersion,
)
from shiboken6 import delete

from . import qt_values

Message = dict[str, Any]

_LOG = logging.getLogger(__name__)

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
            # A delay is a pause in a group, and no pause is negative.
            "lacks": ["delay.negative"],
            "time_resolution": 0.001,
        }

    def answer(self, case: Message) -> Message:
        # Qt warns of a negative duration on standard error, which in process is the user's terminal.
        previous = qInstallMessageHandler(lambda _kind, _context, text: _LOG.debug("%s", text))
        world = _World()
        try:
            return {"type": "trace", "id": case["id"], "steps": [world.step(step) for step in case["steps"]]}
        except qt_values.UnsupportedCurve as error:
            return {"type": "unsupported", "id": case["id"], "reason": str(error)}
        finally:
            world.close()
            qInstallMessageHandler(previous)


class _Tween(QVariantAnimation):
    """Reports each value that Qt hands to a subclass. The valueChanged signal would hide a repeated one."""

    write: Callable[[Any], None] | None = None

    def updateCurrentValue(self, value: Any, /) -> None:
        if self.write:
            self.write(value)


class _World:
    def __init__(self) -> None:
        # Each is the tween itself, or else the group that puts a pause before it.
        self._motions: dict[str, QAbstractAnimation] = {}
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
            case "create":
                self._create(step)
            case "tick":
                self._tick(_ms(step["dt"]), step["frames"])
            case "seek" | "cancel" if step["motion"] not in self._motions:
                # Qt never ran the callback that makes it. That is the difference to report, not this step.
                pass
            case "seek":
                self._motions[step["motion"]].setCurrentTime(_ms(step["time"]))
            case "cancel":
                self._motions[step["motion"]].stop()
            case op:
                raise ValueError(f"this adapter has no step '{op}'")

    def close(self) -> None:
        """Frees the animations on the thread that made them, and not whenever the collector runs."""
        self._events, self._reactions = [], {}
        for motion in self._motions.values():
            motion.stop()
            delete(motion)

    def _create(self, step: Message) -> None:
        name = step["motion"]
        tween = _Tween()
        tween.setStartValue(qt_values.from_wire(step["kind"], step["from"]))
        tween.setEndValue(qt_values.from_wire(step["kind"], step["to"]))
        tween.setDuration(_ms(step["duration"]))
        tween.setEasingCurve(qt_values.easing(step["ease"], step.get("curve")))

        outer: QAbstractAnimation = tween
        if step["delay"]:
            outer = group = QSequentialAnimationGroup()
            group.addPause(_ms(step["delay"]))
            group.addAnimation(tween)
        looping = outer if step["delay_type"] == "EveryLoop" else tween
        looping.setLoopCount(max(step["loops"], -1))
        self._motions[name] = outer

        for reaction in step.get("on", ()):
            self._reactions[name, reaction["event"], reaction["nth"]] = reaction["steps"]
        tween.write = lambda value: self._emit(name, "value", value=qt_values.to_wire(value))
        looping.currentLoopChanged.connect(lambda loops: self._emit(name, "loop", loops=loops))
        outer.finished.connect(lambda: self._emit(name, "complete"))
        outer.stateChanged.connect(lambda *_: self._report_early_stop(name))
        self._creating.add(name)
        outer.start()
        self._creating.remove(name)

    def _report_early_stop(self, name: str) -> None:
        """Qt has no signal for stop() but the change of state."""
        motion = self._motions[name]
        if not _running(motion) and motion.currentTime() != motion.totalDuration():
            self._emit(name, "cancel")

    def _tick(self, dt: int, frames: int) -> None:
        for frame in range(frames):
            if frames > 1:
                self._frame = {"frame": frame}
            # As on a tick of Qt's own timer, for which an animation that starts meanwhile waits.
            for motion in list(self._motions.values()):
                if _running(motion):
                    motion.setCurrentTime(c_int32(motion.currentTime() + dt).value)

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


def _running(motion: QAbstractAnimation) -> bool:
    return motion.state() == QAbstractAnimation.State.Running


def _state(motion: QAbstractAnimation) -> Message:
    return {"time": motion.currentTime() / 1000, "active": _running(motion), "playing": _running(motion)}


def _ms(seconds: float) -> int:
    """Qt keeps time in a C int, which wraps after 24 days. PySide would raise an error instead."""
    return c_int32(round(seconds * 1000)).value
