"""One case against one library: what is sent, and what the answers come to."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Self

from msgspec.structs import replace

from motion_oracle import Case

from ..adapters.connection import FaultyAnswer
from ..judging.breach import Breach
from ..judging.case_result import CaseResult, Outcome
from ..judging.fingerprints import error_fingerprint, fingerprint
from ..protocol.features import Capabilities, names_met
from ..protocol.lacks import LACKS
from ..protocol.law_steps import Use
from ..protocol.messages import Answer, Error, Trace, Unsupported
from ..triage.symptom import Symptom
from . import claims
from .case import LawCase
from .designs import Designs
from .errors import BrokenError, NothingToJudgeError
from .excuses import EXCUSES, Excuse, excuses_for_declining
from .law import Law
from .run import Run
from .stage import Fit, Stage

#: A span must hold this many steps of the declared resolution for its values to be judged.
_FEWEST_STEPS = 50
#: The first edition skipped a case with one of these symptoms, so its baselines cannot know of them.
_ONCE_EXCUSED = ("refused", "never moves", "never completes", "no callback", "ignored", "ends at once")
#: It brought programs, and changed what is excused.
_SECOND_EDITION = 2
_MINOR = "The flaw is too small to see, so it does not fail the gate."
BRIEFLY = "for one frame"


class Trial:
    #: Set by `judge`, or at once if the hello rules the case out.
    result: CaseResult

    def __init__(self, case: LawCase, fit: Fit, capabilities: Capabilities | None = None) -> None:
        """Raises `UnsuitedError` if the case does not suit its law."""
        self.case = case
        self._stage, self._check = case.staged(fit)
        self.runs = next(self._check)
        self._requests = [run.request(f"{case.id}/run-{n}") for n, run in enumerate(self.runs, 1)]
        self._is_program = not isinstance(case.law, Law)
        #: What kind of thing went wrong, once the case has failed, and for a value how far off it is.
        self.symptom: Symptom | None = None
        self.size: float | None = None
        #: The designs under which that is no bug, and any others that the answers show.
        self.excuses: list[Excuse] = []
        self.is_ruled_out = False
        if capabilities and (
            skip := self._skip(capabilities.for_programs if self._is_program else capabilities)
        ):
            self.result, self.is_ruled_out = skip, True

    def requests(self) -> list[Case]:
        return [] if self.is_ruled_out else self._requests

    def possible_excuses(self) -> list[Excuse]:
        declining = (excuse for each in self._requests for excuse in excuses_for_declining(each))
        own = EXCUSES if self._is_program else self.case.law.evidence
        return [*own, *(excuse for run in self.runs for excuse in run.excuses), *declining]

    def judge(self, answers: Mapping[str, Answer], has_design: Callable[[Excuse], bool] | None) -> Self:
        """Takes the answers by the ids of their requests. Without `has_design`, the case is asked as evidence."""
        if self.is_ruled_out:
            return self
        designs = self._stage.designs = Designs(has_design)
        self.result = self._result_of([answers[each.id] for each in self._requests])
        # No design makes a value infinite, or a library crash.
        is_voidable = self.result.outcome == "fail" and self.symptom != Symptom("not finite")
        voiding = self._stage.void_under if is_voidable else []
        if excuse := next(filter(designs.has, [*self.excuses, *voiding]), None):
            self.symptom, self.result = None, self._unjudged(excuse.words)
            designs.is_let_off |= bool(excuse.habit)
        self.excuses += designs.shown
        if designs.is_let_off or (self._is_program and self.symptom):
            self.result = replace(self.result, edition=_SECOND_EDITION)
        return self

    def _skip(self, capabilities: Capabilities) -> CaseResult | None:
        if missing := tuple(sorted(set(self._missing(capabilities)))):
            reason = f"needs {', '.join(missing)}"
            return self._result("skip", reason, skip_cause="feature", missing_features=missing)
        if 0 < abs(self._stage.span) < _FEWEST_STEPS * self._stage.fit.value_resolution:
            return self._unjudged("the declared resolution is too coarse to tell its values apart")
        return None

    def _missing(self, capabilities: Capabilities) -> Iterator[str]:
        for run, request in zip(self.runs, self._requests, strict=True):
            yield from run.missing_for(capabilities, request)
            yield from (run.needs & capabilities.lacks) | (run.needs - LACKS.keys() - capabilities.features)
            for step in run.steps[:2]:
                if isinstance(step, Use) and (variant := capabilities.variants.get(step.variant)):
                    lacking = (names_met(request) | run.needs).intersection(variant.lacks)
                    yield from (f"{name} with {variant.name}" for name in lacking)

    def _result_of(self, answers: Sequence[Answer]) -> CaseResult:
        answered = list(zip(self.runs, answers, strict=True))
        for run, answer in answered:
            run.load(answer.steps if isinstance(answer, Trace) else ())
        # A crash in one run must not hide behind what may be excused in another.
        if untraced := [(run, answer) for run, answer in answered if not isinstance(answer, Trace)]:
            return self._without_trace(*min(untraced, key=lambda pair: _may_be_meant(pair[1])))
        try:
            for run in self.runs:
                claims.is_finite(run)
            for run in self.runs:
                claims.is_not_refused(run)
            next(self._check, None)
            if isinstance(self._stage, Stage) and isinstance(self.case.law, Law):
                claims.moves(self._stage, self.runs, needs_writes=self.case.law.needs_writes)
        except NothingToJudgeError as error:
            return self._unjudged(str(error))
        except BrokenError as broken:
            return self._failure(broken)
        return self._result("pass")

    def _result(self, outcome: Outcome, reason: str | None = None, **fields: Any) -> CaseResult:
        return CaseResult(self.case.id, outcome, self.case.law.id, reason=reason, **fields)

    def _unjudged(self, reason: str) -> CaseResult:
        return self._result("skip", reason, skip_cause="feature")

    def _without_trace(self, run: Run, answer: Error | Unsupported) -> CaseResult:
        self.excuses = list(run.excuses) if _may_be_meant(answer) else []
        digits = error_fingerprint(answer)
        if isinstance(answer, Unsupported):
            if isinstance(run.steps[0], Use):
                return self._unjudged(f"the variant cannot express it: {answer.reason}")
            self.excuses += excuses_for_declining(Case("", tuple(run.steps)))
            self.symptom = Symptom("unsupported")
            details = {"skip_cause": "unsupported", "fingerprint": digits, "edition": _SECOND_EDITION}
            return self._result("skip", answer.reason, **details)
        self.symptom = Symptom("error", digits)
        return self._result(
            "error",
            answer.reason,
            log=answer.log or None,
            fault=answer.fault if isinstance(answer, FaultyAnswer) else None,
            breach=Breach(answer.reason, self.case.id, (run.shown([run.last]),)),
            edition=_SECOND_EDITION if run.excuses else 1,
            fingerprint=digits,
        )

    def _failure(self, broken: BrokenError) -> CaseResult:
        self.symptom = Symptom(
            broken.symptom, BRIEFLY if broken.is_brief else "minor" if broken.is_minor else ""
        )
        self.excuses, self.size, law = list(broken.unless), broken.size, self.case.law
        runs = tuple(run.shown(marked) for run, marked in broken.marked.items())
        facts: list[object] = []
        for run, marked in broken.marked.items():
            facts += [run.value(max(marked), target) for target in run.first_values]
            facts.append(len(run.fired(self._stage.handle, "complete")))
        return self._result(
            "fail",
            broken.summary,
            fingerprint=fingerprint(facts, broken.symptom),
            breach=Breach(broken.summary, self.case.id, runs),
            why=f"The law: {law.title}. When it is broken: {law.text}",
            edition=_SECOND_EDITION if broken.symptom in _ONCE_EXCUSED else 1,
            minor=broken.is_minor,
            known=_MINOR if broken.is_minor else None,
        )


def _may_be_meant(answer: Error | Unsupported) -> bool:
    """A library may throw or decline on purpose. It never hangs or crashes on purpose."""
    return not isinstance(answer, FaultyAnswer) or answer.fault == "exception"
