"""The laws, in the order in which they are run and listed. Their ids are stable."""

from ..law import Law
from . import company, eases, endings, frames, interruptions, pace, seeking, sequences

LAWS: dict[str, Law] = {
    law.id: law
    for law in (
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
}
