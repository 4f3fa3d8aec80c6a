"""That a failure's picture shows what differs, for every kind of value and of event."""

from importlib import import_module
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from motion_conformance.adapters.in_process import InProcessConnection
from motion_conformance.examples.drawing import motion_svg
from motion_conformance.fixtures import load_suite
from motion_conformance.fixtures.suite import Selection
from motion_conformance.mistakes import CATALOGUE
from motion_conformance.protocol.features import FEATURES
from motion_conformance.protocol.messages import Hello
from motion_conformance.reports import html
from motion_conformance.reports.plot.pictures import pictures
from motion_conformance.running.runner import run
from motion_oracle import Append, Cancel, Create, Key, Reaction, Seek, Sequence, StepTrace, Tick
from plot_reading import drawn, lines, points, shown, shows_a_disagreement, texts
from report_samples import HOSTILE, exact_trace, failed, results_of, wrong_value

EVERY_FEATURE = {"library": Hello(1, "full", features=FEATURES)}
HILL = (Key(0, 0, 0, 0), Key(0.25, 1, 0, "Infinity"), Key(0.75, 0.5, 0, 0), Key(1, 0, 0, 0))


@pytest.fixture(autouse=True)
def nothing_is_excused(monkeypatch):
    monkeypatch.setattr(import_module("motion_conformance.reports.plot.pictures"), "_CANNOT_DRAW", ())


def without(kind, steps, observed, motion="m"):
    """A library that loses these events in the last step."""
    trace = exact_trace(steps)
    trace[-1] = StepTrace(tuple(e for e in trace[-1].events if (e.motion, e.event) != (motion, kind)))
    return failed("a", steps, trace, observed)


def marked_row(case, **fields):
    (row,) = [row for row in shown(case, **fields).table.rows if row.differs]
    return texts(row.expected), texts(row.got)


@pytest.mark.evidence
def test_every_picture_of_a_catalogued_mistake_shows_a_disagreement():
    suite, count = load_suite(), 0
    for mistake in CATALOGUE[::12]:
        fixtures = [fixture for fixture in suite if fixture.rule == mistake.rule][:4]
        results = run(InProcessConnection(mistake.build, 60), fixtures, Selection(), ())
        for case in (case for case in results.cases if case.evidence):
            assert shows_a_disagreement(pictures(case, results)), (mistake.name, case.id)
            count += 1
    assert count >= 30


def test_one_motion_among_hundreds_is_drawn():
    steps = (*(Create(motion=f"other{n}") for n in range(230)), Create(), Tick(0.25))
    plot = drawn(wrong_value("a", steps, 0.75))
    assert points(plot, plot.got) == [(0, 0), (0.25, 0.75)]


def test_a_write_lost_while_time_stands_still_is_drawn_frame_by_frame():
    plot = drawn(without("value", (Create(), Tick(0.25), Tick(0.0, frames=2)), "writes"))
    (lane,) = plot.lanes
    assert (len(lane.expected), len(lane.got), lane.fault) == (4, 2, (sorted(lane.expected)[2], "missing"))
    assert [text for _, text in plot.x_ticks] == ["1", "2", "3"] and "frame by frame" in plot.across


def test_a_doubled_event_is_listed_rather_than_drawn_as_agreement():
    steps = (Create(), Tick(1.0))
    trace = exact_trace(steps)
    trace[-1] = StepTrace((*trace[-1].events, trace[-1].events[-1]))
    case = failed("a", steps, trace, "complete")
    due = ["m = 1", "m loop 1", "m complete"]
    assert not drawn(case) and marked_row(case) == (due, [*due, "m complete"])


def test_a_wrong_order_is_listed():
    steps = (Create(), Tick(1.0))
    trace = exact_trace(steps)
    trace[-1] = StepTrace(trace[-1].events[::-1])
    case = failed("a", steps, trace, "order writes loop complete")
    assert not drawn(case) and marked_row(case)[1] == ["m complete", "m loop 1", "m = 1"]


def test_each_component_has_a_line():
    steps = (Create(kind="color", start=(0, 1, 0.5, 1), end=(1, 0, 0.5, 0.2)), Seek("m", 0.25))
    plot = drawn(wrong_value("a", steps, (0.25, 0.25, 0.5, 0.8)))
    assert {line.name: lines(plot, line.curve)[0] for line in plot.lines} == {
        "red": [(0, 0), (1, 1)],
        "green": [(0, 1), (1, 0)],
        "blue": [(0, 0.5), (1, 0.5)],
        "alpha": [(0, 1), (1, 0.2)],
    }
    assert points(plot, "M{},{}M{},{}".format(*plot.miss[0], *plot.miss[1])) == [(0.25, 0.75), (0.25, 0.25)]


def test_a_negated_quaternion_is_drawn_as_the_same_rotation():
    steps = (Create(kind="quaternion", start=(0, 0, 0, 1), end=(0, 0, 1, 0)), Seek("m", 0.5))
    plot = drawn(wrong_value("a", steps, (0.0, 0.0, -0.5, -0.75)))
    assert min(y for _, y in points(plot, plot.got)) == 0
    assert points(plot, "M{},{}M{},{}".format(*plot.miss[0], *plot.miss[1])) == [(0.5, 0.71), (0.5, 0.5)]


def test_a_curve_has_its_keys_and_jumps_at_a_step():
    steps = (Create(curve=HILL, duration=2, loops=2, loop_type="Yoyo"), Seek("m", 3.0))
    plot = drawn(wrong_value("a", steps, 0.0))
    keys = points(plot, "".join(f"M{x},{y}" for x, y in plot.keys))
    assert set(keys) == {(0, 0), (0.5, 1), (1.5, 0.5), (2, 0), (2.5, 0.5), (3.5, 1), (4, 0)}
    assert [(0.5, 1), (1.5, 1)] in lines(plot, plot.lines[0].curve)


def test_a_shake_is_drawn_as_its_envelope():
    steps = (Create(kind="shake", start=3, end=1, frequency=2, damping_ratio=0), Seek("m", 0.25))
    plot = drawn(wrong_value("a", steps, 4.5))
    heights = [y for line in lines(plot, plot.lines[0].band) for _, y in line]
    assert plot.is_envelope and (min(heights), max(heights)) == (2, 4)
    assert points(plot, "M{},{}M{},{}".format(*plot.miss[0], *plot.miss[1])) == [(0.25, 4), (0.25, 4.5)]


def test_text_is_shown_as_text():
    case = wrong_value(
        "a", (Create(kind="text", start="", end="<b>é👍x"), Tick(0.25), Seek("m", 0.8)), "<b>é"
    )
    assert not drawn(case) and marked_row(case) == (['m = "<b>é👍"'], ['m = "<b>é"'])
    assert "m = &#34;&lt;b&gt;é👍&#34;" in html.render(results_of(case))


def test_a_motion_that_a_callback_creates_is_drawn_with_that_callback():
    first = Create(motion="a", on=(Reaction("complete", steps=(Create(duration=2),)),))
    case = wrong_value("a", (first, Tick(0.5, frames=4)), 0.75)
    plot = drawn(case)
    assert points(plot, plot.expected) == [(0, 0), (0.5, 0.25), (1, 0.5)]
    assert plot.callbacks == [(0, "a on 1st complete {create m: duration 2}")]
    assert ["a = 1", "a loop 1", "a complete", "on 1st complete {create m: duration 2}", "m = 0"] in [
        texts(row.expected) for row in shown(case).table.rows
    ]


def test_a_callback_is_marked_at_its_own_firing_after_many_frames():
    steps = (Create(duration=1000, on=(Reaction("value", 290, (Seek("m", 500.0),)),)), Tick(1.0, frames=300))
    plot = drawn(wrong_value("a", steps, 0.9))
    ((place, _),) = plot.callbacks
    assert points(plot, f"M{place},0")[0][0] == pytest.approx(500, abs=1)


@pytest.mark.parametrize(("kind", "observed"), [("refused", "refusal"), ("error", "error")])
def test_a_lost_refusal_or_error_has_a_lane(kind, observed):
    steps = (Create(on=(Reaction("complete", steps=(Cancel("m"),), throws=True),)), Tick(0.5), Tick(0.5))
    case = without(kind, steps, observed)
    assert [(lane.name, lane.fault[1]) for lane in drawn(case, **EVERY_FEATURE).lanes if lane.fault] == [
        (kind, "missing")
    ]
    assert marked_row(case, **EVERY_FEATURE)[0][-2:] == ["step on m refused (finished)", "m error"]


def test_a_shared_target_is_drawn_with_a_lane_for_each_writer():
    first, second = Create(motion="a", target="t"), Create(start=5, end=6, target="t", immediate_bind=False)
    steps = (first, second, Sequence(motion="s", items=(Append("a"), Append("m"))), Tick(0.5))
    trace = exact_trace(steps)
    trace[-1] = StepTrace(trace[-1].events[::-1])
    plot = drawn(failed("a", steps, trace, "value"))
    assert plot.title == "Value held by the target t"
    assert [lane.name for lane in plot.lanes] == ["a writes", "m writes"]
    assert (points(plot, plot.expected)[-1], points(plot, plot.got)[-1]) == ((4, 0.5), (4, 5))


def test_only_its_own_dispatcher_moves_a_motion():
    steps = (Create(dispatcher="ui"), Tick(1.0, dispatcher="ui"), Tick(7.0), Tick(0.5, dispatcher="ui"))
    trace = exact_trace(steps)
    trace[-1] = StepTrace(trace[1].events[-1:])
    plot = drawn(failed("a", steps, trace, "complete"))
    assert "on dispatcher ui" in plot.across and points(plot, f"M{plot.differs_at},0")[0][0] == 1.5


def test_what_the_results_left_out_is_not_shown_as_lost():
    case = wrong_value("a", (Create(kind="text", start="", end="abcd"), Tick(0.25), Tick(0.25)), "x")
    cut = replace(case.evidence, trace=(StepTrace(), StepTrace(), case.evidence.trace[2]), first_traced=2)
    rows = shown(replace(case, evidence=cut)).table.rows
    assert [texts(row.got) for row in rows] == [["not kept in the results"]] * 2 + [['m = "x"']]


@pytest.mark.parametrize(
    ("motion", "label", "curves"),
    [
        (Create(ease="OutQuad", loops=3, loop_type="Yoyo"), "0.51", 1),
        (Create(kind="vector", start=(0, 0), end=(10, 20), loops=-1), "[7, 14]", 2),
        (Create(motion=HOSTILE, kind="text", start="", end="<a>", duration=0), '"<a>"', 1),
    ],
)
def test_one_motion_is_an_svg_file(motion, label, curves):
    svg = ElementTree.fromstring(motion_svg(motion, [1.7]))
    assert label in [text.text for text in svg.findall(".//{*}text")] and not svg.findall(".//{*}script")
    assert len(svg.findall("{*}svg/{*}svg/{*}g/{*}path[@class='curve']")) == curves
