"""Tools that some tests need. A missing one skips the test on a person's machine, and fails it in CI."""

import os
import shutil
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

import pytest

ROOT = Path(__file__).resolve().parent.parent


def require(*tools: str) -> None:
    """Each tool must be on PATH."""
    for tool in tools:
        if shutil.which(tool) is None:
            missing(f"{tool} is not on PATH; install it, or run `source .ci/toolchains`")


def require_cpp_compiler() -> None:
    # On Windows, CMake finds Visual Studio without PATH.
    if os.name != "nt" and not any(map(shutil.which, ("c++", "g++", "clang++"))):
        missing("no C++ compiler is on PATH; install one, or run `source .ci/toolchains`")


def require_node_package(name: str) -> None:
    require("node")
    if not (ROOT / "node_modules" / name).is_dir():
        missing(f"the npm package {name} is not installed; run `npm ci`")


def require_module(name: str, extra: str) -> None:
    if find_spec(name) is None:
        missing(f"{name} is not installed; run `pip install -e '.[{extra}]'`")


def missing(reason: str) -> NoReturn:
    if os.environ.get("CI"):
        pytest.fail(f"Nothing may be skipped in CI, but {reason}", pytrace=False)
    pytest.skip(reason)
