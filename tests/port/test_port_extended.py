"""The bundled port against the recordings of callbacks, errors, dispatchers, curves and every kind of value."""

import gzip
import json
from itertools import permutations

import pytest

from motion_conformance.port import Parts, Port
from motion_conformance.port.scheduler import Scheduler
from port.test_port import RECORDINGS

#: Of the greatest figure in a motion's ends. It covers wide intermediates, and how a curve is solved.
TOLERANCE = 1e-4
#: Mono's wide intermediates put a loop's end on the other side of a frame in these.
ROUNDED_OTHERWISE_ON_MONO = ["callbacks/11-96", "callbacks/11-282", "callbacks/11-411", "throws/11-681"]


def recorded(name):
    data = (RECORDINGS / f"litmotion-2.0.2-extended-{name}").read_bytes()
    _, *messages = map(json.loads, (gzip.decompress(data) if name.endswith(".gz") else data).splitlines())
    return list(zip(messages[::2], messages[1::2], strict=True))


def all_steps(steps):
    for step in steps:
        yield step
        for reaction in step.get("on", []):
            yield from all_steps(reaction["steps"])


def kind_of(step):
    start = step.get("from")
    return step.get("kind", "double") + (str(len(start)) if isinstance(start, list) else "")


def port_with_kinds_in(order):
    """LitMotion's order of kinds comes from its process's history, which a recording does not give."""

    class OrderedScheduler(Scheduler):
        def stores_in_order(self):
            kinds = self.stores if self.is_named else order
            return [self.stores.setdefault(kind, []) for kind in kinds]

    return Port(parts=Parts(scheduler=OrderedScheduler))


def same_value(step, ours, theirs, exactly):
    if step.get("scramble", "None") != "None":
        return len(ours) == len(theirs)
    if step["kind"] == "text":
        return ours == theirs
    ours, theirs, start, end = (
        x if isinstance(x, list) else [x] for x in (ours, theirs, step["from"], step["to"])
    )
    if step["kind"] == "shake":
        return len(ours) == len(theirs)
    has_one_order_of_operations = step["kind"] not in ("quaternion", "punch") and "curve" not in step
    if exactly and has_one_order_of_operations:
        return ours == theirs
    room = TOLERANCE * max(map(abs, start + end)) + (1 if step["kind"] in ("int", "long") else 0)
    return ours == pytest.approx(theirs, rel=TOLERANCE, abs=room)


def same_entry(created, step, ours, theirs, exactly):
    if ours.get("error") != theirs.get("error") or len(ours["events"]) != len(theirs["events"]):
        return False
    for name, state in theirs["motions"].items():
        our_state = ours["motions"].get(name, {"status": "Disposed", "active": False, "playing": False})
        if "time" in state and not exactly:
            state = state | {"time": pytest.approx(state["time"], rel=1e-6, abs=1e-6)}
        if our_state != state:
            return False
    for our_event, their_event in zip(ours["events"], theirs["events"], strict=True):
        ignored = {"value": None} | ({} if step.get("frames", 1) > 1 else {"frame": None})
        if our_event | ignored != their_event | ignored:
            return False
        if "value" in our_event and not same_value(
            created[our_event["motion"]], our_event["value"], their_event["value"], exactly
        ):
            return False
    return ours["motions"].keys() <= theirs["motions"].keys()


def matches(case, trace, exactly):
    created = {
        step["motion"]: step for step in all_steps(case["steps"]) if step["op"] in ("create", "sequence")
    }
    kinds = dict.fromkeys(kind_of(step) for step in created.values() if "dispatcher" not in step)
    return any(
        all(
            same_entry(created, *entries, exactly)
            for entries in zip(
                case["steps"], port_with_kinds_in(order).answer(case)["steps"], trace["steps"], strict=True
            )
        )
        for order in permutations(kinds)
    )


@pytest.mark.evidence
@pytest.mark.parametrize(
    ("name", "count", "exactly"),
    [("named.jsonl", 61, True), ("dotnet.jsonl.gz", 1500, True), ("mono.jsonl.gz", 1561, False)],
)
def test_port_matches_litmotion_but_for_random_numbers_and_the_order_of_kinds(name, count, exactly):
    cases = recorded(name)
    assert len(cases) == count
    assert [case["id"] for case, trace in cases if not matches(case, trace, exactly)] == (
        [] if exactly else ROUNDED_OTHERWISE_ON_MONO
    )
