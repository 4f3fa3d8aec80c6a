"""How well failures are grouped into causes, for mistakes that the diagnosis does not know.

python benchmarks/causes.py [--pairs N] [--seed N] [--features a,b,…] [--verbose] [MISTAKE...]
"""

from collections.abc import Sequence
from dataclasses import fields, replace

import msgspec

from motion_conformance.fixtures import load_suite
from motion_conformance.fixtures.suite import Fixture, describe_suite
from motion_conformance.judging.assessor import Assessor, library_quirks
from motion_conformance.judging.case_result import CaseResult
from motion_conformance.mistakes import Mistake
from motion_conformance.port import Parts, Port
from motion_conformance.protocol.messages import Error, Hello, Trace, case_message
from motion_conformance.results.document import Results
from motion_conformance.results.gate import gated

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


def failed_ids(results: Results) -> set[str]:
    return {case.id for case in results.cases if case.outcome in ("fail", "error")}
