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
from motion_oracle.model import CallbackStep, Item, Step

from .aiming import Sketch, aim
from .dice import EXTREME, PALETTES, Dice
from .domain import Domain
from .motions import Motions
from .reactions import Reactions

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
#: Motions come and go, as they do in a pool.
_CHURN = (("create", None, 8), ("tick", None, 2), ("cancel", "cancel", 4), ("complete", "complete", 2))
_DISPATCHERS = (None, "ui", "ui", "fx")
_LENGTHS = (1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 10, 14)
_FRAMES = (2, 2, 3, 3, 4, 5, 6, 10, 12, 30, 60)
_DEEPEST = 3


class Script:
    def __init__(self, dice: Dice, domain: Domain) -> None:
        self._dice, self._domain = dice, domain
        self._has_callbacks = self._is_about(35, "callbacks", "callbacks.throw")
        self._has_dispatchers = self._is_about(12, "dispatchers")
        self._palette = dice.pick([p for p in PALETTES if p is not EXTREME or not self._has_callbacks])
        self._motions = Motions(dice, domain, self._palette)
        self._steps: list[Step] = []
        self._top_level: list[Sketch] = []
        self._children: list[Sketch] = []
        self._numbers = count(1)
        #: The dispatcher of the motions being made.
        self._dispatcher: str | None = None

    def _is_about(self, percent: int, feature: str, *finer: str) -> bool:
        is_wanted = not self._domain.wanted.isdisjoint((feature, *finer))
        return self._domain.has(feature) and (is_wanted or self._dice.chance(percent))

    def steps(self) -> tuple[Step, ...]:
        dice, has = self._dice, self._domain.has
        if dice.chance(40 if self._has_dispatchers else 6):
            dt = self._domain.snapped(dice.pick(self._palette.frame_times))
            self._steps.append(Tick(dt, dispatcher=self._any_dispatcher()))
        has_company = self._has_callbacks or self._has_dispatchers or self._is_about(8, "update_order")
        for _ in range(dice.pick((1, 2, 2, 2, 3, 3, 4)) if has_company else 1):
            self._dispatcher = self._any_dispatcher()
            is_sequence = has("sequence") and dice.chance(18 if has_company else 30)
            self._top_level.append(self._sequence(1) if is_sequence else self._create())
        if self._has_callbacks:
            self._add_callbacks()
        if has("preserve") and dice.chance(15):
            self._control("preserve", self._top_level[0])
        churns = dice.chance(6)
        table = (*_ACTIONS, *_CHURN) if churns else _ACTIONS
        actions = [name for name, needs, weight in table if not needs or has(needs) for _ in range(weight)]
        if self._has_callbacks:
            actions += ["tick"] * 14
        for _ in range(dice.pick(_LENGTHS) + (12 if churns else 2 if self._has_callbacks else 0)):
            self._act(dice.pick(actions))
        return tuple(self._steps)

    def _any_dispatcher(self) -> str | None:
        return self._dice.pick(_DISPATCHERS) if self._has_dispatchers else None

    def _add_callbacks(self) -> None:
        dice, children = self._dice, {child.name for child in self._children}
        others = [sketch.name for sketch in self._top_level] * 6 + sorted(children)[:2]
        reactions = Reactions(dice, self._domain, self._palette, self._made_by_callback)
        for index, step in enumerate(list(self._steps)):
            if not isinstance(step, Tick) and (step.motion not in children or dice.chance(35)):
                self._steps[index] = reactions.added_to(step, others)

    def _made_by_callback(self, dispatcher: str | None) -> list[CallbackStep]:
        self._dispatcher = self._any_dispatcher() if self._dice.chance(25) else dispatcher
        steps_before, children_before = len(self._steps), len(self._children)
        if self._domain.has("sequence") and self._dice.chance(12):
            self._sequence(_DEEPEST)
        else:
            self._create()
        made = [step for step in self._steps[steps_before:] if not isinstance(step, Tick)]
        del self._steps[steps_before:], self._children[children_before:]
        return made

    def _act(self, action: str) -> None:
        dice = self._dice
        target = dice.pick(self._top_level)
        if action == "tick":
            self._tick(target)
        elif action == "create":
            self._dispatcher = self._any_dispatcher()
            self._top_level.append(self._create())
        elif action == "adopt":
            self._adopt(dice.pick(self._children) if self._children and dice.chance(50) else target)
        elif self._children and not target.finished and dice.chance(20):
            self._control(action, dice.pick(self._children))
        else:
            self._control(action, target)

    def _create(self, *, is_child: bool = False) -> Sketch:
        step = self._motions.create(
            f"m{next(self._numbers)}",
            self._dispatcher,
            is_child=is_child,
            among_callbacks=self._has_callbacks,
        )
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
        step = Sequence(
            motion=f"s{next(self._numbers)}", items=tuple(items), dispatcher=self._dispatcher, **timing
        )
        self._steps.append(step)
        return Sketch(step.motion, step, length, tuple(marks))

    def _child(self, depth: int) -> Sketch:
        nests = depth < _DEEPEST and self._dice.chance(14)
        child = self._sequence(depth + 1) if nests else self._create(is_child=True)
        self._children.append(child)
        return child

    def _adopt(self, sketch: Sketch) -> None:
        """Adds a motion with a past to a new sequence, which is mostly refused."""
        is_top_level, self._dispatcher = sketch in self._top_level, sketch.timing.dispatcher
        if is_top_level and not sketch.time and not sketch.finished and sketch.timing.loops >= 0:
            self._top_level[self._top_level.index(sketch)] = self._sequence(_DEEPEST, sketch)
            self._children.append(sketch)
        else:
            name, ease = f"s{next(self._numbers)}", self._domain.eases[0]
            earlier = [Append(self._create(is_child=True).name)] if self._dice.chance(20) else []
            items = (*earlier, Append(sketch.name))
            self._steps.append(Sequence(motion=name, items=items, ease=ease, dispatcher=self._dispatcher))

    def _tick(self, target: Sketch) -> None:
        dice, palette = self._dice, self._palette
        scale = 1.0
        if self._domain.has("time_scale") and dice.chance(14):
            scale = dice.pick((*palette.rates, 0, 0))
        frames = dice.pick(_FRAMES[:7] if self._has_callbacks else _FRAMES) if dice.chance(12) else 1
        dispatcher = self._any_dispatcher() if dice.chance(15) else target.timing.dispatcher
        rate = target.speed * target.clock_rate(scale)
        dt = 0.0
        if rate and not target.finished and dice.chance(70 if frames == 1 else 35):
            dt = (aim(dice, palette, target, 1 if rate > 0 else -1) - target.time) / rate / frames
        if dt <= 0:
            dt = 0.0 if dice.chance(10) else dice.pick(palette.frame_times)
        if dispatcher is not None and dice.chance(12):
            dt = 0.0 - dt
        tick = Tick(self._domain.snapped(dt), float(scale), frames, dispatcher)
        self._steps.append(tick)
        for sketch in self._top_level:
            if not sketch.finished and sketch.timing.dispatcher == dispatcher:
                clock = sketch.clock_rate(tick.time_scale)
                sketch.move_to(sketch.time + tick.dt * clock * sketch.speed * frames)

    def _control(self, action: str, target: Sketch) -> None:
        dice, name = self._dice, target.name
        if action in ("seek", "preserve") and target.marks is not None and target.finished:
            self._tick(target)  # A seek or a preserve of a finished sequence is not specified.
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
