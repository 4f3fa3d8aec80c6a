"""The laws, in the order in which they are run and listed. Their ids are stable."""

from ...specification import Rule
from ..law import Law
from ..program_law import ProgramLaw
from . import (
    building,
    company,
    control,
    eases,
    endings,
    frames,
    interruptions,
    pace,
    properties,
    seeking,
    sequences,
)

#: Over one motion, which a `Scenario` describes.
MOTION_LAWS: tuple[Law, ...] = (
    frames.hitch,
    seeking.seek,
    seeking.seek_history,
    pace.speed,
    pace.time_scale,
    frames.drift,
    endings.end,
    interruptions.complete,
    endings.silent_after_end,
    interruptions.silent_after_cancel,
    eases.finite,
    eases.ease_ends,
    eases.ease_range,
    eases.ease_mirror,
    frames.no_jump,
    sequences.child,
    company.others,
    company.predecessors,
)
#: Over whole programs. Some are a wider form of a law above, and have its id and its words.
PROGRAM_LAWS: tuple[ProgramLaw, ...] = (
    properties.order,
    properties.length,
    properties.place,
    frames.leap,
    seeking.jump,
    pace.change_speed,
    pace.change_time_scale,
    interruptions.skip_to_the_end,
    interruptions.stop,
    sequences.nest,
    company.bystanders,
    control.pause,
    control.restart,
    control.reverse,
    control.revert,
    building.add,
    building.remove,
    building.takeover,
    building.variant,
)
EVERY_FORM: tuple[Law | ProgramLaw, ...] = (*MOTION_LAWS, *PROGRAM_LAWS)
LAWS: dict[str, Rule] = {law.id: law for law in EVERY_FORM}
