"""The plots of a failure: on the motion's own time, or frame by frame. Each is None unless it shows what differs."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from msgspec import Struct
from msgspec.structs import replace

from motion_oracle import Create, Difference, Event, ExactEvent, Sequence, SetSpeed, Shaken, Tick
from motion_oracle.acceptance.observations import OF_EVENT

from ...judging.figure_numbers import with_nearer_sign
from ...protocol.features import Capabilities
from ...protocol.step_text import reaction_text
from .axes import Axis, Point, dots, path, value_axis
from .curve import component_names, drawn_motion, numbers_of, pieces, window
from .layout import Lane, Line, Plot, drawn_values, motion_plot
from .miss import Miss
from .replay import Moment, Replay

#: With more writes than this, rings would hide the curve.
_MOST_RINGS = 48
_MOST_LABELS, _MOST_CALLBACKS, _MOST_WRITERS = 6, 6, 5
#: The frames of a plot that goes frame by frame: those before the difference, and those after it.
_FRAMES_BEFORE, _FRAMES_AFTER = 14, 3
#: Percent of the height or the width. Marks that are nearer than this look like one.
VISIBLE_GAP = 4.0

#: Where each moment that is shown stands, from left to right.
_Places = Mapping[Moment, float]
_Marks = list[tuple[float, tuple[float, ...]]]


class Failure(Struct, frozen=True):
    difference: Difference
    miss: Miss | None
    replay: Replay
    capabilities: Capabilities
    corrected: tuple[str, ...]


def on_own_time(failure: Failure) -> Plot | None:
    name, past = failure.difference.motion, failure.replay
    if failure.difference.target is not None or name not in past.created or not past.differing:
        return None
    times = dict(_own_times(past.moments, past.created[name]))
    if past.differing not in times or (motion := drawn_motion(past.created, name)).kind == "text":
        return None
    eventful = [time for m, time in times.items() if any(e.motion == name for e in _both_sides(m))]
    x = Axis(*window(motion, eventful, times[past.differing]))
    places = {moment: x.place(time) for moment, time in times.items() if x.holds(time)}
    lanes = _lanes(failure, places, name)
    if not (failure.miss or any(lane.fault for lane in lanes)):
        return None
    curve = pieces(motion, x.lo, x.hi, failure.corrected)
    writes = _writes(places, motion)
    y = _value_axis(drawn_values(motion, curve), writes, failure.miss)
    title = f"{'Playhead' if isinstance(past.created[name], Sequence) else 'Value'} of {name}"
    resolution = failure.capabilities.hello.value_resolution
    plot = motion_plot(title, motion, curve, (x, y), failure.corrected, resolution)
    plot = replace(plot, lanes=lanes, is_partial=past.is_partial or not all(map(x.holds, eventful)))
    return _marked(plot, failure, places, y, writes)


def frame_by_frame(failure: Failure) -> Plot | None:
    """This parts frames in which time stands still or hardly moves, and it suits a target that motions share."""
    name, target, past = failure.difference.motion, failure.difference.target, failure.replay
    if not past.differing or (target is None and name not in past.created):
        return None
    at = past.moments.index(past.differing)
    shown = past.moments[max(at - _FRAMES_BEFORE, 0) : at + _FRAMES_AFTER + 1]
    x = Axis(-0.5, len(shown) - 0.5)
    places = {moment: x.place(number) for number, moment in enumerate(shown)}
    if target is None:
        motion = past.created[name]
        if not isinstance(motion, Create) or motion.kind in ("text", "shake"):
            return None
        title, lanes, writes = (
            f"Value written by {name}",
            _lanes(failure, places, name),
            _writes(places, motion),
        )
    else:
        writers = [
            step for step in past.created.values() if isinstance(step, Create) and step.target == target
        ]
        if not writers or past.unplaced:
            return None
        motion, title = writers[0], f"Value held by the target {target}"
        lanes = [_lane(f"{w.motion} writes", places, w.motion, "value") for w in writers[:_MOST_WRITERS]]
        writes = _held(past, places, target, {writer.motion for writer in writers})
    if not (failure.miss or any(lane.fault for lane in lanes)):
        return None
    y = _value_axis([], writes, failure.miss)
    steps = {moment.index + 1: place for moment, place in reversed(places.items())}
    plot = Plot(
        title=title,
        across="frame by frame, with the number of each step",
        x_ticks=[(place, str(number)) for number, place in reversed(steps.items())],
        y_ticks=y.ticks(),
        lines=[] if target is None else _held_lines(writes[0], component_names(motion), y),
        lanes=lanes,
        is_partial=past.is_partial or len(shown) < len(past.moments),
    )
    return _marked(plot, failure, places, y, writes)


def _marked(
    plot: Plot, failure: Failure, places: _Places, y: Axis, writes: tuple[_Marks, _Marks]
) -> Plot | None:
    """With both sides' values, the callbacks and the difference on it."""
    assert failure.replay.differing
    expected, got = ([(x, number) for x, numbers in marks for number in numbers] for marks in writes)
    differs_at = next((lane.fault[0] for lane in plot.lanes if lane.fault), places[failure.replay.differing])
    miss = [(differs_at, failure.miss.expected), (differs_at, failure.miss.got)] if failure.miss else []

    def placed(marks: list[Point]) -> list[Point]:
        return [(x, y.place(number)) for x, number in marks]

    if miss and abs(y.place(miss[0][1]) - y.place(miss[1][1])) < VISIBLE_GAP:
        return None
    beyond = {(x, y.place(n)): _number_text(n) for x, n in miss[::-1] + got + expected if not y.holds(n)}
    is_crowded = max(len(expected), len(got)) > _MOST_RINGS
    return replace(
        plot,
        expected="" if is_crowded else dots(placed(expected)),
        got=dots(placed(got)),
        is_crowded=is_crowded,
        labels=[(*place, text) for place, text in beyond.items()][:_MOST_LABELS],
        callbacks=list(_callbacks(places, failure.difference.motion))[-_MOST_CALLBACKS:],
        differs_at=differs_at,
        miss=(placed(miss)[0], placed(miss)[1]) if miss else None,
    )


def _own_times(moments: Iterable[Moment], motion: Create | Sequence) -> Iterator[tuple[Moment, float]]:
    """Each moment in which the motion exists, and its time."""
    time, speed, active = 0.0, 1.0, True
    for moment in moments:
        step, exact = moment.step, moment.exact
        if (state := exact.motions.get(motion.motion)) is None:
            continue
        if isinstance(step, SetSpeed) and step.motion == motion.motion and not exact.refusal:
            speed = step.speed
        if isinstance(step, Tick) and step.dispatcher == motion.dispatcher and not (active or state.active):
            # The oracle's motion is over, but the library's may play on, so its time does too.
            is_scaled = motion.dispatcher is None and not motion.ignore_time_scale
            time += step.dt * speed * (step.time_scale if is_scaled else 1)
        elif state.time is not None and (active or state.active or exact.events):
            time = float(state.time)
        active = state.active
        yield moment, time


def _both_sides(moment: Moment) -> list[Event | ExactEvent]:
    return [*moment.exact.events, *moment.got]


def _own(events: Iterable[Event | ExactEvent], name: str, kind: str) -> list[Event | ExactEvent]:
    return [event for event in events if event.motion == name and event.event == kind]


def _writes(places: _Places, motion: Create) -> tuple[_Marks, _Marks]:
    """The expected ones and the library's. No value is expected of a shake, which only has its envelope."""
    expected: _Marks = []
    got: _Marks = []
    for moment, x in places.items():
        due = _own(moment.exact.events, motion.motion, "value")
        expected += [(x, numbers_of(event.value)) for event in due if not isinstance(event.value, Shaken)]
        for event in _own(moment.got, motion.motion, "value"):
            numbers = numbers_of(event.value)[:4]
            is_rotation = motion.kind == "quaternion" and expected
            got.append((x, with_nearer_sign(numbers, expected[-1][1]) if is_rotation else numbers))
    return expected, got


def _held(past: Replay, places: _Places, target: str, writers: set[str]) -> tuple[_Marks, _Marks]:
    """What a target should hold after each moment, and what the library last wrote to it."""
    got: _Marks = []
    last = None
    for moment in past.moments:
        last = next((e for e in reversed(moment.got) if e.motion in writers and e.event == "value"), last)
        if last and moment in places:
            got.append((places[moment], numbers_of(last.value)[:4]))
    return [
        (x, numbers_of(m.exact.targets[target])) for m, x in places.items() if target in m.exact.targets
    ], got


def _held_lines(held: _Marks, names: tuple[str, ...], y: Axis) -> list[Line]:
    points = [
        [(x, y.place(numbers[i])) for x, numbers in held if i < len(numbers)] for i in range(len(names))
    ]
    return [Line(name, path([line])) for name, line in zip(names, points, strict=True) if line]


def _value_axis(drawn: list[float], writes: tuple[_Marks, _Marks], miss: Miss | None) -> Axis:
    expected, got = ([number for _, numbers in marks for number in numbers] for marks in writes)
    if miss:
        expected.append(miss.expected)
        got.append(miss.got)
    return value_axis(drawn + expected or got, got)


def _lanes(failure: Failure, places: _Places, name: str) -> list[Lane]:
    """Writes have a lane only when one is missing or extra."""
    lanes = []
    for kind, observation in OF_EVENT.items():
        lane = _lane("write" if kind == "value" else kind, places, name, kind)
        if observation == failure.difference.observation and not failure.miss:
            lane = replace(lane, fault=_fault(failure, places, lane, kind))
        is_wanted = lane.fault or (kind != "value" and observation in failure.capabilities.observable)
        if is_wanted and (lane.expected or lane.got):
            lanes.append(lane)
    return lanes


def _lane(label: str, places: _Places, name: str, kind: str) -> Lane:
    expected = Counter(x for m, x in places.items() if m.is_traced for _ in _own(m.exact.events, name, kind))
    return Lane(label, expected, Counter(x for m, x in places.items() for _ in _own(m.got, name, kind)))


def _fault(failure: Failure, places: _Places, lane: Lane, kind: str) -> tuple[float, str] | None:
    """The event that only one side has, if no event of the other side is near enough to pass for it."""
    difference = failure.difference
    if _own(failure.replay.unplaced.get(difference.step, ()), difference.motion, kind):
        return None
    surpluses = {
        moment: len(_own(moment.got, difference.motion, kind))
        - len(_own(moment.exact.events, difference.motion, kind))
        for moment in places
        if moment.index == difference.step and moment.is_traced
    }
    uneven = [moment for moment, surplus in surpluses.items() if surplus]
    if not uneven:
        return None
    moment = min(uneven, key=lambda moment: abs(moment.frame - (difference.frame or 0)))
    word, others = ("extra", lane.expected) if surpluses[moment] > 0 else ("missing", lane.got)
    return (places[moment], word) if all(abs(x - places[moment]) >= VISIBLE_GAP for x in others) else None


def _callbacks(places: _Places, name: str) -> Iterator[tuple[float, str]]:
    for moment, x in places.items():
        for index, reaction in moment.exact.callbacks.items():
            owner = moment.exact.events[index].motion
            if name == owner or any(step.motion == name for step in reaction.steps):
                yield x, f"{owner} {reaction_text(reaction)}"


def _number_text(value: float) -> str:
    return "NaN" if math.isnan(value) else f"{value:.6g}".replace("inf", "∞")
