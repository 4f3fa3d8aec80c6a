"""The shrinker, applied to the steps of a case."""

from collections.abc import Callable, Iterable, Sequence

from .shrink import Budget, shrink
from .simpler.plainness import weight
from .simpler.steps import Steps

Pass = Callable[[Steps], Iterable[Steps]]


def shrink_steps(
    start: Steps, passes: Sequence[Pass], failing_part: Callable[[Steps], Steps | None], budget: Budget
) -> None:
    """`failing_part` gives the steps up to the one that fails, or None if they do not fail alike.

    The caller keeps the last failure that it accepts, which is the smallest, and so has it if the run is cut short.
    """
    parts = {start: start}

    def still_fails(steps: Steps) -> bool:
        parts[steps] = failing_part(steps) or ()
        return bool(parts[steps])

    def lighter_only(forms: Pass) -> Pass:
        def lighter(steps: Steps) -> Iterable[Steps]:
            limit = weight(parts[steps])
            return (form for form in forms(parts[steps]) if form and weight(form) < limit)

        return lighter

    shrink(start, [lighter_only(forms) for forms in passes], still_fails, budget)
