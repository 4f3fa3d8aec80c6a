"""The bundled fixtures cover the specification, pass what is right, and pin each mistake on its rule."""

import json
import subprocess
import sys
from functools import cache
from pathlib import Path
from typing import Any

import pytest

from motion_conformance import run_suite
from motion_conformance.fixtures import Fixture, load_suite
from motion_conformance.mistakes import CATALOGUE, Mistake
from motion_conformance.port import Port
from motion_conformance.protocol import encode_line
from motion_conformance.resources import bundled
from motion_conformance.results import Results
from motion_conformance.specification import rules
from motion_oracle import EASES, QUIRKS, Create

Message = dict[str, Any]

#: The most rules that a confined mistake may fail, its own included. Whole traces are counted apart.
FEW_RULES = 5
#: Mistakes in something that the fixtures of other rules cannot do without.
BROAD_BY_NATURE = {
    "loops-are-repeats": "moves the end of every finite motion",
    "loop-drops-leftover-time": "shifts every frame after a boundary, unless one lands exactly on it",
    "one-loop-per-frame": "no frame can get to a late loop",
    "delay-drops-leftover-time": "shifts every frame after a delay, unless one lands exactly on its end",
    "first-loop-delay-repeats": "changes the timeline of every motion with the default delay type",
    "every-loop-delay-once": "changes the timeline of every motion with an EveryLoop delay",
    "every-loop-delay-skips-first": "changes the timeline of every motion with an EveryLoop delay",
    "end-needs-overshoot": "a sequence seeks its last child to exactly its end, as recorded cases do too",
    "last-frame-overshoots": "changes every write past the end, where a preserved motion stays",
    "incremental-is-restart": "takes away a loop type, which is tried with each delay type and each end",
    "clamped-lerp": "cuts off Incremental loops and every ease that overshoots",
    "writes-only-changes": "several rules say that a value is written again",
    "never-writes-in-delay": "silences every negative time, and so every child that is yet to start",
    "preserve-ignored": "takes away the only way to see a motion after its end",
    "negative-speed-pauses": "takes away the only way to go back by frames",
    "time-in-binary32": "moves every time that binary32 cannot hold",
    "clock-in-binary32": "moves every time that binary32 cannot hold",
    "seek-leaves-out-delay": "moves the seek twin of every fixture with a delay",
    "seek-waits-for-frame": "breaks the seek twin of every fixture",
    "seek-fires-no-callbacks": "breaks the seek twin of every fixture about an event",
}


@cache
def suite() -> list[Fixture]:
    return load_suite()


@cache
def right_answers() -> list[tuple[Fixture, Message, Message]]:
    requests = [(fixture, json.loads(encode_line(fixture.case))) for fixture in suite()]
    return [(fixture, request, Port().answer(request)) for fixture, request in requests]


def failed_rules(port: Port) -> set[str]:
    """Judges only the answers that differ from the bundled port's, since that passes everything."""
    changed = [fixture for fixture, request, right in right_answers() if port.answer(request) != right]
    results = run_suite(port, changed)
    assert [case.id for case in results.cases if case.outcome not in ("pass", "fail")] == []
    return {case.rule for case in results.cases if case.outcome == "fail" and case.rule}


def not_passed(results: Results) -> list[str]:
    assert len(results.cases) == len(suite())
    return [f"{case.id}: {case.outcome}" for case in results.cases if case.outcome != "pass"]


def test_every_rule_has_a_fixture_and_every_fixture_a_rule() -> None:
    assert {fixture.rule for fixture in suite()} == set(rules())


def test_every_rule_has_one_of_its_own_fixtures_as_its_example() -> None:
    rule_of = {fixture.id: fixture.rule for fixture in suite()}
    assert [rule.id for rule in rules().values() if rule_of.get(rule.example or "") != rule.id] == []


def test_every_fixture_says_why_and_is_named_after_its_folder() -> None:
    for fixture in suite():
        assert fixture.why and fixture.why.endswith("."), fixture.id
        assert fixture.id.split("/")[0] == Path(fixture.place.rpartition(":")[0]).parent.name


def test_files_are_short_enough_to_read() -> None:
    lengths = {path.name: len(path.read_bytes().splitlines()) for path in bundled("fixtures").rglob("*.yaml")}
    assert max(lengths.values()) <= 150, lengths


def test_only_rules_about_rounding_rest_on_open_decisions() -> None:
    with_open_decisions = {fixture.rule for fixture in suite() if fixture.rests_on_open_decision}
    assert with_open_decisions == {rule.id for rule in rules().values() if rule.rounding}


def test_the_fixtures_reach_every_branch_of_the_oracles_rules(tmp_path: Path) -> None:
    """All but those that reject a case as unspecified or malformed, which no fixture can be."""
    coverage = [sys.executable, "-m", "coverage"]
    measure = ["run", "--branch", "--include=*/motion_oracle/rules/*", "-m", "motion_conformance", "run"]
    for arguments in (measure, ["json"]):
        subprocess.run([*coverage, *arguments], cwd=tmp_path, capture_output=True, check=True)
    files = json.loads((tmp_path / "coverage.json").read_bytes())["files"]
    assert any(name.endswith("timeline.py") for name in files)
    missed = []
    for name, report in files.items():
        source = (tmp_path / name).read_text(encoding="utf-8").splitlines()
        numbers = {*report["missing_lines"], *(abs(target) for _, target in report["missing_branches"])}
        missed += [source[number - 1].strip() for number in numbers]
    assert [line for line in missed if not line.startswith(("raise Unspecified", "raise ValueError"))] == []


@pytest.mark.parametrize(
    "port",
    [Port(), Port(binary32=False), Port(use_increment=True)],
    ids=["binary32", "binary64", "increment"],
)
def test_a_right_port_passes_everything(port: Port) -> None:
    assert not_passed(run_suite(port, suite())) == []


@pytest.mark.parametrize("quirk", QUIRKS)
def test_an_undeclared_correction_fails_only_its_own_rule(quirk: str) -> None:
    # The flash is allowed but never required.
    expected = set() if quirk == "boundary-flash" else {f"quirk.{quirk}"}
    assert failed_rules(Port(corrected=frozenset({quirk}))) == expected


@pytest.mark.parametrize("quirks", [*((quirk,) for quirk in QUIRKS), QUIRKS], ids=[*QUIRKS, "all"])
def test_a_declared_correction_passes_everything(quirks: tuple[str, ...]) -> None:
    assert not_passed(run_suite(Port(corrected=frozenset(quirks)), suite(), quirks)) == []


def test_declaring_corrections_that_were_not_made_fails_just_the_quirks() -> None:
    results = run_suite(Port(), suite(), QUIRKS)
    assert {case.rule for case in results.cases if case.outcome != "pass"} == {f"quirk.{q}" for q in QUIRKS}


class BaselinePort(Port):
    """Declares no feature, and reports nothing but writes and completions."""

    def hello(self) -> Message:
        return super().hello() | {"features": []}

    def answer(self, case: Message) -> Message:
        trace = super().answer(case)
        steps = [
            {"events": [event for event in step["events"] if event["event"] in ("value", "complete")]}
            for step in trace["steps"]
        ]
        return trace | {"steps": steps}


def test_a_baseline_adapter_is_judged_on_eases_boundaries_and_delay() -> None:
    results = run_suite(BaselinePort(), suite())
    assert {case.outcome for case in results.cases} == {"pass", "skip"}
    passed_ids = {case.id for case in results.cases if case.outcome == "pass"}
    passed = [fixture for fixture in suite() if fixture.id in passed_ids]
    assert set(EASES) == {
        step.ease
        for fixture in passed
        for step in fixture.case.steps
        if isinstance(step, Create) and str(fixture.rule).startswith("ease.")
    }
    assert {fixture.rule for fixture in passed} >= {
        "loop.boundary-starts-next",
        "end.on-time",
        "time.no-tolerance",
        "delay.first-loop",
        "delay.ends-on-time",
        "event.skip-in-delay",
    }


@pytest.mark.parametrize("mistake", CATALOGUE, ids=lambda mistake: mistake.name)
def test_a_mistake_fails_its_rule_and_few_others(mistake: Mistake) -> None:
    failed = {rule for rule in failed_rules(mistake.build()) if not rule.startswith("whole.")}
    assert mistake.rule in failed
    # Both ways, so that a mistake is not excused for longer than it needs to be.
    assert (len(failed) > FEW_RULES) == (mistake.name in BROAD_BY_NATURE), sorted(failed)


def test_every_broad_mistake_is_in_the_catalogue() -> None:
    assert set(BROAD_BY_NATURE) <= {mistake.name for mistake in CATALOGUE}
