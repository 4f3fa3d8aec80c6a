"""The frames of a motion's callbacks, for the terminal."""

import math
from fractions import Fraction
from itertools import groupby

from ..text import counted
from .callback_frames import MOST_FRAMES, CallbackFrames, Firing

#: How many are shown at each end of a long list.
_ROWS_SHOWN = 4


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
