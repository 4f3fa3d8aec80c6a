"""Each mistake is well formed, differs from LitMotion by more than rounding, and is unlike the others."""

import gzip
import json
import math
import re
import subprocess
import sys
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import chain, combinations
from pathlib import Path
from typing import Any

import pytest

from motion_conformance.fixtures import load_suite
from motion_conformance.mistakes import CATALOGUE, Mistake
from motion_conformance.port import QUIRKS, Port
from motion_conformance.protocol.messages import case_message
from motion_conformance.specification import rules
from port.test_port import RECORDINGS, Message, case, create, seek, sequence, step, tick

TOLERANCE = 2e-5
RECORDED = ("named.jsonl", "extended-named.jsonl", "dotnet.jsonl.gz")

each_mistake = pytest.mark.parametrize("mistake", CATALOGUE, ids=lambda mistake: mistake.name)


# For mistakes that no fixture or recorded case shows, or only one with decimal inputs.
WITNESSES = [
    case(create(loops=2), seek(1 - 2**-15), seek(2 - 2**-15)),
    case(create(kind="double", to=1e9 + 1) | {"from": 1e9}, tick(0.5)),
    case(create(loops=-1), seek(2.0**20), tick(2**-6)),
    case(tick(2.0**20), create(), tick(2**-6)),
    case(create(loops=-1), tick(0.5), sequence("s", "m")),
    case(create(), step("set_speed", speed=2.0), sequence("s", "m"), tick(0.25)),
]
EXTREMES = [
    case(create(ease=ease, loops=loops, loop_type=loop_type), seek(2**30 + 0.5), seek(-1e9), tick(2.0**30))
    for ease in ("InExpo", "InOutElastic", "OutCirc")
    for loops in (-1, 3, 2**31 - 1)
    for loop_type in ("Restart", "Yoyo", "Incremental")
]


def recorded_cases(path: Path) -> Iterator[Message]:
    data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    return map(json.loads, data.splitlines()[1::2])


def agree(ours: Any, theirs: Any, scale: float) -> bool:
    """Whether two traces, or parts of them, are the same up to rounding."""
    if ours == theirs:
        return True
    if isinstance(ours, dict) and isinstance(theirs, dict):
        return ours.keys() == theirs.keys() and all(
            agree(ours[key], theirs[key], scale if key != "time" else 1) for key in ours
        )
    if isinstance(ours, list) and isinstance(theirs, list):
        return len(ours) == len(theirs) and all(agree(a, b, scale) for a, b in zip(ours, theirs, strict=True))
    if isinstance(ours, float) and isinstance(theirs, float):
        return math.isclose(ours, theirs, rel_tol=0, abs_tol=TOLERANCE * scale)
    return False


def span_of(taken: Message) -> float:
    ends = [taken.get(end) for end in ("from", "to")]
    if all(isinstance(end, list) for end in ends):
        return math.dist(*ends)
    return abs(ends[1] - ends[0]) if all(isinstance(end, int | float) for end in ends) else 0.0


class Probe:
    """A case, with the answers of the right ports."""

    def __init__(self, probed: Message) -> None:
        self.case = probed
        self.scale = max([1.0, *map(span_of, probed["steps"])])
        self.answers: dict[str, Message] = {}

    @cached_property
    def right(self) -> Message:
        return Port().answer(self.case)

    @cached_property
    def is_free_of_rounding(self) -> bool:
        return agree(self.right, Port(binary32=False).answer(self.case), self.scale / 10)

    def size(self) -> int:
        return sum(taken.get("frames", 1) for taken in self.case["steps"])

    def answer_of(self, mistake: Mistake) -> Message:
        if mistake.name not in self.answers:
            self.answers[mistake.name] = mistake.build().answer(self.case)
        return self.answers[mistake.name]

    def shows(self, mistake: Mistake) -> bool:
        return not agree(self.answer_of(mistake), self.right, self.scale)

    def tells_apart(self, first: Mistake, second: Mistake) -> bool:
        return not agree(self.answer_of(first), self.answer_of(second), self.scale)


@cache
def fixtures_by_rule() -> dict[str | None, list[Probe]]:
    by_rule: dict[str | None, list[Probe]] = {}
    for fixture in load_suite():
        by_rule.setdefault(fixture.rule, []).append(Probe(case_message(fixture.case)))
    return by_rule


@cache
def probes() -> list[Probe]:
    recorded = (recorded_cases(RECORDINGS / f"litmotion-2.0.2-{name}") for name in RECORDED)
    fixtures = chain.from_iterable(fixtures_by_rule().values())
    return [*map(Probe, WITNESSES), *fixtures, *map(Probe, chain.from_iterable(recorded))]


def likely_first(*mistakes: Mistake) -> Iterator[Probe]:
    """The probes that are free of rounding, starting with the fixtures of these mistakes' rules."""
    own = (probe for mistake in mistakes for probe in fixtures_by_rule().get(mistake.rule, ()))
    return (probe for probe in chain(own, probes()) if probe.is_free_of_rounding)


@cache
def witness(mistake: Mistake) -> Probe | None:
    return next((probe for probe in likely_first(mistake) if probe.shows(mistake)), None)


def test_names_are_unique_and_in_kebab_case() -> None:
    names = [mistake.name for mistake in CATALOGUE]
    assert len(set(names)) == len(names) >= 70
    assert [name for name in names if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", name)] == []


def test_symptoms_are_single_sentences_and_unique() -> None:
    symptoms = [mistake.symptom for mistake in CATALOGUE]
    assert len(set(symptoms)) == len(symptoms)
    assert [text for text in symptoms if not re.fullmatch(r"[A-Z](?!.*\. ).*\.", text)] == []


def test_every_rule_named_is_in_the_specification() -> None:
    assert {mistake.rule for mistake in CATALOGUE} - rules().keys() == set()


@each_mistake
def test_mistake_differs_from_litmotion_by_more_than_rounding(mistake: Mistake) -> None:
    assert witness(mistake) is not None


@pytest.mark.evidence
def test_no_two_mistakes_behave_alike() -> None:
    def alike(first: Mistake, second: Mistake) -> bool:
        tried = chain(
            sorted(filter(None, (witness(first), witness(second))), key=Probe.size),
            likely_first(first, second),
        )
        return not any(probe.tells_apart(first, second) for probe in tried)

    assert [
        (first.name, second.name) for first, second in combinations(CATALOGUE, 2) if alike(first, second)
    ] == []


@pytest.mark.evidence
@each_mistake
def test_mistake_answers_extreme_cases_in_bounded_size(mistake: Mistake) -> None:
    port = mistake.build(frozenset(QUIRKS))
    for extreme in EXTREMES:
        assert len(json.dumps(port.answer(extreme), allow_nan=False)) < 200_000


def test_a_variant_is_served_with_its_quirks_corrected() -> None:
    request = case(create(ease="OutQuad", loops=-1, loop_type="Yoyo"), seek(65537.25))
    served = subprocess.run(
        [sys.executable, "-m", "motion_conformance.mistakes", "yoyo-is-flip", "--corrected", "counter-wraps"],
        input=json.dumps(request),
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    value, loop = json.loads(served.stdout)["steps"][1]["events"]
    assert (value["value"], loop["loops"]) == (0.5625, 65537)


def test_a_mistake_takes_its_name_and_symptom_from_its_class():
    [mistake] = [each for each in CATALOGUE if each.build().parts.curve.__name__ == "YoyoIsFlip"]
    assert (mistake.name, mistake.rule) == ("yoyo-is-flip", "progress.yoyo")
    assert mistake.symptom == "Yoyo here behaves like Flip."


def test_without_docstrings_every_mistake_is_still_listed_with_a_symptom():
    command = [sys.executable, "-OO", "-B", "-m", "motion_conformance.mistakes", "--help"]
    listing = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
    listed = re.findall(r"^  ([a-z0-9-]+): [A-Z].+\.$", listing, re.MULTILINE)
    assert listed == [mistake.name for mistake in CATALOGUE]
