"""Ports with faults for fuzzing to find. As a script, serves the one that is named."""

import math
import os
import sys
import time
from pathlib import Path

from motion_conformance.mistakes import CATALOGUE
from motion_conformance.port import QUIRKS, Parts, Port
from motion_conformance.port.serve import serve


def mistaken(*names):
    """The mistakes must be in different parts of the port."""
    slots = {}
    for mistake in CATALOGUE:
        if mistake.name in names:
            slots |= {k: v for k, v in vars(mistake.build().parts).items() if v is not getattr(Parts(), k)}
    assert len(slots) == len(names)
    return Port(parts=Parts(**slots))


def yoyo_is_flip():
    return mistaken("yoyo-is-flip")


def three_mistakes():
    return mistaken("no-write-at-creation", "yoyo-is-flip", "int-always-truncates")


class _ByName:
    def __getattr__(self, name):
        return next(mistake.build for mistake in CATALOGUE if mistake.name == name)


by_name = _ByName()


class Lags(Port):
    """Every frame is half as long as it should be, and only values show it."""

    def hello(self):
        return super().hello() | {"features": ["kind.quaternion", "kind.text", "curve"]}

    def answer(self, case):
        steps = [step | {"dt": step["dt"] / 2} if step["op"] == "tick" else step for step in case["steps"]]
        return super().answer(case | {"steps": steps})


class Engine(Port):
    """Like an engine's tween node: several differences of design, and three bugs among them."""

    def __init__(self):
        super().__init__(parts=Parts(motion=_EngineMotion, eases=_EngineEases))

    def hello(self):
        return super().hello() | {
            "features": ["seek", "speed", "speed.negative", "observe.time", "observe.playing"]
        }


class _EngineEases(Parts().eases):
    def named(self, name):
        formula = super().named(name)
        return (lambda x: float(formula(x)) - (0.001 if x > 0 else 0)) if name == "InExpo" else formula


class _EngineMotion(Parts().motion):
    def bind(self):
        pass

    def seek(self, time):
        """It keeps to the first loop and fires nothing, by design. With no duration it divides by zero."""
        end = self.timing.delay + max(self.timing.duration, 0)
        progress = self.evaluate(min(max(time, 0), max(end, 0)))
        self.target.write(progress if self.timing.duration else math.nan)

    def advance(self, delta):
        """A repeat drops the time that was left over."""
        ahead = self.timeline.locate(self.time + delta * self.speed)
        if ahead.loops > self.completed_loops and ahead.status == "Playing" and self.speed > 0:
            delta = (self.timing.delay + ahead.loops * self.timing.duration - self.time) / self.speed
        super().advance(delta)


def corrected():
    return Port(corrected=frozenset(QUIRKS))


def binary64():
    return Port(binary32=False)


def by_increment():
    return Port(use_increment=True)


def _has_flip(case):
    return any(step.get("loop_type") == "Flip" for step in case["steps"])


class Crashes(Port):
    def answer(self, case):
        if _has_flip(case):
            raise ZeroDivisionError(f"in one of {len(case['steps'])} steps")
        return super().answer(case)


class Declines(Port):
    def answer(self, case):
        return {"type": "unsupported", "id": case["id"]} if _has_flip(case) else super().answer(case)


class Hangs(Port):
    def answer(self, case):
        while _has_flip(case):
            time.sleep(0.01)
        return super().answer(case)


class Leaks(Port):
    """Loses its writes in one case, whatever that case is."""

    answered = 0

    def answer(self, case):
        self.answered += 1
        return (mistaken("no-write-at-creation") if self.answered == 1 else Port()).answer(case)


class Stalls:
    """Has a mistake, and leaves its process id in a file when it stalls at a later case."""

    def __init__(self):
        self._port = yoyo_is_flip()
        self.hello = self._port.hello

    def answer(self, case):
        if case["id"] == "generated/300":
            Path("draft.pid").write_text(str(os.getpid()), "utf-8")
            Path("draft.pid").rename("stalled.pid")
            time.sleep(600)
        return self._port.answer(case)


if __name__ == "__main__":
    serve(globals()[sys.argv[1]]())
