"""Runs crowds of linked motions as fixtures, and prints a Markdown table of the processor time that each takes."""

import argparse
import os
import runpy
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CROWDS = runpy.run_path(str(ROOT / "tests" / "crowds.py"))
PORTS = {
    "Bundled port": (),
    "JavaScript port": ("--", "node", str(ROOT / "adapters" / "javascript-port" / "adapter.mjs")),
}
#: The size that must pass in time, the frames, and the sizes whose times are compared.
SIZES = {
    "on_one_target": (50, 60, (50, 500)),
    "relay": (200, 1400, (20, 200)),
    "ring": (50, 60, (50, 500)),
    "race": (12, 60, ()),
}
MOST_SECONDS, MOST_GROWTH = 10, 15


def processor_seconds(shape: str, count: int, frames: int, port: tuple[str, ...]) -> float:
    """Of the whole command, with its adapter."""
    with tempfile.TemporaryDirectory() as folder:
        path = CROWDS["fixture_file"](Path(folder), CROWDS[shape](count, frames))
        command = (
            sys.executable,
            "-m",
            "motion_conformance",
            "run",
            "--no-config",
            "--fixtures",
            path,
            *port,
        )
        before = sum(os.times()[2:4])
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        return sum(os.times()[2:4]) - before


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="the least time of this many counts")
    runs, is_met = max(parser.parse_args().runs, 1), True
    print(f"| Crowd | {' | '.join(PORTS)} | Target, at most |\n|---|---|---|---|", flush=True)
    for shape, (count, frames, compared) in SIZES.items():
        times = [
            {
                n: min(processor_seconds(shape, n, frames, port) for _ in range(runs))
                for n in {count, *compared}
            }
            for port in PORTS.values()
        ]
        rows = [(f"{count} motions, {frames:,} frames", [each[count] for each in times], MOST_SECONDS, "s")]
        if compared:
            few, many = compared
            rows.append(
                (f"{few} → {many} motions", [each[many] / each[few] for each in times], MOST_GROWTH, "×")
            )
        for what, figures, most, unit in rows:
            cells = " | ".join(f"{figure:.1f} {unit}" for figure in figures)
            print(f"| {shape.replace('_', ' ').capitalize()}, {what} | {cells} | {most} {unit} |", flush=True)
            is_met &= max(figures) <= most
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
