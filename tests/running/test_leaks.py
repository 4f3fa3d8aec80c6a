"""A case that fails only after another says so, and its rerun line repeats the failure."""

import sys

import pytest

from command_lines import words_of

CASES = """
observe: value
cases:
  - {id: t/1, motion: {}, steps: [tick: 0.5]}
  - {id: t/2, motion: {}, steps: [set_speed: 2, tick: 0.25]}
  - id: t/$n
    motion: {to: $to}
    steps: [tick: 0.25]
    table: [[n, to], [3, 0], [4, 0], [5, 1], [6, 1], [7, 1], [8, 1], [9, 1]]
"""
LIBRARY = "speed = 1\n"
ADAPTER = """
import pathlib, leaky_library
from motion_conformance.port import Port
from motion_conformance.port.serve import serve

class Adapter(Port):
    def answer(self, case):
        for step in case["steps"]:
            if step["op"] == "tick":
                step["dt"] *= %s
        leaky_library.speed = case["steps"][1].get("speed", leaky_library.speed)
        pathlib.Path(case["id"][2:]).touch()
        return super().answer(case)

if __name__ == "__main__":
    serve(Adapter())
"""
IN_PROCESS = ("--adapter", "adapter.py:Adapter")


@pytest.fixture
def run(cli, write):
    def run_with(pace, *adapter):
        write("cases.yaml", CASES)
        write("leaky_library.py", LIBRARY)
        write("adapter.py", ADAPTER % pace)
        return cli("run", "--fixtures", "cases.yaml", *adapter, report=True)

    yield run_with
    sys.modules.pop("leaky_library", None)


@pytest.mark.evidence
@pytest.mark.parametrize(
    "adapter", [IN_PROCESS, ("--", sys.executable, "adapter.py")], ids=["module", "command"]
)
def test_a_leak_names_the_case_that_left_it(run, cli, adapter):
    result = run("leaky_library.speed", *([] if adapter == IN_PROCESS else ["-k", "t/[1-5]"]), *adapter)
    failed = {name: case for name, case in result.cases.items() if case["outcome"] == "fail"}
    assert (result.status, min(failed), {tuple(case["after"]) for case in failed.values()}) == (
        1,
        "t/5",
        {("t/2",)},
    )
    assert "fails only after t/2" in result.out
    sys.modules.pop("leaky_library", None)
    again = cli(*words_of(failed["t/5"]["rerun"])[1:], report=True)
    assert again.outcomes == {"t/2": "pass", "t/5": "fail"}


def test_a_leak_is_found_behind_failures_that_are_none(run):
    result = run("leaky_library.speed if case['id'] == 't/9' else 3", *IN_PROCESS)
    assert {name: case["after"] for name, case in result.cases.items() if "unsteady" in case} == {
        "t/9": ["t/2"]
    }


def test_a_failure_that_does_not_come_back_is_still_a_failure(run):
    result = run("2 if case['id'] == 't/5' and not pathlib.Path('5').exists() else 1", *IN_PROCESS)
    assert (result.status, "does not always do the same" in result.cases["t/5"]["reason"]) == (1, True)
