"""Programs: their ids, where their parts lie in time, and the commands on them."""

import hashlib
import json
import subprocess
import sys

import pytest

from command_lines import words_of
from motion_conformance.fixtures.editions import edition_of_law_case
from motion_conformance.laws.case import fixed_cases, read_case
from motion_conformance.laws.layout import Layout
from motion_conformance.laws.program import read_program
from motion_conformance.laws.stage import Fit
from motion_conformance.laws.trial import Trial
from motion_conformance.protocol.messages import encode_line

#: Its variant `doubled` plays every motion for twice as long, and the others change nothing.
LIBRARY = """
from motion_conformance.port import QUIRKS, Port

class Library(Port):
    variants = [{"name": "same", "group": "a"}, {"name": "doubled", "group": "a", "lacks": ["sequence"]}]

    def __init__(self):
        super().__init__(corrected=frozenset(QUIRKS))

    def hello(self):
        return super().hello() | {"features": ["laws.seek"], "variants": self.variants}

    def answer(self, case):
        used = [step["variant"] for step in case["steps"] if step["op"] == "use"]
        steps = case["steps"][len(used) :]
        if "doubled" in used:
            steps = [step | {"duration": 2 * step["duration"]} if "duration" in step else step for step in steps]
        answer = super().answer(case | {"steps": steps})
        return answer | {"steps": [{}] * len(used) + answer["steps"]}

class Sound(Library):
    variants = Library.variants[:1]
"""


@pytest.fixture(autouse=True)
def library(write):
    write("library.py", LIBRARY)


def layout(text):
    return Layout(read_program(text).root)


def test_released_cases_keep_their_steps():
    """The digest is of what release 1.1 exported."""
    released = [case for case in fixed_cases() if edition_of_law_case(case.id) == 1]
    lines = sorted(encode_line(request) for case in released for request in Trial(case, Fit()).requests())
    assert len(released) == 823
    assert hashlib.sha256(b"".join(lines)).hexdigest()[:16] == "a3d879b34f39d6b7"


@pytest.mark.parametrize(
    "case_id",
    [
        "law/order/.tween",
        "law/order/tween+tween",
        "law/order/seq+...tween",
        "law/order/seq",
        "law/order/call",
        "law/order/tween:duration=2",
        "law/order/tween:children=1",
        "law/order/tween+frame:0.3",
        "law/order/tween+pause:after=1,n=1",
        "law/pause/tween",
        "law/pause/tween+pause:after=9,n=1",
        "law/pause/tween+pause:how=slowly,n=1",
        "law/pause/tween+dance",
        "law/drift/tween",
        "law/restart/tween+restart:by=loop,of=7",
    ],
)
def test_an_id_that_spells_no_case_names_none(case_id):
    assert read_case(case_id) is None


@pytest.mark.parametrize(
    ("text", "beats"),
    [
        ("tween:delay=1,loops=3", 1 + 3 * 2),
        ("tween:delay=1,delay_type=EveryLoop,loops=3", 3 * (1 + 2)),
        ("seq+.tween+.tween:wait=1+.tween:join=true,duration=5", 2 + 1 + 5),
        ("seq:loops=2+.tween:at=3+.call:at=1", 2 * (3 + 2)),
    ],
)
def test_a_program_is_as_long_as_its_parts(text, beats):
    assert layout(text).length == 4 * beats


@pytest.mark.parametrize(
    ("target", "frame", "state", "value"),
    [("a", 2, "moving", 3), ("b", 2, "waiting", None), ("a", 10, "resting", 6), ("b", 18, "moving", 5)],
)
def test_a_yoyo_sequence_plays_its_children_back(target, frame, state, value):
    expected = layout("seq:loops=2,loop_type=Yoyo+.tween+.tween").expected(target, frame)
    assert (expected.state, expected.value) == (state, value)


def test_a_variant_is_tried_and_named_and_each_rerun_shows_what_the_report_did(cli):
    done = cli("laws", "--adapter", "library.py:Library", "--rule", "law.variant", report=True)
    failed = [case for case in done.report["cases"] if case["outcome"] == "fail"]
    assert done.status == 1
    assert all("use:how=doubled" in case["id"] for case in failed)
    assert all("the variant doubled" in cause["summary"] for cause in done.report["causes"])
    assert any("how=same+seek" in name for name, outcome in done.outcomes.items() if outcome == "pass")
    for case in (done.cases[done.report["causes"][0]["cases"][index]] for index in (0, -1)):
        again = cli(*words_of(case["rerun"])[1:], report=True)
        assert again.cases[case["id"]]["breach"] == case["breach"]


def test_a_feature_for_programs_is_not_seen_by_the_released_cases(cli):
    done = cli("laws", "--adapter", "library.py:Sound", "--rule", "law.seek", report=True)
    assert done.outcomes["law/seek/time=6"] == "skip"
    assert done.outcomes["law/seek/tween:duration=4+seek:after=1,n=3"] == "pass"


def test_pytest_tries_the_variants_too(pytester):
    pytester.makepyfile(library=LIBRARY, test_laws="def test_laws(motion_law):\n    motion_law.check()")
    pytester.makefile(".toml", **{"motion-conformance": 'adapter = "library.py:Library"'})
    done = pytester.runpytest("-k", "law/variant", "-p", "no:cacheprovider")
    assert done.parseoutcomes()["failed"] == 1
    done.stdout.fnmatch_lines(["*with doubled*"])


def test_an_export_has_each_run_once(cli):
    lines = cli("export", "--laws", "--features", "all", "--rule", "law.pause").out.splitlines()
    ids = [json.loads(line).get("id") for line in lines]
    assert len(ids) == len(set(ids))
    assert "law/run/tween+pause:after=1,n=3/with-starts" in ids


def test_an_export_of_more_than_the_library_has_gets_the_verdicts_of_a_live_run(cli, tmp_path):
    chosen = ("--rule", "law.length")
    requests = cli("export", "--laws", "--features", "*,observe.start", *chosen).out.encode()
    port = [sys.executable, "-m", "motion_conformance.port"]
    (tmp_path / "answers.jsonl").write_bytes(subprocess.run(port, input=requests, capture_output=True).stdout)
    answered = cli("laws", *chosen, "--answers", "answers.jsonl", report=True)
    assert answered.outcomes == cli("laws", *chosen, report=True).outcomes
    assert "pass" in answered.outcomes.values()
