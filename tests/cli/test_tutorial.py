"""Follows the tutorial: makes its edits, runs its commands, and compares what they print."""

import os
import re
import shlex
import sys
from pathlib import Path

from motion_conformance.shell import command_line

TUTORIAL = Path(__file__).parents[2] / "docs" / "tutorial.md"


def apply_edit(block):
    header, *lines = block.splitlines(keepends=True)
    file = Path(header.removeprefix("--- ").strip())
    old, new = ("".join(line[1:] for line in lines if line[0] in kept) for kept in (" -", " +"))
    text = file.read_text("utf-8")
    assert text.count(old) == 1, block
    file.write_text(text.replace(old, new), "utf-8")


def test_the_tutorial_works_as_written(cli):
    statuses = []
    for kind, block in re.findall(
        r"```(console|diff)\n(.*?)```", TUTORIAL.read_text(encoding="utf-8"), re.DOTALL
    ):
        if kind == "diff":
            apply_edit(block)
            continue
        for command, shown in re.findall(
            r"^\$ motion-conformance (.*)\n((?:[^$].*\n)*)", block, re.MULTILINE
        ):
            result = cli(*shlex.split(command.replace("-- python", f"-- {shlex.quote(sys.executable)}")))
            printed = result.out.replace(command_line([sys.executable]), "python").replace(os.sep, "/")
            pattern = ".*".join(re.escape(part.strip("\n")) for part in shown.split("…"))
            assert re.match(pattern, printed, re.DOTALL), printed + result.err
            statuses.append(result.status)
    assert statuses == [0, 0, 0, 1, 0, 0, 1, 0]
