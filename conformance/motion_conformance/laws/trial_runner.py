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


class _UnknownDesignError(Exception):
    pass


class TrialRunner:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.capabilities = Capabilities(library.hello)
        self.fit = fit_for(self.capabilities, library.answered)
        self._designs_shown_by = cache(self._shown_by)
        self._designs: dict[Excuse, bool] = {}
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
        coming = self.library.ask_many([each for name, each in requests.items() if name not in answers])
        # Each is judged while the adapter works on the later ones, unless that takes a question of its own.
        early: list[tuple[Trial, bool]] = []
        try:
            for trial in trials:
                answers |= {each.id: next(coming) for each in trial.requests() if each.id not in answers}
                try:
                    early.append((trial.judge(answers, self._known_design), True))
                except _UnknownDesignError:
                    early.append((self.trial(trial.case), False))
        except (KeepsDyingError, HandshakeError):
            yield from (
                trial if is_judged else trial.judge(answers, lambda excuse: False)
                for trial, is_judged in early
            )
            raise
        if len(self._shared) > _MOST_SHARED:
            self._shared.clear()
        plain = (run.name for trial in trials for run in trial.runs if isinstance(run, Plain))
        self._shared |= {name: answers[name] for name in plain if name in answers}
        yield from (
            trial if is_judged else trial.judge(answers, self._has_design) for trial, is_judged in early
        )

    def _known_design(self, excuse: Excuse) -> bool:
        if excuse not in self._designs:
            raise _UnknownDesignError
        return self._designs[excuse]

    def _has_design(self, excuse: Excuse) -> bool:
        if excuse not in self._designs:
            shown = (excuse in self._designs_shown_by(case) for case in plainest_cases(excuse))
            self._designs[excuse] = excuse.habit in self.library.hello.habits or any(shown)
        return self._designs[excuse]

    def _shown_by(self, case: LawCase) -> list[Excuse]:
        trial = self.trial(case)
        answers = zip(trial.requests(), self.library.ask_many(trial.requests()), strict=True)
        return trial.judge({request.id: answer for request, answer in answers}, None).excuses
