"""The fixed cases of a library's variants. They follow from its hello, so only a live adapter has them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations

from msgspec.structs import replace

from ..protocol.features import Capabilities, names_met
from ..protocol.messages import Variant
from .book.stock_programs import CORE, ONE, PAIRED
from .case import LawCase, case_of
from .errors import UnsuitedError
from .program import EXACT_FRAME, Move, Program
from .stage import Fit
from .trial import Trial

#: Beside plain playback of each stock program, a variant gets this many scripts, and a pair of variants these.
_SCRIPTS, _CASES_OF_A_PAIR = 50, 6
#: For showing the law where there is no hello.
VARIANT_EXAMPLE = case_of(Program(ONE, (Move(op="use", how="keyframes"),)))


def variant_cases(fixed: Sequence[LawCase], capabilities: Capabilities, fit: Fit) -> list[LawCase]:
    variants = capabilities.hello.variants
    sampled = _sampled(fixed, capabilities, fit) if variants else {}
    cases: list[LawCase] = []
    for variant in variants:
        fitting = [program for program, names in sampled.items() if _fits(variant, names)]
        scripted = _spread([program for program in fitting if program.script], _SCRIPTS)
        cases += _using([variant], [*(program for program in fitting if not program.script), *scripted])
    for pair in combinations(variants, 2):
        if not pair[0].group or pair[0].group != pair[1].group:
            plain = (program for program in map(Program, PAIRED) if program in sampled)
            fitting = [
                program for program in plain if all(_fits(variant, sampled[program]) for variant in pair)
            ]
            cases += _using(pair, fitting[:_CASES_OF_A_PAIR])
    return cases


def _sampled(fixed: Sequence[LawCase], capabilities: Capabilities, fit: Fit) -> dict[Program, set[str]]:
    """The programs that the library can take, each with the names by which a variant chooses."""
    sampled = {}
    for case in fixed:
        program = case.subject
        if not isinstance(program, Program) or program.frame != EXACT_FRAME or program in sampled:
            continue
        is_wanted = not program.script or (len(program.script) == 1 and program.root in (*CORE, *PAIRED))
        if is_wanted and not (trial := Trial(case, fit, capabilities)).is_ruled_out:
            sampled[program] = names_met(trial.requests()[-1]) | trial.runs[-1].needs
    return sampled


def _fits(variant: Variant, names: set[str]) -> bool:
    return variant.of in names and names.isdisjoint(variant.lacks)


def _spread(programs: list[Program], most: int) -> list[Program]:
    """Each kind of move in turn, so that none is left out."""
    turns: dict[tuple[str, str, str], list[Program]] = {}
    for program in programs:
        move = program.script[0]
        turns.setdefault((move.op, move.how, move.by), []).append(program)
    # Each kind starts at another program.
    ranked = [
        ((index - number) % len(each), program)
        for number, each in enumerate(turns.values())
        for index, program in enumerate(each)
    ]
    return [program for _, program in sorted(ranked, key=lambda pair: pair[0])[:most]]


def _using(variants: Sequence[Variant], programs: Sequence[Program]) -> Iterator[LawCase]:
    uses = tuple(Move(op="use", how=variant.name) for variant in variants)
    for program in programs:
        with suppress(UnsuitedError):
            case = case_of(replace(program, script=(*uses, *program.script)))
            if case.is_valid:
                yield case
