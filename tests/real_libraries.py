"""Asks the adapters of the real libraries for traces."""

import json
import subprocess
import sys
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


def ask(library: str, requests: list[Message]) -> list[Message]:
    require_library(library)
    command = [sys.executable, "-c", QT_HOST] if library == "qt" else script(library)
    lines = "".join(json.dumps(request) + "\n" for request in requests)
    done = subprocess.run(command, cwd=ROOT, input=lines, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]
