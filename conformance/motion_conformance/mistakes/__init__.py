"""A catalogue of realistic porting mistakes, each a variant of the bundled port.

They measure what the fixtures catch, and they name what a failing library does.
"""

from motion_conformance.mistakes import (
    clocks,
    components,
    control,
    curves,
    delays,
    dispatchers,
    draws,
    eases,
    events,
    exceptions,
    inside_callbacks,
    lifetime,
    loop_types,
    loops,
    pool_handles,
    pool_leftovers,
    pool_parameters,
    pool_storage,
    queued_callbacks,
    refusals,
    sequence_building,
    sequence_playing,
    texts,
    turns,
    values,
)
from motion_conformance.mistakes.mistake import Mistake

__all__ = ["CATALOGUE", "Mistake"]

CATALOGUE: tuple[Mistake, ...] = (
    *loops.TOPIC.mistakes,
    *delays.TOPIC.mistakes,
    *loop_types.TOPIC.mistakes,
    *eases.TOPIC.mistakes,
    *values.TOPIC.mistakes,
    *components.TOPIC.mistakes,
    *texts.TOPIC.mistakes,
    *draws.TOPIC.mistakes,
    *curves.TOPIC.mistakes,
    *events.TOPIC.mistakes,
    *lifetime.TOPIC.mistakes,
    *clocks.TOPIC.mistakes,
    *control.TOPIC.mistakes,
    *refusals.TOPIC.mistakes,
    *sequence_building.TOPIC.mistakes,
    *sequence_playing.TOPIC.mistakes,
    *pool_leftovers.TOPIC.mistakes,
    *pool_parameters.TOPIC.mistakes,
    *pool_handles.TOPIC.mistakes,
    *pool_storage.TOPIC.mistakes,
    *queued_callbacks.TOPIC.mistakes,
    *inside_callbacks.TOPIC.mistakes,
    *turns.TOPIC.mistakes,
    *exceptions.TOPIC.mistakes,
    *dispatchers.TOPIC.mistakes,
)
