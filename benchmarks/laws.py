"""Measures the laws: false alarms on sound designs, and the share of the catalogue's mistakes that they catch.

Usage: laws.py designs [--cases N] [--seed N] [--generated-only] [NAME...] | laws.py catalogue [--list] [NAME...]
"""

import argparse
import gc
import importlib
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import cache, partial
from itertools import islice
from pathlib import Path

from motion_conformance.adapters.child import ChildConnection
from motion_conformance.adapters.connection import DEFAULT_TIMEOUT, Connection
from motion_conformance.adapters.in_process import InProcessConnection
from motion_conformance.adapters.library import Library
from motion_conformance.judging.case_result import CaseResult
from motion_conformance.laws.book import EVERY_FORM
from motion_conformance.laws.campaign import every_case
from motion_conformance.laws.case import fixed_cases
from motion_conformance.laws.generation import generated_trials
from motion_conformance.laws.trial import Trial
from motion_conformance.laws.trial_runner import TrialRunner
from motion_conformance.mistakes import CATALOGUE, Mistake
from motion_conformance.port import QUIRKS, Port
from motion_conformance.protocol.messages import case_message

ROOT = Path(__file__).resolve().parent.parent
BATCH = 100


def sound_libraries() -> dict[str, Callable[[], Connection]]:
    sys.path.append(str(ROOT / "tests"))
    designs = importlib.import_module("sound_designs").DESIGNS
    command = ("node", "adapters/javascript-port/adapter.mjs", "--corrected", "all")
    return {
        "javascript-port": partial(ChildConnection, command, DEFAULT_TIMEOUT, ROOT, False),
        **{name: partial(InProcessConnection, design) for name, design in designs.items()},
    }


def is_alarm(result: CaseResult) -> bool:
    return result.outcome in ("fail", "error") and not result.minor


def false_alarms(names: list[str], cases: int, seed: int, *, generated_only: bool) -> int:
    """Each library has a seed of its own, so that together they meet more programs."""
    libraries, alarms, generated = sound_libraries(), 0, Counter[str]()
    for name in names or libraries:
        started = time.process_time()
        runner = TrialRunner(Library(libraries[name]()))
        fixed = judged(runner, map(runner.trial, () if generated_only else every_case(runner=runner)))
        trials = generated_trials(EVERY_FORM, runner, seed + list(libraries).index(name))
        drawn = judged(runner, islice(trials, cases))
        runner.library.close()
        generated += outcomes(drawn)
        seconds = time.process_time() - started
        print(
            f"{name}: fixed {dict(outcomes(fixed))}, generated {dict(outcomes(drawn))}, {seconds:.0f} s",
            flush=True,
        )
        wrong = sorted(filter(is_alarm, (*fixed, *drawn)), key=lambda result: len(result.id))
        for result in wrong[:8]:
            print(f"  {result.id}: {result.reason}", flush=True)
        alarms += len(wrong)
    print(f"Generated: {generated.total()} {dict(generated)}")
    print(f"False alarms: {alarms}")
    return int(alarms > 0)


def judged(runner: TrialRunner, trials: Iterator[Trial]) -> list[CaseResult]:
    results: list[CaseResult] = []
    while batch := list(islice(trials, BATCH)):
        results += [trial.result for trial in runner.judged(batch)]
    return results


def outcomes(results: list[CaseResult]) -> Counter[str]:
    return Counter("minor" if result.minor else result.outcome for result in results)


class FixedSet:
    """The fixed cases, put straight to a port. Runs that it answers as the sound port does need no judging."""

    def __init__(self) -> None:
        sound = Port(corrected=frozenset(QUIRKS))
        runner = TrialRunner(Library(InProcessConnection(lambda: sound)))
        requests = {case: runner.trial(case).requests() for case in fixed_cases()}
        runner.library.close()
        distinct = {request.steps: request for each in requests.values() for request in each}
        numbers = {steps: number for number, steps in enumerate(distinct)}
        self._runs = {case: [numbers[request.steps] for request in each] for case, each in requests.items()}
        self._messages = [case_message(request) for request in distinct.values()]
        self._sound = [sound.answer(message)["steps"] for message in self._messages]

    def first_failure(self, mistake: Mistake) -> CaseResult | None:
        """In a port that has this mistake and no quirk. An exception or a minor flaw is not counted as a catch."""
        port = mistake.build(frozenset(QUIRKS))

        @cache
        def differs(number: int) -> bool:
            with suppress(Exception):
                return bool(port.answer(self._messages[number])["steps"] != self._sound[number])
            return False

        runner = TrialRunner(Library(InProcessConnection(lambda: port)))
        results = (runner.tried(case).result for case, runs in self._runs.items() if any(map(differs, runs)))
        with closing(runner.library):
            return next((result for result in results if result.outcome == "fail" and not result.minor), None)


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
    designs.add_argument("--cases", type=int, default=870, help="generated for each; default 870")
    designs.add_argument("--seed", type=int, default=1, help="of the first library; default 1")
    designs.add_argument("--generated-only", action="store_true", help="leave out the fixed cases")
    catalogue.add_argument("--list", action="store_true", help="give the case that catches each mistake")
    arguments = parser.parse_args()
    if arguments.command == "designs":
        return false_alarms(
            arguments.names, arguments.cases, arguments.seed, generated_only=arguments.generated_only
        )
    return catalogue_share(arguments.names, arguments.list)


if __name__ == "__main__":
    sys.exit(main())
