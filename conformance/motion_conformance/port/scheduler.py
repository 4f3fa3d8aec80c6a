"""The two clocks, and what a frame does to the motions that run on them."""

from motion_conformance.port.motion import Motion
from motion_conformance.port.settings import Settings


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
    def __init__(self, settings: Settings) -> None:
        self.scaled = Clock(settings)
        self.unscaled = Clock(settings)
        self.motions: list[Motion] = []

    def add(self, motion: Motion) -> None:
        self.motions.append(motion)

    def tick(self, dt: float, time_scale: float) -> None:
        self.advance_clocks(dt, time_scale)
        self.sweep()
        for motion in self.motions:
            self.update(motion)

    def advance_clocks(self, dt: float, time_scale: float) -> None:
        self.scaled.advance(dt * time_scale)
        self.unscaled.advance(dt)

    def sweep(self) -> None:
        """Disposes of what ended before this frame, and leaves children to their sequences."""
        running = []
        for motion in self.motions:
            if not motion.is_active:
                motion.dispose()
            elif not motion.in_sequence:
                running.append(motion)
        self.motions = running

    def update(self, motion: Motion) -> None:
        motion.advance(self.clock_of(motion).delta)

    def clock_of(self, motion: Motion) -> Clock:
        return self.unscaled if motion.timing.ignore_time_scale else self.scaled
