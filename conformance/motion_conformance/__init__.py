"""The conformance suite for motion libraries: fixtures, adapters, the gate and reports.

The public API is the names below, `motion_conformance.fixtures.load_suite` and those in docs/api.md.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .errors import ConformanceError
    from .protocol.adapter import Adapter
    from .results.document import Results
    from .running.runner import run_suite

__version__ = "1.2.0"
__all__ = ["Adapter", "ConformanceError", "Results", "run_suite"]

_HOMES = {
    "Adapter": "protocol.adapter",
    "ConformanceError": "errors",
    "Results": "results.document",
    "run_suite": "running.runner",
}


def __getattr__(name: str) -> object:
    # Imported on first use, since pytest loads this package in every project that has it installed.
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
