"""Qt's QVariantAnimation, in process. No event loop runs: the adapter sets each animation's time."""

import logging
from collections.abc import Callable
from ctypes import c_int32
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

# currentLoop() is no count of completed loops: it stops one short at the end.
_FEATURES = (
    "seek",
    "loops.zero",
    "delay.EveryLoop",
    "observe.loop",
    "observe.loop_count",
    "observe.time",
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


class _World:
    def __init__(self) -> None:
        # Each is the tween itself, or else the group that puts a pause before it.
        self._motions: dict[str, QAbstractAnimation] = {}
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
                self._motions[step["motion"]].setCurrentTime(_ms(step["time"]))
            case op:
                raise ValueError(f"this adapter has no step '{op}'")
        return {"events": self._events, "motions": {name: _state(m) for name, m in self._motions.items()}}

    def close(self) -> None:
        """Frees the animations on the thread that made them, and not whenever the collector runs."""
        self._events = []
        for motion in self._motions.values():
            motion.stop()
            delete(motion)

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
        self._motions[name] = outer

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
                if _running(motion):
                    motion.setCurrentTime(c_int32(motion.currentTime() + dt).value)

    def _emit(self, motion: str, event: str, **fields: object) -> None:
        self._events.append({"motion": motion, "event": event, **fields, **self._frame})


def _running(motion: QAbstractAnimation) -> bool:
    return motion.state() == QAbstractAnimation.State.Running


def _state(motion: QAbstractAnimation) -> Message:
    return {"time": motion.currentTime() / 1000, "active": _running(motion), "playing": _running(motion)}


def _ms(seconds: float) -> int:
    """Qt keeps time in a C int, which wraps after 24 days. PySide would raise an error instead."""
    return c_int32(round(seconds * 1000)).value


def _wire_number(value: float) -> float | str:
    return {"nan": "NaN", "inf": "Infinity", "-inf": "-Infinity"}.get(str(value), value)
