"""What the transformations share: the times at which their fixed cases act, and acting from a callback."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from ..errors import NothingToJudgeError, assume
from ..layout import Layout
from ..program import BEAT, Move
from ..route import Route, Silence

#: A callback comes on a boundary, and a library may be late for it, so the time after it is only roughly known.
_ROUGHLY = 5


def early(layout: Layout) -> int:
    """The first beat in which the program plays."""
    return max(layout.root.delay, 0) // BEAT + 1


def late(layout: Layout) -> int:
    return layout.length // BEAT


def middle(layout: Layout) -> int:
    return (early(layout) + late(layout) + 1) // 2


def from_callbacks(op: str, layout: Layout, **fields: Any) -> Iterator[Move]:
    """A move from the first of each kind of callback that the program has."""
    yield from (Move(op=op, by=event, **fields) for event in ("start", "loop", "complete"))
    for move in (Move(op=op, by="complete", **fields), Move(op=op, by="call", **fields)):
        kind = "call" if move.by == "call" else "tween"
        numbers = (n for n, node in enumerate(layout.nodes) if n and node.part.kind == kind and node.ends)
        yield from [replace(move, of=number) for number in numbers][:1]


class Callback:
    """Has the route make a step in the callback that a move names, and plays to just past it."""

    def __init__(self, route: Route, move: Move, step: Struct) -> None:
        layout = route.layout
        assume(move.of < len(layout.nodes) and layout.root.delay >= 0)
        self._route, self._event = route, move.by
        self._node = node = layout.nodes[move.of]
        assume(not node.is_in_eased and (move.by == "call") == (node.part.kind == "call"))
        assume(node.once or move.by == "call")
        if move.by == "loop":
            assume(
                node is layout.root and node.part.loops != 1 and node.period == node.once and not node.turns
            )
        time = {"loop": node.begins + node.once, "complete": node.ends}.get(move.by, node.begins)
        self.is_at_the_end = node is layout.root and move.by == "complete"
        # It comes in a frame of its own, and not while the program is being built or is ending.
        assume(not layout.is_endless if self.is_at_the_end else 0 < time < layout.length - BEAT)
        assume(self.is_at_the_end or not (node.is_last and move.by != "start"))
        # A sequence around the program need not complete once its only child's callback has acted on it.
        assume(not self.is_at_the_end or route.handle == node.name)
        route.react(node.name, move.by, step)
        route.needs |= {"sequence.child_events"} if node.name != route.handle and move.by != "call" else set()
        route.claims.append(self.place)
        route.tell(f"after a {type(step).__name__.lower()} step from the {move.by} callback of {node.name}")
        route.leave_path("any", _ROUGHLY)
        #: The frames since the callback, if it came on time.
        self.since = 2 * BEAT + BEAT // 2
        route.tick(time + self.since)
        route.time = time + self.since
        self._last_step = route.last

    def place(self) -> tuple[int, int, int]:
        """The step, the frame in it and the index among the step's events."""
        for step, entry in enumerate(self._route.trace[: self._last_step + 1]):
            for index, event in enumerate(entry.events):
                if (event.motion, event.event) == (self._node.name, self._event):
                    return step, event.frame or 0, index
        raise NothingToJudgeError(
            "the callback did not come on time, which is for the laws of plain playback to say"
        )

    def silence_follows(self, when: str) -> None:
        """From the next frame on."""

        def beginning() -> tuple[int, int]:
            step, frame, _ = self.place()
            return step, frame + 1

        self._route.silences.append(Silence(beginning, self._route.last, when))
