"""The events of one step of a trace, laid out so that each candidate can read them at its own pace.

Where order is judged, a candidate reads its group's events from first to last. Where it is not, each motion reads its
own events of each kind.
"""

from collections.abc import Container, Hashable, Mapping, Sequence
from operator import add

from ..numbers.branches import DeadEndError
from ..numbers.enclosure import Enclosure
from ..rules.state import State, Write
from ..trace import Event, EventKind, Refusal
from .followed import Followed
from .groups import Group
from .mismatch import Mismatch, Problem
from .observations import OF_EVENT, Observation, observed_events
from .written import accepted_range, admits, is_within

#: Where `Followed.explained` counts each kind. A `refused` event can name a motion that has no state.
_SLOTS: dict[EventKind, int] = {"value": 0, "loop": 1, "complete": 2, "cancel": 3, "error": 4}
_NONE_READ = (0,) * len(_SLOTS)
_Track = tuple[list[Event], ...]
_EMPTY_TRACK: _Track = ([],) * len(_SLOTS)


class Tape:
    def __init__(self, value_resolution: float) -> None:
        self.resolution = value_resolution
        #: Why ways were given up, since the last time that one came through.
        self.mismatches: list[Mismatch] = []
        #: The index of the frame being run, or None outside a tick.
        self.frame: int | None = None
        self.is_last_frame = False
        self.kinds: frozenset[EventKind] = frozenset()
        self.is_ordered = False
        #: For each group with a judged event, those that it must read in order. None is for unknown motions.
        self.streams: dict[Group | None, list[Event]] = {}
        #: Those of the group being followed, and how many the way being run has read.
        self.stream: Sequence[Event] = ()
        self.cursor = 0
        #: Each motion's events by kind, where order is not judged, and how many such it had in earlier steps.
        self.tracks: dict[str, _Track] = {}
        self._earlier: dict[str, tuple[int, ...]] = {}
        self._judges_counts = self.judges_refusal = False
        #: What the trace says of the step's own refusal, and whether any way has accepted the step.
        self.refusal: Refusal | None = None
        self.was_accepted = False

    def observe(self, observed: frozenset[Observation]) -> None:
        self.kinds = observed_events(observed)
        self.is_ordered, self._judges_counts = "order" in observed, "loop_count" in observed
        self.judges_refusal = "refusal" in observed

    def load(
        self, events: tuple[Event, ...], group_of: Mapping[Hashable, Group], ignored: Container[str]
    ) -> None:
        streams: dict[Group | None, list[Event]] = {}
        self.streams, self.frame = streams, None
        if self.tracks:
            self.tracks = {}
        for event in events:
            if event.event in self.kinds and event.motion not in ignored:
                if (group := group_of.get(event.motion)) not in streams:
                    streams[group] = []
                if self.is_ordered or event.event == "refused":
                    streams[group].append(event)
                else:
                    if event.motion not in self.tracks:
                        self.tracks[event.motion] = tuple([] for _ in _SLOTS)
                    self.tracks[event.motion][_SLOTS[event.event]].append(event)

    def close_step(self) -> None:
        for name, track in self.tracks.items():
            self._earlier[name] = tuple(map(add, self._earlier.get(name, _NONE_READ), map(len, track)))

    def read_write(self, m: State[Enclosure], write: Write[Enclosure]) -> Event:
        motion, value = m.motion, write.value
        event = self._next(m, "value")
        if event is not None and (
            is_within(motion, value, event.value) or admits(motion, value, event.value, self.resolution)
        ):
            return event
        accepted = accepted_range(motion, value, self.resolution)
        if event is None:
            raise self._dead_end(m, "writes", "missing", accepted)
        raise self._dead_end(m, "writes", "wrong", accepted, event.value, has_read=True)

    def read_event(self, m: State[Enclosure], kind: EventKind) -> None:
        event = self._next(m, kind)
        if event is None:
            raise self._dead_end(m, OF_EVENT[kind], "missing", m.count)
        if kind == "loop" and self._judges_counts and event.loops != m.count:
            raise self._dead_end(m, "loop_count", "wrong", m.count, event.loops, has_read=True)

    def read_own_refusal(self, name: str, refusal: Refusal | None) -> None:
        if self.refusal != refusal and self.judges_refusal:
            self.mismatches.append(Mismatch("refusal", name, "wrong", refusal, self.refusal, reach=-1))
            raise DeadEndError
        if refusal is None:
            self.was_accepted = True

    def read_refusal(self, name: str, refusal: Refusal) -> None:
        """That of a step which a callback makes."""
        event = self.stream[self.cursor] if self.cursor < len(self.stream) else None
        if event is None or event.event != "refused" or event.motion != name:
            self._require_in_place(name, "refused")
            event = None
        if event is not None and event.error == refusal and event.frame in (None, self.frame or 0):
            self.cursor += 1
            return
        problem: Problem = "missing" if event is None else "wrong" if event.error != refusal else "mistimed"
        actual = event and (event.frame if problem == "mistimed" else event.error)
        self.mismatches.append(
            Mismatch("refusal", name, problem, refusal, actual, self.frame, self.cursor, is_in_callback=True)
        )
        raise DeadEndError

    def _next(self, m: State[Enclosure], kind: EventKind) -> Event | None:
        """Reads the motion's next event of this kind, if it has one."""
        name = m.motion.name
        if self.is_ordered:
            event = self.stream[self.cursor] if self.cursor < len(self.stream) else None
            if event is None or event.event != kind or event.motion != name:
                self._require_in_place(name, kind)
                return None
            self.cursor += 1
        else:
            assert isinstance(m, Followed)
            slot, explained = _SLOTS[kind], m.explained
            events = self.tracks.get(name, _EMPTY_TRACK)[slot]
            index = explained[slot] - self._earlier.get(name, _NONE_READ)[slot]
            if event := events[index] if index < len(events) else None:
                m.explained = (*explained[:slot], explained[slot] + 1, *explained[slot + 1 :])
        if event is not None and event.frame is not None and self.frame not in (None, event.frame):
            raise self._dead_end(m, OF_EVENT[kind], "mistimed", self.frame, event.frame, has_read=True)
        return event

    def _require_in_place(self, name: str, kind: EventKind) -> None:
        """Tells an event that comes too late from one that is missing. Both fail, so a short look ahead will do."""
        ahead = self.stream[self.cursor : self.cursor + 32]
        if any(event.event == kind and event.motion == name and self.is_now(event) for event in ahead):
            self.mismatches.append(Mismatch("order", name, "wrong", frame=self.frame, reach=self.cursor))
            raise DeadEndError

    def is_now(self, event: Event) -> bool:
        """Whether the event can belong to the frame being run."""
        return event.frame is None or self.frame is None or event.frame <= self.frame

    def is_overdue(self, child: str, cursor: int) -> bool:
        """Whether the event at the cursor is one that the child's seek, in this frame or step, had to fire."""
        event = self.stream[cursor] if cursor < len(self.stream) else None
        if event is None or event.motion != child or event.event == "cancel":
            return False
        return self.frame is None or self.is_last_frame or event.frame == self.frame

    def _dead_end(
        self,
        m: State[Enclosure],
        observation: Observation,
        problem: Problem,
        accepted: object,
        actual: object = None,
        has_read: bool = False,
    ) -> DeadEndError:
        assert isinstance(m, Followed)
        reach = (self.cursor if self.is_ordered else sum(m.explained)) - has_read
        self.mismatches.append(
            Mismatch(observation, m.motion.name, problem, accepted, actual, self.frame, reach)
        )
        return DeadEndError()

    def first_unread(self, name: str, explained: tuple[int, ...] | None) -> Event | None:
        """Where order is not judged, an event that a motion's state leaves unexplained. None is for no state."""
        earlier = self._earlier.get(name, _NONE_READ)
        for events, read, before in zip(
            self.tracks.get(name, ()), explained or earlier, earlier, strict=False
        ):
            if read - before < len(events):
                return events[read - before]
        return None

    def note_extra(self, event: Event, reach: int) -> None:
        observation, is_refusal = OF_EVENT[event.event], event.event == "refused"
        self.mismatches.append(
            Mismatch(
                observation, event.motion, "extra", frame=event.frame, reach=reach, is_in_callback=is_refusal
            )
        )
