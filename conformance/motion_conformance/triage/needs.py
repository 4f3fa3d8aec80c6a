"""The broad traits of a sighting. Those that survive shrinking are what it needs, and tell it from others."""

from motion_oracle import Case, Create, Seek, Sequence, SetSpeed, Tick
from motion_oracle.acceptance.observations import STATE_FIELDS
from motion_oracle.links import Links
from motion_oracle.model import Step, all_steps

from ..protocol.features import needed_features
from .parameter_traits import DELAYED, LOOPS, NO_DURATION, broad_traits, holding
from .sightings import Sighting
from .simpler.steps import Steps
from .traits import A_FRAME, NO_TIME, PLACES, STEPS, Traits, broad_frame_traits, callback_traits, step_traits

_NOT_ROUND = "a time is no round number"
#: These are in too many cases to single out a cause.
_COMMON = PLACES | STEPS | {A_FRAME, LOOPS, DELAYED, _NOT_ROUND}


def specific(traits: Traits) -> Traits:
    return traits - _COMMON


def traits_of(sighting: Sighting) -> Traits:
    steps, failure = sighting.steps, sighting.failure
    if sighting.symptom.what in ("quirk", "rounding"):
        return frozenset()  # A quirk or a mixed rounding is one finding, whatever the case.
    if not failure:
        return traits_of_steps(steps)
    case, motion = Case("", steps), failure.difference.motion
    names = Links(case).related(case, motion)
    related = tuple(step for step in steps if isinstance(step, Tick) or step.motion in names or not motion)
    # A shrunk case ticks only as the plainest way to get to a time.
    traits = set(traits_of_steps(related) - {A_FRAME})
    traits |= PLACES.intersection(failure.played.progress_traits(len(steps) - 1, motion))
    # A wrong state stays wrong, whatever the later steps are.
    if failure.difference.observation not in STATE_FIELDS:
        traits |= STEPS.intersection(step_traits(steps[-1]))
    # In LitMotion the other motions make no difference, but in a pool they can.
    return frozenset(traits.union(holding({"there are other motions": len(related) < len(steps)})))


def traits_of_steps(steps: Steps) -> Traits:
    traits = needed_features(Case("", steps)).union(callback_traits(steps), *map(_traits, all_steps(steps)))
    if sum(isinstance(step, Sequence) for step in steps) > 1:
        traits.add("there are several sequences")
    if NO_DURATION in traits:
        traits.discard(NO_TIME)  # A motion with no duration needs a frame of no time to be on its boundary.
    return frozenset(traits)


def _traits(step: Step) -> set[str]:
    time = step.dt if isinstance(step, Tick) else step.time if isinstance(step, Seek) else 0
    traits = set(broad_traits(step) if isinstance(step, Create | Sequence) else ())
    numbers = {
        _NOT_ROUND: not (time * 64 % 1 == 0 and abs(time) < 1000),
        "the speed is 0": isinstance(step, SetSpeed) and step.speed == 0,
        "it does not go from 0 to 1": isinstance(step, Create) and (step.start, step.end) != (0, 1),
    }
    return traits.union(holding(numbers), broad_frame_traits(step) if isinstance(step, Tick) else ())
