"""A case of a law: the law and a scenario. Its id spells out both."""

from dataclasses import dataclass
from functools import cached_property

from .company import COMPANY_LAWS
from .endings import ENDING_LAWS
from .paths import PATH_LAWS
from .scenario import Scenario, read_scenario
from .shapes import SHAPE_LAWS
from .stage import Fit, Law, Stage

BY_ID: dict[str, Law] = {law.id: law for law in (*PATH_LAWS, *ENDING_LAWS, *SHAPE_LAWS, *COMPANY_LAWS)}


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
        if not scenario.is_sound or scenario.way not in ("", *law.ways):
            return False
        is_still = scenario.end == (0 if scenario.kind == "punch" else scenario.start)
        if is_still and law.id != "law.finite":
            return False
        return all(name == "way" or name in law.fields for name in scenario.given())

    @property
    def is_valid(self) -> bool:
        """Whether every sound library keeps the law in this scenario."""
        return self.is_well_formed and next(self.law.check(Stage(self.scenario, Fit())), None) is not None


def read_case(case_id: str) -> LawCase | None:
    """The case that has this id, whether it is of the fixed set, generated or shrunk."""
    folder, _, spelt = case_id.rpartition("/")
    law, scenario = BY_ID.get(folder.replace("/", ".")), read_scenario(spelt)
    if law is None or scenario is None:
        return None
    case = LawCase(law, scenario)
    return case if case.id == case_id and case.is_valid else None


class EveryCaseId:
    """Holds every id that names a case."""

    def __contains__(self, case_id: object) -> bool:
        return isinstance(case_id, str) and read_case(case_id) is not None
