"""Lists each mistake that generated cases catch within an adapter's features, and the fixtures do not.

python benchmarks/feature_sweep.py [--seed N] [--cases N] [--recorded] [MISTAKE...]

Cases are generated for each of many feature sets. A case that shows a mistake is also tried with nothing declared
but the features that it uses and one observation, so the sweep covers every set between those two as well.
"""

import argparse
import gzip
import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

import msgspec
from msgspec.structs import replace
from trials import Suspect, Trial

from motion_conformance.adapters.lookup import NODE_ADAPTERS, connect
from motion_conformance.fixtures import load_suite
from motion_conformance.fixtures.suite import frames_of, whole_trace
from motion_conformance.fuzzing.domain import Domain
from motion_conformance.fuzzing.generation import seeded_cases
from motion_conformance.judging.assessor import Assessor
from motion_conformance.mistakes import CATALOGUE, Mistake
from motion_conformance.protocol.features import FEATURE_OF, FEATURES, Capabilities, needed_features
from motion_conformance.protocol.messages import PROTOCOL, Hello
from motion_conformance.protocol.recorded_cases import decode_case
from motion_conformance.protocol.step_text import step_text
from motion_conformance.protocol.transcripts import Transcript
from motion_oracle import Case

ROOT = Path(__file__).resolve().parents[1]
RECORDINGS = ROOT / "tests" / "recordings"
RANDOM_SETS = 16
#: Steps and frames. The few larger cases would take most of the time.
LARGEST_CASE = 50
#: Features that change what is judged of a case, in the smallest groups that mean something.
OBSERVING = (
    (),
    *((feature,) for feature in (*FEATURE_OF.values(), "update_order") if feature != "observe.loop_count"),
    ("observe.loop", "observe.loop_count"),
)
JUDGING = {feature for group in OBSERVING for feature in group}


class Gap(NamedTuple):
    mistake: str
    hello: Hello
    case: Case

    def __str__(self) -> str:
        limits = f" and the limits of {self.hello.name}" if self.hello.name else ""
        steps = "; ".join(map(step_text, self.case.steps))
        return f"{self.mistake}, with [{', '.join(self.hello.features)}]{limits}: {steps}"


def declaring(*features: str) -> Hello:
    return Hello(PROTOCOL, "", features=tuple(sorted(set(features))))


def made_up_sets(seed: int) -> list[Hello]:
    random = Random(seed)
    return [
        declaring(),
        declaring(*FEATURES),
        declaring("seek", "loop.Yoyo", "speed", "complete", "cancel", "observe.loop"),
        *(declaring(feature) for feature in FEATURES),
        *(declaring(feature, *JUDGING) for feature in FEATURES if feature not in JUDGING),
        *(declaring(*random.sample(FEATURES, random.randint(3, 20))) for _ in range(RANDOM_SETS)),
    ]


def real_sets() -> Iterator[Hello]:
    for name in (*NODE_ADAPTERS, "qt"):
        connection = connect(name, (), 30, ROOT, show_log=False)
        connection.close()
        yield connection.hello
    for path in sorted(RECORDINGS.glob("*-answers.jsonl.gz")):
        with gzip.open(path) as lines:
            yield msgspec.json.decode(lines.readline(), type=Hello)


@cache
def assessor_of(hello: Hello) -> Assessor:
    return Assessor(hello)


@cache
def features_of(hello: Hello) -> frozenset[str]:
    return Capabilities(hello).features


def size_of(case: Case) -> int:
    return len(case.steps) + frames_of(case)


def narrowed(hello: Hello, features: Iterable[str]) -> Hello:
    """With the library's other limits, such as its eases, if it has any."""
    plain = declaring(*features)
    has_limits = hello.eases is not None or hello.time_resolution or hello.value_resolution
    return replace(hello, features=plain.features) if has_limits else plain


class Probe:
    """A generated case, and the hellos to try it with: the narrowest first, and last the one that it was made for."""

    def __init__(self, case: Case, hello: Hello) -> None:
        self.trial = Trial(whole_trace(case))
        declared, used = features_of(hello), needed_features(case)
        groups = [set(group) for group in OBSERVING if declared.issuperset(group)]
        self.hellos = [*(narrowed(hello, used | group) for group in groups), narrowed(hello, declared)]
        self.plainness = len(used), size_of(case)


def generated_probes(hellos: Sequence[Hello], seed: int, cases: int) -> list[Probe]:
    return [
        Probe(case, hello)
        for number, hello in enumerate(hellos)
        for case in islice(seeded_cases(Domain(hello), seed * len(hellos) + number), cases)
        if size_of(case) <= LARGEST_CASE
    ]


def recorded_probes() -> list[Probe]:
    """Cases from another generator, which LitMotion has answered."""
    exchanges = Transcript(RECORDINGS / "litmotion-2.0.2-extended-dotnet.jsonl.gz")
    cases = (decode_case(exchange.case_line) for exchange in exchanges)
    return [Probe(case, declaring(*FEATURES)) for case in cases if size_of(case) <= LARGEST_CASE]


@cache
def fixtures() -> list[tuple[Trial, set[str]]]:
    """Each with the features that its steps need, the cheapest first."""
    suite = sorted(load_suite(), key=lambda fixture: size_of(fixture.case))
    return [(Trial(fixture), needed_features(fixture.case)) for fixture in suite]


def includes(wide: Hello, narrow: Hello) -> bool:
    """Declaring more never hides a failure, so what fails with `narrow` then fails with `wide`."""
    has_no_more_limits = wide.name in ("", narrow.name)
    return has_no_more_limits and features_of(wide) >= features_of(narrow)


class Run:
    """Whether the fixtures catch one mistake, for any hello."""

    def __init__(self, mistake: Mistake) -> None:
        self.suspect = Suspect(mistake.build())
        self._fixtures = sorted(fixtures(), key=lambda pair: pair[0].fixture.rule != mistake.rule)
        self._catching: list[Hello] = []
        self._missing: set[Hello] = set()
        self._passed: set[tuple[Trial, Hello]] = set()

    def is_known_to_catch(self, hello: Hello) -> bool:
        return any(includes(hello, narrow) for narrow in self._catching)

    def catches(self, hello: Hello) -> bool:
        if self.is_known_to_catch(hello):
            return True
        if hello in self._missing:
            return False
        declared, assessor = features_of(hello), assessor_of(hello)
        for trial, needed in self._fixtures:
            if needed <= declared and self.suspect.may_fail(trial, assessor):
                enough = narrowed(hello, needed | (declared & JUDGING))
                if (trial, enough) not in self._passed and self._fails(trial, assessor_of(enough)):
                    self._catching.append(enough)
                    return True
                self._passed.add((trial, enough))
        self._missing.add(hello)
        return False

    def _fails(self, trial: Trial, assessor: Assessor) -> bool:
        return not assessor.skip(trial.fixture) and self.suspect.fails(trial, assessor)


def gaps_of(mistake: Mistake, probes: Sequence[Probe]) -> list[Gap]:
    """One for each smallest set of features that the fixtures fail to cover."""
    run, gaps = Run(mistake), list[Gap]()
    for probe in sorted(probes, key=lambda probe: probe.plainness):
        if run.is_known_to_catch(probe.hellos[0]) or not run.suspect.differences(probe.trial):
            continue
        for hello in probe.hellos:
            assessor = assessor_of(hello)
            if not run.suspect.may_fail(probe.trial, assessor) or any(
                includes(hello, gap.hello) for gap in gaps
            ):
                continue
            if not run.catches(hello) and run.suspect.fails(probe.trial, assessor):
                gaps.append(Gap(mistake.name, hello, probe.trial.fixture.case))
    return gaps


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("mistakes", nargs="*", help="by default, all")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cases", type=int, default=40, help="for each feature set (default: %(default)s)")
    parser.add_argument("--recorded", action="store_true", help="also try the cases of a recording")
    options = parser.parse_args()
    if unknown := set(options.mistakes) - {mistake.name for mistake in CATALOGUE}:
        parser.error(f"no such mistake: {min(unknown)}")
    chosen = [mistake for mistake in CATALOGUE if mistake.name in options.mistakes or not options.mistakes]
    hellos = [*made_up_sets(options.seed), *real_sets()]
    probes = generated_probes(hellos, options.seed, options.cases)
    probes += recorded_probes() if options.recorded else []
    found = 0
    for mistake in chosen:
        for gap in gaps_of(mistake, probes):
            found += 1
            print(gap, flush=True)
    tried = len({hello for probe in probes for hello in probe.hellos})
    print(
        f"{found} gaps. {len(chosen)} mistakes, {len(probes):,} cases from {len(hellos)} feature sets, "
        f"narrowed to {tried:,} sets."
    )
    sys.exit(1 if found else 0)


if __name__ == "__main__":
    main()
