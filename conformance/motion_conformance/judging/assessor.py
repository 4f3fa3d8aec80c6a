"""From a fixture and an adapter's answer to a result."""

from collections.abc import Iterable, Sequence
from functools import cache

from msgspec.structs import replace

from motion_oracle import QUIRKS, Difference, OracleError, StepTrace, UnspecifiedError, Verdict, judge
from motion_oracle.acceptance.observations import Focus, Observation

from ..fixtures.suite import Fixture, frames_of
from ..protocol.features import FEATURE_OF, Capabilities
from ..protocol.messages import Answer, Error, Hello, Trace
from .case_result import CaseResult, Evidence, Outcome, QuirkForm
from .observed import fingerprint, observed

_EVIDENCE_EVENTS = 2000
#: A longer case is not judged a second time just to learn the form of a quirk.
_QUIRK_PROBE_FRAMES = 1000
_NEVER_REQUIRED = "boundary-flash"


class Assessor:
    def __init__(self, hello: Hello, corrected: Iterable[str] = ()) -> None:
        self.hello = hello
        self.corrected = frozenset(corrected)
        self.capabilities = Capabilities(hello)
        self._confirmed_quirks: set[str] = set()

    def focus(self, fixture: Fixture, trace: Sequence[StepTrace]) -> Focus:
        observable = self.capabilities.observable
        focus = [_declared(judged, observable) for judged in fixture.focus]
        # An adapter that does not report refusals must still change nothing. If it did, everything shows how.
        for index in fixture.refused if "refusal" not in observable else ():
            if trace[index].events or (trace[index].motions or {}) != (trace[index - 1].motions or {}):
                focus[index] = observable - {"value"}
        return focus

    def skip(self, fixture: Fixture) -> CaseResult | None:
        """The result, if the case is not for this adapter."""
        missing = self.capabilities.missing_for(fixture.case)
        deciding = fixture.deciding - {"order"} or fixture.deciding
        if not (deciding & self.capabilities.observable or fixture.refused):
            missing += sorted({FEATURE_OF[name] for name in deciding if name in FEATURE_OF} - set(missing))
        if not missing:
            return None
        reason = f"needs {', '.join(missing)}"
        return replace(
            _result(fixture, "skip"), reason=reason, skip_cause="feature", missing_features=tuple(missing)
        )

    def assess(self, fixture: Fixture, answer: Answer) -> CaseResult:
        reason = "" if isinstance(answer, Trace) else answer.reason[:4000] or "The adapter gave no reason."
        if isinstance(answer, Error):
            return replace(_result(fixture, "error"), reason=reason, log=answer.log or None)
        if not isinstance(answer, Trace):
            return replace(_result(fixture, "skip"), reason=reason, skip_cause="unsupported")
        focus = self.focus(fixture, answer.steps)
        try:
            verdict = self._judge(fixture, answer.steps, focus, self.corrected)
        except OracleError as error:
            return replace(
                _result(fixture, "skip"), reason=_no_verdict(fixture, error), skip_cause="no_verdict"
            )
        quirks = self._quirk_forms(fixture, answer.steps, focus, verdict)
        unjudged = _undeclared(frozenset(fixture.focus), self.capabilities.observable)
        result = CaseResult(
            fixture.id, "pass", fixture.rule, fixture.why, unjudged=unjudged, quirks=quirks or None
        )
        if (difference := verdict.difference) is None:
            return result
        facts = observed(fixture.case, answer.steps, focus)
        where = f"{difference.step} {difference.frame} {difference.motion} {difference.observation}"
        evidence = _evidence(fixture, answer.steps, difference)
        return replace(
            result,
            outcome="fail",
            difference=difference,
            fingerprint=fingerprint(facts, where),
            evidence=evidence,
        )

    def _judge(
        self, fixture: Fixture, trace: Sequence[StepTrace], focus: Focus, corrected: frozenset[str]
    ) -> Verdict:
        return judge(
            fixture.case,
            trace,
            focus=focus,
            corrected=corrected,
            value_resolution=self.hello.value_resolution,
        )

    def _quirk_forms(
        self, fixture: Fixture, trace: Sequence[StepTrace], focus: Focus, verdict: Verdict
    ) -> dict[str, QuirkForm]:
        """A quirk's own fixtures tell its form, and so can a case without a rule that meets the quirk."""
        if fixture.rule is not None:
            asked = [quirk for quirk in QUIRKS if fixture.rule == f"quirk.{quirk}"]
        else:
            asked = [
                quirk
                for quirk in verdict.quirks_met
                if not (verdict.passed and quirk in self._confirmed_quirks)
            ]
            if asked and frames_of(fixture.case) > _QUIRK_PROBE_FRAMES:
                return {}
        forms: dict[str, QuirkForm] = {}
        for quirk in asked:
            try:
                other = self._judge(fixture, trace, focus, self.corrected ^ {quirk})
            except OracleError:
                continue
            kept, mended = (other, verdict) if quirk in self.corrected else (verdict, other)
            if form := _form(quirk, kept, mended, is_own_fixture=fixture.rule is not None):
                forms[quirk] = form
                if verdict.passed and not other.passed:
                    self._confirmed_quirks.add(quirk)
        return forms


def _form(quirk: str, kept: Verdict, mended: Verdict, is_own_fixture: bool) -> QuirkForm | None:
    """From the verdicts on one trace under LitMotion's form and under the corrected one."""
    if kept.passed and mended.passed:
        return "corrected" if quirk == _NEVER_REQUIRED and is_own_fixture else None
    if kept.passed or mended.passed:
        return "litmotion" if kept.passed else "corrected"
    # A case without a rule may well fail for another reason.
    return "neither" if is_own_fixture else None


def library_quirks(cases: Iterable[CaseResult]) -> dict[str, QuirkForm]:
    shown: dict[str, set[QuirkForm]] = {quirk: set() for quirk in QUIRKS}
    for case in cases:
        for quirk, form in (case.quirks or {}).items():
            shown.setdefault(quirk, set()).add(form)
    if "litmotion" in shown[_NEVER_REQUIRED]:
        shown[_NEVER_REQUIRED].discard("corrected")
    return {
        quirk: "neither" if len(forms) > 1 else next(iter(forms), "not judged")
        for quirk, forms in shown.items()
    }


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


def _no_verdict(fixture: Fixture, error: OracleError) -> str:
    step = "" if error.step is None else f"at step {error.step + 1}, "
    domain = ", which is outside the specified domain" if isinstance(error, UnspecifiedError) else ""
    return f"{fixture.place}{': ' * bool(fixture.place)}{step}{error.reason}{domain}."


def _evidence(fixture: Fixture, trace: Sequence[StepTrace], difference: Difference) -> Evidence:
    entries = trace[: difference.step + 1]
    return Evidence(
        fixture.case.steps[: difference.step + 1],
        tuple(replace(entry, events=entry.events[:_EVIDENCE_EVENTS]) for entry in entries),
        tuple(index for index, entry in enumerate(entries) if len(entry.events) > _EVIDENCE_EVENTS),
    )
