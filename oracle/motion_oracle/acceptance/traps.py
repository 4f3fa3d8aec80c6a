"""Finds the traps that a trace hit, while the judge follows it.

A hit is noted on the motion's state, so it is dropped with any way that the trace refutes. Only one that is on every
way left at the end of the step counts.
"""

from collections.abc import Callable, Iterable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from ..numbers.enclosing import Enclosing
from ..numbers.enclosure import Enclosure
from ..rules.delivery import COUNTER_RANGE
from ..rules.quirks import Quirk, Quirks
from ..rules.state import State
from ..rules.timeline import Position
from ..rules.values import Value, sample_of, value_on_complete
from ..rules.watch import Hit, Watch
from .follower import Follower
from .written import Accepted, accepted_range

#: These last for as long as the motion does, so only their first step is named.
_LASTING = frozenset(
    {
        "loop.zero",
        "speed.past-start",
        "duration.zero-needs-time",
        "quirk.counter-wraps",
        "quirk.step-curve-late",
        "quirk.disposal-reorders",
    }
)


class Sprung(Struct, frozen=True):
    """A trap that a motion hit. `step` is an index, and so is `frame`, of the first such frame in a tick."""

    step: int
    motion: str
    rule: str
    frame: int | None = None


class TrapWatch(Watch[Enclosure]):
    def __init__(self, run: Follower) -> None:
        self.found: list[Sprung] = []
        #: The motions with a hit on some way in this step, each with the hits that are on every way anyhow.
        self.suspects: dict[str, tuple[Hit, ...]] = {}
        self._run = run
        self._named: set[tuple[str, str]] = set()
        # The choices of a corrected form are none of the judge's.
        self._aside = Enclosing()

    def hit(self, m: State[Enclosure], rule: str) -> None:
        name = m.motion.name
        if (name, rule) not in self._named and rule not in m.hits:
            m.hits += (self._now(rule),)
            self.suspects.setdefault(name, ())

    def overtook(self, name: str) -> None:
        """The trace itself has the motion's turn before that of an older one."""
        if (name, "quirk.disposal-reorders") not in self._named and not self.suspects.get(name):
            self.suspects[name] = (self._now("quirk.disposal-reorders"),)

    def _now(self, rule: str) -> Hit:
        hit = Hit(rule)
        hit.frame = self._run.tape.frame
        return hit

    def evaluated(self, m: State[Enclosure]) -> None:
        assert m.sample is not None
        motion, position = m.motion, m.sample.position
        if position.n != m.previous_count:
            if position.n != m.count:
                self.hit(m, "quirk.counter-wraps")
            if m.count > m.previous_count + 1 and "event.loop-once" not in m.hits and self._is_by_frame():
                self.hit(m, "event.loop-once")
        if position.at_end:
            if m.status != "Completed":
                self._compare_sample(m, "boundary-flash", replace(position, at_end=False))
            elif motion.given.loops == 0:
                self.hit(m, "loop.zero")
        elif motion.duration.hi <= 0 <= motion.given.loops and m.status == "Playing":
            self.hit(m, "duration.zero-needs-time")
        if m.status == "Delayed" and m.time.hi < 0 and m.speed.hi < 0 and self._is_by_frame():
            self.hit(m, "speed.past-start")
        if motion.curve:
            self._compare_sample(m, "step-curve-late", position)

    def completed(self, m: State[Enclosure], value: Value[Enclosure] | None) -> None:
        if m.motion.given.loops >= COUNTER_RANGE and "counter-wraps" not in self._run.quirks.corrected:
            self.hit(m, "quirk.counter-wraps")
        in_form = partial(value_on_complete, self._aside, m.motion)
        if m.motion.given.loop_type == "Incremental":
            self._compare(m, "complete-eases-loop-count", value, in_form)
        if m.motion.curve:
            self._compare(m, "step-curve-late", value, in_form)

    def _is_by_frame(self) -> bool:
        return self._run.frame is not None and not self._run.is_in_callback

    def _compare_sample(self, m: State[Enclosure], quirk: Quirk, position: Position[Enclosure]) -> None:
        assert m.sample is not None
        self._compare(
            m, quirk, m.sample.value, lambda quirks: sample_of(self._aside, m.motion, position, quirks).value
        )

    def _compare(
        self,
        m: State[Enclosure],
        quirk: Quirk,
        value: Value[Enclosure] | None,
        in_form: Callable[[Quirks], Value[Enclosure] | None],
    ) -> None:
        """A quirk of values shows only if its corrected form cannot give the same value."""
        quirks, rule = self._run.quirks, f"quirk.{quirk}"
        if quirk in quirks.met and quirk not in quirks.corrected and (m.motion.name, rule) not in self._named:
            mended = self._aside.explore(in_form, Quirks({*quirks.corrected, quirk}))
            if not any(_overlap(_as_seen(m, value), _as_seen(m, other)) for other in mended):
                self.hit(m, rule)

    def close_step(self, index: int, states_of: Callable[[str], Iterable[State[Enclosure]]]) -> None:
        for name, certain in self.suspects.items():
            states = list(states_of(name))
            shared = [hit for m in states[:1] for hit in m.hits if all(hit in other.hits for other in states)]
            for hit in (*shared, *certain):
                self.found.append(Sprung(index, name, str(hit), hit.frame))
                if hit in _LASTING:
                    self._named.add((name, hit))
            for m in states:
                m.hits = ()
        self.suspects.clear()


def _as_seen(m: State[Enclosure], value: Value[Enclosure] | None) -> Accepted | None:
    if m.layout is None or not isinstance(value, Enclosure):
        return accepted_range(m.motion, value)
    # A sequence's value shows only in its children, which stay at their ends once it is past its own.
    end = m.motion.duration.lo
    return Enclosure(min(value.lo, end), min(value.hi, end))


def _overlap(a: Accepted | None, b: Accepted | None) -> bool:
    if isinstance(a, Enclosure) and isinstance(b, Enclosure):
        return a.lo <= b.hi and b.lo <= a.hi
    if isinstance(a, tuple) and isinstance(b, tuple):
        return all(map(_overlap, a, b))
    return a == b
