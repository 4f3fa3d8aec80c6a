"""Hypothesis strategies for your own tests. docs/fuzzing.md has an example."""

import json
from collections.abc import Iterable, Mapping
from itertools import chain
from typing import Any

from hypothesis import strategies as st

from motion_oracle import QUIRKS, Case

from .fuzzing.domain import Domain
from .fuzzing.generation import case_from
from .inputs.spelling import quirk_names
from .protocol.messages import PROTOCOL, Hello, case_message, decode_hello

__all__ = ["case_message", "cases"]

_EVERYTHING = Hello(PROTOCOL, "any library", features=("*",))
#: A draw costs Hypothesis more than a step costs the oracle, so choices are drawn several at a time.
_CHOICES = st.binary(min_size=32, max_size=32)


def cases(
    hello: Hello | Mapping[str, Any] | None = None, *, corrected: Iterable[str] = ()
) -> st.SearchStrategy[Case]:
    """Whole cases, all specified, within what an adapter's hello declares; by default, within everything."""
    if isinstance(hello, Mapping):
        hello = decode_hello(json.dumps({"protocol": PROTOCOL, "name": "the library", **hello}).encode())
    return _cases_within(Domain(hello or _EVERYTHING, quirk_names(corrected, QUIRKS)))


@st.composite
def _cases_within(draw: st.DrawFn, domain: Domain) -> Case:
    return case_from(chain.from_iterable(iter(lambda: draw(_CHOICES), None)), domain)
