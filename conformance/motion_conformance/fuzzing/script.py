"""Chooses the steps of a case."""

from itertools import count

from motion_oracle import (
    Append,
    Cancel,
    Complete,
    Insert,
    Interval,
    Join,
    Preserve,
    Seek,
    Sequence,
    SetSpeed,
    Tick,
)
from motion_oracle.model import Item, Step

from .aiming import Sketch, aim
from .dice import PALETTES, Dice
from .domain import Domain
from .motions import Motions

#: Each action, the feature that it needs, and how often it is taken.
_ACTIONS = (
    ("tick", None, 13),
    ("seek", "seek", 7),
    ("set_speed", "speed", 3),
    ("complete", "complete", 3),
    ("cancel", "cancel", 2),
    ("preserve", "preserve", 2),
    ("create", None, 1),
    ("adopt", "sequence", 1),
)
_LENGTHS = (1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 10, 14)
_FRAMES = (2, 2, 3, 3, 4, 5, 6, 10, 12, 30, 60)
_DEEPEST = 3


class Script:
    def __init__(self, dice: Dice, domain: Domain) -> None:
        self._dice, self._domain = dice, domain
        self._palette = dice.pick(PALETTES)
        self._motions = Motions(dice, domain, self._palette)
        self._steps: list[Step] = []
        self._top_level: list[Sketch] = []
        self._children: list[Sketch] = []
        self._numbers = count(1)

    def steps(self) -> tuple[Step, ...]:
        dice, has = self._dice, self._domain.has
        if dice.chance(6):
            self._steps.append(Tick(self._domain.snapped(dice.pick(self._palette.frame_times))))
        self._top_level.append(self._sequence(1) if has("sequence") and dice.chance(30) else self._create())
        if has("preserve") and dice.chance(15):
            self._control("preserve", self._top_level[0])
        actions = [name for name, needs, weight in _ACTIONS if not needs or has(needs) for _ in range(weight)]
        for _ in range(dice.pick(_LENGTHS)):
            self._act(dice.pick(actions))
        return tuple(self._steps)

    def _act(self, action: str) -> None:
        dice = self._dice
        target = dice.pick(self._top_level)
        if action == "tick":
            self._tick(target)
        elif action == "create":
            self._top_level.append(self._create())
        elif action == "adopt":
            self._adopt(dice.pick(self._children) if self._children and dice.chance(50) else target)
        elif self._children and not target.finished and dice.chance(20):
            self._control(action, dice.pick(self._children))
        else:
            self._control(action, target)

    def _create(self, *, is_child: bool = False) -> Sketch:
        step = self._motions.create(f"m{next(self._numbers)}", is_child=is_child)
        self._steps.append(step)
        return Sketch(step.motion, step, step.duration)

    def _sequence(self, depth: int, first: Sketch | None = None) -> Sketch:
        dice = self._dice
        items: list[Item] = []
        marks: list[float] = []
        tail = last_tail = length = 0.0
        for _ in range(dice.pick((1, 2, 2, 2, 3, 3, 3, 4, 5, 0)) or bool(first)):
            place = dice.pick(("append", "append", "append", "join", "join", "insert", "insert", "interval"))
            if place == "interval":
                interval = Interval(self._motions.length())
                items.append(interval)
                last_tail, tail = tail, tail + interval.duration
                length = max(length, tail)
                continue
            child, first = first or self._child(depth), None
            position = tail if place == "append" else last_tail
            if place == "insert":
                position = dice.pick((self._motions.length(), 0.0, max(tail, 0.0)))
                items.append(Insert(child.name, position))
            else:
                items.append((Append if place == "append" else Join)(child.name))
            if place == "append":
                last_tail, tail = tail, tail + child.total
            length = max(length, position + child.total)
            marks += [
                position + time for time in (0, child.timing.delay, child.lead + child.period, child.total)
            ]
        timing = self._motions.timing(finite=depth > 1, plain=True)
        step = Sequence(motion=f"s{next(self._numbers)}", items=tuple(items), **timing)
        self._steps.append(step)
        return Sketch(step.motion, step, length, tuple(marks))

    def _child(self, depth: int) -> Sketch:
        nests = depth < _DEEPEST and self._dice.chance(14)
        child = self._sequence(depth + 1) if nests else self._create(is_child=True)
        self._children.append(child)
        return child

    def _adopt(self, sketch: Sketch) -> None:
        """Adds a motion with a past to a new sequence, which is mostly refused."""
        is_top_level = sketch in self._top_level
        if is_top_level and not sketch.time and not sketch.finished and sketch.timing.loops >= 0:
            self._top_level[self._top_level.index(sketch)] = self._sequence(_DEEPEST, sketch)
            self._children.append(sketch)
        else:
            name, ease = f"s{next(self._numbers)}", self._domain.eases[0]
            self._steps.append(Sequence(motion=name, items=(Append(sketch.name),), ease=ease))

    def _tick(self, target: Sketch) -> None:
        dice, palette = self._dice, self._palette
        scale = 1.0
        if self._domain.has("time_scale") and dice.chance(14):
            scale = dice.pick((*palette.rates, 0, 0))
        frames = dice.pick(_FRAMES) if dice.chance(12) else 1
        rate = target.speed * (1 if target.timing.ignore_time_scale else scale)
        dt = 0.0
        if rate and not target.finished and dice.chance(70 if frames == 1 else 35):
            dt = (aim(dice, palette, target, 1 if rate > 0 else -1) - target.time) / rate / frames
        if dt <= 0:
            dt = 0.0 if dice.chance(10) else dice.pick(palette.frame_times)
        tick = Tick(self._domain.snapped(dt), float(scale), frames)
        self._steps.append(tick)
        for sketch in self._top_level:
            if not sketch.finished:
                clock = 1 if sketch.timing.ignore_time_scale else tick.time_scale
                sketch.move_to(sketch.time + tick.dt * clock * sketch.speed * frames)

    def _control(self, action: str, target: Sketch) -> None:
        dice, name = self._dice, target.name
        if action in ("seek", "preserve") and target.marks is not None and target.finished:
            self._tick(target)  # The step itself is not specified.
        elif action == "seek":
            self._steps.append(seek := Seek(name, self._domain.snapped(aim(dice, self._palette, target, 0))))
            target.move_to(seek.time)
        elif action == "set_speed":
            speed = dice.pick((*self._palette.rates, 1, 1, 0))
            reverses = speed and self._domain.has("speed.negative") and dice.chance(45)
            self._steps.append(step := SetSpeed(name, -speed if reverses else speed))
            target.speed = step.speed
        elif action == "preserve":
            self._steps.append(Preserve(name))
            target.preserved = True
        elif action == "cancel":
            self._steps.append(Cancel(name))
            target.finished = True
        else:
            self._steps.append(Complete(name))
            if target.timing.loops >= 0:
                target.move_to(target.total)
