"""What a mistake is, and how a subclass of one of the port's parts becomes one."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol, TypeVar

from motion_conformance.port import Parts, Port

Part = TypeVar("Part", bound=type)


class Build(Protocol):
    def __call__(self, corrected: frozenset[str] = frozenset()) -> Port: ...


@dataclass(frozen=True)
class Mistake:
    name: str
    """Stable, in kebab-case."""
    rule: str
    """The id of the rule that it chiefly breaks."""
    symptom: str
    """One sentence for the author of a library that behaves just like it."""
    build: Build
    """Makes a port with this mistake, and with the given quirks corrected."""


@dataclass(frozen=True)
class Variant:
    """Builds the port with some of its parts replaced by subclasses."""

    parts: tuple[type, ...]

    def __call__(self, corrected: frozenset[str] = frozenset()) -> Port:
        slots = vars(Parts()).items()
        replaced = {
            slot: part for part in self.parts for slot, original in slots if issubclass(part, original)
        }
        return Port(corrected=corrected, parts=Parts(**replaced))


class Topic:
    """The mistakes of one module."""

    def __init__(self) -> None:
        self.mistakes: list[Mistake] = []

    def add(self, name: str, rule: str, symptom: str, also: tuple[type, ...] = ()) -> Callable[[Part], Part]:
        """`also` has the other parts that the mistake replaces, if it takes more than one."""

        def register(part: Part) -> Part:
            self.mistakes.append(Mistake(name, rule, symptom, Variant((part, *also))))
            return part

        return register
