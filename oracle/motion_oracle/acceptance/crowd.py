"""Bounds what a crowd of linked motions can do, without trying the orders of their turns.

Each top-level motion is followed alone. A step that a callback makes on another motion is *sent* to that motion, which
may then receive it at any stage of the frame, or not at all. So every state that some order leads to is found, and
every way out of the specified domain. A few that no order leads to may be found as well.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import groupby
from typing import NamedTuple, TypeVar

from msgspec import Struct

from ..errors import TooManyCandidatesError
from ..links import Links
from ..model import CallbackStep, Create, Reaction, Sequence, Step, Tick, Trigger, child_names
from ..numbers.branches import DeadEndError
from ..numbers.enclosure import Enclosure
from ..rules import frames, steps, unspecified
from ..rules.motion import new_motion
from ..rules.quirks import Quirks
from ..rules.state import State, Store, World, Write, new_state, with_descendants
from .follower import Follower
from .groups import Candidate
from .written import Accepted, accepted_range

Subject = TypeVar("Subject")
#: A callback, by its motion, event and `nth`. None runs twice in one run of a case.
_Origin = tuple[str, Trigger, int]


class _Way(Struct, frozen=True, cache_hash=True, gc=False):
    #: None until the motion is created.
    state: State[Enclosure] | None
    is_due: bool = False
    is_newborn: bool = False


class _Sent(NamedTuple):
    #: All the steps that one callback makes on one motion.
    steps: list[CallbackStep]
    #: That of the sender's turn. It is None if another step can have set the callback off.
    store: Store | None


#: The ways of one motion, each with the callbacks whose steps it has surely received.
_Ways = dict[_Way, frozenset[_Origin]]
_UNBORN: _Ways = {_Way(None): frozenset()}


class Crowd(Follower):
    def __init__(self, quirks: Quirks, links: Links, most_branches: int) -> None:
        super().__init__(quirks, links, most_branches)
        #: What each shared target can hold.
        self.targets: dict[str, dict[Accepted | None, None]] = {}
        #: By top-level motion, the ways that a frame can change, and those that only a step can.
        self._moving: dict[str, _Ways] = {}
        self._resting: dict[str, _Ways] = {}
        self._sequence_around: dict[str, str] = {}
        #: The callbacks that may have run by now, with each motion that they act on. Once one surely has, it leaves.
        self._awaited: dict[tuple[_Origin, str], None] = {}
        #: Those of them of which some way of the motion cannot tell whether it has received the steps.
        self._untraceable: set[tuple[_Origin, str]] = set()
        #: What became of paused ways, which is the same in every frame unless other motions were involved.
        self._timeless: dict[Hashable, list[tuple[_Way, frozenset[_Origin]]]] = {}
        # These are for one frame or step.
        self._inboxes: dict[str, dict[_Origin, _Sent]] = {}
        self._unexplored: dict[str, None] = {}
        self._written: dict[str, dict[Accepted | None, None]] = {}
        self._surely_written: dict[str, set[str]] = {}
        self._has_grown = False
        # These are for the action being run.
        self._name, self._received = "", frozenset[_Origin]()
        self._involves_others = False
        self._callback: _Origin = ("", "value", 0)

    def take(self, step: Step) -> None:
        """Raises `OracleError` unless every order of turns is sure to be specified."""
        self.frame, self.tape.was_accepted = None, isinstance(step, Tick)
        if isinstance(step, Tick):
            for _ in frames.start_each_frame(self, step):
                self._run_round(list(self._moving), None)
        elif isinstance(step, Sequence):
            self._build(step)
        else:
            self._run_round([self._top(step.motion)], step)

    def states(self) -> Iterator[tuple[str, State[Enclosure]]]:
        for name in self._resting:
            yield from with_descendants(name, self._states_of(name))

    def _top(self, name: str) -> str:
        while name in self._sequence_around:
            name = self._sequence_around[name]
        return name

    def _ways_of(self, name: str) -> _Ways:
        return self._resting.get(name, _UNBORN) | self._moving.get(name, {})

    def _states_of(self, name: str) -> tuple[State[Enclosure], ...]:
        return tuple(way.state for way in self._ways_of(name) if way.state)

    def _build(self, step: Sequence) -> None:
        children = dict.fromkeys(map(self._top, child_names(step)))
        if any(_Way(None) in self._ways_of(child) for child in children) or step.motion in self._resting:
            raise TooManyCandidatesError(f"a motion of sequence '{step.motion}' may be created too late")
        built = self.successors(Candidate({c: self._states_of(c) for c in children}), steps.take_step, step)
        if self._branches.unspecified:
            raise self._branches.unspecified
        if not all(step.motion in world.motions for world in built):
            raise TooManyCandidatesError(f"sequence '{step.motion}' may be refused")
        for child in children:
            del self._resting[child]
            self._moving.pop(child, None)
            self._sequence_around[child] = step.motion
        self._resting[step.motion] = {}
        self._moving[step.motion] = {_Way(m): frozenset() for w in built for m in w.motions[step.motion]}

    # One frame, or one step of the case.

    def _run_round(self, names: list[str], step: CallbackStep | None) -> None:
        """Explores each motion again whenever a new step has been sent to it."""
        self.allow_turns(len(self.created))
        self._inboxes, self._written, self._surely_written = {}, {}, {}
        self._unexplored, self._has_grown, self.has_met_older = dict.fromkeys(names), False, False
        ends: dict[str, _Ways] = {}
        while self._unexplored:
            for name in list(self._unexplored):
                del self._unexplored[name]
                self._name = name
                ends[name] = self._in_step(step, name == names[0]) if step else self._in_frame()
        if self._branches.unspecified:
            raise self._branches.unspecified
        if self._has_grown and self.has_met_older:
            raise unspecified.after_growth("another motion")
        for name, ways in ends.items():
            self._name = name
            self._keep(ways, has_woken=step is not None or name in self._inboxes)
        overwritten = set[str]().union(*self._surely_written.values())
        for target, values in self._written.items():
            self.targets[target] = values if target in overwritten else self.targets.get(target, {}) | values
        self._drop_ways_left_behind()

    def _in_step(self, step: CallbackStep, is_subject: bool) -> _Ways:
        ways = self._ways_of(self._name)
        if not is_subject:
            return self._explored(ways.items())
        # All else happens inside this step, so the motion can receive nothing before it or after it.
        ends: _Ways = {}
        for way, received in ways.items():
            for end in self._after(way, received, self._take_own_step, step):
                self._add(ends, *end)
        return ends

    def _in_frame(self) -> _Ways:
        assert self.frame is not None
        name, dispatcher = self._name, self.frame.dispatcher
        ways = self._ways_of(name) if name in self._inboxes else self._moving[name]
        return self._explored(
            (_Way(m := way.state, bool(m and m.store[0] == dispatcher and m.status != "Disposed")), received)
            for way, received in ways.items()
        )

    def _explored(self, starts: Iterable[tuple[_Way, frozenset[_Origin]]]) -> _Ways:
        """Where the motion can end up, with the steps sent to it coming before, amid or after its turn."""
        name, unfinished, ways = self._name, list(starts), _Ways()
        inbox = list(self._inboxes.get(name, ()))
        if self._resting.get(name, _UNBORN) or not all(way.is_due for way, _ in unfinished):
            self._surely_written[name] = set()
        while unfinished:
            way, received = unfinished.pop()
            # With no steps to come, a way that is due cannot be met again.
            if inbox or not way.is_due:
                if not self._add(ways, way, received):
                    continue
                received = ways[way]
            if way.is_due:
                unfinished += self._after(way, received, self._finish_turn, name)
            if inbox and (awaited := [origin for origin in inbox if origin not in received]):
                unfinished += self._after(way, received, self._begin_turn, name) if way.is_due else []
                for origin in awaited:
                    unfinished += self._after(way, received, self._receive, origin)
        return {way: received for way, received in ways.items() if not way.is_due}

    def _add(self, ways: _Ways, way: _Way, received: frozenset[_Origin]) -> bool:
        """Says whether the way has to be explored, or explored again."""
        count = len(ways)
        if (known := ways.setdefault(way, received)) == received:
            return len(ways) > count
        self._untraceable.update((origin, self._name) for origin in known ^ received)
        ways[way] = known & received
        return not known <= received

    def _keep(self, ends: _Ways, has_woken: bool) -> None:
        name, moving = self._name, _Ways()
        resting = self._resting[name] = {} if has_woken else self._resting[name]
        for way, received in ends.items():
            m = way.state
            rests = m is None or m.status == "Disposed" or (not has_woken and self._stands_still(m))
            self._add(resting if rests else moving, _Way(m) if way.is_newborn else way, received)
        self._moving[name] = moving
        if not moving:
            del self._moving[name]

    def _stands_still(self, m: State[Enclosure]) -> bool:
        """Whether it is paused, and its turns change nothing and set nothing off."""
        if m.speed != self.ar.zero or m.children is not None or not (m.active and m.sample):
            return False
        has_settled = (m.status, m.count) == (m.previous_status, m.previous_count)
        is_watched = self._name in self.links.shared_targets or any(r.event == "value" for r in m.reactions)
        return has_settled and not is_watched

    def _drop_ways_left_behind(self) -> None:
        """Once a callback has run on every way of its motion, no way of another is still without its steps."""
        for origin, name in list(self._awaited):
            if (origin, name) in self._untraceable or not self._resting.keys() >= {origin[0], name}:
                del self._awaited[origin, name]
            elif self._has_surely_run(*origin):
                del self._awaited[origin, name]
                for kept in (self._moving, self._resting):
                    if name in kept:
                        kept[name] = {way: got for way, got in kept[name].items() if origin in got}

    def _has_surely_run(self, name: str, event: Trigger, nth: int) -> bool:
        return all(
            way.state and not any((each.event, each.nth) == (event, nth) for each in way.state.reactions)
            for ways in (self._resting, self._moving)
            for way in ways.get(name, ())
        )

    # One action, in a world that holds just the motion being explored.

    def _after(
        self, way: _Way, received: frozenset[_Origin], action: Callable[[Subject], None], subject: Subject
    ) -> list[tuple[_Way, frozenset[_Origin]]]:
        name, m = self._name, way.state
        is_timeless = m and m.speed == self.ar.zero and self.frame and m.children is None
        if is_timeless and (known := self._timeless.get(key := (way, received, action, subject))):
            return known
        world = Candidate({name: (m,)} if m else {}, (name,) * way.is_due, (name,) * way.is_newborn)
        found: list[tuple[_Way, frozenset[_Origin]]] = []

        def run(_: Follower, subject: Subject) -> None:
            self._received, self.store_in_turn = received, None
            action(subject)
            world = self.world
            for m in world.motions[name]:
                found.append((_Way(m, bool(world.due), bool(world.newborn)), self._received))

        self.spend_turns(1)
        self._involves_others = name in self.links.shared_targets
        self.successors(world, run, subject)
        if is_timeless and not self._involves_others:
            self._timeless[key] = found
        return found

    def _take_own_step(self, step: CallbackStep) -> None:
        steps.take_step(self, step)
        self._note_targets()

    def _begin_turn(self, name: str) -> None:
        self.act(self.world.motions, name, frames.begin_turn)

    def _finish_turn(self, name: str) -> None:
        self.take_turn(name)
        self._note_targets()

    def _note_targets(self) -> None:
        if self.links.shared_targets:
            written = self.world.targets
            self._surely_written.setdefault(self._name, set(written)).intersection_update(written)

    def _receive(self, origin: _Origin) -> None:
        sent, outer = self._inboxes[self._name][origin], self.store_in_turn
        self._received |= {origin}
        for index, step in enumerate(sent.steps):
            if index:
                self._receive_answers()
            self.store_in_turn = sent.store if isinstance(step, Create) else None
            super().make_steps([step])
        self.store_in_turn = outer
        self._has_grown |= self.world.has_grown
        if self.world.first_frames:
            raise TooManyCandidatesError(
                f"a callback creates '{self._name}', the first of its kind on a dispatcher"
            )

    def make_steps(self, callback: Iterable[CallbackStep]) -> None:
        super().reach_out()
        origin, made, by_motion = self._callback, list(callback), dict[str, list[CallbackStep]]()
        for step in made:
            if isinstance(step, Sequence):
                raise TooManyCandidatesError(f"a callback builds sequence '{step.motion}'")
            by_motion.setdefault(self._top(step.motion), []).append(step)
        for name, its_steps in by_motion.items():
            self.has_met_older |= not isinstance(its_steps[0], Create)
            if name != self._name:
                self._send(origin, name, its_steps)
        for is_own, run in groupby(made, lambda step: self._top(step.motion) == self._name):
            if is_own:
                super().make_steps(run)
            else:
                self._receive_answers()

    def _send(self, origin: _Origin, name: str, made: list[CallbackStep]) -> None:
        inbox = self._inboxes.setdefault(name, {})
        if origin not in inbox or inbox[origin].store not in (None, self.store_in_turn):
            inbox[origin] = _Sent(made, None if origin in inbox else self.store_in_turn)
            self._unexplored[name] = self._awaited[origin, name] = None

    def _receive_answers(self) -> None:
        """A callback's steps on other motions can set off callbacks that act on this one, before it goes on."""
        self._involves_others = True
        motions, inbox = self.world.motions, self._inboxes.get(self._name, {})
        while answers := [
            origin for origin, sent in inbox.items() if not (sent.store or origin in self._received)
        ]:
            if (answer := self._pick([None, *answers])) is None:
                return
            before = tuple(m.__copy__() for m in motions[self._name])
            self._receive(answer)
            if motions[self._name] == before:
                self._untraceable.add((answer, self._name))
                raise DeadEndError

    # What the rules ask of a driver, where it differs from following whole worlds.

    def meet(self, name: str) -> None:
        """Each stage is a way of its own here, except for a motion that this very callback may have created."""
        if name in self.world.newborn:
            self._met = set()
            super().meet(name)

    def reach_out(self) -> None:
        """A write to a shared target is only noted, so the states of a sequence's children can stay apart."""
        if self._is_apart:
            self._surely_written[self._name] = set()

    def worlds(self) -> Iterable[World[Enclosure]]:
        """One world for each state that is alive, and for each motion that may have been created just now."""
        alive = ((name, m) for name in self._resting for m in self._states_of(name))
        sent = (step for inbox in self._inboxes.values() for each in inbox.values() for step in each.steps)
        newborn = (
            (step.motion, new_state(self.state_type, self.ar, new_motion(self.ar, step)))
            for step in sent
            if isinstance(step, Create) and step.motion != self._name
        )
        return [World({name: (m,)}) for name, m in (*alive, *newborn)]

    def _place_may_be_hidden(self, child: str) -> bool:
        """Every write counts as one that may be the last, so only callbacks make a child's place matter."""
        given = self.created[child].given
        return child in self.links.steering and (bool(given.on) or isinstance(given, Sequence))

    def report_write(self, m: State[Enclosure], write: Write[Enclosure]) -> None:
        if (target := self.links.shared_targets.get(m.motion.name)) is not None:
            self._written.setdefault(target, {})[accepted_range(m.motion, write.value)] = None

    def report_callback(self, m: State[Enclosure], reaction: Reaction) -> None:
        self._callback = (m.motion.name, reaction.event, reaction.nth)
        self._involves_others = True
        super().report_callback(m, reaction)
