"""The kinds of value that a motion can have. Each is one class, made from a `create` step."""

from typing import Any, assert_never

from ...model import Kind
from .base import ExactValue, Scrambled, Shaken, Value, ValueKind
from .components import Color, Quaternion, Rect, Vector
from .numbers import Double, Float, Int, Long
from .swings import Punch, Shake
from .text import Text

__all__ = ["ExactValue", "Scrambled", "Shaken", "Value", "ValueKind", "kind_named"]


def kind_named(name: Kind) -> type[ValueKind[Any]]:
    match name:
        case "float":
            return Float
        case "double":
            return Double
        case "int":
            return Int
        case "long":
            return Long
        case "vector":
            return Vector
        case "color":
            return Color
        case "rect":
            return Rect
        case "quaternion":
            return Quaternion
        case "punch":
            return Punch
        case "shake":
            return Shake
        case "text":
            return Text
        case _:
            assert_never(name)
