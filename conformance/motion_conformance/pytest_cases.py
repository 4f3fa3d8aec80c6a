"""The items of the pytest plugin. They hold a library to the same gate as `run` and `laws` do."""

import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

import pytest
from msgspec.structs import replace

from .adapters.connection import DEFAULT_TIMEOUT, Connection
from .adapters.in_process import InProcessConnection
from .adapters.library import Library
from .adapters.lookup import connect, instance_of
from .errors import ConformanceError, InputError
from .fixtures import load_suite
from .fixtures.editions import LAWS_EDITION, edition_of
from .inputs.settings import Settings, find_settings, read_table
from .judging.assessor import Assessor
from .judging.case_result import CaseResult
from .laws.bugs import Bugs
from .laws.campaign import every_case, listed_in
from .laws.case import case_editions
from .laws.trial_runner import TrialRunner
from .protocol.features import Capabilities
from .protocol.messages import Hello
from .reports.terminal import case_lines
from .results.baseline import load_baseline
from .results.gate import Baseline, baseline_problems, is_newer, marked, problem_of, require_same_library
from .running.runner import require_specified
from .text import plain, plain_lines

#: Only the hello names a library's variants, so their cases are one item, but for those that a baseline lists.
_VARIANTS = "law/variant"
_WAYS_TO_NAME_ADAPTER = {"adapter", "command"}


class KnownDifferenceError(AssertionError):
    """The only failure that a baseline's xfail covers, so a changed difference still fails."""


class MotionCase:
    def __init__(self, case_id: str, check: Callable[["MotionCase"], None]) -> None:
        self.id = case_id
        self.was_checked = False
        #: Whether the library passed or failed the case, and whether the baseline has yet to meet it.
        self.was_judged = self.is_newer = False
        self._check = check

    def check(self) -> None:
        """Runs the case against the adapter, and passes, fails or skips the test."""
        self.was_checked = True
        try:
            self._check(self)
        except ConformanceError as error:
            raise pytest.fail.Exception("\n".join(plain_lines(str(error))), pytrace=False) from None

    def __repr__(self) -> str:
        return f"<case {self.id!a}>"


def parameters(metafunc: pytest.Metafunc, *, of_laws: bool = False) -> list[Any]:
    options: dict[str, Any] = {}
    try:
        # From the module's mark to the function's, each replacing only the settings that it names.
        for marker in reversed(list(metafunc.definition.iter_markers("motion_conformance"))):
            if marker.args:
                raise InputError("The motion_conformance mark takes keywords, such as adapter=MyAdapter.")
            if marker.kwargs.keys() & _WAYS_TO_NAME_ADAPTER:
                options = {key: value for key, value in options.items() if key not in _WAYS_TO_NAME_ADAPTER}
            options |= marker.kwargs
        run = _Run(options, metafunc.definition.path.parent, _Laws if of_laws else _Suite)
    except ConformanceError as error:
        raise pytest.fail.Exception(plain(str(error)), pytrace=False) from None
    metafunc.config.add_cleanup(run.close)
    return run.parameters()


def _fail(*lines: str) -> NoReturn:
    pytest.fail("\n".join(map(plain, lines)), pytrace=False)


#: Gives the result of the case with this id.
_Judge = Callable[[str], CaseResult]


class _Suite:
    command = "run"

    def __init__(self, settings: Settings, baseline: Baseline) -> None:
        self._corrected, self._stored = settings.corrected, baseline.fingerprints()
        self._fixtures = {fixture.id: fixture for fixture in load_suite(settings.fixtures, with_bundled=True)}
        require_specified(list(self._fixtures.values()), settings.corrected)
        #: By case id.
        self.editions = {case_id: edition_of(fixture) for case_id, fixture in self._fixtures.items()}

    def judge_on(self, connection: Connection) -> _Judge | None:
        """None if the hello lets no case be judged."""
        library, assessor = Library(connection), Assessor(connection.hello, self._corrected, self._stored)

        def judge(case_id: str) -> CaseResult:
            fixture = self._fixtures[case_id]
            if skipped := assessor.skip(fixture):
                return skipped
            (answer,) = library.ask_many([fixture.case])
            return assessor.assess(fixture, answer)

        return None if all(map(assessor.skip, self._fixtures.values())) else judge


class _Laws:
    command = "laws"

    def __init__(self, settings: Settings, baseline: Baseline) -> None:
        self._cases = {case.id: case for case in every_case(listed_in(baseline))}
        self.editions = dict.fromkeys(self._cases, 1) | case_editions() | {_VARIANTS: LAWS_EDITION}

    def judge_on(self, connection: Connection) -> _Judge | None:
        runner = TrialRunner(Library(connection))
        bugs = Bugs(runner)

        def judge(case_id: str) -> CaseResult:
            if case_id != _VARIANTS:
                trial = runner.tried(self._cases[case_id])
                return bugs.explained([trial])[0] if trial.result.outcome == "fail" else trial.result
            unlisted = [case for case in every_case((), runner) if case.id not in self._cases]
            trials = runner.judged([runner.trial(case) for case in unlisted])
            broken = next((trial for trial in trials if trial.symptom and not trial.result.minor), None)
            if broken or unlisted:
                return bugs.explained([broken])[0] if broken else CaseResult(case_id, "pass")
            return CaseResult(case_id, "skip", reason="the hello has no other variant", skip_cause="feature")

        return None if all(runner.trial(case).is_ruled_out for case in self._cases.values()) else judge


class _Run:
    """The adapter starts with the first case that runs, so each xdist worker has its own."""

    def __init__(self, options: dict[str, Any], folder: Path, source: type[_Suite | _Laws]) -> None:
        # An object or a class cannot be written in a settings file, so only a mark gives one.
        in_process = None if isinstance(options.get("adapter", ""), str) else options.pop("adapter")
        given = read_table(options, folder, lambda _: "The motion_conformance mark")
        if "adapter" in given or "command" in given:
            given = {"adapter": None, "command": (), "folder": folder} | given
        settings = replace(find_settings(folder), **given)
        self._connect = _connector(settings, in_process)
        self._baseline = load_baseline(settings.baseline) if settings.baseline else Baseline("")
        self._cases = source(settings, self._baseline)
        self._connection: Connection | None = None
        self._started: tuple[_Judge, Hello] | ConformanceError | None = None

    def parameters(self) -> list[Any]:
        items = []
        for case_id in self._cases.editions:
            marks = []
            if entry := self._baseline.differences.get(case_id):
                reason = plain(self._baseline.reason_for(entry) or "a known difference")
                marks.append(pytest.mark.xfail(reason=reason, raises=KnownDifferenceError, strict=True))
            items.append(pytest.param(MotionCase(case_id, self._check), id=case_id, marks=marks))
        if self._baseline.name:
            items.append(pytest.param(MotionCase("baseline", self._check_baseline), id="baseline"))
        return items

    def _start(self) -> tuple[_Judge, Hello]:
        if self._started is None:
            with self._ending_the_run():
                self._connection = connection = self._connect()
                require_same_library(self._baseline, connection.hello)
                slips = Capabilities(connection.hello).warnings()
                if (judge := self._cases.judge_on(connection)) is None:
                    raise InputError(" ".join(["The adapter's hello lets no case be judged.", *slips]))
                self._started = judge, connection.hello
                _warn(slips)
        if not isinstance(self._started, tuple):
            raise InputError(str(self._started))
        return self._started

    @contextmanager
    def _ending_the_run(self) -> Iterator[None]:
        """After such an error, every later item fails at once."""
        try:
            yield
        except ConformanceError as error:
            self._started = error
            raise

    def _check(self, case: MotionCase) -> None:
        case_id, (judge, hello) = case.id, self._start()
        with self._ending_the_run():
            result = marked(judge(case_id), self._baseline, self._cases.editions[case_id])
        case.was_judged = result.outcome in ("pass", "fail")
        case.is_newer = result.newer or (
            case.was_judged and is_newer(case_id, self._baseline, self._cases.editions)
        )
        details = [line for _, line in case_lines(result)]
        if result.newer or result.minor:
            pytest.xfail(result.known or "")
        if result.known is not None:
            raise KnownDifferenceError("\n".join(map(plain, details)))
        _warn([f"{result.id}: {caveat}" for caveat in result.caveats])
        problem = problem_of(result, self._baseline, hello)
        # The strict xfail reports an unexpected pass.
        if problem and problem.kind != "unexpected_pass":
            _fail(
                f"{problem.kind.replace('_', ' ')}: {problem.message}", *details, f"To do: {problem.action}"
            )
        if result.skip_cause == "no_verdict":
            _fail("no verdict", *details)
        if result.outcome == "skip":
            pytest.skip(plain(result.reason or ""))

    def _check_baseline(self, _: MotionCase) -> None:
        hello, cases = self._start()[1], self._cases
        if problems := list(baseline_problems(hello, self._baseline, cases.editions, cases.command)):
            _fail(*(f"{problem.case}: {problem.message} {problem.action}" for problem in problems))

    def close(self) -> None:
        # pytest has printed its warnings by now.
        for warning in self._connection.close() if self._connection else ():
            print(f"motion-conformance: {plain(warning)}", file=sys.stderr)


def _warn(messages: list[str]) -> None:
    for message in messages:
        warnings.warn(plain(message), pytest.PytestWarning, stacklevel=1)


def _connector(settings: Settings, in_process: Any) -> Callable[[], Connection]:
    timeout = settings.timeout or DEFAULT_TIMEOUT
    if in_process is not None:
        return partial(InProcessConnection, partial(instance_of, in_process), timeout)
    if settings.adapter is None and not settings.command:
        raise InputError(
            "motion_case needs an adapter: name one in the settings, or in a motion_conformance mark."
        )
    return partial(connect, settings.adapter, settings.command, timeout, settings.folder.resolve(), False)
