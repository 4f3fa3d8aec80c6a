"""How well failures are grouped into causes: of faulty ports, and of the real libraries.

python benchmarks/causes.py ports [--mistakes N] [--habits N] [--count N] [--seed N] [--verbose]
python benchmarks/causes.py libraries [RESULTS.json...]
"""

import argparse
import json
import random
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from statistics import harmonic_mean, mean
from tempfile import TemporaryDirectory

import msgspec

from motion_conformance.fixtures import load_suite
from motion_conformance.fixtures.suite import Fixture, describe_suite
from motion_conformance.judging.assessor import Assessor
from motion_conformance.judging.case_result import CaseResult
from motion_conformance.judging.quirk_forms import library_quirks
from motion_conformance.mistakes import CATALOGUE, Mistake
from motion_conformance.port import Parts, Port
from motion_conformance.port.wire import Message
from motion_conformance.protocol.adapter import Adapter
from motion_conformance.protocol.messages import Error, Hello, Trace, case_message
from motion_conformance.results.baseline import load_baseline
from motion_conformance.results.cause import Cause
from motion_conformance.results.document import Results, load_results
from motion_conformance.results.gate import gated
from motion_conformance.triage.causes import with_causes

ROOT = Path(__file__).resolve().parent.parent
LIBRARIES = ("gsap", "animejs", "tweenjs", "motion", "phaser", "qt")
#: A mistake has a cause of its own if one holds this share of its cases, and this share of that cause is its cases.
MOST = 0.7


def _state(change: Callable[[Message], Message]) -> Callable[[Message], Message]:
    return lambda part: part | change(part) if "status" in part else part


def _without_cancel(part: Message) -> Message:
    lists = {key: part[key] for key in ("events", "on") if key in part}
    return part | {
        key: [each for each in listed if each["event"] != "cancel"] for key, listed in lists.items()
    }


#: What real libraries do on purpose, as a change to each object of a case and of its answer.
#: A hello can declare the first three. None is declared here.
HABITS: dict[str, Callable[[Message], Message]] = {
    "no-write-at-creation": lambda part: (
        part | {"immediate_bind": False} if part.get("op") == "create" else part
    ),
    "no-cancel-event": _without_cancel,
    "delay-every-loop": lambda part: part | {"delay_type": "EveryLoop"} if part.get("delay", 0) > 0 else part,
    "time-in-milliseconds": _state(
        lambda state: {"time": round(state["time"], 3)} if state.get("time") else {}
    ),
    "no-time-once-complete": _state(lambda state: {"time": 0} if state["status"] == "Completed" else {}),
    "playing-from-creation": _state(
        lambda state: {"status": "Playing"} if state["status"] == "Scheduled" else {}
    ),
    "loop-events-count-from-0": lambda part: (
        part | {"loops": part["loops"] - 1} if "loops" in part and "event" in part else part
    ),
}


class Habitual:
    def __init__(self, port: Port, habits: Sequence[str]) -> None:
        self._port, self._habits = port, [HABITS[name] for name in habits]
        self.hello = port.hello

    def answer(self, case: Message) -> Message:
        return (
            self._changed(self._port.answer(self._changed(case))) if self._habits else self._port.answer(case)
        )

    def _changed(self, message: Message) -> Message:
        changed: Message = json.loads(json.dumps(message), object_hook=self._with_habits)
        return changed

    def _with_habits(self, part: Message) -> Message:
        for habit in self._habits:
            part = habit(part)
        return part


class Bench:
    """Runs faulty ports, judging only those answers that are not the right port's."""

    def __init__(self, features: Sequence[str] | None = None) -> None:
        self.fixtures = load_suite()
        hello = msgspec.convert(Port().hello(), Hello)
        self._hello = msgspec.structs.replace(hello, features=tuple(features)) if features else hello
        self._assessor, self._suite = Assessor(self._hello), describe_suite(self.fixtures)
        self._messages = [case_message(fixture.case) for fixture in self.fixtures]
        self._answers = [Port().answer(message) for message in self._messages]
        self._judged: dict[bytes, CaseResult] = {}
        self._right = [
            self._assessor.skip(fixture) or self._assessor.assess(fixture, msgspec.convert(answer, Trace))
            for fixture, answer in zip(self.fixtures, self._answers, strict=True)
        ]

    def run(self, port: Adapter) -> Results:
        cases = tuple(self._result(port, index, fixture) for index, fixture in enumerate(self.fixtures))
        quirks = library_quirks(cases)
        return gated(
            Results(command="run", suite=self._suite, library=self._hello, quirks=quirks, cases=cases)
        )

    def _result(self, port: Adapter, index: int, fixture: Fixture) -> CaseResult:
        if self._right[index].outcome == "skip":
            return self._right[index]
        try:
            answer = port.answer(self._messages[index])
        except (ArithmeticError, ValueError, LookupError, RecursionError) as error:
            return self._assessor.assess(fixture, Error(fixture.id, f"{type(error).__name__}: {error}"))
        if answer == self._answers[index]:
            return self._right[index]
        if (line := msgspec.json.encode(answer)) not in self._judged:
            self._judged[line] = self._assessor.assess(fixture, msgspec.convert(answer, Trace))
        result = self._judged[line]
        return result if result.outcome == "pass" else msgspec.structs.replace(result, rerun="…")


def with_all(mistakes: Sequence[Mistake]) -> Port:
    slots = {}
    for slot, original in vars(Parts()).items():
        parts = [part for m in mistakes if (part := getattr(m.build().parts, slot)) is not original]
        slots[slot] = type("Mixed", tuple(dict.fromkeys(parts)), {}) if parts else original
    return Port(parts=Parts(**slots))


def failed_ids(results: Results) -> frozenset[str]:
    return frozenset(case.id for case in results.cases if case.outcome in ("fail", "error"))


@dataclass(frozen=True)
class Mix:
    mistakes: Sequence[Mistake]
    results: Results
    #: By the name of each mistake and habit, the cases that fail with it alone and in the mix.
    failing: Mapping[str, frozenset[str]]

    def own(self, name: str) -> frozenset[str]:
        """A case that two of them fail can be in only one cause, so it counts for neither."""
        return self.failing[name].difference(*(ids for other, ids in self.failing.items() if other != name))

    def has_a_cause(self, name: str, causes: Sequence[Cause]) -> bool:
        own = self.own(name)
        return any(
            len(own.intersection(cause.cases)) >= MOST * len(own)
            and len(self.failing[name].intersection(cause.cases)) >= MOST * len(cause.cases)
            for cause in causes
        )


class Sweep:
    def __init__(self) -> None:
        self._bench = Bench()
        self._alone: dict[str, frozenset[str]] = {}

    def mixes(self, mistakes: int, most_habits: int, seed: int) -> Iterator[Mix]:
        """Without end. One in which a mistake is left with no case of its own is passed over."""
        dice = random.Random(seed)
        while True:
            chosen = dice.sample(sorted(CATALOGUE, key=lambda mistake: mistake.name), mistakes)
            habits = dice.sample(list(HABITS), dice.randint(1, most_habits) if most_habits else 0)
            alone = {m.name: self._failures(m.name, m.build()) for m in chosen}
            alone |= {
                f"habit {name}": self._failures(f"habit {name}", Habitual(Port(), [name])) for name in habits
            }
            try:
                results = self._bench.run(Habitual(with_all(chosen), habits))
            except (TypeError, AttributeError):
                continue  # These do not fit into one port.
            mix = Mix(chosen, results, {name: ids & failed_ids(results) for name, ids in alone.items()})
            if all(mix.own(mistake.name) for mistake in chosen):
                yield mix

    def causes(self, mix: Mix, are_known: bool = False) -> tuple[Cause, ...]:
        """Unless they `are_known`, the mix's mistakes are hidden from the diagnosis."""
        suspects = [mistake for mistake in CATALOGUE if are_known or mistake not in mix.mistakes]
        return with_causes(mix.results, self._bench.fixtures, suspects).causes

    def _failures(self, name: str, port: Adapter) -> frozenset[str]:
        if name not in self._alone:
            self._alone[name] = failed_ids(self._bench.run(port))
        return self._alone[name]


def score(mix: Mix, causes: Sequence[Cause]) -> Counter[str]:
    counts = Counter({"causes": len(causes)})
    for name in filter(mix.own, mix.failing):
        kind = "habits" if name.startswith("habit ") else "mistakes"
        counts.update({kind: 1, f"{kind} with a cause of their own": mix.has_a_cause(name, causes)})
    likely = [cause.mistakes[0] for cause in causes if len(cause.mistakes) == 1]
    own = {mistake.symptom for mistake in mix.mistakes}
    # A habit can be in the catalogue too, so only the causes of mistakes count here.
    of_mistakes = frozenset[str]().union(*(mix.own(mistake.name) for mistake in mix.mistakes))
    counts["named as likely"] = len(likely)
    counts["other mistakes named as likely"] = sum(
        len(cause.mistakes) == 1 and cause.mistakes[0] not in own and cause.cases[0] in of_mistakes
        for cause in causes
    )
    return counts


def ports(arguments: argparse.Namespace) -> None:
    sweep, totals = Sweep(), {"Hidden": Counter[str](), "Known": Counter[str]()}
    for mix in islice(sweep.mixes(arguments.mistakes, arguments.habits, arguments.seed), arguments.count):
        for mode, total in totals.items():
            causes = sweep.causes(mix, are_known=mode == "Known")
            total.update(score(mix, causes))
            if arguments.verbose:
                missed = [name for name in filter(mix.own, mix.failing) if not mix.has_a_cause(name, causes)]
                print(f"{mode}: {' + '.join(mix.failing)}. Missed: {', '.join(missed) or 'none'}")
                print(
                    *(f"  {len(c.cases):4} {c.summary} {' '.join(c.mistakes)}" for c in causes),
                    sep="\n",
                    flush=True,
                )
    for mode, total in totals.items():
        print(f"{mode}:", ", ".join(f"{number} {what}" for what, number in sorted(total.items())))


def agreement(groups: Mapping[str, Hashable], labels: Mapping[str, Hashable]) -> tuple[float, float, float]:
    """B-cubed precision, which lumping lowers; recall, which splitting lowers; and their harmonic mean."""
    both = Counter((groups[case], labels[case]) for case in labels)
    in_group, with_label = Counter(groups[case] for case in labels), Counter(labels.values())
    precision = mean(both[groups[case], label] / in_group[groups[case]] for case, label in labels.items())
    recall = mean(both[groups[case], label] / with_label[label] for case, label in labels.items())
    return precision, recall, harmonic_mean([precision, recall])


def reasons_for(library: str, results: Results) -> dict[str, str]:
    """The whole traces are left out, as their reasons only point to those of the other rules."""
    baseline = load_baseline(ROOT / "reports" / f"{library}.baseline.yaml")
    failed = {
        case.id for case in results.cases if case.outcome == "fail" and not case.id.startswith("whole/")
    }
    reasons = {case: baseline.reason_for(entry) for case, entry in baseline.differences.items()}
    return {case: reason for case, reason in reasons.items() if reason and case in failed}


def results_of(library: str, folder: Path) -> Path:
    path = folder / f"{library}.json"
    command = ("run", "--no-config", "--adapter", library, "--json", path)
    subprocess.run([sys.executable, "-m", "motion_conformance", *command], cwd=ROOT, capture_output=True)
    return path


def libraries(arguments: argparse.Namespace) -> None:
    print(
        "| Library | Reasons | Causes | Precision | Recall | F | F of one group | F of a group for each case |"
    )
    with TemporaryDirectory() as folder:
        for path in arguments.results or (results_of(name, Path(folder)) for name in LIBRARIES):
            results = load_results(path)
            labels = reasons_for(path.stem, results)
            groups = {case: number for number, cause in enumerate(results.causes) for case in cause.cases}
            extremes = (dict.fromkeys(labels, 0), {case: case for case in labels})
            figures = (*agreement(groups, labels), *(agreement(each, labels)[2] for each in extremes))
            counts = (len(set(labels.values())), len(results.causes))
            print("", results.library.name, *counts, *(f"{figure:.2f}" for figure in figures), "", sep=" | ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    of_ports, of_libraries = commands.add_parser("ports"), commands.add_parser("libraries")
    of_ports.set_defaults(run=ports)
    of_ports.add_argument("--mistakes", type=int, default=4, help="in each port")
    of_ports.add_argument("--habits", type=int, default=2, help="the most in one port")
    of_ports.add_argument("--count", type=int, default=25, help="of ports")
    of_ports.add_argument("--seed", type=int, default=3)
    of_ports.add_argument("--verbose", action="store_true")
    of_libraries.set_defaults(run=libraries)
    of_libraries.add_argument(
        "results", nargs="*", type=Path, help="saved runs, each named after its adapter"
    )
    arguments = parser.parse_args()
    arguments.run(arguments)


if __name__ == "__main__":
    main()
