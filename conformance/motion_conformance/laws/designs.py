"""How a claim asks whether a library has a design."""

from collections.abc import Callable

from .excuses import Excuse


class Designs:
    def __init__(self, has: Callable[[Excuse], bool] | None = None) -> None:
        """Without `has`, the case is being asked as evidence, and takes what it sees for a design."""
        self._has = has
        #: The designs that this case has shown.
        self.shown: list[Excuse] = []
        #: Whether an allowance was made that the laws' first edition did not make, so its baselines differ.
        self.is_let_off = False

    def has(self, excuse: Excuse) -> bool:
        return bool(self._has and self._has(excuse))

    def allows(self, excuse: Excuse) -> bool:
        """For a claim that has just seen the library behave in this very way."""
        self.shown.append(excuse)
        return self._has is None or self.has(excuse)
