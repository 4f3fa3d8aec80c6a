"""Binary32 arithmetic on top of Python's binary64 floats."""

import math
import struct

_BINARY32 = struct.Struct("<f")


def narrow(x: float) -> float:
    """The nearest binary32 number, as a plain float: a C-style `(float)x`."""
    try:
        nearest: float = _BINARY32.unpack(_BINARY32.pack(x))[0]
    except OverflowError:
        return math.copysign(math.inf, x)
    return nearest


class Single(float):
    """A float that rounds its operands and each result, so that long formulas need no casts."""

    __slots__ = ()

    def __add__(self, other: float) -> float:
        return single(float(self) + narrow(other))

    def __sub__(self, other: float) -> float:
        return single(float(self) - narrow(other))

    def __rsub__(self, other: float) -> float:
        return single(narrow(other) - float(self))

    def __mul__(self, other: float) -> float:
        return single(float(self) * narrow(other))

    def __truediv__(self, other: float) -> float:
        return single(float(self) / narrow(other))

    def __rtruediv__(self, other: float) -> float:
        return single(narrow(other) / float(self))

    def __neg__(self) -> float:
        return Single(-float(self))

    __radd__ = __add__
    __rmul__ = __mul__


def single(x: float) -> float:
    return Single(narrow(x))
