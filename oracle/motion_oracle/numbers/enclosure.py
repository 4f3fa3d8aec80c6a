"""An enclosure holds an exact result and each legal rounding of it. It stays a point while operations are exact."""

import struct
from math import inf, nextafter

from msgspec import Struct

from .limits import overflow

_SPLITTER = 2.0**27 + 1
#: Outside these magnitudes the error of a product can underflow or overflow.
_SAFE_LOW, _SAFE_HIGH = 2.0**-400, 2.0**400

_pack_pair, _unpack_pair = struct.Struct("<2f").pack, struct.Struct("<2f").unpack


class Enclosure(Struct, frozen=True, gc=False):
    """The numbers from `lo` to `hi`. Each operator holds the exact result and its binary64 rounding."""

    lo: float
    hi: float

    def __add__(self, other: "Enclosure") -> "Enclosure":
        if other.lo == 0.0 == other.hi:
            return self
        if self.lo == 0.0 == self.hi:
            return other
        return _sum(self.lo, self.hi, other.lo, other.hi)

    def __sub__(self, other: "Enclosure") -> "Enclosure":
        if other.lo == 0.0 == other.hi:
            return self
        return _sum(self.lo, self.hi, -other.hi, -other.lo)

    def __mul__(self, other: "Enclosure") -> "Enclosure":
        a, b, c, d = self.lo, self.hi, other.lo, other.hi
        if c == 1.0 == d or a == 0.0 == b:
            return self
        if a == 1.0 == b or c == 0.0 == d:
            return other
        if a == b and c == d and _SAFE_LOW < abs(a) < _SAFE_HIGH and _SAFE_LOW < abs(c) < _SAFE_HIGH:
            product = a * c
            return _beside(product, product_error(a, c, product))
        if a >= 0.0 and c >= 0.0 and (greatest := b * d) != inf:
            return Enclosure(nextafter(a * c, 0.0), nextafter(greatest, inf))
        if c >= 0.0:
            return _outward(a * d, b * (d if b >= 0.0 else c))
        corners = (a * c, a * d, b * c, b * d)
        return _outward(min(corners), max(corners))

    def __truediv__(self, other: "Enclosure") -> "Enclosure":
        """The rules divide only by what they have found to be positive."""
        a, b, c, d = self.lo, self.hi, other.lo, other.hi
        if c == 1.0 == d or a == 0.0 == b:
            return self
        if c <= 0.0:
            return Enclosure(0.0 if a >= 0.0 else -inf, inf)
        if a == b and c == d and _SAFE_LOW < abs(a) < _SAFE_HIGH and _SAFE_LOW < c < _SAFE_HIGH:
            quotient = a / c
            back = quotient * c
            return _beside(quotient, (a - back) - product_error(quotient, c, back))
        if a >= 0.0 and (greatest := b / c) != inf:
            return Enclosure(nextafter(a / d, 0.0), nextafter(greatest, inf))
        return _outward(a / c, b / (c if b >= 0.0 else d))


def binary32(x: Enclosure) -> Enclosure:
    """The numbers with and without their rounding to binary32."""
    lo, hi = x.lo, x.hi
    try:
        lo32, hi32 = _unpack_pair(_pack_pair(lo, hi))
    except OverflowError:
        raise overflow() from None
    if lo32 < lo:
        return Enclosure(lo32, hi32 if hi32 > hi else hi)
    return Enclosure(lo, hi32) if hi32 > hi else x


def hull(*parts: Enclosure) -> Enclosure:
    return Enclosure(min([part.lo for part in parts]), max([part.hi for part in parts]))


def _sum(a_lo: float, a_hi: float, b_lo: float, b_hi: float) -> Enclosure:
    # Knuth's two-sum tells which way each end was rounded.
    lo = a_lo + b_lo
    part = lo - a_lo
    error = (a_lo - (lo - part)) + (b_lo - part)
    if a_lo == a_hi and b_lo == b_hi:
        if error == 0.0:
            return Enclosure(lo, lo)
        hi, hi_error = lo, error
    else:
        hi = a_hi + b_hi
        part = hi - a_hi
        hi_error = (a_hi - (hi - part)) + (b_hi - part)
    if hi == inf or lo == -inf:
        raise overflow("binary64")
    return Enclosure(
        lo if error >= 0.0 else nextafter(lo, -inf), hi if hi_error <= 0.0 else nextafter(hi, inf)
    )


def product_error(a: float, b: float, product: float) -> float:
    """`a·b − product`, exactly, by Dekker's method."""
    scaled = a * _SPLITTER
    a_high = scaled - (scaled - a)
    a_low = a - a_high
    scaled = b * _SPLITTER
    b_high = scaled - (scaled - b)
    b_low = b - b_high
    return ((a_high * b_high - product) + a_high * b_low + a_low * b_high) + a_low * b_low


def _beside(rounded: float, error: float) -> Enclosure:
    if error == 0.0:
        return Enclosure(rounded, rounded)
    if error > 0.0:
        return Enclosure(rounded, nextafter(rounded, inf))
    return Enclosure(nextafter(rounded, -inf), rounded)


def _outward(lo: float, hi: float) -> Enclosure:
    if hi == inf or lo == -inf:
        raise overflow("binary64")
    return Enclosure(nextafter(lo, -inf), nextafter(hi, inf))
