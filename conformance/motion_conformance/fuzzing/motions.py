"""Chooses the parameters of a motion. Each is left at its default often, so that one fault hides few others."""

from typing import Any, get_args

from motion_oracle import Create
from motion_oracle.model import LoopType

from .animated import Values
from .dice import Dice, Palette
from .domain import Domain


class Motions:
    def __init__(self, dice: Dice, domain: Domain, palette: Palette) -> None:
        self._dice, self._domain, self._palette = dice, domain, palette
        self._durations = domain.durations_among(palette.durations)
        self._values = Values(dice, domain, palette)

    def length(self) -> float:
        return self._dice.pick(self._durations)

    def create(self, name: str, dispatcher: str | None, *, is_child: bool, among_callbacks: bool) -> Create:
        dice, has = self._dice, self._domain.has
        fields = self.timing(finite=is_child) | self._values.fields(among_callbacks)
        signs = [0, 0, 0] if has("duration.zero") else []
        if has("duration.negative"):
            signs.append(-1)
        duration = self.length() * (dice.pick(signs) if signs and dice.chance(12) else 1)
        if among_callbacks and fields.get("loops", 1) > 3:
            fields["loops"] = 2  # A callback at the end of a long run would never fire.
        return Create(motion=name, duration=duration, dispatcher=dispatcher, **fields)

    def timing(self, *, finite: bool = False, plain: bool = False) -> dict[str, Any]:
        """What motions and sequences share. A `plain` sequence mostly keeps its children's boundaries exact."""
        dice, has = self._dice, self._domain.has
        fields: dict[str, Any] = {"ease": self._domain.eases[0]}
        if plain and not dice.chance(45):
            return fields
        if dice.chance(45):
            fields["ease"] = dice.pick(self._domain.eases)
        if dice.chance(60):
            special = [0] if has("loops.zero") else []
            if has("loops.infinite") and not finite:
                special += [-1, -1, -1, -2]
            counted = self._palette.loops if has("loops.counted") else (1,)
            fields["loops"] = dice.pick(special if special and dice.chance(28) else counted)
        if dice.chance(55 if "loops" in fields else 10):
            types = get_args(LoopType)[1:]
            fields["loop_type"] = dice.pick([name for name in types if has(f"loop.{name}")] or ["Restart"])
        if has("delay") and dice.chance(38):
            fields["delay"] = self.length()
        if has("delay.EveryLoop") and dice.chance(45 if "delay" in fields else 5):
            fields["delay_type"] = "EveryLoop"
        elif "delay" in fields and has("delay.negative") and dice.chance(12):
            fields["delay"] /= -1 if self._domain.resolution else -2
        if has("skip_values") and dice.chance(25):
            fields["skip_values_during_delay"] = not fields.get("delay")
        if has("immediate_bind") and dice.chance(10):
            fields["immediate_bind"] = False
        if has("unscaled") and dice.chance(12):
            fields["ignore_time_scale"] = True
        return fields
