"""Guesses at what a library does, as changes to the steps. One fits a trace that is right for the changed steps."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, get_args

from msgspec.structs import replace

from motion_oracle import EASES, Append, Create, Insert, Interval, Join, SetSpeed, StepTrace, Tick
from motion_oracle.acceptance.observations import STATE_FIELDS, Observation
from motion_oracle.model import KINDS_OF_FIELD, DelayType, Ease, LoopType, Rounding, Step, Timing
from motion_oracle.rules.eases import split_name

from ..protocol.rewriting import each
from ..results.cause import CauseKind
from .failure import Failure
from .simpler.steps import Steps
from .standard import Traced

_AT_END_OF_STEP = frozenset({"value", *STATE_FIELDS})


@dataclass(frozen=True)
class Hypothesis:
    #: A clause that starts in lower case.
    claim: str
    change: Callable[[Steps], Steps]
    kind: CauseKind = "difference"
    #: Whether `change` needs the first frame of each tick as a step of its own.
    parts_first_frames: bool = False

    def applied(self, traced: Traced) -> Traced | None:
        """The same trace, as that of the changed steps. None if nothing changes."""
        if self.parts_first_frames:
            parts = (part for whole in zip(*traced, strict=True) for part in _first_frame_apart(*whole))
            traced = Traced(*zip(*parts, strict=True))
        steps = self.change(traced.steps)
        return None if steps == traced.steps else traced._replace(steps=steps)

    def fits(self, failure: Failure) -> bool:
        changed = self.applied(failure.traced)
        return changed is not None and failure.standard.accepts(changed)


def _first_frame_apart(
    step: Step, entry: StepTrace, judged: frozenset[Observation]
) -> Iterator[tuple[Step, StepTrace, frozenset[Observation]]]:
    if not isinstance(step, Tick) or step.frames == 1:
        yield step, entry, judged
        return
    if any(event.frame is None for event in entry.events):
        judged &= _AT_END_OF_STEP
    first = tuple(event for event in entry.events if event.frame == 0)
    later = tuple(replace(e, frame=e.frame and e.frame - 1) for e in entry.events if e.frame != 0)
    yield replace(step, frames=1), StepTrace(first), judged - _AT_END_OF_STEP
    yield replace(step, frames=step.frames - 1), replace(entry, events=later), judged


_CHOICES: dict[str, Sequence[object]] = {
    "ease": EASES,
    "loop_type": get_args(LoopType),
    "delay_type": get_args(DelayType),
    "rounding": get_args(Rounding),
}
#: Parameters that a library may pass over, each with the value that it then acts on.
_IGNORABLE: tuple[tuple[type, str, object], ...] = (
    (Timing, "ease", "Linear"),
    (Timing, "loop_type", "Restart"),
    (Timing, "loops", 1),
    (Timing, "delay", 0.0),
    (Timing, "ignore_time_scale", False),
    (Timing, "immediate_bind", True),
    (Create, "curve", None),
    (Create, "rich_text", False),
    (Create, "scramble", "None"),
    (Create, "cancel_on_error", False),
    (Create, "damping_ratio", 0.0),
    (Tick, "time_scale", 1.0),
    (SetSpeed, "speed", 1.0),
)
_SCALED: tuple[tuple[type, str], ...] = (
    (Create, "duration"),
    (Timing, "delay"),
    (Timing, "loops"),
    (Create, "frequency"),
    (Create, "damping_ratio"),
    (Interval, "duration"),
    (Insert, "at"),
    (SetSpeed, "speed"),
)
_FACTORS = {
    2: "doubled",
    0.5: "halved",
    -1: "negated",
    1000: "multiplied by 1,000",
    0.001: "divided by 1,000",
}


def about_parameters(failure: Failure) -> Iterator[Hypothesis]:
    """A parameter is ignored, taken for another, or scaled. The most sweeping come first."""
    for of, name, value in _IGNORABLE:
        yield Hypothesis(f"{name} has no effect", _setting(of, name, _constant(value)))
    yield Hypothesis("In and Out eases are swapped", _setting(Timing, "ease", _mirrored))
    lineage = failure.played.lineage(failure.onset.step, failure.onset.motion)
    involved = [failure.played.made[motion] for motion in lineage if motion in failure.played.made]
    for name, choices in _CHOICES.items():
        for given in dict.fromkeys(getattr(made, name) for made in involved if _has(made, name)):
            yield from _taken_for_another(name, given, choices)
    yield Hypothesis("a motion plays one loop too many", _setting(Timing, "loops", lambda n: n + (n >= 0)))
    yield Hypothesis("a motion plays one loop too few", _setting(Timing, "loops", lambda n: n - (n > 1)))
    yield Hypothesis("from and to are swapped", each(Create, lambda c: replace(c, start=c.end, end=c.start)))
    yield Hypothesis("a join acts as an append", each(Join, lambda join: Append(join.motion)))
    yield Hypothesis("an append acts as a join", each(Append, lambda append: Join(append.motion)))
    yield Hypothesis("an insert acts as an append", each(Insert, lambda insert: Append(insert.motion)))
    yield Hypothesis("an interval takes no time", _setting(Interval, "duration", _constant(0.0)))
    for of, name in _SCALED:
        for factor, verb in _FACTORS.items():
            owner = f"an {of.__name__.lower()}'s " if of in (Interval, Insert) else ""
            yield Hypothesis(f"{owner}{name} is {verb}", _setting(of, name, _times(factor)))


def _has(made: Timing, name: str) -> bool:
    return name not in KINDS_OF_FIELD or getattr(made, "kind", None) in KINDS_OF_FIELD[name]


def _taken_for_another(name: str, given: object, choices: Sequence[object]) -> Iterator[Hypothesis]:
    of = Create if name == "rounding" else Timing
    for other in choices:
        if other != given:
            yield Hypothesis(f"{given} acts as {other}", _setting(of, name, _taking(given, other)))
            yield Hypothesis(f"{given} and {other} are swapped", _setting(of, name, _swap(given, other)))


def _setting(of: type, name: str, change: Callable[[Any], object]) -> Callable[[Steps], Steps]:
    return each(of, lambda part: replace(part, **{name: change(getattr(part, name))}))


def _constant(value: object) -> Callable[[Any], object]:
    return lambda _: value


def _times(factor: float) -> Callable[[Any], object]:
    return lambda given: type(given)(given * factor)


def _taking(given: object, other: object) -> Callable[[Any], object]:
    return lambda value: other if value == given else value


def _swap(a: object, b: object) -> Callable[[Any], object]:
    return lambda value: {a: b, b: a}.get(value, value)


def _mirrored(ease: Ease) -> str:
    direction, shape = split_name(ease)
    return ease if ease == "Linear" else {"In": f"Out{shape}", "Out": f"In{shape}"}.get(direction, ease)
