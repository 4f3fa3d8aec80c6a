"""From a fixture and an adapter's answer to a result."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial

from msgspec.structs import replace

from motion_oracle import (
    Case,
    Difference,
    OracleError,
    StepTrace,
    Tick,
    UnspecifiedError,
    Verdict,
    judge,
)
from motion_oracle.acceptance.observations import Focus, Observation
from motion_oracle.acceptance.recording import RecordingVerdict
from motion_oracle.model import Timing
from motion_oracle.rules.quirks import NEVER_REQUIRED

from ..adapters.connection import FaultyAnswer
from ..fixtures.suite import Fixture
from ..protocol.features import FEATURE_OF, Capabilities
from ..protocol.habits import DELAY_EVERY_LOOP
from ..protocol.lacks import needs_text
from ..protocol.messages import Answer, Error, Hello, Trace, Unsupported
from .case_result import CaseResult, Evidence, Outcome, PastHabits
from .coverage import FINER_VALUES, blurred_motions, deciding_observations, telling_observations
from .fingerprints import error_fingerprint, trace_fingerprint
from .habits import BeyondHabitsError, bears_on, focus_with, judged_habits, readings, steps_with, suspected
from .own_figures import missed_figures, unseen_figures
from .quirk_forms import QuirkForms
from .sizes import size_of
from .traps import Trap, traps_of

_EVIDENCE_EVENTS = 2000
#: The events and states that evidence keeps in all, from the difference backwards.
_EVIDENCE_ENTRIES = 20_000
_VALUES = frozenset({"value", "writes"})


class Assessor:
    def __init__(
        self,
        hello: Hello,
        corrected: Iterable[str] = (),
        stored: Mapping[str, str] = {},
        names_traps: bool = False,
    ) -> None:
        """`stored` has a baseline's fingerprints, by case. Traps are named only in a user's own cases."""
        self._names_traps = names_traps
        self.hello = hello
        self._stored = stored
        self.corrected = frozenset(corrected)
        self.capabilities = Capabilities(hello)
        self.habits = judged_habits(hello.habits)
        self._quirk_forms = QuirkForms(self.corrected)

    def focus(self, fixture: Fixture, trace: Sequence[StepTrace]) -> Focus:
        observable = self.capabilities.observable
        focus = [_declared(judged, observable) for judged in fixture.focus]
        # A refused step must change nothing, even where refusals are not reported. If it did, judge all of it.
        for index in fixture.refused if "refusal" not in observable else ():
            if trace[index].events or _states_changed(trace[index - 1], trace[index]):
                focus[index] = observable - {"value"}
        return focus

    def skip(self, fixture: Fixture) -> CaseResult | None:
        """The result, if the case is not for this adapter."""
        missing = self.capabilities.missing_for(fixture.case)
        missing += sorted(fixture.needs.difference(self.capabilities.features, missing))
        deciding = deciding_observations(fixture)
        if not (deciding & self.capabilities.observable or fixture.refused):
            missing += sorted({FEATURE_OF[name] for name in deciding if name in FEATURE_OF} - set(missing))
        return _skipped(fixture, missing, self.capabilities) if missing else None

    def assess(self, fixture: Fixture, answer: Answer) -> CaseResult:
        if not isinstance(answer, Trace):
            return _without_trace(fixture, answer)
        if not any(isinstance(step, Timing) for step in fixture.case.steps):
            return _no_verdict(fixture, OracleError("the case has no motion, so there is nothing to judge"))
        if self.capabilities.gives_frames and (index := _step_without_frames(fixture, answer)) is not None:
            reason = (
                f"An event of step {index + 1} has no `frame`, which `callbacks` and `update_order` require."
            )
            return _without_trace(fixture, FaultyAnswer(answer.id, reason))
        focus = self.focus(fixture, answer.steps)
        # The bundled suite, whose cases have no file but a rule, meets traps on purpose.
        watches = self._names_traps and (fixture.file is not None or fixture.rule is None)
        try:
            verdict, habits = self._best_reading(fixture.case, answer.steps, focus, watches=watches)
        except BeyondHabitsError as error:
            reason = f"with the declared habits, the specification does not cover it: {error.reason}"
            return replace(_result(fixture, "skip"), reason=reason, skip_cause="feature")
        except OracleError as error:
            return _no_verdict(fixture, error)
        if not isinstance(verdict, RecordingVerdict):
            return self._judged(fixture, answer, focus, verdict, habits)
        if verdict.passed and verdict.gaps:
            result = _with_gaps(fixture, verdict)
        else:
            result = self._judged(fixture, answer, focus, verdict, habits)
        traps = self._traps(fixture, answer.steps, verdict, habits)
        return replace(result, traps=traps) if traps else result

    def _traps(
        self, fixture: Fixture, trace: Sequence[StepTrace], verdict: RecordingVerdict, habits: tuple[str, ...]
    ) -> tuple[Trap, ...]:
        """Some show only in what a fixture does not judge, so its trace is also followed in full."""
        traps = traps_of(fixture.case, verdict) if verdict.traps or verdict.gaps else ()
        if fixture.file:
            with suppress(OracleError):
                everything = [self.capabilities.observable] * len(trace)
                in_full = self._judge(fixture.case, trace, everything, (), habits, watches=True)
                assert isinstance(in_full, RecordingVerdict)
                reached = len(trace) if in_full.failed_step is None else in_full.failed_step
                return (*traps_of(fixture.case, in_full), *(trap for trap in traps if trap.step >= reached))
        return traps

    def _judged(
        self, fixture: Fixture, answer: Trace, focus: Focus, verdict: Verdict, habits: tuple[str, ...]
    ) -> CaseResult:
        quirks = self._quirk_forms.shown_by(
            fixture, verdict, partial(self.verdict, fixture.case, answer.steps, focus)
        )
        unjudged = _undeclared(frozenset(fixture.focus), self.capabilities.observable)
        result = CaseResult(
            fixture.id,
            "pass",
            fixture.rule,
            fixture.why,
            unjudged=unjudged,
            quirks=quirks or None,
            habits=habits,
        )
        difference = verdict.difference
        if difference is None and fixture.figures and not habits:
            result, difference = self._against_figures(fixture, answer.steps, focus, verdict, result)
        if difference is None:
            return self._as_far_as_shown(fixture, result)
        past = None if verdict.passed else self._past_habits(fixture, answer.steps, focus, difference, habits)
        last, allowed = (past.difference, (*habits, *past.habits)) if past else (difference, habits)
        as_taken = Case(fixture.id, steps_with(allowed, fixture.case.steps))
        return replace(
            result,
            outcome="fail",
            difference=difference,
            fingerprint=trace_fingerprint(
                fixture.case,
                answer.steps,
                focus,
                difference,
                self.capabilities.update_order,
                self._stored.get(fixture.id),
            ),
            evidence=_evidence(fixture, answer.steps, difference),
            past_habits=past,
            size=size_of(as_taken, answer.steps, last, self.corrected) if last else None,
        )

    def _past_habits(
        self,
        fixture: Fixture,
        trace: Sequence[StepTrace],
        focus: Focus,
        first: Difference,
        declared: tuple[str, ...],
    ) -> PastHabits | None:
        """Allows for one undeclared habit after another, for as long as each takes the trace further."""
        habits, difference = list[str](), first
        untried = set(judged_habits()).difference(self.habits)
        while habit := next((h for h in suspected(fixture.case, trace, difference) if h in untried), None):
            untried.remove(habit)
            with suppress(OracleError):
                verdict = self._judge(fixture.case, trace, focus, (), (*declared, *habits, habit))
                if verdict.failed_step is None:
                    return PastHabits((*habits, habit))
                later = verdict.difference if verdict.failed_step >= difference.step else None
                # In one step, a delay only changes the figures. An event that is no longer due makes way for the next.
                if later and (
                    later.step > difference.step or (habit != DELAY_EVERY_LOOP and later != difference)
                ):
                    habits, difference = [*habits, habit], later
        return (
            PastHabits(tuple(habits), _evidence(fixture, trace, difference), difference) if habits else None
        )

    def _against_figures(
        self, fixture: Fixture, trace: Sequence[StepTrace], focus: Focus, verdict: Verdict, passed: CaseResult
    ) -> tuple[CaseResult, Difference | None]:
        met = set(verdict.quirks_met).difference(NEVER_REQUIRED)
        corrected = bool(met & self.corrected)
        # With some quirks corrected and others kept, neither set of figures is for this library.
        missed = (
            list(missed_figures(fixture, trace, focus, corrected, self.hello.value_resolution))
            if not corrected or met <= self.corrected
            else []
        )
        if missed and fixture.strict:
            return passed, missed[0][1]
        caveats = [
            f"{figure.place}: {d.subject} is {d.actual}, not {d.expected}, and passes because the specification "
            "allows both. To hold the library to your figure, add 'strict: true' to the case."
            for figure, d in missed
        ]
        return replace(passed, caveats=(*unseen_figures(fixture), *caveats)), None

    def _as_far_as_shown(self, fixture: Fixture, passed: CaseResult) -> CaseResult:
        if fixture.nothing_judged:
            return _no_verdict(fixture, OracleError(fixture.nothing_judged))
        if fixture.idle_parts:
            passed = replace(passed, caveats=(*fixture.idle_parts, *passed.caveats))
        telling = telling_observations(fixture)
        if not (telling & self.capabilities.observable or fixture.refused):
            return _skipped(fixture, sorted(FEATURE_OF[name] for name in telling), self.capabilities)
        return self._within_resolution(fixture, passed) if self.hello.value_resolution else passed

    def _within_resolution(self, fixture: Fixture, passed: CaseResult) -> CaseResult:
        """A value beyond a coarse resolution is still wrong, but one within it is not shown to be right."""
        blurred = blurred_motions(fixture.case, self.hello.value_resolution)
        if not any(blurred) or all(_VALUES.isdisjoint(judged) for judged in fixture.focus):
            return passed
        if all(blurred) and deciding_observations(fixture) & self.capabilities.observable <= _VALUES:
            return _skipped(fixture, [FINER_VALUES], self.capabilities)
        return replace(passed, unjudged=tuple(sorted({*passed.unjudged, "value"})))

    def verdict(
        self, case: Case, trace: Sequence[StepTrace], focus: Focus, flipped: Iterable[str] = ()
    ) -> Verdict:
        """The oracle's, on this library's terms. `flipped` are quirks to take in their other form."""
        return self._best_reading(case, trace, focus, tuple(flipped))[0]

    def _best_reading(
        self,
        case: Case,
        trace: Sequence[StepTrace],
        focus: Focus,
        flipped: tuple[str, ...] = (),
        watches: bool = False,
    ) -> tuple[Verdict, tuple[str, ...]]:
        """With the fewest declared habits that make the trace right, or else with those that take it furthest."""
        failed, beyond = [], None
        for habits in readings([habit for habit in self.habits if bears_on(habit, case)]):
            try:
                verdict = self._judge(case, trace, focus, flipped, habits, watches)
            except OracleError as error:
                if not habits:
                    raise
                beyond = BeyondHabitsError(error.reason)
                continue
            if verdict.passed:
                return verdict, habits
            failed.append((verdict, habits))
        if beyond:
            raise beyond
        return max(reversed(failed), key=lambda reading: reading[0].failed_step or 0)

    def _judge(
        self,
        case: Case,
        trace: Sequence[StepTrace],
        focus: Focus,
        flipped: Iterable[str],
        habits: tuple[str, ...],
        watches: bool = False,
    ) -> Verdict:
        return (RecordingVerdict if watches else judge)(
            Case(case.id, steps_with(habits, case.steps)),
            trace,
            focus=focus_with(habits, trace, focus),
            corrected=self.corrected.symmetric_difference(flipped),
            value_resolution=self.hello.value_resolution,
            update_order=self.capabilities.update_order,
        )


@cache
def _declared(judged: frozenset[Observation], observable: frozenset[Observation]) -> frozenset[Observation]:
    return judged & observable


@cache
def _undeclared(
    focus: frozenset[frozenset[Observation]], observable: frozenset[Observation]
) -> tuple[str, ...]:
    return tuple(sorted(frozenset[Observation]().union(*focus) - observable))


def _result(fixture: Fixture, outcome: Outcome) -> CaseResult:
    return CaseResult(fixture.id, outcome, fixture.rule, fixture.why)


def _states_changed(before: StepTrace, after: StepTrace) -> bool:
    """A motion that was reported as disposed may be left out."""
    disposed = {name: state for name, state in (before.motions or {}).items() if state.status == "Disposed"}
    return disposed | (after.motions or {}) != (before.motions or {})


def _step_without_frames(fixture: Fixture, trace: Trace) -> int | None:
    long_ticks = (
        i for i, step in enumerate(fixture.case.steps) if isinstance(step, Tick) and step.frames > 1
    )
    return next((i for i in long_ticks if any(event.frame is None for event in trace.steps[i].events)), None)


def _skipped(fixture: Fixture, missing: list[str], capabilities: Capabilities) -> CaseResult:
    reason = needs_text(missing, capabilities.hello.lacks)
    return replace(
        _result(fixture, "skip"), reason=reason, skip_cause="feature", missing_features=tuple(missing)
    )


def _without_trace(fixture: Fixture, answer: Error | Unsupported) -> CaseResult:
    reason = answer.reason[:4000] or "The adapter gave no reason."
    result = replace(_result(fixture, "error"), reason=reason, fingerprint=error_fingerprint(answer))
    if isinstance(answer, Unsupported):
        return replace(result, outcome="skip", skip_cause="unsupported")
    fault = answer.fault if isinstance(answer, FaultyAnswer) else None
    return replace(result, log=answer.log or None, fault=fault)


def _no_verdict(fixture: Fixture, error: OracleError) -> CaseResult:
    place = f"{fixture.place}: " if fixture.place else ""
    step = "" if error.step is None else f"at step {error.step + 1}, "
    domain = ", which is outside the specified domain" if isinstance(error, UnspecifiedError) else ""
    reason = f"{place}{step}{error.reason}{domain}."
    return replace(_result(fixture, "skip"), reason=reason, skip_cause="no_verdict")


def _with_gaps(fixture: Fixture, verdict: RecordingVerdict) -> CaseResult:
    """What could be judged is right, but the case as a whole has no verdict."""
    first = verdict.gaps[0]
    result = _no_verdict(fixture, UnspecifiedError(first.reason, first.step))
    return replace(result, reason=f"{result.reason} The rest conforms.") if verdict.has_rest else result


def _evidence(fixture: Fixture, trace: Sequence[StepTrace], difference: Difference) -> Evidence:
    kept: list[StepTrace] = []
    shortened: list[int] = []
    first, room = difference.step + 1, _EVIDENCE_ENTRIES
    while first and room > 0:
        first -= 1
        entry = trace[first]
        if len(entry.events) > _EVIDENCE_EVENTS:
            shortened.append(first)
        kept.append(replace(entry, events=entry.events[:_EVIDENCE_EVENTS]))
        room -= len(kept[-1].events) + len(entry.motions or ())
    entries = (StepTrace(),) * first + tuple(reversed(kept))
    return Evidence(fixture.case.steps[: difference.step + 1], entries, tuple(reversed(shortened)), first)
