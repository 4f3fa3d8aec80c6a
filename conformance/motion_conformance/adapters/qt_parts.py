"""The Qt objects of which the adapter builds motions, targets and sequences."""

from collections.abc import Callable
from ctypes import c_int32
from typing import Any

from PySide6.QtCore import (
    Property,
    QAbstractAnimation,
    QAnimationGroup,
    QObject,
    QParallelAnimationGroup,
    QSequentialAnimationGroup,
    QVariantAnimation,
)


class Tween(QVariantAnimation):
    """Reports each value that Qt hands to a subclass. The valueChanged signal would hide a repeated one."""

    write: Callable[[Any], None] | None = None

    def updateCurrentValue(self, value: Any, /) -> None:
        if self.write:
            self.write(value)


class Target(QObject):
    def __init__(self, value: float, write: Callable[[float], None]) -> None:
        super().__init__()
        self._value, self._write = float(value), write

    def _set(self, value: float) -> None:
        self._value = value
        self._write(value)

    value = Property(float, lambda self: self._value, _set)


class Sequence:
    """A sequential group. If children overlap, it is one lane of a parallel group, and each of those has another."""

    def __init__(self, overlaps: bool) -> None:
        self._chain = QSequentialAnimationGroup()
        self.group: QAnimationGroup = self._chain
        if overlaps:
            self.group = QParallelAnimationGroup()
            self.group.addAnimation(self._chain)
        self._last_start = 0
        self._lanes: dict[QAbstractAnimation, QAbstractAnimation] = {}
        #: No group owns these any longer.
        self.removed: list[QAbstractAnimation] = []

    def place(self, item: dict[str, Any], children: dict[str, QAbstractAnimation]) -> None:
        if item["place"] in ("append", "interval"):
            self._last_start = self._chain.duration()
            if item["place"] == "append":
                self._chain.addAnimation(children[item["motion"]])
            else:
                self._chain.addPause(ms(item["duration"]))
            return
        child = lane = children[item["motion"]]
        if start := ms(item["at"]) if item["place"] == "insert" else self._last_start:
            lane = QSequentialAnimationGroup()
            lane.addPause(start)
            lane.addAnimation(child)
        self._lanes[child] = lane
        self.group.addAnimation(lane)

    def remove(self, child: QAbstractAnimation) -> None:
        """Qt is asked even for a child that it does not hold, and then warns."""
        part = self._lanes.get(child, child)
        holder = self.group if child in self._lanes else self._chain
        if holder.indexOfAnimation(part) >= 0:
            self.removed.append(part)
        holder.removeAnimation(part)


def ms(seconds: float) -> int:
    """Qt keeps time in a C int, which wraps after 24 days. PySide would raise an error instead."""
    return c_int32(round(seconds * 1000)).value
