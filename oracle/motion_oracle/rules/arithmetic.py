"""What the rules need of their numbers.

The rules are written once. Run on exact numbers they give the exact result; run on enclosures, the acceptable ones.
"""

from fractions import Fraction
from typing import Protocol, Self, TypeVar

from ..model import Ease, Key, Rounding

INT_RANGE = range(-(2**31), 2**31)
#: As far as binary64 holds every whole number.
LONG_RANGE = range(-(2**53), 2**53 + 1)


class Number(Protocol):
    """The operators are binary64 operations."""

    def __add__(self, other: Self, /) -> Self: ...
    def __sub__(self, other: Self, /) -> Self: ...
    def __mul__(self, other: Self, /) -> Self: ...
    def __truediv__(self, other: Self, /) -> Self: ...


N = TypeVar("N", bound=Number)


class NotANumberError(ArithmeticError):
    """An ease took the root of a negative number."""


class Arithmetic(Protocol[N]):
    zero: N
    one: N

    def number(self, x: float) -> N: ...

    def binary32(self, x: N) -> N:
        """A result that LitMotion rounds to binary32, and a port may not. Overflow is unspecified."""

    def rounds_to_one(self, t: N, boundary: N) -> bool:
        """Whether rounding a loop's `boundary` brings `t` to exactly 1. "No" is always allowed too."""

    def extent(self, x: N) -> "tuple[float | Fraction, float | Fraction]":
        """The least and the greatest number that `x` can stand for."""

    def maximum(self, a: N, b: N) -> N: ...

    def clamp_to_unit(self, x: N) -> N: ...

    def less(self, a: N, b: N) -> bool: ...

    def equal(self, a: N, b: N) -> bool: ...

    def loop_floor(self, quotient: N, most: int) -> int:
        """The floor of a loop quotient, clamped to 0…most. A quotient of 2³¹ or more is unspecified."""

    def remainder(self, time: N, period: N, periods: int, unrounded: N) -> N:
        """`time mod period`, given the floor of their quotient, and the period before it became binary32."""

    def elapsed(self, reading: N, increment: N) -> N:
        """How far a clock moved, when adding `increment` brought it to `reading`."""

    def ease(self, ease: Ease, x: N) -> N:
        """The formula of an ease."""

    def damped_sine(self, p: N, frequency: int, damping_ratio: float) -> N:
        """`exp(−damping_ratio·frequency·p / 2π)·sin(π·frequency·p)`."""

    def segment(self, keys: tuple[Key, ...], index: int, x: N) -> N:
        """The value at the time `x` of a curve's segment that ends at `keys[index]`, and is not a step."""

    def lerp32(self, start: N, end: N, p: N) -> N:
        """`start + p·(end − start)`, with every operation [32]. A port may write it `start·(1 − p) + end·p`."""

    def lerp64(self, start: N, end: N, p: N) -> N:
        """The same in binary64."""

    def dot32(self, first: tuple[N, ...], second: tuple[N, ...]) -> N:
        """The dot product [32] of two given lists."""

    def normalised(self, components: tuple[N, ...]) -> tuple[N, ...]:
        """The components divided by their length [32]."""

    def to_whole(self, x: N, rounding: Rounding, specified: range) -> N:
        """A result outside the range is unspecified."""

    def nearest_count(self, x: N, least: int, most: int) -> int:
        """The nearest integer, the even one on a tie, clamped to `least…most`. Beyond 32 bits it is unspecified."""
