"""A motion's callbacks, as an adapter sets them up: each reports its event, then reacts to it."""

from typing import Protocol

from motion_conformance.port.motion import CallbackError, Refused
from motion_conformance.port.values import Value
from motion_conformance.port.wire import Message, written_value


class Host(Protocol):
    """What a callback needs of the `World`."""

    def report(self, event: Message) -> None: ...

    def take(self, step: Message) -> None: ...


class Callbacks:
    def __init__(self, name: str, reactions: list[Message], world: Host) -> None:
        self.name = name
        self.world = world
        self.reactions = {(reaction["event"], reaction["nth"]): reaction for reaction in reactions}
        self.firings: dict[str, int] = {}

    def on_bind(self, value: Value) -> None:
        """The write at creation sets off nothing, and is not counted."""
        self.world.report({"motion": self.name, "event": "value", "value": written_value(value)})

    def on_value(self, value: Value) -> None:
        """The motion catches this callback's error itself, since it may have to cancel."""
        self.fire({"motion": self.name, "event": "value", "value": written_value(value)})

    def on_loop(self, loops: int) -> None:
        self.fire_and_catch({"motion": self.name, "event": "loop", "loops": loops})

    def on_complete(self) -> None:
        self.fire_and_catch({"motion": self.name, "event": "complete"})

    def on_cancel(self) -> None:
        self.fire_and_catch({"motion": self.name, "event": "cancel"})

    def on_error(self) -> None:
        """The library's handler for exceptions."""
        self.world.report({"motion": self.name, "event": "error"})

    def fire_and_catch(self, event: Message) -> None:
        try:
            self.fire(event)
        except CallbackError:
            self.on_error()

    def fire(self, event: Message) -> None:
        self.world.report(event)
        if self.reactions and (reaction := self.reaction_to(event["event"])):
            self.react(reaction)

    def reaction_to(self, event: str) -> Message | None:
        nth = self.firings[event] = self.firings.get(event, 0) + 1
        return self.reactions.get((event, nth))

    def react(self, reaction: Message) -> None:
        for step in reaction["steps"]:
            self.take(step)
        if reaction.get("throws"):
            raise CallbackError

    def take(self, step: Message) -> None:
        try:
            self.world.take(step)
        except Refused as refusal:
            self.world.report({"motion": step["motion"], "event": "refused", "error": refusal.reason})
