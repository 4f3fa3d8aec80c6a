"""A catalogue of realistic porting mistakes, each a variant of the bundled port.

They measure what the fixtures catch, and they name what a failing library does.
"""

from importlib import import_module

from motion_conformance.mistakes.mistake import BY_MODULE, Mistake

__all__ = ["CATALOGUE", "Mistake"]

#: The modules that define mistakes, in the order of the catalogue.
_TOPICS = (
    "loops",
    "delays",
    "loop_types",
    "eases",
    "values",
    "components",
    "texts",
    "draws",
    "curves",
    "events",
    "lifetime",
    "clocks",
    "control",
    "refusals",
    "sequence_building",
    "sequence_playing",
    "pool_leftovers",
    "pool_parameters",
    "pool_handles",
    "pool_storage",
    "queued_callbacks",
    "inside_callbacks",
    "turns",
    "exceptions",
    "dispatchers",
)

CATALOGUE: tuple[Mistake, ...] = tuple(
    mistake for topic in _TOPICS for mistake in BY_MODULE[import_module(f"{__name__}.{topic}").__name__]
)
