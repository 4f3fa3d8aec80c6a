"""Which reported values stand for a value that the rules gave on enclosures, and how values are put into words."""

import json
from fractions import Fraction
from typing import TypeAlias

from ..binary32 import half_ulp32, round32
from ..numbers.enclosure import Enclosure, binary32
from ..numbers.exact import DEFAULT_DIGITS, decimal_text
from ..rules.kinds import ExactValue, Scrambled, Shaken, Value
from ..rules.kinds.text import ALPHABETS
from ..rules.motion import Motion
from ..trace import WireValue


class EitherSign(tuple[Enclosure, ...]):
    """The ranges of a quaternion's components. All four may be negated together."""

    __slots__ = ()


#: A range, a range for each component, one text, or a text with a random tail.
Accepted: TypeAlias = Enclosure | tuple[Enclosure, ...] | str | Scrambled

_ALPHABET_NAMES = {
    ALPHABETS["Uppercase"]: "A–Z",
    ALPHABETS["Lowercase"]: "a–z",
    ALPHABETS["Numerals"]: "0–9",
    ALPHABETS["All"]: "A–Z, a–z and 0–9",
}
_NOT_FINITE = ("NaN", "Infinity", "-Infinity")
_LONGEST_SHOWN = 600


def is_within(motion: Motion[Enclosure], value: Value[Enclosure] | None, reported: WireValue | None) -> bool:
    """A quick test, which most right numbers pass. Only `admits` can refuse a value."""
    if type(value) is Enclosure and type(reported) is float:
        return value.lo <= reported <= value.hi and (motion.values.written_as != "whole" or reported % 1 == 0)
    if type(value) is Shaken:
        numbers = reported if type(reported) is tuple and len(reported) > 1 else (reported,)
        return len(numbers) == len(value.swing) and all(
            map(_is_within_swing, numbers, value.centre, value.swing)
        )
    return False


def _is_within_swing(number: object, centre: Enclosure, swing: Enclosure) -> bool:
    return type(number) is float and abs(number - centre.lo) < abs(swing.lo)


def admits(
    motion: Motion[Enclosure], value: Value[Enclosure] | None, reported: WireValue | None, resolution: float
) -> bool:
    """`resolution` is that of a library that rounds what it writes. A `value` of None stands for NaN."""
    accepted = accepted_range(motion, value, resolution)
    if accepted is None:
        return _is_nan(motion, reported)
    if motion.values.written_as == "whole" and not (isinstance(reported, float | int) and reported % 1 == 0):
        return False
    return contains(accepted, reported)


def accepted_range(
    motion: Motion[Enclosure], value: Value[Enclosure] | None, resolution: float = 0.0
) -> Accepted | None:
    if value is None or isinstance(value, str | Scrambled):
        return value
    is_binary32 = motion.values.written_as == "binary32"
    if isinstance(value, Enclosure):
        return _as_printed(value, is_binary32, resolution)
    components = tuple(map(_envelope, value.centre, value.swing)) if isinstance(value, Shaken) else value
    ranges = tuple(_as_printed(component, is_binary32, resolution) for component in components)
    if motion.values.has_either_sign:
        return EitherSign(ranges)
    return ranges if len(ranges) > 1 else ranges[0]


def contains(accepted: Accepted, reported: object) -> bool:
    if isinstance(accepted, Enclosure):
        return isinstance(reported, float | int) and accepted.lo <= reported <= accepted.hi
    if isinstance(accepted, str):
        return reported == accepted
    if isinstance(accepted, Scrambled):
        if not (isinstance(reported, str) and reported.startswith(accepted.shown)):
            return False
        tail = reported[len(accepted.shown) :]
        return len(tail) == accepted.count and set(tail) <= set(accepted.alphabet)
    if not isinstance(reported, tuple | list) or len(reported) != len(accepted):
        return False
    return all(map(contains, accepted, reported)) or (
        isinstance(accepted, EitherSign)
        and all(contains(Enclosure(-one.hi, -one.lo), x) for one, x in zip(accepted, reported, strict=True))
    )


def _as_printed(value: Enclosure, is_binary32: bool, resolution: float) -> Enclosure:
    lo, hi = value.lo, value.hi
    if is_binary32:
        # A binary32 number is often printed with just enough digits to identify it.
        lo, hi = min(lo, round32(lo) - half_ulp32(lo)), max(hi, round32(hi) + half_ulp32(hi))
    return Enclosure(lo - resolution, hi + resolution)


def _envelope(centre: Enclosure, swing: Enclosure) -> Enclosure:
    reach = max(swing.hi, -swing.lo)
    return binary32(centre + Enclosure(-reach, reach))


def _is_nan(motion: Motion[Enclosure], reported: WireValue | None) -> bool:
    initial = motion.initial
    if isinstance(reported, tuple | list) != isinstance(initial, tuple):
        return False
    numbers = reported if isinstance(reported, tuple | list) else (reported,)
    width = len(initial) if isinstance(initial, tuple) else 1
    return len(numbers) == width and all(x == "NaN" or x != x for x in numbers)


def exact_text(value: ExactValue | None, digits: int = DEFAULT_DIGITS) -> str:
    """None stands for NaN."""
    if value is None or isinstance(value, Fraction):
        return decimal_text(value, digits)
    if isinstance(value, str | Scrambled):
        return accepted_text(value)
    if isinstance(value, Shaken):
        return _listed(
            [
                decimal_text(centre, digits) + (f" ± {decimal_text(abs(swing), digits)}" if swing else "")
                for centre, swing in zip(value.centre, value.swing, strict=True)
            ]
        )
    return _listed([decimal_text(component, digits) for component in value])


def accepted_text(accepted: Accepted | None) -> str:
    if accepted is None:
        return "NaN"
    if isinstance(accepted, Enclosure):
        lo, hi = _number_text(accepted.lo), _number_text(accepted.hi)
        return lo if lo == hi else f"{lo} … {hi}"
    if isinstance(accepted, str):
        return _quoted(accepted)
    if isinstance(accepted, Scrambled):
        alphabet = _ALPHABET_NAMES.get(accepted.alphabet) or _quoted(accepted.alphabet)
        noun = "character" if accepted.count == 1 else "characters"
        return f"{_quoted(accepted.shown)} and {accepted.count} random {noun} of {alphabet}"
    ranges = _listed([accepted_text(component) for component in accepted])
    return f"±{ranges}" if isinstance(accepted, EitherSign) else ranges


def reported_text(reported: WireValue | None) -> str:
    if reported is None:
        return "not reported"
    if isinstance(reported, str):
        return reported if reported in _NOT_FINITE else _quoted(reported)
    if isinstance(reported, tuple | list):
        return _cut(f"[{', '.join(map(reported_text, reported))}]")
    return _number_text(reported)


def _number_text(number: float) -> str:
    return str(number).removesuffix(".0")


def _listed(texts: list[str]) -> str:
    return f"[{', '.join(texts)}]" if len(texts) > 1 else texts[0]


def _quoted(text: str) -> str:
    return _cut(json.dumps(text, ensure_ascii=False))


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST_SHOWN else text[:_LONGEST_SHOWN] + "…"
