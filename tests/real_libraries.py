"""Asks the adapters of the real libraries for traces."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

from motion_conformance.resources import bundled
from toolchains import ROOT, require_module, require_node_package

Message = dict[str, Any]

PACKAGES = {
    "gsap": "gsap",
    "animejs": "animejs",
    "tweenjs": "@tweenjs/tween.js",
    "motion": "motion",
    "phaser": "phaser",
}
LIBRARIES = (*PACKAGES, "qt")

NAMED = ROOT / "tests" / "recordings" / "litmotion-2.0.2-named.jsonl"
CREATE = json.loads(NAMED.read_text(encoding="utf-8").splitlines()[1])["steps"][0] | {"loops": 1}

# On a worker thread, as the runner calls it, and in a process of its own to show up a crash at exit.
QT_HOST = """
import json, sys, threading
from motion_conformance.adapters.qt import QtAdapter

def serve():
    adapter = QtAdapter()
    for request in map(json.loads, sys.stdin):
        print(json.dumps(adapter.hello() if request["type"] == "hello" else adapter.answer(request)))

threading.Thread(target=serve).start()
"""


def require_library(library: str) -> None:
    if library == "qt":
        require_module("PySide6", extra="reports")
    else:
        require_node_package(PACKAGES[library])


def script(library: str) -> list[str]:
    return ["node", str(bundled("adapters") / "node" / f"{library}.mjs")]


def converse(library: str, requests: list[Message], project: Path = ROOT) -> subprocess.CompletedProcess[str]:
    """Runs the adapter on the copy of the library that `project` has."""
    require_library(library)
    command = [sys.executable, "-c", QT_HOST] if library == "qt" else script(library)
    lines = "".join(json.dumps(request) + "\n" for request in requests)
    return subprocess.run(
        command, cwd=project, input=lines, capture_output=True, encoding="utf-8", timeout=120
    )


def ask(library: str, requests: list[Message], project: Path = ROOT) -> list[Message]:
    done = converse(library, requests, project)
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]


def create(**fields: object) -> Message:
    return {**CREATE, "skip_values_during_delay": bool(fields.get("delay")), **fields}


def tick(dt: float, frames: int = 1, time_scale: float = 1) -> Message:
    return {"op": "tick", "dt": dt, "frames": frames, "time_scale": time_scale}


def names(*entries: Message) -> list[str]:
    return [event["event"] for entry in entries for event in entry["events"]]


def held(*entries: Message) -> Any:
    return [event["value"] for entry in entries for event in entry["events"] if "value" in event][-1]
