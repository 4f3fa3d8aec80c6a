"""The plot of a failure: what it draws where, and that no case can break it."""

import re
from itertools import pairwise

import pytest
from msgspec.structs import replace

from motion_conformance.judging.case_result import Evidence
from motion_conformance.protocol.messages import Hello
from motion_conformance.reports import html, run_view
from motion_oracle import Append, Complete, Create, Event, Seek, Sequence, StepTrace, Tick
from plot_reading import drawn, lines, points, shown
from report_samples import exact_trace, failed, on_boundary, passed, results_of, wrong_value


def test_the_curve_breaks_at_a_jump_and_the_library_is_on_top():
    picture = drawn(on_boundary())
    assert lines(picture, picture.lines[0].curve)[:2] == [[(0, 0), (1, 1)], [(1, 0), (2, 1)]]
    assert points(picture, picture.got) == [(0, 0), (0.25, 0.25), (0.5, 0.5), (0.75, 0.75), (1, 1)]
    assert points(picture, picture.expected)[-1] == (1, 0)
    (lane,) = picture.lanes
    assert lane.name == "loop" and lane.expected == lane.got == {picture.boundaries[0]: 1}
    assert picture.differs_at == picture.boundaries[0]


def test_an_int_motion_is_level_treads():
    picture = drawn(wrong_value("a", (Create(kind="int", end=4), Seek("m", 0.5)), 3))
    assert [{y for _, y in line} for line in lines(picture, picture.lines[0].curve)][:5] == [
        {0},
        {1},
        {2},
        {3},
        {4},
    ]


def test_a_child_is_drawn_on_its_own_time():
    steps = (
        Create(motion="a", duration=5),
        Create(),
        Sequence(motion="s", items=(Append("a"), Append("m"))),
        Tick(5.25),
    )
    picture = drawn(wrong_value("a", steps, 0.75))
    assert picture.title == "Value of m" and points(picture, picture.got)[-1] == (0.25, 0.75)


def test_a_sequence_is_drawn_as_its_playhead():
    steps = (Create(duration=2), Sequence(motion="s", items=(Append("m"),), loops=2), Tick(2.5))
    trace = exact_trace(steps)
    trace[-1] = StepTrace(tuple(event for event in trace[-1].events if event.motion != "s"))
    picture = drawn(failed("a", steps, trace, "loop"))
    assert picture.title == "Playhead of s" and lines(picture, picture.lines[0].curve)[0] == [(0, 0), (2, 2)]
    assert [(lane.name, len(lane.expected), len(lane.got)) for lane in picture.lanes] == [("loop", 1, 0)]


def test_writes_are_placed_without_frame_numbers():
    steps = (Create(delay=0.5), Tick(0.25, frames=4))
    case = wrong_value("a", steps, 0.75)
    bare = tuple(StepTrace(tuple(replace(e, frame=None) for e in s.events)) for s in case.evidence.trace)
    picture = drawn(replace(case, evidence=Evidence(steps, bare)))
    assert points(picture, picture.got) == [(0, 0), (0.5, 0), (0.75, 0.25), (1, 0.75)]


def test_time_runs_on_for_a_library_that_completes_late():
    steps = (Create(), Tick(1.0), Tick(0.5))
    trace = [StepTrace(), StepTrace(), StepTrace((Event("m", "complete"),))]
    lane = drawn(failed("a", steps, trace, "complete")).lanes[-1]
    assert lane.name == "complete" and min(lane.got) > min(lane.expected)


def test_corrected_quirks_are_honoured():
    case = wrong_value("a", (Create(ease="OutQuad", loops=3, loop_type="Incremental"), Complete("m")), 1.0)
    pictures = drawn(case), drawn(case, corrected=("complete-eases-loop-count",))
    assert [points(picture, picture.expected)[-1] for picture in pictures] == [(3, -3), (3, 3)]


def test_a_declared_resolution_widens_the_band():
    assert not drawn(on_boundary()).lines[0].band
    picture = drawn(on_boundary(), library=Hello(1, "coarse", value_resolution=0.05))
    assert {(0, 0.05), (0, -0.05)} <= set(lines(picture, picture.lines[0].band)[0])


def test_a_small_miss_gets_a_close_up_in_place_of_a_plot():
    case = wrong_value("a", (Create(ease="InSine"), Seek("m", 0.5)), 0.2929)
    near = shown(case).close_up
    ((start, width),) = near.bands
    assert not drawn(case) and start <= near.expected <= start + width < near.got
    assert "6.8e-06 above" in near.caption


@pytest.mark.parametrize(("value", "label"), [("NaN", "NaN"), ("-Infinity", "-∞"), (1e30, "1e+30")])
def test_a_wild_value_is_labelled_at_the_edge(value, label):
    picture = drawn(wrong_value("a", (Create(), Seek("m", 0.5)), value))
    assert [text for _, _, text in picture.labels] == [label]
    assert lines(picture, picture.lines[0].curve)[0] == [(0, 0), (1, 1)]


AWKWARD = {
    "zero duration": (Create(duration=0), Tick(0.0)),
    "only delays": (Create(duration=0, delay=0.5, delay_type="EveryLoop", loops=3), Tick(9.0)),
    "negative time": (Create(), Seek("m", -3.0)),
    "negative delay": (Create(delay=-0.5, loops=2), Tick(0.25)),
    "no loops": (Create(loops=0), Tick(0.25)),
    "a billion loops": (Create(duration=2**-10, loops=-1, ease="OutBounce"), Seek("m", 1e6)),
    "far past the end": (Create(loops=2**20), Seek("m", 1e9)),
    "many frames": (Create(loops=-1), Tick(1 / 64, frames=1_000)),
    "level": (Create(start=3, end=3), Seek("m", 0.5)),
    "punch": (Create(kind="punch"), Seek("m", 0.3)),
    "NaN is due": (Create(ease="InCirc", loops=3, loop_type="Incremental"), Complete("m")),
}


@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_motions_stay_inside_a_small_picture(name):
    picture = drawn(wrong_value(name, AWKWARD[name], 7.0))
    numbers = [float(n) for n in re.split("[M, ]|h0", picture.lines[0].curve + picture.got) if n]
    assert picture.lines[0].curve and picture.miss and all(0 <= number <= 100 for number in numbers)
    assert len(numbers) < 1_500 and len(picture.boundaries) <= 20
    for ticks in (picture.x_ticks, picture.y_ticks):
        assert ticks and all(float(a) < float(b) for (_, a), (_, b) in pairwise(ticks))


def test_an_empty_trace_still_has_its_curve():
    case = on_boundary()
    picture = drawn(replace(case, evidence=Evidence(case.evidence.steps, ())))
    assert picture.lines[0].curve and not picture.got


@pytest.mark.parametrize(
    "steps",
    [
        (),
        (Create(motion="another"), Tick(1.0)),
        (Create(), Tick(-1.0)),
        (Create(kind="double", start=-1.7e308, end=1.7e308), Tick(0.25, frames=4)),
        (Sequence(motion="m", items=(Append("m"),)), Tick(1.0)),
    ],
)
def test_what_the_oracle_cannot_draw_is_still_reported(steps):
    case = on_boundary()
    case = replace(case, evidence=Evidence(steps, ()), difference=replace(case.difference, frame=None))
    case = case if steps else replace(case, evidence=None)
    page = html.render(results_of(case))
    assert "value held by m" in page and 'class="chart"' not in page


def test_a_page_with_thousands_of_cases_stays_modest(monkeypatch):
    monkeypatch.setattr(run_view, "MOST_PICTURED", 50)
    failure = on_boundary(rule=None)
    cases = [replace(failure, id=f"many/{n}") for n in range(300)] + [replace(failure, id="last/one")]
    page = html.render(results_of(*cases, *(passed(f"fine/{n}", None) for n in range(3_000))))
    assert page.count('class="chart"') == 50 and "plots of 251 failures are left out" in page
    assert 'class="chart"' in page[page.index('id="case:last/one"') :]
    assert len(page) < 1_200_000 and page.count("tick 0.25 for 4 frames") == 301
