"""Hypothesis strategies for your own tests. docs/fuzzing.md has an example."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from hypothesis import strategies as st

from motion_oracle import QUIRKS, Case

from .fuzzing.domain import Domain
from .fuzzing.generation import cases_within
from .inputs.spelling import quirk_names
from .protocol.messages import PROTOCOL, Hello, case_message, decode_hello

__all__ = ["case_message", "cases"]

_EVERYTHING = Hello(PROTOCOL, "any library", features=("*",))


def cases(
    hello: Hello | Mapping[str, Any] | None = None, *, corrected: Iterable[str] = ()
) -> st.SearchStrategy[Case]:
    """Whole cases, all specified, within what an adapter's hello declares; by default, within everything."""
    if isinstance(hello, Mapping):
        hello = decode_hello(json.dumps({"protocol": PROTOCOL, "name": "the library", **hello}).encode())
    return cases_within(Domain(hello or _EVERYTHING, quirk_names(corrected, QUIRKS)))
