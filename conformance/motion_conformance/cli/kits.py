"""Writes a starter kit: a working adapter around a stand-in for the user's library."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from motion_conformance.errors import InputError, did_you_mean
from motion_conformance.resources import bundled
from motion_conformance.shell import command_line

LANGUAGES = ("python", "javascript", "csharp", "cpp", "rust")
#: Unity's kit is a finished adapter for LitMotion, and only Unity can run it.
_KITS = (*LANGUAGES, "unity")

_ALIASES = {
    "py": "python",
    "js": "javascript",
    "node": "javascript",
    "c#": "csharp",
    "cs": "csharp",
    "dotnet": "csharp",
    "c++": "cpp",
    "cxx": "cpp",
    "rs": "rust",
    "cargo": "rust",
}
#: Files that a kit shares with another folder of `adapters`.
_SHARED = {
    "javascript": ("node/host.mjs", "node/host.d.mts"),
    "csharp": tuple(
        f"kits/unity/Runtime/{name}.cs" for name in ("Doubles", "JsonObject", "JsonReader", "JsonWriter")
    ),
}
_IN_UNITY = (
    "# In Unity, with this folder in the project's Packages: Tools > Motion Conformance > Answer Cases..."
)


def write_kit(language: str, directory: Path) -> list[str]:
    """Writes all of the kit or none of it. Returns the commands to run next, from the current folder."""
    language = _canonical(language)
    sources = _sources(language)
    if taken := [name for name in sources if os.path.lexists(directory / name)]:
        raise InputError(
            f"{directory} already has {', '.join(taken)}. Nothing was written: choose another folder."
        )
    _copy(sources, directory)
    lines = [command_line(command) for command in _commands(language, directory)]
    if language == "unity":
        lines.insert(1, _IN_UNITY)
    return lines


def kit_description(language: str) -> str:
    return "the Unity package for LitMotion" if _canonical(language) == "unity" else "a starter adapter"


def _canonical(language: str) -> str:
    name = _ALIASES.get(language.lower(), language.lower())
    if name not in _KITS:
        raise InputError(f"There is no starter kit for '{language}'.{did_you_mean(language, _KITS)}")
    return name


def _sources(language: str) -> dict[str, Path]:
    """The kit's files, by their paths inside it."""
    adapters = bundled("adapters")
    kit = adapters / "kits" / language
    # pip leaves a __pycache__ in the Python kit.
    files = [path for path in sorted(kit.rglob("*")) if path.is_file() and path.parent.name != "__pycache__"]
    sources = {path.relative_to(kit).as_posix(): path for path in files}
    sources |= {Path(shared).name: adapters / shared for shared in _SHARED.get(language, ())}
    return dict(sorted(sources.items()))


def _copy(sources: dict[str, Path], directory: Path) -> None:
    written: list[Path] = []
    try:
        for name, source in sources.items():
            target = directory / name
            target.parent.mkdir(parents=True, exist_ok=True)
            with target.open("xb") as file:
                written.append(target)
                file.write(source.read_bytes())
    except OSError as error:
        # Half a kit would make the next attempt refuse the folder.
        for path in written:
            with suppress(OSError):
                path.unlink()
        raise InputError(f"Cannot write the kit to {directory}: {error.strerror}.") from error


def _commands(language: str, directory: Path) -> list[list[str]]:
    def path(*parts: str) -> str:
        text = str(directory.joinpath(*parts))
        # A tool would take a leading dash for an option.
        return os.path.join(os.curdir, text) if text.startswith("-") else text

    run = ["motion-conformance", "run", "--"]
    program = "adapter.exe" if os.name == "nt" else "adapter"
    match language:
        case "python":
            return [[*run, "python" if shutil.which("python") else "python3", path("adapter.py")]]
        case "javascript":
            return [[*run, "node", path("adapter.mjs")]]
        case "csharp":
            return [
                ["dotnet", "build", path("Adapter.csproj"), "--output", path("bin")],
                [*run, "dotnet", path("bin", "Adapter.dll")],
            ]
        case "rust":
            # The target folder is named, since a setting of Cargo's can move it.
            return [
                ["cargo", "build", "--manifest-path", path("Cargo.toml"), "--target-dir", path("target")],
                [*run, path("target", "debug", program)],
            ]
        case "unity":
            return [
                ["motion-conformance", "export", "--features", "all", "--output", "cases.jsonl"],
                ["motion-conformance", "run", "--answers", "answers.jsonl"],
            ]
        case _:
            return [
                ["cmake", "-S", path(), "-B", path("build")],
                ["cmake", "--build", path("build")],
                [*run, path("build", program)],
            ]
