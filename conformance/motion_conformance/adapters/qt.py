"""Qt's QVariantAnimation, in process. No event loop runs: the adapter sets each animation's time."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import (
    QAbstractAnimation,
    QEasingCurve,
    QSequentialAnimationGroup,
    QVariantAnimation,
    qInstallMessageHandler,
    qVersion,
)
from shiboken6 import delete

Message = dict[str, Any]

_LOG = logging.getLogger(__name__)

_FEATURES = (
    "seek",
    "loops.zero",
    "delay.EveryLoop",
    "observe.loop",
    "observe.loop_count",
    "observe.time",
    "observe.completed_loops",
    "observe.active",
    "observe.playing",
)


class QtAdapter:
    def hello(self) -> Message:
        return {
            "type": "hello",
            "protocol": 1,
            "name": "Qt QVariantAnimation",
            "version": qVersion(),
            "language": "C++ (PySide6)",
            "features": list(_FEATURES),
            "time_resolution": 0.001,
        }

    def answer(self, case: Message) -> Message:
        # Qt warns of a negative duration on standard error, which in process is the user's terminal.
        previous = qInstallMessageHandler(lambda _kind, _context, text: _LOG.debug("%s", text))
        world = _World()
        try:
            return {"type": "trace", "id": case["id"], "steps": [world.step(step) for step in case["steps"]]}
        finally:
            world.close()
            qInstallMessageHandler(previous)


class _Tween(QVariantAnimation):
    """Writes where QPropertyAnimation does. The valueChanged signal would hide a repeated value."""

    write: Callable[[float], None] | None = None

    def updateCurrentValue(self, value: Any, /) -> None:
        if self.write:
            self.write(value)


@dataclass(frozen=True)
class _Motion:
    # The tween itself, or else the group that puts a pause before it.
    outer: QAbstractAnimation
    looping: QAbstractAnimation

    @property
    def running(self) -> bool:
        return self.outer.state() == QAbstractAnimation.State.Running

    def state(self) -> Message:
        return {
            "time": self.outer.currentTime() / 1000,
            "completed_loops": self.looping.currentLoop(),
            "active": self.running,
            "playing": self.running,
        }


class _World:
    def __init__(self) -> None:
        self._motions: dict[str, _Motion] = {}
        self._events: list[Message] = []
        self._frame: Message = {}

    def step(self, step: Message) -> Message:
        self._events, self._frame = [], {}
        match step["op"]:
            case "create":
                self._create(step)
            case "tick":
                self._tick(_ms(step["dt"]), step["frames"])
            case "seek":
                self._motions[step["motion"]].outer.setCurrentTime(_ms(step["time"]))
            case op:
                raise ValueError(f"this adapter has no step '{op}'")
        return {"events": self._events, "motions": {name: m.state() for name, m in self._motions.items()}}

    def close(self) -> None:
        """Frees the animations on the thread that made them, and not whenever the collector runs."""
        self._events = []
        for motion in self._motions.values():
            motion.outer.stop()
            delete(motion.outer)

    def _create(self, step: Message) -> None:
        name = step["motion"]
        tween = _Tween()
        # Qt would interpolate whole numbers as integers.
        tween.setStartValue(float(step["from"]))
        tween.setEndValue(float(step["to"]))
        tween.setDuration(_ms(step["duration"]))
        tween.setEasingCurve(QEasingCurve.Type[step["ease"]])

        outer: QAbstractAnimation = tween
        if step["delay"]:
            outer = group = QSequentialAnimationGroup()
            group.addPause(_ms(step["delay"]))
            group.addAnimation(tween)
        looping = outer if step["delay_type"] == "EveryLoop" else tween
        looping.setLoopCount(max(step["loops"], -1))
        self._motions[name] = _Motion(outer, looping)

        tween.write = lambda value: self._emit(name, "value", value=_wire_number(value))
        looping.currentLoopChanged.connect(lambda loops: self._emit(name, "loop", loops=loops))
        outer.finished.connect(lambda: self._emit(name, "complete"))
        outer.start()

    def _tick(self, dt: int, frames: int) -> None:
        for frame in range(frames):
            if frames > 1:
                self._frame = {"frame": frame}
            # What Qt's own animation timer does on each of its ticks.
            for motion in self._motions.values():
                if motion.running:
                    motion.outer.setCurrentTime(motion.outer.currentTime() + dt)

    def _emit(self, motion: str, event: str, **fields: object) -> None:
        self._events.append({"motion": motion, "event": event, **fields, **self._frame})


def _ms(seconds: float) -> int:
    return round(seconds * 1000)


def _wire_number(value: float) -> float | str:
    return {"nan": "NaN", "inf": "Infinity", "-inf": "-Infinity"}.get(str(value), value)
