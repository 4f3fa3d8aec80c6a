"""Reads numbers, truth values and names as people type them. A `ValueError` says what is wrong."""

import math
import re
import unicodedata
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cache
from typing import TypeAlias, TypeVar

from ..errors import InputError
from .other_names import hint

T = TypeVar("T")
#: A value as it was written: text, nothing, a list or a mapping.
Plain: TypeAlias = "str | list[Plain] | dict[str, Plain] | None"

_DECIMAL = r"[+-]?(?:\d+(?:_\d+)*\.?\d*|\.\d+)(?:[eE][+-]?\d{1,4})?"
_NUMBER = re.compile(rf"({_DECIMAL})[fFdD]?(?:\s*/\s*({_DECIMAL})[fFdD]?)?", re.ASCII)
_WITH_COMMA = re.compile(r"[+-]?[\d.]*\d,\d[\d,.]*[fF]?")
_WITH_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?")
_CONSTANT = re.compile(r"-?([A-Z]\w*|float|double|int|math)\.[A-Za-z]")
_WITH_UNIT = re.compile(r"[+-]?[\d.]+ ?(m?s|sec|seconds?|fps|%|px)")
_MAX_NUMBER_LENGTH = 200
QUOTE_A_COLOUR = "in YAML a '#' starts a comment, so a colour goes between quotes: \"#ff8800\"."
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def described(written: object) -> str:
    """What was found in the place of something else."""
    if isinstance(written, str):
        return f"'{shortened(written)}'"
    return "nothing" if written is None else "a list" if isinstance(written, list) else "keys and values"


def rational(text: str) -> Fraction:
    """`0.5`, `1/60`, `1e-3` or `0.5f`, exactly as written."""
    cleaned = text.strip().replace("−", "-")
    match = _NUMBER.fullmatch(cleaned) if len(cleaned) <= _MAX_NUMBER_LENGTH else None
    if match is None:
        if _WITH_COMMA.fullmatch(cleaned[:_MAX_NUMBER_LENGTH]):
            raise ValueError(comma_advice(cleaned))
        refuse_constant(cleaned)
        if _WITH_UNIT.fullmatch(cleaned):
            raise ValueError(f"'{shortened(text)}' has a unit. Write only the number, and a time in seconds.")
        raise ValueError(f"'{shortened(text)}' is not a finite number. Write it as 0.5, 1/60 or 1e-3.")
    numerator, denominator = Fraction(match[1]), Fraction(match[2] or 1)
    if denominator == 0:
        raise ValueError(f"'{text}' divides by zero.")
    return numerator / denominator


def refuse_constant(text: str) -> None:
    if _CONSTANT.match(text):
        raise ValueError(f"'{shortened(text)}' is not a constant that is known here. Write its numbers.")


def comma_advice(text: str) -> str:
    readings = [text.replace(",", ".")] if text.count(",") + text.count(".") == 1 else []
    if _WITH_THOUSANDS.fullmatch(text):
        readings.append(text.replace(",", ""))
    meant = f" Did you mean {' or '.join(map(repr, readings))}?" if readings else ""
    return f"'{text}' has a comma.{meant} Write a decimal point, and no separators."


@cache
def number(text: str) -> float:
    try:
        return float(rational(text))
    except OverflowError:
        raise ValueError(f"'{text}' is too large.") from None


def figure(text: str) -> float:
    """A number, or NaN."""
    return math.nan if text.strip().lower() in ("nan", ".nan") else number(text)


def integer(text: str) -> int:
    value = rational(text)
    if value.denominator != 1 or abs(value) >= 2**63:
        raise ValueError(f"'{text}' is not a whole number of a usable size.")
    return int(value)


def loops(text: str) -> int:
    word = text.strip().lower()
    if word in ("true", "infinity", "inf", ".inf", "forever", "endless", "∞"):
        raise ValueError(f"'{text}' is not a number of loops. For endless ones, write 'infinite'.")
    return -1 if word == "infinite" else integer(text)


def truth(text: str) -> bool:
    if (value := _TRUTHS.get(text.strip().lower())) is None:
        raise ValueError(f"'{shortened(text)}' is neither true nor false.")
    return value


@cache
def folded(text: str) -> str:
    return re.sub(r"[\s_-]", "", unicodedata.normalize("NFKC", text)).lower()


@cache
def _by_folded(names: tuple[str, ...]) -> dict[str, str]:
    return {folded(name): name for name in names}


def find_name(text: str, names: tuple[str, ...]) -> str | None:
    return text if text in names else _by_folded(names).get(folded(text))


def name(text: str, names: tuple[str, ...], what: str) -> str:
    """One of `names`, whatever its case, separators or type prefix: `out_quad` and `Ease.OutQuad` are OutQuad."""
    prefix, _, bare = text.replace("::", ".").rpartition(".")
    found = None if find_name(prefix, names) else find_name(bare, names)
    if found is None:
        # In `Quad.Out`, the prefix is part of the name.
        meant = text if what == "ease" else bare
        raise ValueError(f"'{shortened(text)}' is not a known {what}.{hint(meant, names)}")
    return found


def quirk_names(texts: Iterable[str], quirks: tuple[str, ...]) -> tuple[str, ...]:
    """Names, each text possibly several with commas between, or `all`."""
    named = {name(part, (*quirks, "all"), "quirk") for text in texts for part in text.split(",")}
    return tuple(quirk for quirk in quirks if quirk in named or "all" in named)


def shortened(text: str, length: int = 80) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def seconds(text: str) -> float:
    if not 0 < (value := number(text)) <= 1e6:
        raise ValueError(f"'{text}' is not a number of seconds above 0 and up to a million.")
    return value


def read_option(option: str, parse: Callable[..., T], *args: object) -> T:
    try:
        return parse(*args)
    except ValueError as error:
        raise InputError(f"{option}: {error}") from None
