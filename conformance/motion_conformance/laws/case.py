"""A case of a law: the law and a scenario. Its id spells out both."""

import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property

from ..fixtures.editions import edition_of_law_case
from .book import EVERY_FORM, MOTION_LAWS, PROGRAM_LAWS
from .book.stock_programs import CORE, PROGRAMS, ROUNDED
from .errors import UnsuitedError, assume
from .excuses import Excuse
from .law import Check, Law
from .program import FRAMES, Program, read_program
from .program_law import TRANSFORMATIONS, ProgramLaw, Transformation, owner_of
from .program_stage import ProgramStage
from .scenario import Scenario, given, read_scenario
from .stage import Fit, Stage


@dataclass(frozen=True)
class LawCase:
    law: Law | ProgramLaw
    subject: Scenario | Program

    @cached_property
    def id(self) -> str:
        return f"{self.law.id.replace('.', '/')}/{self.subject.spelt()}"

    def staged(self, fit: Fit) -> tuple[Stage | ProgramStage, Check]:
        """Raises `UnsuitedError`, now or when the check is begun, unless every correct library keeps the law here."""
        law, subject = self.law, self.subject
        if isinstance(law, ProgramLaw):
            assert isinstance(subject, Program)
            assume(owner_of(subject.script) is (law if isinstance(law, Transformation) else None))
            program_stage = ProgramStage(subject, fit)
            return program_stage, law.check(program_stage)
        assert isinstance(subject, Scenario)
        assume(
            subject.makes_sense and subject.way in ("", *law.ways) and min(subject.time, subject.earlier) >= 0
        )
        assume(set(given(subject)) <= {"way", *law.fields})
        assume(subject.end != (0 if subject.kind == "punch" else subject.start) or not law.needs_span)
        stage = Stage(subject, fit)
        return stage, law.check(stage)

    @property
    def is_valid(self) -> bool:
        with suppress(UnsuitedError):
            return bool(next(self.staged(Fit())[1]))
        return False


def case_of(program: Program, otherwise: Law | ProgramLaw | None = None) -> LawCase:
    """Under the law that its script belongs to."""
    law = owner_of(program.script) or otherwise
    if law is None:
        raise UnsuitedError
    return LawCase(law, program)


def _program_cases() -> Iterator[LawCase]:
    moves = TRANSFORMATIONS.values()
    pairs = [(first, second) for a in moves for first in a.as_first for b in moves for second in b.as_second]
    for law in PROGRAM_LAWS:
        programs = [program for plainest in law.evidence.values() for program in plainest]
        for root in PROGRAMS:
            scripts, turn = list(law.examples(root)), _turn(Program(root))
            # To save time, a sequence that is not one of the core has every other script.
            is_thinned = root.children and root not in CORE and len(scripts) > 2
            programs += [
                Program(root, script) for script in (scripts[turn % 2 :: 2] if is_thinned else scripts)
            ]
            if root in ROUNDED:
                frames = FRAMES if scripts == [()] else [FRAMES[turn % len(FRAMES)]]
                programs += [Program(root, script, frame) for script in scripts[:1] for frame in frames]
        for pair in (pair for pair in pairs if owner_of(pair) is law):
            turn = _turn(Program(CORE[0], pair)) % 2
            programs += [Program(CORE[turn], pair), Program(CORE[-1 - turn], pair)]
        yield from (LawCase(law, program) for program in programs)


@cache
def _turn(program: Program) -> int:
    """Picks among its cases by its own spelling, so that adding a program changes no other's."""
    return zlib.crc32(program.spelt().encode())


@cache
def fixed_cases() -> tuple[LawCase, ...]:
    of_motions = (LawCase(law, each) for law in MOTION_LAWS for each in law.examples())
    return tuple(case for case in dict.fromkeys((*of_motions, *_program_cases())) if case.is_valid)


@cache
def case_editions() -> dict[str, int]:
    return {case.id: edition_of_law_case(case.id) for case in fixed_cases()}


@cache
def plainest_cases(excuse: Excuse) -> list[LawCase]:
    """Any one of these is evidence of the design, if it shows it."""
    return [LawCase(law, subject) for law in EVERY_FORM for subject in law.evidence.get(excuse, ())]


def read_case(case_id: str) -> LawCase | None:
    """The case that has this id, whether it is of the fixed set, generated or shrunk."""
    folder, _, spelt = case_id.rpartition("/")
    subject = read_program(spelt) or read_scenario(spelt)
    laws = PROGRAM_LAWS if isinstance(subject, Program) else MOTION_LAWS
    law = next((law for law in laws if law.id == folder.replace("/", ".")), None)
    if law is None or subject is None:
        return None
    case = LawCase(law, subject)
    return case if case.id == case_id and case.is_valid else None


class EveryCaseId:
    """Holds every id that names a case."""

    def __contains__(self, case_id: object) -> bool:
        return isinstance(case_id, str) and read_case(case_id) is not None
