"""Makes each case a pytest item, for any test that asks for `motion_case` or `motion_law`.

pytest loads this module in every project, so it imports nothing more until such a test turns up.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from .pytest_cases import MotionCase


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line(
        "markers",
        "motion_conformance(adapter, command, corrected, baseline, fixtures, timeout): settings for motion_case",
    )


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    for name in ("motion_case", "motion_law"):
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
