"""Checks generated recordings as long as a game, and prints rows of a Markdown table. `speed.py` runs it too.

Each is ten minutes at 144 frames a second: a step for each frame, ten motions alive at once, every observation.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from motion_conformance.port import Port
from motion_conformance.protocol.messages import case_message
from motion_oracle import EASES, Case, Create, Tick
from motion_oracle.model import Step

RATE = 144
FRAMES = 10 * 60 * RATE
ALIVE = 10


def game(motions: int) -> Case:
    steps: list[Step] = []
    duration = ALIVE * FRAMES / motions / RATE
    for index in range(motions):
        steps.append(Create(f"m{index}", end=100, duration=duration, ease=EASES[index % len(EASES)]))
        steps += [Tick(1 / RATE)] * ((index + 1) * FRAMES // motions - index * FRAMES // motions)
    return Case("game", tuple(steps))


def record(motions: int, path: Path, wrong: Path | None = None) -> None:
    """`wrong` gets the same recording with one wrong value near its end."""
    port, case = Port(), case_message(game(motions))
    answer = port.answer(case)
    _write(path, port.hello(), case, answer)
    if wrong:
        answer["steps"][-10]["events"][0]["value"] += 0.5
        _write(wrong, port.hello(), case, answer)


def _write(path: Path, *messages: dict[str, Any]) -> None:
    with path.open("w") as file:
        for message in messages:
            print(json.dumps(message, separators=(",", ":")), file=file)


def cost_of_checking(path: Path, status: int) -> tuple[float, float]:
    """CPU seconds, and peak megabytes."""
    process = subprocess.Popen(
        [sys.executable, "-m", "motion_conformance", "check", path], stdout=subprocess.DEVNULL
    )
    _, ending, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(ending) != status:
        raise SystemExit(f"Checking {path.name} did not end with status {status}.")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        few, many, wrong = (Path(name, file) for file in ("200.jsonl", "2000.jsonl", "wrong.jsonl"))
        # In processes of their own, since a child starts with its parent's peak of memory.
        for arguments in (["200", few], ["2000", many, wrong]):
            subprocess.run([sys.executable, __file__, *map(str, arguments)], check=True)
        (base, small), (cpu, large), (late, largest) = map(cost_of_checking, (few, many, wrong), (0, 0, 1))
    print(
        f"| `check`, ten minutes of a game with 200 motions | {base:.1f} s of CPU, {small:.0f} MB | 300 MB |"
    )
    print(f"| … with 2,000 motions | {cpu / base:.2f} × that, {large:.0f} MB | 2 ×, 300 MB |")
    print(
        f"| … and one wrong value near the end | {late / cpu:.2f} × the pass, {largest:.0f} MB | 2 ×, 300 MB |"
    )


if __name__ == "__main__":
    if len(sys.argv) > 1:
        record(int(sys.argv[1]), *map(Path, sys.argv[2:]))
    else:
        main()
