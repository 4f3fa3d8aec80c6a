"""One case against one library: what is sent, and what the answers come to."""

import math
from collections.abc import Sequence

from motion_oracle import Case

from ..adapters.connection import FaultyAnswer
from ..judging.breach import Breach
from ..judging.case_result import CaseResult, Outcome
from ..judging.fingerprints import error_fingerprint, fingerprint
from ..protocol.features import Capabilities
from ..protocol.messages import PROTOCOL, Answer, Error, Hello, Trace, Unsupported
from .case import LawCase
from .run import Run
from .scenario import EXACT_RATE
from .stage import BrokenError, Fit, NothingToJudgeError, Stage, require_finite
from .statements import LAWS

#: A span must hold this many steps of the declared resolution for its values to be judged.
_FEWEST_STEPS = 50
_MOST_VALUE_FACTOR = 2**14
_MOST_TIME_FACTOR = 1000
#: What an export holds unless it is asked for more.
_STAR = Capabilities(Hello(PROTOCOL, "", features=("*",)))
_JUDGED_WITHOUT_WRITES = ("law.end", "law.silent-after-cancel")


def fit_for(capabilities: Capabilities, *, stretch: bool = True) -> Fit:
    """`stretch` is for a live adapter. Cases that were exported before the hello was known cannot be."""
    hello, observed = capabilities.hello, frozenset[str](capabilities.observable)
    if not stretch:
        return Fit(hello.value_resolution, hello.time_resolution, observed=observed)
    value_factor = 1
    while value_factor < min(1000 * hello.value_resolution, _MOST_VALUE_FACTOR):
        value_factor *= 2
    grid = hello.time_resolution
    on_grid = (k for k in range(1, _MOST_TIME_FACTOR) if not grid or _is_fine(k / EXACT_RATE / grid))
    return Fit(hello.value_resolution, grid, next(on_grid, 1), value_factor, observed)


def _is_fine(steps: float) -> bool:
    """Whether a frame of this many steps of the library's clock is whole, and long enough to hide one step."""
    return steps >= 2**53 or (steps >= 10 and math.isclose(steps, round(steps), rel_tol=2**-51))


class Trial:
    def __init__(self, case: LawCase, fit: Fit) -> None:
        self.case = case
        self._stage = Stage(case.scenario, fit)
        self._check = case.law.check(self._stage)
        #: Empty if the scenario does not suit the law.
        self.runs: tuple[Run, ...] = next(self._check, ())
        #: What kind of thing went wrong, once the case has failed.
        self.symptom: str | None = None

    def requests(self) -> list[Case]:
        return [Case(f"{self.case.id}/run-{n}", tuple(run.steps)) for n, run in enumerate(self.runs, 1)]

    def skip(self, capabilities: Capabilities) -> CaseResult | None:
        """The result, if the hello rules the case out."""
        missing = {name for run in self.runs for name in capabilities.missing_for(Case("", tuple(run.steps)))}
        if self.case.scenario.way == "in-its-loop" and "loop" not in capabilities.observable:
            missing.add("observe.loop")
        if missing:
            names = tuple(sorted(missing))
            return self.result(
                "skip", f"needs {', '.join(names)}", skip_cause="feature", missing_features=names
            )
        if 0 < abs(self._stage.span) < _FEWEST_STEPS * self._stage.fit.value_resolution:
            return self._unjudged("the declared resolution is too coarse to tell its values apart")
        return None

    def judge(self, answers: Sequence[Answer]) -> CaseResult:
        """Takes an answer for each request. A trial is judged once."""
        for run, answer in zip(self.runs, answers, strict=True):
            if not isinstance(answer, Trace):
                return self._without_trace(run, answer)
            run.trace = answer.steps
        try:
            for run in self.runs:
                require_finite(run)
            if refusal := next(filter(None, map(_refusal, self.runs)), None):
                return self._unjudged(f"the library refused a step as {refusal}")
            next(self._check, None)
        except NothingToJudgeError as error:
            return self._unjudged(str(error))
        except BrokenError as broken:
            return self._failure(broken)
        if self.case.law.id not in _JUDGED_WITHOUT_WRITES and not any(run.writes() for run in self.runs):
            return self._unjudged("no value was written")
        return self.result("pass")

    def result(self, outcome: Outcome, reason: str | None = None, **fields: object) -> CaseResult:
        return CaseResult(self.case.id, outcome, self.case.law.id, reason=reason, **fields)  # type: ignore[arg-type]

    def _unjudged(self, reason: str) -> CaseResult:
        return self.result("skip", reason, skip_cause="feature")

    def _without_trace(self, run: Run, answer: Error | Unsupported) -> CaseResult:
        if isinstance(answer, Unsupported):
            return self.result("skip", answer.reason, skip_cause="unsupported")
        fault = answer.fault if isinstance(answer, FaultyAnswer) else None
        if fault == "unanswered" and self.skip(_STAR):
            return self.result("skip", "the answers' export did not have it", skip_cause="unanswered")
        if run.may_fail and fault not in ("protocol", "unanswered"):
            return self._unjudged("the library threw or aborted, as it may on these steps")
        self.symptom = "error"
        details = {"log": answer.log or None, "fault": fault, "fingerprint": error_fingerprint(answer)}
        return self.result("error", answer.reason, **details)

    def _failure(self, broken: BrokenError) -> CaseResult:
        self.symptom = broken.symptom
        runs = tuple(run.shown(marked) for run, marked in broken.marked.items())
        facts: list[object] = []
        for run, marked in broken.marked.items():
            facts += [run.value(max(marked)), len(run.fired(self._stage.handle, "complete"))]
        law = LAWS[self.case.law.id]
        breach = Breach(broken.summary, self.case.id, runs)
        return self.result(
            "fail",
            broken.summary,
            fingerprint=fingerprint(facts, broken.symptom),
            breach=breach,
            why=f"The law: {law.title}. When it is broken: {law.text}",
        )


def _refusal(run: Run) -> str | None:
    return None if run.may_be_refused else next((entry.error for entry in run.trace if entry.error), None)
