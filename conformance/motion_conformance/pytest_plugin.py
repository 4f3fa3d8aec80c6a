"""Makes each case a pytest item, for any test that asks for `motion_case`.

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
    if "motion_case" in metafunc.fixturenames:
        from .pytest_cases import parameters

        metafunc.parametrize("motion_case", parameters(metafunc), indirect=True)


@pytest.fixture
def motion_case(request: pytest.FixtureRequest) -> Iterator["MotionCase"]:
    """One case of the suite. Call its `check()`."""
    case: MotionCase = request.param
    yield case
    if not case.was_checked:
        pytest.fail("The test never called motion_case.check(), so nothing was judged.", pytrace=False)
