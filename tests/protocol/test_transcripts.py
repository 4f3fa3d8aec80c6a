"""Transcripts and answer files as people save them, and as engines write them."""

import gzip
import json
import subprocess
import sys
from pathlib import Path

import pytest

from transcript_data import NAMED, RECORDINGS

LINES = NAMED.read_text("utf-8").splitlines()[:7]
IDS = [json.loads(line)["id"] for line in LINES[1::2]]
TEXT = "\n".join(LINES) + "\n"


@pytest.fixture
def check(cli, write):
    return lambda data, *words: cli(
        "check", write("spür.jsonl", data.encode() if isinstance(data, str) else data), *words, report=True
    )


def edited(index, change):
    message = json.loads(LINES[index])
    change(message)
    return "\n".join([*LINES[:index], json.dumps(message), *LINES[index + 1 :]])


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\n \n"])
def test_encodings_and_line_endings(check, pack, encoding, newline):
    result = check(pack(TEXT.replace("\n", newline).encode(encoding)))
    assert (result.status, result.report) == (0, check(TEXT).report)
    assert result.outcomes == dict.fromkeys(IDS, "pass")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        pytest.param("", ":1: a transcript starts with the adapter's hello", id="empty"),
        pytest.param("\n".join(LINES[1:]), ":1: a transcript starts with the adapter's hello", id="no hello"),
        pytest.param(TEXT[:-40], "The line is cut off", id="cut in a line"),
        pytest.param("\n".join(LINES[:-1]), ":6: the transcript is cut off", id="cut between lines"),
        pytest.param(gzip.compress(TEXT.encode())[:-20], "the file is cut off", id="cut gzip"),
        pytest.param(TEXT.encode("utf-16")[:-1], "cut off", id="cut UTF-16"),
        pytest.param(
            "\n".join(LINES + LINES[1:3]), f":8: the id '{IDS[0]}' is repeated; it is also on line 2", id="id"
        ),
        pytest.param("\n".join(LINES[:2] + LINES[3:]), ":3: the answer to", id="no answer"),
        pytest.param("\n".join(LINES[::2]), "run --answers", id="answers alone"),
        pytest.param(TEXT * 2, ":8: a case was due here", id="two transcripts"),
        pytest.param(TEXT + "[1]", ":8: this line is not a JSON object", id="list"),
        pytest.param(TEXT + '{"a":' + "[" * 100_000, ":8: this line is not valid JSON", id="nesting"),
        pytest.param(
            TEXT.replace('"Linear"', '"Linaer"'), ":2: the case does not follow the protocol", id="ease"
        ),
        pytest.param(TEXT.replace('"dt":0.5', '"dt":0,5'), ":2: this line is not valid JSON", id="comma"),
        pytest.param(
            gzip.compress(TEXT.encode() + b"x" * (2**27 + 1), 1),
            ":8: the line is longer than the limit",
            id="long",
        ),
    ],
)
def test_a_faulty_transcript_is_no_verdict(check, data, message):
    result = check(data)
    assert (result.status, "spür.jsonl" in result.err, message in result.err) == (2, True, True), result.err


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('"Linear"', '"Ease.linear"'),
        ('"dt":0.5', '"dt":"0.5f"'),
        ('"dt":0.5', '"dt":5e-1,"note":"unknown fields are ignored"'),
        ('"loops":5', '"loops":5.0'),
        ('"protocol":1', '"protocol":1.0,"value_resolution":null'),
        ('"event":"loop"', '"event":"loop","value":null,"frame":0.0'),
    ],
)
def test_spellings(check, clean, typed):
    assert clean in TEXT
    assert check(TEXT.replace(clean, typed)).outcomes == dict.fromkeys(IDS, "pass")


@pytest.mark.parametrize(
    ("clean", "typed", "message"),
    [
        ('"loops":5', '"lops":5', "the key 'lops' is unknown. Did you mean 'loops'?"),
        ('"dt":0.5', '"dt":9,"dt":0.5', "the key 'dt' is repeated"),
        ('"dt":0.5', '"dt":9,"dt":0.5,"note":"\\u003a"', "the key 'dt' is repeated"),
        ('"value":0.5', '"value":0.5,"value":9', "the key 'value' is repeated"),
        ('"Linear"', '"Linaer"', "Did you mean 'Linear'?"),
        ('"dt":0.5', '"dt":"0,5"', "Did you mean '0.5'?"),
    ],
)
def test_a_slip_of_the_pen_is_not_blamed_on_the_library(check, clean, typed, message):
    result = check(TEXT.replace(clean, typed))
    assert (result.status, "spür.jsonl:2:" in result.err, message in result.err) == (2, True, True), (
        result.err
    )


def test_very_long_lines_are_judged_like_any(check):
    padded = TEXT.replace('"type":"trace"', f'"padding":"{"x" * 2**23}","type":"trace"')
    assert check(padded).outcomes == dict.fromkeys(IDS, "pass")
    assert check(padded.replace('"value":0.5', '"value":0.6')).cases[IDS[0]]["difference"]["actual"] == "0.6"


def test_a_transcript_without_cases_judges_nothing(check):
    assert check(LINES[0]).status == 2


@pytest.mark.parametrize(
    "change",
    [
        lambda m: m["steps"].pop(),
        lambda m: m.update(id="other"),
        lambda m: m.update(type="error"),
        lambda m: m.update(steps=3),
    ],
)
def test_a_broken_answer_is_an_error_of_its_case(check, change):
    result = check(edited(2, change))
    assert (result.status, list(result.outcomes.values())) == (1, ["error", "pass", "pass"])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (
            lambda m: m["steps"][1].update(dt=-1),
            "spür.jsonl:2: at step 2, dt is negative, which is outside the specified",
        ),
        (
            lambda m: m["steps"][1].update(op="cancel", motion="x"),
            "spür.jsonl:2: at step 2, there is no motion named 'x'",
        ),
        (lambda m: m["steps"][1].update(frames=10**9), "limit of 2,000,000 frames"),
    ],
)
def test_a_case_that_cannot_be_judged_neither_passes_nor_fails(check, change, message):
    result = check(edited(1, change))
    assert (result.status, list(result.outcomes.values())) == (2, ["skip", "pass", "pass"])
    assert message in result.out


def test_only_what_the_hello_declares_is_judged(check):
    without_status = TEXT.replace('"status":', '"other":')
    assert set(check(without_status).outcomes.values()) == {"fail"}
    result = check(without_status.replace('["*"]', '["observe.time","seak"]'))
    assert (result.status, list(result.outcomes.values())) == (0, ["pass", "skip", "skip"])
    assert "unknown feature, 'seak'. Did you mean 'seek'?" in result.out
    assert "seek (2 cases)" in result.out


def test_a_fault_late_in_a_large_transcript_is_still_named(check):
    text = gzip.decompress((RECORDINGS / "litmotion-2.0.2-dotnet.jsonl.gz").read_bytes()).decode()
    lines = text.splitlines()[:1001]
    lines[-2] = lines[-2].replace('"op":"create"', '"op":"make"')
    assert ":1000: the case does not follow the protocol" in check("\n".join(lines)).err


@pytest.mark.parametrize("name", ["saved.jsonl", "saved.jsonl.gz"])
def test_a_recorded_run_can_be_checked(cli, name):
    run = cli("run", "--case", "documented", "--record", name, report=True)
    assert cli("check", name, report=True).outcomes == run.outcomes
    assert len(run.outcomes) > 40


@pytest.fixture
def answers(cli):
    """The lines that a port with a mistake gives for the exported cases."""
    assert cli("export", "--case", "documented", "--output", "cases.jsonl").status == 0
    with Path("cases.jsonl").open("rb") as cases:
        return (
            subprocess.run(MISTAKEN, stdin=cases, capture_output=True, check=True)
            .stdout.decode()
            .splitlines()
        )


MISTAKEN = [sys.executable, "-m", "motion_conformance.mistakes", "one-on-boundary"]


def test_answers_from_elsewhere_get_the_verdicts_of_a_run(cli, write, answers):
    assert "expect" not in Path("cases.jsonl").read_text("utf-8")
    write("answers.txt", "\r\n".join(["Engine v4", answers[0], *reversed(answers[1:])]).encode("utf-16"))
    brought = cli("run", "--case", "documented", "--answers", "answers.txt", report=True)
    live = cli("run", "--case", "documented", "--", *MISTAKEN, report=True)
    assert (brought.status, live.status) == (1, 1)
    assert [case | {"rerun": ""} for case in brought.cases.values()] == [
        case | {"rerun": ""} for case in live.cases.values()
    ]
    assert "1 stray line was ignored in answers.txt" in brought.out


def test_a_case_with_no_answer_is_an_error(cli, write, answers):
    write("answers.txt", "\n".join(answers)[:-20])
    result = cli("run", "--case", "documented", "--answers", "answers.txt", report=True)
    assert [i for i, outcome in result.outcomes.items() if outcome == "error"] == [
        json.loads(answers[-1])["id"]
    ]
    assert f"answers.txt:{len(answers)} is not valid JSON" in result.out


@pytest.mark.parametrize("slash", ["/", "\\/"])
def test_a_broken_answer_is_an_error_even_if_the_default_export_lacks_its_case(cli, write, slash):
    old, new = "{id: my/old, steps: [{create: m}]}", "{id: my/new, steps: [{create: m, kind: long}]}"
    write("f.yaml", f"cases: [{old}, {new}]")
    assert cli("run", "--fixtures", "f.yaml", "--record", "t.jsonl").status == 0
    *earlier, last = Path("t.jsonl").read_text("utf-8").splitlines()
    broken = last.replace('"time":0.0', '"time":NaN').replace("/", slash)
    words = ("run", "--fixtures", "f.yaml", "--answers", "answers.txt")
    write("answers.txt", "\n".join([*earlier, broken]))
    result = cli(*words, report=True)
    assert (result.status, result.outcomes) == (1, {"my/old": "pass", "my/new": "error"})
    assert "NaN and the infinities are written as strings" in result.cases["my/new"]["reason"]
    write("answers.txt", "\n".join([*earlier, broken, last]))
    assert cli(*words).status == 0


def test_a_callbacks_firing_may_be_written_with_a_point(cli, write, check):
    write("f.yaml", "cases: [{id: a, motion: {loops: 3, on_loop: cancel}, steps: [{tick: 1.5}]}]")
    assert cli("run", "--fixtures", "f.yaml", "--record", "t.jsonl").status == 0
    text = Path("t.jsonl").read_text("utf-8")
    assert '"nth":1' in text
    assert check(text.replace('"nth":1', '"nth":1.0')).outcomes == {"a": "pass"}


def test_answers_need_a_hello_and_no_repeats(cli, write, answers):
    for lines, message in (
        (answers[1:], "hello is missing"),
        (answers + answers[1:2], "already answered on line 2"),
    ):
        result = cli("run", "--case", "documented", "--answers", write("answers.txt", "\n".join(lines)))
        assert (result.status, message in result.err) == (2, True)
