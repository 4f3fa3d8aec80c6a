"""The claim of every transformation: a route through a program shows what plain playback shows."""

import math
from collections.abc import Container, Iterator

from ..protocol.law_steps import Pause
from .claims import times
from .errors import BrokenError, Marked
from .excuses import CHAIN, HOLDS_BEFORE_START, REREADS_START, SEEK_PAUSES, WAKES_LATE
from .layout import SHARED, SPAN, Expected, Node
from .program_stage import ProgramStage
from .route import Reading, Route, Silence
from .run import figure, written

#: In spans. A spring or an ease of the library's own may pass its ends, but the strongest in use stay well within this.
_WIDEST_SWING = 2


def follows(stage: ProgramStage, route: Route, like: Route | None = None) -> None:
    """`like` is the same script on the program as it was before it was rebuilt."""
    is_chain = bool(stage.layout.root.children or route.handle != stage.handle) and stage.designs.has(CHAIN)
    stops = _pausing_seek(stage, route)
    notes_rereading(stage, route)
    for claim in route.claims:
        claim()
    for silence in route.silences:
        is_silent(stage, route, silence)
    if like:
        _ends_alike(stage, like, route)
    if stops is None:
        _completes_as_often(stage, route)
    # If plain playback already takes a target out of range, that is for `law.place` to say, and only once.
    strays = {target for target, _, _ in _out_of_range(stage, stage.plain)}
    for reading in route.readings:
        is_comparable = reading.time == math.inf or (reading.is_on_path and stage.is_exact) or not is_chain
        if is_comparable and (stops is None or reading.step <= stops):
            _completes_on_time(stage, route, reading)
            for target in (each for each in stage.layout.writers if each not in route.dropped | strays):
                _holds_the_same(stage, route, reading, target)
    stays_in_range(stage, route, but=strays)
    if stops is None and route.state == "finished":
        _fires_the_same(stage, route)


def _pausing_seek(stage: ProgramStage, route: Route) -> int | None:
    """The step after which there is no more to see, if the library's seeks pause."""
    if route.sought is None:
        return None
    later = [
        route.value(step, target) for target in route.first_values for step in (route.sought, route.last)
    ]
    has_stopped = later[::2] == later[1::2] and not route.fired(route.handle, "complete")
    return route.sought if (stage.designs.allows if has_stopped else stage.designs.has)(SEEK_PAUSES) else None


def notes_rereading(stage: ProgramStage, route: Route) -> None:
    """A relative motion that ends a span too far has read its start value again."""
    if stage.layout.reads_first_value:
        further = stage.scaled(stage.layout.writers[SHARED][-1].rest + SPAN)
        if stage.agree(route.value(route.last, SHARED), further):
            stage.designs.allows(REREADS_START)


def _ends_alike(stage: ProgramStage, before: Route, route: Route) -> None:
    counts = [len(run.fired(run.handle, "complete")) for run in (before, route)]
    marked: Marked = {before: [before.last], route: [route.last]}
    if counts[0] != counts[1]:
        summary = f"The complete event fires {times(counts[0])} {before.label}, but {times(counts[1])} {route.label}."
        raise BrokenError("never completes" if counts[1] < counts[0] else "completes again", summary, marked)
    for target in route.dropped & {SHARED}:
        one, other = (run.value(run.last, target) for run in (before, route))
        if not stage.agree(one, other):
            summary = (
                f"At the end {target} is {figure(one)} {before.label}, but {figure(other)} {route.label}."
            )
            raise BrokenError("value", summary, marked)


def _holds_the_same(stage: ProgramStage, route: Route, reading: Reading, target: str) -> None:
    plain, value = stage.plain, route.value(reading.step, target)

    def is_within(frames: int) -> bool:
        near = (plain.step_at(reading.time + shift) for shift in range(-frames, frames + 1))
        return any(stage.agree(plain.value(step, target), value) for step in near)

    if is_within(reading.slack) or (reading.slack > 3 and reading.time < math.inf):
        return None
    if is_within(reading.slack + _pauses(route)) and stage.designs.allows(WAKES_LATE):
        return None
    expected = stage.layout.expected(target, reading.time)
    if reading.is_on_path and stage.is_exact:
        pass
    elif expected.state == "unknown" or (route.has_own_path and expected.state == "moving"):
        return None
    elif expected.state in ("waiting", "between"):
        return waits_well(stage, route, reading, target, expected)
    step = plain.step_at(reading.time)
    due = plain.value(step, target)
    summary = f"{stage.when(reading.time)} {target} is {figure(due)} {plain.label}, but {figure(value)} {route.label}."
    marked: Marked = {plain: [step], route: [reading.step]}
    later = [each for each in route.readings if each.step > reading.step]
    is_brief = bool(later) and all(
        stage.agree(plain.value(plain.step_at(each.time), target), route.value(each.step, target))
        for each in later
    )
    raise BrokenError("value", summary, marked, size=abs(value - due) / stage.span, is_brief=is_brief)


def _pauses(route: Route) -> int:
    """Each may cost a frame."""
    return sum(isinstance(step, Pause) for step in route.steps)


def waits_well(stage: ProgramStage, route: Route, reading: Reading, target: str, expected: Expected) -> None:
    """A motion that has not begun is on its start value, or has left the target as it was."""
    writers, value = stage.layout.writers[target], route.value(reading.step, target)
    has_played = expected.is_replayed or reading.is_replayed
    ends = [writers[0].start, stage.layout.first_values[target], *(node.start for node in writers)]
    ends += [node.rest for node in writers] if has_played or expected.state == "between" else []
    if any(stage.agree(value, stage.scaled(end)) for end in ends):
        return
    # A library need not write in a delay, so a motion that was taken back into one holds any of its old values.
    may_have_played = has_played or reading.may_have_gone_back or any(n.turns for n in writers[0].ancestors)
    if may_have_played and (expected.is_delayed or stage.designs.allows(HOLDS_BEFORE_START)):
        return
    summary = (
        f"{stage.when(reading.time)} {target} is {figure(value)} {route.label}, "
        f"though it is before its start, which is {figure(stage.scaled(ends[0]))}."
    )
    size = abs(value - stage.scaled(ends[0])) / stage.span
    raise BrokenError("value", summary, {route: [reading.step]}, size=size)


def stays_in_range(stage: ProgramStage, route: Route, but: Container[str] = ()) -> None:
    for target, step, value in _out_of_range(stage, route):
        if target not in but:
            summary = f"{target} is set to {figure(value)} {route.label}, which is not between its ends."
            raise BrokenError("out of range", summary, {route: [step]})


def _out_of_range(stage: ProgramStage, route: Route) -> Iterator[tuple[str, int, float]]:
    """Without an ease that overshoots, every value lies between a motion's ends, or is the one from before."""
    margin = _WIDEST_SWING * abs(stage.span) if route.has_own_path else stage.tolerance
    for target, writers in stage.layout.writers.items():
        if target in route.dropped or any(node.part.ease == "OutBack" for node in writers):
            continue
        low, high = stage.scaled(min(node.start for node in writers)), -math.inf
        if not any(node.part.loop_type == "Incremental" and node.part.loops < 0 for node in writers):
            high = stage.scaled(max(max(node.rest, node.start + SPAN) for node in writers))
        # The value from before comes back only when a motion is taken back to before its start.
        may_reset = bool(writers[0].ancestors) or route.events_due == "any" or route.is_replayed
        has_moved = False
        for step, value in route.writes(target=target):
            is_old = stage.agree(value, route.first_values[target]) and (may_reset or not has_moved)
            if not is_old and (value < low - margin or value > abs(high) + margin):
                yield target, step, value
            has_moved |= value > low


def is_silent(stage: ProgramStage, route: Route, silence: Silence) -> None:
    """No value changes and no callback fires but that of a cancel."""
    (first, frame), last, when = silence.beginning(), silence.last, silence.when
    held = {target: route.value(first - 1, target) for target in route.first_values}
    events = list(route.events(first, last))
    # The motions that share a target may each write to it in a frame, and only the last write is seen.
    seen = {(step, event.frame): event for step, event in events if event.motion == SHARED}
    is_shared = len(stage.layout.writers.get(SHARED, ())) > 1
    for step, event in events:
        is_late = step > first or (event.frame or 0) >= frame
        if is_shared and event.motion == SHARED and seen[step, event.frame] is not event:
            continue
        if event.event == "value" and event.motion in held:
            before, held[event.motion] = held[event.motion], written(event)
            if is_late and not stage.agree(before, held[event.motion]):
                summary = f"{event.motion} goes from {figure(before)} to {figure(held[event.motion])} {when}."
                raise BrokenError("late value", summary, {route: [step]})
        elif is_late and event.motion in route.watched and event.event not in ("cancel", "refused"):
            summary = f"The {event.event} event of {event.motion} fires {when}."
            raise BrokenError(f"late {event.event}", summary, {route: [step]})


def _completions(route: Route) -> list[int]:
    return [step for step in route.fired(route.handle, "complete") if step >= route.play_start]


def _completes_as_often(stage: ProgramStage, route: Route) -> None:
    plain_count = len(stage.plain.fired(stage.handle, "complete"))
    # If plain playback does not complete once, that is for `law.order` to say.
    if route.state == "unknown" or plain_count != (0 if stage.layout.is_endless else 1):
        return
    fired, due = _completions(route), route.completions_due * plain_count
    if len(fired) != due:
        summary = f"The complete event of {route.handle} fires {times(len(fired))} {route.label}, and not {times(due)}."
        symptom = "never completes" if len(fired) < due else "completes again" if due else "late complete"
        raise BrokenError(
            symptom, summary.replace(", and not not at all", ""), {route: fired[:3] or [route.last]}
        )


def _completes_on_time(stage: ProgramStage, route: Route, reading: Reading) -> None:
    plain, fired = stage.plain, _completions(route)
    plain_fired = plain.fired(stage.handle, "complete")
    if reading.step < route.play_start or not plain_fired or not 0 < route.completions_due <= len(fired):
        return
    if reading.time == -math.inf:
        # A motion that has played back to its start may count as complete.
        return
    end, is_done = plain.frame_of(plain_fired[0]), fired[route.completions_due - 1] <= reading.step
    is_early = is_done and reading.time < min(end, stage.layout.length) - reading.slack - 1
    is_late = (
        not is_done and reading.time > end + reading.slack + max(_pauses(route), 1) and not reading.has_jumped
    )
    if is_early or is_late:
        how = "has completed" if is_early else "has not completed"
        summary = (
            f"{stage.when(reading.time)} {route.handle} {how} {route.label}, "
            f"but it lasts {stage.seconds(stage.layout.length)}."
        )
        marked: Marked = {plain: plain_fired[:1], route: [reading.step]}
        raise BrokenError("completes early" if is_early else "completes late", summary, marked)


def _fires_the_same(stage: ProgramStage, route: Route) -> None:
    """No event comes more often or more seldom than it may, unless it does so in plain playback too."""
    plain = stage.plain
    for node, kind, least, most in () if route.events_due == "any" else event_counts(stage):
        if node.name != route.handle and route.has_silent_children:
            continue
        usual = len(plain.fired(node.name, kind))
        fired = [step for step in route.fired(node.name, kind) if step >= route.play_start]
        if route.is_on_path and stage.is_exact:
            least = most = usual
        elif route.events_due == "none" or (kind == "start" and route.is_replayed):
            least = 0
        elif route.events_due == "some" and (kind != "call" or _passes(node) > 1):
            least = 0 if kind == "loop" or any(each.turns for each in node.ancestors) else min(least, 1)
        if not min(least, usual) <= len(fired) <= max(most, usual):
            summary = (
                f"The {kind} event of {node.name} fires {times(usual)} {plain.label}, "
                f"but {times(len(fired))} {route.label}."
            )
            symptom = f"{'lost' if len(fired) < usual else 'extra'} {kind}"
            raise BrokenError(symptom, summary, {plain: [plain.last], route: [route.last]})


def _passes(node: Node, *, forwards: bool = False) -> int:
    """How often the sequences around a part go through it."""
    return math.prod(
        math.ceil(each.part.loops / 2) if forwards and each.turns else each.part.loops
        for each in node.ancestors
    )


def event_counts(stage: ProgramStage) -> Iterator[tuple[Node, str, int, int]]:
    """For each part and event, the least and most times that it fires as the program plays to its end."""
    for node in () if stage.layout.is_endless else stage.layout.nodes:
        most, least, loops = _passes(node), _passes(node, forwards=True), node.part.loops
        if node.part.kind == "call":
            yield node, "call", least, most
            continue
        # A frame can step over what is short, and a sequence can turn or wrap before it is past its last child.
        if node.is_in_eased or not node.once or node.is_last:
            least = 1
        is_at_a_turn = node.is_last and (not stage.is_exact or any(each.turns for each in node.ancestors))
        if node.ancestors and (stage.fit.has_silent_children or is_at_a_turn):
            least = 0
        if node.ancestors:
            yield node, "complete", least, most
        if "start" in stage.fit.observed:
            # Some libraries tell of a start only the first time.
            # A negative delay begins past the start, as a seek does.
            yield node, "start", min(least, 1) if node.once and node.delay >= 0 else 0, most
        if "loop" in stage.fit.observed and node.once:
            yield node, "loop", 0 if node.is_in_eased else min(least, 1) * (loops - 1), most * loops
