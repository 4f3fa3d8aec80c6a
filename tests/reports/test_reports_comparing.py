"""The matrix of several libraries, and the diff of two results."""

import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from motion_conformance.cli import main
from motion_conformance.fixtures.suite import Suite
from motion_conformance.judging.case_result import CaseResult
from motion_conformance.reports import diff, matrix
from motion_conformance.results.document import encode_results, load_results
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
        f"`{BOUNDARY}` | ❌ 0/1 | 🟡 1/2 |",
        "`loop.count` | ➖ | · |",
        "## Other cases",
        "| `own.rule` | · | ✅ |",
        "| The loop count wraps at 65,536 `counter-wraps` | corrected | not judged |",
        "- neither form: the library follows neither",
    ]
    places = [text.index(part) for part in parts]
    assert places == sorted(places)


def test_the_matrix_warns_of_different_suites():
    other = replace(mixed(), suite=Suite("1", "b" * 64, 5))
    for render in (matrix.render_markdown, matrix.render_html):
        assert "different suites" in render([mixed(), other])
        assert "different suites" not in render([mixed(), mixed()])


def test_a_share_in_the_matrix_always_counts_passes():
    rest = [passed(name, BOUNDARY) for name in "bcd"]
    firsts = on_boundary("a"), skipped("a", BOUNDARY), CaseResult("a", "error", BOUNDARY)
    text = matrix.render_markdown([results_of(first, *rest) for first in firsts])
    assert "| ❌ 3/4 | 🟡 3/4 | ⚠️ 3/4 |" in text and "n of the rule's m cases passed" in text


@pytest.mark.parametrize(
    ("one", "other", "tags"),
    [
        ([on_boundary("a"), passed("b", BOUNDARY)], [passed("a", BOUNDARY), on_boundary("b")], "fail split"),
        ([on_boundary("a"), passed("b", BOUNDARY)], [on_boundary("a"), passed("b", BOUNDARY)], "fail"),
        ([passed("a", BOUNDARY)], [CaseResult("a", "error", BOUNDARY)], "error split"),
        ([passed("a", BOUNDARY)], [skipped("a", BOUNDARY)], "kept"),
    ],
)
def test_libraries_disagree_by_case_and_a_crash_is_not_kept(one, other, tags):
    page = matrix.render_html([results_of(*one), results_of(*other)])
    assert re.findall('<tr [^>]*data-tags="(.*?)"', page) == [tags]


def test_two_runs_of_one_library_have_different_headings(cli):
    for name in ("old.json", "new.json"):
        Path(name).write_text(encode_results(mixed()), encoding="utf-8")
    assert "| tweeny 2.1 (old.json) | tweeny 2.1 (new.json) |" in cli("matrix", "old.json", "new.json").out
    assert "| tweeny 2.1 (run 1) | tweeny 2.1 (run 2) |" in cli("matrix", "old.json", "old.json").out
    in_go = results_of(library=replace(mixed().library, language="Go"))
    assert "| tweeny 2.1 (Rust) | tweeny 2.1 (Go) |" in matrix.render_markdown([mixed(), in_go])
