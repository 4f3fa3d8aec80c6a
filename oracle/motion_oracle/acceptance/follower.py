"""The driver that follows every way that the specification allows, and gives one up when the tape contradicts it.

Most actions meet no choice, and simply run. Any other is tried *apart*: on each state of one motion, with the rest of
the world untouched. The motion keeps all the states that come through, so twelve children on a boundary are twelve
pairs of states and not 4,096 worlds. Only an action that reaches out to other motions is run again in whole worlds.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import Any, Literal, ParamSpec, TypeVar

from ..errors import TooManyCandidatesError, UnspecifiedError
from ..links import Links
from ..model import CallbackStep, Reaction, Trigger
from ..numbers.branches import ADVICE, DeadEndError, OpenChoiceError, require_few
from ..numbers.enclosing import Enclosing
from ..numbers.enclosure import Enclosure
from ..rules import frames
from ..rules.interpreter import Interpreter
from ..rules.quirks import Quirks
from ..rules.sequences import Tie
from ..rules.state import Motions, State, World, Write
from ..trace import Refusal
from .followed import Followed
from .groups import Candidate, Group
from .random_writes import RandomWrites
from .tape import Tape

T = TypeVar("T")
Arguments = ParamSpec("Arguments")
States = tuple[State[Enclosure], ...]
Action = Callable[[Interpreter[Enclosure], State[Enclosure]], T]
Subject = TypeVar("Subject")
#: What the rest of the world can see of an action: how far it has read, and its result.
Effect = tuple[int, Any]
MAX_TURNS = 100_000


class _ReachesOutError(Exception):
    """An action that was tried apart has to be run as part of a whole way."""


class Follower(Interpreter[Enclosure]):
    ar: Enclosing
    state_type = Followed

    def __init__(
        self, quirks: Quirks, links: Links, most_branches: int, value_resolution: float = 0.0
    ) -> None:
        super().__init__(Enclosing(most_branches), quirks, links)
        self.tape = Tape(value_resolution)
        self.random_writes = RandomWrites(value_resolution)
        #: The groups that have a live motion or a shared target, as an ordered set, and the one being followed.
        self.groups: dict[Group, None] = {}
        self.group: Group | None = None
        self.has_reached_out = False
        #: The motions that callbacks have met in this turn, and whether any was there before this frame or step.
        self._met: set[str] = set()
        self.has_met_older = False
        #: Whether some choice other than rounding has been open so far.
        self.met_open_turn = False
        #: The reactions that have run on any way that the case can have gone: their motion, event and `nth`.
        self.reactions_run: set[tuple[str, Trigger, int]] = set()
        #: The limit on trying orders: so many turns, beyond `turns_each` for each motion in each frame.
        self.most_turns, self.turns_each = MAX_TURNS, 8
        self._turns_left = self.most_turns
        self._branches = self.ar.branches
        self._is_apart = self._is_unnoticed = self._is_plain = False

    def allow_turns(self, motions: int) -> None:
        """A frame begins. What others left unused is not saved up, so a refusal comes soon even in a long case."""
        self._turns_left = min(self._turns_left, self.most_turns) + self.turns_each * motions

    def spend_turns(self, count: int) -> None:
        self._turns_left -= count
        if self._turns_left < 0:
            raise TooManyCandidatesError(
                f"trying the orders in which its linked motions can go takes over {self.most_turns:,} turns. {ADVICE}"
            )

    def successors(
        self, candidate: Candidate, action: Callable[["Follower", Subject], object], subject: Subject
    ) -> list[Candidate]:
        """What can become of a candidate through an action on its world."""
        branches = self._branches
        branches.is_sure = True
        try:
            return [self._one_way(candidate, action, subject)]
        except DeadEndError:
            return []
        except (OpenChoiceError, UnspecifiedError):
            pass
        finally:
            branches.is_sure = False
        return branches.each_way(self._one_way, candidate, action, subject)

    def _one_way(
        self, candidate: Candidate, action: Callable[["Follower", Subject], object], subject: Subject
    ) -> Candidate:
        tape = self.tape
        self.world = successor = candidate.__copy__()
        successor.motions, tape.cursor = candidate.motions.copy(), candidate.cursor
        action(self, subject)
        successor.cursor = tape.cursor
        return successor

    def act(self, motions: Motions[Enclosure], name: str, action: Action[T]) -> T:
        states: tuple[Followed, ...] = motions[name]  # type: ignore[assignment]
        if (state := states[0]).is_in_use:
            return action(self, state)
        if not self._branches.is_sure or len(states) > 1:
            if self._branches.is_sure:
                raise OpenChoiceError
            if outcome := self._branches.choose_among(self._apart, states, action):
                (self.tape.cursor, result), motions[name] = outcome
                return result  # type: ignore[no-any-return]
            state = self._pick(states)
        m = state.__copy__()
        m.is_in_use, motions[name] = True, (m,)
        if m.children:
            m.children = m.children.copy()
        result = action(self, m)
        m.is_in_use = False
        return result

    def _apart(self, states: States, action: Action[Any]) -> Sequence[tuple[Effect, States] | None]:
        """The states that an action can leave a motion in, by its effect. Just None, if it reaches out."""
        tape, was_apart = self.tape, self._is_apart
        cursor, noted = tape.cursor, len(tape.mismatches)
        self._is_apart = True
        try:
            found = self._branches.each_way(self._on_a_copy, states[0], cursor, action)
            for state in states[1:]:
                found += self._branches.each_way(self._on_a_copy, state, cursor, action)
        except _ReachesOutError:
            if was_apart:
                raise
            return [None]
        finally:
            self._is_apart, tape.cursor = was_apart, cursor
        if found and len(tape.mismatches) > noted:
            del tape.mismatches[noted:]
        if len(found) < 2:
            return found
        outcomes = _by_effect(found)
        if states[0].in_sequence and self.group and not self.group.is_linked:
            # Without callbacks nothing comes back to a child, so it would be in vain to try its siblings.
            name = states[0].motion.name
            return [each for each in outcomes if not tape.is_overdue(name, each[0][0])] or outcomes
        return outcomes

    def _on_a_copy(self, state: State[Enclosure], cursor: int, action: Action[Any]) -> tuple[Effect, States]:
        self.tape.cursor = cursor
        m = state.__copy__()
        if m.children:
            m.children = m.children.copy()
        result = action(self, m)
        return (self.tape.cursor, result), (m,)

    def reach_out(self) -> None:
        if self._is_unnoticed:
            raise DeadEndError
        if self._is_apart:
            raise _ReachesOutError
        self.has_reached_out = True

    def make_steps(self, callback: Iterable[CallbackStep]) -> None:
        if self._is_plain:
            raise OpenChoiceError
        super().make_steps(callback)

    def try_plain_turn(self, world: Candidate, name: str) -> bool:
        """Takes a turn in this very world, if it reads the tape, meets no choice and makes no step. It stays `due`."""
        tape, states, targets = self.tape, world.motions[name], world.targets
        self.world, tape.cursor, noted = world, world.cursor, len(tape.mismatches)
        self._is_plain = self._branches.is_sure = True
        try:
            self.act(world.motions, name, frames.take_turn)
        except (DeadEndError, OpenChoiceError, UnspecifiedError):
            tape.cursor = world.cursor
        finally:
            self._is_plain = self._branches.is_sure = False
        if tape.cursor > world.cursor:
            world.cursor = tape.cursor
            return True
        world.motions[name], world.targets = states, targets
        del tape.mismatches[noted:]
        return False

    def unnoticed(self, action: Action[None], m: State[Enclosure]) -> None:
        """Runs an action that counts only if it neither reaches out nor has a place in the order of events."""
        cursor, self._is_unnoticed = self.tape.cursor, True
        try:
            action(self, m)
        finally:
            self._is_unnoticed = False
        if self.tape.cursor != cursor:
            raise DeadEndError

    def take_turn(self, name: str) -> None:
        self._met = set()
        super().take_turn(name)

    def meet(self, name: str) -> None:
        world = self.world
        self.has_met_older |= name not in world.newborn
        # No stage changes during one turn, so it is chosen just once.
        if (top := world.outermost(name)) is not None and top in world.due and top not in self._met:
            self._met.add(top)
            self.act(world.motions, top, lambda _, m: self._move_on(m))

    def _move_on(self, m: State[Enclosure]) -> None:
        stage = self.choose(frames.later_stages(m))
        if stage != m.stage:
            frames.begin_turn(self, m)
        if stage == "done":
            # A delivery that a trace or a callback would notice has its own place in the order of turns.
            self.unnoticed(frames.end_turn, m)

    def worlds(self) -> Iterable[World[Enclosure]]:
        return [self.world, *(group.candidates[0] for group in self.groups if group is not self.group)]

    def deciding(self, rule: Callable[Arguments, T]) -> Callable[Arguments, T]:
        return rule if self._branches.is_sure else partial(self._any_result, rule)

    def _any_result(self, rule: Callable[..., T], *args: object) -> T:
        return self._pick(self.ar.explore(rule, *args))

    def choose(self, options: Sequence[T]) -> T:
        self.met_open_turn |= len(options) > 1
        return self._pick(options)

    def _pick(self, options: Sequence[T]) -> T:
        if not options:
            raise DeadEndError
        return options[self._branches.choose(len(options)) if len(options) > 1 else 0]

    def in_turn(self, sequence: State[Enclosure], order: Callable[[], list[Tie]]) -> Iterable[str]:
        if not self.tape.is_ordered and (self._is_apart or not self.links.triggers):
            # Nothing can tell one order from another, so the order of adding will do.
            return list(sequence.children or ())
        return chain.from_iterable(self._untied(sequence, tie) if len(tie) > 1 else tie for tie in order())

    def _untied(self, sequence: State[Enclosure], tie: Tie) -> Iterator[str]:
        """The tape tells which child is next. Only those whose place can matter without showing there are tried."""
        assert sequence.layout is not None
        tape, left = self.tape, dict.fromkeys(tie)
        hidden = [child for child in tie if self._place_may_be_hidden(child)] if self.links.triggers else []
        self.spend_turns(len(hidden) if self.frame else 0)
        while len(left) > 1:
            options = [child for child in hidden if child in left]
            if tape.is_ordered and tape.cursor < len(tape.stream):
                shown = sequence.layout.child_around.get(tape.stream[tape.cursor].motion)
                options += [shown] if shown in left and shown not in options else []
            if not options:
                break
            del left[child := self.choose(options)]
            yield child
        yield from left

    def _place_may_be_hidden(self, child: str) -> bool:
        if not self._is_apart and child in self.links.steered:
            return True
        return self.can_reach_out_unseen(child) if self.tape.is_ordered else child in self.links.steering

    def can_reach_out_unseen(self, name: str) -> bool:
        """Whether it can set off a callback with an event that has no place in the judged order."""
        triggers = self.links.triggers.get(name)
        return triggers is not None and not (self.tape.is_ordered and triggers <= self.tape.kinds)

    def report_write(self, m: State[Enclosure], write: Write[Enclosure]) -> None:
        if "value" in self.tape.kinds:
            event = self.tape.read_write(m, write)
            if m.motion.is_random:
                self.random_writes.note(event, m.motion, write)

    def report_event(self, m: State[Enclosure], event: Trigger | Literal["error"]) -> None:
        if event in self.tape.kinds:
            self.tape.read_event(m, event)

    def report_callback(self, m: State[Enclosure], reaction: Reaction) -> None:
        self.reactions_run.add((m.motion.name, reaction.event, reaction.nth))

    def report_refusal(self, name: str, refusal: Refusal | None) -> None:
        if not self.is_in_callback:
            self.tape.read_own_refusal(name, refusal)
        elif refusal and "refused" in self.tape.kinds:
            self.tape.read_refusal(name, refusal)


def _by_effect(found: list[tuple[Effect, States]]) -> list[tuple[Effect, States]]:
    distinct: dict[Effect, dict[State[Enclosure], None]] = {}
    for effect, (state,) in found:
        distinct.setdefault(effect, {})[state] = None
    require_few(sum(map(len, distinct.values())))
    return [(effect, tuple(states)) for effect, states in distinct.items()]
