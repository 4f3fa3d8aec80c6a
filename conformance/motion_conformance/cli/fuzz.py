"""The `fuzz` command."""

import math
import os
import signal
import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from motion_oracle import OBSERVATIONS
from motion_oracle.acceptance.observations import Observation

from ..adapters.library import Library
from ..errors import InputError, did_you_mean
from ..fixtures import load_suite
from ..fixtures.suite import Fixture
from ..fuzzing.accepted import Accepted
from ..fuzzing.campaign import Campaign
from ..fuzzing.domain import Domain
from ..fuzzing.generation import seeded_cases
from ..fuzzing.report import Report
from ..inputs import spelling
from ..inputs.spelling import read_option
from ..protocol.features import FEATURES
from ..results.gate import gated
from ..triage.sightings import SymptomFinder
from ..triage.standard import Standard
from . import INTERRUPTED
from .options import budget_of, rerun_command
from .output import progress_bar, recording
from .session import Session


def fuzz(arguments: Namespace) -> int:
    session = Session(arguments)
    corrected, ignored = session.corrected, read_option("--ignore", _names, arguments.ignore)
    seed, most, seconds = budget_of(arguments)
    wanted = read_option("--feature", _features, arguments.feature)
    session.guard_files([arguments.output, *session.settings.fixtures], {"record": arguments.record})
    _check_folder(arguments.output)
    if arguments.baseline and not arguments.baseline.exists():
        raise InputError(
            f"{arguments.baseline}: there is no such baseline. 'run --update-baseline' writes one."
        )
    accepted = None
    if session.baseline is not None:
        accepted = Accepted(session.baseline, load_suite(session.settings.fixtures, with_bundled=True))

    def rerun(fixture: Fixture) -> str:
        # A bare name that starts with a dash would be read as an option.
        file = (
            os.path.join(os.curdir, fixture.file or "") if str(fixture.file).startswith("-") else fixture.file
        )
        return rerun_command(arguments, ["run", "--fixtures", str(file)], fixture.id)

    with session.running():
        library = Library(session.connect())
    try:
        domain = Domain(library.hello, corrected, wanted)
        if undeclared := sorted(wanted - domain.capabilities.features):
            raise InputError(f"--feature: {library.hello.name} does not declare {undeclared[0]}.")
        finder = SymptomFinder(Standard(library.hello, corrected, ignored))
        if not finder.observed - {"order", "error"}:
            raise InputError("--ignore leaves nothing that this adapter reports to be judged.")
        with recording(arguments.record) as record, _progress(most, seconds) as progress, session.running():
            campaign = Campaign(library, domain, finder, accepted, record, seconds)
            campaign.run(islice(seeded_cases(domain, seed), most), progress)
        with _uninterrupted():
            results = Report(campaign).save(arguments.output, seed, ignored, rerun)
            status = session.publish(gated(results))
    finally:
        library.close()
    return INTERRUPTED if campaign.interrupted else status


def _names(texts: list[str]) -> tuple[Observation, ...]:
    named = {spelling.name(part, OBSERVATIONS, "observation") for text in texts for part in text.split(",")}
    return tuple(name for name in OBSERVATIONS if name in named)


def _features(texts: list[str]) -> set[str]:
    """Reads names of features that steps can use, as against those that only add to what is judged."""
    usable = tuple(name for name in FEATURES if not name.startswith("observe.") and name != "update_order")
    names = [part.strip() for text in texts for part in text.split(",")]
    for name in names:
        if not spelling.find_name(name, usable):
            raise ValueError(f"'{name}' is not a feature that steps use.{did_you_mean(name, usable)}")
    return {name for name in usable if spelling.find_name(name, tuple(names))}


def _check_folder(folder: Path) -> None:
    """Before any work, and without making it: a run with no findings leaves nothing behind."""
    nearest = next(path for path in (folder, *folder.absolute().parents) if os.path.lexists(path))
    if not nearest.is_dir():
        raise InputError(f"--output: {nearest} is not a folder.")
    if not os.access(nearest, os.W_OK | os.X_OK):
        raise InputError(f"--output: {nearest} cannot be written to.")


@contextmanager
def _progress(most: int | None, seconds: float | None) -> Iterator[Callable[[int], None]]:
    started = time.monotonic()
    with progress_bar("Fuzzing, cases" if most else "Fuzzing, seconds") as show:
        if most:
            yield lambda done: show(done, most)
        else:
            yield lambda done: show(int(time.monotonic() - started), math.ceil(seconds or 0))


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Saving takes a moment, and an impatient second Ctrl-C would lose the findings."""
    previous = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)
