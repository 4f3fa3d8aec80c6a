"""The real LitMotion passes with every kind of value, and fails once one of its values is changed."""

import random

import pytest
from msgspec.structs import replace

from motion_oracle import Create, judge
from motion_oracle.model import all_steps
from transcript_data import RECORDINGS, recorded


@pytest.mark.parametrize(
    ("name", "size"), [("named.jsonl", 61), ("dotnet.jsonl.gz", 1500), ("mono.jsonl.gz", 1561)]
)
def test_every_case_of_the_extended_recordings_passes(cli, name, size):
    result = cli("check", RECORDINGS / f"litmotion-2.0.2-extended-{name}", report=True)
    assert (result.status, list(result.outcomes.values())) == (0, ["pass"] * size)


def changed(value, create, chance):
    """A number moves by 1e-4 of its motion's scale, a whole number by 1 or 2, and a text by one character."""
    if create.kind == "text":
        place = chance.randrange(len(value) + 1)
        return value[:place] + "¤" + value[place + chance.randrange(2) :]
    start, end, numbers = ([*x] if isinstance(x, tuple) else [x] for x in (create.start, create.end, value))
    axis, sign = chance.randrange(len(numbers)), chance.choice((-1, 1))
    shift = 1e-4 * (max(map(abs, (start[axis], end[axis], numbers[axis]))) or 1)
    if create.kind == "shake":
        # Within its swing any value is right, and no swing of these cases is four times the strength.
        numbers[axis] = start[axis] + sign * (4 * abs(end[axis]) + shift)
    elif create.kind in ("int", "long"):
        # An ease's own error can tip a directed rounding at its ends, so there the next number is right too.
        least = 1 if create.rounding == "ToEven" or create.ease == "Linear" else 2
        numbers[axis] += sign * max(round(shift), least)
    else:
        numbers[axis] += sign * shift
    return tuple(numbers) if isinstance(value, tuple) else numbers[0]


def test_changing_one_value_is_caught():
    chance, tried, missed = random.Random(1), 0, []
    for case, trace in (
        pair for name in ("named", "dotnet", "mono") for pair in recorded(f"2.0.2-extended-{name}")
    ):
        created = {step.motion: step for step in all_steps(case.steps) if isinstance(step, Create)}
        writes = [
            (index, place)
            for index, entry in enumerate(trace)
            for place, event in enumerate(entry.events)
            if event.event == "value" and "NaN" not in str(event.value)
        ]
        if not writes:
            continue
        index, place = chance.choice(writes)
        events = list(trace[index].events)
        events[place] = replace(
            events[place], value=changed(events[place].value, created[events[place].motion], chance)
        )
        tried += 1
        if judge(
            case, [*trace[:index], replace(trace[index], events=tuple(events)), *trace[index + 1 :]]
        ).passed:
            missed.append(case.id)
    print(f"{tried - len(missed)} of {tried} caught")
    assert tried > 3000
    assert len(missed) <= tried * 0.005, missed
