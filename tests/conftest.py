import json
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from motion_conformance.cli import main

pytest_plugins = ["pytester"]

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_configure(config):
    """Leaves out the evidence runs, unless the command names a path or gives its own `-m`."""
    if config.args_source is pytest.Config.ArgsSource.TESTPATHS and not config.option.markexpr:
        config.option.markexpr = "not evidence"


@dataclass
class Finished:
    status: int
    out: str
    err: str
    report: dict | None = None

    @property
    def cases(self):
        return {case["id"]: case for case in self.report["cases"]}

    @property
    def outcomes(self):
        return {case["id"]: case["outcome"] for case in self.report["cases"]}

    @property
    def problems(self):
        return [(problem["kind"], problem["case"]) for problem in self.report["problems"]]


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    """Runs a command in an empty project folder. With `report=True`, also reads its JSON report."""
    (tmp_path / ".git").mkdir(exist_ok=True)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", list(sys.path))
    monkeypatch.setenv("MOTION_CONFORMANCE_DEBUG", "1")

    def run(command, *words, report=False):
        saved = tmp_path / "latest-report.json"
        saved.unlink(missing_ok=True)
        try:
            status = main([command, *(["--json", str(saved)] if report else []), *map(str, words)])
        except SystemExit as exit_request:
            status = exit_request.code
        return Finished(
            status, *capsys.readouterr(), json.loads(saved.read_bytes()) if saved.exists() else None
        )

    return run


@pytest.fixture
def write(tmp_path):
    def write_file(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).lstrip("\n").encode())
        return Path(name)

    return write_file
