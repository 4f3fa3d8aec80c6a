"""Sets a user's figures beside a trace that the oracle accepts, which may have gone another allowed way."""

import math
from collections.abc import Iterator, Sequence

from motion_oracle import Create, Difference, Event, StepTrace
from motion_oracle.acceptance.observations import OF_EVENT, STATE_FIELDS, Focus
from motion_oracle.model import all_steps

from ..fixtures.suite import Fixture, StatedFigure
from .coverage import distance_of
from .figure_numbers import with_nearer_sign

#: The tolerance, as a share of a motion's distance. It only tells apart results that the oracle has accepted.
_SAME_RESULT = 1e-3


def unseen_figures(fixture: Fixture) -> list[str]:
    return [
        f"{figure.place}: {_subject(figure)} is not compared with the library, as {figure.unseen}."
        for figure in fixture.figures
        if figure.unseen
    ]


def missed_figures(
    fixture: Fixture, trace: Sequence[StepTrace], focus: Focus, corrected: bool, resolution: float
) -> Iterator[tuple[StatedFigure, Difference]]:
    """`corrected` chooses the figures that are written for the corrected quirks."""
    created = {step.motion: step for step in all_steps(fixture.case.steps) if isinstance(step, Create)}
    for figure in fixture.figures:
        if figure.unseen or figure.corrected != corrected or figure.observation not in focus[figure.step]:
            continue
        create = created.get(figure.motions[0])
        actual = _actual(figure, trace, create)
        if actual and create and create.kind == "quaternion" and len(actual) == len(figure.wanted):
            actual = tuple(map(_with_sign_of, figure.wanted, actual))
        if actual is not None and not _same(figure.wanted, actual, _tolerance(figure, create) + resolution):
            wanted, name = _listed(figure.wanted), figure.motions[0]
            accepted = "only that, as the fixture is strict"
            subject = _subject(figure)
            yield (
                figure,
                Difference(
                    figure.step, None, name, figure.observation, subject, wanted, accepted, _listed(actual)
                ),
            )


def _actual(
    figure: StatedFigure, trace: Sequence[StepTrace], create: Create | None
) -> tuple[object, ...] | None:
    """None if the trace does not say."""
    entry, observation = trace[figure.step], figure.observation

    def own(entry: StepTrace, kind: str) -> list[Event]:
        return [event for event in entry.events if event.event == kind and event.motion in figure.motions]

    if observation in STATE_FIELDS:
        state = (entry.motions or {}).get(figure.motions[0])
        return None if state is None else (getattr(state, observation),)
    if observation == "value":
        writes = next(filter(None, (own(trace[i], "value") for i in range(figure.step, -1, -1))), None)
        return (writes[-1].value,) if writes else (create.start,) if create else None
    if observation == "writes":
        return tuple(event.value for event in own(entry, "value"))
    if observation == "loop_count":
        return tuple(event.loops for event in own(entry, "loop"))
    if observation == "refusal":
        return tuple(filter(None, (entry.error, *(event.error for event in own(entry, "refused")))))
    if observation == "order":
        names = [f"{event.motion}.{event.event}" for event in entry.events]
        return (
            tuple(name for name in names if name in figure.wanted)
            if set(figure.wanted) <= set(names)
            else None
        )
    return (sum(len(own(entry, kind)) for kind, name in OF_EVENT.items() if name == observation),)


def _with_sign_of(wanted: object, actual: object) -> object:
    if not (isinstance(wanted, tuple) and isinstance(actual, tuple)) or "NaN" in actual:
        return actual
    return with_nearer_sign(actual, wanted)


def _tolerance(figure: StatedFigure, create: Create | None) -> float:
    if figure.observation == "time":
        return _SAME_RESULT
    if figure.observation not in ("value", "writes") or create is None or create.kind in ("int", "long"):
        return 0.0
    # Even a motion that stays where it is holds its value in binary32.
    return max(_SAME_RESULT * distance_of(create), math.ulp(0))


def _same(wanted: object, actual: object, tolerance: float) -> bool:
    if isinstance(wanted, tuple) and isinstance(actual, tuple):
        return len(wanted) == len(actual) and all(
            _same(*pair, tolerance) for pair in zip(wanted, actual, strict=True)
        )
    if isinstance(wanted, float) and isinstance(actual, int | float):
        # A figure may be written with as few as six digits.
        return math.isclose(wanted, actual, rel_tol=1e-5 if tolerance else 0, abs_tol=tolerance)
    return wanted == actual or (isinstance(wanted, float) and math.isnan(wanted) and actual == "NaN")


def _subject(figure: StatedFigure) -> str:
    return f"{figure.observation} of {' and '.join(figure.motions)}"


def _listed(figures: tuple[object, ...]) -> str:
    return ", ".join(str(figure).removesuffix(".0") for figure in figures[:20]) or "none"
