"""What the laws over programs work with: routes through one program, and how near two of its values must be."""

import math
from functools import cached_property, lru_cache

from .designs import Designs
from .excuses import (
    CHILD_ENDS_AT_CREATION,
    INSTANT_PLAYS_ONCE,
    MORE_DELAYS,
    NEGATIVE_TIME,
    REREADS_START,
    THERE_AND_BACK,
    Excuse,
)
from .layout import SHARED, SPAN, layout_of
from .program import BEAT, EXACT_FRAME, Program
from .route import Plain
from .run import figure
from .stage import Fit, ease_allowance

_plain = lru_cache(maxsize=512)(Plain)


class ProgramStage:
    def __init__(self, program: Program, fit: Fit) -> None:
        self.program, self.fit, self.layout = program, fit, layout_of(program.root)
        self.plain = _plain(Program(program.root, (), program.frame), fit)
        self.handle, self.span = self.layout.root.name, SPAN * fit.value_factor
        self.designs = Designs()
        #: Whether no clock has to round its times, so that every frame falls on the same side of a boundary.
        self.is_exact = program.frame == EXACT_FRAME

    def when(self, frames: float) -> str:
        return {math.inf: "At the end", -math.inf: "Back at the start"}.get(
            frames
        ) or f"At {self.seconds(frames)}"

    def seconds(self, frames: float) -> str:
        return f"{figure(self.plain.seconds(frames))} s"

    def scaled(self, value: float) -> float:
        return value * self.fit.value_factor

    def agree(self, one: float, other: float) -> bool:
        return abs(one - other) <= self.tolerance

    @cached_property
    def tolerance(self) -> float:
        """Allows for a time that is off by two steps of the library's clock, as each ease in turn magnifies it."""
        share = 0.0
        for tween in (node for node in self.layout.nodes if node.target and node.once):
            seconds = 2 * self.fit.time_step
            for node in (*tween.ancestors, tween):
                if node is tween or node.part.ease != "Linear":
                    once = self.plain.seconds(node.once)
                    seconds = once * ease_allowance(node.part.ease, seconds / once)
            share = max(share, seconds / self.plain.seconds(tween.once))
        return (1e-3 + share) * self.span + 2 * self.fit.value_resolution

    @cached_property
    def void_under(self) -> list[Excuse]:
        """The designs under which this program's parts lie elsewhere, or have other values."""
        nodes = self.layout.nodes
        first = self.layout.writers.get(SHARED, nodes)[0]
        applies = {
            THERE_AND_BACK: any(node.turns for node in nodes),
            MORE_DELAYS: any(node.delay and node.part.loops != 1 for node in nodes),
            CHILD_ENDS_AT_CREATION: any(not node.once and node.part.kind != "call" for node in nodes[1:]),
            INSTANT_PLAYS_ONCE: any(node.period and not node.once for node in nodes),
            NEGATIVE_TIME: nodes[0].delay < 0,
            REREADS_START: self.layout.reads_first_value
            and any(node.part.loops != 1 for node in first.ancestors),
        }
        return [excuse for excuse, holds in applies.items() if holds]

    def beats(self) -> range:
        """The middle of each beat, in frames, to just past the end."""
        return range(BEAT // 2, self.layout.length + BEAT, BEAT)
