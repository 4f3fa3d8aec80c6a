"""One case against one library: what is sent, and what the answers come to."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Self

from motion_oracle import Case

from ..adapters.connection import FaultyAnswer
from ..judging.breach import Breach
from ..judging.case_result import CaseResult, Outcome
from ..judging.fingerprints import error_fingerprint, fingerprint
from ..protocol.features import Capabilities
from ..protocol.messages import Answer, Error, Trace, Unsupported
from ..protocol.steps import request
from ..triage.symptom import Symptom
from . import claims
from .case import LawCase
from .claims import BrokenError, NothingToJudgeError
from .excuses import Excuse, excuses_for_declining
from .run import Run
from .scenario import EXACT_RATE
from .stage import Fit, Stage

#: A span must hold this many steps of the declared resolution for its values to be judged.
_FEWEST_STEPS = 50
_MOST_VALUE_FACTOR = 2**14
_MOST_TIME_FACTOR = 1000
#: The first edition skipped a case with one of these symptoms, so its baselines cannot know of them.
_ONCE_EXCUSED = ("refused", "never moves", "never completes", "no callback", "ignored", "ends at once")
_STRICTER = 2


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
    #: Set by `judge`, or at once if the hello rules the case out.
    result: CaseResult

    def __init__(self, case: LawCase, fit: Fit, capabilities: Capabilities | None = None) -> None:
        """Raises `UnsuitedError` if the scenario does not suit the law."""
        self.case = case
        self._stage = Stage(case.scenario, fit)
        self._check = case.law.check(self._stage)
        self.runs = next(self._check)
        self._requests = [request(f"{case.id}/run-{n}", run.steps) for n, run in enumerate(self.runs, 1)]
        #: What kind of thing went wrong, once the case has failed.
        self.symptom: Symptom | None = None
        #: The designs under which that is no bug.
        self.excuses: list[Excuse] = []
        self.is_ruled_out = False
        if skip := capabilities and self._skip(capabilities):
            self.result, self.is_ruled_out = skip, True

    def requests(self) -> list[Case]:
        return [] if self.is_ruled_out else self._requests

    def possible_excuses(self) -> list[Excuse]:
        declining = (excuse for each in self._requests for excuse in excuses_for_declining(each))
        return [*self.case.law.evidence, *(excuse for run in self.runs for excuse in run.excuses), *declining]

    def judge(self, answers: Mapping[str, Answer], has_design: Callable[[Excuse], bool]) -> Self:
        """Takes the answers by the ids of their requests. A trial is judged once."""
        if not self.is_ruled_out:
            self.result = self._result_of([answers[each.id] for each in self._requests])
        if excuse := next(filter(has_design, self.excuses), None):
            self.symptom, self.result = None, self._unjudged(excuse.words)
        return self

    def _skip(self, capabilities: Capabilities) -> CaseResult | None:
        if names := tuple(
            sorted({name for each in self._requests for name in capabilities.missing_for(each)})
        ):
            return self._result(
                "skip", f"needs {', '.join(names)}", skip_cause="feature", missing_features=names
            )
        if 0 < abs(self._stage.span) < _FEWEST_STEPS * self._stage.fit.value_resolution:
            return self._unjudged("the declared resolution is too coarse to tell its values apart")
        return None

    def _result_of(self, answers: Sequence[Answer]) -> CaseResult:
        answered = list(zip(self.runs, answers, strict=True))
        for run, answer in answered:
            run.trace = answer.steps if isinstance(answer, Trace) else ()
        # A crash in one run must not hide behind what may be excused in another.
        if untraced := [(run, answer) for run, answer in answered if not isinstance(answer, Trace)]:
            return self._without_trace(*min(untraced, key=lambda pair: _may_be_meant(pair[1])))
        try:
            for run in self.runs:
                claims.is_finite(run)
            for run in self.runs:
                claims.is_not_refused(run)
            next(self._check, None)
            for run in self.runs:
                claims.moves(self._stage, run)
        except NothingToJudgeError as error:
            return self._unjudged(str(error))
        except BrokenError as broken:
            return self._failure(broken)
        if self.case.law.needs_writes and not any(run.writes() for run in self.runs):
            return self._unjudged("no value was due to be written")
        return self._result("pass")

    def _result(self, outcome: Outcome, reason: str | None = None, **fields: Any) -> CaseResult:
        return CaseResult(self.case.id, outcome, self.case.law.id, reason=reason, **fields)

    def _unjudged(self, reason: str) -> CaseResult:
        return self._result("skip", reason, skip_cause="feature")

    def _without_trace(self, run: Run, answer: Error | Unsupported) -> CaseResult:
        self.excuses = list(run.excuses) if _may_be_meant(answer) else []
        details = {"fingerprint": error_fingerprint(answer)}
        if isinstance(answer, Unsupported):
            self.excuses += excuses_for_declining(Case("", tuple(run.steps)))
            self.symptom = Symptom("unsupported")
            return self._result("skip", answer.reason, skip_cause="unsupported", edition=_STRICTER, **details)
        self.symptom = Symptom("error", details["fingerprint"])
        return self._result(
            "error",
            answer.reason,
            log=answer.log or None,
            fault=answer.fault if isinstance(answer, FaultyAnswer) else None,
            breach=Breach(answer.reason, self.case.id, (run.shown([run.last]),)),
            edition=_STRICTER if run.excuses else 1,
            **details,
        )

    def _failure(self, broken: BrokenError) -> CaseResult:
        self.symptom, self.excuses = Symptom(broken.symptom), list(broken.unless)
        runs = tuple(run.shown(marked) for run, marked in broken.marked.items())
        facts: list[object] = []
        for run, marked in broken.marked.items():
            facts += [run.value(max(marked)), len(run.fired(self._stage.handle, "complete"))]
        law = self.case.law
        breach = Breach(broken.summary, self.case.id, runs)
        return self._result(
            "fail",
            broken.summary,
            fingerprint=fingerprint(facts, broken.symptom),
            breach=breach,
            why=f"The law: {law.title}. When it is broken: {law.text}",
            edition=_STRICTER if broken.symptom in _ONCE_EXCUSED else 1,
        )


def _may_be_meant(answer: Error | Unsupported) -> bool:
    """A library may throw or decline on purpose. It never hangs or crashes on purpose."""
    return not isinstance(answer, FaultyAnswer) or answer.fault == "exception"
