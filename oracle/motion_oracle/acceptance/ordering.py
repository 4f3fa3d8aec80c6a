"""Whether the events of a sequence's children came in an acceptable order.

Children at the same position may go in any order, and a position is itself an enclosure.
"""

import math
from collections.abc import Iterator

from ..numbers.enclosure import Enclosure
from .candidates import Brood, Candidate, Span

#: Every position is below this value, so it gives the order of first to last.
FIRST_TO_LAST = Enclosure(math.inf, math.inf)


def arrangements(
    brood: Brood, positions: list[Enclosure], value: Enclosure, before: Span
) -> Iterator[tuple[Brood, Span]]:
    """The ways in which the children's events follow `before` without a gap, in an order that `value` allows.

    In a tick of several frames, it can be open whether an event belongs to this frame or a later one.
    """
    by_span = [_by_span(candidates) for candidates in brood]
    speakers = sorted(
        (min(filter(None, spans))[0], child) for child, spans in enumerate(by_span) if any(spans)
    )
    must_speak = sum(None not in spans for spans in by_span)
    chosen = [spans.get(None, ()) for spans in by_span]
    if not must_speak:
        yield tuple(chosen), before
    if not speakers or (before is not None and before[1] != speakers[0][0]):
        return
    first = speakers[0][0] if before is None else before[0]
    for rank, (start, child) in enumerate(speakers):
        must_speak -= None not in by_span[child]
        if not must_speak and _is_seek_order([positions[c] for _, c in speakers[: rank + 1]], value):
            for span, candidates in by_span[child].items():
                if span is not None and span[0] == start:
                    chosen[child] = candidates
                    yield tuple(chosen), (first, span[1])
        up_to_next = (start, speakers[rank + 1][0]) if rank + 1 < len(speakers) else (start, start)
        if up_to_next not in by_span[child]:
            return
        chosen[child] = by_span[child][up_to_next]


def _by_span(candidates: tuple[Candidate, ...]) -> dict[Span, tuple[Candidate, ...]]:
    if len(candidates) == 1:
        return {candidates[0].span: candidates}
    spans = dict.fromkeys(candidate.span for candidate in candidates)
    return {span: tuple(candidate for candidate in candidates if candidate.span == span) for span in spans}


def _is_seek_order(positions: list[Enclosure], value: Enclosure) -> bool:
    """Whether the positions can fall while at or past the value, and then rise while below it."""
    falling, ceiling = 0, math.inf
    for position in positions:
        ceiling = min(ceiling, position.hi)
        if position.lo > ceiling or ceiling < value.lo:
            break
        falling += 1
    ceiling = math.inf
    for position in reversed(positions[falling:]):
        ceiling = min(ceiling, position.hi)
        if position.lo > ceiling or position.lo >= value.hi:
            return False
    return True
