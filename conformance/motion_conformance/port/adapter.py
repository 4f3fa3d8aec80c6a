"""The port as an adapter: its options, its hello, and its answer to a case."""

from motion_conformance import __version__
from motion_conformance.port.parts import Parts
from motion_conformance.port.settings import Settings, Turns
from motion_conformance.port.wire import Message

#: What the port has beyond `"*"`. Like any adapter, it names them itself, and gets no new one unasked.
NAMED_FEATURES = (
    *("callbacks", "callbacks.throw", "dispatchers", "update_order", "curve"),
    *("kind.long", "kind.vector", "kind.quaternion", "kind.shake", "kind.text", "text.rich", "text.scramble"),
)


class Port:
    """The bundled port, as an in-process adapter. By default it does as LitMotion does.

    `binary32=False` skips every binary32 rounding. `use_increment` advances motions by the frame's
    increment, not by the difference of two clock readings. `corrected` names the quirks not to copy.

    `turns` says how a frame groups its motions: "by-kind", "one-at-a-time" or "all-at-once".
    `dispose_first` disposes of finished motions before any other has its turn. `reverse` takes the kinds
    in the opposite order or, where motions are not grouped by kind, the newest motion first.
    """

    def __init__(
        self,
        binary32: bool = True,
        use_increment: bool = False,
        corrected: frozenset[str] = frozenset(),
        *,
        turns: str = Turns.BY_KIND,
        dispose_first: bool = False,
        reverse: bool = False,
        parts: Parts | None = None,
    ) -> None:
        self.settings = Settings(binary32, use_increment, corrected, Turns(turns), dispose_first, reverse)
        self.parts = parts or Parts()

    def hello(self) -> Message:
        features = ["*", *NAMED_FEATURES]
        if self.settings.reverse and self.settings.turns is not Turns.BY_KIND:
            features = [feature for feature in features if feature != "update_order"]
        return {
            "type": "hello",
            "protocol": 1,
            "name": "bundled-port",
            "version": __version__,
            "language": "Python",
            "features": features,
        }

    def answer(self, case: Message) -> Message:
        world = self.parts.world(self.parts, self.settings)
        return {"type": "trace", "id": case["id"], "steps": [world.trace(step) for step in case["steps"]]}
