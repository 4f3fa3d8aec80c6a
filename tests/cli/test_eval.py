"""`eval`: times, frames, pictures and cases, and the examples of its manual."""

import json
import random
import re
import shlex
from fractions import Fraction
from pathlib import Path
from xml.etree import ElementTree

import pytest

from motion_conformance.examples.callback_frames import callback_frames
from motion_conformance.port import Port
from motion_conformance.protocol.messages import encode_line
from motion_oracle import Case, Create, Tick

MANUAL = Path(__file__).parents[2] / "docs" / "eval.md"


def rows(shown):
    return [re.split(r"  +", line) for line in shown.splitlines()]


def test_the_manual_works_as_written(cli):
    blocks = re.findall(r"```console\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    examples = [example for block in blocks for example in block.split("$ motion-conformance ")[1:]]
    assert len(examples) == 9
    for example in examples:
        command, _, shown = example.partition("\n")
        pattern = ".*".join(map(re.escape, re.split(r"(?m)^…\n", shown)))
        result = cli(*shlex.split(command))
        assert re.fullmatch(pattern, result.out, re.DOTALL), result.out + result.err


@pytest.mark.parametrize(
    ("loop_type", "time", "value"),
    [
        ("Restart", "1.25", "0.4375"),
        ("Flip", "1.25", "0.5625"),
        ("Yoyo", "1.25", "0.9375"),
        ("Incremental", "1.25", "1.4375"),
        ("Incremental", "complete", "-3"),
    ],
)
def test_eval_prints_the_published_figures(cli, loop_type, time, value):
    words = ("eval", "--ease", "OutQuad", "--loops", "3", "--loop-type", loop_type, time)
    assert value in cli(*words).out.splitlines()[1].split()
    assert json.loads(cli(*words, "--json").out)["readings"][0]["value"] == value


def test_eval_takes_digits_quirks_and_negative_times(cli):
    def values(*words):
        return [row["value"] for row in json.loads(cli("eval", "--json", *words).out)["readings"]]

    assert values("--ease", "out_sine", "--digits", "30", "0.5", "-1/60") == [
        "0.707106781186547524400844362105",
        "0",
    ]
    incremental = ("--ease", "InCirc", "--loops", "3", "--loop-type", "Incremental", "complete")
    assert values(*incremental) + values(*incremental, "--corrected", "all") == ["NaN", "3"]


def test_eval_takes_a_fixture(cli, write):
    write("one.yaml", "cases: [{id: t, motion: {to: 8, loops: 2}, steps: [tick: 1.25, cancel, cancel]}]")
    shown = cli("eval", "--fixtures", "one.yaml").out
    assert "events: m value 2, m loop 1" in shown
    assert "refused: finished" in shown
    assert (
        json.loads(cli("eval", "--fixtures", "one.yaml", "--json", "0.5").out)["readings"][0]["value"] == "4"
    )


@pytest.mark.parametrize(
    ("words", "value"),
    [
        ("--to 0.3 1", "0.3"),
        ("--duration 0.1 --loops 9 0.83", "0.3"),
        ("--from -0.1 --to 0.3 0.25", "0"),
        ("--from 1000000 --to 1000001 0.5", "1000000.5"),
        ("--kind double --from 1.0000001 --to 1.0000002 0.3", "1.00000013"),
        ("--kind long --to 9007199254740991 1", "9007199254740991"),
        ("--from #000 --to #ff000033 0.5", "[0.5, 0, 0, 0.6]"),
        ("--to Euler(0,90,0) 1", "[0, 0.707107, 0, 0.707107]"),
        ("--kind string --to abcd 0.5", '"ab"'),
        ("--to 0.3 --digits 30 1", "0.300000011920928955078125"),
    ],
)
def test_values_are_short_and_keep_what_matters(cli, words, value):
    assert rows(cli("eval", *words.split()).out)[1][5] == value


def test_a_shown_range_is_within_the_accepted_one(cli):
    for time in ("0.1", "0.37", "0.999"):
        words = ("eval", "--ease", "OutElastic", "--to", "-1234.5", time)
        ((lo, hi),) = json.loads(cli(*words, "--json").out)["readings"][0]["accepted"]
        shown_lo, shown_hi = map(float, rows(cli(*words).out)[1][6].split(" … "))
        assert lo <= shown_lo < shown_hi <= hi


def test_a_time_on_an_open_boundary_gives_both_sides(cli):
    shown = cli(
        "eval", "--delay", "0.1", "--duration", "0.7", "--delay-type", "EveryLoop", "--loops", "3", "0.8"
    )
    assert rows(shown.out)[1][1:3] == ["Delayed or Playing", "1 or 0"]


def test_litmotions_frames_are_those_of_a_binary64_sum(cli):
    time, ends = 0.0, []
    for frame in range(1, 100):
        time += 1 / 30
        if time >= len(ends) + 1:
            ends.append(frame)
    events = json.loads(cli("eval", "--loops", "3", "--fps", "30", "--json").out)["callbacks"]["events"]
    assert [event["litmotion_frame"] for event in events] == [*ends, ends[-1]]
    assert [event["frames"] for event in events] == [[30, 31], [60, 61], [90, 91], [90, 91]]


def test_a_frame_is_not_open_where_no_rounding_is_made(cli):
    shown = cli("eval", "--loops", "2", "--delay", "0.5", "--fps", "32").out
    assert rows(shown)[2:] == [["16", "first value"], ["48", "loop 1"], ["80", "loop 2, complete"]]


def test_ports_that_round_otherwise_fire_on_the_frames_given():
    dice, frames_other_than_litmotions = random.Random(1), 0
    for _ in range(60):
        motion = Create(
            duration=dice.choice([0, 0.1, 0.25, 0.3, 0.7, 1]),
            delay=dice.choice([0.1, 0.2, 0.5]),
            delay_type=dice.choice(["FirstLoop", "EveryLoop"]),
            loops=dice.randint(1, 6),
        )
        fps = dice.choice([20, 30, 50, 60])
        found = callback_frames(motion, Fraction(fps), None, ())
        assert found.is_whole
        firings = [firing for firing in found.firings if firing.event != "first_value"]
        case = json.loads(encode_line(Case("", (motion, Tick(1 / fps, frames=found.frames_followed)))))
        for port in (Port(binary32=False), Port(use_increment=True)):
            events = [e for e in port.answer(case)["steps"][1]["events"] if e["event"] != "value"]
            for event, firing in zip(events, firings, strict=True):
                assert event["frame"] + 1 in firing.frames, (motion, fps)
                frames_other_than_litmotions += event["frame"] + 1 != firing.litmotion_frame
    assert frames_other_than_litmotions


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("--loops infinite --fps 4", "never completes"),
        ("--loops infinite --duration 0 --fps 4", "No loop ends"),
        ("--loops 5000 --fps 4", "It ends at 5000 s, near frame 20,000; --frames 20001 follows"),
        ("--loops 50 --fps 4", "42 more frames, which --frames 201 lists"),
        ("--loops 50 --fps 4 --frames 201", "100    loop 25"),
        ("--loops 1000000 --fps 4", "past the 500,000 frames"),
        ("--loops 8 --duration 1/16 --fps 4", "1      loop 4\n2      loop 8, complete"),
    ],
)
def test_long_and_endless_runs_get_short_answers(cli, words, said):
    assert said in cli("eval", *words.split()).out


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("--fps 0", "--fps: '0' is not"),
        ("--fps 29,97", "Did you mean '29.97'?"),
        ("--frames 5 1", "--frames needs a frame rate"),
        ("--fps 60 --frames 0", "--frames: 0"),
        ("--fps 60 --duration 1e39", "No result"),
        ("--fps 60 --delay -1 --delay-type EveryLoop", "outside the specified domain"),
        ("--plot --json", "--svg"),
        ("--ease OutQuad --curve [[0,0],[1,1]] 0.5", "--ease or --curve, not both"),
        ("--curve bounce.asset 0.5", "bounce.asset: cannot be read: No such file"),
        ("--json out.json 0.5", "takes no file"),
        ("--to 1,000 0.5", "Did you mean '1.000' or '1000'?"),
        ("--to 1,000.5 0.5", "Did you mean '1000.5'?"),
        ("0.5,1", "has a comma. Write"),
        ("--svg 0.5", "looks like a time"),
        ("--plot --kind double --from -1e308 --to 1e308", "error: "),
        ("--fps 60 --case turn/seek-another", "has 2 motions"),
    ],
)
def test_bad_input_is_refused(cli, words, said):
    result = cli("eval", *words.split())
    assert (result.status, result.out) == (2, "")
    assert said in result.err


@pytest.mark.parametrize(
    ("words", "values"),
    [
        ("--rich-text 0.5", ['"<b>a</b>"']),
        ("0.5 --rich-text", ['"<b>a</b>"']),
        ("--rich-text true 0.5", ['"<b>a</b>"']),
        ("0 --rich-text false 1", ['""', '"<b>a</b>c"']),
    ],
)
def test_no_time_is_taken_for_an_options_value(cli, words, values):
    shown = cli("eval", "--kind", "text", "--to", "<b>a</b>c", *words.split()).out
    assert [row[5] for row in rows(shown)[1:]] == values


def test_a_repeated_option_says_what_it_drops(cli):
    result = cli("eval", "--to", "4", "--to", "8", "0.5")
    assert rows(result.out)[1][5] == "4"
    assert result.err == "warning: --to takes one value, so '4' is dropped.\n"


def test_the_terminal_plot_has_a_line_for_each_component(cli):
    _, top, *_, bottom, _, _ = cli("eval", "--to", "(2, -1)", "--plot").out.splitlines()
    assert re.fullmatch(r" +2 \| {50,}x+", top)
    assert re.fullmatch(r" *-1 \| {50,}y+", bottom)


def test_an_svg_is_written_and_replaces_no_other_file(cli, write):
    assert "Wrote m.svg" in cli("eval", "--svg", "m.svg", "0.3").out
    assert cli("eval", "--svg", "-", "0.3").out == Path("m.svg").read_text(encoding="utf-8")
    assert "0.3" in [text.strip() for text in ElementTree.parse("m.svg").getroot().itertext()]
    curve = write("curve.asset", "[[0, 0], [1, 1]]")
    assert cli("eval", "--curve", curve, "--svg", curve).status == 2
    assert curve.read_text("utf-8") == "[[0, 0], [1, 1]]"


def test_a_case_shows_what_its_callbacks_do(cli, write):
    write(
        "case.yaml",
        """
        cases:
          - id: t
            steps:
              - {create: a, target: x, on_complete: [{cancel: a}, {create: b, from: 5, to: 6, target: x}, throw]}
              - {tick: 1}
        """,
    )
    assert [line.strip() for line in cli("eval", "--fixtures", "case.yaml").out.splitlines()[6:]] == [
        "events: a value 1, a loop 1, a complete",
        "a's complete callback: cancel a; create b: from 5, to 6, target x; throw",
        "events: a refused as finished, b value 5, a error",
        "a: Completed, time 1, completed loops 1, value 1",
        "b: Scheduled, time 0, completed loops 0, value 5",
        "target x holds 5",
    ]


def test_a_case_says_where_rounding_allows_another_frame(cli, write):
    write("case.yaml", "cases: [{id: t, motion: {loops: 3}, steps: [{tick: 1/30, frames: 70}]}]")
    assert "m loop 2 (or in frame 60)" in cli("eval", "--fixtures", "case.yaml").out
    events = json.loads(cli("eval", "--fixtures", "case.yaml", "--json").out)["steps"][1]["events"]
    assert [event["frames"] for event in events if event["event"] == "loop"] == [[29, 30], [59, 60]]


def test_a_case_says_what_a_target_holds_in_another_order(cli):
    document = json.loads(cli("eval", "--case", "target/newest-wins", "--json").out)
    target = document["steps"][3]["targets"]["x"]
    lo, hi = map(float, target["others"][0].split(" … "))
    assert document["depends_on_turns"]
    assert target["value"] == "25"
    assert 1.49 < lo < 1.5 < hi < 1.51
