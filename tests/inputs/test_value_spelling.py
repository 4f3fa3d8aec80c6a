"""Values and curves as people write them, in fixtures, transcripts and flags."""

import json
import math
import re
import textwrap
from pathlib import Path

import pytest

from motion_conformance.errors import InputError
from motion_conformance.fixtures import load_suite
from motion_conformance.fixtures.writing import fixture_text
from motion_conformance.protocol.recorded_cases import decode_case
from motion_oracle import Case, Create, Tick
from motion_oracle.model import Key
from transcript_data import recorded

ORANGE = (1, 136 / 255, 0, 1)
HALF = math.sqrt(0.5)
ASSET = """\
serializedVersion: 2
m_Curve:
- serializedVersion: 3
  time: 0
  value: 0
  inSlope: 2
  outSlope: 2
  tangentMode: 0
  weightedMode: 2
  inWeight: 0
  outWeight: 0.25
- serializedVersion: 3
  time: 0.5
  value: 1.5
  inSlope: -1
  outSlope: Infinity
  tangentMode: 103
  weightedMode: 0
  inWeight: 0.7
  outWeight: 0.7
- serializedVersion: 3
  time: 1
  value: 1
  inSlope: -Infinity
  outSlope: 0
  tangentMode: 0
  weightedMode: 1
  inWeight: 0.5
  outWeight: 0
m_PreInfinity: 1
m_PostInfinity: 2
m_RotationOrder: 4
"""
ASSET_KEYS = (Key(0, 0, 2, 2, None, 0.25), Key(0.5, 1.5, -1, "Infinity"), Key(1, 1, "Infinity", 0, 0.5))


@pytest.fixture
def load(tmp_path):
    def load_case(motion, steps="[{tick: 0.5}]"):
        """`motion` is one line between braces, or the lines of a block."""
        block = "\n" + textwrap.indent(motion, "      ") if "\n" in motion else f"{{{motion}}}"
        path = tmp_path / "mine.yaml"
        path.write_text(f"cases:\n  - id: a\n    motion: {block}\n    steps: {steps}\n", encoding="utf-8")
        return load_suite([path])[0].case.steps[0]

    return load_case


@pytest.mark.parametrize(
    ("written", "kind", "end"),
    [
        ("kind: vector, to: [1, 2, 3]", "vector", (1, 2, 3)),
        ("kind: Vector3, to: (1, -2.5f, 3), duration: 1", "vector", (1, -2.5, 3)),
        ("kind: UnityEngine.Vector2\nto: (1,2)", "vector", (1, 2)),
        ("kind: float3\nto: 1, 2, 1/4", "vector", (1, 2, 0.25)),
        ("to: {z: 3, X: 1, y: 2}", "vector", (1, 2, 3)),
        ("to: new Vector4(1, 2, 3, 4)", "vector", (1, 2, 3, 4)),
        ("to: Vector3.one", "vector", (1, 1, 1)),
        ("to: Vector3.up", "vector", (0, 1, 0)),
        ("to: UnityEngine.Vector3.back", "vector", (0, 0, -1)),
        ("kind: shake, to: Vector2.left", "shake", (-1, 0)),
        ("to: new Vector3(1, 2)", "vector", (1, 2, 0)),
        ("to: 'Euler(z: 0, y: 90, x: 0)'", "quaternion", (0, HALF, 0, HALF)),
        ("kind: text\nto: You are # a comment", "text", "You are"),
        ("kind: text\nto: 'You are #1' #a comment", "text", "You are #1"),
        ("kind: long\nto: 7 #a comment", "long", 7),
        ("kind: punch, to: Vector2(1, 2)", "punch", (1, 2)),
        ("kind: Rect\nto: (x:1.00, y:2.00, width:3.00, height:4.00)", "rect", (1, 2, 3, 4)),
        ("to: {serializedVersion: 2, x: 1, y: 2, width: 3, height: 4}", "rect", (1, 2, 3, 4)),
        ("kind: long, to: 9007199254740991", "long", 2**53 - 1),
        ("kind: string, to: 007", "text", "007"),
        ("kind: FixedString64Bytes, to: '(1, 2) #3'", "text", "(1, 2) #3"),
        ("kind: Quaternion, to: {x: 0, y: 1, z: 0, w: 0}", "quaternion", (0, 1, 0, 0)),
        ("kind: quaternion, to: [0, 90, 0]", "quaternion", (0, HALF, 0, HALF)),
        ("kind: rotation, to: (0, 180°, 0)", "quaternion", (0, 1, 0, 0)),
        # About z first and y last: x goes to y, then to z, and then back to x.
        ("to: {euler: [90, 90, 90]}", "quaternion", (HALF, 0, 0, HALF)),
        ("to: Quaternion.Euler(90, 90, 0)", "quaternion", (0.5, 0.5, -0.5, 0.5)),
    ],
)
def test_a_value_is_read(load, written, kind, end):
    create = load(written)
    assert (create.kind, create.end) == (kind, Create(kind=kind, end=end).end)
    zero = {"quaternion": (0, 0, 0, 1), "text": "", "long": 0}
    assert create.start == (zero[kind] if kind in zero else (0,) * len(end))


@pytest.mark.parametrize(
    "written",
    [
        "'#ff8800'",
        "'#F80'",
        "'#ff8800ff'",
        "Color32(255, 136, 0, 255)",
        "rgba(255, 136, 0, 1)",
        "'Color32(r: 255, g: 136, b: 0, a: 255)'",
        "[1, 136/255, 0, 255/255]",
        "RGBA(1.000, 0.533333333333, 0.000, 1.000)",
        "{r: 1, g: 136/255, b: 0}",
        "[1, 136/255, 0]",
    ],
)
def test_a_colour_is_read(load, written):
    assert load(f"from: Color.clear, to: {written}") == Create(kind="color", start=(0, 0, 0, 0), end=ORANGE)


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("kind: color\nfrom: [0, 0, 0]\nto: #ff8800", "mine.yaml:6: .*'#' starts a comment"),
        ("kind: color, from: [0, 0, 0], to: #ff8800", "mine.yaml:3: .*'#' starts a comment"),
        ("kind: color, from: [0, 0, 0], to: [255, 136, 0]", "out of 255.*Color32"),
        ("kind: color, from: [0, 0, 0], to: '#ff880'", "3, 4, 6 or 8 hex digits"),
        ("from: '#000', to: RGBA(0, 0, 0, 255)", "alpha of 255 looks out of 255"),
        ("from: '#000', to: [1, 0.5, 0, 255]", "alpha of 255 looks out of 255"),
        ("from: '#000', to: {r: 0, g: 0, b: 0, a: 128}", "Write 128/255"),
        ("from: '#000', to: RGBA(255, 136, 0, 1)", r"Write rgba\(255, 136, 0, 1\)"),
        ("from: '#000', to: Color32(1, 0.5, 0, 1)", r"Write Color\(1, 0.5, 0, 1\)"),
        ("from: '#000', to: Color32(255, 136, 0, 0.5)", "write rgba"),
        ("from: '#000', to: rgb(1, 0.5, 0)", "look out of 1"),
        ("from: '#000', to: rgba(1, 0, 0, 1)", "could be a full channel"),
        ("from: '#000', to: Color.teal", "'Color.teal' is not a constant that is known here"),
        ("to: Vector3.up * 2", "not a constant"),
        ("to: Vector2(1, 2, 3)", "Vector2 takes 2 numbers"),
        ("to: quaternion.Euler(0, 1.5708, 0)", "takes radians"),
        ("kind: text\nto: You are #1", "mine.yaml:5: .*'#1' as a comment.*'You are'"),
        ("kind: text\nto: Déjà 😀\n  vu #2", "mine.yaml:5: .*'#2' as a comment"),
        ("kind: text\nto: a\nscramble_characters: 01 #", "mine.yaml:6: .*as a comment"),
        ("duration: 500ms", "has a unit"),
        ("loops: Infinity", "write 'infinite'"),
        ("kind: color, to: '#ff8800'", "'from' is missing"),
        ("to: [1, 2, 3, 4]", "a vector, a color, a rect or a quaternion"),
        ("kind: Vector3, to: [1, 2]", "a vector of 3 numbers, and this has 2"),
        ("kind: Vector3, to: 1", "takes a list of 3 numbers"),
        ("kind: vector, to: (1,5, 2,5, 3,5)", "decimal comma"),
        ("kind: vector, from: [1, 2], to: [1, 2, 3]", "different numbers of components"),
        ("kind: vector, to: '#ff8800'", "written as a color, but the kind is vector"),
        ("kind: vector, to: {x: 1, z: 2}", "not a full set"),
        ("kind: vector, to: {x:1, y:2}", "with a space"),
        ("kind: float, to: [1, 2]", "takes a number"),
        ("kind: quaternion, to: [0, 1.5708, 0]", "look like radians"),
        ("kind: long, to: 9007199254740993", r"beyond 2\^53"),
        ("kind: text, to: Hello, world", "between quotes"),
        ("kind: text\nfrom:\nto: a", "also if it is empty"),
        ("kind: text, to: a, scramble: All, scramble_characters: xy", "unless scramble is Custom"),
        ("kind: text, to: a, scramble: Custom", "no scramble_characters"),
        ("kind: text, to: a < b, rich_text: true", "not closed"),
        ("kind: text, from: a, to: b, rich_text: true", "from that is not empty"),
        (f"kind: text, to: {'é' * 251}", "502 bytes"),
        ("kind: shake, seed: -1", "unsigned 32-bit"),
        ("seed: 1", "unless the kind is shake or text"),
        ("ease: CustomAnimationCurve", "Give its keys as 'curve'"),
        ("curve: [[0, 0]]", "fewer than two keys"),
        ("curve: [[0, 0], [0, 1]]", "key 2 of the curve is not later"),
        ("curve: [[0.5, 0], [1, 1]]", "first key is after 0"),
        ("curve: [[0, 0, 0, 0, 0, 2], [1, 1]]", "weight of key 1"),
        ("curve: [[0, 0], [1, 1, 1]]", "key 2: a key is"),
        ("curve: [[0, 0], {time: 1, value: 1, inSlop: 1}]", "key 2: .*Did you mean 'inSlope'"),
        ("curve: [[0, 0], {time: 1, value: 1, weightedMode: 2, inWeight: 0.1}]", "LitMotion uses it"),
        ("curve: {m_Curve: [[0, 0], [0.5, 1]], m_PostInfinity: 1}", "wrap mode is Loop.*not covered"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_named(load, written, cause):
    with pytest.raises(InputError, match=cause):
        load(written)


@pytest.mark.parametrize(
    ("motion", "steps"),
    [
        ("", "[await]"),
        ("", "[{await: m}]"),
        ("", "[try_cancel]"),
        ("", "[{TryComplete: m}]"),
        ("", "[{tick: 1, expect: {total_duration: 1}}]"),
        ("bind_to_position: player", "[{tick: 1}]"),
        ("AddTo: player", "[{tick: 1}]"),
        ("WithScheduler: FixedUpdate", "[{tick: 1}]"),
        ("kind: Vector3Int", "[{tick: 1}]"),
        ("on_complete: [{to_value_task: m}]", "[{tick: 1}]"),
    ],
)
def test_what_is_not_covered_is_not_called_a_typo(load, motion, steps):
    with pytest.raises(InputError, match="not covered") as raised:
        load(motion, steps)
    assert "Did you mean" not in str(raised.value)


@pytest.mark.parametrize(
    ("name", "channels"),
    [("gray", (0.5, 0.5, 0.5, 1)), ("cyan", (0, 1, 1, 1)), ("yellow", (1, 0.92156863, 0.015686275, 1))],
)
def test_unitys_named_colours_are_read(load, name, channels):
    assert load(f"from: Color.clear, to: Color.{name}").end == pytest.approx(channels)


def test_a_hash_does_not_cut_a_figure_or_a_reason_short(load, tmp_path):
    with pytest.raises(InputError, match="as a comment"):
        load("kind: text, to: No", "\n      - tick: 1\n        expect:\n          value: No #1")
    path = tmp_path / "why.yaml"
    path.write_text(
        "cases:\n  - id: a\n    why: See bug #12.\n    motion:\n    steps: [{tick: 1}]\n", "utf-8"
    )
    assert load_suite([path])[0].why == "See bug #12."


@pytest.mark.parametrize(
    ("ease", "meant"),
    [
        ("QuadOut", "OutQuad"),
        ("easeOutQuad", "OutQuad"),
        ("ease-in-out-sine", "InOutSine"),
        ("Quad.easeOut", "OutQuad"),
        ("TWEEN.Easing.Exponential.In", "InExpo"),
        ("Easing.Linear.None", "Linear"),
        ("power2.inOut", "InOutCubic"),
        ("Power4.easeIn", "InQuint"),
        ("circIn", "InCirc"),
        ("BounceEaseOut", "OutBounce"),
        ("OutQaud", "OutQuad"),
        ("InOutElastik", "InOutElastic"),
    ],
)
def test_another_librarys_name_for_an_ease_points_to_the_same_ease(load, ease, meant):
    with pytest.raises(InputError, match=f"Did you mean '{meant}'"):
        load(f"ease: {ease}")


@pytest.mark.parametrize(
    ("motion", "step", "advice"),
    [
        *((f"ease: {ease}", "tick", "An ease is") for ease in ("OutInQuad", "InFlash", "ease-in", "Quad")),
        ("speed: 2", "tick", "'set_speed' step"),
        ("start: 2", "tick", "Did you mean 'from'"),
        ("repeat: 2", "tick", "counts the first play too"),
        ("on_step_complete: [cancel]", "tick", "Did you mean 'on_loop'"),
        ("loop_type: PingPong", "tick", "Did you mean 'Yoyo'"),
        ("", "advance", "Did you mean 'tick'"),
        ("", "restart", "Did you mean 'seek'"),
        ("", "pause", "0 pauses"),
    ],
)
def test_a_hint_goes_by_meaning_and_not_by_the_nearest_spelling(load, motion, step, advice):
    with pytest.raises(InputError, match=advice):
        load(motion, f"[{{{step}: 1}}]")


def test_a_curve_pasted_from_an_asset_keeps_only_the_weights_in_force(load):
    assert load("curve:\n" + textwrap.indent(ASSET, "  ")).curve == ASSET_KEYS
    assert load("curve:\n  bounce:\n" + textwrap.indent(ASSET, "    ")).curve == ASSET_KEYS


def test_a_wrap_mode_matters_only_where_the_motion_can_reach_it(load):
    looping = "curve: {keys: [(0, 0), Keyframe(1, 1, 2, .inf)], postWrapMode: Loop}"
    assert load(looping).curve == (Key(0, 0, 0, 0), Key(1, 1, 2, "Infinity"))
    with pytest.raises(InputError, match="wrap mode"):
        load(f"{looping}, loops: 2, loop_type: Incremental")


@pytest.mark.parametrize(
    ("motion", "right", "wrong"),
    [
        ("to: [2, 4]", "value: (1, 2)", "value: (2, 1)"),
        ("to: [2, 4]", "writes: [1, 2]", "writes: [[1, 2], [1, 2]]"),
        ("to: [2, 4]", "writes: [(1, 2)]", "writes: [[1, 2, 0]]"),
        ("from: '#000', to: '#ee8800'", "writes: '#774400'", "writes: '#774401'"),
        ("to: Euler(0, 90, 0)", "writes: [[0, 45, 0]]", "writes: [[0, 45.01, 0]]"),
        ("to: Euler(0, 90, 0)", "value: [0, -0.382683, 0, -0.92388]", "value: [0, -0.382683, 0, 0.92388]"),
        ("kind: text, to: '1234'", "value: 12", "value: 12.0"),
        ("kind: text, to: abcd, scramble: Numerals", "writes: ab07", "writes: ab0x"),
        ("kind: shake, frequency: 1, damping_ratio: 0", "writes: -1", "writes: 1.01"),
    ],
)
def test_a_figure_is_checked_against_the_oracle(load, motion, right, wrong):
    load(motion, f"[{{tick: 0.5, expect: {{{right}}}}}]")
    with pytest.raises(InputError, match="fault of the fixture"):
        load(motion, f"[{{tick: 0.5, expect: {{{wrong}}}}}]")


def test_a_transcript_takes_the_same_spellings():
    def created(**fields):
        line = {"type": "case", "id": "a", "steps": [{"op": "create", **fields}]}
        return decode_case(json.dumps(line).encode()).steps[0]

    assert (
        created(kind="Color", to="#ff8800", **{"from": [0, 0, 0]}).end == Create(kind="color", end=ORANGE).end
    )
    assert created(kind="quaternion", to=[0, 180, 0]).end == (0, 1, 0, 0)
    assert created(kind="string", to="1/2").end == "1/2"
    assert created(curve=ASSET).curve == ASSET_KEYS
    with pytest.raises(ValueError, match="to: the kind is a vector of 3"):
        created(kind="Vector3", to={"x": 1, "y": 2})


def test_flags_take_the_same_spellings(cli, write):
    assert "[0.5, 1, 1.5]" in cli("eval", "--to", "{x: 1, y: 2, z: 3}", "0.5").out
    assert " 1.5 " in cli("eval", "--curve", write("curve.yaml", ASSET), "0.75").out
    assert "--to: " in cli("eval", "--to", "[1, 2", "0.5").err


def test_recorded_motions_are_written_and_read_back_unchanged(tmp_path):
    creates = [case.steps[0] for case, _ in recorded("2.0.2-extended-dotnet")[-500::4]]
    creates += [Create(kind="color", start=(255, 0, 20, 1), end=(0, 0, 0, 0))]
    creates += [Create(kind="text", start="null", end=text) for text in ("(1, 2)", "#f80", " [a]\n", "")]
    assert len({create.kind for create in creates}) >= 10
    for create in creates:
        path = tmp_path / "written.yaml"
        path.write_text(fixture_text(Case("a", (create, Tick(0)))), encoding="utf-8")
        assert load_suite([path])[0].case.steps[0] == create


def test_the_examples_in_the_manual_load(tmp_path):
    page = (Path(__file__).parents[2] / "docs/fixtures.md").read_text("utf-8")
    section = page.partition("\n## Values\n")[2].partition("\n## ")[0]
    for number, example in enumerate(re.findall(r"```yaml\n(.*?)```", section, re.DOTALL)):
        (tmp_path / f"{number}.yaml").write_text(example, encoding="utf-8")
    assert [fixture.id for fixture in load_suite([tmp_path])] == [
        "mine/fade",
        "mine/turn",
        "mine/pop",
        "mine/as-saved",
    ]
