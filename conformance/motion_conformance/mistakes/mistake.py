"""What a mistake is, and how a subclass of one of the port's parts becomes one."""

import re
from collections import defaultdict
from dataclasses import dataclass

from motion_conformance.port import Parts, Port


@dataclass(frozen=True)
class Variant:
    """Builds the port with some of its parts replaced by subclasses, and with the given quirks corrected."""

    parts: tuple[type, ...]

    def __call__(self, corrected: frozenset[str] = frozenset()) -> Port:
        slots = vars(Parts()).items()
        replaced = {
            slot: part for part in self.parts for slot, original in slots if issubclass(part, original)
        }
        return Port(corrected=corrected, parts=Parts(**replaced))


@dataclass(frozen=True)
class Mistake:
    #: Stable, in kebab-case.
    name: str
    #: The id of the rule that it chiefly breaks.
    rule: str
    #: One sentence for the author of a library that behaves just like it.
    symptom: str
    build: Variant


#: The mistakes of each module, in the order in which they are written.
BY_MODULE: defaultdict[str, list[Mistake]] = defaultdict(list)


class Mistaken:
    """Makes a subclass of one of the port's parts a mistake of the catalogue, if it gives a `rule`.

        class YoyoIsFlip(Curve, Mistaken, rule="progress.yoyo"):

    This is the mistake `yoyo-is-flip`, unless `name` says otherwise. The class's docstring is its symptom.
    `also` has the other parts that the mistake replaces, if it takes more than one.
    """

    def __init_subclass__(cls, rule: str = "", name: str = "", also: tuple[type, ...] = ()) -> None:
        super().__init_subclass__()
        if rule:
            name = name or re.sub(r"\B(?=[A-Z])", "-", cls.__name__).lower()
            # `python -OO` drops docstrings.
            symptom = cls.__doc__ or f"The library behaves like the mistake '{name}'."
            BY_MODULE[cls.__module__].append(Mistake(name, rule, symptom, Variant((cls, *also))))


def add_mistake(
    family: type, name: str, rule: str, symptom: str, also: tuple[type, ...] = (), **attributes: object
) -> None:
    """For mistakes that differ only in the `attributes` of one class, their `family`."""
    part = type(family.__name__, (family,), attributes)
    BY_MODULE[family.__module__].append(Mistake(name, rule, symptom, Variant((part, *also))))
