"""Chooses the parameters of a motion. Each is left at its default often, so that one fault hides few others."""

from typing import Any, get_args

from motion_oracle import Create
from motion_oracle.model import LoopType, Rounding

from .dice import Dice, Palette
from .domain import Domain

_ROUNDINGS = ("ToEven", "ToEven", *get_args(Rounding))
_FREQUENCIES = (10, 1, 2, 3, 5, 7, 30, 0, -3)
_DAMPING_RATIOS = (1.0, 0.0, 0.5, 2.0, 0.1, 10.0, -0.5)


class Motions:
    def __init__(self, dice: Dice, domain: Domain, palette: Palette) -> None:
        self._dice, self._domain, self._palette = dice, domain, palette
        self._durations = domain.durations_among(palette.durations)

    def length(self) -> float:
        return self._dice.pick(self._durations)

    def create(self, name: str, *, is_child: bool = False) -> Create:
        dice, has = self._dice, self._domain.has
        fields = self.timing(finite=is_child)
        kinds = ["float"] * 5 + ["double"] + ["int"] * 2 * has("kind.int") + ["punch"] * has("kind.punch")
        kind = fields["kind"] = dice.pick(kinds)
        if kind == "int" or dice.chance(40):
            ends = (dice.pick(self._palette.ends) if dice.chance(50) else 0, dice.pick(self._palette.ends))
            fields["start"], fields["end"] = (map(_as_int32, ends)) if kind == "int" else ends
        if kind == "int":
            # Ways of rounding differ most below zero.
            fields |= {"rounding": dice.pick(_ROUNDINGS), "end": fields["end"] * dice.pick((1, -1))}
        if kind == "punch":
            fields |= {"frequency": dice.pick(_FREQUENCIES), "damping_ratio": dice.pick(_DAMPING_RATIOS)}
        duration = self.length() * (dice.pick((0, 0, 0, -1)) if dice.chance(12) else 1)
        return Create(motion=name, duration=duration, **fields)

    def timing(self, *, finite: bool = False, plain: bool = False) -> dict[str, Any]:
        """What motions and sequences share. A `plain` sequence mostly keeps its children's boundaries exact."""
        dice, has = self._dice, self._domain.has
        fields: dict[str, Any] = {"ease": self._domain.eases[0]}
        if plain and not dice.chance(45):
            return fields
        if dice.chance(45):
            fields["ease"] = dice.pick(self._domain.eases)
        if dice.chance(60):
            special = [0] * has("loops.zero") + [-1, -1, -1, -2] * (not finite)
            fields["loops"] = dice.pick(special if special and dice.chance(28) else self._palette.loops)
        if dice.chance(55 if "loops" in fields else 10):
            types = get_args(LoopType)[1:]
            fields["loop_type"] = dice.pick([name for name in types if has(f"loop.{name}")] or ["Restart"])
        if dice.chance(38):
            fields["delay"] = self.length()
        if has("delay.EveryLoop") and dice.chance(45 if "delay" in fields else 5):
            fields["delay_type"] = "EveryLoop"
        elif "delay" in fields and dice.chance(12):
            fields["delay"] /= -1 if self._domain.resolution else -2
        if has("skip_values") and dice.chance(25):
            fields["skip_values_during_delay"] = not fields.get("delay")
        if has("immediate_bind") and dice.chance(10):
            fields["immediate_bind"] = False
        if has("unscaled") and dice.chance(12):
            fields["ignore_time_scale"] = True
        return fields


def _as_int32(number: float) -> int:
    return max(-(2**30), min(round(number), 2**30))
