"""Tells the bugs among failed trials apart, by shrinking them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self, get_args

from msgspec.structs import replace

from ..judging.case_result import CaseResult
from ..results.cause import Cause, Effect
from ..triage.shrink import Budget, shrink
from ..triage.symptom import Symptom
from .case import LawCase
from .program import Program
from .simpler import simpler_cases, traits, with_one_move_less
from .simpler_programs import script_traits
from .trial import BRIEFLY, Trial
from .trial_runner import TrialRunner

_MOST_TRIES = 150
_UNSTEADY = (
    "It does not fail so in a fresh adapter: something is left over from an earlier case, or is random."
)


#: One wrong time shows as any of these, by where a law looks.
_OFF_COURSE = (
    *("value", "flash", "jump", "never completes", "completes late", "completes early"),
    *("complete events", "loop events", "lost complete", "lost loop", "lost call"),
    *("status", "completed_loops", "active", "playing"),
)
#: A law may need these to look at a bug that is there without them.
_INCIDENTAL = frozenset({"times that need rounding", "nesting", "no end", "loops", "pauses"})
#: Under one law, a bug may need these only to be seen in a child.
_AROUND = frozenset({"a sequence", "a sequence with loops", "a call"})
_LOOP_TYPES = frozenset({"Flip", "Yoyo", "Incremental"})
#: The words in a symptom that tell what a player would notice of it. Any other is a matter of the motion.
_EFFECTS: dict[Effect, tuple[str, ...]] = {
    "breakdown": ("error", "not finite", "refused"),
    "ending": ("complete ", " complete", "completes", "ends at once", "never moves", "late value"),
    "events": ("loop ", " loop", "loops ", "start", "call", "cancel", "order"),
    "state": ("status", "completed_loops", "active", "playing", "writes"),
}


def _effect_of(trial: Trial) -> Effect:
    what = trial.symptom.what if trial.symptom else ""
    found = (effect for effect, words in _EFFECTS.items() if any(word in what for word in words))
    return "digits" if trial.result.minor else next(found, "motion")


def _strays(trial: Trial) -> bool:
    """Whether it is off course, or moves when it should stand still."""
    return trial.symptom is not None and trial.symptom.what in (*_OFF_COURSE, "late value")


@dataclass(frozen=True)
class _Sign:
    symptom: Symptom
    #: Empty for an error, since what makes a library throw or crash does so under any law.
    law: str
    traits: frozenset[str]
    #: Those of the traits that come from the moves of a script.
    steps: frozenset[str]
    #: The library threw, and the symptom has a digest of its words.
    is_thrown: bool

    @property
    def is_off_course(self) -> bool:
        return self.symptom.what in _OFF_COURSE

    @classmethod
    def of(cls, trial: Trial) -> Self:
        assert trial.symptom is not None
        law = trial.case.law.id if trial.result.outcome == "fail" else ""
        is_thrown = trial.result.outcome == "error" and trial.result.fault in (None, "exception")
        needs = traits(trial.case)
        # A call is one more child of no length.
        needs += ["no duration"] * ("a call" in needs)
        steps = script_traits(subject) if isinstance(subject := trial.case.subject, Program) else []
        return cls(trial.symptom, law, frozenset(needs), frozenset(steps), is_thrown)

    def is_part_of(self, other: Self) -> bool:
        return (self.symptom, self.law) == (other.symptom, other.law) and self.traits <= other.traits

    def is_akin(self, other: Self) -> bool:
        """Of two shrunk cases: whether they go wrong alike and need the same things, whichever laws they break."""
        fewer, more = sorted((self.traits, other.traits), key=len)
        is_off_course = self.is_off_course and other.is_off_course
        # The last word of a symptom says what it is about, as in "late start" and "extra start".
        is_about_one_thing = self.symptom.what.split()[-1] == other.symptom.what.split()[-1]
        if not (is_off_course or (is_about_one_thing and not (self.is_off_course or other.is_off_course))):
            return False
        # A turn can be drawn wrongly for a frame, or be lost for good, and those are two bugs.
        hows = {self.symptom.how, other.symptom.how}
        if len(hows) > 1 and (hows != {"", BRIEFLY} or _roughly(fewer) - _INCIDENTAL == {"a loop type"}):
            return False
        if self.is_thrown:
            return True
        # A variant is a path of its own through the library. If the same steps fail on it, the rest hardly matters.
        if self.steps == other.steps and any(map(_is_variant, self.steps)):
            return True
        if not fewer:
            return not more and self.law == other.law
        if self.law == other.law:
            fewer, more = map(_roughly, (fewer, more))
        # A rare symptom says by itself that two failures belong together.
        extra = more - fewer - _INCIDENTAL - (_AROUND if self.law == other.law else set())
        return fewer <= more and not (extra and is_off_course)


def _roughly(needs: frozenset[str]) -> frozenset[str]:
    """Under one law, a bug that needs one of the loop types shows with another, and likewise with variants."""
    rough = {"a loop type" if need in _LOOP_TYPES else need for need in needs}
    # A variant that fails with nothing else has a bug of its own.
    return frozenset("a variant" if _is_variant(need) and len(needs) > 2 else need for need in rough)


def _is_variant(need: str) -> bool:
    return need.startswith("the variant")


@dataclass(eq=False)
class Bug:
    simplest: Trial
    #: The case that it was shrunk from.
    found: Trial
    #: Of each shrunk case that shows it, each followed by that of the case that it was shrunk from.
    signs: list[_Sign] = field(default_factory=list)
    #: The failed trials that the results have.
    trials: list[Trial] = field(default_factory=list)

    @property
    def case_ids(self) -> list[str]:
        return [trial.result.id for trial in self.trials]

    def cause(self) -> Cause:
        summary = self.simplest.result.reason or ""
        if needs := traits(self.simplest.case):
            summary = f"{summary} Set off by: {', '.join(needs)}."
        effect = min(map(_effect_of, self.trials), key=get_args(Effect).index)
        worst = max(self.trials, key=lambda trial: trial.size or 0)
        largest = worst.result.id if worst.size else None
        return Cause(summary, tuple(self.case_ids), "broken", effect=effect, size=worst.size, largest=largest)


class Bugs(list[Bug]):
    def __init__(self, runner: TrialRunner, shrinks: bool = True) -> None:
        self._runner, self._shrinks = runner, shrinks
        self._tried: dict[LawCase, Trial] = {}

    def of(self, trials: Sequence[Trial]) -> list[Bug]:
        """The bug that each failed trial shows."""
        before = len(self)
        bugs = [self._bug_of(trial) for trial in trials]
        self._confirm([bug for bug in self[before:] if self._may_ask(bug.simplest)])
        return bugs

    def explained(self, trials: Sequence[Trial]) -> list[CaseResult]:
        """Adds failed cases to their bugs, the plainest first. The first case of each shows the shrunk runs."""
        trials, results = sorted(trials, key=lambda trial: len(traits(trial.case))), []
        for trial, bug in zip(trials, self.of(trials), strict=True):
            bug.trials.append(trial)
            result, simplest = trial.result, bug.simplest.result
            if len(bug.trials) == 1:
                result = replace(result, breach=simplest.breach, reason=simplest.reason)
            results.append(replace(result, unsteady=simplest.unsteady))
        return results

    def _may_ask(self, trial: Trial) -> bool:
        # Each try of a hang would take the whole timeout.
        return self._runner.library.is_live and trial.result.fault != "hang"

    def _bug_of(self, trial: Trial) -> Bug:
        """The trial is shrunk, unless an earlier one was shrunk to a part of it."""
        sign = _Sign.of(trial)
        if fitting := [(len(own.traits), bug) for bug in self for own in bug.signs if own.is_part_of(sign)]:
            return max(fitting, key=lambda pair: pair[0])[1]
        shrunk = self._shrunk(trial) if self._shrinks and self._may_ask(trial) else trial
        needs = _Sign.of(shrunk)
        bug = next((bug for bug in self if any(needs.is_akin(own) for own in bug.signs[::2])), None)
        if bug is None:
            self.append(bug := Bug(shrunk, trial))
        bug.signs += [needs, sign]
        return bug

    def _shrunk(self, trial: Trial) -> Trial:
        # A script that also strays with one move less shows the bug of that shorter one, in whatever form.
        while _strays(trial):
            shorter = map(self._try, with_one_move_less(trial.case))
            if (failed := next(filter(_strays, shorter), None)) is None:
                break
            trial = failed
        simplest = shrink(
            trial.case,
            [simpler_cases],
            lambda case: self._try(case).symptom == trial.symptom,
            Budget(_MOST_TRIES),
        )
        return trial if simplest == trial.case else self._tried[simplest]

    def _try(self, case: LawCase) -> Trial:
        if case not in self._tried:
            self._tried[case] = self._runner.tried(case)
        return self._tried[case]

    def _confirm(self, bugs: Sequence[Bug]) -> None:
        """A bug's case must fail alike in a fresh adapter, or its rerun would not show it."""
        # One start serves them all, unless it shows that the adapter does not repeat itself.
        if not bugs or self._repeat_afresh([bug.simplest for bug in reversed(bugs)]):
            return
        for bug in bugs:
            steady = (
                trial for trial in dict.fromkeys((bug.simplest, bug.found)) if self._repeat_afresh([trial])
            )
            if trial := next(steady, None):
                bug.simplest = trial
            else:
                bug.simplest, result = bug.found, bug.found.result
                bug.found.result = replace(result, unsteady=True, reason=f"{result.reason} {_UNSTEADY}")

    def _repeat_afresh(self, trials: Sequence[Trial]) -> bool:
        self._runner.restart()
        return all(self._runner.tried(trial.case).symptom == trial.symptom for trial in trials)
