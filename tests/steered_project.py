"""Three cases, and an adapter that can be made to differ in them."""

CASES = """
rule: progress.restart
observe: value
cases:
  - {id: t/a, motion: {}, steps: [tick: 0.25, tick: 0.25]}
  - {id: t/b, motion: {}, steps: [tick: 0.5]}
  - {id: t/c, rule: seek.evaluates, motion: {}, steps: [seek: 0.5]}
"""
#: A port whose behaviour the tests set through behaviour.json.
ADAPTER = """
import json
from motion_conformance.port import Port
from motion_conformance.port.serve import serve

class Steered(Port):
    def __init__(self):
        super().__init__()
        with open("behaviour.json") as file:
            self.told = json.load(file)

    def hello(self):
        return super().hello() | {"features": self.told.get("features", ["*"])}

    def answer(self, case):
        answer, told = super().answer(case), self.told.get(case["id"], [])
        if isinstance(told, str):
            return {"type": told, "id": case["id"], "reason": "no"}
        for entry, value in zip(answer["steps"][1:], told):
            entry["events"][0]["value"] = value
        return answer

if __name__ == "__main__":
    serve(Steered())
"""
KNOWN = {"t/a": [0.3, 0.6]}
