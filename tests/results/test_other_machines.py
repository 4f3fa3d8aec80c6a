"""A baseline's errors hold on another machine or platform, and still tell one error from another."""

import hashlib

import pytest

from motion_conformance.adapters.connection import Breakdown
from motion_conformance.adapters.process_tree import describe_exit
from motion_conformance.judging.case_result import CaseResult
from motion_conformance.judging.fingerprints import error_fingerprint
from motion_conformance.protocol.messages import Error
from motion_conformance.results.gate import Baseline, KnownDifference, marked


def thrown(reason):
    return Error("", reason)


def crash(status):
    return Breakdown("", f"The adapter {describe_exit(status)}.", fault="exit", status=status)


@pytest.mark.parametrize(
    "folder",
    [
        "/home/Ann Lee/My Game/Assets/",
        "C:\\Program Files (x86)\\Unity 2021.3 LTS\\com.example.tween\\",
        "D:\\\\a\\\\O'Brien & Co\\\\",
        "\\\\server\\build share\\",
        "file:///C:/My%20Game/",
        "~/Größe 2/",
    ],
)
@pytest.mark.parametrize(
    "form", ["null in {}Tween.cs:line 12", "at f ({}a.js:1:2) and {}b.js", "no '{}config'"]
)
def test_folders_are_left_out(folder, form):
    here, there = (thrown(form.replace("{}", each)) for each in ("/ci/", folder))
    assert error_fingerprint(here) == error_fingerprint(there)


def test_the_words_between_paths_are_kept():
    reasons = [
        *(f"/a b/Tween.cs {what} /a b/Pool.cs" for what in ("overflows", "is null in")),
        *(f"in /a/Tween.cs {what} x/y" for what in ("overflows", "is null in")),
        *(f"1 / {what} / 2" for what in ("zero", "null")),
    ]
    assert len({error_fingerprint(thrown(reason)) for reason in reasons}) == len(reasons)


def test_a_crash_is_the_same_on_each_platform_and_in_a_transcript():
    kinds = [(-11, 139, 0xC0000005), (-6, 134, 3, 0xC0000409, 0xE0434352), (255, 2**32 - 1), (1,), (0,)]
    digests = [
        {error_fingerprint(each) for status in kind for each in (crash(status), thrown(crash(status).reason))}
        for kind in kinds
    ]
    assert [len(each) for each in digests] == [1] * len(kinds)
    assert len(set().union(*digests)) == len(kinds)


@pytest.mark.parametrize(
    ("digested", "reason", "same", "other"),
    [
        (
            "null in /home/Ann Tween.cs",
            "null in /home/Ann Lee/Tween.cs:12",
            thrown("null in C:\\My Game\\Tween.cs:12\r\n"),
            thrown("null in /home/Ann Lee/Pool.cs:12"),
        ),
        ("exit 3221225477", "The adapter exited with status 3221225477.", crash(-11), crash(-6)),
        ("exit -6", "The adapter was killed by signal 6.", crash(0xC0000409), crash(0xC0000005)),
    ],
)
def test_what_a_release_stored_travels_too(digested, reason, same, other):
    stored = hashlib.sha256(digested.encode()).hexdigest()[:12]
    baseline = Baseline("", {"t": KnownDifference(None, f"error: {reason}", stored, outcome="error")})

    def is_known(answer):
        case = CaseResult("t", "error", reason=answer.reason, fingerprint=error_fingerprint(answer))
        return marked(case, baseline).known is not None

    assert (is_known(thrown(reason)), is_known(same), is_known(other)) == (True, True, False)
