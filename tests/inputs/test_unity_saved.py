"""Motions and curves as Unity saves them. The enums' numbers are those of LitMotion 2.0.2's source."""

import textwrap
from pathlib import Path

import pytest

from motion_conformance.errors import InputError
from motion_conformance.fixtures import load_suite
from motion_oracle import Create

SAVED = Path(__file__).parent / "unity"
#: From 0 to 1, with the slopes 2 and 0: that is OutQuad.
CURVE = textwrap.dedent((SAVED / "field-named-m_Curve.txt").read_text(encoding="utf-8")).partition("\n")[2]
TRACK = f"- curve:\n{textwrap.indent(CURVE, '  ')}  attribute: m_Alpha\n  path: Panel\n  classID: 225\n"
CLIP = f"""%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!4 &1 stripped
Transform: {{a: 1, a: 2}}
--- !u!74 &7400000
AnimationClip:
  m_RotationCurves: []
  m_FloatCurves:
{textwrap.indent(TRACK, "  ")}  m_EditorCurves:
{textwrap.indent(TRACK, "  ")}"""


@pytest.fixture
def motion(write, tmp_path):
    def read(fields):
        file = write("case.yaml", f"cases:\n- id: a/b\n  motion: {{{fields}}}\n  steps: [{{tick: 0.1}}]\n")
        return load_suite([tmp_path / file])[0].case.steps[0]

    return read


@pytest.mark.parametrize("name", ["settings-as-saved.yaml", "popup-while-paused.yaml"])
def test_a_saved_motion_has_the_figure_that_its_file_states(cli, name):
    done = cli("run", "--fixtures", SAVED / name, report=True)
    assert (done.status, set(done.outcomes.values())) == (0, {"pass"})


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ("startValue: 0, endValue: 1, loops: 2, loopType: 2", Create(loops=2, loop_type="Incremental")),
        (
            "fade: {endValue: 1, loops: 2, loopType: 3, ease: 30}",
            Create(loops=2, loop_type="Yoyo", ease="InOutBounce"),
        ),
        (
            "endValue: 1, delay: 1, delayType: 1, skipValuesDuringDelay: 0, cancelOnError: 1",
            Create(delay=1, delay_type="EveryLoop", skip_values_during_delay=False, cancel_on_error=True),
        ),
        ("endValue: 1, schedulerType: 12", Create(ignore_time_scale=True)),
        ("endValue: 1, schedulerType: 14, options: {}", Create()),
        ("scheduler: PostLateUpdateIgnoreTimeScale", Create(ignore_time_scale=True)),
        ("scheduler: MotionScheduler.DefaultScheduler", Create()),
        ("endValue: 9, options: {RoundingMode: 2}", Create(kind="int", end=9, rounding="ToZero")),
        ("endValue: 1, options: {Frequency: 4, DampingRatio: 1}", Create(kind="punch", frequency=4)),
        ("endValue: 1, options: {Frequency: 10, RandomSeed: 7}", Create(kind="shake", seed=7)),
    ],
)
def test_saved_fields_mean_what_they_do_in_litmotion(motion, fields, expected):
    assert motion(fields) == expected


def test_the_saved_curve_counts_only_when_the_ease_says_so(motion):
    saved = "endValue: 1, customEaseCurve: {m_Curve: [{time: 0, value: 0}, {time: 1, value: 2}]}"
    assert motion(f"{saved}, ease: 31").curve[-1].value == 2
    assert motion(f"{saved}, ease: 0").curve is None


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ("ease: 8", "'8' is not a known ease"),
        ("endValue: 1, ease: 32", "LitMotion has no ease 32"),
        ("endValue: 1, ease: 31", "'customEaseCurve' is missing"),
        ("endValue: 1, to: 2", "also set on line 3"),
        (
            "endValue: 1, schedulerType: 7",
            "The clock of FixedUpdate is part of LitMotion, but is not covered",
        ),
        ("scheduler: UpdateRealtime", "The clock of UpdateRealtime"),
        ("scheduler: Update, ignore_time_scale: true", "'scheduler' sets 'ignore_time_scale'"),
    ],
)
def test_what_is_doubtful_is_refused_with_its_place(motion, fields, message):
    with pytest.raises(InputError, match=f"case.yaml:3: .*{message}"):
        motion(fields)


@pytest.mark.parametrize("text", [f"m_Curve:\n{CURVE}", TRACK, CLIP], ids=["field", "track", "clip"])
def test_a_file_with_one_curve_gives_it(cli, write, text):
    assert "0.75" in cli("eval", "--curve", write("saved.txt", text), "0.5").out


def test_an_asset_lists_its_curves_and_one_can_be_named(cli):
    asset = SAVED / "two-curves.asset"
    listed = cli("eval", "--curve", asset, "0.25")
    assert (listed.status, "2 curves here: fadeIn, fadeOut" in listed.err) == (2, True)
    # With flat tangents a curve is 3t² − 2t³.
    assert "0.15625" in cli("eval", "--curve", f"{asset}#fadeIn", "0.25").out
    assert "0.84375" in cli("eval", "--curve", f"{asset}#fadeOut", "0.25").out
    assert "no curve 'fade'" in cli("eval", "--curve", f"{asset}#fade", "0.25").err
