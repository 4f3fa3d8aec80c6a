"""Adapter protocol 1 of motion-conformance. Keep this file as it is: it knows nothing of your library."""

import json
import math
import sys
import traceback
from collections.abc import Callable
from typing import Any, Protocol

Message = dict[str, Any]


class Refusal(Exception):
    """The library refused a step: gone, finished, in_sequence, infinite or running."""


class Events:
    """Collects what the library fires during a step."""

    def __init__(self) -> None:
        self.fired: list[Message] = []
        self.frame: int | None = None

    def emit(self, motion: str, event: str, **fields: float) -> None:
        """For example emit("m", "value", value=0.5), emit("m", "loop", loops=2) or emit("m", "complete")."""
        entry: Message = {"motion": motion, "event": event, **fields}
        if self.frame is not None:
            entry["frame"] = self.frame
        self.fired.append(entry)


class World(Protocol):
    """The motions of one case. Every op but `tick` calls the method of its name, with the step."""

    def frame(self, dt: float, time_scale: float) -> None: ...

    def states(self) -> dict[str, Message]: ...


class Host:
    """Turns requests into calls on a new world for each case."""

    def __init__(self, hello: Message, create_world: Callable[[Events], World]) -> None:
        self._hello = hello
        self._create_world = create_world

    def hello(self) -> Message:
        return {"type": "hello", "protocol": 1, "language": "Python", **self._hello}

    def answer(self, case: Message) -> Message:
        try:
            events = Events()
            world = self._create_world(events)
            steps = [_perform(step, world, events) for step in case["steps"]]
        except Exception as error:
            traceback.print_exc()
            return {"type": "error", "id": case["id"], "reason": f"{type(error).__name__}: {error}"}
        return {"type": "trace", "id": case["id"], "steps": _for_wire(steps)}

    def serve(self) -> None:
        """Answers the requests on standard input until it ends."""
        # Bytes, because the text streams are not UTF-8 on Windows.
        output = sys.stdout.buffer
        # Standard output belongs to the protocol, so print() goes to the log.
        sys.stdout = sys.stderr
        for line in sys.stdin.buffer:
            text = line.decode("utf-8-sig").strip()
            request = json.loads(text) if text else {}
            if request.get("type") == "hello":
                reply = self.hello()
            elif request.get("type") == "case":
                reply = self.answer(request)
            else:
                continue
            output.write(json.dumps(reply).encode() + b"\n")
            output.flush()


def _perform(step: Message, world: World, events: Events) -> Message:
    events.fired, events.frame = [], None
    entry: Message = {"events": events.fired}
    try:
        if step["op"] == "tick":
            for frame in range(step["frames"]):
                events.frame = frame if step["frames"] > 1 else None
                world.frame(step["dt"], step["time_scale"])
        else:
            getattr(world, step["op"])(step)
    except Refusal as refusal:
        entry["error"] = str(refusal)
    entry["motions"] = world.states()
    return entry


def _for_wire(value: Any) -> Any:
    """JSON has no NaN or infinity, so the protocol sends them as strings."""
    if isinstance(value, dict):
        return {key: _for_wire(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_for_wire(item) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        return json.dumps(value)
    return value
