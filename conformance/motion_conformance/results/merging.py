"""Puts the results of a run's shards back together."""

from collections.abc import Mapping
from itertools import zip_longest

from msgspec.structs import replace

from ..errors import InputError
from ..judging.quirk_forms import library_quirks
from .cause import Cause, by_importance
from .document import Results

_SHARED = ("command", "suite", "library", "corrected", "selection", "baseline")


def merged(by_file: Mapping[str, Results]) -> Results:
    """All the shards must be there, or a lost one would pass for a clean one."""
    first_file, first = next(iter(by_file.items()))
    shards: dict[int, Results] = {}
    for file, results in by_file.items():
        if results.shard is None or first.shard is None or results.shard[1] != first.shard[1]:
            raise InputError(f"{file}: only the shards of one run merge. For several libraries, use: matrix")
        for field in _SHARED:
            if getattr(results, field) != getattr(first, field):
                raise InputError(
                    f"{file}: its {field} is not that of {first_file}, so they are not of one run."
                )
        if shards.setdefault(results.shard[0], results) is not results:
            raise InputError(f"{file}: shard {results.shard[0]}/{results.shard[1]} is given twice.")
    count = first.shard[1] if first.shard else 0
    if (missing := next((index for index in range(1, count + 1) if index not in shards), None)) is not None:
        raise InputError(f"Shard {missing}/{count} is missing.")
    parts = [shards[index] for index in sorted(shards)]
    cases = tuple(case for row in zip_longest(*(part.cases for part in parts)) for case in row if case)
    order = {case.id: index for index, case in enumerate(cases)}
    problems = dict.fromkeys(problem for part in parts for problem in part.problems)
    return replace(
        first,
        shard=None,
        causes=_causes_of_laws(parts) if first.mode.of_laws else (),
        traps=tuple(
            sorted((trap for part in parts for trap in part.traps), key=lambda t: order.get(t.case, 0))
        ),
        cases=cases,
        quirks=library_quirks(cases),
        problems=tuple(sorted(problems, key=lambda problem: order.get(problem.case, len(order)))),
        warnings=tuple(dict.fromkeys(warning for part in parts for warning in part.warnings)),
        stopped=next((part.stopped for part in parts if part.stopped), None),
    )


def _causes_of_laws(parts: list[Results]) -> tuple[Cause, ...]:
    """Finding them takes the adapter, so those of the shards are kept. One bug has one summary in all."""
    failed = {case.id for part in parts for case in part.cases if case.outcome == "fail"}
    by_summary: dict[str, list[Cause]] = {}
    for cause in (cause for part in parts for cause in part.causes if cause.cases[0] in failed):
        by_summary.setdefault(cause.summary, []).append(cause)
    return tuple(
        replace(by_importance(same)[0], cases=tuple(case for cause in same for case in cause.cases))
        for same in by_summary.values()
    )
