"""The laws that hold of any one program as it plays straight through."""

import math

from ..claims import completes_once, times
from ..errors import BrokenError, NothingToJudgeError
from ..excuses import (
    CHAIN,
    CHILD_ENDS_AT_CREATION,
    ENDS_AT_CREATION,
    ENDS_ONLY_WHEN_PAST,
    HOLDS_BEFORE_START,
    INSTANT_PLAYS_ONCE,
    MORE_DELAYS,
    NEGATIVE_TIME,
    NO_ENDLESS_INSTANT,
    NO_LENGTH,
    REREADS_START,
    STARTS_AT_CREATION,
    THERE_AND_BACK,
)
from ..following import event_counts, is_silent, notes_rereading, stays_in_range, waits_well
from ..layout import Node
from ..program import BEAT, Program
from ..program_law import program_property
from ..program_stage import ProgramStage
from ..route import Reading, Silence
from ..run import SETTLING_FRAMES, figure
from .stock_programs import INSTANT, ONE, seq, tween

#: A library that is this many frames off waits a delay more or less, and is not just slow to start.
_A_DELAY_OFF = 7


@program_property(
    "law.order",
    evidence={
        ENDS_AT_CREATION: [Program(INSTANT), Program(seq(INSTANT))],
        CHILD_ENDS_AT_CREATION: [Program(seq(INSTANT)), Program(seq(ONE, INSTANT))],
        ENDS_ONLY_WHEN_PAST: [Program(seq(ONE))],
        NO_LENGTH: [Program(INSTANT)],
        NO_ENDLESS_INSTANT: [Program(tween(duration=0, loops=-1))],
        NEGATIVE_TIME: [Program(tween(duration=-1))],
    },
)
def order(stage: ProgramStage) -> None:
    """Start, loop, call and complete come in order, and once a play

    What waits for a callback runs twice, too early or never.
    """
    run, root = stage.plain, stage.layout.root
    completions = run.fired(root.name, "complete")
    if not root.once and completions and completions[0] <= run.created:
        stage.designs.allows(ENDS_AT_CREATION)
    instants = [node for node in stage.layout.nodes[1:] if node.target and not node.once]
    if any(stage.agree(run.value(run.created, node.target), stage.scaled(node.rest)) for node in instants):
        stage.designs.allows(CHILD_ENDS_AT_CREATION)
    if stage.layout.is_endless:
        if completions and root.once:
            raise BrokenError("late complete", "An endless motion completes.", {run: completions[:1]})
        return
    completes_once(run, root.name)
    ended = max(completions[0], run.created)
    is_silent(stage, run, Silence(lambda: (ended + 1, 0), run.last, "after the complete event"))
    for node, kind, least, most in event_counts(stage):
        fired = run.fired(node.name, kind)
        is_unreached = node.is_last and kind != "call" and (kind == "complete" or not node.once)
        if len(fired) < least and is_unreached and stage.designs.allows(ENDS_ONLY_WHEN_PAST):
            continue
        if not least <= len(fired) <= most:
            due = times(least if len(fired) < least else most)
            summary = f"The {kind} event of {node.name} fires {times(len(fired))}, where it is due {due}."
            raise BrokenError(
                f"{'lost' if len(fired) < least else 'extra'} {kind}", summary, {run: [run.last]}
            )
    for node in stage.layout.nodes:
        own = [(step, str(event.event)) for step, event in run.events() if event.motion == node.name]
        kinds = [kind for _, kind in own]
        if (
            node.once
            and "start" in kinds
            and (early := {"loop", "complete"} & set(kinds[: kinds.index("start")]))
        ):
            summary = f"The {min(early)} event of {node.name} fires before its start event."
            raise BrokenError("order", summary, {run: [own[kinds.index("start")][0]]})


@program_property(
    "law.length",
    evidence={
        THERE_AND_BACK: [Program(tween(duration=3, loops=2, loop_type=kind)) for kind in ("Yoyo", "Flip")],
        MORE_DELAYS: [
            Program(tween(duration=3, loops=2, delay=2)),
            Program(tween(duration=3, loops=2, delay=2, delay_type="EveryLoop")),
            Program(seq(tween(duration=3), loops=2, delay=2)),
            Program(seq(tween(duration=3), loops=2, delay=2, delay_type="EveryLoop")),
        ],
        NEGATIVE_TIME: [Program(tween(duration=6, delay=-1))],
        INSTANT_PLAYS_ONCE: [Program(tween(duration=0, loops=3, delay=1, delay_type="EveryLoop"))],
        STARTS_AT_CREATION: [Program(tween(delay=3))],
    },
)
def length(stage: ProgramStage) -> None:
    """Delays, loops and children take as long as they say

    A motion is over too soon or too late, a sequence ends before its last child, or a call comes at the wrong time.
    """
    run, root = stage.plain, stage.layout.root
    if root.part.duration < 0 or not (root.once or root.part.loops > 0):
        return
    if ends := run.fired(root.name, "complete"):
        lateness = run.frame_of(ends[0]) - root.length
        if root.turns and ends[0] == run.last:
            stage.designs.allows(THERE_AND_BACK)
        if root.delay > 0 and root.part.loops > 1 and abs(lateness) >= _A_DELAY_OFF:
            stage.designs.allows(MORE_DELAYS)
        if root.period and not root.once and abs(run.frame_of(ends[0]) - root.delay) <= SETTLING_FRAMES:
            stage.designs.allows(INSTANT_PLAYS_ONCE)
        if root.delay < 0 and lateness >= BEAT:
            stage.designs.allows(NEGATIVE_TIME)
    for node in stage.layout.nodes:
        if node.is_in_eased:
            continue
        if node.part.kind == "call":
            _fires_at(stage, node, "call", node.begins, node.begins)
        elif node.part.loops > 0:
            _fires_at(stage, node, "complete", node.ends, node.ends)
        starts = run.fired(node.name, "start")
        is_early = node.delay > 0 and starts and run.frame_of(starts[0]) < node.begins - 1
        # A child's start may be its place in the sequence, with its delay still to come.
        may_be_early = node.ancestors or (is_early and stage.designs.allows(STARTS_AT_CREATION))
        _fires_at(
            stage, node, "start", node.begins - (node.delay if may_be_early else 0), max(node.begins, 0)
        )


def _fires_at(stage: ProgramStage, node: Node, kind: str, first: int, last: int) -> None:
    """The first such event comes between these times. Whether it comes at all is for `law.order` to say."""
    run = stage.plain
    if not (fired := run.fired(node.name, kind)):
        return
    frame = run.frame_of(fired[0])
    # A last child that is not passed in the first loop of its sequence fires in a later one.
    may_be_late = (node.is_last or not node.once) and any(each.part.loops != 1 for each in node.ancestors)
    is_late = frame > last + SETTLING_FRAMES and not may_be_late
    if frame < first - 1 or (is_late and not (stage.layout.root.children and stage.designs.has(CHAIN))):
        when = f"at {stage.seconds(frame)}" if frame < math.inf else f"after {stage.seconds(run.last_frame)}"
        summary = f"The {kind} event of {node.name} fires {when}, where it is due at {stage.seconds(last)}."
        symptom = ("completes" if kind == "complete" else f"{kind}s") + (" late" if is_late else " early")
        raise BrokenError(symptom, summary, {run: fired[:1]})


@program_property(
    "law.place",
    evidence={
        HOLDS_BEFORE_START: [Program(seq(tween(wait=1), tween(duration=1), loops=2, loop_type="Yoyo"))],
        ENDS_ONLY_WHEN_PAST: [Program(seq(ONE, INSTANT))],
        REREADS_START: [Program(seq(tween(target="relative"), loops=2))],
    },
)
def place(stage: ProgramStage) -> None:
    """Each motion is where its place in the program says

    A value moves before its turn, starts from the wrong value, or is left somewhere on its way.
    """
    run, layout = stage.plain, stage.layout
    if not layout.root.once and layout.is_endless:
        raise NothingToJudgeError("an endless motion of no length has no place")
    is_chain = bool(layout.root.children) and stage.designs.has(CHAIN)
    notes_rereading(stage, run)
    stays_in_range(stage, run)
    on_the_way = () if is_chain or layout.root.part.duration < 0 else stage.beats()
    for time in (*on_the_way, *([] if layout.is_endless else [math.inf])):
        for target, writers in layout.writers.items():
            step, expected = run.step_at(time), layout.expected(target, time)
            value = run.value(step, target)
            if expected.state in ("waiting", "between"):
                waits_well(stage, run, Reading(step, time, 0, True, False), target, expected)
            if expected.value is None:
                continue
            # A library may be a frame behind, and a little more where it counts whole milliseconds.
            off, due = abs(value - stage.scaled(expected.value)), stage.scaled(expected.value)
            if off <= stage.tolerance + stage.scaled(1.25 * expected.pace):
                continue
            last = writers[-1]
            if last.is_last and not last.once and stage.designs.allows(ENDS_ONLY_WHEN_PAST):
                continue
            # A motion that reads its start again finds its own end there, and stays on it.
            is_looped = any(node.part.loops != 1 for node in (*last.ancestors, last))
            is_stuck = is_looped and stage.agree(value, stage.scaled(last.rest))
            if is_stuck and last.part.target == "reads" and stage.designs.has(REREADS_START):
                continue
            if layout.root.part.duration < 0 and stage.agree(value, stage.scaled(last.start)):
                continue
            summary = f"{stage.when(time)} {target} is {figure(value)}, where its place says {figure(due)}."
            raise BrokenError("value", summary, {run: [step]}, size=off / stage.span)
