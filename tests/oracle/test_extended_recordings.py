"""The real LitMotion's callbacks, dispatchers and kinds of value pass, and a trace that is tampered with fails."""

import random

import pytest
from msgspec.structs import replace

from motion_oracle import Create, OracleError, judge
from motion_oracle.model import all_steps
from transcript_data import RECORDINGS, recorded

SIZES = {"named.jsonl": 61, "dotnet.jsonl.gz": 1500, "mono.jsonl.gz": 1561}


@pytest.mark.evidence
@pytest.mark.parametrize(("name", "size"), SIZES.items())
def test_every_case_passes(cli, name, size):
    result = cli("check", RECORDINGS / f"litmotion-2.0.2-extended-{name}", report=True)
    assert (result.status, list(result.outcomes.values())) == (0, ["pass"] * size)


def all_cases():
    return [pair for name in SIZES for pair in recorded(f"2.0.2-extended-{name.partition('.')[0]}")]


def has_callbacks_or_dispatchers(case):
    return any(getattr(step, "on", ()) or getattr(step, "dispatcher", None) for step in case.steps)


def wrong_values(motion, value, chance):
    """Values that no rounding and no random number can give."""
    if isinstance(value, str) and motion.kind == "text":
        place = chance.randrange(len(value) or 1)
        return [value + value[-1:] + "x", value[:place] + "§" + value[place + 1 :]]
    numbers = value if isinstance(value, tuple) else (value,)
    if any(isinstance(number, str) for number in numbers):
        return [(0.0,) * len(numbers) if isinstance(value, tuple) else 0.0]
    ends = [x for end in (motion.start, motion.end) for x in (end if isinstance(end, tuple) else (end,))]
    size = max(map(abs, [*ends, *numbers, 1e-3]))
    # Any value within its envelope is right for a shake.
    shift = 8 * size if motion.kind == "shake" else 1e-4 * size
    if motion.kind in ("int", "long"):
        # An ease's own error can tip a directed rounding at its ends, so there the next number is right too.
        shift = max(round(shift), 1 if motion.rounding == "ToEven" or motion.ease == "Linear" else 2)
    place = chance.randrange(len(numbers))
    shifted = [(*numbers[:place], numbers[place] + d, *numbers[place + 1 :]) for d in (shift, -shift)]
    return shifted if isinstance(value, tuple) else [number for (number,) in shifted]


def with_events(trace, index, events):
    return [*trace[:index], replace(trace[index], events=tuple(events)), *trace[index + 1 :]]


def with_a_wrong_value(case, trace, chance):
    created = {step.motion: step for step in all_steps(case.steps) if isinstance(step, Create)}
    writes = [
        (i, j) for i, entry in enumerate(trace) for j, e in enumerate(entry.events) if e.event == "value"
    ]
    if not writes:
        return None
    index, place = chance.choice(writes)
    events = list(trace[index].events)
    event = events[place]
    events[place] = replace(
        event, value=chance.choice(wrong_values(created[event.motion], event.value, chance))
    )
    return with_events(trace, index, events)


def with_a_wrong_event(case, trace, chance):
    places = [(i, j) for i, entry in enumerate(trace) for j in range(len(entry.events))]
    if not places:
        return None
    index, place = chance.choice(places)
    events = list(trace[index].events)
    event = events[place]
    options = [[], [event, event]]
    if event.event == "loop":
        options.append([replace(event, loops=event.loops + 1)])
    if event.event == "refused":
        options.append([replace(event, error="running")])
    if event.frame is not None:
        options.append([replace(event, frame=event.frame + 1)])
    events[place : place + 1] = chance.choice(options)
    return with_events(trace, index, events)


def with_a_wrong_state(case, trace, chance):
    index = chance.choice([index for index, entry in enumerate(trace) if entry.motions])
    name, state = chance.choice(sorted(trace[index].motions.items()))
    options = [
        {"active": not state.active},
        {"status": "Delayed" if state.status == "Playing" else "Playing"},
    ]
    if state.time is not None:
        options += [{"time": state.time + 1e-4 * max(abs(state.time), 1)}]
        options += [{"completed_loops": state.completed_loops + 1}]
    motions = trace[index].motions | {name: replace(state, **chance.choice(options))}
    return [*trace[:index], replace(trace[index], motions=motions), *trace[index + 1 :]]


def fails(case, trace):
    try:
        return not judge(case, trace, update_order=True).passed
    except OracleError:
        return False


@pytest.mark.evidence
@pytest.mark.parametrize(
    ("takes", "ways", "least"),
    [
        (has_callbacks_or_dispatchers, (with_a_wrong_value, with_a_wrong_event, with_a_wrong_state), 1800),
        (lambda case: True, (with_a_wrong_value,), 3000),
    ],
    ids=["an observation of callbacks", "a value"],
)
def test_tampering_fails(takes, ways, least):
    chance = random.Random(1)
    tampered = [
        (case, chance.choice(ways)(case, trace, chance)) for case, trace in all_cases() if takes(case)
    ]
    tampered = [(case, trace) for case, trace in tampered if trace]
    missed = [case.id for case, trace in tampered if not fails(case, trace)]
    print(f"{len(tampered) - len(missed)} of {len(tampered)} fail")
    assert len(tampered) >= least
    assert len(missed) <= len(tampered) * 0.005, missed
