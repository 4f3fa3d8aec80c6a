"""The mutation score of the fixtures: how many small changes to the bundled port they notice.

Requires Cosmic Ray (`pip install cosmic-ray==8.9.0`) for its mutation operators, and a system with `fork`.

    python benchmarks/mutation.py [MODULE ...]

A mutant exists only in the memory of a forked process, so no file is changed. Each survivor is listed with
what a second opinion makes of it. The exit status is 1 if that shows one to be wrong: a fixture is missing.
"""

import argparse
import gc
import gzip
import importlib
import importlib.metadata
import json
import os
import resource
import signal
import sys
import warnings
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import Any

import msgspec

from motion_conformance import port
from motion_conformance.fixtures import Fixture, load_suite
from motion_conformance.fixtures.suite import whole_trace
from motion_conformance.judging.assessor import Assessor
from motion_conformance.protocol.features import FEATURES
from motion_conformance.protocol.messages import (
    Hello,
    ProtocolError,
    case_message,
    decode_answer,
    decode_hello,
)
from motion_oracle import Case

Message = dict[str, Any]

PORT = Path(port.__file__).parent
RECORDING = Path(__file__).parents[1] / "tests/recordings/litmotion-2.0.2-mono.jsonl.gz"
#: All but the command line and the protocol loop. Each imports only those before it.
MODULES = (
    *("binary32", "settings", "timing", "timeline", "eases", "keyframes", "curve"),
    *("values", "randomness", "tween", "components", "text"),
    *("motion", "sequence", "scheduler", "wire", "callbacks", "world", "parts", "adapter"),
)
SECONDS_A_CASE = 3
MEMORY_BYTES = 2 * 2**30

KILLED = "killed by a verdict"
CRASHED = "killed by an exception or a hang"
SAME = "survived, same traces"
ACCEPTED = "survived, other traces that the judge accepts"
WRONG = "survived, but WRONG"


@dataclass(frozen=True)
class Run:
    """Options of the port. The suite is run with the same quirks declared."""

    name: str
    binary32: bool = True
    use_increment: bool = False
    corrected: frozenset[str] = frozenset()

    def build(self, port_class: type[port.Port]) -> port.Port:
        # Only what differs is passed, so that the defaults are tested too.
        options = {key: value for key, value in vars(self).items() if value != getattr(Run, key, value)}
        return port_class(**options)


MAIN_RUNS = (
    Run("default"),
    Run("all corrected", corrected=frozenset(port.QUIRKS)),
    Run("binary64", binary32=False),
    Run("increment", use_increment=True),
)
RUNS = (*MAIN_RUNS, *(Run(f"{quirk} corrected", corrected=frozenset({quirk})) for quirk in port.QUIRKS))


@dataclass(frozen=True)
class Probe:
    """One case in one run, with the answer of the unchanged port."""

    run: Run
    fixture: Fixture
    request: Message
    right: bytes

    def __str__(self) -> str:
        return f"{self.fixture.id} ({self.run.name})"

    def outcome(self, answer: bytes) -> str:
        assessor = Assessor(Hello(1, "mutant", features=FEATURES), self.run.corrected)
        try:
            return assessor.assess(self.fixture, decode_answer(answer, self.fixture.case)).outcome
        except ProtocolError:
            return "fail"


class Probes:
    """Cases in several runs, filed under the functions of the port that they call."""

    def __init__(self, fixtures: Sequence[Fixture], runs: Sequence[Run]) -> None:
        self.all: list[Probe] = []
        self._calling: defaultdict[tuple[str, str], list[Probe]] = defaultdict(list)
        requests = [case_message(fixture.case) for fixture in fixtures]
        for run in runs:
            for fixture, request in zip(fixtures, requests, strict=True):
                self._add(run, fixture, request)

    def _add(self, run: Run, fixture: Fixture, request: Message) -> None:
        called: set[CodeType] = set()

        def note(frame: FrameType, event: str, argument: object) -> None:
            called.add(frame.f_code)

        sys.settrace(note)
        answer = run.build(port.Port).answer(request)
        sys.settrace(None)
        self.all.append(Probe(run, fixture, request, json.dumps(answer).encode()))
        for function in {(code.co_filename, code.co_name) for code in called}:
            self._calling[function].append(self.all[-1])

    def reaching(self, module: str, function: str | None) -> list[Probe]:
        # A function that no case calls may have been answered from a cache.
        return self._calling.get((str(PORT / f"{module}.py"), function or ""), self.all)


@dataclass(frozen=True)
class Mutant:
    module: str
    line: int
    operator: str
    #: The function whose body is changed, if there is one.
    function: str | None
    #: Gives the module's new source. It spoils the shared syntax tree, so call it only after a fork.
    source: Callable[[], str]


def mutants_of(module: str, source: str) -> Iterator[Mutant]:
    """What Cosmic Ray makes by default: every operator that needs no arguments, at every position."""
    plugins, trees = importlib.import_module("cosmic_ray.plugins"), importlib.import_module("cosmic_ray.ast")
    classes = {name: plugins.get_operator(name) for name in sorted(plugins.operator_names())}
    operators = {name: operator() for name, operator in classes.items() if not operator.arguments()}
    for node in trees.ast_nodes(trees.get_ast(source)):
        for name, operator in operators.items():
            for index, ((line, _), _) in enumerate(operator.mutation_positions(node)):
                change = partial(_mutated, operator, node, index)
                yield Mutant(module, line, name.removeprefix("core/"), _function_around(node), change)


def _mutated(operator: Any, node: Any, index: int) -> str:
    root, siblings = node.get_root_node(), node.parent.children
    place = next(place for place, sibling in enumerate(siblings) if sibling is node)
    replacement = operator.mutate(node, index)
    siblings[place : place + 1] = [] if replacement is None else [replacement]
    return str(root.get_code())


def _function_around(node: Any) -> str | None:
    while node.parent is not None:
        if node.type == "suite" and node.parent.type == "funcdef":
            return str(node.parent.name.value)
        node = node.parent
    return None


class Bench:
    def __init__(self) -> None:
        self.sources = {module: (PORT / f"{module}.py").read_text(encoding="utf-8") for module in MODULES}
        self._code = {module: compile(source, module, "exec") for module, source in self.sources.items()}
        self.suite = load_suite()
        self._tests = Probes(self.suite, RUNS)
        if failing := [str(probe) for probe in self._tests.all if probe.outcome(probe.right) != "pass"]:
            raise SystemExit(f"The unchanged port does not pass {', '.join(failing)}.")
        lines = gzip.decompress(RECORDING.read_bytes()).splitlines()[1::2]
        cases = [fixture.case for fixture in self.suite] + [msgspec.json.decode(c, type=Case) for c in lines]
        self._second_opinion = Probes([whole_trace(case) for case in cases], MAIN_RUNS)
        gc.freeze()

    def try_out(self, mutant: Mutant) -> tuple[str, str]:
        """The mutant's fate and, for a survivor, a description."""
        reading, writing = os.pipe()
        if (child := os.fork()) == 0:
            try:
                resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
                warnings.simplefilter("ignore")
                os.write(writing, json.dumps(self._fate(mutant)).encode())
            finally:
                os._exit(0)
        os.close(writing)
        with open(reading, "rb") as pipe:
            report = pipe.read()
        os.waitpid(child, 0)
        fate, description = json.loads(report) if report else (CRASHED, "")
        return fate, description

    def _fate(self, mutant: Mutant) -> tuple[str, str]:
        source = mutant.source()
        port_class = self._load(mutant.module, source)
        decode_hello(json.dumps(port_class().hello()).encode())
        for probe, answer in _changed(port_class, self._tests.reaching(mutant.module, mutant.function)):
            if probe.outcome(answer) != "pass":
                return KILLED, ""
        change = source.splitlines()[mutant.line - 1].strip()
        probes = self._second_opinion.reaching(mutant.module, mutant.function)
        fate = SAME
        try:
            for probe, answer in _changed(port_class, probes):
                if probe.outcome(answer) == "fail" and probe.outcome(probe.right) == "pass":
                    return WRONG, f"{change}  [fails {probe}]"
                fate = ACCEPTED
        except Exception as error:
            return WRONG, f"{change}  [raises {error!r}]"
        return fate, change

    def _load(self, changed: str, source: str) -> type[port.Port]:
        """Imports the port afresh from the changed module on."""
        signal.setitimer(signal.ITIMER_PROF, SECONDS_A_CASE)
        for name in MODULES[MODULES.index(changed) :]:
            module = ModuleType(f"{port.__name__}.{name}")
            sys.modules[module.__name__] = module
            setattr(port, name, module)
            exec(source if name == changed else self._code[name], vars(module))
        port_class: type[port.Port] = module.Port
        return port_class


def _changed(port_class: type[port.Port], probes: Sequence[Probe]) -> Iterator[tuple[Probe, bytes]]:
    """The answers that differ from the unchanged port's. Only those need judging."""
    for probe in probes:
        signal.setitimer(signal.ITIMER_PROF, SECONDS_A_CASE)
        answer = json.dumps(probe.run.build(port_class).answer(probe.request)).encode()
        signal.setitimer(signal.ITIMER_PROF, 0)
        if answer != probe.right:
            yield probe, answer


def main() -> int:
    parser = argparse.ArgumentParser(description="Measures the mutation score of the fixtures.")
    parser.add_argument("modules", nargs="*", metavar="MODULE", help=f"default: {', '.join(MODULES)}")
    modules = parser.parse_args().modules or MODULES
    if unknown := set(modules).difference(MODULES):
        parser.error(f"unknown module {min(unknown)!r}")
    try:
        version = importlib.metadata.version("cosmic-ray")
    except importlib.metadata.PackageNotFoundError:
        parser.error("Cosmic Ray is missing: pip install cosmic-ray==8.9.0")
    bench = Bench()
    fates: Counter[str] = Counter()
    for module in modules:
        for mutant in mutants_of(module, bench.sources[module]):
            fate, description = bench.try_out(mutant)
            fates[fate] += 1
            if fate not in (KILLED, CRASHED):
                print(f"{module}.py:{mutant.line} {mutant.operator}: {fate}\n    {description}", flush=True)
    print(f"\nCosmic Ray {version}, {len(bench.suite):,} fixtures, {fates.total():,} mutants")
    for fate in (KILLED, CRASHED, SAME, ACCEPTED, WRONG):
        print(f"{fates[fate]:7,} {fate}")
    print(f"Score: {(fates[KILLED] + fates[CRASHED]) / fates.total():.1%}")
    return 1 if fates[WRONG] else 0


if __name__ == "__main__":
    sys.exit(main())
