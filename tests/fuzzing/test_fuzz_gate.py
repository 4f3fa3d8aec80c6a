"""With a baseline, `fuzz` fails for a library that has changed, and not for another seed."""

import pytest

CASES = """
cases:
  - {id: t/plain, motion: {}, steps: [tick: 0.25]}
  - {id: t/delay, motion: {delay: 1}, steps: [tick: 1.25]}
  - {id: t/yoyo, motion: {loops: 2, loop_type: Yoyo, ease: InQuad}, steps: [tick: 1.25]}
  - {id: t/yoyo-again, motion: {loops: 2, loop_type: Yoyo, ease: OutSine}, steps: [tick: 1.5]}
"""
ADAPTER = """
from motion_conformance.port import Port

class Differs(Port):
    def hello(self):
        return super().hello() | {"features": ["loop.Yoyo", "loop.Flip", "seek", "observe.time"]}

    def answer(self, case):
        for step in case["steps"]:
            self.alter(step)
        return super().answer(case)

    def alter(self, step):
        # The suite shows the wrong values, and only generated cases show the wrong time.
        if step.get("loop_type") == "Yoyo":
            step["loop_type"] = "Flip"
            step["loops"] += step["loops"] > 2

class AlsoInTheSuite(Differs):
    def alter(self, step):
        super().alter(step)
        if step.get("delay"):
            step["delay"] = 0

class AlsoElsewhere(Differs):
    def alter(self, step):
        super().alter(step)
        if step["op"] == "seek":
            step["time"] /= 2

class AlsoThrows(Differs):
    def alter(self, step):
        assert step.get("loop_type") != "Yoyo" or step["loops"] < 3
        super().alter(step)

class Always(Differs):
    def answer(self, case):
        answer = super().answer(case)
        answer["steps"][0]["events"] = []
        return answer
"""


@pytest.fixture
def fuzz(cli, write, monkeypatch):
    suite = write("suite/cases.yaml", CASES).parent.resolve()
    monkeypatch.setattr("motion_conformance.fixtures.bundled", lambda _: suite)
    write("library.py", ADAPTER)

    def run(name, *words, seed=1, before="Differs"):
        baseline = ("--baseline", "known.yaml")
        assert cli("run", "--adapter", f"library.py:{before}", *baseline, "--update-baseline").status == 0
        options = (*baseline, "--seed", seed, "--cases", 60, *words)
        return cli("fuzz", "--adapter", f"library.py:{name}", *options, report=True)

    return run


@pytest.mark.evidence
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_an_unchanged_library_holds_and_is_told_what_is_not_guarded(fuzz, seed):
    result = fuzz("Differs", seed=seed)
    unguarded = [case for case in result.report["cases"] if case.get("newer")]
    assert (result.status, len(result.report["fuzzing"]["files"])) == (0, len(unguarded))
    assert f"does not guard {len(unguarded)} finding" in result.out


@pytest.mark.evidence
@pytest.mark.parametrize("name", ["AlsoInTheSuite", "AlsoElsewhere", "AlsoThrows"])
def test_a_new_fault_fails(fuzz, name):
    assert fuzz(name).status == 1


def test_a_library_whose_every_case_has_a_known_difference_holds(fuzz, write):
    write("suite/cases.yaml", f"observe: writes{CASES}")
    result = fuzz("Always", "--cases", 1, before="Always")
    assert (result.status, result.report["fuzzing"]["passed"]) == (0, 0)


def test_check_fails_the_recorded_cases_that_fuzz_did(fuzz, cli):
    counts = fuzz("Differs", "--record", "t.jsonl.gz").report["fuzzing"]
    outcomes = list(cli("check", "t.jsonl.gz", report=True).outcomes.values())
    assert (len(outcomes), outcomes.count("pass")) == (60, counts["passed"])
    assert fuzz("Differs", "--record", "known.yaml").status == 2
