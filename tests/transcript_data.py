"""The recordings of the real LitMotion, and other traces, as the oracle's types."""

import gzip
from functools import cache
from pathlib import Path

import msgspec

from motion_conformance.protocol.messages import Trace, case_message
from motion_oracle import Case, Event, MotionState, Sequence, StepTrace, play

RECORDINGS = Path(__file__).parent / "recordings"
NAMED = RECORDINGS / "litmotion-2.0.2-named.jsonl"


@cache
def recorded(name):
    """Pairs of a case and its trace, from `litmotion-NAME.jsonl[.gz]`."""
    (path,) = RECORDINGS.glob(f"litmotion-{name}.jsonl*")
    data = path.read_bytes()
    lines = (gzip.decompress(data) if path.suffix == ".gz" else data).splitlines()
    decode = msgspec.json.decode
    return [
        (decode(c, type=Case), decode(t, type=Trace).steps)
        for c, t in zip(lines[1::2], lines[2::2], strict=True)
    ]


def trace_of(adapter, case):
    return msgspec.convert(adapter.answer(case_message(case)), Trace).steps


def exact_trace(case, corrected=()):
    """What a port with exact arithmetic would report."""
    trace, children = [], set()
    for step, result in zip(case.steps, play(case, corrected=corrected), strict=True):
        if isinstance(step, Sequence) and not result.refusal:
            children |= {item.motion for item in step.items if hasattr(item, "motion")}
        events = tuple(
            Event(
                e.motion,
                e.event,
                _number(e.value, "NaN") if e.event == "value" else None,
                e.loops if e.event == "loop" else None,
            )
            for e in result.events
        )
        states = {
            name: MotionState(s.status, _number(s.time, None), s.completed_loops, s.active, s.playing)
            for name, s in result.motions.items()
            if name not in children
        }
        trace.append(StepTrace(events, result.refusal, states))
    return trace


def _number(exact, otherwise):
    return otherwise if exact is None else float(exact)
