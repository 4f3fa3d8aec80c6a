"""Which cases an adapter can take, and which observations it is judged on, given its hello."""

from functools import cached_property

from msgspec.structs import replace

from motion_oracle import EASES, Case, Create, Insert, Interval, Seek, Sequence, SetSpeed, Tick
from motion_oracle.acceptance.observations import EVERYTHING, STATE_FIELDS, Observation
from motion_oracle.model import Timing, all_steps

from ..inputs.other_names import hint
from .habits import HABITS
from .lacks import LACKS, lacks_met
from .law_steps import Add
from .messages import Hello
from .steps import OPS, features_of

#: The feature that declares each observation. The others belong to the baseline.
FEATURE_OF: dict[Observation, str] = {
    "cancel": "cancel",
    **{name: f"observe.{name}" for name in ("loop", "loop_count", "refusal", *STATE_FIELDS)},
}
#: What `"*"` stands for. It never grows, or a released adapter would be sent cases that it misreads.
STAR_FEATURES = {
    "seek": "jumping to a time",
    "speed": "changing a motion's speed",
    "speed.negative": "playing backwards",
    "complete": "finishing a motion at once",
    "preserve": "keeping a motion usable after it has finished",
    "sequence": "sequences of motions",
    "time_scale": "slowing or speeding the whole clock",
    "unscaled": "a motion that ignores the time scale",
    "kind.int": "whole numbers",
    "kind.punch": "a swing that dies away",
    "loop.Flip": "loops that swap the start and end values",
    "loop.Yoyo": "loops that play backwards in turn",
    "loop.Incremental": "loops that go on from the last one's end",
    "loops.zero": "a motion with no loops",
    "delay.EveryLoop": "a delay before every loop",
    "immediate_bind": "choosing whether a motion writes when it is created",
    "skip_values": "choosing whether a motion writes during its delay",
    "cancel": "canceling a motion",
    "observe.loop": "reporting the end of each loop",
    "observe.loop_count": "reporting the count with the end of a loop",
    "observe.refusal": "reporting why a step was refused",
    "observe.status": "reporting a motion's status",
    "observe.time": "reporting a motion's time",
    "observe.completed_loops": "reporting how many loops are done",
    "observe.active": "reporting whether a motion is active",
    "observe.playing": "reporting whether a motion is playing",
}
#: The features that `"*"` leaves out, which a hello has to name.
NAMED_FEATURES = {
    "callbacks": "steps made from inside callbacks",
    "callbacks.throw": "callbacks that throw",
    "dispatchers": "motions on clocks of their own",
    "update_order": "a fixed order of motions within a frame",
    "curve": "a curve with keys in place of an ease",
    "kind.long": "whole numbers of 64 bits",
    "kind.vector": "vectors, colours and rects",
    "kind.quaternion": "rotations",
    "kind.shake": "a random swing that dies away",
    "kind.text": "text that is revealed bit by bit",
    "text.rich": "text with tags",
    "text.scramble": "text with a random tail",
}
#: Those of LitMotion, which the suite and `fuzz` use.
FEATURES = (*STAR_FEATURES, *NAMED_FEATURES)
#: The features of steps that LitMotion lacks. A hello has to name these too, and only the laws use them.
LAW_FEATURES = {
    "pause": "pausing and resuming",
    "restart": "playing again from the start",
    "restart.canceled": "playing again after a cancel",
    "reverse": "turning round to play the other way",
    "revert": "going back to the value from before",
    "seek.finished": "jumping back into a motion that has completed",
    "observe.start": "reporting the start",
    "call": "timed calls in a sequence",
    "sequence.add": "adding a child to a sequence that plays",
    "sequence.remove": "taking a child out of a sequence that plays",
    "target": "a target that several motions share",
    "target.read": "a start value that is read from the target",
    "target.relative": "an end that is given as an offset",
}
#: A feature or a lack with this before its name counts only in the laws over programs.
FOR_PROGRAMS = "laws."
#: Every name that a hello can declare or lack, and what it means.
MEANINGS = STAR_FEATURES | NAMED_FEATURES | LAW_FEATURES | LACKS
#: What a variant can be of, or lack.
VARIANT_NEEDS = (*MEANINGS, *OPS, "ease")
#: Stands among missing features for times that a library with a `time_resolution` cannot express.
FINER_TIME = "time.finer"


class Capabilities:
    def __init__(self, hello: Hello) -> None:
        self.hello = hello
        self.variants = {variant.name: variant for variant in hello.variants}
        declared = {*hello.features, *(STAR_FEATURES if "*" in hello.features else ())}
        self.features = frozenset((*FEATURES, *LAW_FEATURES)).intersection(declared).difference(hello.lacks)
        self.features |= {f"variant.{name}" for name in self.variants}
        self.lacks = frozenset(LACKS).intersection(hello.lacks)
        #: Each names things that the library has, but not together, as in `sequence+seek`.
        self._combinations = [
            name for name in hello.lacks if "+" in name and not name.startswith(FOR_PROGRAMS)
        ]
        #: Whether the order between top-level motions is judged.
        self.update_order = "update_order" in self.features
        self.gives_frames = self.update_order or "callbacks" in self.features
        self.eases = frozenset(EASES if hello.eases is None else hello.eases)
        undeclared = {name for name, feature in FEATURE_OF.items() if feature not in self.features}
        self.observable = EVERYTHING - undeclared - ({"loop_count"} if "loop" in undeclared else set())

    @cached_property
    def for_programs(self) -> "Capabilities":
        def plain(names: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(name.removeprefix(FOR_PROGRAMS) for name in names)

        return Capabilities(
            replace(self.hello, features=plain(self.hello.features), lacks=plain(self.hello.lacks))
        )

    def missing_for(self, case: Case) -> list[str]:
        """The features that the case's steps need and the adapter lacks."""
        steps = all_steps(case.steps)
        missing = features_of(steps) - self.features
        if self.hello.eases is not None:
            missing |= {f"ease.{s.ease}" for s in steps if isinstance(s, Timing) and s.ease not in self.eases}
        if self.lacks:
            missing.update(lacks_met(case, self.lacks))
        if self._combinations:
            met = names_met(case)
            missing.update(name for name in self._combinations if met.issuperset(name.split("+")))
        if self.hello.time_resolution and not _is_on_grid(case, self.hello.time_resolution):
            missing.add(FINER_TIME)
        return sorted(missing)

    def beyond_star(self) -> list[str]:
        """What an adapter that declares just `"*"` may believe that it has declared."""
        is_just_star = "*" in self.hello.features and self.features.isdisjoint(NAMED_FEATURES)
        return [name for name in NAMED_FEATURES if is_just_star and name not in self.hello.lacks]

    def warnings(self) -> list[str]:
        declared = [
            ("feature", self.hello.features, (*FEATURES, *LAW_FEATURES, "*")),
            ("habit", self.hello.habits, tuple(HABITS)),
            *(("need of a variant", (each.of, *each.lacks), VARIANT_NEEDS) for each in self.hello.variants),
            ("ease", self.hello.eases or (), EASES),
            *(
                ("lack", name.split("+"), VARIANT_NEEDS if "+" in name else tuple(MEANINGS))
                for name in self.hello.lacks
            ),
        ]
        return [
            f"The hello declares an unknown {what}, '{name}'.{hint(name, known)}"
            for what, names, known in declared
            for name in names
            if name.removeprefix(FOR_PROGRAMS) not in known
        ]


def needed_features(case: Case) -> set[str]:
    return features_of(all_steps(case.steps))


def names_met(case: Case) -> set[str]:
    """Each of `VARIANT_NEEDS` that the case has."""
    steps = all_steps(case.steps)
    eased = {"ease" for step in steps if isinstance(step, Timing) and step.ease != "Linear"}
    ops = {str(step.__struct_config__.tag) for step in steps}
    return {*features_of(steps), *lacks_met(case, frozenset(LACKS)), *ops, *eased}


def features_used(case: Case, observations: frozenset[Observation]) -> set[str]:
    return needed_features(case) | {FEATURE_OF[name] for name in observations if name in FEATURE_OF}


def _is_on_grid(case: Case, resolution: float) -> bool:
    times: list[float] = []
    speeds = {1.0}
    for step in all_steps(case.steps):
        if isinstance(step, Tick):
            times += [step.dt, *(step.dt * step.time_scale * speed for speed in speeds)]
        elif isinstance(step, Seek):
            times.append(step.time)
        elif isinstance(step, Add) and isinstance(step.item, Insert):
            times.append(step.item.at)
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
