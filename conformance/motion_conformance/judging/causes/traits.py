"""What a motion relies on at a step. Each trait is a clause that can follow "when" in a summary."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from fractions import Fraction
from functools import cache, cached_property, lru_cache

from motion_oracle import (
    Case,
    Create,
    ExactState,
    ExactStep,
    Insert,
    Interval,
    Join,
    OracleError,
    Seek,
    Sequence,
    SetSpeed,
    Tick,
    play,
)
from motion_oracle.model import Step, all_steps, child_names

from ...loop_times import loop_times
from ...shrinking.steps import Steps

Traits = frozenset[str]

#: A time this near a boundary, as a share of the loop, is "just" before or after it.
_NEAR = Fraction(1, 500)
_LATE_TIME = 1000
_CROWD = 8


class Played:
    """Steps with their exact result, as far as there is one. With None for the quirks, they are not played."""

    def __init__(self, steps: Steps, corrected: frozenset[str] | None) -> None:
        self.steps = steps
        self.exact: list[ExactStep] = []
        with suppress(OracleError):
            self.exact.extend(() if corrected is None else play(Case("", steps), corrected=corrected))
        self.made = {s.motion: s for s in all_steps(steps) if isinstance(s, Create | Sequence)}
        sequences = [step for step in self.made.values() if isinstance(step, Sequence)]
        self._parents = {child: s.motion for s in reversed(sequences) for child in child_names(s)}
        self._in_callbacks = [s for top in steps for s in all_steps([top]) if s is not top]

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
            names = list(exact.motions)
            if len(names) > _CROWD:
                names = [*names[:2], *names[-2:], getattr(self.steps[index], "motion", names[0])]
            found += [(index, self.traits(index, name)) for name in names]
        return found

    def traits(self, index: int, motion: str) -> Traits:
        step, lineage, family = self.steps[index], self.lineage(index, motion), self.family(index, motion)
        traits = set(_step_traits(step))
        if not isinstance(step, Tick) and step.motion not in family:
            traits = {"the step is on another motion"}
        for name in family:
            traits |= _parameter_traits(self.made[name]) if name in self.made else set()
        for name in lineage:
            traits.update(self._progress_traits(index, name))
        if len(lineage) > 1:
            traits.add("the motion is inside a sequence")
        if len(lineage) > 2:
            traits.add("the motion is two sequences deep")
        for earlier in self.steps[:index] if index < 4 * _CROWD else self.steps[index - _CROWD : index]:
            if isinstance(earlier, Tick) or earlier.motion in family:
                traits.update(_history_traits(earlier))
        return frozenset(traits.union(self._company_traits(index, family), self._callback_traits))

    def _progress_traits(self, index: int, name: str) -> Iterator[str]:
        before, after = self.state(index - 1, name), self.state(index, name)
        if after is None:
            return
        yield f"it should be {after.status}"
        if before:
            yield f"it was {before.status}"
            if before.status in ("Completed", "Canceled"):
                yield "it had finished"
        if self.exact[index].refusal:
            yield from (
                "the step should be refused",
                f"the step should be refused as {self.exact[index].refusal}",
            )
        yield from {f"a {e.event} event is due" for e in self.exact[index].events if e.motion == name}
        if after.time is None or after.completed_loops is None:
            return
        if before and before.time is not None and before.completed_loops is not None:
            crossed = after.completed_loops - before.completed_loops
            yield from _holding(
                {
                    "time goes backwards": after.time < before.time,
                    "time stands still": after.time == before.time,
                    "a loop ends": crossed > 0,
                    "one step crosses several loops": crossed > 1,
                    "it goes back to an earlier loop": crossed < 0,
                }
            )
        yield from _holding(
            {
                "time is below 0": after.time < 0,
                "time is 0": after.time == 0,
                f"time is past {_LATE_TIME:,} s": after.time > _LATE_TIME,
                "a loop has been played": after.completed_loops > 0,
                "an odd number of loops has been played": after.completed_loops % 2 == 1,
            }
        )
        if isinstance(made := self.made.get(name), Create) and after.status != "Scheduled":
            yield from _position_traits(made, after.time)

    def _company_traits(self, index: int, family: list[str]) -> Iterator[str]:
        motions = self.exact[index].motions if index < len(self.exact) else {}
        others = {state.status for name, state in motions.items() if name not in family}
        first_tick = next((i for i, step in enumerate(self.steps) if isinstance(step, Tick)), index)
        return _holding(
            {
                "there are other motions": bool(others),
                "another motion has ended": bool(others & {"Completed", "Canceled", "Disposed"}),
                "another motion has been disposed": "Disposed" in others,
                f"there are more than {_CROWD} motions": len(motions) > _CROWD,
                "it was created after the first frame": first_tick < index
                and not self.state(first_tick, family[0]),
            }
        )

    @cached_property
    def _callback_traits(self) -> Traits:
        reactions = [reaction for made in self.made.values() for reaction in made.on]
        return frozenset(
            [
                *("a callback acts" for _ in reactions),
                *("a callback throws" for reaction in reactions if reaction.throws),
                *(f"a {reaction.event} callback acts" for reaction in reactions),
                *(f"a callback makes a {_op(step)} step" for step in self._in_callbacks),
            ]
        )


@lru_cache(maxsize=4096)
def played(steps: Steps, corrected: frozenset[str]) -> Played:
    return Played(steps, corrected)


def _holding(clauses: dict[str, bool]) -> Iterator[str]:
    return (clause for clause, holds in clauses.items() if holds)


def _op(step: Step) -> str:
    return str(step.__struct_config__.tag)


def _step_traits(step: Step) -> Iterator[str]:
    if isinstance(step, Tick | Seek):
        yield "time moves"
    if not isinstance(step, Tick):
        yield f"the step is {_op(step)}"
        return
    yield from _holding(
        {
            "a frame runs": True,
            "several frames run": step.frames > 1,
            "a frame moves no time": step.dt * step.time_scale == 0,
            "the time scale is not 1": step.time_scale != 1,
            "the time scale is 0": step.time_scale == 0,
            "a frame is negative": step.dt < 0,
            "a named dispatcher ticks": step.dispatcher is not None,
        }
    )


def _history_traits(step: Step) -> Iterable[str]:
    if isinstance(step, Create | Sequence):
        return ()
    if isinstance(step, SetSpeed):
        return _holding({"the speed was set": True, "the speed is negative": step.speed < 0})
    return ["a frame has run" if isinstance(step, Tick) else f"a {_op(step)} step came before"]


@lru_cache(maxsize=4096)
def _parameter_traits(made: Create | Sequence) -> Traits:
    traits = set(_timing_traits(made))
    traits.update(_value_traits(made) if isinstance(made, Create) else _sequence_traits(made))
    return frozenset(traits)


def _timing_traits(made: Create | Sequence) -> Iterator[str]:
    direction, shape = _ease_parts(made.ease)
    return _holding(
        {
            "the ease is not Linear": made.ease != "Linear",
            f"the ease is {made.ease}": made.ease != "Linear",
            f"the ease is an {direction} one": made.ease != "Linear",
            f"the ease is of the {shape} family": made.ease != "Linear",
            "there is a delay": made.delay != 0,
            "the delay is negative": made.delay < 0,
            "the delay is EveryLoop": made.delay_type == "EveryLoop",
            "values are written during the delay": made.delay > 0 and not made.skip_values_during_delay,
            "values are skipped during the delay": made.skip_values_during_delay is True,
            "it loops": made.loops not in (0, 1),
            "it has 0 loops": made.loops == 0,
            "it loops for ever": made.loops < 0,
            "loops is below -1": made.loops < -1,
            f"the loop type is {made.loop_type}": made.loop_type != "Restart",
            "the loop type is Flip or Yoyo": made.loop_type in ("Flip", "Yoyo"),
            "the loop type is not Restart": made.loop_type != "Restart",
            "immediate_bind is off": not made.immediate_bind,
            "it ignores the time scale": made.ignore_time_scale,
            "it is on a named dispatcher": made.dispatcher is not None,
        }
    )


@cache
def _ease_parts(ease: str) -> tuple[str, str]:
    direction = next((start for start in ("InOut", "In", "Out") if ease.startswith(start)), "")
    return direction, ease.removeprefix(direction)


def _value_traits(made: Create) -> Iterator[str]:
    keys, is_whole = made.curve or (), made.kind in ("int", "long")
    return _holding(
        {
            "the duration is not above 0": made.duration <= 0,
            "the duration is negative": made.duration < 0,
            f"the kind is {made.kind}": made.kind != "float",
            "the value is a whole number": is_whole,
            "the value swings": made.kind in ("punch", "shake"),
            "the value has components": isinstance(made.start, tuple),
            f"the rounding is {made.rounding}": is_whole,
            "it does not start from 0": isinstance(made.start, int | float) and made.start != 0,
            "the text is rich": made.rich_text,
            "the text is scrambled": made.scramble != "None",
            "the text is not ASCII": not f"{made.start}{made.end}".isascii(),
            "it follows a curve": bool(keys),
            "its curve has weights": any(key.in_weight or key.out_weight for key in keys),
            "its curve has a step": any(
                isinstance(t, str) for k in keys for t in (k.in_tangent, k.out_tangent)
            ),
            "cancel_on_error is on": made.cancel_on_error,
        }
    )


def _sequence_traits(made: Sequence) -> Iterator[str]:
    places = {type(item) for item in made.items}
    return _holding(
        {
            "there is a sequence": True,
            "a sequence has several children": len(child_names(made)) > 1,
            "a sequence has a join": Join in places,
            "a sequence has an insert": Insert in places,
            "a sequence has a join or an insert": bool(places & {Join, Insert}),
            "a sequence has an interval": Interval in places,
        }
    )


def _position_traits(made: Create, time: Fraction) -> Iterator[str]:
    """Where in its loop a motion is."""
    loops = loop_times(made, Fraction(made.duration))
    since, period, each_wait = time - loops.origin, loops.period, loops.wait
    duration = period - each_wait
    if period <= 0:
        return _holding({"time is exactly on a boundary": since == 0})
    is_inside = since >= 0 and (made.loops < 0 or since <= period * (made.loops + _NEAR))
    phase = since % period
    distance = min(phase, period - phase, abs(phase - each_wait))
    return _holding(
        {
            "time is exactly on a boundary": is_inside and distance == 0,
            "time is very near a boundary": is_inside and 0 < distance < period * _NEAR,
            "it is in the first half of a loop": is_inside and 0 < phase - each_wait < duration / 2,
            "it is in the second half of a loop": is_inside and phase - each_wait > duration / 2,
            "time is past the end": made.loops >= 0 and since > period * made.loops,
        }
    )
