"""The commands, as a user meets them."""

import json
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
import yaml

from command_lines import words_of
from motion_conformance.protocol.law_steps import (
    Add,
    Call,
    ProgramCreate,
    ProgramSequence,
    Remove,
    Restart,
    Target,
    Use,
)
from motion_conformance.protocol.messages import case_message
from motion_conformance.protocol.steps import request
from motion_conformance.resources import bundled
from motion_oracle import QUIRKS, Append, Reaction, Tick
from motion_oracle.rules.quirks import NEVER_REQUIRED
from transcript_data import NAMED, RECORDINGS

ROOT = Path(__file__).parents[2]
OBJECTS = Path(__file__).parents[1] / "mock_adapters" / "objects.py"
PORT = [sys.executable, "-m", "motion_conformance.port"]


@pytest.mark.evidence
@pytest.mark.parametrize(
    "adapter", [(), ("--", *PORT), ("--", *PORT, "--binary64")], ids=["in process", "child", "binary64"]
)
def test_the_bundled_port_passes_the_suite(cli, adapter):
    result = cli("run", *adapter, report=True)
    assert (result.status, set(result.outcomes.values()), result.report["warnings"]) == (0, {"pass"}, [])
    assert sum(case_id.startswith("documented/") for case_id in result.cases) > 40
    assert result.out.endswith("Conforms.\n")
    assert "\x1b" not in result.out


def test_a_failure_shows_one_difference_and_a_command_that_repeats_it(cli, write):
    write(
        "my cases.yaml",
        """
        cases:
          - {id: 'a [b]', motion: {ease: OutQuad, loops: 3, loop_type: Yoyo}, steps: [tick: 1.25]}
          - {id: other, steps: [create: m]}
        """,
    )
    result = cli("run", "--fixtures", "my cases.yaml", "--adapter", f"{OBJECTS}:flip_for_yoyo", report=True)
    for line in (
        "2. tick 1.25",
        "At step 2, frame 1: value written by m",
        "expected  0.9375",
        "accepted  0.93749",
        "got       0.5625",
    ):
        assert line in result.out
    again = cli(*words_of(result.cases["a [b]"]["rerun"])[1:], report=True)
    assert (again.status, again.cases) == (1, {"a [b]": result.cases["a [b]"]})


@pytest.mark.evidence
def test_a_known_mistake_is_named_in_plain_words(cli):
    result = cli("run", "--adapter", f"{OBJECTS}:flip_for_yoyo", report=True)
    named = {tuple(case.get("mistakes", ())) for case in result.cases.values() if case["outcome"] == "fail"}
    assert named == {("Yoyo here behaves like Flip.",)}
    assert "Likely: Yoyo here behaves like Flip." in result.out


@pytest.mark.evidence
def test_results_give_the_form_of_each_quirk(cli):
    def run(*words):
        result = cli("run", "--rule", "quirk", *words, report=True)
        return result.status, result.report["quirks"]

    shown = [quirk for quirk, form in run()[1].items() if form != "not judged"]
    assert shown[:7] == list(QUIRKS[:7])
    as_it_is = dict.fromkeys(QUIRKS, "not judged") | dict.fromkeys(shown, "litmotion")
    corrected = as_it_is | dict.fromkeys(shown, "corrected")
    unseen = {quirk: "not seen" for quirk in NEVER_REQUIRED if quirk in shown}
    assert run() == (0, as_it_is)
    assert run("--corrected", "all") == (1, as_it_is)
    assert run("--", *PORT, "--corrected", "all") == (1, corrected | unseen)
    assert run("--corrected", "all", "--", *PORT, "--corrected", "all") == (0, corrected)
    one = ("--corrected", "seek-revives")
    assert run(*one, "--", *PORT, *one) == (0, as_it_is | {"seek-revives": "corrected"})
    mistaken = run("--", sys.executable, "-m", "motion_conformance.mistakes", "counter-saturates")
    assert mistaken[1]["counter-wraps"] == "neither"


@pytest.mark.parametrize(("name", "outcome"), [("SilentOnRefusals", "pass"), ("TakesRunningMotions", "fail")])
def test_without_refusals_a_refused_step_must_change_nothing(cli, name, outcome):
    result = cli("run", "--rule", "refusal.running", "--adapter", f"{OBJECTS}:{name}", report=True)
    assert outcome in result.outcomes.values()
    assert set(result.outcomes.values()) <= {"pass", "skip", outcome}


def test_a_run_that_judges_nothing_does_not_succeed(cli):
    result = cli("run", "--rule", "progress.yoyo", "--adapter", f"{OBJECTS}:Baseline")
    assert result.status == 2
    assert "nothing was judged" in result.out and "loop.Yoyo (" in result.out


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (("run", "--case", "documented/nothing"), "No case matches"),
        (("run", "--rule", "progress.yoy"), "Did you mean 'progress.yoyo'?"),
        (("run", "--shard", "3/2"), "is not I/N"),
        (("run", "--timeout", "0"), "--timeout"),
        (("run", "--corrected", "seek-revive"), "Did you mean 'seek-revives'?"),
        (("run", "--fixtures", "nowhere.yaml"), "nowhere.yaml: cannot be read"),
        (("run", "--adapter", "port", "--", "x"), "not both"),
        (("run", "node", "adapter.mjs"), "follows '--'"),
        (("run", "--"), "a command must follow"),
        (("run", "--update-baseline"), "needs a file"),
        (("check", "."), "cannot be read"),
        (("report", NAMED), "not a results file"),
        (("explain", "progress.yoy"), "Did you mean 'progress.yoyo'?"),
        (("eval",), "Give the times"),
        (("eval", "0,5"), "Did you mean '0.5'?"),
        (("eval", "--loops", "infinite", "1e10"), "outside the specified domain"),
        (("eval", "--digits", "0", "1"), "--digits"),
        (("export", "--features", "seak"), "Did you mean 'seek'?"),
    ],
)
def test_bad_usage_is_no_verdict(cli, words, message):
    result = cli(*words)
    assert (result.status, message in result.err) == (2, True), result.err


@pytest.mark.parametrize("option", ["--json", "--junit", "--markdown", "--html", "--badge", "--record"])
@pytest.mark.parametrize("path", ["a-file/out", ".git"])
def test_an_unwritable_output_is_found_before_the_run(cli, write, option, path):
    write("a-file", "")
    result = cli(
        "run",
        "--fixtures",
        bundled("fixtures") / "documented",
        option,
        path,
        "--",
        sys.executable,
        "-c",
        "open('started', 'w')",
    )
    assert (result.status, "cannot be written" in result.err, Path("started").exists()) == (2, True, False)


def test_an_output_does_not_overwrite_an_input(cli, write):
    write("t.jsonl", NAMED.read_bytes())
    assert (cli("check", "t.jsonl", "--json", "t.jsonl").status, Path("t.jsonl").read_bytes()) == (
        2,
        NAMED.read_bytes(),
    )


def test_list_filters(cli):
    rules = [line.split()[0] for line in cli("list", "rules", "--feature", "kind.punch").out.splitlines()]
    assert "value.punch" in rules
    assert "ease.quad" not in rules


@pytest.mark.parametrize("name", ["protocol", "fixtures", "results"])
def test_the_published_schemas_are_current(cli, name):
    schema = json.loads(cli("schema", name).out)
    jsonschema.Draft202012Validator.check_schema(schema)
    assert schema == json.loads((ROOT / "docs" / "schemas" / f"{name}.json").read_bytes())


def validator(name):
    return jsonschema.Draft202012Validator(
        json.loads((ROOT / "docs" / "schemas" / f"{name}.json").read_bytes())
    )


def test_the_protocol_schema_fits_the_messages_of_the_laws():
    protocol = validator("protocol")
    restarts = (Reaction("start", steps=(Restart("s"),)),)
    steps = [Use("keys"), Target("x", 1), ProgramCreate(writes_to="x", relative=True), Call("c")]
    steps += [ProgramSequence(motion="s", kept=True, on=restarts), Add("s", Append("m")), Remove("s", "m")]
    protocol.validate(case_message(request("t", steps)))
    protocol.validate({"type": "trace", "id": "t", "steps": [{"events": [{"motion": "c", "event": "call"}]}]})
    protocol.validate({"type": "hello", "protocol": 1, "name": "", "variants": [{"name": "keys"}]})
    assert not protocol.is_valid(case_message(request("t", [ProgramCreate(kept="yes")])))
    assert not protocol.is_valid(
        case_message(request("t", [Call("c", (Reaction("call", steps=(Tick(1),)),))]))
    )


def test_the_protocol_schema_fits_real_messages_only(cli):
    protocol = validator("protocol")
    for line in NAMED.read_text("utf-8").splitlines() + cli("export", "--rule", "whole").out.splitlines():
        protocol.validate(json.loads(line))
    assert not protocol.is_valid(
        {"type": "trace", "id": "t", "steps": [{"events": [{"motion": "m", "event": "x"}]}]}
    )
    assert not protocol.is_valid({"type": "case", "id": "t", "steps": [{"op": "tick", "dt": 1}]})


@pytest.mark.evidence
def test_the_fixture_schema_fits_the_suite_only():
    fixtures = validator("fixtures")
    for file in bundled("fixtures").rglob("*.yaml"):
        assert fixtures.is_valid(yaml.safe_load(file.read_bytes())), file
    assert not fixtures.is_valid({"cases": [{"id": "t", "steps": [{"tick": 1, "frame": 2}]}]})


def test_the_results_schema_fits_results_only(cli):
    report = cli("check", RECORDINGS / "litmotion-2.0.1-named.jsonl", report=True).report
    validator("results").validate(report)
    assert not validator("results").is_valid(report | {"cases": [{"id": "t", "outcome": "fine"}]})


def test_results_of_a_later_format_are_not_misread(cli, write):
    result = cli("report", write("later.json", '{"format": 2}'))
    assert (result.status, "format 2" in result.err) == (2, True)


@pytest.mark.parametrize("words", [("--help",), ("eval", "0.5"), ("check", str(NAMED))])
def test_quick_commands_leave_the_heavy_imports_alone(words):
    command = [sys.executable, "-X", "importtime", "-m", "motion_conformance", *words]
    log = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stderr
    imported = {line.split("|")[-1].strip() for line in log.splitlines()}
    assert "argparse" in imported
    assert not imported & {"hypothesis", "jinja2", "mpmath", "rich", "yaml"}
