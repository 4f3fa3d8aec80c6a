"""Adapters for use in process."""

import sys

from motion_conformance.mistakes import CATALOGUE
from motion_conformance.port import Port
from motion_conformance.protocol.features import FEATURES


class Unruly(Port):
    def misbehave(self):
        raise ZeroDivisionError("the library threw")

    def answer(self, case):
        print("working on", case["id"])
        return self.misbehave() if case["id"] == "t/2" else super().answer(case)


class Hangs(Unruly):
    def misbehave(self):
        while True:
            pass


class Exits(Unruly):
    def misbehave(self):
        sys.exit(0)


class ReturnsAnObject(Unruly):
    def misbehave(self):
        return object()


class Baseline(Port):
    def hello(self):
        return super().hello() | {"features": []}


class SilentOnRefusals(Port):
    def hello(self):
        return super().hello() | {"features": [name for name in FEATURES if name != "observe.refusal"]}


class TakesRunningMotions(SilentOnRefusals):
    def answer(self, case):
        answer = super().answer(case)
        for step, entry in zip(case["steps"], answer["steps"], strict=True):
            if entry.get("error") == "running":
                entry["motions"] = {step["motion"]: {"status": "Scheduled"}}
        return answer


def flip_for_yoyo():
    (mistake,) = (m for m in CATALOGUE if m.symptom == "Yoyo here behaves like Flip.")
    return mistake.build()


instance = Port()
not_an_adapter = 42
