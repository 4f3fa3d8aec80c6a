"""Makes each case a pytest item, for any test that asks for `motion_case` or `motion_law`.

pytest loads this module in every project, so it imports nothing more until such a test turns up.
"""

from collections.abc import Generator, Iterator
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from .pytest_cases import MotionCase

#: By fixture, the command that does the same.
_COMMANDS = {"motion_case": "run", "motion_law": "laws"}


class _WholeRun:
    """What only all the items of a test can show. Under xdist, their reports bring it from the workers."""

    def __init__(self) -> None:
        #: By test and command, whether each item was judged, and whether it is newer than the baseline.
        self._items: dict[tuple[str, str], list[tuple[bool, bool]]] = {}

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, Any, None]:
        report = (yield).get_result()
        for name, command in _COMMANDS.items():
            case: Any = getattr(item, "funcargs", {}).get(name)
            if report.when == "call" and getattr(case, "was_checked", False):
                report.motion_conformance = command, case.was_judged, case.is_newer

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if noted := getattr(report, "motion_conformance", None):
            command, was_judged, is_newer = noted
            self._items.setdefault((report.nodeid.partition("[")[0], command), []).append(
                (was_judged, is_newer)
            )

    def _unjudged_tests(self) -> list[str]:
        return [test for (test, _), items in self._items.items() if not any(judged for judged, _ in items)]

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if session.exitstatus == pytest.ExitCode.OK and self._unjudged_tests():
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        for test in self._unjudged_tests():
            terminalreporter.write_line(f"{test}: No verdict: nothing was judged.", red=True)
        for (test, command), items in self._items.items():
            if newer := sum(is_newer for _, is_newer in items):
                from .reports.summary import unguarded_text

                terminalreporter.write_line(f"{test}: {unguarded_text(newer, command)}", yellow=True)


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line(
        "markers",
        "motion_conformance(adapter, command, corrected, baseline, fixtures, timeout): settings for motion_case",
    )
    config.pluginmanager.register(_WholeRun())


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    for name in _COMMANDS:
        if name in metafunc.fixturenames:
            from .pytest_cases import parameters

            metafunc.parametrize(name, parameters(metafunc, of_laws=name == "motion_law"), indirect=True)


@pytest.fixture
def motion_case(request: pytest.FixtureRequest) -> Iterator["MotionCase"]:
    """One case of the suite. Call its `check()`."""
    yield from _to_be_checked(request)


@pytest.fixture
def motion_law(request: pytest.FixtureRequest) -> Iterator["MotionCase"]:
    """One fixed case of the laws. Call its `check()`."""
    yield from _to_be_checked(request)


def _to_be_checked(request: pytest.FixtureRequest) -> Iterator["MotionCase"]:
    case: MotionCase = request.param
    yield case
    if not case.was_checked:
        message = f"The test never called {request.fixturename}.check(), so nothing was judged."
        pytest.fail(message, pytrace=False)
