"""One dispatcher: its clocks, and what a frame does to the motions that run on them."""

from collections.abc import Iterator

from motion_conformance.port.motion import Motion
from motion_conformance.port.settings import Settings, Turns


class Clock:
    def __init__(self, settings: Settings) -> None:
        self.use_increment = settings.use_increment
        self.reading = 0.0
        self.delta = 0.0

    def advance(self, increment: float) -> None:
        before = self.reading
        self.reading += increment
        # LitMotion subtracts two readings of Unity's clock, which differs from the increment by rounding.
        self.delta = increment if self.use_increment else self.reading - before


class Scheduler:
    def __init__(self, settings: Settings, *, is_named: bool) -> None:
        self.is_named = is_named
        self.turns = settings.turns
        self.dispose_first = settings.dispose_first
        self.reverse = settings.reverse
        self.reorders = self.turns is Turns.BY_KIND and "disposal-reorders" not in settings.corrected
        self.late_kinds_jump = is_named and "late-kind-jumps" not in settings.corrected
        self.scaled = Clock(settings)
        self.unscaled = Clock(settings)
        self.stores: dict[str, list[Motion]] = {}
        """Every motion that is not yet disposed, children too: a list for each kind, or one for all."""
        self.kinds: set[str] = set()
        self.kinds_at_last_frame: set[str] = set()

    # Keeping motions.

    def add(self, motion: Motion) -> None:
        self.kinds.add(motion.target.kind)
        self.store_of(motion).append(motion)

    def store_of(self, motion: Motion) -> list[Motion]:
        return self.stores.setdefault(motion.target.kind if self.turns is Turns.BY_KIND else "all", [])

    def dispose(self, motion: Motion) -> None:
        motion.dispose()
        store = self.store_of(motion)
        self.remove(store, store.index(motion))

    def remove(self, store: list[Motion], index: int) -> None:
        if self.reorders:
            store[index] = store[-1]
            store.pop()
        else:
            del store[index]

    # A frame.

    def tick(self, dt: float, time_scale: float) -> None:
        self.advance_clocks(dt, self.scale_in_force(time_scale))
        if self.dispose_first:
            self.sweep()
        for group in self.groups():
            self.take_turns(group)
        if self.late_kinds_jump:
            self.kinds_at_last_frame = self.kinds.copy()

    def scale_in_force(self, time_scale: float) -> float:
        return 1.0 if self.is_named else time_scale

    def advance_clocks(self, dt: float, time_scale: float) -> None:
        self.scaled.advance(dt * time_scale)
        self.unscaled.advance(dt)

    def sweep(self) -> None:
        """Disposes of everything that ended before this frame."""
        for motion in [motion for store in self.stores.values() for motion in store if not motion.is_active]:
            self.dispose(motion)

    def groups(self) -> Iterator[list[Motion]]:
        """The motions that take their turn together. A store is copied when its turn comes."""
        for store in self.stores_in_order():
            motions = self.in_order(store)
            if self.turns is Turns.ONE_AT_A_TIME:
                yield from ([motion] for motion in motions)
            elif motions:
                yield motions

    def stores_in_order(self) -> list[list[Motion]]:
        stores = list(self.stores.values())
        return stores[::-1] if self.reverse else stores

    def in_order(self, store: list[Motion]) -> list[Motion]:
        return store[::-1] if self.reverse and self.turns is not Turns.BY_KIND else store.copy()

    def take_turns(self, group: list[Motion]) -> None:
        evaluated, leaving = [], []
        for motion in group:
            if motion.is_active:
                if not motion.in_sequence:
                    self.update(motion)
                    evaluated.append(motion)
            elif not self.dispose_first:
                motion.leave()
                leaving.append(motion)
        for motion in evaluated:
            self.deliver(motion)
        for motion in leaving:
            self.dispose(motion)

    def update(self, motion: Motion) -> None:
        motion.advance(self.delta_of(motion))

    def deliver(self, motion: Motion) -> None:
        motion.deliver()

    def delta_of(self, motion: Motion) -> float:
        clock = self.clock_of(motion)
        if self.late_kinds_jump and motion.target.kind not in self.kinds_at_last_frame:
            return clock.reading
        return clock.delta

    def clock_of(self, motion: Motion) -> Clock:
        return self.unscaled if motion.timing.ignore_time_scale else self.scaled
