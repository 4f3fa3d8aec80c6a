"""A motion's state, with what the search has to know about it besides."""

from ..numbers.enclosure import Enclosure
from ..rules.state import State


class Followed(State[Enclosure], gc=False):
    """Every state that the follower gives to the rules is one of these."""

    #: Whether a rule is at work on this very object, which must then not be copied again.
    is_in_use: bool = False
    #: How many events of each kind it explains, where their order is not judged.
    explained: tuple[int, ...] = (0, 0, 0, 0, 0)

    def __hash__(self) -> int:
        children = tuple(self.children.values()) if self.children else ()
        return hash((self.status, self.time, self.count, self.held, self.stage, self.explained, children))
