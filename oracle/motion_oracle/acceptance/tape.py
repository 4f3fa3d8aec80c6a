"""A trace's events, sorted by motion and kind so that each candidate can read them at its own pace."""

from array import array
from functools import cache

from ..numbers.enclosure import Enclosure
from ..rules.motion import Motion
from ..rules.values import Value
from ..trace import Event, EventKind, WireValue
from .candidates import Cursor, Mismatch, Span
from .observations import OF_EVENT, Observation, observed_events
from .written import accepted_range, admits, is_within

KINDS: tuple[EventKind, ...] = ("value", "loop", "complete", "cancel")


@cache
def _slots(observed: frozenset[Observation]) -> dict[EventKind, int]:
    return {kind: slot for slot, kind in enumerate(KINDS) if kind in observed_events(observed)}


class _Track:
    """One motion's judged events so far, by kind, and the place of each among its family's events of the step."""

    __slots__ = ("events", "places")

    def __init__(self) -> None:
        self.events: tuple[list[Event], ...] = ([], [], [], [])
        self.places = (array("i"), array("i"), array("i"), array("i"))


_EMPTY_TRACK = _Track()


class Tape:
    def __init__(self, value_resolution: float) -> None:
        self.resolution = value_resolution
        self.last_write: dict[str, WireValue | None] = {}
        #: Why candidates were dropped, since the last time that some came through.
        self.mismatches: list[Mismatch] = []
        #: The frame being run, or None outside a tick.
        self.frame: int | None = None
        self.judges_order = False
        #: How many judged events each family has in this step. A family is named for its outermost motion.
        self.family_sizes: dict[str, int] = {}
        self._tracks: dict[str, _Track] = {}
        self._slots: dict[EventKind, int] = {}
        self._judges_counts = False

    def load(
        self, events: tuple[Event, ...], observed: frozenset[Observation], outermost: dict[str, str]
    ) -> None:
        self._slots = slots = _slots(observed)
        self.judges_order, self._judges_counts = "order" in observed, "loop_count" in observed
        sizes: dict[str, int] = {}
        self.family_sizes = sizes
        self.frame = None
        for event in events:
            name, kind = event.motion, event.event
            if kind == "value":
                self.last_write[name] = event.value
            if kind in slots:
                track = self._tracks.get(name) or self._tracks.setdefault(name, _Track())
                family, slot = outermost.get(name, name), slots[kind]
                place = sizes.get(family, 0)
                sizes[family] = place + 1
                track.events[slot].append(event)
                track.places[slot].append(place)

    def read(
        self,
        motion: Motion[Enclosure],
        kinds: tuple[EventKind, ...],
        value: Value[Enclosure] | None,
        count: int,
        cursor: Cursor,
        span: Span,
    ) -> tuple[Cursor, Span] | None:
        """Moves on over the events that a motion fires, or gives None if the trace has others."""
        track, read = self._tracks.get(motion.name, _EMPTY_TRACK), list(cursor)
        for kind in kinds:
            slot = self._slots.get(kind)
            if slot is None:
                continue
            events, index = track.events[slot], read[slot]
            if index == len(events):
                accepted = accepted_range(motion, value, self.resolution) if slot == 0 else count
                self._note(Mismatch(OF_EVENT[kind], motion.name, "missing", (accepted,), None), read, span)
                return None
            event = events[index]
            # Most events are plainly right, which is cheaper to see than what is wrong with one.
            plain = event.frame is None and (
                is_within(motion, value, event.value) if slot == 0 else slot > 1 or event.loops == count
            )
            if not plain and (fault := self._fault(motion, event, value, count)):
                self._note(fault, read, span)
                return None
            if self.judges_order:
                place = track.places[slot][index]
                if span is not None and span[1] != place:
                    self._note(Mismatch("order", motion.name, "wrong", (), None), read, span)
                    return None
                span = (place if span is None else span[0], place + 1)
            read[slot] = index + 1
        return tuple(read), span

    def _fault(
        self, motion: Motion[Enclosure], event: Event, value: Value[Enclosure] | None, count: int
    ) -> Mismatch | None:
        kind = event.event
        if event.frame is not None and self.frame is not None and event.frame != self.frame:
            return Mismatch(OF_EVENT[kind], motion.name, "mistimed", (self.frame,), event.frame)
        if kind == "value" and not admits(motion, value, event.value, self.resolution):
            accepted = accepted_range(motion, value, self.resolution)
            return Mismatch("writes", motion.name, "wrong", (accepted,), event.value)
        if kind == "loop" and self._judges_counts and event.loops != count:
            return Mismatch("loop_count", motion.name, "wrong", (count,), event.loops)
        return None

    def _note(self, mismatch: Mismatch, read: list[int], span: Span) -> None:
        observation, motion, problem = mismatch.observation, mismatch.motion, mismatch.problem
        reach = sum(read) if span is None else max(sum(read), span[1])
        self.mismatches.append(
            Mismatch(observation, motion, problem, mismatch.accepted, mismatch.actual, self.frame, reach)
        )

    def note_disorder(self, sequence: str) -> None:
        self.mismatches.append(Mismatch("order", sequence, "wrong", (), None, self.frame))

    def is_read(self, name: str, cursor: Cursor) -> bool:
        """Whether a candidate has explained all of a motion's events."""
        tracks = self._tracks.get(name, _EMPTY_TRACK).events
        if cursor == (len(tracks[0]), len(tracks[1]), len(tracks[2]), len(tracks[3])):
            return True
        extra = next(
            events[index] for events, index in zip(tracks, cursor, strict=True) if index < len(events)
        )
        self.mismatches.append(
            Mismatch(OF_EVENT[extra.event], name, "extra", (), None, extra.frame, sum(cursor))
        )
        return False

    def holds(self, motion: Motion[Enclosure], held: Value[Enclosure] | None) -> bool:
        actual = self.last_write.get(motion.name, getattr(motion.given, "start", 0.0))
        if admits(motion, held, actual, self.resolution):
            return True
        accepted = accepted_range(motion, held, self.resolution)
        self.mismatches.append(Mismatch("value", motion.name, "wrong", (accepted,), actual))
        return False
