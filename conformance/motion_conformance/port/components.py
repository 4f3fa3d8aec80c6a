"""From progress to a vector, colour, rect or rotation, or to a punch or shake along several axes."""

import math
from dataclasses import replace
from typing import Any

from motion_conformance.port.randomness import Randomness
from motion_conformance.port.settings import Settings
from motion_conformance.port.tween import Tween
from motion_conformance.port.values import Kind, Setter, Value, Values, ValueTarget


class ComponentTween(ValueTarget[Any]):
    """Each component has a `Tween` of its own. A shake of a single number is here too."""

    def __init__(
        self, values: Values[Any], setter: Setter, settings: Settings, tween: type[Tween], random: Randomness
    ) -> None:
        super().__init__(values, setter, settings)
        self.random = random
        self.is_list = isinstance(values.start, list)
        self.start: list[float] = values.start if self.is_list else [values.start]
        self.end: list[float] = values.end if self.is_list else [values.end]
        if values.kind is Kind.QUATERNION and self.is_long_way_round():
            self.end = [-component for component in self.end]
        self.components = [
            tween(replace(values, start=start, end=end), setter, settings)
            for start, end in zip(self.start, self.end, strict=True)
        ]

    def value(self, progress: float) -> Value:
        match self.values.kind:
            case Kind.QUATERNION:
                return self.quaternion_value(progress)
            case Kind.PUNCH:
                return self.punch_value(progress)
            case Kind.SHAKE:
                shaken = self.shake_value(progress)
                return shaken if self.is_list else shaken[0]
            case _:
                return self.vector_value(progress)

    def vector_value(self, progress: float) -> list[float]:
        return [component.float_value(progress) for component in self.components]

    def is_long_way_round(self) -> bool:
        return self.dot(self.start, self.end) < 0

    def quaternion_value(self, progress: float) -> list[float]:
        return self.normalised(self.vector_value(progress))

    def normalised(self, vector: list[float]) -> list[float]:
        length = self.math.sqrt(self.dot(vector, vector))
        scale = 1 / length if length else math.inf
        return [self.math.narrow(scale * component) for component in vector]

    def dot(self, left: list[float], right: list[float]) -> float:
        total = self.math.number(0)
        for a, b in zip(left, right, strict=True):
            total += self.math.number(a) * b
        return total

    def punch_value(self, progress: float) -> list[float]:
        return [component.punch_value(progress) for component in self.components]

    def shake_value(self, progress: float) -> list[float]:
        return [
            float(component.values.start + component.punch_offset(progress) * factor)
            for component, factor in zip(self.components, self.shake_factors(), strict=True)
        ]

    def shake_factors(self) -> list[float]:
        """One number from -1 to 1 for each component."""
        return [2 * number - 1 for number in self.random.numbers(self.time, len(self.components))]
