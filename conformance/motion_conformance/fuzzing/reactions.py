"""Chooses what the callbacks of a case do."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

import motion_oracle as oracle
from motion_oracle import Cancel, Complete, Create, Preserve, Reaction, Seek, SetSpeed
from motion_oracle.model import CallbackStep, Trigger

from .dice import Dice, Palette
from .domain import Domain

#: Each event, the feature that it needs, and the firings to react to.
_TRIGGERS: tuple[tuple[Trigger, str | None, tuple[int, ...]], ...] = (
    ("complete", None, (1, 1, 1, 1, 2)),
    ("complete", None, (1,)),
    ("value", None, (1, 2, 2, 3, 4)),
    ("value", None, (1, 2)),
    ("loop", "observe.loop", (1, 1, 2, 3)),
    ("cancel", "cancel", (1,)),
)
_ACTIONS = (
    "create",
    "create",
    "create",
    "cancel",
    "cancel",
    "complete",
    "complete",
    "seek",
    "seek",
    "speed",
    "preserve",
)
_DEEPEST = 2


class Reactions:
    def __init__(
        self, dice: Dice, domain: Domain, palette: Palette, make: Callable[[str | None], list[CallbackStep]]
    ) -> None:
        """`make` gives the steps that create a new motion or sequence, for a callback on that dispatcher."""
        self._dice, self._domain, self._palette, self._make = dice, domain, palette, make

    def added_to(self, step: CallbackStep, others: Sequence[str], depth: int = 0) -> CallbackStep:
        """The step with reactions, if it creates something. `others` are the motions that they can name."""
        dice, has = self._dice, self._domain.has
        if not isinstance(step, Create | oracle.Sequence):
            return step
        triggers = [
            (event, firings)
            for event, feature, firings in _TRIGGERS
            if (feature is None or has(feature)) and (event != "value" or isinstance(step, Create))
        ]
        reactions: dict[tuple[Trigger, int], Reaction] = {}
        for _ in range(dice.pick((0, 1, 1, 1, 2, 2) if depth == 0 else (0, 0, 1))):
            event, firings = dice.pick(triggers)
            throws = has("callbacks.throw") and dice.chance(
                60 if "callbacks.throw" in self._domain.wanted else 15
            )
            steps = self._steps(step, others, depth, dice.pick((0, 0, 1) if throws else (1, 1, 1, 2, 2, 3)))
            reaction = Reaction(event, dice.pick(firings), steps, throws)
            reactions[event, reaction.nth] = reaction
        # In the order of a fixture file, so that a finding loads as the very same case.
        events = [event for event, _ in reactions]
        step = replace(step, on=tuple(sorted(reactions.values(), key=lambda each: events.index(each.event))))
        if isinstance(step, Create) and any(reaction.throws for reaction in step.on) and dice.chance(55):
            return replace(step, cancel_on_error=True)
        return step

    def _steps(
        self, owner: Create | oracle.Sequence, others: Sequence[str], depth: int, count: int
    ) -> tuple[CallbackStep, ...]:
        dice, steps = self._dice, list[CallbackStep]()
        actions = [a for a in _ACTIONS if (depth < _DEEPEST if a == "create" else self._domain.has(a))]
        for _ in range(count if actions else 0):
            name = dice.pick(others) if dice.chance(60) else owner.motion
            match dice.pick(actions):
                case "create":
                    *children, made = self._make(owner.dispatcher)
                    steps += [*children, self.added_to(made, others, depth + 1)]
                    if self._domain.has("cancel") and dice.chance(8):
                        steps.append(Cancel(made.motion))
                case "seek":
                    time = dice.pick((0, *self._palette.fractions[:3], *self._palette.frame_times[:4]))
                    steps.append(Seek(name, self._domain.snapped(time)))
                case "speed":
                    speed = dice.pick(
                        (*self._palette.rates[:2], 0, -1 if self._domain.has("speed.negative") else 1)
                    )
                    steps.append(SetSpeed(name, speed))
                case "preserve":
                    steps.append(Preserve(name))
                case action:
                    steps.append(Cancel(name) if action == "cancel" else Complete(name))
        return tuple(steps)
