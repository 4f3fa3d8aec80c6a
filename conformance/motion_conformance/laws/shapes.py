"""The laws on the values that a motion passes through. They leave room for any sensible ease constants."""

from itertools import pairwise

from motion_oracle import Complete, SetSpeed

from .excuses import ENDLESS, FINISHED, OUT_OF_RANGE
from .run import SETTLING_FRAMES, Run, figure
from .stage import CURVE, NESTING, PLAYBACK, BrokenError, Check, Law, Stage

#: Frames for following an ease closely. The steepest, a circular one, moves an eighth of its span in two.
_FINE_FRAMES = 256
_BREAK = 0.2
#: Shifting or scaling an exponential ease to meet its ends moves it by about a tenth of this share.
_EASE_SLACK = 0.01
#: How far beyond its ends an ease that overshoots may go, in spans. The usual constants reach 0.37.
_OVERSHOOT = 1.0
#: With this many frames to a loop, a linear motion moves a third of its span in one, even there and back.
_FEWEST_FRAMES = 6


def finite(stage: Stage) -> Check:
    """Goes where a division by zero or a root of a negative number lurks. Every run is checked for those."""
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
    run = stage.run(f"with {stage.scenario.ease}", duration=stage.seconds(_FINE_FRAMES))
    run.tick(1, 0)
    run.play_to(_FINE_FRAMES + SETTLING_FRAMES)
    return run


def _is_plain_curve(stage: Stage) -> bool:
    return stage.scenario.kind in ("float", "double")


def ease_ends(stage: Stage) -> Check:
    if not _is_plain_curve(stage):
        return
    ease, run = stage.scenario.ease, _finely(stage)
    yield (run,)
    stage.completion(run)
    still_frame = run.last - 1
    for index, exact, verb in ((still_frame, stage.start, "starts"), (run.last, stage.end, "ends")):
        if not stage.is_at(run.value(index), exact):
            summary = f"{ease} {verb} on {figure(run.value(index))}, and not on {figure(exact)}."
            raise BrokenError(verb, summary, {run: [index]})
    # An elastic ease with a short period is as steep as a break.
    most = stage.slack(3 * _BREAK if ease.endswith("Elastic") else _BREAK)
    for before, after in pairwise([stage.start, *(value for _, value in run.writes())]):
        if abs(after - before) > most:
            summary = (
                f"{ease} breaks from {figure(before)} to {figure(after)} in one frame of {_FINE_FRAMES}."
            )
            raise BrokenError("break", summary, {run: [run.last]})


def ease_range(stage: Stage) -> Check:
    if not _is_plain_curve(stage):
        return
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


def ease_mirror(stage: Stage) -> Check:
    """An In ease against its Out twin, or an InOut ease against itself, read from the other end."""
    s = stage.scenario
    if not _is_plain_curve(stage) or not s.ease.startswith("In") or s.duration < 8:
        return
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
    if error > stage.slack(_EASE_SLACK):
        gone, left = first.value(at) - stage.start, stage.end - second.value(twin_at)
        summary = (
            f"{s.ease} has moved by {figure(gone)} after frame {at}, "
            f"but {twin} has {figure(left)} to go after frame {twin_at} of {s.duration}."
        )
        raise BrokenError("value", summary, {first: [at], second: [twin_at]})


def no_jump(stage: Stage) -> Check:
    """Follows every frame. This alone takes times that have to be rounded, since rounding makes such jumps."""
    s = stage.scenario
    if s.is_endless or s.length > 300 or s.duration < _FEWEST_FRAMES or s.kind == "punch":
        return
    run = stage.run("while playing")
    steps = [run.last, *run.step_to(s.length + SETTLING_FRAMES)]
    yield (run,)
    values = [run.value(index) for index in steps]
    jumps = [abs(after - before) > stage.slack(0.5) for before, after in pairwise(values)]
    for frame, jumped in enumerate(jumps, 1):
        jumps_back = frame < len(jumps) and jumps[frame]
        # Restart is meant to jump, once.
        if jumped and (jumps_back or s.loop_type != "Restart"):
            path = ", then ".join(map(figure, values[frame - 1 : frame + 2]))
            summary = f"Around {stage.when(frame)}, frame by frame, the value is {path}."
            raise BrokenError("flash" if jumps_back else "jump", summary, {run: steps[frame - 1 : frame + 2]})


SHAPE_LAWS = (
    Law("law.finite", finite, PLAYBACK | NESTING, ("seek-outside", "stopped", "completed")),
    Law("law.ease-ends", ease_ends, CURVE - {"duration"}),
    Law("law.ease-range", ease_range, CURVE - {"duration"}),
    Law("law.ease-mirror", ease_mirror, CURVE),
    Law("law.no-jump", no_jump, PLAYBACK - {"ease"} | NESTING | {"rate"}),
)
