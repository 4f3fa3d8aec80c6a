"""Judges a transcript as it streams by, on several cores when it is large."""

import hashlib
import os
from collections.abc import Callable, Iterator

from msgspec.structs import replace

from .. import __version__
from ..adapters.connection import FaultyAnswer
from ..errors import InputError
from ..fixtures.suite import Fixture, Selection, Suite, whole_trace
from ..judging.assessor import Assessor
from ..judging.case_result import CaseResult
from ..judging.quirk_forms import library_quirks
from ..protocol.messages import Answer, ProtocolError, decode_answer
from ..protocol.recorded_cases import decode_case, require_no_slips
from ..protocol.transcripts import Exchange, Transcript
from ..results.document import Results, with_traps_listed
from ..results.gate import Baseline
from ..triage.causes import with_causes
from .parallel import ordered_map

_BATCH_BYTES = 2**16
#: A batch with a very long line is judged where it was read, since sending it would copy it.
_MOST_SENT_BYTES = 2**20
_MOST_WORKERS = 4
#: The first cases that pass are kept, up to this size, to compare the failures with.
_SAMPLE_BYTES = 2**20


class _BatchAssessor:
    def __init__(self, path: str, assessor: Assessor) -> None:
        self._path = path
        self.assessor = assessor

    def __call__(self, batch: list[Exchange]) -> list[CaseResult]:
        return [self._assess(exchange) for exchange in batch]

    def _assess(self, exchange: Exchange) -> CaseResult:
        fixture, answer = self.decode(exchange)
        result = self.assessor.skip(fixture) or self.assessor.assess(fixture, answer)
        if result.outcome == "fail" and _size(exchange) < _MOST_SENT_BYTES:
            try:
                require_no_slips(fixture.case, exchange.case_line, exchange.answer_line)
            except ValueError as error:
                raise InputError(f"{fixture.place}: in this case or its answer, {error}") from None
        return result

    def decode(self, exchange: Exchange) -> tuple[Fixture, Answer]:
        place = f"{self._path}:{exchange.case_number}"
        try:
            case = decode_case(exchange.case_line)
        except (ValueError, OverflowError) as error:
            raise InputError(f"{place}: the case does not follow the protocol: {error}") from None
        try:
            answer = decode_answer(exchange.answer_line, case)
        except ProtocolError as error:
            answer = FaultyAnswer(case.id, f"{self._path}:{exchange.answer_number}: {error}.")
        return whole_trace(case, place), answer


def check_transcript(
    transcript: Transcript,
    selection: Selection,
    corrected: tuple[str, ...],
    progress: Callable[[int, int | None], None] = lambda done, total: None,
    baseline: Baseline | None = None,
) -> Results:
    """Results without the gate's verdict."""
    stored = baseline.fingerprints() if baseline else {}
    assessor = Assessor(transcript.hello, corrected, stored, names_traps=True)
    assess_batch = _BatchAssessor(str(transcript.path), assessor)
    digest = hashlib.sha256()
    cases: list[CaseResult] = []
    confirmed: set[str] = set()
    sample: list[Exchange] = []
    sampled_bytes = 0
    batches = _batches(transcript, selection, digest.update)
    workers = min(_usable_cores(), _MOST_WORKERS)
    for batch, results in ordered_map(
        assess_batch, batches, workers, lambda batch: _size(batch[-1]) < _MOST_SENT_BYTES
    ):
        cases += [_without_repeated_quirks(result, confirmed) for result in results]
        for exchange, result in zip(batch, results, strict=True):
            if result.outcome == "pass" and sampled_bytes + _size(exchange) <= _SAMPLE_BYTES:
                sample.append(exchange)
                sampled_bytes += _size(exchange)
        progress(len(cases), None)
    selection.check_patterns(transcript.case_lines, ())
    checked = Results(
        command="check",
        suite=Suite(__version__, digest.hexdigest(), len(transcript.case_lines)),
        library=transcript.hello,
        corrected=corrected,
        quirks=library_quirks(cases),
        selection=selection.patterns,
        shard=selection.shard,
        warnings=tuple(assessor.capabilities.warnings()),
        cases=tuple(cases),
    )
    return with_causes(with_traps_listed(checked), (assess_batch.decode(exchange)[0] for exchange in sample))


def _without_repeated_quirks(result: CaseResult, confirmed: set[str]) -> CaseResult:
    """Each worker names a quirk in the first pass that shows it. Only the very first is the same in every run."""
    if result.outcome != "pass" or not result.quirks:
        return result
    first_shown = {quirk: form for quirk, form in result.quirks.items() if quirk not in confirmed}
    confirmed.update(first_shown)
    return replace(result, quirks=first_shown or None)


def _batches(
    transcript: Transcript, selection: Selection, digest: Callable[[bytes], None]
) -> Iterator[list[Exchange]]:
    batch: list[Exchange] = []
    taken = size = 0
    for exchange in transcript:
        digest(exchange.case_line.strip())
        if not selection.takes(exchange.id, None):
            continue
        taken += 1
        if selection.in_shard(taken - 1):
            batch.append(exchange)
            size += _size(exchange)
        if size >= _BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _size(exchange: Exchange) -> int:
    return len(exchange.case_line) + len(exchange.answer_line)


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
