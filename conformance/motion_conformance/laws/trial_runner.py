"""Puts trials to a library, and heeds the designs that it shows."""

from collections.abc import Iterator, Sequence
from functools import cache

from ..adapters.library import Library
from ..errors import HandshakeError, KeepsDyingError
from ..protocol.features import Capabilities
from ..protocol.messages import Answer
from .case import LawCase, plainest_cases
from .excuses import Excuse
from .fitting import fit_for
from .route import Plain
from .trial import Trial

_MOST_SHARED = 500


class TrialRunner:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.capabilities = Capabilities(library.hello)
        self.fit = fit_for(self.capabilities, library.answered)
        self._designs_shown_by = cache(self._shown_by)
        #: The answers to plain playback, which many cases of one program are compared with.
        self._shared: dict[str, Answer] = {}

    def restart(self) -> None:
        self.library.restart()
        self._shared.clear()

    def trial(self, case: LawCase) -> Trial:
        """It has its result already if the hello rules it out."""
        return Trial(case, self.fit, self.capabilities)

    def tried(self, case: LawCase) -> Trial:
        (trial,) = self.judged([self.trial(case)])
        return trial

    def judged(self, trials: Sequence[Trial]) -> Iterator[Trial]:
        """Each with its result. If the adapter is lost, those that it had answered still come."""
        requests = {request.id: request for trial in trials for request in trial.requests()}
        answers = {name: self._shared[name] for name in requests if name in self._shared}
        requests = {name: each for name, each in requests.items() if name not in answers}
        try:
            answers.update(zip(requests, self.library.ask_many([*requests.values()]), strict=True))
        except (KeepsDyingError, HandshakeError):
            answered = [t for t in trials if all(request.id in answers for request in t.requests())]
            yield from (trial.judge(answers, lambda excuse: False) for trial in answered)
            raise
        if len(self._shared) > _MOST_SHARED:
            self._shared.clear()
        self._shared |= {
            run.name: answers[run.name]
            for t in trials
            for run in t.runs
            if isinstance(run, Plain) and run.name in answers
        }
        yield from (trial.judge(answers, self._has_design) for trial in trials)

    def _has_design(self, excuse: Excuse) -> bool:
        return excuse.habit in self.library.hello.habits or any(
            excuse in self._designs_shown_by(case) for case in plainest_cases(excuse)
        )

    def _shown_by(self, case: LawCase) -> list[Excuse]:
        trial = self.trial(case)
        answers = zip(trial.requests(), self.library.ask_many(trial.requests()), strict=True)
        return trial.judge({request.id: answer for request, answer in answers}, None).excuses
