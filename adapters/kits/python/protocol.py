"""Adapter protocol 1 of motion-conformance. Keep this file as it is: it knows nothing of your library."""

import io
import json
import math
import sys
import traceback
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, Protocol

from steps import State

Message = dict[str, Any]

_MAKERS = ("create", "sequence", "call")


class Refusal(Exception):
    """The library refused a step: gone, finished, in_sequence, infinite or running."""


class Unsupported(Exception):
    """The library cannot express this case. The message says why."""


class CallbackError(Exception):
    """What emit() raises for a callback that is to throw. The library's handler reports it:
    emit(error.motion, "error")."""

    def __init__(self, motion: str) -> None:
        super().__init__(f"a callback of '{motion}' threw")
        self.motion = motion


class World(Protocol):
    """The motions of one case. Every op but `tick` calls the method of its name, with the step."""

    def frame(self, dt: float, time_scale: float, dispatcher: str | None) -> None: ...

    def states(self) -> dict[str, State]: ...


class Events:
    """Plays one case on a new world, and collects what its library fires."""

    def __init__(self, create_world: Callable[["Events"], World], steps: Iterable[Message] = ()) -> None:
        self._fired: list[Message] = []
        self._frame: Message = {}
        self._reactions: dict[tuple[str, str, int], Message] = {}
        self._counts: Counter[tuple[str, str]] = Counter()
        self._creating: set[str] = set()
        # The motions that a later step or a callback is yet to make.
        self._unmade = {step["motion"] for step in steps if step["op"] in _MAKERS}
        # What went wrong in the adapter during a callback. The library may have swallowed the exception.
        self._fault: Exception | None = None
        self._world = create_world(self)

    def emit(self, motion: str, event: str, **fields: Any) -> None:
        """For example emit("m", "value", value=0.5), emit("m", "loop", loops=2) or emit("m", "complete").

        Call it from inside the library's callback: it also makes the steps that the case wants that callback to make.
        """
        # Copied now, since a library may write into one list again and again.
        self._fired.append(_for_wire({"motion": motion, "event": event, **fields, **self._frame}))
        # The write at creation sets off nothing, and is not counted.
        if event == "value" and motion in self._creating:
            return
        self._counts[motion, event] += 1
        if reaction := self._reactions.get((motion, event, self._counts[motion, event])):
            self._react(motion, reaction)

    def _react(self, motion: str, reaction: Message) -> None:
        try:
            for step in reaction["steps"]:
                if reason := self._attempt(step):
                    self.emit(step["motion"], "refused", error=reason)
        except Exception as error:
            if not isinstance(error, CallbackError):
                self._fault = self._fault or error
            raise
        if reaction["throws"]:
            raise CallbackError(motion)

    def _attempt(self, step: Message) -> str | None:
        """Makes a step. Returns the reason if the library refused it."""
        name = step.get("motion", "")  # A `use` has none.
        made = {name} if step["op"] in _MAKERS else set()
        self._unmade = (self._unmade - made) | _made_by_callbacks(step)
        named = [each.get("motion") for each in (step, step.get("item", {}), *step.get("items", ()))]
        if self._unmade.intersection((*named, step.get("child"))):
            # The library ran a callback too early, or never. That is the difference to report, not this step.
            self._unmade |= made
            return None
        for reaction in step.get("on", ()):
            self._reactions[name, reaction["event"], reaction["nth"]] = reaction
        if "curve" in step:
            step = {**step, "curve": [_with_numeric_tangents(key) for key in step["curve"]]}
        self._creating |= made
        try:
            getattr(self._world, step["op"])(step)
        except Refusal as refusal:
            return str(refusal)
        finally:
            self._creating -= made
        return None

    def entry(self, step: Message) -> Message:
        """For the host: what one step of the case adds to its trace."""
        self._fired = []
        entry: Message = {"events": self._fired}
        if step["op"] == "tick":
            for frame in range(step["frames"]):
                self._frame = {"frame": frame} if step["frames"] > 1 else {}
                self._world.frame(step["dt"], step["time_scale"], step.get("dispatcher"))
            self._frame = {}
        elif reason := self._attempt(step):
            entry["error"] = reason
        if self._fault:
            raise self._fault
        return {**entry, "motions": _for_wire(self._world.states())}


class Host:
    """Turns requests into calls on a new world for each case."""

    def __init__(self, hello: Message, create_world: Callable[[Events], World]) -> None:
        """`hello` has `name`, `version` and `features`, and may have `lacks`, `eases`, `value_resolution`,
        `time_resolution`, `habits` and `variants` (a list of steps.Variant)."""
        self._hello = hello
        self._create_world = create_world

    def hello(self) -> Message:
        return {"type": "hello", "protocol": 1, "language": "Python", **self._hello}

    def answer(self, case: Message) -> Message:
        try:
            events = Events(self._create_world, case["steps"])
            return {
                "type": "trace",
                "id": case["id"],
                "steps": [events.entry(step) for step in case["steps"]],
            }
        except Unsupported as error:
            return {"type": "unsupported", "id": case["id"], "reason": str(error)}
        except Exception as error:
            traceback.print_exc()
            return {"type": "error", "id": case["id"], "reason": f"{type(error).__name__}: {error}"}

    def serve(self) -> None:
        """Answers the requests on standard input until it ends."""
        # Bytes, because the text streams are not UTF-8 on Windows.
        output = sys.stdout.buffer
        # Standard output belongs to the protocol, so print() goes to the log.
        sys.stdout = sys.stderr
        if isinstance(sys.stderr, io.TextIOWrapper):
            sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace")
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


def _made_by_callbacks(step: Message) -> set[str]:
    steps = [each for reaction in step.get("on", ()) for each in reaction["steps"]]
    makers = [each for each in steps if each["op"] in _MAKERS]
    return {each["motion"] for each in makers}.union(*map(_made_by_callbacks, makers))


def _with_numeric_tangents(key: Message) -> Message:
    """An infinite tangent comes as a string."""
    return {**key, "in_tangent": float(key["in_tangent"]), "out_tangent": float(key["out_tangent"])}


def _for_wire(value: Any) -> Any:
    """JSON has no NaN or infinity, so the protocol sends them as strings."""
    if isinstance(value, dict):
        return {key: _for_wire(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_for_wire(item) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        return json.dumps(value)
    if isinstance(value, str) and not value.isascii():
        # Half a surrogate pair becomes U+FFFD, so that it is judged as a wrong text and not as bad JSON.
        return value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return value
