"""What the rules ask of whoever runs them. Exact playback is one driver, and the search behind the judge the other."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Generic, Literal, ParamSpec, TypeVar

from .. import model
from ..domain import MAX_CALLBACK_DEPTH, too_deep
from ..errors import InvalidCaseError
from ..links import Links
from ..trace import Refusal
from . import frames, steps, unspecified
from .arithmetic import Arithmetic, N
from .ids import rule
from .motion import Motion, new_motion
from .quirks import Quirks
from .sequences import Layout, Tie, lay_out
from .state import Motions, State, Store, World, Write, new_state, with_descendants
from .watch import Watch

T = TypeVar("T")
Arguments = ParamSpec("Arguments")


class Interpreter(ABC, Generic[N]):
    """Stops at each event and at each open choice, by calling one of the abstract methods."""

    #: A driver may keep notes of its own on each state, in a subclass.
    state_type: type[State[N]] = State

    def __init__(self, ar: Arithmetic[N], quirks: Quirks, links: Links) -> None:
        self.ar, self.quirks, self.links = ar, quirks, links
        self.world: World[N] = World({})
        self.watch: Watch[N] = Watch()
        #: Disposed motions and what was inside them. They are out of the world, so that they cost nothing.
        self.gone: Motions[N] = {}
        #: Those that a frame has disposed, and that the driver has yet to move there, as an ordered set.
        self.disposed: dict[str, None] = {}
        #: For all that was inside a disposed sequence, the number of the frame that disposed of that sequence.
        self.released_in: dict[str, int] = {}
        #: What a refused sequence had already taken in. Nothing more is specified about these.
        self.abandoned: set[str] = set()
        #: The frame that is running, and the latest of each dispatcher.
        self.frame: frames.Frame[N] | None = None
        self.latest_frames: dict[str | None, frames.Frame[N]] = {}
        #: For each store that the case's own steps have opened on a named dispatcher, the number of its first frame.
        self.first_frames: dict[Store, int] = {}
        #: The stores in which a disposal may have changed the order.
        self.reordered: set[Store] = set()
        #: The store of the motion whose turn it is.
        self.store_in_turn: Store | None = None
        self.is_in_callback = False
        self._callback_depth = 0
        #: Every motion so far, on any way that the case can have gone.
        self.created: dict[str, Motion[N]] = {}
        self._layouts: dict[str, Layout[N]] = {}

    # Choices that the specification leaves open.

    @abstractmethod
    def deciding(self, rule: Callable[Arguments, T]) -> Callable[Arguments, T]:
        """A rule about numbers, made to give one of its results where rounding leaves several open."""

    @abstractmethod
    def choose(self, options: Sequence[T]) -> T:
        """Any of these conforms. The first is what exact playback takes."""

    @abstractmethod
    def in_turn(self, sequence: State[N], order: Callable[[], list[Tie]]) -> Iterable[str]:
        """A sequence's children in this order, with each tie broken in any way."""

    @abstractmethod
    def meet(self, name: str) -> None:
        """A callback is about to make a step on this motion, which may first come to any of its `later_stages`."""

    # Events.

    @abstractmethod
    def report_write(self, m: State[N], write: Write[N]) -> None: ...

    @abstractmethod
    def report_event(self, m: State[N], event: model.Trigger | Literal["error"]) -> None: ...

    @abstractmethod
    def report_callback(self, m: State[N], reaction: model.Reaction) -> None:
        """The event that was just reported sets off this reaction."""

    @abstractmethod
    def report_refusal(self, name: str, refusal: Refusal | None) -> None:
        """Every step reports whether it is refused, before it does anything."""

    # Access to states, which lets the search keep the possibilities of each motion apart.

    @abstractmethod
    def act(self, motions: Motions[N], name: str, action: "Callable[[Interpreter[N], State[N]], T]") -> T:
        """Runs an action on one motion. It may change that state, and more only once it has called `reach_out`."""

    @abstractmethod
    def reach_out(self) -> None: ...

    @abstractmethod
    def worlds(self) -> Iterable[World[N]]:
        """Worlds that hold every live motion once."""

    # What all drivers share.

    def last_frame(self, dispatcher: str | None) -> frames.Frame[N]:
        return self.latest_frames.get(dispatcher) or frames.before_first_frame(self.ar, dispatcher)

    def take_turn(self, name: str) -> None:
        """Runs the turn of a motion that is due, where its callbacks can act on the others."""
        world = self.world
        index = world.due.index(name)
        world.due = world.due[:index] + world.due[index + 1 :]
        self.store_in_turn = world.motions[name][0].store
        self.act(world.motions, name, frames.take_turn)

    def make_steps(self, callback: Iterable[model.CallbackStep]) -> None:
        self.reach_out()
        if self._callback_depth == MAX_CALLBACK_DEPTH:
            raise too_deep()
        self._callback_depth += 1
        self.is_in_callback = True
        try:
            for step in callback:
                steps.take_step(self, step)
        finally:
            self._callback_depth -= 1
            self.is_in_callback = self._callback_depth > 0

    def motion_of(self, step: model.Create) -> Motion[N]:
        if self._is_new(step):
            self.created[step.motion] = new_motion(self.ar, step)
        return self.created[step.motion]

    def layout_of(self, step: model.Sequence) -> Layout[N]:
        if self._is_new(step):
            layout = self._layouts[step.motion] = lay_out(self.ar, step, self.created, self._layouts)
            self.created[step.motion] = layout.motion
        return self._layouts[step.motion]

    def _is_new(self, step: model.Create | model.Sequence) -> bool:
        """A driver can run one step many times, and each must give the same motion."""
        if (name := step.motion) not in self.created:
            return True
        is_taken = name in self.gone or name in self.abandoned or self.world.outermost(name)
        if is_taken or self.created[name].given is not step:
            raise InvalidCaseError(f"the name '{name}' is already in use")
        return False

    @rule("pool.stale-handle")
    def gone_motions(self, name: str) -> Motions[N]:
        """Finds a motion that is not in the world, or says why a step cannot name it."""
        unspecified.check_absent(self, name)
        if name not in self.gone:
            raise InvalidCaseError(f"there is no motion named '{name}' at this step")
        if self.gone[name][0].in_sequence:
            return self.released_child(name)
        return {name: self.gone[name]}

    @rule("sequence.releases")
    def released_child(self, name: str) -> Motions[N]:
        """The child of a disposed sequence is disposed too."""
        child = new_state(self.state_type, self.ar, self.created[name])
        unspecified.check_released(self, child)
        child.status = "Disposed"
        return {name: (child,)}

    def retire(self, family: Iterable[tuple[str, State[N]]]) -> list[str]:
        """Notes a disposed motion and all that was inside it as gone, and gives their names."""
        found: dict[str, list[State[N]]] = {}
        for name, state in family:
            found.setdefault(name, []).append(state)
        self.gone |= {name: tuple(states) for name, states in found.items()}
        return list(found)

    def abandon(self, names: list[str]) -> None:
        unspecified.check_abandoned(self, names)
        for name in names:
            for each, state in with_descendants(name, self.world.motions.pop(name)):
                self.abandoned.add(each)
                self.reordered.add(state.store)
