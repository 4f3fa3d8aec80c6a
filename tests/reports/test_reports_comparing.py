"""The matrix of several libraries, and the diff of two results."""

from pathlib import Path

from msgspec.structs import replace

from motion_conformance.cli import main
from motion_conformance.fixtures.suite import Suite
from motion_conformance.judging.case_result import CaseResult
from motion_conformance.reports import diff, matrix
from motion_conformance.results.document import load_results
from report_samples import BOUNDARY, mixed, on_boundary, passed, results_of, skipped

RECORDINGS = Path(__file__).parents[1] / "recordings"


def test_the_upgrade_to_litmotion_2_0_2_mended_eight_cases(tmp_path):
    paths = [tmp_path / "2.0.1", tmp_path / "2.0.2"]
    for path in paths:
        main(["check", str(RECORDINGS / f"litmotion-{path.name}-named.jsonl"), "--json", str(path)])
    before, after = map(load_results, paths)
    changes = diff.compare(before, after)
    failed = [case.id for case in before.cases if case.outcome == "fail"]
    assert len(failed) == 8
    assert [(change.id, change.kind) for change in changes.cases] == [(name, "mended") for name in failed]
    assert not changes.notes
    for text in (diff.render_text(changes), diff.render_markdown(changes)):
        assert "Mended (8)" in text and all(name in text for name in failed)


def test_each_kind_of_change():
    pairs = {
        "broke": (passed("a"), on_boundary("a")),
        "mended": (CaseResult("b", "error"), passed("b")),
        "differs": (on_boundary("c"), on_boundary("c", 0.5)),
        "outcome": (passed("d"), skipped("d")),
        "added": (None, passed("e")),
        "removed": (passed("f"), None),
        None: (on_boundary("g"), on_boundary("g", known="It is meant.")),
    }
    before, after = (results_of(*filter(None, side)) for side in zip(*pairs.values(), strict=True))
    changes = diff.compare(before, after)
    assert {c.kind: (c.before, c.after) for c in changes.cases} == {k: v for k, v in pairs.items() if k}
    text = diff.render_text(changes)
    assert (
        "expected 0, got 1\n    now: fail at step 2, frame 4 of 4: value held by m: expected 0, got 0.5"
        in text
    )
    assert text.endswith("6 cases changed.\n")


def test_a_quirk_alone_is_a_change_and_a_note_is_not():
    noted = diff.compare(
        mixed(), replace(mixed(), suite=Suite("1", "b" * 64, 5), corrected=("seek-revives",))
    )
    assert not noted.changed and len(noted.notes) == 2
    assert all(note in diff.render_text(noted) for note in (*noted.notes, "Nothing changed."))
    changes = diff.compare(mixed(), replace(mixed(), quirks={"counter-wraps": "litmotion"}))
    assert changes.changed and changes.quirks == {"counter-wraps": ("corrected", "litmotion")}
    assert "was corrected, now as LitMotion" in diff.render_markdown(changes)


def test_a_long_diff_fits_in_a_comment():
    names = [f"generated/{n}" for n in range(3_000)]
    failure = on_boundary()
    before, after = (
        results_of(*map(passed, names), passed("gone")),
        results_of(*(replace(failure, id=n) for n in names)),
    )
    text = diff.render_markdown(diff.compare(before, after))
    assert len(text.encode()) < 65_000 and "more, left out" in text and "`gone`" in text


def test_the_matrix_has_a_column_for_each_library():
    other = results_of(passed("a", BOUNDARY), skipped("b", BOUNDARY), passed("c", "own.rule"), name="other")
    text = matrix.render_markdown([mixed(), other])
    parts = [
        "| Totals | tweeny 2.1 | other 2.1 |",
        "| Rules broken | 2 | 0 |",
        "- ❌ broken",
        "## From time to a position",
        "`loop.repeats` | ✅ | · |",
        f"`{BOUNDARY}` | ❌ 1/1 | 🟡 1/2 |",
        "`loop.count` | ➖ | · |",
        "## Other cases",
        "| `own.rule` | · | ✅ |",
        "| `counter-wraps` | corrected | not judged |",
    ]
    places = [text.index(part) for part in parts]
    assert places == sorted(places)


def test_the_matrix_warns_of_different_suites():
    other = replace(mixed(), suite=Suite("1", "b" * 64, 5))
    for render in (matrix.render_markdown, matrix.render_html):
        assert "different suites" in render([mixed(), other])
        assert "different suites" not in render([mixed(), mixed()])
