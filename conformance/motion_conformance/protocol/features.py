"""Which cases an adapter can take, and which observations it is judged on, given its hello."""

from motion_oracle import (
    EASES,
    Cancel,
    Case,
    Complete,
    Create,
    Insert,
    Interval,
    Preserve,
    Seek,
    Sequence,
    SetSpeed,
    Tick,
)
from motion_oracle.acceptance.observations import EVERYTHING, STATE_FIELDS, Observation
from motion_oracle.model import Step, Timing, all_steps
from motion_oracle.rules.kinds import kind_named

from ..inputs.other_names import hint
from .lacks import LACKS, lacks_met
from .messages import Hello

#: The feature that declares each observation. The others belong to the baseline.
FEATURE_OF: dict[Observation, str] = {
    "cancel": "cancel",
    **{name: f"observe.{name}" for name in ("loop", "loop_count", "refusal", *STATE_FIELDS)},
}
#: What `"*"` stands for. It never grows, or a released adapter would be sent cases that it misreads.
STAR_FEATURES = (
    *("seek", "speed", "speed.negative", "complete", "preserve", "sequence"),
    *("time_scale", "unscaled", "kind.int", "kind.punch", "loop.Flip", "loop.Yoyo", "loop.Incremental"),
    *("loops.zero", "delay.EveryLoop", "immediate_bind", "skip_values"),
    *FEATURE_OF.values(),
)
#: The features that `"*"` leaves out, which a hello has to name.
NAMED_FEATURES = (
    *("callbacks", "callbacks.throw", "dispatchers", "update_order", "curve"),
    *("kind.long", "kind.vector", "kind.quaternion", "kind.shake", "kind.text", "text.rich", "text.scramble"),
)
FEATURES = (*STAR_FEATURES, *NAMED_FEATURES)
#: Stands among missing features for times that a library with a `time_resolution` cannot express.
FINER_TIME = "time.finer"
_STEP_FEATURES = {
    Seek: "seek",
    SetSpeed: "speed",
    Complete: "complete",
    Cancel: "cancel",
    Preserve: "preserve",
}


class Capabilities:
    def __init__(self, hello: Hello) -> None:
        self.hello = hello
        declared = {*hello.features, *(STAR_FEATURES if "*" in hello.features else ())}
        self.features = frozenset(FEATURES).intersection(declared).difference(hello.lacks)
        self.lacks = frozenset(LACKS).intersection(hello.lacks)
        #: Whether the order between top-level motions is judged.
        self.update_order = "update_order" in self.features
        self.gives_frames = self.update_order or "callbacks" in self.features
        self.eases = frozenset(EASES if hello.eases is None else hello.eases)
        undeclared = {name for name, feature in FEATURE_OF.items() if feature not in self.features}
        self.observable = EVERYTHING - undeclared - ({"loop_count"} if "loop" in undeclared else set())
        is_restricted = hello.eases is not None or hello.time_resolution or self.lacks
        self._has_star_features = self.features.issuperset(STAR_FEATURES)
        self._takes_all = len(self.features) == len(FEATURES) and not is_restricted

    def missing_for(self, case: Case) -> list[str]:
        """The features that the case's steps need and the adapter lacks."""
        if self._takes_all:
            return []
        steps = all_steps(case.steps)
        if self._has_star_features:
            # Only these steps can need a named feature, and most of a recording is others.
            steps = [s for s in steps if isinstance(s, Timing) or getattr(s, "dispatcher", None) is not None]
        missing = _features_needed_by(steps) - self.features
        if self.hello.eases is not None:
            missing |= {f"ease.{s.ease}" for s in steps if isinstance(s, Timing) and s.ease not in self.eases}
        if self.lacks:
            missing.update(lacks_met(case, self.lacks))
        if self.hello.time_resolution and not _is_on_grid(case, self.hello.time_resolution):
            missing.add(FINER_TIME)
        return sorted(missing)

    def beyond_star(self) -> list[str]:
        """What an adapter that declares just `"*"` may believe that it has declared."""
        is_just_star = "*" in self.hello.features and self.features.isdisjoint(NAMED_FEATURES)
        return [name for name in NAMED_FEATURES if is_just_star and name not in self.hello.lacks]

    def warnings(self) -> list[str]:
        declared = [
            ("feature", self.hello.features, (*FEATURES, "*")),
            ("ease", self.hello.eases or (), EASES),
            ("lack", self.hello.lacks, (*LACKS, *FEATURES)),
        ]
        return [
            f"The hello declares an unknown {what}, '{name}'.{hint(name, known)}"
            for what, names, known in declared
            for name in names
            if name not in known
        ]


def needed_features(case: Case) -> set[str]:
    return _features_needed_by(all_steps(case.steps))


def _features_needed_by(steps: list[Step]) -> set[str]:
    return {feature for step in steps for feature, needed in _features_of(step) if needed}


def features_used(case: Case, observations: frozenset[Observation]) -> set[str]:
    return needed_features(case) | {FEATURE_OF[name] for name in observations if name in FEATURE_OF}


def _features_of(step: Step) -> list[tuple[str, bool]]:
    if isinstance(step, Tick):
        return [("time_scale", step.time_scale != 1), ("dispatchers", step.dispatcher is not None)]
    if not isinstance(step, Create | Sequence):
        return [
            (_STEP_FEATURES[type(step)], True),
            ("speed.negative", isinstance(step, SetSpeed) and step.speed < 0),
        ]
    return [
        *(_features_of_values(step) if isinstance(step, Create) else [("sequence", True)]),
        ("callbacks", bool(step.on)),
        *((FEATURE_OF[reaction.event], True) for reaction in step.on if reaction.event in ("loop", "cancel")),
        ("callbacks.throw", any(reaction.throws for reaction in step.on)),
        ("dispatchers", step.dispatcher is not None),
        (f"loop.{step.loop_type}", step.loop_type != "Restart"),
        ("loops.zero", step.loops == 0),
        ("delay.EveryLoop", step.delay_type == "EveryLoop"),
        ("unscaled", step.ignore_time_scale),
        ("immediate_bind", not step.immediate_bind),
        ("skip_values", step.skip_values_during_delay != (step.delay != 0)),
    ]


def _features_of_values(step: Create) -> list[tuple[str, bool]]:
    return [
        *((feature, True) for feature in kind_named(step.kind).features(step)),
        ("curve", step.curve is not None),
        ("callbacks.throw", step.cancel_on_error),
    ]


def _is_on_grid(case: Case, resolution: float) -> bool:
    times: list[float] = []
    speeds = {1.0}
    for step in all_steps(case.steps):
        if isinstance(step, Tick):
            times += [step.dt, *(step.dt * step.time_scale * speed for speed in speeds)]
        elif isinstance(step, Seek):
            times.append(step.time)
        elif isinstance(step, SetSpeed):
            speeds.add(step.speed)
        elif isinstance(step, Create):
            times += [step.delay, step.duration]
        elif isinstance(step, Sequence):
            times.append(step.delay)
            times += [item.at for item in step.items if isinstance(item, Insert)]
            times += [item.duration for item in step.items if isinstance(item, Interval)]
    return all(_is_whole(time / resolution) for time in times)


def _is_whole(units: float) -> bool:
    # The time, the resolution and their quotient each carry a binary64 rounding.
    return abs(units) >= 2**53 or abs(units - round(units)) <= abs(units) * 2**-51
