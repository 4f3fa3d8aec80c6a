"""The items of the pytest plugin. They hold a library to the same gate as `run` does."""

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
from .adapters.lookup import connect, instance_of
from .errors import ConformanceError, InputError
from .fixtures import load_suite
from .fixtures.editions import edition_of
from .fixtures.suite import Fixture
from .inputs.settings import Settings, find_settings, read_table
from .judging.assessor import Assessor
from .reports.terminal import case_lines
from .results.baseline import load_baseline
from .results.gate import Baseline, baseline_problems, marked, problem_of, require_same_library
from .running.runner import Questioner, require_specified
from .text import plain, plain_lines

_WAYS_TO_NAME_ADAPTER = {"adapter", "command"}


class KnownDifferenceError(AssertionError):
    """The only failure that a baseline's xfail covers, so a changed difference still fails."""


class MotionCase:
    def __init__(self, case_id: str, check: Callable[[], None]) -> None:
        self.id = case_id
        self.was_checked = False
        self._check = check

    def check(self) -> None:
        """Runs the case against the adapter, and passes, fails or skips the test."""
        self.was_checked = True
        try:
            self._check()
        except ConformanceError as error:
            raise pytest.fail.Exception("\n".join(plain_lines(str(error))), pytrace=False) from None

    def __repr__(self) -> str:
        return f"<case {self.id!a}>"


def parameters(metafunc: pytest.Metafunc) -> list[Any]:
    options: dict[str, Any] = {}
    try:
        # From the module's mark to the function's, each replacing only the settings that it names.
        for marker in reversed(list(metafunc.definition.iter_markers("motion_conformance"))):
            if marker.args:
                raise InputError("The motion_conformance mark takes keywords, such as adapter=MyAdapter.")
            if marker.kwargs.keys() & _WAYS_TO_NAME_ADAPTER:
                options = {key: value for key, value in options.items() if key not in _WAYS_TO_NAME_ADAPTER}
            options |= marker.kwargs
        run = _Run(options, metafunc.definition.path.parent)
    except ConformanceError as error:
        raise pytest.fail.Exception(plain(str(error)), pytrace=False) from None
    metafunc.config.add_cleanup(run.close)
    return run.parameters()


def _fail(*lines: str) -> NoReturn:
    pytest.fail("\n".join(map(plain, lines)), pytrace=False)


class _Run:
    """The adapter starts with the first case that runs, so each xdist worker has its own."""

    def __init__(self, options: dict[str, Any], folder: Path) -> None:
        # An object or a class cannot be written in a settings file, so only a mark gives one.
        in_process = None if isinstance(options.get("adapter", ""), str) else options.pop("adapter")
        given = read_table(options, folder, lambda _: "The motion_conformance mark")
        if "adapter" in given or "command" in given:
            given = {"adapter": None, "command": (), "folder": folder} | given
        self._settings = settings = replace(find_settings(folder), **given)
        self._connect = _connector(settings, in_process)
        self._fixtures = load_suite(settings.fixtures, with_bundled=True)
        require_specified(self._fixtures, settings.corrected)
        self._baseline = load_baseline(settings.baseline) if settings.baseline else Baseline("")
        self._connection: Connection | None = None
        self._started: tuple[Questioner, Assessor] | ConformanceError | None = None

    def parameters(self) -> list[Any]:
        items = []
        for fixture in self._fixtures:
            marks = []
            if entry := self._baseline.differences.get(fixture.id):
                reason = plain(self._baseline.reason_for(entry) or "a known difference")
                marks.append(pytest.mark.xfail(reason=reason, raises=KnownDifferenceError, strict=True))
            items.append(
                pytest.param(
                    MotionCase(fixture.id, partial(self._check, fixture)), id=fixture.id, marks=marks
                )
            )
        if self._baseline.name:
            items.append(pytest.param(MotionCase("baseline", self._check_baseline), id="baseline"))
        return items

    def _start(self) -> tuple[Questioner, Assessor]:
        if self._started is None:
            with self._ending_the_run():
                self._connection = connection = self._connect()
                require_same_library(self._baseline, connection.hello)
                assessor = Assessor(connection.hello, self._settings.corrected)
                slips = assessor.capabilities.warnings()
                if all(map(assessor.skip, self._fixtures)):
                    raise InputError(" ".join(["The adapter's hello lets no case be judged.", *slips]))
                self._started = Questioner(connection), assessor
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

    def _check(self, fixture: Fixture) -> None:
        questioner, assessor = self._start()
        if (result := assessor.skip(fixture)) is None:
            with self._ending_the_run():
                ((_, answer),) = questioner.answers([fixture])
            result = assessor.assess(fixture, answer)
        result = marked(result, self._baseline, edition_of(fixture))
        details = [line for _, line in case_lines(result)]
        if result.newer:
            pytest.xfail(result.known or "")
        if result.known is not None:
            raise KnownDifferenceError("\n".join(map(plain, details)))
        _warn([f"{result.id}: {caveat}" for caveat in result.caveats])
        problem = problem_of(result, self._baseline, assessor.hello)
        # The strict xfail reports an unexpected pass.
        if problem and problem.kind != "unexpected_pass":
            _fail(
                f"{problem.kind.replace('_', ' ')}: {problem.message}", *details, f"To do: {problem.action}"
            )
        if result.skip_cause == "no_verdict":
            _fail("no verdict", *details)
        if result.outcome == "skip":
            pytest.skip(plain(result.reason or ""))

    def _check_baseline(self) -> None:
        existing = {fixture.id for fixture in self._fixtures}
        if problems := list(baseline_problems(self._start()[1].hello, self._baseline, existing)):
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
