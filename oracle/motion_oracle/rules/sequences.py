"""A sequence is a `double` motion over its length, which seeks its children in place of writing a value."""

from collections.abc import Mapping
from typing import Generic

from msgspec import Struct

from ..domain import MAX_SEQUENCE_DEPTH
from ..errors import InvalidCaseError
from ..model import Append, Insert, Interval, Sequence
from .arithmetic import Arithmetic, N
from .ids import rule
from .motion import Motion, sequence_motion, total_duration

#: Children at one position, or too close for rounding to tell them apart. They may go in any order.
Tie = tuple[str, ...]


class Layout(Struct, Generic[N], frozen=True, eq=False):
    """Where a sequence has its children."""

    motion: Motion[N]
    positions: dict[str, N]
    #: From first to last. Each tie has its children by their position.
    ties: tuple[dict[N, Tie], ...]
    #: For every motion inside, at any depth, the child that is it or holds it.
    child_around: dict[str, str]
    depth: int


@rule("sequence.append", "sequence.interval", "sequence.join", "sequence.insert", "sequence.length")
def place_children(
    ar: Arithmetic[N], sequence: Sequence, motions: Mapping[str, Motion[N]]
) -> tuple[dict[str, N], N]:
    """The position of each child, and the length."""
    tail = last_tail = length = ar.zero
    positions: dict[str, N] = {}
    for item in sequence.items:
        if isinstance(item, Interval):
            last_tail, tail = tail, tail + ar.number(item.duration)
            length = ar.maximum(length, tail)
            continue
        duration = total_duration(ar, motions[item.motion])
        if isinstance(item, Append):
            position = tail
            last_tail, tail = tail, tail + duration
        else:
            position = ar.number(item.at) if isinstance(item, Insert) else last_tail
        length = ar.maximum(length, position + duration)
        positions[item.motion] = position
    return positions, length


@rule("sequence.is-a-motion", "sequence.nested", "pool.sequences")
def lay_out(
    ar: Arithmetic[N], sequence: Sequence, motions: Mapping[str, Motion[N]], layouts: Mapping[str, Layout[N]]
) -> Layout[N]:
    positions, length = place_children(ar, sequence, motions)
    nested = {child: layouts[child] for child in positions if child in layouts}
    depth = 1 + max((layout.depth for layout in nested.values()), default=0) if positions else 0
    if depth > MAX_SEQUENCE_DEPTH:
        raise InvalidCaseError(f"sequences are nested deeper than the limit of {MAX_SEQUENCE_DEPTH}")
    child_around = {child: child for child in positions}
    for child, layout in nested.items():
        child_around |= dict.fromkeys(layout.child_around, child)
    return Layout(sequence_motion(ar, sequence, length), positions, _ties(ar, positions), child_around, depth)


def _ties(ar: Arithmetic[N], positions: dict[str, N]) -> tuple[dict[N, Tie], ...]:
    ties: list[dict[N, Tie]] = []
    reach = None
    for child in sorted(positions, key=lambda child: ar.extent(positions[child])):
        least, greatest = ar.extent(position := positions[child])
        if reach is None or least > reach:
            ties.append({})
        reach = greatest if reach is None else max(reach, greatest)
        ties[-1][position] = (*ties[-1].get(position, ()), child)
    return tuple(ties)


@rule("sequence.child-order")
def seek_order(ar: Arithmetic[N], layout: Layout[N], value: N) -> list[Tie]:
    """Children at or past the value, from last to first; then the rest, from first to last."""
    begun: list[Tie] = []
    ahead: list[Tie] = []
    for tie in layout.ties:
        before: Tie = ()
        after: Tie = ()
        for position, children in tie.items():
            if not ahead and ar.less(position, value):
                before += children
            else:
                after += children
        if before:
            begun.append(before)
        if after:
            ahead.append(after[::-1])
    return ahead[::-1] + begun


def first_to_last(layout: Layout[N]) -> list[Tie]:
    return [sum(tie.values(), ()) for tie in layout.ties]
