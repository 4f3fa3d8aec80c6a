"""Ports with faults for fuzzing to find. As a script, serves the one that is named."""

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
            raise ZeroDivisionError(f"in {case['id']}")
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
            Path("draft.pid").write_text(str(os.getpid()))
            Path("draft.pid").rename("stalled.pid")
            time.sleep(600)
        return self._port.answer(case)


if __name__ == "__main__":
    serve(globals()[sys.argv[1]]())
