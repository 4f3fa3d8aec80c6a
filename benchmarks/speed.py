"""Times whole processes against the project's targets, and prints a Markdown table. Run it on an idle machine."""

import argparse
import compileall
import gzip
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Sequence
from itertools import product
from pathlib import Path

import psutil

from motion_conformance.port import QUIRKS, Port
from motion_conformance.protocol.messages import HELLO_LINE, case_message
from motion_oracle import Append, Case, Create, Join, Preserve, Tick
from motion_oracle import Sequence as SequenceStep

ROOT = Path(__file__).resolve().parent.parent
PACKAGES = ("oracle", "conformance")
RECORDINGS = ROOT / "tests" / "recordings"
GENERATED = RECORDINGS / "litmotion-2.0.2-dotnet.jsonl.gz"
EXTENDED = RECORDINGS / "litmotion-2.0.2-extended-dotnet.jsonl.gz"
CLI = (sys.executable, "-m", "motion_conformance")
PORT = (sys.executable, "-m", "motion_conformance.port")
CORRECTED_PORT = (*PORT, "--corrected", *QUIRKS)
RUNS = 7


def seconds(
    *commands: Sequence[str | Path], stdin: Path = Path(os.devnull), runs: int = RUNS, status: int = 0
) -> list[float]:
    """The median time of each command. They take turns, so that a slow spell of the machine hits them alike."""
    times: list[list[float]] = [[] for _ in commands]
    for _ in range(runs):
        for command, taken in zip(commands, times, strict=True):
            with stdin.open("rb") as source:
                start = time.perf_counter()
                done = subprocess.run(command, stdin=source, stdout=subprocess.DEVNULL)
                taken.append(time.perf_counter() - start)
            if done.returncode != status:
                raise SystemExit(f"{command} did not end with status {status}.")
    return [statistics.median(taken) for taken in times]


def peak_megabytes(command: Sequence[str | Path]) -> float:
    """Resident memory, summed over the process and its workers, sampled every 10 ms."""
    process, peak = psutil.Popen(command, stdout=subprocess.DEVNULL), 0
    while process.poll() is None:
        try:
            peak = max(
                peak, sum(each.memory_info().rss for each in (process, *process.children(recursive=True)))
            )
        except psutil.NoSuchProcess:
            continue
        time.sleep(0.01)
    return peak / 1e6


def transcript(path: Path, messages: Iterable[dict[str, object]]) -> Path:
    port = Port()
    with path.open("w") as file:
        print(json.dumps(port.hello()), file=file)
        for message in messages:
            for line in (message, port.answer(message)):
                print(json.dumps(line, separators=(",", ":")), file=file)
    return path


def long_tick(frames: int) -> Case:
    return Case("frames", (Create(duration=0.01, loops=-1), Tick(1 / 60, frames=frames)))


def long_sequence(children: int, place: type[Append | Join] = Append) -> Case:
    names = [f"c{index}" for index in range(children)]
    motions = [
        Create(motion=name, duration=0.4, delay=0.1, skip_values_during_delay=place is Join) for name in names
    ]
    sequence = SequenceStep(motion="s", items=tuple(map(place, names)))
    return Case(
        "children", (*motions, sequence, Preserve("s"), Tick(0.1, frames=1000 if place is Append else 8))
    )


def row(what: str, measured: str, target: str) -> None:
    print(f"| {what} | {measured} | {target} |", flush=True)


def against_the_port(folder: Path, case_lines: list[bytes]) -> None:
    requests = folder / "requests.jsonl"
    requests.write_bytes(HELLO_LINE + b"".join(case_lines))
    check, narrow, wide = seconds((*CLI, "check", GENERATED), PORT, (*PORT, "--binary64"), stdin=requests)
    row("`check`, 1,641 recorded cases", f"{check:.2f} s", "")
    row("… against the bundled port answering them", f"{check / narrow:.2f} × {narrow:.2f} s", "1.5 ×")
    row("… against that port in plain binary64", f"{check / wide:.2f} × {wide:.2f} s", "1.5 ×")


def for_each_event() -> None:
    def events(path: Path) -> int:
        traces = map(json.loads, gzip.decompress(path.read_bytes()).splitlines()[2::2])
        return sum(len(step["events"]) for trace in traces for step in trace["steps"])

    plain, extended = seconds((*CLI, "check", GENERATED), (*CLI, "check", EXTENDED))
    ratio = extended / events(EXTENDED) / (plain / events(GENERATED))
    row("`check`, 1,500 cases with callbacks and other values", f"{ratio:.2f} × for each event", "2 ×")


def with_failures() -> None:
    for mistake in ("yoyo-is-flip", "no-write-at-creation", "time-counted-from-first-frame"):
        port = (sys.executable, "-m", "motion_conformance.mistakes", mistake)
        (taken,) = seconds((*CLI, "run", "--no-config", "--", *port), status=1)
        row(f"`run` over pipes, with the causes of `{mistake}`", f"{taken:.2f} s", "5 s")


def everyday(folder: Path) -> None:
    paused = Case("paused", (Create(delay=0.5), Tick(0.1, frames=5), Tick(0, frames=1600)))
    files = [transcript(folder / case.id, [case_message(case)]) for case in (long_sequence(12, Join), paused)]
    commands: list[tuple[str, Sequence[str | Path], float]] = [
        ("`run`, the whole suite in process", ["run", "--no-config"], 2),
        ("`run`, the whole suite over pipes", ["run", "--no-config", "--", *PORT], 2),
        ("`laws`, the fixed cases over pipes", ["laws", "--no-config", "--", *CORRECTED_PORT], 5),
        ("`--help`", ["--help"], 0.3),
        ("`eval` of an Elastic ease", ["eval", "--ease", "OutElastic", "0.3"], 0.3),
        (
            "`check`, the eleven-minute recording",
            ["check", RECORDINGS / "litmotion-2.0.2-eleven-minutes.jsonl.gz"],
            2,
        ),
        ("`check`, twelve joined children on a boundary", ["check", files[0]], 1),
        ("`check`, 1,600 paused frames on a delay's boundary", ["check", files[1]], 1),
    ]
    for what, words, target in commands:
        row(what, f"{seconds((*CLI, *words))[0]:.2f} s", f"{target} s")


def laws_on_gsap() -> None:
    """It has the most features of the bundled libraries, and bugs to shrink. Run `npm ci` first."""
    (taken,) = seconds((*CLI, "laws", "--no-config", "--adapter", "gsap"), runs=3, status=1)
    row("`laws`, the fixed cases on GSAP", f"{taken:.2f} s", "10 s")


def at_ten_times(folder: Path, case_lines: list[bytes]) -> None:
    def copies(count: int) -> Iterable[dict[str, object]]:
        return (m | {"id": f"{copy}/{m['id']}"} for copy in range(count) for m in map(json.loads, case_lines))

    sizes: dict[str, list[Iterable[dict[str, object]]]] = {
        "1,641 → 16,410 cases": [copies(count) for count in (1, 10)],
        "39,400 → 394,000 frames in a tick": [[case_message(long_tick(n))] for n in (39_400, 394_000)],
        "12 → 120 children, 1,000 frames": [[case_message(long_sequence(n))] for n in (12, 120)],
    }
    for what, inputs in sizes.items():
        commands = [
            (*CLI, "check", transcript(folder / str(index), each)) for index, each in enumerate(inputs)
        ]
        usual, large = seconds(*commands, runs=3)
        row(
            f"`check`, {what}",
            f"{large / usual:.1f} × the time, {peak_megabytes(commands[1]):.0f} MB",
            "10 ×, 200 MB",
        )


def against_checkout(other: Path, runs: int) -> None:
    """The two take turns. Processor time counts the workers too, and suffers less from a busy machine."""
    elapsed: dict[Path, list[float]] = {ROOT: [], other: []}
    processor: dict[Path, list[float]] = {ROOT: [], other: []}
    for checkout in (ROOT, other) * runs:
        packages = os.pathsep.join(str(checkout / package) for package in PACKAGES)
        start, used = time.perf_counter(), sum(os.times()[:4])
        subprocess.run(
            (*CLI, "check", GENERATED),
            env=os.environ | {"PYTHONPATH": packages},
            stdout=subprocess.DEVNULL,
            check=True,
        )
        elapsed[checkout].append(time.perf_counter() - start)
        processor[checkout].append(sum(os.times()[:4]) - used)
    for what, times, target in (
        (f"`check`, 1,641 recorded cases, against `{other.name}`", elapsed, "1.15 ×"),
        ("… in processor time", processor, ""),
    ):
        ours, theirs = statistics.median(times[ROOT]), statistics.median(times[other])
        row(what, f"{ours / theirs:.2f} × {theirs:.2f} s", target)


def checkout_at(name: str) -> Path:
    folder = Path(name).resolve()
    if folder == ROOT or not all((folder / package).is_dir() for package in PACKAGES):
        raise argparse.ArgumentTypeError(f"{name} is not another checkout of this project")
    return folder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--against", type=checkout_at, metavar="CHECKOUT", help="only time `check` beside that of this folder"
    )
    parser.add_argument("--runs", type=int, default=3 * RUNS, help="how often, with --against")
    arguments = parser.parse_args()
    # As pip does on installing. A checkout has no bytecode where Python is told not to write any.
    for checkout, package in product({ROOT, arguments.against or ROOT}, PACKAGES):
        compileall.compile_dir(checkout / package, quiet=1)
    print("| Measure | Result | Target, at most |\n|---|---|---|", flush=True)
    if arguments.against:
        against_checkout(arguments.against, max(arguments.runs, 1))
        return
    case_lines = gzip.decompress(GENERATED.read_bytes()).splitlines(keepends=True)[1::2]
    with tempfile.TemporaryDirectory() as name:
        against_the_port(Path(name), case_lines)
        for_each_event()
        everyday(Path(name))
        with_failures()
        laws_on_gsap()
        at_ten_times(Path(name), case_lines)
    # In a process of its own, since a child starts with its parent's peak of memory.
    subprocess.run([sys.executable, Path(__file__).with_name("long_recording.py")], check=True)


if __name__ == "__main__":
    main()
