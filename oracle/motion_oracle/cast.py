"""The motions of a case by name, and which are inside which. Rounding never decides any of this."""

from collections.abc import Iterator
from typing import Generic

from .domain import MAX_SEQUENCE_DEPTH
from .errors import InvalidCaseError
from .model import Sequence
from .rules.arithmetic import N
from .rules.motion import Motion
from .rules.sequences import child_names


class Cast(Generic[N]):
    def __init__(self) -> None:
        self.motions: dict[str, Motion[N]] = {}
        self.top_level: dict[str, Motion[N]] = {}
        #: For each motion, the outermost sequence around it, or else itself.
        self.outermost: dict[str, str] = {}

    def add(self, motion: Motion[N]) -> None:
        if motion.name in self.motions:
            raise InvalidCaseError(f"the name '{motion.name}' is already in use")
        self.motions[motion.name] = self.top_level[motion.name] = motion
        for child, _ in motion.children or ():
            del self.top_level[child.name]
        self._claim(motion, motion.name, depth=0)

    def _claim(self, motion: Motion[N], outermost: str, depth: int) -> None:
        if depth > MAX_SEQUENCE_DEPTH:
            raise InvalidCaseError(f"sequences are nested deeper than the limit of {MAX_SEQUENCE_DEPTH}")
        self.outermost[motion.name] = outermost
        for child, _ in motion.children or ():
            self._claim(child, outermost, depth + 1)

    def find(self, name: str) -> Motion[N]:
        if name not in self.motions:
            raise InvalidCaseError(f"there is no motion named '{name}' at this step")
        return self.motions[name]

    def items_of(self, sequence: Sequence) -> Iterator[tuple[str, bool]]:
        """Each motion that the step adds, and whether it is inside a sequence by then."""
        added: set[str] = set()
        for name in child_names(sequence):
            yield name, name in added or name not in self.top_level
            added.add(name)
