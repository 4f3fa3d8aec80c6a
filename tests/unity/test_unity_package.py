"""The package that `init unity` writes: it compiles as Unity would lay it out, and its JSON is exact."""

import json
import math
import random
import re
import struct
import subprocess
import sys
from decimal import Decimal, localcontext
from functools import cache
from pathlib import Path

import pytest

from toolchains import require

pytestmark = pytest.mark.evidence

HERE = Path(__file__).parent
#: Each declared assembly but LitMotion, after those that it needs.
DECLARED = ("UnityEngine", "UnityEditor", "Unity.Burst", "Unity.Collections")
#: Declarations have members without bodies, which the compiler warns of.
DECLARING = ("-target:library", "-nowarn:0626,0649,0824")


@cache
def sdk():
    require("dotnet")
    listed = subprocess.run(
        ["dotnet", "--list-sdks"], capture_output=True, encoding="utf-8", check=True
    ).stdout
    number, folder = re.findall(r"(\S+) \[(.+)\]", listed)[-1]
    return Path(folder, number)


def compile_csharp(output, sources, references=(), options=("-target:library",)):
    """Compiles C# 9, as Unity 2021.3 does, against the part of .NET that Unity also has."""
    framework = max((sdk().parent.parent / "packs" / "Microsoft.NETCore.App.Ref").glob("*/ref/net*"))
    parts = ("Runtime", "Runtime.Numerics", "Collections", "Linq", "Text.RegularExpressions", "Console")
    libraries = [*(framework / f"System.{part}.dll" for part in parts), *references]
    command = [
        "dotnet",
        sdk() / "Roslyn" / "bincore" / "csc.dll",
        "-nologo",
        "-langversion:9",
        "-warnaserror",
    ]
    command += [*options, f"-out:{output}", *(f"-reference:{library}" for library in libraries), *sources]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return output


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    folder = tmp_path_factory.mktemp("unity") / "Packages" / "motion conformance"
    subprocess.run([sys.executable, "-m", "motion_conformance", "init", "unity", folder], check=True)
    return folder


def assemblies(package, symbols):
    """The definitions that Unity compiles with these symbols, each with its sources, in the order of need."""
    for folder in ("Runtime", "Player", "Editor"):
        [file] = (package / folder).glob("*.asmdef")
        definition = json.loads(file.read_bytes())
        constraints = definition.get("defineConstraints", [])
        if definition.get("includePlatforms") == ["Editor"]:
            constraints.append("UNITY_EDITOR")
        if all(symbols & set(constraint.split(" || ")) for constraint in constraints):
            yield definition, list(file.parent.glob("*.cs"))


def symbol_of_the_player(package):
    build = (package / "Editor" / "PlayerBuild.cs").read_text(encoding="utf-8")
    [constant] = re.findall(r"extraScriptingDefines = new\[\] \{ (\w+) \}", build)
    [symbol] = re.findall(rf'const string {constant} = "(\w+)"', build)
    return symbol


@pytest.fixture(scope="module")
def declared(tmp_path_factory):
    folder = tmp_path_factory.mktemp("declared")
    built = {}
    for name in DECLARED:
        source = HERE / "declarations" / f"{name}.cs"
        built[name] = compile_csharp(folder / f"{name}.dll", [source], built.values(), DECLARING)
    return built


def compile_package(package, declared, symbols, folder):
    """Returns the assemblies that were built, LitMotion's first, and the sources that went into them."""
    define = f"-define:{';'.join(symbols)}"
    [joined] = package.rglob("*.asmref")
    name = json.loads(joined.read_bytes())["reference"]
    compiled = list(joined.parent.glob("*.cs"))
    sources = [HERE / "declarations" / f"{name}.cs", *compiled]
    built = {name: compile_csharp(folder / f"{name}.dll", sources, declared.values(), (*DECLARING, define))}
    for definition, sources in assemblies(package, symbols):
        # An assembly that goes into a player cannot see the editor.
        editor = ["UnityEditor"] if definition.get("includePlatforms") == ["Editor"] else []
        references = [
            (declared | built)[name] for name in ("UnityEngine", *editor, *definition["references"])
        ]
        output = folder / f"{definition['name']}.dll"
        built[definition["name"]] = compile_csharp(output, sources, references, ("-target:library", define))
        compiled += sources
    return built, compiled


def test_the_editor_compiles_the_whole_package(package, declared, tmp_path):
    _, compiled = compile_package(package, declared, {"UNITY_EDITOR", "UNITY_2022_1_OR_NEWER"}, tmp_path)
    assert sorted(compiled) == sorted(package.rglob("*.cs"))


def test_the_answering_player_has_the_adapter(package, declared, tmp_path):
    built, _ = compile_package(package, declared, {"ENABLE_IL2CPP", symbol_of_the_player(package)}, tmp_path)
    assert list(built) == ["LitMotion", "MotionConformance", "MotionConformance.Player"]


def test_nothing_of_the_package_is_in_a_build_of_the_game(package, declared, tmp_path):
    built, _ = compile_package(package, declared, {"ENABLE_IL2CPP", "DEVELOPMENT_BUILD"}, tmp_path)
    assert list(built) == ["LitMotion"]
    assert b"MotionConformance" not in built["LitMotion"].read_bytes()


def test_building_the_player_keeps_a_server_project_a_server(package):
    build = (package / "Editor" / "PlayerBuild.cs").read_text(encoding="utf-8")
    assert "subtarget = Subtarget(target)" in build
    assert "Standalone => (int)EditorUserBuildSettings.standaloneBuildSubtarget" in build


@pytest.fixture(scope="module")
def echo(package, tmp_path_factory):
    folder = tmp_path_factory.mktemp("echo")
    sources = [HERE / "Echo.cs", package / "Runtime" / "Doubles.cs", *package.glob("Runtime/Json*.cs")]
    program = compile_csharp(folder / "echo.dll", sources, options=())
    framework = {"name": "Microsoft.NETCore.App", "version": "8.0.0"}
    settings = {"runtimeOptions": {"framework": framework, "rollForward": "LatestMajor"}}
    (folder / "echo.runtimeconfig.json").write_text(json.dumps(settings))

    def run(*lines):
        done = subprocess.run(["dotnet", program], input="\n".join(lines).encode(), capture_output=True)
        assert done.returncode == 0, done.stderr
        return [json.loads(line, parse_int=float) for line in done.stdout.decode("ascii").splitlines()]

    return run


def hard_numbers():
    """Doubles of every size, and the ties halfway to their neighbours."""
    generator = random.Random(1)
    drawn = [struct.unpack("d", generator.randbytes(8))[0] for _ in range(1000)]
    doubles = [x for x in drawn if math.isfinite(x)] + [generator.uniform(0, 10) for _ in range(1000)]
    doubles += [0.0, -0.0, 5e-324, sys.float_info.min, *(2.0**power for power in range(-1074, 1024, 7))]
    with localcontext(prec=1200):
        ties = [str((Decimal(x) + Decimal(math.nextafter(x, 0))) / 2) for x in doubles]
    return [*map(repr, doubles), *ties, repr(sys.float_info.max), "1e309", "-1E+999", "1e-999", "0.000e5"]


def test_numbers_are_read_and_written_to_the_bit(echo):
    numbers = hard_numbers()
    [answer] = echo(f'{{"numbers": [{", ".join(numbers)}]}}')
    assert [float(number).hex() for number in answer["numbers"]] == [float(text).hex() for text in numbers]


def test_text_and_nesting_survive(echo):
    request = {'a "name"\\/': ["é😀\u2028\0\b\f\n\r\t", [], {}, [{"on": [True, False]}]]}
    assert echo(json.dumps(request), json.dumps(request, ensure_ascii=False)) == [request, request]


def test_half_a_surrogate_pair_is_written_as_the_replacement_character(echo):
    assert echo(r'{"text": "a\ud83d \ude00\ud83d\ude00"}') == [{"text": "a\ufffd \ufffd😀"}]


def test_a_broken_line_is_refused_with_its_column(echo):
    expected = {
        "[]": "Expected '{' at column 1.",
        '{"a": "cut': "Expected a closing quote at column 11.",
        '{"a": 1,5}': "Expected '\"' at column 9.",
        '{"a": 1.}': "Expected a digit at column 9.",
        '{"a": NaN}': "Expected a value at column 7.",
        '{"a": "\\u12g4"}': "Expected four hexadecimal digits at column 10.",
        "{} {}": "Expected the end of the line at column 4.",
        '{"a":' + "[" * 100_000: "Expected less nesting at column 406.",
    }
    assert [answer["refused"] for answer in echo(*expected)] == list(expected.values())
