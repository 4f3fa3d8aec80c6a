"""Shrinks a finding's case through the adapter, keeping its symptom and staying inside the domain."""

from collections.abc import Callable
from contextlib import suppress

from motion_oracle import Case, OracleError

from ..adapters.connection import Breakdown
from ..adapters.library import SHORT_WAIT, Library
from ..triage.findings import Finding
from ..triage.shrink import Budget
from ..triage.shrink_steps import shrink_steps
from ..triage.sightings import SymptomFinder
from ..triage.simpler import forms
from ..triage.simpler.steps import Steps, with_plain_names
from ..triage.symptom import HANG, is_hang
from .domain import Domain

#: In cases asked. A crash costs a restart, and a hang a wait as well.
_BUDGET, _CRASH_COST, _HANG_COST = 4000, 20, 200


def shrink_finding(
    finding: Finding, library: Library, domain: Domain, finder: SymptomFinder, on_try: Callable[[], None]
) -> None:
    """Keeps `finding.smallest` up to date, so that it is of use whenever this is cut short."""
    first = sought = finding.first
    budget, timeout = Budget(_BUDGET), SHORT_WAIT if first.symptom == HANG else None

    def failing_part(steps: Steps, or_cause: bool = False) -> Steps | None:
        if domain.misfits(steps):
            return None
        on_try()
        case = Case(first.case.id, steps)
        answer = library.ask(case, timeout)
        if isinstance(answer, Breakdown):
            budget.left -= _HANG_COST if is_hang(answer) else _CRASH_COST
        with suppress(OracleError):
            for sighting in finder.sightings(case, answer):
                if sighting.is_like(sought) or (or_cause and sighting.failure and sighting.derails):
                    finding.smallest = sighting
                    return sighting.steps
        return None

    def look_for_cause() -> bool:
        """No state is reported between the frames of a tick or inside a sequence, so only effects show there."""
        nonlocal sought
        options = () if sought.derails else forms.with_state_in_sight(finding.smallest.steps)
        is_found = any(failing_part(steps, or_cause=True) for steps in options)
        sought = finding.smallest if is_found else sought
        return is_found

    if not failing_part(first.steps) and not failing_part(first.case.steps):
        finding.is_unsteady = True
        return
    passes = (
        lambda steps: forms.shortcuts(steps, *finding.smallest.course),
        forms.fewer_steps,
        forms.plainer_parts,
        forms.other_routes,
        forms.plainer_whole,
    )
    look_for_cause()
    shrink_steps(finding.smallest.steps, passes, failing_part, budget)
    if look_for_cause():
        shrink_steps(finding.smallest.steps, passes, failing_part, budget)
    # With the user's own timeout, which a slow answer that only seemed to hang would meet.
    timeout = None
    if not failing_part(with_plain_names(finding.smallest.steps)) and first.symptom == HANG:
        finding.smallest = first
