"""From an adapter's name to a connection."""

import importlib
import runpy
import shutil
import sys
import sysconfig
from collections.abc import Callable
from functools import reduce
from pathlib import Path
from types import ModuleType
from typing import Any

from ..errors import HandshakeError, did_you_mean
from ..protocol.adapter import Adapter
from ..resources import bundled
from .connection import Connection

ENTRY_POINT_GROUP = "motion_conformance.adapters"
NODE_ADAPTERS = ("gsap", "animejs", "tweenjs", "motion", "phaser")
_PYTHON_ADAPTERS = {"port": "motion_conformance.port:Port", "qt": "motion_conformance.adapters.qt:QtAdapter"}


def connect(
    name: str | None, command: tuple[str, ...], timeout: float, folder: Path, show_log: bool
) -> Connection:
    """`folder` is where a command runs, and where a module or a Node library is looked for."""
    if name in NODE_ADAPTERS:
        if shutil.which("node") is None:
            raise HandshakeError(f"The {name} adapter needs Node.js, and 'node' is not on PATH.")
        command = ("node", str(bundled("adapters") / "node" / f"{name}.mjs"))
    if command:
        from .child import ChildConnection

        return ChildConnection(command, timeout, folder, show_log)
    from .in_process import InProcessConnection

    reference = name or "port"
    loader = _Loader(_PYTHON_ADAPTERS.get(reference, reference), folder)
    return InProcessConnection(lambda: instance_of(loader.load()), timeout, show_log)


class _Loader:
    """Loads a project's modules anew for each start, since a library's state can live in them."""

    def __init__(self, reference: str, folder: Path) -> None:
        self._reference, self._folder = reference, folder
        self._loaded_before = set(sys.modules)

    def load(self) -> Any:
        added = [name for name in list(sys.modules) if name not in self._loaded_before]
        # Native code cannot be loaded twice, so a package that has any stays as it is.
        kept = {name.partition(".")[0] for name in added if not _is_project_source(sys.modules[name])}
        for name in added:
            if name.partition(".")[0] not in {*kept, *self._loaded_before}:
                del sys.modules[name]
        return _load(self._reference, self._folder)


def _is_project_source(module: ModuleType) -> bool:
    file = Path(getattr(module, "__file__", None) or "")
    is_installed = not {"site-packages", "dist-packages"}.isdisjoint(file.parts)
    return file.suffix == ".py" and not is_installed and not file.is_relative_to(sysconfig.get_path("stdlib"))


def instance_of(target: Adapter | Callable[[], Adapter]) -> Adapter:
    """A class or a function makes a new adapter at each start; any other object is the adapter."""
    made: Any = target
    if isinstance(made, type) or (callable(made) and not hasattr(made, "answer")):
        made = made()
    if not (hasattr(made, "hello") and hasattr(made, "answer")):
        raise HandshakeError(
            f"A {type(made).__name__} is no adapter: it needs the methods hello() and answer(case)."
        )
    adapter: Adapter = made
    return adapter


def _load(reference: str, folder: Path) -> Any:
    source, colon, attribute = reference.rpartition(":")
    if not colon:
        return _load_entry_point(reference)
    is_file = source.endswith(".py")
    home = str((folder / source).parent if is_file else folder)
    if not source.startswith("motion_conformance.") and sys.path[:1] != [home]:
        sys.path.insert(0, home)
    try:
        names = runpy.run_path(str(folder / source)) if is_file else vars(importlib.import_module(source))
    except (ModuleNotFoundError, FileNotFoundError) as error:
        if getattr(error, "name", None) in ("PySide6", "shiboken6"):
            raise HandshakeError(
                "PySide6 is not installed. Install it with: pip install PySide6-Essentials"
            ) from None
        raise HandshakeError(f"The adapter '{reference}' cannot be loaded: {error}.") from None
    first, *rest = attribute.split(".")
    if first not in names:
        public = (name for name in names if not name.startswith("_"))
        raise HandshakeError(f"{source} has nothing named '{first}'.{did_you_mean(first, public)}")
    return reduce(getattr, rest, names[first])


def _load_entry_point(name: str) -> Any:
    from importlib.metadata import entry_points

    installed = entry_points(group=ENTRY_POINT_GROUP)
    if name not in installed.names:
        advice = did_you_mean(name, (*_PYTHON_ADAPTERS, *NODE_ADAPTERS, *sorted(installed.names)))
        raise HandshakeError(
            f"There is no adapter named '{name}'.{advice} Your own is module:name, or follows '--'."
        )
    return installed[name].load()
