"""A low estimate of how long motions live, so that a case which is far too large is refused without being played."""

import heapq
import math

from .model import Case, Create, Preserve, Tick, Timing, all_steps


def first_step_past(case: Case, most: int) -> int | None:
    """The step by which frames and steps times the motions alive have surely passed `most`, if there is one."""
    # A motion counts until its duration is up, or until a step names it and so may end it.
    by_callbacks = {getattr(made, "motion", None) for step in case.steps for made in all_steps([step])[1:]}
    ends: list[tuple[float, str]] = []
    alive: set[str] = set()
    endless: set[str] = set()
    clock, size = 0.0, 0.0
    for index, step in enumerate(case.steps):
        if isinstance(step, Tick):
            dt = abs(step.dt) * max(step.time_scale, 1)
            size += step.frames * len(alive)
            clock += dt * step.frames
            while ends and ends[0][0] <= clock:
                end, name = heapq.heappop(ends)
                if name in alive and name not in endless:
                    alive.remove(name)
                    size -= min((clock - end) / dt, step.frames) if dt else step.frames
        else:
            size += len(alive)
            if isinstance(step, Create) and step.motion not in by_callbacks and not step.on:
                alive.add(step.motion)
                length = step.delay + max(step.duration, 0) * step.loops if step.loops >= 0 else math.inf
                heapq.heappush(ends, (clock + length, step.motion))
            elif isinstance(step, Preserve):
                endless.add(step.motion)
            elif not isinstance(step, Timing):
                alive.discard(step.motion)
        if size > most:
            return index
    return None
