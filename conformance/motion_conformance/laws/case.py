"""A case of a law: the law and a scenario. Its id spells out both."""

from dataclasses import dataclass
from functools import cache, cached_property

from .book import LAWS
from .excuses import Excuse
from .law import Law, UnsuitedError
from .scenario import Scenario, read_scenario
from .stage import Fit, Stage


@dataclass(frozen=True)
class LawCase:
    law: Law
    scenario: Scenario

    @cached_property
    def id(self) -> str:
        return f"{self.law.id.replace('.', '/')}/{self.scenario.spelt()}"

    @property
    def is_well_formed(self) -> bool:
        scenario, law = self.scenario, self.law
        if not scenario.makes_sense or scenario.way not in ("", *law.ways):
            return False
        is_still = scenario.end == (0 if scenario.kind == "punch" else scenario.start)
        if is_still and law.needs_span:
            return False
        return all(name == "way" or name in law.fields for name in scenario.given())

    @property
    def is_valid(self) -> bool:
        """Whether every correct library keeps the law in this scenario."""
        try:
            return self.is_well_formed and bool(next(self.law.check(Stage(self.scenario, Fit()))))
        except UnsuitedError:
            return False


@cache
def fixed_cases() -> tuple[LawCase, ...]:
    cases = (
        LawCase(law, scenario)
        for law in LAWS.values()
        for scenario in dict.fromkeys((*law.examples(), *law.later_examples()))
        if scenario.time >= 0 and scenario.earlier >= 0
    )
    return tuple(case for case in cases if case.is_valid)


@cache
def case_editions() -> dict[str, int]:
    """The fixed cases that came after the first edition, by id."""
    return {LawCase(law, scenario).id: 2 for law in LAWS.values() for scenario in law.later_examples()}


def plainest_cases(excuse: Excuse) -> list[LawCase]:
    """Any one of these is evidence of the design, if it shows it."""
    return [LawCase(law, scenario) for law in LAWS.values() for scenario in law.evidence.get(excuse, ())]


def read_case(case_id: str) -> LawCase | None:
    """The case that has this id, whether it is of the fixed set, generated or shrunk."""
    folder, _, spelt = case_id.rpartition("/")
    law, scenario = LAWS.get(folder.replace("/", ".")), read_scenario(spelt)
    if law is None or scenario is None:
        return None
    case = LawCase(law, scenario)
    return case if case.id == case_id and case.is_valid else None


class EveryCaseId:
    """Holds every id that names a case."""

    def __contains__(self, case_id: object) -> bool:
        return isinstance(case_id, str) and read_case(case_id) is not None
