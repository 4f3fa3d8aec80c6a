"""Chooses what a motion animates: its kind, its ends, and a curve in place of its ease."""

import math
from typing import Any, get_args

from motion_oracle import Key
from motion_oracle.model import Kind, Rounding, Scramble

from .dice import Dice, Palette
from .domain import Domain

#: Each kind, the feature that it needs, and how often it is chosen.
_KINDS: tuple[tuple[Kind, str | None, int], ...] = (
    ("float", None, 10),
    ("double", None, 2),
    ("int", "kind.int", 4),
    ("punch", "kind.punch", 2),
    ("long", "kind.long", 1),
    ("vector", "kind.vector", 1),
    ("color", "kind.vector", 1),
    ("rect", "kind.vector", 1),
    ("quaternion", "kind.quaternion", 2),
    ("shake", "kind.shake", 2),
    ("text", "kind.text", 3),
)
_ROUNDINGS = ("ToEven", "ToEven", *get_args(Rounding))
_FREQUENCIES = (10, 1, 2, 3, 5, 7, 30, 0, -3)
_DAMPING_RATIOS = (1.0, 0.0, 0.5, 2.0, 0.1, 10.0, -0.5)
_SEEDS = (0, 1, 7, 12_345, 2**32 - 1)
_LONG_ENDS = (2**31, -(2**33) - 1, 2**40 + 3, 10**15)
_CHANNELS = (0.0, 1.0, 0.5, 0.25, 0.2, 0.8, 2.0)
_DEGREES = (0, 90, 45, 120, 179, 180, 181, 270, 360, 1, 30)
_AXES = ((0, 1, 0), (1, 0, 0), (0, 0, 1), (1, 1, 0), (1, -2, 3))
_TEXTS = ("abcd", "", "x", "Hello, world", "0123456789", "né€", "a😀b🎉", "e\u0301\u00e9", 'a "b" \\ <c>')
_RICH_TEXTS = (
    "<b>abcd</b>",
    "a<i>bc</i>d",
    "<b>a<i>b</i></b>cd",
    "ab<br>cd",
    "<color=#f80>é😀</color> ok",
    "plain",
    "<b></b>ab<i></i>",
)
_ALPHABETS = ("#*", "?", "αβγ", "😀x")
_KEY_GAPS = (0.5, 0.25, 1.0, 0.125, 0.3, 2.0)
_KEY_VALUES = (1.0, 0.0, 0.5, -0.5, 2.0, 0.1, 0.9)
_TANGENTS = (0.0, 1.0, -1.0, 2.0, 0.3, -4.0, 10.0, math.inf)
_WEIGHTS = (0.5, 0.25, 0.05, 0.9, 1 / 3, 0.7)


class Values:
    def __init__(self, dice: Dice, domain: Domain, palette: Palette) -> None:
        self._dice, self._domain, self._palette = dice, domain, palette

    def fields(self, among_callbacks: bool) -> dict[str, Any]:
        """Callbacks show most between motions of one kind."""
        dice, domain = self._dice, self._domain
        wanted = {"kind.text" if name.startswith("text.") else name for name in domain.wanted}
        kinds = [
            kind
            for kind, feature, weight in _KINDS
            if domain.has(feature or f"kind.{kind}")
            for _ in range(weight * (20 if feature in wanted else 1))
        ]
        kind = (
            "float"
            if among_callbacks and not dice.chance(35)
            else kinds[dice.pick(range(256)) * len(kinds) // 256]
        )
        fields = {"kind": kind, **self._of_kind(kind)}
        if domain.has("curve") and dice.chance(70 if "curve" in domain.wanted else 10):
            fields["curve"] = self._curve()
        return fields

    def _of_kind(self, kind: Kind) -> dict[str, Any]:
        dice = self._dice
        if kind in ("int", "long"):
            start, end = (max(-(2**30), min(round(number), 2**30)) for number in self._ends())
            end = dice.pick(_LONG_ENDS) if kind == "long" and dice.chance(50) else end
            # Ways of rounding differ most below zero.
            return {"start": start, "end": end * dice.pick((1, -1)), "rounding": dice.pick(_ROUNDINGS)}
        if kind == "text":
            return self._text()
        if kind == "quaternion":
            return {"start": self._rotation(), "end": self._rotation()}
        if kind == "color":
            return {end: tuple(dice.pick(_CHANNELS) for _ in range(4)) for end in ("start", "end")}
        if kind in ("vector", "rect"):
            return self._components(4 if kind == "rect" else dice.pick((2, 3, 4)))
        if kind in ("float", "double"):
            return self._components(1) if dice.chance(40) else {}
        width = dice.pick((1, 1, 2, 3)) if self._domain.has("kind.vector") else 1
        swing = {"frequency": dice.pick(_FREQUENCIES), "damping_ratio": dice.pick(_DAMPING_RATIOS)}
        return self._components(width) | swing | ({"seed": dice.pick(_SEEDS)} if kind == "shake" else {})

    def _ends(self) -> tuple[float, float]:
        dice, ends = self._dice, self._palette.ends
        return dice.pick(ends) if dice.chance(50) else 0, dice.pick(ends)

    def _components(self, width: int) -> dict[str, Any]:
        start, end = zip(*(self._ends() for _ in range(width)), strict=True)
        return {"start": start, "end": end} if width > 1 else {"start": start[0], "end": end[0]}

    def _rotation(self) -> tuple[float, ...]:
        half, axis = math.radians(self._dice.pick(_DEGREES)) / 2, self._dice.pick(_AXES)
        return (*(round(math.sin(half) * x / math.hypot(*axis), 9) for x in axis), round(math.cos(half), 9))

    def _text(self) -> dict[str, Any]:
        dice, domain = self._dice, self._domain
        fields: dict[str, Any] = {
            "start": dice.pick(_TEXTS) if dice.chance(40) else "",
            "end": dice.pick(_TEXTS),
        }
        if domain.has("text.rich") and dice.chance(35):
            fields = {"start": "", "end": dice.pick(_RICH_TEXTS), "rich_text": True}
        if domain.has("text.scramble") and dice.chance(40):
            fields |= {"scramble": dice.pick(get_args(Scramble)[1:]), "seed": dice.pick(_SEEDS)}
            if fields["scramble"] == "Custom":
                fields["scramble_characters"] = dice.pick(_ALPHABETS)
        return fields

    def _curve(self) -> tuple[Key, ...]:
        dice, time, keys = self._dice, 0.0, []
        is_weighted = dice.chance(45)
        for _ in range(dice.pick((2, 2, 3, 3, 4, 5))):
            weights = (
                (dice.pick(_WEIGHTS), dice.pick(_WEIGHTS))
                if is_weighted and dice.chance(75)
                else (None, None)
            )
            keys.append(
                Key(time, dice.pick(_KEY_VALUES), dice.pick(_TANGENTS), dice.pick(_TANGENTS), *weights)
            )
            time += dice.pick(_KEY_GAPS)
        return tuple(keys)
