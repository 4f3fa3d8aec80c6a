"""Translates the suite's steps into calls on your library, and reports what the library does."""

from easing import EASES
from motion import Motion
from steps import Create, State

from protocol import Events, Host

# Name each feature as your library gains it, such as "seek" or "loop.Yoyo". Other cases are skipped.
FEATURES: list[str] = []


class World:
    """Made anew for each case. To add a step such as `seek`, add a method of that name."""

    def __init__(self, events: Events) -> None:
        self.events = events
        self.motions: dict[str, Motion] = {}

    def create(self, step: Create) -> None:
        name = step["motion"]
        self.motions[name] = Motion(
            start=step["from"],
            end=step["to"],
            duration=step["duration"],
            delay=step["delay"],
            loops=step["loops"],
            ease=EASES[step["ease"]],
            on_value=lambda value: self.events.emit(name, "value", value=value),
            on_complete=lambda: self.events.emit(name, "complete"),
        )

    def frame(self, dt: float, time_scale: float, dispatcher: str | None) -> None:
        # A copy, since a callback may add a motion.
        for motion in list(self.motions.values()):
            motion.update(dt)

    def states(self) -> dict[str, State]:
        """Give each field that FEATURES declares: {"time": motion.time} for "observe.time"."""
        return {name: {} for name in self.motions}


class Adapter(Host):
    def __init__(self) -> None:
        super().__init__({"name": "my-library", "version": "0.1.0", "features": FEATURES}, World)


if __name__ == "__main__":
    Adapter().serve()
