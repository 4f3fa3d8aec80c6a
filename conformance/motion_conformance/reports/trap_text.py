"""Traps in words, grouped by rule, for every report and for `eval`."""

import textwrap
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ..judging.traps import Trap
from ..specification.traps import TRAPS, Advice
from ..text import counted

_WIDTH = 110
_NAMES_SHOWN = 8
#: Results of a later release can name a trap that this one does not know.
_NO_ADVICE = Advice("This release does not know the trap.", "See the release that wrote these results.")


class TrapGroup(NamedTuple):
    rule: str
    times: int
    #: A line for each motion, and then one that counts those left out.
    places: list[str]
    advice: Advice


def _in_case(trap: Trap) -> str:
    return f"{trap.case}: {in_steps(trap)}"


def in_steps(trap: Trap) -> str:
    """People count steps and frames from 1."""
    frame = "" if trap.frame is None else f", frame {trap.frame + 1}"
    reason = f": {trap.reason}" if trap.reason else ""
    return f"{trap.motion or 'every motion'} at step {trap.step + 1}{frame}{reason}"


def trap_groups(
    traps: Iterable[Trap], most: int | None = None, place: Callable[[Trap], str] = _in_case
) -> list[TrapGroup]:
    """The worst rule first. `most` limits the motions named under each."""
    by_rule: dict[str, dict[tuple[str, str], list[Trap]]] = {rule: {} for rule in TRAPS}
    for trap in traps:
        by_rule.setdefault(trap.rule, {}).setdefault((trap.case, trap.motion), []).append(trap)
    groups = []
    for rule, by_motion in by_rule.items():
        hits = list(by_motion.values())
        places = [
            place(first) + (f", and {counted(len(later), 'more time')}" if later else "")
            for first, *later in hits[:most]
        ]
        if left_out := len(hits) - len(places):
            places.append(f"and {counted(left_out, 'more motion')}")
        if hits:
            groups.append(TrapGroup(rule, sum(map(len, hits)), places, TRAPS.get(rule, _NO_ADVICE)))
    return groups


def group_lines(group: TrapGroup) -> list[str]:
    heading = f"TRAP {group.rule}  ({counted(group.times, 'time')})"
    return [heading, *(f"  {place}" for place in group.places), *advice_lines(group.advice)]


def advice_lines(advice: Advice, width: int = _WIDTH) -> Iterator[str]:
    for label, text in (("  A player sees: ", advice.sees), ("  Instead:       ", advice.instead)):
        yield from textwrap.wrap(text, width, initial_indent=label, subsequent_indent=" " * len(label))


def unjudged_notes(traps: Iterable[Trap]) -> list[str]:
    """What unspecified steps have kept from being judged."""
    gaps = [trap for trap in traps if trap.unjudged]
    notes = []
    for gap in gaps[:_NAMES_SHOWN]:
        names, more = ", ".join(gap.unjudged[:_NAMES_SHOWN]), len(gap.unjudged[_NAMES_SHOWN:])
        names += f" and {counted(more, 'more motion')}" if more else ""
        notes.append(f"In {gap.case}, from the unspecified step {gap.step + 1} on: {names}.")
    if more := len(gaps[_NAMES_SHOWN:]):
        notes.append(f"The motions that {counted(more, 'more unspecified step')} may have affected.")
    return notes
