"""The `laws` command, and what `export`, `list` and `explain` say of the laws."""

import textwrap
from argparse import Namespace

from msgspec.structs import replace

from motion_oracle import Case

from ..errors import InputError
from ..fixtures.suite import Selection
from ..judging.case_result import CaseResult
from ..laws.book import LAWS
from ..laws.campaign import Budget, every_case, run_laws, selected
from ..laws.case import EveryCaseId, LawCase, case_editions, fixed_cases, plainest_cases, read_case
from ..laws.fitting import fit_for
from ..laws.stage import Fit
from ..laws.trial import Trial
from ..laws.variants import VARIANT_EXAMPLE
from ..protocol.features import Capabilities
from ..text import counted, print_table
from . import INTERRUPTED
from .options import budget_of, rerun_command, selection_of, with_reruns
from .output import progress_bar, recording
from .session import Session

_WIDTH = 100


def laws(arguments: Namespace) -> int:
    session, selection, budget = Session(arguments), selection_of(arguments), _budget(arguments)
    baseline = session.baseline
    if baseline and baseline.sample and arguments.update_baseline:
        # A whole update meets the baseline's generated cases again, or their digest would go stale.
        if not (
            budget or arguments.answers or selection.patterns or selection.shard or baseline.sample.rules
        ):
            budget = Budget(baseline.sample.seed, baseline.sample.cases)
        baseline = replace(baseline, sample=None)
    session.guard_files(writes={"record": arguments.record})
    with recording(arguments.record) as record, progress_bar("Checking") as progress, session.running():
        results = run_laws(
            session.connect(),
            selection,
            budget,
            baseline=baseline,
            record=record,
            shrinks=not arguments.no_shrink,
            progress=progress,
        )

    examples = {cause.cases[0] for cause in results.causes}

    def rerun(case: CaseResult) -> str:
        if case.unsteady:
            return rerun_command(arguments, _as_run(selection, budget), *selection.cases)
        # A report shows only a bug's first case shrunk, and the rerun must show what the report did.
        is_as_found = case.breach is not None and case.breach.simplest == case.id and case.id not in examples
        return rerun_command(arguments, ["laws", *(["--no-shrink"] if is_as_found else [])], case.id)

    status = session.finish(with_reruns(results, rerun), EveryCaseId(), case_editions())
    return INTERRUPTED if results.generation and results.generation.interrupted else status


def _budget(arguments: Namespace) -> Budget | None:
    if arguments.cases is None and arguments.seconds is None and arguments.seed is None:
        return None
    if arguments.answers:
        raise InputError(
            "Generating cases needs a live adapter, and --answers has only those that were exported."
        )
    if arguments.shard:
        raise InputError(
            "--shard splits the fixed cases. To split generated ones, give each job its own --seed."
        )
    return Budget(*budget_of(arguments))


def _as_run(selection: Selection, budget: Budget | None) -> list[str]:
    """The start of a command that sends the same cases in the same order."""
    options = [*(("rule", rule) for rule in selection.rules), *(vars(budget).items() if budget else ())]
    options += [("shard", "{}/{}".format(*selection.shard))] if selection.shard else []
    return ["laws", *(f"--{name}={value}" for name, value in options if value is not None)]


def _chosen(arguments: Namespace) -> list[LawCase]:
    selection = selection_of(arguments)
    return selected(every_case(selection.cases), selection)


def exported_cases(arguments: Namespace, capabilities: Capabilities) -> tuple[list[Case], int]:
    """The requests of the selected cases, and the number of cases that need more than these capabilities."""
    fit = fit_for(capabilities)
    trials = [Trial(case, fit, capabilities) for case in _chosen(arguments)]
    allowed = [trial for trial in trials if not trial.is_ruled_out]
    # A library's design is told by the plainest cases, so a selection takes those along.
    excuses = {excuse for trial in allowed for excuse in trial.possible_excuses()}
    plainest = {case for excuse in excuses for case in plainest_cases(excuse)}
    others = (Trial(case, fit, capabilities) for case in fixed_cases() if case in plainest)
    requests = {request.id: request for trial in (*allowed, *others) for request in trial.requests()}
    return list(requests.values()), len(trials) - len(allowed)


def list_laws(arguments: Namespace) -> int:
    """The laws or, where cases or rules are selected, their cases."""
    if arguments.feature or arguments.fixtures:
        raise InputError(
            "--feature and --fixtures are for the suite. Laws are chosen with --rule and --case."
        )
    cases = _chosen(arguments)
    if arguments.case or arguments.rule:
        print_table([[case.id, case.law.id] for case in cases])
    else:
        sizes = {law: sum(case.law.id == law for case in cases) for law in LAWS}
        print_table([[law.id, counted(sizes[law.id], "case"), law.title] for law in LAWS.values()])
    return 0


def explain_law(name: str) -> bool:
    """Shows the law that has this id, or this case. Returns whether there is one."""
    example = read_case(name) or next(
        (case for case in (*fixed_cases(), VARIANT_EXAMPLE) if case.law.id == name), None
    )
    if example is None:
        return False
    law = example.law
    print(f"{law.id}: {law.title}\n\n{textwrap.fill(f'When it is broken: {law.text}', _WIDTH)}")
    print(f"\nExample: {example.id}")
    for number, run in enumerate(Trial(example, Fit()).runs, 1):
        print(f"  Run {number}, {run.label}:")
        print("\n".join(f"    {text}" for text in run.gathered_steps()))
    own = sum(case.law.id == law.id for case in fixed_cases())
    print(f"\n{counted(own, 'fixed case')}. To list them, and to run them:")
    print(f"  motion-conformance list laws --rule {law.id}\n  motion-conformance laws --rule {law.id}")
    return True
