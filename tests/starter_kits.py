"""Makes and builds a starter kit, with the commands that a user is given."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pytest

from command_lines import words_of
from motion_conformance.cli.kits import LANGUAGES
from toolchains import ROOT, require, require_cpp_compiler

# A space and an accent, as in many a home folder.
FOLDER = "my café"
TOOLS = {"python": (), "javascript": ("node",), "csharp": ("dotnet",), "cpp": ("cmake",), "rust": ("cargo",)}
#: Compiling a kit takes too long for the quick tests.
KITS = [
    pytest.param(language, marks=() if language in ("python", "javascript") else pytest.mark.evidence)
    for language in LANGUAGES
]
PROGRAMS = ("dotnet ", "cmake ", "cargo ", "motion-conformance run ")
ENVIRONMENT = {
    **os.environ,
    "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
    # No build server may outlive the tests.
    "MSBUILDDISABLENODEREUSE": "1",
    "UseSharedCompilation": "false",
}
NAMED = ROOT / "tests" / "recordings" / "litmotion-2.0.2-named.jsonl"
CREATE = json.loads(NAMED.read_text(encoding="utf-8").splitlines()[1])["steps"][0]


def execute(command: list[str], folder: Path, stdin: bytes = b"", **variables: str) -> bytes:
    done = subprocess.run(
        command, cwd=folder, env=ENVIRONMENT | variables, input=stdin, capture_output=True, timeout=300
    )
    assert done.returncode == 0, (done.stdout + done.stderr).decode(errors="replace")
    return done.stdout


@dataclass(frozen=True)
class Kit:
    home: Path
    adapter: list[str]

    def answers(self, requests: str, **variables: str) -> list[Any]:
        output = execute(self.adapter, self.home, requests.encode(), **variables)
        return [json.loads(line) for line in output.splitlines()]


def built(language: str, home: Path, replacement: tuple[Path, str] | None = None) -> Kit:
    """`replacement` is a file, and the file of the kit whose place it takes."""
    require(*TOOLS[language])
    if language == "cpp":
        require_cpp_compiler()
    printed = execute(["motion-conformance", "init", language, FOLDER], home).decode()
    if replacement:
        shutil.copyfile(replacement[0], home / FOLDER / replacement[1])
    commands = [line.strip() for line in printed.splitlines() if line.strip().startswith(PROGRAMS)]
    *build, run = map(words_of, commands)
    for command in build:
        execute(command, home)
    assert run[:3] == ["motion-conformance", "run", "--"]
    return Kit(home, run[3:])


def case(*steps: dict[str, Any], id: str = "c", ensure_ascii: bool = True) -> str:
    return json.dumps({"type": "case", "id": id, "steps": steps}, ensure_ascii=ensure_ascii) + "\n"
