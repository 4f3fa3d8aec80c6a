"""What the specification leaves out, of all that shows only as a case plays. `domain.py` has the rest.

LitMotion has no dependable result in these situations, so each function raises `UnspecifiedError` in its own.
None changes anything, and the other rules can be read without them.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..errors import UnspecifiedError
from ..model import Cancel, Control, Create, Preserve, Seek, Sequence
from .arithmetic import N
from .state import State, with_descendants

if TYPE_CHECKING:
    from .interpreter import Interpreter

#: How many motions a store has room for at first.
FIRST_CAPACITY = 32


# The motion that a step names.


def check_absent(run: Interpreter[N], name: str) -> None:
    """The motion is not in the world."""
    if name in run.abandoned:
        raise UnspecifiedError(
            f"the step uses '{name}', which a refused sequence had already taken in", motion=name
        )
    if name not in run.gone and (run.is_in_callback or name in run.links.created_by_callbacks):
        raise UnspecifiedError(f"the step uses '{name}' before it has been created", motion=name)


def check_disposed(finished_sequence: State[N], child: str) -> None:
    if finished_sequence.status != "Disposed":
        raise _too_soon(child)


def check_released(run: Interpreter[N], child: State[N]) -> None:
    """The order of turns can leave a child in place for a frame longer than its sequence."""
    name, latest = child.motion.name, run.last_frame(child.store[0])
    frames_over = latest.number - 1 if latest is run.frame else latest.number
    if frames_over <= run.released_in[name]:
        raise _too_soon(name)


def _too_soon(name: str) -> UnspecifiedError:
    return UnspecifiedError(f"the step uses '{name}' too soon after its sequence has finished", motion=name)


def check_not_moved(run: Interpreter[N], name: str) -> None:
    """A store that outgrows its room moves in memory, while LitMotion goes on working on the old copy."""
    if run.world.has_grown and name not in run.world.newborn:
        raise after_growth(name)


def after_growth(name: str | None = None) -> UnspecifiedError:
    what = "another motion" if name is None else f"'{name}'"
    return UnspecifiedError(
        f"a callback acts on {what} after one has created a motion with {FIRST_CAPACITY} of its kind alive",
        motion=name,
    )


def outgrows_store(run: Interpreter[N], new: State[N]) -> bool:
    if run.links.motion_count <= FIRST_CAPACITY:
        return False
    tops = (top for world in run.worlds() for top in world.motions.items() if top[1][0].status != "Disposed")
    alive = {name for top in tops for name, m in with_descendants(*top) if m.store == new.store}
    return len(alive) >= FIRST_CAPACITY


# Steps on a motion.


def check_control(m: State[N], step: Control) -> None:
    """Comes before any refusal."""
    if m.stage == "leaving" and (not isinstance(step, Cancel) or m.layout is not None):
        raise UnspecifiedError(
            f"a callback makes a step on '{step.motion}' while it is leaving", motion=step.motion
        )
    if m.layout is not None and not m.active and m.status != "Disposed" and isinstance(step, Seek | Preserve):
        raise UnspecifiedError(
            f"the step seeks or preserves sequence '{m.motion.name}' when it is no longer active",
            motion=step.motion,
        )


def check_move(run: Interpreter[N], m: State[N], step: Control) -> None:
    """For a `seek`, a `complete` or a `cancel` that is not refused."""
    if m.children_are == "being moved":
        raise UnspecifiedError(
            f"sequence '{step.motion}' is sought or ended by a callback from inside it", motion=step.motion
        )
    if step.motion in run.world.newborn and run.frame and not isinstance(step, Cancel):
        raise UnspecifiedError(
            f"'{step.motion}' is sought or completed in the frame that created it", motion=step.motion
        )


# Creating a motion or a sequence.


def check_new_store(run: Interpreter[N], first: State[N]) -> None:
    if run.frame is not None and run.frame.dispatcher == first.store[0]:
        raise UnspecifiedError(
            f"a callback creates '{first.motion.name}', the first of its kind, on the dispatcher that is ticking",
            motion=first.motion.name,
            spoils_all=True,
        )


def check_offered_child(m: State[N]) -> None:
    if m.stage == "leaving":
        raise UnspecifiedError(
            f"a callback adds '{m.motion.name}' to a sequence while it is leaving", motion=m.motion.name
        )


def check_taken_child(m: State[N], sequence: Sequence) -> None:
    if m.motion.given.dispatcher != sequence.dispatcher:
        raise UnspecifiedError(
            f"'{m.motion.name}' is on another dispatcher than its sequence '{sequence.motion}'",
            motion=m.motion.name,
        )


def check_abandoned(run: Interpreter[N], taken: list[str]) -> None:
    if taken and (run.is_in_callback or any(map(run.links.is_linked, taken))):
        raise UnspecifiedError(
            f"a sequence is refused after it has taken in '{taken[0]}', with callbacks about", motion=taken[0]
        )


# Deliveries.


def check_has_children(sequence: State[N]) -> None:
    if sequence.children_are == "canceled":
        raise UnspecifiedError(
            f"sequence '{sequence.motion.name}' gets a delivery after it has canceled its children",
            motion=sequence.motion.name,
        )


def check_still_pooled(run: Interpreter[N], m: State[N]) -> None:
    """LitMotion may give a canceled sequence's place in its pool to a new one, whose children it then cancels."""
    if (
        m.children_are == "canceled"
        and any(not isinstance(run.created[name].given, Create) for name in run.world.newborn)
        and run.choose((False, True))
    ):
        raise UnspecifiedError(
            f"sequence '{m.motion.name}' completes after it was canceled and a callback created another",
            motion=m.motion.name,
        )


def check_canceled_by_error(m: State[N]) -> None:
    if m.in_sequence:
        raise UnspecifiedError(
            f"an error cancels '{m.motion.name}', which is inside a sequence", motion=m.motion.name
        )


def check_second_error(m: State[N], has_thrown: bool) -> None:
    if has_thrown:
        raise UnspecifiedError(
            f"the cancel callback of '{m.motion.name}' throws after an error",
            motion=m.motion.name,
            spoils_all=True,
        )
