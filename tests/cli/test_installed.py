"""Every command works from a wheel, outside the checkout."""

import json
import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from toolchains import ROOT, require_node_package
from transcript_data import NAMED

pytestmark = pytest.mark.evidence


def call(*command, cwd, status=0):
    finished = subprocess.run(
        list(map(str, command)), cwd=cwd, capture_output=True, encoding="utf-8", check=False
    )
    assert finished.returncode == status, finished.stdout[-2000:] + finished.stderr
    return finished.stdout


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    """The scripts folder of a new environment that has the wheel and its dependencies, and nothing else."""
    folder = tmp_path_factory.mktemp("installed")
    call(
        sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", folder, ROOT, cwd=folder
    )
    venv.create(folder / "env")
    found = Path(sysconfig.get_path("scripts", "venv", {"base": folder / "env"}))
    python = found / ("python.exe" if os.name == "nt" else "python")
    call(
        sys.executable,
        "-m",
        "pip",
        "--python",
        python,
        "install",
        "--quiet",
        *folder.glob("*.whl"),
        cwd=folder,
    )
    return found


def test_every_command_works_from_the_wheel(scripts, tmp_path):
    def command(*words, **options):
        return call(scripts / "motion-conformance", *words, **{"cwd": tmp_path} | options)

    home = call(
        scripts / "python",
        "-c",
        "from motion_conformance.resources import bundled; print(bundled('fixtures'))",
        cwd=tmp_path,
    )
    assert not Path(home.strip()).is_relative_to(ROOT / "fixtures")
    reports = [
        word
        for name in ("json", "junit", "markdown", "html", "badge")
        for word in (f"--{name}", f"out.{name}")
    ]
    assert command("run", *reports).endswith("Conforms.\n")
    cases = json.loads((tmp_path / "out.json").read_bytes())["cases"]
    assert len(cases) == len(
        call(sys.executable, "-m", "motion_conformance", "list", cwd=tmp_path).splitlines()
    )
    exported = command("export", "--features", "all")
    assert len(exported.splitlines()) == len(command("list").splitlines()) + 1 == len(cases) + 1
    assert "69 passed" in command("check", NAMED)
    assert "0.4375" in command("eval", "--ease", "OutQuad", "0.25")
    assert "Worked example" in command("explain", "progress.yoyo")
    assert "Conforms." in command("report", "out.json")
    assert "<table" in command("matrix", "out.json", "--html", "-")
    assert command("diff", "out.json", "out.json")
    assert "passed" in command("fuzz", "--cases", "20", "--seed", "1")
    for name in ("protocol", "fixtures", "results"):
        assert "$defs" in json.loads(command("schema", name))
    for language in ("python", "javascript", "csharp", "cpp", "rust"):
        command("init", language, language)
        kit = {file.name for file in (ROOT / "adapters" / "kits" / language).iterdir() if file.is_file()}
        assert {file.name for file in (tmp_path / language).iterdir()} >= kit
    assert "The adapter works" in command("smoke", "--", sys.executable, "python/adapter.py")
    require_node_package("gsap")
    assert "Conforms" in command("run", "--adapter", "gsap", "--rule", "ease.quad", cwd=ROOT)
