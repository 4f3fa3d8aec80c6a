"""Three cases, and an adapter that can be made to differ in them."""

import json
from pathlib import Path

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
        return super().hello() | {"features": self.told.get("features", ["*"])} | self.told.get("hello", {})

    def answer(self, case):
        for name, text in self.told.get("writes", {}).items():
            with open(name, "w") as file:
                file.write(text)
        for tick in (step for step in case["steps"] if step["op"] == "tick"):
            tick |= {key: self.told[key] for key in ("dt", "frames") if key in self.told}
            tick["dt"] *= self.told.get("pace", 1)
        answer, told = super().answer(case), self.told.get(case["id"], [])
        if isinstance(told, str):
            return {"type": told, "id": case["id"], "reason": self.told.get("reason", "no")}
        for entry, value in zip(answer["steps"][1:], told):
            entry["events"][0]["value"] = value
        return answer

if __name__ == "__main__":
    serve(Steered())
"""
KNOWN = {"t/a": [0.3, 0.6]}


def steered_suite(cli, write, monkeypatch, baseline=True):
    """Makes a project with these cases as the whole suite. Gives a function that runs it with a behaviour."""
    suite = write("suite/cases.yaml", CASES).parent.resolve()
    monkeypatch.setattr("motion_conformance.fixtures.bundled", lambda _: suite)
    write("steered.py", ADAPTER)
    write("behaviour.json", "{}")
    write(
        "motion-conformance.toml",
        'adapter = "steered.py:Steered"\n' + ('baseline = "known.yaml"\n' if baseline else ""),
    )

    def run_with(behaviour, *words):
        Path("behaviour.json").write_text(json.dumps(behaviour))
        return cli("run", *words, report=True)

    return run_with
