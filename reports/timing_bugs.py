"""Each real library, and LitMotion's recorded answers, against the laws: baselines, reports and their matrix."""

from workbench import LIBRARIES, Workbench, cli, in_parallel

_SOURCES = {
    "litmotion": ("--answers", "tests/recordings/litmotion-2.0.2-laws-answers.jsonl.gz"),
    **{name: ("--adapter", name) for name in LIBRARIES},
}


def make(bench: Workbench) -> None:
    results = {name: bench.scratch / f"{name}-laws.json" for name in _SOURCES}
    baselines = {name: bench.folder / f"{name}-laws.baseline.yaml" for name in _SOURCES}

    def run(name: str) -> None:
        gate = ("--baseline", str(baselines[name]), "--update-baseline", "--accept-errors")
        outputs = ("--json", str(results[name]), "--markdown", str(bench.folder / f"{name}-laws.md"))
        cli("laws", "--no-config", *_SOURCES[name], *gate, *outputs)

    in_parallel(run, _SOURCES)
    cli("matrix", *results.values(), "--markdown", bench.folder / "laws-matrix.md")
    bench.baselines += baselines.values()
