"""From progress to a single number."""

import math

from motion_conformance.port.values import Kind, Rounding, ValueTarget


class Tween(ValueTarget[float]):
    def value(self, progress: float) -> float:
        match self.values.kind:
            case Kind.FLOAT:
                return self.float_value(progress)
            case Kind.DOUBLE:
                return self.double_value(progress)
            case Kind.INT:
                return self.int_value(progress)
            case Kind.LONG:
                return self.long_value(progress)
            case Kind.PUNCH:
                return self.punch_value(progress)
            case kind:
                raise ValueError(f"a {kind} is not a single number")

    def float_value(self, progress: float) -> float:
        narrow = self.math.narrow
        start, end = narrow(self.values.start), narrow(self.values.end)
        return narrow(start + narrow(progress * narrow(end - start)))

    def double_value(self, progress: float) -> float:
        return self.values.start + progress * (self.values.end - self.values.start)

    def int_value(self, progress: float) -> float:
        value = self.float_value(progress)
        return self.rounded(value, self.values.rounding) if math.isfinite(value) else value

    def long_value(self, progress: float) -> float:
        value = self.double_value(progress)
        return self.rounded(value, self.values.rounding) if math.isfinite(value) else value

    def rounded(self, value: float, rounding: Rounding) -> int:
        match rounding:
            case Rounding.TO_EVEN:
                return round(value)
            case Rounding.AWAY_FROM_ZERO:
                # Any fraction, not only a half: 0.1 becomes 1.
                return math.ceil(value) if value > 0 else math.floor(value)
            case Rounding.TO_ZERO:
                return math.trunc(value)
            case Rounding.TO_POSITIVE_INFINITY:
                return math.ceil(value)
            case Rounding.TO_NEGATIVE_INFINITY:
                return math.floor(value)

    def punch_value(self, progress: float) -> float:
        if self.is_at_rest(progress):
            return self.values.start
        return float(self.values.start + self.punch_offset(progress))

    def punch_offset(self, progress: float) -> float:
        if self.is_at_rest(progress):
            return 0.0
        p = self.math.number(progress)
        return self.strength() * self.decay(p) * self.swing(p)

    def is_at_rest(self, progress: float) -> bool:
        return progress in (0, 1)

    def strength(self) -> float:
        return self.values.end

    def decay(self, p: float) -> float:
        rate = self.math.number(self.values.damping_ratio) * self.values.frequency / (2 * self.math.pi)
        return self.math.pow(self.math.number(math.e), -rate * p)

    def swing(self, p: float) -> float:
        """sin(pi * frequency * p), arranged so that it rounds as LitMotion's does."""
        return self.math.cos((self.values.frequency * p - 0.5) * self.math.pi)
