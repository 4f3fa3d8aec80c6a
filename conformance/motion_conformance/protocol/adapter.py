"""The protocol as a Python interface, for an adapter in process."""

from typing import Any, Protocol


class Adapter(Protocol):
    def hello(self) -> dict[str, Any]: ...

    def answer(self, case: dict[str, Any]) -> dict[str, Any]: ...
