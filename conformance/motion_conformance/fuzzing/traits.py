"""What a failure involves. Those traits that survive shrinking are what it needs, and tell it from others."""

from collections.abc import Iterator
from fractions import Fraction

from motion_oracle import Case, Create, Seek, Sequence, SetSpeed, Tick
from motion_oracle.acceptance.observations import STATE_FIELDS
from motion_oracle.links import Links
from motion_oracle.model import Step, Timing, all_steps
from motion_oracle.rules.eases import split_name

from ..loop_times import loop_times
from ..protocol.features import needed_features
from ..triage.simpler.steps import Steps
from .symptoms import Sighting

#: Traits with these beginnings are in too many cases to single out a cause.
_COMMON = ("at.", "is.", "tick", "loops.many", "delay.any", "number.")


def traits_of(sighting: Sighting) -> frozenset[str]:
    steps = sighting.case.steps[: sighting.step + 1]
    if sighting.symptom.what in ("quirk", "rounding"):
        return frozenset()  # A quirk or a mixed rounding is one finding, whatever the case.
    if not sighting.difference:
        return traits_of_steps(steps)
    # The trait "tick" is dropped below: a shrunk case ticks only as the plainest way to get to a time.
    related = _related_steps(steps, sighting.difference.motion)
    # In LitMotion the other motions make no difference, but in a pool they can.
    company = {"company"} if len(related) < len(steps) else set()
    return (traits_of_steps(related) - {"tick"}) | set(situation(sighting)) | company


def traits_of_steps(steps: Steps) -> frozenset[str]:
    named = {trait for step in all_steps(steps) for trait, holds in _traits(step) if holds}
    if sum(isinstance(step, Sequence) for step in steps) > 1:
        named.add("sequence.several")
    if "duration.none" in named:
        named.discard("still")  # A motion with no duration needs a frame of no time to be on its boundary.
    return frozenset(named | needed_features(Case("", steps)))


def specific(traits: frozenset[str]) -> frozenset[str]:
    return frozenset(trait for trait in traits if not trait.startswith(_COMMON))


def _related_steps(steps: Steps, motion: str) -> Steps:
    """The steps that can affect a motion."""
    case = Case("", steps)
    names = Links(case).related(case, motion)
    return tuple(step for step in steps if isinstance(step, Tick) or step.motion in names or not motion)


def _traits(step: Step) -> Iterator[tuple[str, bool]]:
    if isinstance(step, Tick):
        yield from (("tick", True), ("frames", step.frames > 1), ("still", not step.dt * step.time_scale))
        yield "number.fine", _is_fine(step.dt)
    elif isinstance(step, Seek):
        yield "number.fine", _is_fine(step.time)
    elif isinstance(step, SetSpeed):
        yield "speed.zero", step.speed == 0
    if isinstance(step, Timing):
        yield from (
            ("ease", step.ease != "Linear"),
            (f"ease.{split_name(step.ease)[1]}", step.ease != "Linear"),
        )
        yield from (("loops.many", not 0 <= step.loops <= 1), ("loops.infinite", step.loops < 0))
        yield from (("delay.any", step.delay != 0), ("delay.negative", step.delay < 0))
        yield "loop.other", step.loop_type != "Restart"
        for reaction in step.on:
            yield f"on.{reaction.event}", True
            yield from ((f"callback.{type(made).__name__}", True) for made in reaction.steps)
    if isinstance(step, Create):
        yield from (("duration.none", step.duration <= 0), ("duration.negative", step.duration < 0))
        yield from (("kind.double", step.kind == "double"), ("ends", (step.start, step.end) != (0, 1)))
        yield f"rounding.{step.rounding}", step.kind in ("int", "long")
        yield from (
            (f"kind.{step.kind}", step.kind in ("color", "rect")),
            ("cancel_on_error", step.cancel_on_error),
        )
        for key in step.curve or ():
            yield "curve.weighted", key.in_weight is not None or key.out_weight is not None
            yield "curve.stepped", isinstance(key.in_tangent, str) or isinstance(key.out_tangent, str)
        yield "text.wide", not f"{step.start}{step.end}".isascii()
    elif isinstance(step, Sequence):
        yield from ((f"place.{type(item).__name__}", True) for item in step.items)


def _is_fine(time: float) -> bool:
    return not (time * 64 % 1 == 0 and abs(time) < 1000)


def situation(sighting: Sighting) -> Iterator[str]:
    """Where the motion is when it differs."""
    assert sighting.difference is not None
    name, step = sighting.difference.motion, sighting.case.steps[sighting.step]
    # A wrong state stays wrong, whatever the later steps are.
    if sighting.difference.observation not in STATE_FIELDS:
        yield "at.evaluation" if isinstance(step, Tick | Seek) else f"at.{type(step).__name__}"
    if not sighting.exact or not (state := sighting.exact[-1].motions.get(name)):
        return
    yield f"is.{state.status}"
    if state.completed_loops and state.playing:
        yield "is.looping"
    given = sighting.creation_of(name)
    if isinstance(given, Create) and state.time is not None and state.status in ("Playing", "Completed"):
        loops = loop_times(given, Fraction(given.duration))
        since, period = state.time - loops.origin, loops.period
        if (since % period in (0, loops.wait)) if period else not since:
            yield "is.on-boundary"
