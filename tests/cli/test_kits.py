"""Each starter kit, made, built and run with the commands that a user is given."""

import json
import os
import random
import re
import struct
from pathlib import Path

import pytest

from motion_conformance.cli.kits import write_kit
from motion_conformance.errors import InputError
from starter_kits import CREATE, KITS, Kit, built, case, execute


def passes(report: Path) -> int:
    outcomes = [case["outcome"] for case in json.loads(report.read_text(encoding="utf-8"))["cases"]]
    assert set(outcomes) == {"pass", "skip"}
    return outcomes.count("pass")


@pytest.fixture(scope="module", params=KITS)
def kit(request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory) -> Kit:
    return built(request.param, tmp_path_factory.mktemp(request.param))


def test_kit_passes_the_suite_at_once(kit: Kit) -> None:
    execute(["motion-conformance", "run", "--json", "report.json", "--", *kit.adapter], kit.home)
    assert passes(kit.home / "report.json") >= 150


def test_python_kit_passes_in_process(tmp_path: Path) -> None:
    write_kit("python", tmp_path)
    execute(["motion-conformance", "run", "--json", "report.json", "--adapter", "adapter:Adapter"], tmp_path)
    assert passes(tmp_path / "report.json") >= 150


@pytest.mark.parametrize("ensure_ascii", [True, False])
def test_any_text_survives_as_an_id_or_a_name(kit: Kit, ensure_ascii: bool) -> None:
    text = 'é "緩" \\ / 🎞 \b\f\n\r\t\x01\u2028'
    request = case(CREATE | {"motion": text}, id=text, ensure_ascii=ensure_ascii)
    [answer] = kit.answers(request, PYTHONIOENCODING="cp1252")
    assert answer["id"] == text
    assert answer["steps"] == [
        {"events": [{"motion": text, "event": "value", "value": 0}], "motions": {text: {}}}
    ]


def test_half_a_character_is_written_as_the_replacement_character(kit: Kit) -> None:
    [answer] = kit.answers(case(CREATE | {"motion": "a\ude00🎞"}))
    assert re.fullmatch("a\ufffd+🎞", answer["steps"][0]["events"][0]["motion"])


def test_numbers_come_back_exactly_under_a_decimal_comma(kit: Kit) -> None:
    # Mono's own parser misreads the last of these.
    numbers = [0.1, -1 / 3, 1e-7, 1.5e300, 5e-324, 2.0**53, 3.93974238135707]
    generator = random.Random(1)
    numbers += [generator.uniform(0, 10) for _ in range(200)]
    numbers += [struct.unpack("d", struct.pack("Q", generator.randrange(0x7FF << 52)))[0] for _ in range(200)]
    requests = "".join(case(CREATE | {"kind": "double", "from": n, "to": n}) for n in numbers)
    answers = kit.answers(requests, LC_ALL="de_DE.UTF-8")
    assert [float(answer["steps"][0]["events"][0]["value"]) for answer in answers] == numbers


def test_numbers_that_json_lacks_are_strings(kit: Kit) -> None:
    tick = {"op": "tick", "dt": 0.5, "time_scale": 1, "frames": 1}
    [answer] = kit.answers(case(CREATE | {"kind": "double", "from": 1e308, "to": -1e308}, tick))
    assert [step["events"][0]["value"] for step in answer["steps"]] == ["NaN", "-Infinity"]


def test_a_file_saved_on_windows_is_answered_in_full(kit: Kit) -> None:
    ids = [str(index) for index in range(2000)]
    lines = '\ufeff{"type":"hello","protocol":1}\n\n' + "".join(case(CREATE, id=id) for id in ids)
    hello, *answers = kit.answers(lines.rstrip().replace("\n", "\r\n"))
    assert (hello["type"], hello["protocol"], hello["features"]) == ("hello", 1, [])
    assert [answer["id"] for answer in answers] == ids


def test_an_exception_costs_only_its_case(kit: Kit) -> None:
    broken, sound = kit.answers(case(CREATE, {"op": "seek", "motion": "m", "time": 1}) + case(CREATE))
    assert (broken["type"], sound["type"]) == ("error", "trace")
    assert "seek" in broken["reason"]


@pytest.mark.parametrize(
    ("alias", "file"),
    [
        ("JS", "host.mjs"),
        ("c#", "Protocol.cs"),
        ("C++", "protocol.hpp"),
        ("py", "protocol.py"),
        ("rs", "Cargo.toml"),
    ],
)
def test_languages_have_their_usual_names(tmp_path: Path, alias: str, file: str) -> None:
    write_kit(alias, tmp_path / "new" / "folder")
    assert {file, "README.md"} <= set(os.listdir(tmp_path / "new" / "folder"))


def test_an_unknown_language_gets_a_suggestion(tmp_path: Path) -> None:
    with pytest.raises(InputError, match="Did you mean 'python'"):
        write_kit("pyton", tmp_path / "kit")
    assert not (tmp_path / "kit").exists()


def test_nothing_is_written_when_a_file_is_in_the_way(tmp_path: Path) -> None:
    (tmp_path / "motion.py").write_text("mine")
    with pytest.raises(InputError, match=r"already has motion\.py"):
        write_kit("python", tmp_path)
    assert {path.name: path.read_text("utf-8") for path in tmp_path.iterdir()} == {"motion.py": "mine"}


def test_a_folder_that_cannot_be_made_is_an_input_error(tmp_path: Path) -> None:
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match="Cannot write the kit"):
        write_kit("python", tmp_path / "file")


def test_the_unity_package_is_given_every_case(cli):
    export = "motion-conformance export --features all --output cases.jsonl\n"
    shown = cli("init", "unity", "package").out
    assert shown.startswith("Wrote the Unity package")
    assert export in shown
    assert export in Path("package/README.md").read_text(encoding="utf-8")
