"""The laws on the values that a motion passes through. They leave room for any sensible ease constants."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from motion_oracle import EASES, Complete, SetSpeed

from ..claims import completion
from ..errors import BrokenError, assume
from ..excuses import ENDLESS, FINISHED, OUT_OF_RANGE, lacking
from ..law import CURVE, NESTED, Check, law
from ..run import SETTLING_FRAMES, Run, figure
from ..scenario import Scenario as S
from ..stage import Stage, ease_allowance
from .stock import EVERY_LOOP, INSTANT, with_ways

#: Frames for following an ease closely. The steepest, a circular one, moves an eighth of its span in two.
_FINE_FRAMES = 256
_BREAK = 0.2
#: Shifting or scaling an exponential ease to meet its ends moves it by about a tenth of this share.
_EASE_SLACK = 0.01
#: How far beyond its ends an ease that overshoots may go, in spans. The usual constants reach 0.37.
_OVERSHOOT = 1.0
_HAZARDOUS_WAYS = ("seek-outside", "stopped", "completed")


def _hazards() -> Iterator[S]:
    edges = (S(duration=0, loops=2, **EVERY_LOOP), S(duration=0, loops=3, loop_type="Incremental"))
    yield from (*INSTANT, *edges, S(duration=0, inside="child"), S(start=1))
    circles = (S(ease="InCirc", delay=2), S(ease="OutCirc", loops=2, loop_type="Yoyo"), S(ease="InOutCirc"))
    yield from circles
    climbing = S(ease="InCirc", loops=3, loop_type="Incremental")
    others = (S(), S(loops=-1), *INSTANT[:2], S(inside="child", place=3, ease="OutCirc"), climbing)
    yield from with_ways(_HAZARDOUS_WAYS, (*circles, *others))


@law(
    "law.finite",
    examples=_hazards,
    fields=NESTED,
    ways=_HAZARDOUS_WAYS,
    needs_span=False,
    evidence={
        OUT_OF_RANGE: [S(way="seek-outside")],
        ENDLESS: [S(way="completed", loops=-1)],
        lacking("seek.negative"): [S(way="seek-outside")],
        lacking("speed.zero"): [S(way="stopped")],
    },
)
def finite(stage: Stage) -> Check:
    """No value is NaN or infinite

    An object vanishes, and all that is computed from it is spoilt.

    Goes where a division by zero or a root of a negative number lurks. Every run is checked for those.
    """
    s = stage.scenario
    far = s.lead + 3 * s.period + 2 if s.is_endless else s.length + 2
    run = stage.run("along the way")
    run.may_be_declined(OUT_OF_RANGE, s.way == "seek-outside")
    run.may_be_declined(ENDLESS, s.way == "completed" and s.is_endless)
    run.may_be_declined(FINISHED, bool(s.way) and not s.duration)
    if s.way == "seek-outside":
        for time in dict.fromkeys((-2, 0, s.lead, far)):
            stage.seek(run, time)
    elif s.way == "stopped":
        run.add(SetSpeed(stage.handle, 0))
        run.tick(2)
        run.add(SetSpeed(stage.handle, 1))
    elif s.way == "completed":
        run.add(Complete(stage.handle))
    run.tick(1, 0)
    run.tick(far)
    yield (run,)


def _finely(stage: Stage) -> Run:
    assume(stage.scenario.kind in ("float", "double"))
    run = stage.run(f"with {stage.scenario.ease}", duration=stage.seconds(_FINE_FRAMES))
    run.tick(1, 0)
    run.play_to(_FINE_FRAMES + SETTLING_FRAMES)
    return run


def _every_ease(duration: int = 8) -> Iterator[S]:
    return (S(ease=ease, duration=duration) for ease in EASES)


@law(
    "law.ease-ends",
    examples=_every_ease,
    fields=CURVE - {"duration"},
    weight=0.3,
    evidence={lacking(ease): [S(ease=ease)] for ease in EASES},
)
def ease_ends(stage: Stage) -> Check:
    """An ease runs from 0 to 1 without a break

    The motion pops as it starts, as it ends, or half way.
    """
    ease, run = stage.scenario.ease, _finely(stage)
    yield (run,)
    completion(run, stage.handle)
    # An elastic ease with a short period is as steep as a break.
    most = stage.slack(3 * _BREAK if ease.endswith("Elastic") else _BREAK)
    flaws = []
    for index, exact, verb in ((run.last - 1, stage.start, "starts"), (run.last, stage.end, "ends")):
        if not stage.is_at(run.value(index), exact):
            summary = f"{ease} {verb} on {figure(run.value(index))}, and not on {figure(exact)}."
            size = abs((run.value(index) - exact) / stage.span)
            flaws.append(BrokenError(verb, summary, {run: [index]}, size=size))
    for before, after in pairwise([stage.start, *(value for _, value in run.writes())]):
        if abs(after - before) > most:
            summary = (
                f"{ease} breaks from {figure(before)} to {figure(after)} in one frame of {_FINE_FRAMES}."
            )
            flaws.append(BrokenError("break", summary, {run: [run.last]}))
    if flaws:
        raise min(flaws, key=lambda flaw: flaw.is_minor)


@law("law.ease-range", examples=_every_ease, fields=CURVE - {"duration"}, weight=0.3)
def ease_range(stage: Stage) -> Check:
    """An ease stays in the range of its family

    An opacity or a scale overshoots with an ease that should not.
    """
    ease, run = stage.scenario.ease, _finely(stage)
    yield (run,)
    room = stage.slack(_OVERSHOOT if ease.endswith(("Back", "Elastic")) else _EASE_SLACK)
    middle = (stage.start + stage.end) / 2
    index, value = max(run.writes(), key=lambda write: abs(write[1] - middle), default=(0, middle))
    if abs(value - middle) > abs(stage.span) / 2 + room:
        summary = (
            f"{ease} reaches {figure(value)} on its way from {figure(stage.start)} to {figure(stage.end)}."
        )
        raise BrokenError("value", summary, {run: [index]})


@law(
    "law.ease-mirror",
    examples=lambda: _every_ease(duration=32),
    fields=CURVE,
    weight=1,
    suited=lambda motion, dice: replace(motion, duration=dice.randint(8, 24)),
)
def ease_mirror(stage: Stage) -> Check:
    """An ease mirrors its twin

    Closing with the In ease does not retrace opening with the Out ease, or an InOut ease is lopsided.

    An In ease against its Out twin, or an InOut ease against itself, read from the other end.
    """
    s = stage.scenario
    assume(s.kind in ("float", "double") and s.ease.startswith("In") and s.duration >= 8)
    twin = s.ease if s.ease.startswith("InOut") else s.ease.replace("In", "Out", 1)
    first, second = stage.run(f"with {s.ease}"), stage.run(f"with {twin}", ease=twin)
    steps = first.step_to(s.duration)
    second.step_to(s.duration)
    yield first, second

    def worst(lag: int) -> tuple[float, int, int]:
        inside = steps[lag : s.duration - 1 + lag]
        pairs = zip(inside, reversed(inside), strict=True)
        return max((abs(first.value(i) + second.value(j) - stage.start - stage.end), i, j) for i, j in pairs)

    # Where the first frame only starts the clock, every value comes a frame later.
    error, at, twin_at = min(worst(0), worst(1))
    # A clock that is one step off moves both runs. An Elastic of a greater amplitude has no mirror twin at all.
    room = _EASE_SLACK + 2 * ease_allowance(s.ease, stage.fit.time_step / stage.seconds(s.duration))
    if error <= stage.slack(room) or s.ease.endswith("Elastic"):
        stage.designs.is_let_off = error > stage.slack(_EASE_SLACK)
    else:
        gone, left = first.value(at) - stage.start, stage.end - second.value(twin_at)
        summary = (
            f"{s.ease} has moved by {figure(gone)} after frame {at}, "
            f"but {twin} has {figure(left)} to go after frame {twin_at} of {s.duration}."
        )
        raise BrokenError("value", summary, {first: [at], second: [twin_at]})
