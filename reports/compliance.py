"""Each real library against the suite: its baseline, its report and its column of the matrix."""

from workbench import LIBRARIES, Workbench, cli, in_parallel


def make(bench: Workbench) -> None:
    results = {name: bench.scratch / f"{name}.json" for name in LIBRARIES}
    baselines = {name: bench.folder / f"{name}.baseline.yaml" for name in LIBRARIES}

    def run(name: str) -> None:
        gate = ("--baseline", str(baselines[name]), "--update-baseline")
        outputs = ("--json", str(results[name]), "--markdown", str(bench.folder / f"{name}.md"))
        cli("run", "--no-config", "--adapter", name, *gate, *outputs)

    in_parallel(run, LIBRARIES)
    bench.columns += results.values()
    bench.baselines += baselines.values()
