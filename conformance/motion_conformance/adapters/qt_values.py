"""The protocol's values and curves as Qt's types, and back."""

import json
import math
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QEasingCurve, QPointF, QRectF

try:
    from PySide6.QtGui import QColor, QQuaternion, QVector2D, QVector3D, QVector4D

    FEATURES = ["kind.vector", "kind.quaternion"]
except ImportError:
    # QtGui needs graphics libraries that a server may not have.
    FEATURES = []


class UnsupportedCurve(Exception):
    """A curve that no QEasingCurve can follow."""


def from_wire(kind: str, value: Any) -> object:
    match kind:
        case "vector":
            return {2: QVector2D, 3: QVector3D, 4: QVector4D}[len(value)](*value)
        case "color":
            return QColor.fromRgbF(*value)
        case "rect":
            return QRectF(*value)
        case "quaternion":
            return QQuaternion(QVector4D(*value))
        case _:
            # Qt would interpolate whole numbers as integers.
            return float(value)


def to_wire(value: Any) -> object:
    if isinstance(value, float):
        return _wire_number(value)
    if isinstance(value, QRectF):
        components: Any = value.getRect()
    elif isinstance(value, QColor):
        components = value.getRgbF()
    elif isinstance(value, QQuaternion):
        components = value.toVector4D().toTuple()
    else:
        components = value.toTuple()
    return [_wire_number(component) for component in components]


def easing(ease: str, keys: list[dict[str, Any]] | None) -> QEasingCurve:
    if keys is None:
        return QEasingCurve(QEasingCurve.Type[ease])
    if keys[0]["value"] != 0 or keys[-1]["value"] != 1 or keys[-1]["time"] > 1:
        raise UnsupportedCurve("a BezierSpline runs from (0, 0) to (1, 1), and the adapter does not rescale")
    spline = QEasingCurve(QEasingCurve.Type.BezierSpline)
    for a, b in pairwise(keys):
        leaving, arriving = float(a["out_tangent"]), float(b["in_tangent"])
        if not math.isfinite(leaving + arriving):
            raise UnsupportedCurve("the adapter maps no stepped segment")
        span = b["time"] - a["time"]
        start, end = QPointF(a["time"], a["value"]), QPointF(b["time"], b["value"])
        spline.addCubicBezierSegment(
            start + QPointF(1, leaving) * span * a.get("out_weight", 1 / 3),
            end - QPointF(1, arriving) * span * b.get("in_weight", 1 / 3),
            end,
        )
    if (rest := 1 - keys[-1]["time"]) > 0:
        # A short curve holds its last value.
        spline.addCubicBezierSegment(QPointF(1 - rest * 2 / 3, 1), QPointF(1 - rest / 3, 1), QPointF(1, 1))
    return spline


def _wire_number(value: float) -> float | str:
    return value if math.isfinite(value) else json.dumps(value)
