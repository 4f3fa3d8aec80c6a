"""A sequence is a `double` motion over its length, which seeks its children in place of writing a value."""

from collections.abc import Mapping

from msgspec.structs import replace

from ..model import Append, Insert, Interval, Sequence
from ..trace import EventKind
from .arithmetic import Arithmetic, N
from .motion import Motion, State, sequence_motion, total_duration
from .quirks import Quirks


def child_names(sequence: Sequence) -> list[str]:
    return [item.motion for item in sequence.items if not isinstance(item, Interval)]


def new_sequence(ar: Arithmetic[N], sequence: Sequence, motions: Mapping[str, Motion[N]]) -> Motion[N]:
    tail = last_tail = length = ar.zero
    children: list[tuple[Motion[N], N]] = []
    for item in sequence.items:
        if isinstance(item, Interval):
            last_tail, tail = tail, tail + ar.number(item.duration)
            length = ar.maximum(length, tail)
            continue
        child = motions[item.motion]
        if isinstance(item, Append):
            position = tail
            last_tail, tail = tail, tail + total_duration(ar, child)
        else:
            position = ar.number(item.at) if isinstance(item, Insert) else last_tail
        length = ar.maximum(length, position + total_duration(ar, child))
        children.append((child, position))
    return replace(sequence_motion(ar, sequence, length), children=tuple(children))


def child_time(value: N, position: N) -> N:
    return value - position


def seek_order(
    ar: Arithmetic[N], first_to_last: list[tuple[Motion[N], N]], value: N
) -> list[tuple[Motion[N], N]]:
    """Children at or past the value, from last to first; then the rest, from first to last."""
    begun = sum(ar.less(position, value) for _, position in first_to_last)
    return first_to_last[begun:][::-1] + first_to_last[:begun]


def cancels_children(event: EventKind, state: State[N], quirks: Quirks) -> bool:
    """Whether the sequence cancels every child, first to last, just before this event of its own."""
    if event == "complete":
        return not state.preserved and quirks.keeps("finish-cancels-children")
    return event == "cancel"
