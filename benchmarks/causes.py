"""How well failures are grouped into causes, for mistakes that the diagnosis does not know.

python benchmarks/causes.py [--pairs N] [--seed N] [--features a,b,…] [--verbose] [MISTAKE...]
"""

import argparse
import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, fields, replace
from itertools import combinations, islice

import msgspec

from motion_conformance.fixtures import load_suite
from motion_conformance.fixtures.suite import Fixture, describe_suite
from motion_conformance.judging.assessor import Assessor, library_quirks
from motion_conformance.judging.case_result import CaseResult
from motion_conformance.mistakes import CATALOGUE, Mistake
from motion_conformance.port import Parts, Port
from motion_conformance.protocol.messages import Error, Hello, Trace, case_message
from motion_conformance.reports import terminal
from motion_conformance.results.cause import Cause
from motion_conformance.results.document import Results
from motion_conformance.results.gate import gated
from motion_conformance.triage.causes import with_causes

MOST_LINES = 80
#: The share of a mistake's failures that one cause must hold.
MOST = 0.9


class Bench:
    """Runs faulty ports, judging only those answers that are not the right port's."""

    def __init__(self, features: Sequence[str] | None = None) -> None:
        self.fixtures = load_suite()
        hello = msgspec.convert(Port().hello(), Hello)
        self._hello = msgspec.structs.replace(hello, features=tuple(features)) if features else hello
        self._assessor, self._suite = Assessor(self._hello), describe_suite(self.fixtures)
        self._messages = [case_message(fixture.case) for fixture in self.fixtures]
        self._answers = [Port().answer(message) for message in self._messages]
        self._right = [
            self._assessor.skip(fixture) or self._assessor.assess(fixture, msgspec.convert(answer, Trace))
            for fixture, answer in zip(self.fixtures, self._answers, strict=True)
        ]

    def run(self, port: Port) -> Results:
        cases = tuple(self._result(port, index, fixture) for index, fixture in enumerate(self.fixtures))
        quirks = library_quirks(cases)
        return gated(
            Results(command="run", suite=self._suite, library=self._hello, quirks=quirks, cases=cases)
        )

    def _result(self, port: Port, index: int, fixture: Fixture) -> CaseResult:
        if self._right[index].outcome == "skip":
            return self._right[index]
        try:
            answer = port.answer(self._messages[index])
        except (ArithmeticError, ValueError, LookupError, RecursionError) as error:
            return self._assessor.assess(fixture, Error(fixture.id, f"{type(error).__name__}: {error}"))
        if answer == self._answers[index]:
            return self._right[index]
        result = self._assessor.assess(fixture, msgspec.convert(answer, Trace))
        return result if result.outcome == "pass" else msgspec.structs.replace(result, rerun="…")


def with_both(first: Mistake, second: Mistake) -> Port:
    plain, ours, theirs = Parts(), first.build().parts, second.build().parts
    for slot in (field.name for field in fields(Parts)):
        original, a, b = (getattr(parts, slot) for parts in (plain, ours, theirs))
        if b is not original:
            ours = replace(ours, **{slot: b if a is original else type("Both", (a, b), {})})
    return Port(parts=ours)


def failed_ids(results: Results) -> frozenset[str]:
    return frozenset(case.id for case in results.cases if case.outcome in ("fail", "error"))


@dataclass(frozen=True)
class Outcome:
    """What a user sees of one faulty port, with its mistakes hidden from the diagnosis."""

    name: str
    causes: tuple[Cause, ...]
    lines: int
    #: The failed cases that each of its mistakes accounts for alone.
    owned: tuple[frozenset[str], ...]

    @property
    def is_grouped_well(self) -> bool:
        """One mistake: the first cause holds most failures. Two: each has a cause that holds most of its own."""
        causes = self.causes[:1] if len(self.owned) == 1 else self.causes
        homes = {
            index
            for own in self.owned
            for index, cause in enumerate(causes)
            if len(own.intersection(cause.cases)) >= MOST * len(own)
        }
        return len(homes) == len(self.owned) and self.lines <= MOST_LINES

    @property
    def wrong_guesses(self) -> list[str]:
        """The true mistakes are hidden, so any that is named as likely is another."""
        return [cause.mistakes[0] for cause in self.causes if len(cause.mistakes) == 1]


class Sweep:
    def __init__(self, features: Sequence[str] | None = None) -> None:
        self._bench = Bench(features)
        self._alone: dict[str, Results] = {}

    def failures(self, mistake: Mistake) -> frozenset[str]:
        if mistake.name not in self._alone:
            self._alone[mistake.name] = self._bench.run(mistake.build())
        return failed_ids(self._alone[mistake.name])

    def singles(self, mistakes: Iterable[Mistake]) -> Iterator[Outcome]:
        for mistake in mistakes:
            if failed := self.failures(mistake):
                yield self._outcome([mistake], self._alone[mistake.name], (failed,))

    def pairs(self, mistakes: Sequence[Mistake], seed: int) -> Iterator[Outcome]:
        """Unrelated: they are of different topics, and each fails cases of its own, more often than not."""
        pairs = list(combinations(mistakes, 2))
        random.Random(seed).shuffle(pairs)
        for first, second in pairs:
            if first.rule.partition(".")[0] == second.rule.partition(".")[0]:
                continue
            a, b = self.failures(first), self.failures(second)
            if a and b and 2 * len(a & b) <= min(len(a), len(b)):
                results = self._bench.run(with_both(first, second))
                owned = ((a - b) & failed_ids(results), (b - a) & failed_ids(results))
                # Where both replace one method of the port, only one of them is left.
                if all(owned):
                    yield self._outcome([first, second], results, owned)

    def _outcome(self, hidden: list[Mistake], results: Results, owned: tuple[frozenset[str], ...]) -> Outcome:
        suspects = [mistake for mistake in CATALOGUE if mistake not in hidden]
        results = with_causes(results, self._bench.fixtures, suspects)
        name = " + ".join(mistake.name for mistake in hidden)
        return Outcome(name, results.causes, terminal.render(results).count("\n"), owned)


def report(title: str, outcomes: Iterable[Outcome], verbose: bool) -> None:
    seen = []
    for outcome in outcomes:
        seen.append(outcome)
        if verbose or not outcome.is_grouped_well or outcome.wrong_guesses:
            print(f"{'ok  ' if outcome.is_grouped_well else 'MISS'} {outcome.name}")
            for cause in outcome.causes:
                print(
                    f"    {len(cause.cases):4} {cause.summary}",
                    *cause.mistakes,
                    sep="\n         Likely: ",
                    flush=True,
                )
    well = [outcome for outcome in seen if outcome.is_grouped_well]
    print(
        f"{title}: {len(well)} of {len(seen)} grouped well, "
        f"{sum(len(outcome.causes) == len(outcome.owned) for outcome in well)} with no further cause; "
        f"{sum(len(outcome.wrong_guesses) for outcome in seen)} wrong guesses; "
        f"at most {max((outcome.lines for outcome in seen), default=0)} lines"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mistakes", nargs="*", help="by default, all")
    parser.add_argument("--pairs", type=int, default=100)
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--features", help="those that the ports declare; by default, all")
    parser.add_argument("--verbose", action="store_true")
    arguments = parser.parse_args()
    mistakes = [
        mistake for mistake in CATALOGUE if mistake.name in arguments.mistakes or not arguments.mistakes
    ]
    sweep = Sweep(arguments.features and arguments.features.split(","))
    report("One mistake", sweep.singles(mistakes), arguments.verbose)
    report("Two mistakes", islice(sweep.pairs(mistakes, arguments.seed), arguments.pairs), arguments.verbose)


if __name__ == "__main__":
    main()
