"""A baseline does not hold for a library that got worse, and says what it does not guard."""

import json
from pathlib import Path

import pytest
import yaml

from motion_conformance.fixtures.editions import CURRENT_EDITION, LAWS_EDITION
from steered_project import steered_suite

UPDATE = "--update-baseline"
SHAKE = "observe: writes\ncases: [{id: own/shake, motion: {kind: shake, frequency: 1}, steps: [tick: 0.5]}]"
LAW = ("--rule", "law.ease-ends")


@pytest.fixture
def run(cli, write, monkeypatch):
    return steered_suite(cli, write, monkeypatch)


def shaking(value):
    return {"features": ["kind.shake"], "own/shake": [value]}


def stored():
    return yaml.safe_load(Path("known.yaml").read_text("utf-8"))


def store(baseline):
    Path("known.yaml").write_text(yaml.safe_dump(baseline), "utf-8")


@pytest.mark.evidence
@pytest.mark.parametrize("is_released", [False, True])
def test_a_shake_may_draw_anew_but_not_get_far_stronger(run, write, is_released):
    words = ("--fixtures", write("own.yaml", SHAKE))
    assert run(shaking(20), *words, UPDATE).status == 0
    if is_released:
        baseline = stored()
        entry = baseline["differences"]["no-rule"]["cases"]["own/shake"]
        entry["fingerprint"] = entry["fingerprint"].partition("~")[0]
        store(baseline)
    for value in (20, -7):
        assert run(shaking(value), *words).status == 0
    for value in (1e6, "NaN"):
        assert run(shaking(value), *words).problems == [("changed_difference", "own/shake")]


def test_an_update_of_the_laws_does_not_loosen_the_suites_gate(run, cli):
    run({}, UPDATE)
    assert Path("known.yaml").read_text("utf-8").startswith("# Known differences from LitMotion")
    coarse = {"features": ["seek"], "hello": {"value_resolution": 1e-3}}
    Path("behaviour.json").write_text(json.dumps(coarse))
    assert cli("laws", *LAW, UPDATE).status == cli("laws", *LAW).status == 0
    assert {("became_skip", "value_resolution"), ("became_skip", "observation time")} <= {
        *run(coarse).problems
    }
    assert "LitMotion" not in Path("known.yaml").read_text("utf-8")

    run({"hello": {"value_resolution": 2e-3}}, UPDATE)
    assert ("became_skip", "value_resolution") in cli("laws", *LAW, report=True).problems


def test_an_update_says_when_it_loosens_the_gate(run):
    run({}, UPDATE)
    result = run({"features": [], "hello": {"value_resolution": 1e-3}}, UPDATE)
    (warning,) = (text for text in result.report["warnings"] if "guards less" in text)
    assert all(lost in warning for lost in ("t/c", "observation time"))
    assert "guards less" not in run({}, UPDATE).out


def test_a_passing_gate_says_how_many_cases_it_does_not_guard(run):
    run({}, UPDATE)
    store(stored() | {"edition": 1, "passing": ["t/a"]})
    result = run({}, "--markdown", "r.md")
    for text in (result.out, Path("r.md").read_text("utf-8")):
        assert (result.status, "does not guard 2 cases" in text) == (0, True)
    assert "does not guard" not in run({}, UPDATE).out + run({}).out


@pytest.mark.parametrize(
    "edit", [{"edition": 0}, {"edition": CURRENT_EDITION + 1}, {"laws": {"edition": LAWS_EDITION + 1}}]
)
def test_an_edition_that_does_not_exist_is_refused(run, edit):
    run({}, UPDATE)
    store(stored() | edit)
    result = run({})
    assert (result.status, "known.yaml:" in result.err, "edition" in result.err) == (2, True, True)


def test_answers_to_a_later_edition_show_that_the_earlier_ones_were_asked(run, cli, monkeypatch):
    monkeypatch.setattr("motion_conformance.fixtures.editions._listed", lambda *_: {"t/a": 1, "t/b": 2})
    run({}, UPDATE, "--record", "t.jsonl")
    lines = Path("t.jsonl").read_text("utf-8").splitlines(keepends=True)
    Path("answers.jsonl").write_text("".join(line for line in lines if "t/b" not in line), "utf-8")
    assert cli("run", "--no-config", "--answers", "answers.jsonl", report=True).problems == [("error", "t/b")]


def test_an_update_from_older_answers_does_not_claim_the_later_editions(run, cli, monkeypatch):
    monkeypatch.setattr("motion_conformance.fixtures.editions._listed", lambda *_: {"t/a": 1})
    run({}, UPDATE, "--record", "t.jsonl", "--case", "t/a")
    store(stored() | {"edition": 1})
    assert cli("run", "--answers", "t.jsonl", UPDATE).status == 0
    assert run({"t/b": [0.7]}).status == 0
