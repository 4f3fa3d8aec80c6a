"""Where the rules tell an onlooker that they have come to a trap: a result that is right, but surprises a game."""

from typing import TYPE_CHECKING, Generic

from .arithmetic import N
from .values import Value

if TYPE_CHECKING:
    from .state import State


class Hit(str):
    """A trap's rule. Its frame is not compared, so ways that differ in that alone are the same way."""

    frame: int | None = None


class Watch(Generic[N]):
    """This one looks away. No watch changes what the rules do."""

    def hit(self, m: "State[N]", rule: str) -> None:
        """A quirk has made a difference to the motion's events or its time."""

    def evaluated(self, m: "State[N]") -> None:
        """The motion has its new time, count and sample."""

    def completed(self, m: "State[N]", value: Value[N] | None) -> None:
        """The `complete` step is about to write this value."""
