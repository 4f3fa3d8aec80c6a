"""What a motion relies on at a step. Each trait is a clause that can follow "when" in a summary."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import get_args

from motion_oracle import (
    Case,
    Create,
    ExactState,
    ExactStep,
    OracleError,
    Reaction,
    Seek,
    Sequence,
    SetSpeed,
    Tick,
    play,
)
from motion_oracle.binary32 import round32
from motion_oracle.model import Step, all_steps, child_names
from motion_oracle.trace import Refusal, Status

from ..judging.habits import steps_with
from ..loop_times import LoopTimes, loop_times
from .parameter_traits import NO_DURATION, holding, parameter_traits
from .simpler.steps import Steps

Traits = frozenset[str]

#: A time this near a boundary, as a share of the loop, is "just" before or after it.
_NEAR = Fraction(1, 500)
_LATE_TIME = 1000
_MANY_LOOPS = 60_000
_CROWD = 8
TIME_MOVES, _REFUSED = "time moves", "a step should be refused"
A_FRAME, NO_TIME = "a frame runs", "a frame moves no time"
LOOPED, ON_BOUNDARY = "a loop has been played", "time is exactly on a boundary"


def due_trait(event: str) -> str:
    return f"the {event} event is due"


def status_trait(status: str) -> str:
    return f"it should be {status}"


def topic_traits(rule: str | None) -> Traits:
    """The first part of a rule's id. Cases of whole playback are on no one topic."""
    topic = (rule or "whole").partition(".")[0]
    return frozenset(() if topic == "whole" else [f"the topic is {topic}"])


def step_trait(op: str) -> str:
    return f"the step is {op}"


#: Where in its life a motion is, and which kind of step has taken it there.
PLACES = frozenset({LOOPED, ON_BOUNDARY, *map(status_trait, get_args(Status))})
STEPS = frozenset(
    {
        TIME_MOVES,
        *(step_trait(kind.__struct_config__.tag) for kind in get_args(Step) if kind not in (Tick, Seek)),
    }
)
#: Few programs ever get into one of these.
UNUSUAL = frozenset(
    {
        _REFUSED,
        NO_DURATION,
        *("the delay is negative", "it has 0 loops", "loops is below -1", "a frame is negative"),
        *("time is below 0", "time is very near a boundary", f"time is past {_LATE_TIME:,} s"),
    }
)
#: What the complete step does to a motion's time. Beside that step they would only mislead.
OF_COMPLETING = frozenset(
    {
        *(LOOPED, ON_BOUNDARY, "a loop ends", "one step crosses several loops"),
        *("more than 2 loops have been played", "an odd number of loops has been played"),
    }
)
#: These help to group failures, and would tell a reader nothing.
UNTOLD = frozenset(
    {
        TIME_MOVES,
        due_trait("value"),
        due_trait("refused"),
        _REFUSED,
        *(f"{_REFUSED} as {why}" for why in get_args(Refusal)),
    }
)


class Played:
    """Steps with their exact result, as far as there is one. With None for the quirks, they are not played."""

    def __init__(self, steps: Steps, corrected: frozenset[str] | None, habits: tuple[str, ...] = ()) -> None:
        self.steps = steps
        self.exact: list[ExactStep] = []
        with suppress(OracleError):
            self.exact.extend(
                () if corrected is None else play(Case("", steps_with(habits, steps)), corrected=corrected)
            )
        self.made = {s.motion: s for s in all_steps(steps) if isinstance(s, Create | Sequence)}
        sequences = [step for step in self.made.values() if isinstance(step, Sequence)]
        self._parents = {child: s.motion for s in reversed(sequences) for child in child_names(s)}
        self._callback_traits = frozenset(callback_traits(steps))
        #: The steps that callbacks make, each with the index of the step in which it happens.
        self._made_by_callbacks = [
            (index, step)
            for index, exact in enumerate(self.exact)
            for reaction in exact.callbacks.values()
            for step in reaction.steps
        ]

    def state(self, index: int, motion: str) -> ExactState | None:
        return self.exact[index].motions.get(motion) if 0 <= index < len(self.exact) else None

    def lineage(self, index: int, motion: str) -> list[str]:
        """The motion, and then the sequences that it is inside by this step."""
        names = [motion]
        while (parent := self._parents.get(names[-1])) and parent not in names and self.state(index, parent):
            names.append(parent)
        return names

    def family(self, index: int, motion: str) -> list[str]:
        """All that are inside the motion's outermost sequence, that sequence first."""
        names = self.lineage(index, motion)[-1:]
        for name in names:
            if isinstance(made := self.made.get(name), Sequence):
                names += [child for child in child_names(made) if child not in names]
        return names

    @cached_property
    def situations(self) -> list[tuple[int, Traits]]:
        """The traits of each motion at each step. Of a crowd, the first and the last stand for all."""
        found = []
        for index, exact in enumerate(self.exact):
            names = list(dict.fromkeys([*exact.motions, *(event.motion for event in exact.events)]))
            if len(names) > _CROWD:
                names = [*names[:2], *names[-2:], getattr(self.steps[index], "motion", names[0])]
            found += [(index, self.traits(index, name)) for name in names]
        return found

    def traits(self, index: int, motion: str) -> Traits:
        step, lineage, family = self.steps[index], self.lineage(index, motion), self.family(index, motion)
        is_own = isinstance(step, Tick) or step.motion in family
        traits = set(step_traits(step)) if is_own else {"the step is on another motion"}
        for made_at, made in self._made_by_callbacks:
            if made.motion in family and made_at <= index:
                traits.update(step_traits(made) if made_at == index else ())
                traits.update(_history_traits(made) if made_at < index else ())
        for name in family:
            traits |= parameter_traits(self.made[name]) if name in self.made else set()
        for name in lineage:
            traits.update(self.progress_traits(index, name))
        for exact in self.exact[index : index + 1]:
            for refusal in filter(
                None, (exact.refusal, *(e.error for e in exact.events if e.motion in family))
            ):
                traits.update((_REFUSED, f"{_REFUSED} as {refusal}"))
        if len(lineage) > 1:
            traits.add("the motion is inside a sequence")
        if len(lineage) > 2:
            traits.add("the motion is two sequences deep")
        for earlier in self.steps[:index] if index < 4 * _CROWD else self.steps[index - _CROWD : index]:
            if isinstance(earlier, Tick) or earlier.motion in family:
                traits.update(_history_traits(earlier))
        return frozenset(traits.union(self._company_traits(index, family), self._callback_traits))

    def facts(self, index: int, motion: str) -> Traits:
        """Those of its traits that are true of the motion itself. The others it has from a relative or a callback."""
        step, (_, *around) = self.steps[index], self.lineage(index, motion)
        relatives = (self.made[name] for name in self.family(index, motion) if name in self.made)
        borrowed = {
            trait for made in relatives for trait in parameter_traits(made) if "sequence" not in trait
        }
        borrowed.update(trait for name in around for trait in self.progress_traits(index, name))
        borrowed.update(self._callback_traits, *(step_traits(made) for _, made in self._made_by_callbacks))
        own = {*step_traits(step), *self.progress_traits(index, motion)}
        own.update(parameter_traits(self.made[motion]) if motion in self.made else ())
        own.update(reaction_traits(r for exact in self.exact[: index + 1] for r in exact.callbacks.values()))
        traits = self.traits(index, motion)
        # Without the exact result, only its parameters and the step are known.
        return traits - (borrowed - own) if index < len(self.exact) else traits & own

    def progress_traits(self, index: int, name: str) -> Iterator[str]:
        before, after = self.state(index - 1, name), self.state(index, name)
        if after is None:
            return
        yield status_trait(after.status)
        if before:
            yield f"it was {before.status}"
            if before.status in ("Completed", "Canceled"):
                yield "it had finished"
        yield from {due_trait(e.event) for e in self.exact[index].events if e.motion == name}
        if after.time is None or after.completed_loops is None:
            return
        if before and before.time is not None and before.completed_loops is not None:
            crossed = after.completed_loops - before.completed_loops
            yield from holding(
                {
                    "time goes backwards": after.time < before.time,
                    "time stands still": after.time == before.time,
                    "a loop ends": crossed > 0,
                    "one step crosses several loops": crossed > 1,
                    "it goes back to an earlier loop": crossed < 0,
                }
            )
        yield from holding(
            {
                "time is below 0": after.time < 0,
                "time is 0": after.time == 0,
                "time is before the start or past the end": after.time < 0 or after.status == "Completed",
                "time needs more than binary32": round32(float(after.time)) != after.time,
                "more than 2 loops have been played": after.completed_loops > 2,
                f"more than {_MANY_LOOPS:,} loops have been played": after.completed_loops > _MANY_LOOPS,
                f"time is past {_LATE_TIME:,} s": after.time > _LATE_TIME,
                LOOPED: after.completed_loops > 0,
                "an odd number of loops has been played": after.completed_loops % 2 == 1,
            }
        )
        if isinstance(made := self.made.get(name), Create) and after.status != "Scheduled":
            yield from _position_traits(_loops_of(made), after.time)
            yield from _range_traits(made, after.value)

    def _company_traits(self, index: int, family: list[str]) -> Iterator[str]:
        motions = self.exact[index].motions if index < len(self.exact) else {}
        others = {state.status for name, state in motions.items() if name not in family}
        first_tick = next((i for i, step in enumerate(self.steps) if isinstance(step, Tick)), index)
        return holding(
            {
                "there are other motions": bool(others),
                "another motion has ended": bool(others & {"Completed", "Canceled", "Disposed"}),
                "another motion has been disposed": "Disposed" in others,
                f"there are more than {_CROWD} motions": len(motions) > _CROWD,
                "it was created after the first frame": first_tick < index
                and bool(motions)
                and not self.state(first_tick, family[0]),
            }
        )


def callback_traits(steps: Steps) -> Iterator[str]:
    return reaction_traits(reaction for step in all_steps(steps) for reaction in getattr(step, "on", ()))


def reaction_traits(reactions: Iterable[Reaction]) -> Iterator[str]:
    for reaction in reactions:
        yield from ("a callback acts", f"a {reaction.event} callback acts")
        yield from holding({"a callback throws": reaction.throws})
        yield from (f"a callback makes a {op_of(step)} step" for step in reaction.steps)


@lru_cache(maxsize=4096)
def played(steps: Steps, corrected: frozenset[str], habits: tuple[str, ...] = ()) -> Played:
    return Played(steps, corrected, habits)


def op_of(step: Step) -> str:
    return str(step.__struct_config__.tag)


def broad_frame_traits(tick: Tick) -> Iterator[str]:
    return holding(
        {A_FRAME: True, "several frames run": tick.frames > 1, NO_TIME: tick.dt * tick.time_scale == 0}
    )


def step_traits(step: Step) -> Iterator[str]:
    if isinstance(step, Tick | Seek):
        yield TIME_MOVES
    if not isinstance(step, Tick):
        yield step_trait(op_of(step))
        return
    yield from broad_frame_traits(step)
    yield from holding(
        {
            "the time scale is not 1": step.time_scale != 1,
            "the time scale is 0": step.time_scale == 0,
            "a frame is longer than 1 s": step.dt > 1,
            "a frame is shorter than 0.01 s": 0 < step.dt < 0.01,
            "a frame is negative": step.dt < 0,
            "a named dispatcher ticks": step.dispatcher is not None,
        }
    )


def _history_traits(step: Step) -> Iterable[str]:
    if isinstance(step, Create | Sequence):
        return ()
    if isinstance(step, SetSpeed):
        return holding({"the speed was set": True, "the speed is negative": step.speed < 0})
    return ["a frame has run" if isinstance(step, Tick) else f"a {op_of(step)} step came before"]


@lru_cache(maxsize=4096)
def _loops_of(made: Create) -> LoopTimes[Fraction]:
    return loop_times(made, Fraction(made.duration))


@lru_cache(maxsize=4096)
def _position_traits(loops: LoopTimes[Fraction], time: Fraction) -> Traits:
    """Where in its loop a motion is. Most cases share a few durations and times."""
    since, period, each_wait = time - loops.origin, loops.period, loops.wait
    duration = period - each_wait
    if period <= 0:
        return frozenset(holding({ON_BOUNDARY: since == 0}))
    is_inside = since >= 0 and (loops.loops < 0 or since <= period * (loops.loops + _NEAR))
    phase = since % period
    distance = min(phase, period - phase, abs(phase - each_wait))
    found = holding(
        {
            ON_BOUNDARY: is_inside and distance == 0,
            "time is very near a boundary": is_inside and 0 < distance < period * _NEAR,
            "it is in the first half of a loop": is_inside and 0 < phase - each_wait < duration / 2,
            "it is in the second half of a loop": is_inside and phase - each_wait > duration / 2,
            "time is past the end": loops.loops >= 0 and since > period * loops.loops,
        }
    )
    return frozenset(found)


def _range_traits(made: Create, value: object) -> Iterator[str]:
    if (
        isinstance(value, Fraction)
        and isinstance(made.start, int | float)
        and isinstance(made.end, int | float)
    ):
        is_outside = made.kind not in ("punch", "shake") and not min(made.start, made.end) <= value <= max(
            made.start, made.end
        )
        yield from holding(
            {
                "the value is beyond from or to": is_outside,
                "the value is negative": value < 0,
                "to is below from": made.end < made.start,
            }
        )
