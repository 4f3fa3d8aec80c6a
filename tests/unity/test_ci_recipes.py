"""The commands for CI in docs/unity.md never judge the answers of an earlier run."""

import os
import re
import subprocess

import pytest

from toolchains import ROOT

PAGE = (ROOT / "docs" / "unity.md").read_text(encoding="utf-8")


def recipes(language):
    blocks = re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)
    return [block for block in blocks if "-executeMethod" in block]


@pytest.mark.skipif(os.name == "nt", reason="needs sh")
@pytest.mark.parametrize("recipe", recipes("sh"), ids=["editor", "player"])
@pytest.mark.parametrize("unity_status", [0, 1])
def test_old_answers_do_not_pass_when_unity_writes_none(recipe, unity_status, tmp_path):
    programs = {
        "Unity": f"touch started; exit {unity_status}",
        "player/MotionConformance.x86_64": "exit 0",
        "motion-conformance": '[ "$1" != run ] || [ -e answers.jsonl ]',
    }
    for name, script in programs.items():
        program = tmp_path / name
        program.parent.mkdir(exist_ok=True)
        program.write_text(f"#!/bin/sh\n{script}\n", encoding="utf-8")
        program.chmod(0o755)
    (tmp_path / "answers.jsonl").touch()
    environment = {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(["sh", "-c", recipe], cwd=tmp_path, env=environment)
    assert (tmp_path / "started").exists()
    assert done.returncode == 1


def test_powershell_waits_for_unity_and_stops_if_it_fails():
    [recipe] = recipes("powershell")
    lines = recipe.replace("`\n", "").splitlines()
    [unity] = [index for index, line in enumerate(lines) if line.startswith("Unity")]
    assert any("Remove-Item answers.jsonl" in line for line in lines[:unity])
    assert lines[unity].endswith("| Out-Host")
    assert lines[unity + 1] == "if ($LASTEXITCODE) { exit $LASTEXITCODE }"


@pytest.mark.parametrize("recipe", recipes("sh") + recipes("powershell"), ids=["editor", "player", "windows"])
def test_unity_shows_its_log_and_is_told_its_platform(recipe):
    assert re.search(r"^Unity.* -logFile - .*-buildTarget \w", recipe, re.MULTILINE)
