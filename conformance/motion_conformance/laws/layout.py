"""Where a program's parts lie in time, and what every design agrees that a target holds then. Times count frames."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import count
from string import ascii_lowercase
from typing import Literal

from .errors import assume
from .program import BEAT, Part

SHARED = "x"
#: The shared target starts on a value that no motion has, so that it shows when that is written by mistake.
SHARED_VALUE, SPAN = -3.0, 4.0
_LONGEST = 60 * BEAT
_EASES: dict[str, Callable[[float], float]] = {
    "Linear": lambda x: x,
    "InQuad": lambda x: x * x,
    "OutQuad": lambda x: x * (2 - x),
    "InCirc": lambda x: 1 - math.sqrt(1 - x * x),
}


@dataclass(eq=False)
class Node:
    """A part, with its name and its place."""

    part: Part
    name: str
    ancestors: "tuple[Node, ...]"
    children: "list[Node]" = field(default_factory=list)
    #: Where it is in its sequence, and the length of one loop.
    place: int = 0
    once: int = 0
    #: Of a tween: the name under which its writes are reported, and the value that it starts on.
    target: str = ""
    start: float = 2.0

    @property
    def delay(self) -> int:
        return self.part.delay * BEAT

    @property
    def period(self) -> int:
        return self.once + (self.delay if self.part.delay_type == "EveryLoop" else 0)

    @property
    def length(self) -> int:
        """With its delay. An endless motion counts as three loops, which is as far as it is watched."""
        loops = 3 if self.part.loops < 0 else self.part.loops
        return self.delay + (loops - 1) * self.period + self.once

    @property
    def turns(self) -> bool:
        return self.part.loop_type in ("Flip", "Yoyo")

    @property
    def begins(self) -> int:
        """When its delay is first over, by the clock of the whole program, if no sequence around it is eased."""
        return sum(node.place + node.delay for node in (*self.ancestors, self))

    @property
    def ends(self) -> int:
        return self.begins - self.delay + self.length

    @property
    def is_in_eased(self) -> bool:
        return any(node.part.ease != "Linear" for node in self.ancestors)

    @property
    def is_last(self) -> bool:
        """Whether its sequence ends with it. A library may then never get past its end."""
        return bool(self.ancestors) and self.place + self.length == self.ancestors[-1].once

    def value_at(self, loop: int, share: float) -> float:
        """Exact at the ends of a loop, and in between if the ease is linear."""
        share = 1 - share if self.turns and loop % 2 else share
        return self.start + SPAN * (share + (loop if self.part.loop_type == "Incremental" else 0))

    @property
    def rest(self) -> float:
        return self.value_at(self.part.loops - 1, 1)

    def walk(self) -> "Iterator[Node]":
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass(frozen=True)
class Expected:
    """`waiting` is before a motion, and `between` after one and before the next. Of `unknown`, designs differ."""

    state: Literal["moving", "resting", "waiting", "between", "unknown"]
    #: If it does not depend on an ease.
    value: float | None = None
    #: While waiting: whether that is in a later pass of a sequence, and whether a delay is still to come.
    is_replayed: bool = False
    is_delayed: bool = False
    #: While moving: the most that a linear motion moves in a frame.
    pace: float = 0.0


_UNKNOWN = Expected("unknown")


class Layout:
    def __init__(self, root: Part) -> None:
        """Raises `UnsuitedError` for a tree that does not mean the same to every library."""
        self._names = {
            "tween": iter("m" if root.kind == "tween" else ascii_lowercase[:12]),
            "seq": iter("stuvw"),
            "call": (f"call{number}" for number in count(1)),
        }
        self.root = self._node(root, ())
        self.nodes = list(self.root.walk())
        self.length, self.is_endless = self.root.length, root.loops < 0
        self.writers: dict[str, list[Node]] = {}
        for node in self.nodes:
            _require_sense(node)
            if node.part.kind == "tween":
                node.target = SHARED if node.part.target else node.name
                self.writers.setdefault(node.target, []).append(node)
        assume(self.length <= _LONGEST)
        self._line_up(self.writers.get(SHARED, []))
        self.first_values = {name: SHARED_VALUE if name == SHARED else 2.0 for name in self.writers}

    def _node(self, part: Part, ancestors: tuple[Node, ...]) -> Node:
        assume(name := next(self._names[part.kind], ""))
        node = Node(part, name, ancestors, once=max(part.duration, 0) * BEAT if part.kind == "tween" else 0)
        tail = last_tail = 0
        for index, child_part in enumerate(part.children):
            child = self._node(child_part, (*ancestors, node))
            if child_part.at is not None:
                child.place = child_part.at * BEAT
            elif child_part.join:
                assume(index and part.children[index - 1].at is None)
                child.place = last_tail
            else:
                # Libraries differ in whether "after" counts a longer child that was joined or inserted.
                assume(tail == node.once)
                child.place = last_tail = tail + child_part.wait * BEAT
                tail = child.place + child.length
            node.children.append(child)
            node.once = max(node.once, child.place + child.length)
        return node

    def _line_up(self, writers: list[Node]) -> None:
        """The motions that share the target come one after another, and each may go on from the last."""
        assume(len(writers) < 2 or not any(node.part.join or node.part.at is not None for node in self.nodes))
        held = SHARED_VALUE
        for index, node in enumerate(writers):
            # A start value may be written at creation, and an earlier motion would then read that.
            assume(node.part.target != "given" or writers[0].part.target == "given")
            assume(len(writers) == 1 or all(n.part.loops == 1 for n in node.ancestors[1:]))
            node.start = 10.0 * index + 2 if node.part.target == "given" else held
            held = node.rest

    @property
    def reads_first_value(self) -> bool:
        return SHARED in self.writers and self.writers[SHARED][0].part.target != "given"

    def is_inside(self, time: int) -> bool:
        """Whether the program is then in one of its loops, and not in a delay or over."""
        root = self.root
        is_running = root.delay < time and (self.is_endless or time < self.length)
        return is_running and root.once > 0 and 0 < (time - root.delay) % root.period < root.once

    def expected(self, target: str, time: float) -> Expected:
        """A library may be a frame off, so a change of state within a frame leaves it unknown."""
        before, now, after = (self._expected(target, time + frames) for frames in (-1, 0, 1))
        return now if before.state == now.state == after.state else _UNKNOWN

    def _expected(self, target: str, time: float) -> Expected:
        states = [_state_of(node, time) for node in self.writers[target]]
        kinds = [each.state for each in states]
        if "unknown" in kinds:
            return _UNKNOWN
        if "moving" in kinds:
            return states[kinds.index("moving")]
        if len(set(kinds)) == 1:
            return states[-1 if kinds[0] == "resting" else 0]
        return _UNKNOWN if any(each.is_delayed for each in states) else Expected("between")


def _state_of(tween: Node, time: float) -> Expected:
    """Follows the time down from the top, through each sequence around the motion."""
    path, is_replayed = (*tween.ancestors, tween), False
    for depth, node in enumerate(path):
        since, loops = time - node.place - node.delay, node.part.loops
        if loops > 0 and since >= node.length - node.delay - 1e-6 and (since > 0 or time == math.inf):
            loop, share, is_over = loops - 1, 1.0, True
        elif since <= 0:
            return Expected("waiting", None, is_replayed, any(each.delay for each in path[depth:]))
        elif not node.once or since == math.inf or not 1e-3 < since % node.period < node.once - 1e-3:
            return _UNKNOWN
        else:
            loop, share, is_over = int(since // node.period), since % node.period / node.once, False
        if node is tween:
            if is_over:
                return Expected("resting", node.rest)
            is_linear = node.part.ease == "Linear" and not node.is_in_eased
            return Expected(
                "moving", node.value_at(loop, share) if is_linear else None, pace=SPAN / node.once
            )
        is_replayed |= loop > 0 and not node.turns
        share = 1 - share if node.turns and loop % 2 else share
        time = math.inf if share == 1 else _EASES[node.part.ease](share) * node.once
    raise AssertionError


def _require_sense(node: Node) -> None:
    part, is_top = node.part, not node.ancestors
    assume(sum((bool(part.wait), part.join, part.at is not None)) <= (0 if is_top else 1))
    assume(part.loops and (is_top or (part.loops > 0 and part.delay >= 0 and part.duration >= 0)))
    assume(part.delay > 0 or part.delay_type == "FirstLoop")
    assume(part.loops != 1 or (part.loop_type, part.delay_type) == ("Restart", "FirstLoop"))
    if part.kind == "call":
        assume(not is_top and part == Part(kind="call", wait=part.wait, join=part.join, at=part.at))
    elif part.kind == "seq":
        assume(part.children and part.duration == 2 and not part.target and part.delay >= 0)
        assume(part.ease != "OutBack" and part.loop_type in ("Restart", "Yoyo"))
        assume(node.once or part == Part(kind="seq", children=part.children, delay=part.delay))
    else:
        assume(not part.children and (part.delay >= 0 or (part.loops == 1 and part.duration > 2)))
        assume(part.duration > 0 or (part.loop_type == "Restart" and part.ease == "Linear"))
        # Whether it goes on climbing in a later pass of its sequence is a matter of design.
        assume(part.loop_type != "Incremental" or all(each.part.loops == 1 for each in node.ancestors))


layout_of = lru_cache(maxsize=512)(Layout)
