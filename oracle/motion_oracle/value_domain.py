"""Checks a motion's values and its curve against the specified domain."""

import math
from itertools import pairwise

from .errors import InvalidCaseError, UnspecifiedError
from .model import Create, Endpoint, Key
from .rules.arithmetic import INT_RANGE, LONG_RANGE
from .rules.curves import is_step
from .rules.kinds import kind_named
from .rules.kinds.base import components_of
from .rules.kinds.text import MAX_TEXT_BYTES, TAG

MAX_ALPHABET_BYTES = 61
_SEEDS = range(2**32)


def check_values(create: Create) -> None:
    require_finite("duration", create.duration)
    require_finite("damping_ratio", create.damping_ratio)
    require_int32("frequency", create.frequency)
    if not (isinstance(create.seed, int) and create.seed in _SEEDS):
        raise InvalidCaseError(f"seed is {create.seed}, which is not an unsigned 32-bit integer")
    if create.kind == "text":
        _check_text(create)
    elif _checked_width(create, "from", create.start) != _checked_width(create, "to", create.end):
        raise InvalidCaseError("from and to have different numbers of components")
    if create.curve is not None:
        _check_curve(create.curve)


def require_finite(name: str, number: float) -> None:
    if not math.isfinite(number):
        raise UnspecifiedError(f"{name} is not finite, or too large for its format")


def require_int32(name: str, number: float) -> None:
    if not (isinstance(number, int) and number in INT_RANGE):
        raise InvalidCaseError(f"{name} is {number}, which is not a 32-bit integer")


def widths_text(widths: tuple[int, ...]) -> str:
    """What a kind takes as `from` or `to`, in words."""
    *others, last = [str(width) for width in widths if width > 1] or [""]
    listed = f"a list of {', '.join(others)}{' or ' if others else ''}{last} numbers"
    return listed if 1 not in widths else f"a number or {listed}" if last else "a number"


def _checked_width(create: Create, name: str, endpoint: Endpoint) -> int:
    widths = kind_named(create.kind).widths
    numbers = () if isinstance(endpoint, str) else components_of(endpoint)
    if len(numbers) not in widths or isinstance(endpoint, tuple) != (len(numbers) > 1):
        raise InvalidCaseError(f"{name} is not {widths_text(widths)}, which the kind {create.kind} takes")
    for number in numbers:
        if create.kind == "int":
            require_int32(name, number)
        elif create.kind == "long":
            _require_long(name, number)
        else:
            require_finite(name, number)
    return len(numbers)


def _require_long(name: str, number: float) -> None:
    if not isinstance(number, int):
        raise InvalidCaseError(f"{name} is {number}, which is not an integer")
    if number not in LONG_RANGE:
        raise UnspecifiedError(f"{name} is beyond 2^53")


def _check_text(create: Create) -> None:
    start, end = (
        _checked_text("from", create.start, MAX_TEXT_BYTES),
        _checked_text("to", create.end, MAX_TEXT_BYTES),
    )
    if create.rich_text and start:
        raise UnspecifiedError("rich text has a from that is not empty")
    if create.rich_text and "<" in TAG.sub("", end):
        raise UnspecifiedError("rich text has a '<' that is not closed by a '>' before the next '<'")
    if create.scramble == "Custom":
        if not create.scramble_characters:
            raise InvalidCaseError("scramble is Custom, but there are no scramble_characters")
        _checked_text("scramble_characters", create.scramble_characters, MAX_ALPHABET_BYTES)


def _checked_text(name: str, text: Endpoint, most_bytes: int) -> str:
    if not isinstance(text, str):
        raise InvalidCaseError(f"{name} is not a string, which the kind text takes")
    try:
        size = len(text.encode())
    except UnicodeEncodeError:
        raise InvalidCaseError(f"{name} has half of a surrogate pair") from None
    if size > most_bytes:
        raise UnspecifiedError(f"{name} has {size} bytes of UTF-8, which is more than {most_bytes}")
    return text


def _check_curve(keys: tuple[Key, ...]) -> None:
    if len(keys) < 2:
        raise UnspecifiedError("the curve has fewer than two keys")
    for number, key in enumerate(keys, start=1):
        require_finite(f"the time of key {number}", key.time)
        require_finite(f"the value of key {number}", key.value)
        if math.isnan(float(key.in_tangent)) or math.isnan(float(key.out_tangent)):
            raise UnspecifiedError(f"a tangent of key {number} is NaN")
        if any(weight is not None and not 0 <= weight <= 1 for weight in (key.in_weight, key.out_weight)):
            raise UnspecifiedError(f"a weight of key {number} is not from 0 to 1")
    for number, (a, b) in enumerate(pairwise(keys), start=2):
        if b.time <= a.time:
            raise UnspecifiedError(f"key {number} of the curve is not later than the key before it")
        if b.time == 0 and is_step(a, b):
            raise UnspecifiedError("a step of the curve ends at 0")
    if keys[0].time > 0:
        raise UnspecifiedError("the curve's first key is after 0")
    if keys[-1].time <= 0:
        raise UnspecifiedError("the curve's last key is not after 0")
