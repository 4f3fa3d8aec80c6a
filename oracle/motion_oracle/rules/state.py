"""What changes as a case plays: the state of each motion, and the world that holds them."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Generic, Literal, Self, TypeAlias

from msgspec import Struct

from ..model import Create, Reaction, Sequence, Trigger
from ..trace import Status
from .arithmetic import Arithmetic, N
from .ids import rule
from .motion import Motion
from .sequences import Layout
from .values import Sample, Value
from .watch import Hit

PLAYING_STATUSES = frozenset({"Scheduled", "Delayed", "Playing"})

#: How far a top-level motion has come in its turn. An `optional` one is waiting, but may go without a turn.
Stage = Literal["waiting", "optional", "evaluated", "leaving", "done"]
#: Motions that LitMotion stores and updates together: their dispatcher, kind and number of components.
Store = tuple[str | None, str, int]


class Write(Struct, Generic[N], frozen=True, gc=False):
    """What an evaluation or a step has to write. None stands for NaN."""

    time: N
    value: Value[N] | None
    #: Whether it surely has the very bits of the evaluation before.
    repeats: bool = False


class Copyable(Struct, gc=False):
    if TYPE_CHECKING:
        # Every struct has it. `copy.copy` would take several times as long, for each motion in each frame.
        def __copy__(self) -> Self: ...


class State(Copyable, Generic[N], gc=False):
    """One motion as it is now. The rules change it in place, so a driver that needs the old one makes a copy."""

    motion: Motion[N]
    store: Store
    time: N
    speed: N
    #: The last write, at first `from`.
    held: Value[N] | None
    #: The reactions that have yet to run, and how often their events have fired.
    reactions: tuple[Reaction, ...]
    firings: dict[Trigger, int] = {}
    status: Status = "Scheduled"
    count: int = 0
    #: The status and the count that the last evaluation found, before it stored its own.
    previous_status: Status = "Scheduled"
    previous_count: int = 0
    preserved: bool = False
    in_sequence: bool = False
    #: The last evaluation, for as long as the way that its rounding went still counts.
    sample: Sample[N] | None = None
    stage: Stage = "waiting"
    undelivered: Write[N] | None = None
    #: Whether a callback or an error has canceled, completed or sought it since its delivery was due.
    interrupted: bool = False
    #: The traps that it has hit in this step, if they are watched for.
    hits: tuple[Hit, ...] = ()
    #: These three are a sequence's.
    layout: Layout[N] | None = None
    children: "Motions[N] | None" = None
    children_are: Literal["idle", "being moved", "canceled"] = "idle"

    @property
    def playing(self) -> bool:
        return self.status in PLAYING_STATUSES

    @property
    @rule("state.active-playing")
    def active(self) -> bool:
        return self.status in PLAYING_STATUSES or (self.preserved and self.status == "Completed")


#: The states that each motion can be in, by name. A driver may keep several, and gives a rule one at a time.
Motions: TypeAlias = dict[str, tuple[State[N], ...]]


class World(Copyable, Generic[N], gc=False):
    #: The top-level motions, oldest first.
    motions: Motions[N]
    #: In a frame: the motions whose delivery has not begun, and those that a callback has created.
    due: tuple[str, ...] = ()
    newborn: tuple[str, ...] = ()
    #: Whether a callback has created a motion in a full store, in this frame or step.
    has_grown: bool = False
    #: For each store that a callback has opened, the number of its first frame.
    first_frames: tuple[tuple[Store, int], ...] = ()
    #: For each shared target, the motion that wrote last, and what it wrote.
    targets: dict[str, tuple[Motion[N], Value[N] | None]] = {}

    def outermost(self, name: str) -> str | None:
        """The top-level motion that is this one or has it inside, if there is any."""
        if name in self.motions:
            return name
        for top, states in self.motions.items():
            if (layout := states[0].layout) and name in layout.child_around:
                return top
        return None


@rule("motion.initial-state", "pool.starts-clean", "pool.own-callbacks")
def new_state(state_type: type[State[N]], ar: Arithmetic[N], motion: Motion[N]) -> State[N]:
    return state_type(motion, store_of(motion.given), ar.zero, ar.one, motion.initial, motion.given.on)


def store_of(step: Create | Sequence) -> Store:
    if isinstance(step, Sequence):
        return step.dispatcher, "double", 1
    return step.dispatcher, step.kind, len(step.start) if isinstance(step.start, tuple) else 1


def with_descendants(name: str, states: tuple[State[N], ...]) -> Iterator[tuple[str, State[N]]]:
    """Each state of a motion, and each of everything inside it."""
    for state in states:
        yield name, state
        for child, of_child in (state.children or {}).items():
            yield from with_descendants(child, of_child)
