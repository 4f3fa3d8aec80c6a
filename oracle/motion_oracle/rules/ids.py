"""Ties the specification's rules to the code that is each of them."""

from collections.abc import Callable
from typing import TypeVar

Code = TypeVar("Code", bound=Callable[..., object])

#: By a rule's id, the functions and classes that make it up.
CODE_OF_RULE: dict[str, list[Callable[..., object]]] = {}


def rule(*ids: str) -> Callable[[Code], Code]:
    """Marks code as these rules of the specification. It leaves the code as it is, so it costs nothing to call."""

    def mark(code: Code) -> Code:
        for rule_id in ids:
            CODE_OF_RULE.setdefault(rule_id, []).append(code)
        return code

    return mark


def places_of(rule_id: str) -> list[str]:
    """Where a rule's code is, as `module.function`."""
    return [f"{code.__module__}.{code.__qualname__}" for code in CODE_OF_RULE.get(rule_id, ())]
