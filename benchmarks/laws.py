"""Measures the laws: false alarms on sound designs, and the share of the catalogue's mistakes that they catch.

Usage: laws.py designs [--cases N] [NAME...] | laws.py catalogue [--list] [NAME...]
"""

import argparse
import gc
import json
import runpy
import sys
import time
from collections import Counter
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

import msgspec

from motion_conformance.adapters.child import ChildConnection
from motion_conformance.adapters.connection import DEFAULT_TIMEOUT, Connection
from motion_conformance.adapters.in_process import InProcessConnection
from motion_conformance.judging.case_result import CaseResult
from motion_conformance.laws.campaign import Budget, run_laws
from motion_conformance.laws.case import fixed_cases
from motion_conformance.laws.trial import Trial
from motion_conformance.laws.fitting import fit_for
from motion_conformance.mistakes import CATALOGUE, Mistake
from motion_conformance.port import QUIRKS, Port
from motion_conformance.protocol.features import Capabilities
from motion_conformance.protocol.messages import Trace, case_message, decode_hello
from motion_oracle import StepTrace

ROOT = Path(__file__).resolve().parent.parent
SEED = 1


def sound_libraries() -> dict[str, Callable[[], Connection]]:
    designs = runpy.run_path(str(ROOT / "tests" / "sound_designs.py"))["DESIGNS"]
    command = ("node", "adapters/javascript-port/adapter.mjs", "--corrected", "all")
    return {
        "javascript-port": partial(ChildConnection, command, DEFAULT_TIMEOUT, ROOT, False),
        **{name: partial(InProcessConnection, design) for name, design in designs.items()},
    }


def false_alarms(names: list[str], cases: int) -> int:
    libraries, alarms = sound_libraries(), 0
    for name in names or libraries:
        started = time.process_time()
        results = run_laws(libraries[name](), budget=Budget(SEED, cases) if cases else None)
        outcomes = Counter(case.outcome for case in results.cases)
        print(
            f"{name}: {dict(outcomes)}, {results.generation}, {time.process_time() - started:.0f} s",
            flush=True,
        )
        wrong = [case for case in results.cases if case.outcome in ("fail", "error")]
        for case in wrong[:8]:
            print(f"  {case.id}: {case.reason}")
        alarms += len(wrong) + (results.generation.failed if results.generation else 0)
    print(f"False alarms: {alarms}")
    return int(alarms > 0)


class FixedSet:
    """The fixed cases, put straight to a port. Runs that it answers as the sound port does need no judging."""

    def __init__(self) -> None:
        sound = Port(corrected=frozenset(QUIRKS))
        self._fit = fit_for(Capabilities(decode_hello(json.dumps(sound.hello()).encode())))
        self._requests = {case: Trial(case, self._fit).requests() for case in fixed_cases()}
        distinct = {request.steps: request for requests in self._requests.values() for request in requests}
        numbers = {steps: number for number, steps in enumerate(distinct)}
        self._runs = {case: [numbers[r.steps] for r in requests] for case, requests in self._requests.items()}
        self._messages = [case_message(request) for request in distinct.values()]
        self._sound = [sound.answer(message)["steps"] for message in self._messages]

    def first_failure(self, mistake: Mistake) -> CaseResult | None:
        """In a port that has this mistake and no quirk. An exception is not counted as a catch."""
        port = mistake.build(frozenset(QUIRKS))

        @cache
        def trace(number: int) -> object:
            return port.answer(self._messages[number])["steps"]

        for case, runs in self._runs.items():
            try:
                if all(trace(number) == self._sound[number] for number in runs):
                    continue
            except Exception:
                continue
            answers = {
                request.id: Trace("", msgspec.convert(trace(number), tuple[StepTrace, ...]))
                for request, number in zip(self._requests[case], runs, strict=True)
            }
            if (
                result := Trial(case, self._fit).judge(answers, lambda excuse: False).result
            ).outcome == "fail":
                return result
        return None


def catalogue_share(names: list[str], lists_each: bool) -> int:
    mistakes = [mistake for mistake in CATALOGUE if not names or mistake.name in names]
    caught: Counter[str] = Counter()
    fixed_set = FixedSet()
    # The sound answers stay for the whole run, and the collector would go through them again and again.
    gc.freeze()
    for mistake in mistakes:
        if failure := fixed_set.first_failure(mistake):
            caught[failure.rule or ""] += 1
        if lists_each:
            print(f"{mistake.name}: {f'{failure.id}: {failure.reason}' if failure else '-'}", flush=True)
    for law, number in caught.most_common():
        print(f"First caught by {law}: {number}")
    print(f"Caught: {caught.total()} of {len(mistakes)} ({caught.total() / len(mistakes):.0%})")
    return 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    designs, catalogue = commands.add_parser("designs"), commands.add_parser("catalogue")
    for command in (designs, catalogue):
        command.add_argument("names", nargs="*", metavar="NAME", help="default: all")
    designs.add_argument("--cases", type=int, default=50_000, help="generated for each; default 50,000")
    catalogue.add_argument("--list", action="store_true", help="give the case that catches each mistake")
    arguments = parser.parse_args()
    if arguments.command == "designs":
        return false_alarms(arguments.names, arguments.cases)
    return catalogue_share(arguments.names, arguments.list)


if __name__ == "__main__":
    sys.exit(main())
