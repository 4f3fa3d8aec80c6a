"""What the parts of make.py share."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

ROOT = Path(__file__).resolve().parent.parent
LIBRARIES = ("gsap", "animejs", "tweenjs", "motion", "phaser", "qt")

_Item = TypeVar("_Item")


@dataclass
class Workbench:
    #: Holds the baselines, and takes the reports.
    folder: Path
    #: For files that are not published.
    scratch: Path
    #: The JSON results that make up the matrix, in the order of its columns.
    columns: list[Path] = field(default_factory=list)
    #: The baselines in which every rule needs a reason.
    baselines: list[Path] = field(default_factory=list)


def cli(*arguments: str | Path, statuses: tuple[int, ...] = (0,)) -> str:
    """Runs motion-conformance, and returns what it printed. Any other exit status ends the script."""
    command = [sys.executable, "-m", "motion_conformance", *arguments]
    # The Node adapters look for their libraries in the working directory.
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    if done.returncode not in statuses:
        sys.exit(done.stdout + done.stderr)
    return done.stdout


def in_parallel(work: Callable[[_Item], object], items: Iterable[_Item]) -> None:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(work, items))
