"""The classes that a port is assembled from."""

from dataclasses import dataclass

from motion_conformance.port.callbacks import Callbacks
from motion_conformance.port.components import ComponentTween
from motion_conformance.port.curve import Curve
from motion_conformance.port.eases import Eases
from motion_conformance.port.keyframes import Keyframes
from motion_conformance.port.motion import Motion
from motion_conformance.port.randomness import Randomness
from motion_conformance.port.scheduler import Scheduler
from motion_conformance.port.sequence import Sequence
from motion_conformance.port.text import TextTween
from motion_conformance.port.timeline import Timeline
from motion_conformance.port.tween import Tween
from motion_conformance.port.world import World


@dataclass(frozen=True)
class Parts:
    """A variant of the port swaps one or more of these for a subclass."""

    timeline: type[Timeline] = Timeline
    eases: type[Eases] = Eases
    keyframes: type[Keyframes] = Keyframes
    curve: type[Curve] = Curve
    tween: type[Tween] = Tween
    components: type[ComponentTween] = ComponentTween
    text: type[TextTween] = TextTween
    randomness: type[Randomness] = Randomness
    motion: type[Motion] = Motion
    sequence: type[Sequence] = Sequence
    scheduler: type[Scheduler] = Scheduler
    callbacks: type[Callbacks] = Callbacks
    world: type[World] = World
