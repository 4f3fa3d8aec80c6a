"""What both pages say of one run."""

from collections.abc import Iterable

from ..judging.case_result import CaseResult, past_habits
from ..results.document import Results
from .plot.pictures import Pictures, pictures
from .summary import RuleResult, RuleVerdict, known_count, outcome_counts, rule_results

#: Past this many failures on a page, the rest have no plot.
MOST_PICTURED = 300


class RunView:
    past_habits = staticmethod(past_habits)

    def __init__(self, results: Results) -> None:
        self.results = results
        self.rules = rule_results(results)
        self.counts = outcome_counts(results.cases)
        self.known = known_count(results.cases)
        self.minor = sum(case.minor for case in results.cases)
        self.cases = {case.id: case for case in results.cases}
        self.noun = results.mode.noun
        #: The number of each case's cause, from 1.
        self.cause_of = {
            case: number for number, cause in enumerate(results.causes, 1) for case in cause.cases
        }
        #: Without a baseline every failure is a problem, which goes without saying.
        self.problems = {p.case: p for p in results.problems if results.baseline is not None}
        self.pictured: set[str] = set()

    @property
    def tone(self) -> RuleVerdict:
        """The sign and colour of the verdict on the whole run."""
        if status := self.results.exit_status:
            return "fail" if status == 1 else "error"
        has_shortfall = self.results.no_library or any(case.known is not None for case in self.results.cases)
        return "partial" if has_shortfall else "pass"

    def rules_with(self, *verdicts: RuleVerdict) -> int:
        return sum(rule.verdict in verdicts for rule in self.rules if rule.id)

    def pictures(self, case: CaseResult) -> Pictures:
        return pictures(case, self.results) if case.id in self.pictured else Pictures()

    def failing(self, rule: RuleResult) -> list[CaseResult]:
        """Its failures and errors, with those that fail the gate first."""
        failing = [case for case in rule.cases if case.outcome in ("fail", "error")]
        return sorted(failing, key=lambda case: case.known is not None)

    def others(self, rule: RuleResult) -> list[list[CaseResult]]:
        """Its other cases, in lists of which the same is to be said. Skips come before passes."""
        lists: dict[object, list[CaseResult]] = {}
        for case in rule.cases:
            if case.outcome in ("pass", "skip"):
                remarks = (
                    case.skip_cause,
                    case.missing_features,
                    case.reason,
                    case.unjudged,
                    case.caveats,
                    case.habits,
                )
                lists.setdefault((case.outcome, remarks, case.known, self.problems.get(case.id)), []).append(
                    case
                )
        return sorted(
            lists.values(), key=lambda cases: (cases[0].id not in self.problems, cases[0].outcome == "pass")
        )

    def choose_pictured(
        self, groups: Iterable[RuleResult], most: int, most_of_each: int | None = None
    ) -> int:
        """Each cause's simplest case comes first, then each group's first, and so on. Returns how many are left."""
        simplest = {cause.cases[0] for cause in self.results.causes if cause.cases}
        ranked = sorted(
            (case.id not in simplest, index > 0, case.known is not None, index, case.id)
            for group in groups
            for index, case in enumerate(case for case in self.failing(group) if case.evidence)
            if most_of_each is None or index < most_of_each or case.id in simplest
        )
        self.pictured = {rank[-1] for rank in ranked[:most]}
        return len(ranked[most:])
