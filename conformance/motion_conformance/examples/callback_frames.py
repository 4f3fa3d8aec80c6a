"""On which frames one motion's callbacks fire, at a steady frame rate."""

import math
from fractions import Fraction
from itertools import groupby
from typing import Literal

from msgspec import Struct

from motion_oracle import Case, Create, Event, Possibility, Preserve, Tick

from ..loop_times import loop_times
from ..text import counted
from .open_frames import AfterFrames, allowed_frames, has_completed, has_looped, survey_around
from .port_run import port_trace

#: Every frame has to be played to bound its rounding. This many take a second or two.
_USUAL_FRAMES = 40_000
_USUAL_LOOPS = 1000
#: How many loops are followed of a motion whose end is far off.
_FIRST_LOOPS = 5
MOST_FRAMES = 500_000
_MOST_FIRINGS = 10_000
#: How many are shown at each end of a long list.
_ROWS_SHOWN = 4


class Firing(Struct, frozen=True):
    #: `first_value` is the first write after a delay.
    event: Literal["first_value", "loop", "complete"]
    #: Every frame that conforms, counted from 1, and the one that LitMotion takes when its clock starts at 0.
    frames: tuple[int, ...]
    litmotion_frame: int
    #: The counts that a `loop` may carry. There are several only where a frame crosses more than one boundary.
    loops: tuple[int, ...] = ()


class CallbackFrames(Struct, frozen=True):
    firings: tuple[Firing, ...]
    frames_followed: int
    #: The time of the end, without rounding. None for infinite loops.
    end: Fraction | None

    @property
    def is_whole(self) -> bool:
        return any(firing.event == "complete" for firing in self.firings)


def callback_frames(
    motion: Create, fps: Fraction, frames: int | None, corrected: tuple[str, ...]
) -> CallbackFrames:
    """Follows the motion for `frames`. By default that is to its end or, if that is far off, for a few loops."""
    timing = Create(
        duration=motion.duration,
        delay=motion.delay,
        delay_type=motion.delay_type,
        skip_values_during_delay=motion.skip_values_during_delay,
        loops=motion.loops,
    )
    end = _end_of(timing)
    frames = frames or _frames_to_follow(timing, end, fps)
    # Preserved, it still has a state to look at in the frames after its end.
    start, dt = (timing, Preserve(timing.motion)), float(1 / fps)
    written = port_trace(Case("", (*start, Tick(dt, frames=frames))), corrected)[-1].events
    events = [event for event in written if event.event != "value"]
    if timing.delay > 0 and written and written[0].event == "value" and timing.skip_values_during_delay:
        events.insert(0, written[0])
    if len(events) > _MOST_FIRINGS:
        frames = _frame_of(events[_MOST_FIRINGS]) - 1
        events = [event for event in events if _frame_of(event) <= frames]
    if not events:
        return CallbackFrames((), frames, end)
    case = Case("", (*start, Tick(dt, frames=_frame_of(events[-1]) + 2)))
    (after,) = survey_around(case, {len(start): map(_frame_of, events)}, corrected).values()
    return CallbackFrames(tuple(_firing(event, after) for event in events), frames, end)


def _end_of(timing: Create) -> Fraction | None:
    if timing.loops < 0:
        return None
    loops = loop_times(timing, Fraction(timing.duration))
    # 0 loops do not wait for the delay, unless the duration is 0 too.
    ends_at_once = timing.loops == 0 and timing.duration > 0
    return Fraction(0) if ends_at_once else max(loops.start_of(timing.loops), Fraction(0))


def _frames_to_follow(timing: Create, end: Fraction | None, fps: Fraction) -> int:
    if end is None or end * fps > _USUAL_FRAMES or (timing.loops > _USUAL_LOOPS and end * fps > _USUAL_LOOPS):
        end = loop_times(timing, Fraction(timing.duration)).start_of(_FIRST_LOOPS)
    # One frame more is for rounding.
    return min(max(math.ceil(end * fps) + 1, _FIRST_LOOPS), _USUAL_FRAMES + 1)


def _frame_of(event: Event) -> int:
    return (event.frame or 0) + 1


def _firing(event: Event, after: AfterFrames) -> Firing:
    name, frame = event.motion, _frame_of(event)
    if event.event == "value":
        return Firing("first_value", tuple(allowed_frames(after, name, frame, _has_waited)), frame)
    if event.event == "complete":
        return Firing("complete", tuple(allowed_frames(after, name, frame, has_completed)), frame)
    before, now = ({state.completed_loops or 0 for state in after[at][name]} for at in (frame - 1, frame))
    if min(now) > max(before):
        return Firing("loop", (frame,), frame, tuple(sorted(now)))
    count = int(event.loops or 0)
    return Firing("loop", tuple(allowed_frames(after, name, frame, has_looped(count))), frame, (count,))


def _has_waited(state: Possibility) -> bool:
    return state.status not in ("Scheduled", "Delayed") or bool(state.completed_loops)


def firing_rows(found: CallbackFrames, lists_all: bool) -> list[list[str]]:
    rows = [
        [" or ".join(map(str, frames)), str(own), ", ".join(map(_firing_text, firings))]
        for (frames, own), firings in groupby(found.firings, lambda one: (one.frames, one.litmotion_frame))
    ]
    if not lists_all and len(rows) > 3 * _ROWS_SHOWN:
        left_out = counted(len(rows) - 2 * _ROWS_SHOWN, "more frame")
        rows[_ROWS_SHOWN:-_ROWS_SHOWN] = [
            ["…", "", f"{left_out}, which --frames {found.frames_followed} lists"]
        ]
    rows = [["frame", "LitMotion", "callbacks"], *rows] if rows else []
    return rows if _is_open(found) else [[frames, callbacks] for frames, _, callbacks in rows]


def _is_open(found: CallbackFrames) -> bool:
    return any(len(firing.frames) > 1 for firing in found.firings)


def _firing_text(firing: Firing) -> str:
    return f"{firing.event.replace('_', ' ')} {' or '.join(map(str, firing.loops))}".rstrip()


def firing_notes(found: CallbackFrames, fps: Fraction) -> list[str]:
    notes = []
    if _is_open(found):
        notes.append("Rounding allows either frame. LitMotion's is for a clock that starts at 0.")
    if found.is_whole:
        return notes
    followed = counted(found.frames_followed, "frame")
    extent = f"These are the first {followed}" if found.firings else f"No loop ends in the first {followed}"
    if found.end is None:
        return [*notes, f"{extent}; --frames follows more. The loops are infinite, so it never completes."]
    frame, ending = max(math.ceil(found.end * fps), 1), f"{extent}. It ends at {float(found.end):.7g} s"
    if frame >= MOST_FRAMES:
        return [*notes, f"{ending}, past the {MOST_FRAMES:,} frames that --frames can follow."]
    return [*notes, f"{ending}, near frame {frame:,}; --frames {frame + 1} follows it there."]
