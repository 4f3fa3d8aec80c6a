"""Baselines, settings and shards."""

import json
import sys
from pathlib import Path

import pytest
import yaml

from steered_project import CASES, KNOWN, steered_suite


@pytest.fixture
def run(cli, write, monkeypatch):
    """Runs a project whose settings name an adapter and a baseline, with these three cases as the whole suite."""
    run_with = steered_suite(cli, write, monkeypatch)
    assert run_with(KNOWN, "--update-baseline").status == 0
    return run_with


def edit(old, new):
    text = Path("known.yaml").read_text("utf-8")
    assert old in text
    Path("known.yaml").write_text(text.replace(old, new), "utf-8")


def test_a_known_difference_holds_the_gate_and_is_still_a_failure(run):
    edit("reason: ''", "reason: We count differently.")
    result = run(KNOWN)
    assert (result.status, result.outcomes["t/a"], result.cases["t/a"]["known"]) == (
        0,
        "fail",
        "We count differently.",
    )
    assert "The gate holds, with 1 known difference" in result.out


@pytest.mark.parametrize(
    ("behaviour", "problem"),
    [
        (KNOWN | {"t/b": [0.7]}, ("new_difference", "t/b")),
        ({"t/a": [0.31, 0.6]}, ("changed_difference", "t/a")),
        ({"t/a": [0.3, 0.7]}, ("changed_difference", "t/a")),
        (KNOWN | {"t/b": "error"}, ("error", "t/b")),
        ({"t/a": "error"}, ("error", "t/a")),
        ({}, ("unexpected_pass", "t/a")),
        (KNOWN | {"t/b": "unsupported"}, ("unsupported", "t/b")),
    ],
)
def test_each_way_of_failing_the_gate_says_what_to_do(run, behaviour, problem):
    result = run(behaviour)
    assert (result.status, result.problems) == (1, [problem])
    assert f"To do: {result.report['problems'][0]['action']}" in result.out


def test_a_pass_that_became_a_skip_fails_the_gate(run):
    assert run(KNOWN | {"features": ["seek", "observe.time"]}, "--update-baseline").status == 0
    assert run(KNOWN | {"features": ["observe.time"]}).problems == [("became_skip", "t/c")]
    assert run(KNOWN | {"features": ["seek"]}).problems == [("became_skip", "observation time")]
    assert run(KNOWN).status == 0


def test_an_entry_that_matches_nothing_fails_the_gate_in_a_filtered_run_too(run):
    edit("- t/b", "- t/renamed")
    assert run(KNOWN).problems == run(KNOWN, "--case", "t/c").problems == [("stale_entry", "t/renamed")]
    assert run(KNOWN, "--update-baseline", "--case", "t/c").status == 1
    assert run(KNOWN, "--update-baseline").status == 0
    assert "renamed" not in Path("known.yaml").read_text("utf-8")


def test_an_entry_under_the_wrong_rule_matches_nothing(run):
    edit("progress.restart", "progress.flip")
    assert run(KNOWN).problems == [("stale_entry", "t/a")]


def test_digits_that_differ_between_machines_are_no_change(run):
    assert run({"t/a": [0.30000001192092896, 0.6]}).status == 0


def test_an_update_keeps_what_people_wrote_and_what_it_did_not_run(run):
    edit("reason: ''", "reason: 'Größe: #1'  # asked upstream")
    edit("        observed:", "        reason: Just this one.\n        observed:")
    run({"t/c": [0.9]}, "--update-baseline", "--case", "t/c")
    assert run(KNOWN | {"t/c": [0.9]}).status == 0
    run({"t/a": [0.4], "t/b": "error"}, "--update-baseline")
    text = Path("known.yaml").read_text(encoding="utf-8")
    saved = yaml.safe_load(text)
    (rule,) = saved["differences"].values()
    assert (rule["reason"], rule["cases"]["t/a"]["reason"]) == ("Größe: #1", "Just this one.")
    assert rule["cases"]["t/a"]["observed"] == "step 2, value held by m: 0.4"
    assert (saved["passing"], text.count("# asked upstream")) == (["t/b", "t/c"], 1)


def test_a_reason_keeps_what_yaml_takes_for_a_comment(run):
    edit("reason: ''", "reason: see #12")
    assert run(KNOWN).cases["t/a"]["known"] == "see #12"
    run(KNOWN, "--update-baseline")
    assert run(KNOWN).cases["t/a"]["known"] == "see #12"


def test_an_update_is_stable(run, write):
    before = Path("known.yaml").read_bytes()
    header, *cases = CASES.rstrip().split("\n  - ")
    write("suite/cases.yaml", "\n  - ".join([header, *reversed(cases)]))
    run(KNOWN, "--update-baseline")
    assert Path("known.yaml").read_bytes() == before


def test_an_update_shows_the_reasons_that_it_drops(run):
    edit("reason: ''", "reason: We count differently.")
    assert "progress.restart, whose reason was: We count differently." in run({}, "--update-baseline").out


def test_a_run_of_another_library_does_not_update_the_baseline(run):
    edit("library: bundled-port", "library: mine")
    before = Path("known.yaml").read_bytes()
    assert (run({}, "--update-baseline").status, Path("known.yaml").read_bytes()) == (2, before)


@pytest.mark.parametrize(
    ("file", "text"),
    [
        *(
            ("pyproject.toml", f"[{table}]")
            for table in ("tool.motion-conformence", "tools.motion-conformance", "motion-conformance")
        ),
        *(
            (name, "")
            for name in ("motion_conformance.toml", ".motion-conformance.toml", "motion-conformance.toml.txt")
        ),
    ],
)
def test_misnamed_settings_are_not_overlooked(cli, write, file, text):
    write(file, f'{text}\nadapter = "mine:Adapter"\n')
    result = cli("run")
    assert (result.status, file in result.err, "Did you mean" in result.err) == (2, True, True)


@pytest.mark.parametrize("output", ["motion-conformance.toml", "steered.py", "known.yaml"])
def test_an_output_does_not_overwrite_the_projects_files(run, output):
    before = Path(output).read_bytes()
    assert (run(KNOWN, "--markdown", output).status, Path(output).read_bytes()) == (2, before)


def test_one_shard_does_not_pass_for_the_whole_run(run, cli):
    Path("1.json").write_text(json.dumps(run(KNOWN, "--shard", "1/2").report))
    result = cli("report", "1.json")
    assert (result.status, "Shard 2/2 is missing" in result.err) == (2, True)


def test_results_cannot_lose_their_problems(run, cli):
    Path("edited.json").write_text(json.dumps(run({"t/b": [0.7]}).report | {"problems": []}))
    assert cli("report", "edited.json").status == 2


def test_an_error_does_not_go_in_a_baseline_unasked(run):
    assert run(KNOWN | {"t/b": "error"}, "--update-baseline").status == 1


def test_a_failed_write_leaves_the_old_baseline_whole(run, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    before = Path("known.yaml").read_bytes()
    monkeypatch.setattr("os.fsync", full_disk)
    result = run({}, "--update-baseline")
    assert (result.status, "known.yaml: cannot be written: No space left" in result.err) == (2, True)
    assert (Path("known.yaml").read_bytes(), list(Path().glob(".*.tmp"))) == (before, [])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("reason:", "reasn:", "known.yaml:7: unknown key 'reasn' here. Did you mean 'reason'?"),
        ("- t/b", "- t/a", "the case 't/a' is repeated; it is also on line 9"),
        ("format: 1", "format: 2", "known.yaml:3: format 2 is unknown to this release"),
    ],
)
def test_a_faulty_baseline_is_no_verdict(run, old, new, message):
    edit(old, new)
    result = run(KNOWN)
    assert (result.status, message in result.err) == (2, True), result.err


def test_a_missing_baseline_is_not_an_empty_one(run):
    Path("known.yaml").unlink()
    assert run({}).status == 2


@pytest.mark.evidence
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_baseline_and_settings_may_be_saved_on_windows(run, encoding):
    for file in map(Path, ("known.yaml", "motion-conformance.toml")):
        file.write_bytes(file.read_text("utf-8").replace("\n", "\r\n\r\n").encode(encoding))
    result = run(KNOWN)
    assert (result.status, result.cases["t/a"]["known"]) == (0, "")


def test_settings_in_pyproject_apply_from_a_subfolder(run, cli, write, monkeypatch):
    Path("motion-conformance.toml").unlink()
    write("own/more.yml", "cases: [{id: own/revive, motion: {}, steps: [cancel, seek: 0.5]}]")
    settings = {
        "command": [sys.executable, "steered.py"],
        "baseline": "known.yaml",
        "fixtures": "own",
        "corrected": ["Seek_Revives"],
    }
    write(
        "pyproject.toml",
        "[tool.motion-conformance]\n" + "".join(f"{k} = {json.dumps(v)}\n" for k, v in settings.items()),
    )
    monkeypatch.chdir("own")
    result = cli("run", report=True)
    assert (len(result.cases), result.problems) == (4, [("new_difference", "own/revive")])
    assert cli("run", "--no-config").status == 0


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('\nbasline = "x"', ":2: the key 'basline' is unknown. Did you mean 'baseline'?"),
        ("timeout = 1\ntimeout = 2\n", ":2: this is not valid TOML"),
        ("timeout =\xa02", "There is a no-break space on this line"),
        ("```toml\ntimeout = 2\n```", ":1: this is a Markdown code fence"),
        ("timeout = 2,5\n", "Did you mean '2.5'?"),
        ('timeout = "soon"', ":1: timeout: 'soon' is not a finite number"),
        ('corrected = ["counter-wrap"]', "Did you mean 'counter-wraps'?"),
        ('adapter = "a"\ncommand = "b"', ":2: give 'adapter' or 'command', not both"),
        ('baseline = "ci\\baseline.yaml"', "Write a Windows path with /"),
        ("adapter = 3", "expected text between quotes"),
        ("", "the settings are empty"),
        ("format = 2", "2 is unknown to this release"),
    ],
)
def test_faulty_settings_name_the_line_and_the_cause(cli, write, text, message):
    write("motion-conformance.toml", text.encode())
    result = cli("run")
    assert (result.status, "motion-conformance.toml:" in result.err, message in result.err) == (
        2,
        True,
        True,
    ), result.err


def test_settings_in_two_places_are_ambiguous(run, write):
    write("pyproject.toml", "[tool.motion-conformance]\ntimeout = 3\n")
    assert "both have settings" in run(KNOWN).err


def test_shards_merge_into_the_whole_run(run, cli):
    behaviour = KNOWN | {"t/b": [0.7]}
    whole = run(behaviour)
    shards = [run(behaviour, "--shard", f"{index}/2") for index in (1, 2)]
    assert [(shard.status, list(shard.cases)) for shard in shards] == [(0, ["t/a", "t/c"]), (1, ["t/b"])]
    for index, shard in enumerate(shards, 1):
        Path(f"{index}.json").write_text(json.dumps(shard.report))
    merged = cli("report", "2.json", "1.json", report=True)
    assert (merged.status, merged.report) == (1, whole.report)


@pytest.mark.evidence
@pytest.mark.parametrize(
    ("second", "message"),
    [
        (("--shard", "2/3"), "Shard 3/3 is missing"),
        (("--shard", "1/3"), "given twice"),
        (("--shard", "2/3", "--corrected", "all"), "its corrected is not that of 1.json"),
        ((), "only the shards of one run merge"),
    ],
)
def test_results_that_are_not_one_whole_run_do_not_merge(run, cli, second, message):
    for name, words in (("1.json", ("--shard", "1/3")), ("2.json", second)):
        Path(name).write_text(json.dumps(run(KNOWN, *words).report))
    result = cli("report", "1.json", "2.json")
    assert (result.status, message in result.err) == (2, True), result.err


@pytest.mark.evidence
@pytest.mark.parametrize("output", ["--junit", "--markdown", "--html", "--badge"])
def test_the_exit_status_holds_for_every_format(run, cli, output):
    Path("empty.yaml").write_text("format: 1")
    runs = [(KNOWN, ()), ({}, ()), (KNOWN | {"features": []}, ("--case", "t/c", "--baseline", "empty.yaml"))]
    for status, (behaviour, words) in enumerate(runs):
        result = run(behaviour, output, "direct", *words)
        Path("saved.json").write_text(json.dumps(result.report))
        again = cli("report", "saved.json", output, "-")
        assert (result.status, again.status) == (status, status)
        assert Path("direct").read_text(encoding="utf-8") == again.out != ""
