"""A declared habit is allowed for, and no more than that. An undeclared one is one cause, and hides nothing."""

import gzip
import json
import re
from pathlib import Path

import pytest

from motion_conformance import run_suite
from motion_conformance.fixtures import load_suite
from motion_conformance.mistakes import CATALOGUE
from motion_conformance.port import Port
from motion_conformance.reports import html, terminal
from real_libraries import ROOT

HABITS = ["no-write-at-creation", "no-cancel-event", "delay-every-loop"]
RULES = ("motion.writes-at-creation", "cancel.stops", "delay.first-loop", "whole.playback", "progress.yoyo")
SUITE = load_suite()
SOME = [fixture for rule in RULES for fixture in [each for each in SUITE if each.rule == rule][:8]]
MISTAKES = {mistake.name: mistake for mistake in CATALOGUE}


class Habitual:
    def __init__(self, habits=HABITS, declared=HABITS, port=None):
        self._habits, self._declared, self._port = habits, declared, port or Port()

    def hello(self):
        return self._port.hello() | {"habits": self._declared}

    def answer(self, case):
        return self._changed(self._port.answer(self._changed(case)))

    def _changed(self, message):
        return json.loads(json.dumps(message), object_hook=self._with_habits)

    def _with_habits(self, part):
        if "no-write-at-creation" in self._habits and part.get("op") == "create":
            part["immediate_bind"] = False
        if "delay-every-loop" in self._habits and part.get("delay", 0) > 0:
            part["delay_type"] = "EveryLoop"
        for key in {"on", "events"} & part.keys() if "no-cancel-event" in self._habits else ():
            part[key] = [each for each in part[key] if each["event"] != "cancel"]
        return part


def failed(results):
    return {case.id for case in results.cases if case.outcome == "fail"}


def test_declared_habits_pass_and_the_report_says_so():
    results = run_suite(Habitual(), SOME)
    text = terminal.render(results)
    assert results.exit_status == 0 and "apart from 3 declared habits" in text
    assert all(f"The declared habit {habit}" in text for habit in HABITS)
    assert "Needs the habit no-cancel-event" in html.render(results)


@pytest.mark.evidence
def test_they_pass_the_whole_suite():
    assert run_suite(Habitual()).exit_status == 0


@pytest.mark.parametrize("habit", HABITS)
def test_a_habit_excuses_no_other(habit):
    others = [other for other in HABITS if other != habit]
    results = run_suite(Habitual([habit], declared=others), SOME)
    assert failed(results) and f"declare the habit {habit}" in results.causes[0].summary
    assert len(results.causes) == 1


def test_a_library_without_the_habits_that_it_declares_still_passes():
    results = run_suite(Habitual([]), SOME)
    assert results.exit_status == 0 and not any(case.habits for case in results.cases)


@pytest.mark.evidence
@pytest.mark.parametrize("declared", [HABITS[:2], []])
def test_habits_hide_no_mistake(declared):
    alone = failed(run_suite(MISTAKES["yoyo-is-flip"].build(), SOME))
    results = run_suite(Habitual(HABITS[:2], declared, MISTAKES["yoyo-is-flip"].build()), SOME)
    assert set(results.causes[0].cases) == alone and "Yoyo" in results.causes[0].summary


@pytest.mark.evidence
def test_a_newly_declared_habit_does_not_get_past_a_baseline(cli):
    Path("lib.py").write_text(
        f"import sys\nsys.path.append({str(Path(__file__).parent)!r})\nfrom test_habits import *\n"
    )
    words = ("--rule", "cancel.stops", "--baseline", "baseline.yaml")
    assert cli("run", *words, "--update-baseline").status == 0
    finished = cli("run", *words, "--adapter", "lib:Habitual", report=True)
    assert ("became_skip", "habit no-cancel-event") in finished.problems
    assert cli("run", *words, "--adapter", "lib:Habitual", "--update-baseline").status == 0
    assert cli("run", *words, "--adapter", "lib:Habitual").status == 0


@pytest.mark.evidence
def test_fuzz_finds_nothing_in_declared_habits(cli):
    Path("lib.py").write_text(
        f"import sys\nsys.path.append({str(Path(__file__).parent)!r})\nfrom test_habits import *\n"
    )
    finished = cli("fuzz", "--adapter", "lib:Habitual", "--cases", 300, "--seed", 1)
    assert finished.status == 0 and "The declared habit delay-every-loop" in finished.out


def test_check_sees_past_dotweens_habit_whether_or_not_it_is_declared(cli):
    hello, *lines = gzip.decompress(
        (ROOT / "tests/recordings/dotween-1.2.765-answers.jsonl.gz").read_bytes()
    ).splitlines()
    pairs = [
        pair
        for pair in zip(lines[::2], lines[1::2], strict=True)
        if re.search(rb'"id":"ease/out\w+/', pair[0])
    ]
    reports = []
    for habits in (HABITS[:1], []):
        # What it reports of itself differs in ways that no habit covers.
        changed = json.loads(hello) | {"habits": habits, "cases": len(pairs), "features": ["seek"]}
        Path("log.jsonl").write_bytes(
            b"\n".join([json.dumps(changed).encode(), *(line for pair in pairs for line in pair), b""])
        )
        reports.append(cli("check", "log.jsonl", report=True))
    declared, undeclared = reports
    wrong = {case for case, outcome in declared.outcomes.items() if outcome == "fail"}
    assert wrong and all("elastic" in case for case in wrong)
    elastic, habit = undeclared.report["causes"]
    assert set(elastic["cases"]) == wrong and "no-write-at-creation" in habit["summary"]
    assert "That is the habit no-write-at-creation. Past it:" in undeclared.out
