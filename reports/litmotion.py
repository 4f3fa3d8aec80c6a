"""LitMotion itself, from its recorded answers: its report, its column of the matrix, and what 2.0.2 changed."""

from pathlib import Path

from workbench import Workbench, cli

# A report is written whatever the verdict. The tests require that 2.0.2 passes.
_ANY_VERDICT = (0, 1)
_NEVER_RUN = """
## What was never run

These answers were recorded outside Unity, so without Burst, IL2CPP, the job system or Unity's native containers.
The adapter also [never runs](../docs/unity.md#what-is-never-run) LitMotion's hooks in the player loop, its bindings to
Unity objects, or awaiting. The schedulers and `MotionDispatcher.Update` were checked only for their choice of
clock and phase.
"""


def make(bench: Workbench) -> None:
    report = bench.folder / "litmotion.md"
    current = _judge(bench, "2.0.2", "--markdown", report)
    report.write_bytes(report.read_bytes() + _NEVER_RUN.encode())
    previous = _judge(bench, "2.0.1")
    cli("diff", previous, current, "--markdown", bench.folder / "litmotion-diff.md", statuses=_ANY_VERDICT)
    bench.columns.append(current)


def _judge(bench: Workbench, version: str, *reports: str | Path) -> Path:
    # Reports show the path as it is given, so it is relative to the root, where commands run.
    answers = f"tests/recordings/litmotion-{version}-dotnet-answers.jsonl.gz"
    results = bench.scratch / f"litmotion-{version}.json"
    cli("run", "--no-config", "--answers", answers, "--json", results, *reports, statuses=_ANY_VERDICT)
    return results
