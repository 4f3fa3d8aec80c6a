"""The items of the pytest plugin. They hold a library to the same gate as `run` does."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

import pytest

from motion_oracle import QUIRKS

from .adapters.connection import DEFAULT_TIMEOUT, Connection
from .adapters.in_process import InProcessConnection
from .adapters.lookup import connect, instance_of
from .assessor import Assessor
from .baseline import load_baseline
from .errors import ConformanceError, InputError, did_you_mean
from .fixtures import load_suite
from .gate import Baseline, baseline_problems, known_reason, problem_of
from .reports.terminal import case_lines
from .reports.text import plain, plain_lines
from .runner import ask, require_specified
from .settings import Settings, find_settings
from .spelling import quirk_names, read_option
from .suite import Fixture

_OPTIONS = ("adapter", "command", "corrected", "baseline", "fixtures", "timeout")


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
    marker = metafunc.definition.get_closest_marker("motion_conformance")
    try:
        if marker and marker.args:
            raise InputError("The motion_conformance mark takes keywords, such as adapter=MyAdapter.")
        run = _Run(dict(marker.kwargs) if marker else {}, metafunc.definition.path.parent)
    except ConformanceError as error:
        raise pytest.fail.Exception(plain(str(error)), pytrace=False) from None
    metafunc.config.add_cleanup(run.close)
    return run.parameters()


def _fail(*lines: str) -> NoReturn:
    pytest.fail("\n".join(map(plain, lines)), pytrace=False)


class _Run:
    """The adapter starts with the first case that runs, so each xdist worker has its own."""

    def __init__(self, options: dict[str, Any], folder: Path) -> None:
        for name in options.keys() - _OPTIONS:
            raise InputError(
                f"The motion_conformance mark has no option '{name}'.{did_you_mean(name, _OPTIONS)}"
            )
        settings = find_settings(folder)
        self._connect = _connector(options, settings, folder)
        named = _listed(options.get("corrected", settings.corrected))
        self._corrected = read_option("corrected", quirk_names, named, QUIRKS)
        own = (
            [folder / path for path in _listed(options["fixtures"])]
            if "fixtures" in options
            else settings.fixtures
        )
        self._fixtures = load_suite(own, with_bundled=True)
        require_specified(self._fixtures, self._corrected)
        path = folder / options["baseline"] if "baseline" in options else settings.baseline
        self._baseline = load_baseline(path) if path else Baseline("")
        self._started: tuple[Connection, Assessor] | ConformanceError | None = None

    def parameters(self) -> list[Any]:
        items = []
        for fixture in self._fixtures:
            marks = []
            if entry := self._baseline.differences.get(fixture.id):
                reason = plain(entry.reason or self._baseline.reasons.get(entry.rule) or "a known difference")
                marks.append(pytest.mark.xfail(reason=reason, raises=KnownDifferenceError, strict=True))
            items.append(
                pytest.param(
                    MotionCase(fixture.id, partial(self._check, fixture)), id=fixture.id, marks=marks
                )
            )
        if self._baseline.name:
            items.append(pytest.param(MotionCase("baseline", self._check_baseline), id="baseline"))
        return items

    def _start(self) -> tuple[Connection, Assessor]:
        if self._started is None:
            try:
                connection = self._connect()
                self._started = connection, Assessor(connection.hello, self._corrected)
            except ConformanceError as error:
                self._started = error
        if isinstance(self._started, ConformanceError):
            raise self._started
        return self._started

    def _check(self, fixture: Fixture) -> None:
        connection, assessor = self._start()
        result = assessor.skip(fixture) or assessor.assess(fixture, ask(connection, fixture.case))
        details = [line for _, line in case_lines(result)]
        if known_reason(result, self._baseline) is not None:
            raise KnownDifferenceError("\n".join(map(plain, details)))
        problem = problem_of(result, self._baseline)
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
        if problems := list(baseline_problems(self._start()[0].hello, self._baseline, existing)):
            _fail(*(f"{problem.case}: {problem.message} {problem.action}" for problem in problems))

    def close(self) -> None:
        if isinstance(self._started, tuple):
            self._started[0].close()


def _listed(value: Any) -> list[Any]:
    return [value] if isinstance(value, str | Path) else list(value)


def _connector(options: dict[str, Any], settings: Settings, folder: Path) -> Callable[[], Connection]:
    timeout = options.get("timeout") or settings.timeout or DEFAULT_TIMEOUT
    adapter, command = options.get("adapter"), tuple(map(str, _listed(options.get("command", ()))))
    if adapter is not None and command:
        raise InputError("The motion_conformance mark takes adapter or command, not both.")
    if adapter is None and not command:
        adapter, command, folder = settings.adapter, settings.command, settings.folder.resolve()
    if adapter is None and not command:
        raise InputError(
            "motion_case needs an adapter: name one in the settings, or in a motion_conformance mark."
        )
    if adapter is None or isinstance(adapter, str):
        return partial(connect, adapter, command, timeout, folder, False)
    return partial(InProcessConnection, partial(instance_of, adapter), timeout)
