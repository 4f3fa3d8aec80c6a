"""Fixture files as people write and save them."""

import re
from pathlib import Path

import pytest

from motion_conformance import ConformanceError
from motion_conformance.fixtures import load_suite
from motion_oracle import OBSERVATIONS, Create, Seek, Tick

CLEAN = """\
cases:
  - id: größe/曲線
    why: A case.
    motion:
      ease: OutQuad
      duration: 0.5
      delay: 0.001
      loops: 3
    steps:
      - tick: 0.25
        frames: 2
"""
STEPS = (Create(ease="OutQuad", duration=0.5, delay=0.001, loops=3), Tick(0.25, frames=2))


@pytest.fixture
def load(tmp_path):
    def load_text(text):
        path = tmp_path / "fälle.yml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_suite([tmp_path])

    return load_text


def one_case(body):
    return f"cases:\n  - id: t\n    motion: {{loops: 3}}\n    {body}\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\n\n"])
def test_encodings_and_line_endings(load, encoding, newline):
    (fixture,) = load(CLEAN.replace("\n", newline).encode(encoding))
    assert (fixture.id, fixture.case.steps) == ("größe/曲線", STEPS)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        *(("OutQuad", name) for name in ("outquad", "out_quad", "Ease.OutQuad", "OUT-QUAD", "Ease::OutQuad")),
        *(("0.001", number) for number in ("1e-3", "1E-3", "1/1000", "1.0e-3", "0.001f")),
        *(
            ("0.5", number)
            for number in ("0.5f", '"0.5"', "'0.5'", ".5", "+0.5", "1/2", "1f / 2f", "!!float 0.5")
        ),
        *(("loops: 3", loops) for loops in ('loops: "3"', "loops: 3.0", "Loops: 03")),
        ("cases:", "---\nformat: 1\ncases:"),
        ("ease: OutQuad", "<<: {ease: OutQuad, loops: 9}"),
    ],
)
def test_spellings(load, clean, typed):
    assert load(CLEAN.replace(clean, typed))[0].case.steps == STEPS


def test_text_that_yaml_would_take_for_something_else_stays_text(load):
    (fixture,) = load("cases: [{id: 1.10, steps: [{create: no}, {create: 010}, {cancel: no}]}]")
    assert (fixture.id, [step.motion for step in fixture.case.steps]) == ("1.10", ["no", "010", "no"])


@pytest.mark.parametrize(
    ("clean", "typed", "line", "message"),
    [
        ("duration", "duraton", 6, "unknown key 'duraton' here. Did you mean 'duration'?"),
        ("delay: 0.001", "duration: 1", 7, "the key 'duration' is repeated; it is also on line 6"),
        ("delay: 0.001", "Duration: 1", 7, "the key 'duration' is repeated"),
        ("0.5", "0,5", 6, "Did you mean '0.5'?"),
        ("tick: 0.25\n        frames: 2", "{tick: 0,25}", 10, "Did you mean '0.25'?"),
        (
            "tick: 0.25\n        frames: 2",
            "{tick: 1, frames:2}",
            10,
            "Did you mean 'frames: 2', with a space?",
        ),
        ("      loops", "\tloops", 8, "Indent with spaces"),
        ("OutQuad", "OutQaud", 5, "Did you mean 'OutQuad'?"),
        ("ease: OutQuad", "ease:\xa0OutQuad", 6, "no-break space"),
        ("0.5", "", 6, "expected a value, but found nothing"),
        ("0.5", ".inf", 6, "not a finite number"),
        ("0.5", "1/0", 6, "divides by zero"),
        ("0.5", "1e999", 6, "too large"),
        ("0.5", "500ms", 6, "not a finite number"),
        ("0.5", "!!python/object:os.system x", 6, "means nothing here"),
        ("loops: 3", "loops: 2.5", 8, "not a whole number"),
        ("loops: 3", "loops: 3000000000", 5, "not a 32-bit integer"),
        ("loops: 3", "frequency: 3", 5, "no effect unless the kind is punch"),
        ("tick: 0.25", "tikc: 0.25", 10, "Did you mean 'tick'?"),
        ("frames: 2", "seek: 2", 10, "has both 'tick' and 'seek'"),
        (
            "frames: 2",
            "frames: 2\n      - cancel: mm",
            12,
            "no motion named 'mm' exists here. Did you mean 'm'?",
        ),
        ("frames: 2", "frames: 2\n      - create: m", 12, "already has a motion named 'm'"),
        ("frames: 2", "frames: 2\n      - at: 0.25", 12, "ticks cannot go back"),
        ("tick: 0.25", "tick: -0.25", 10, "outside the specified domain: dt is negative"),
        ("why: A case.", "rule: progress.yoy", 3, "Did you mean 'progress.yoyo'?"),
        ("why: A case.", "observe: [valeu]", 3, "Did you mean 'value'?"),
        ("why: A case.", "why: A case: two", 3, "between quotes"),
        ("why: A case.", "why: A \x01", 3, "U+0001"),
        ("frames: 2", "frames: 2\n  - {id: größe/曲線, steps: [tick: 1]}", 12, "is repeated; it is also at"),
        ("frames: 2", "frames: 2\n---\ncases: []", 13, "a second YAML document"),
        ("cases:", "format: 2\nnews: 1\ncases:", 1, "format 2 is unknown to this release"),
        (CLEAN, "# nothing", 1, "the file is empty"),
        (CLEAN, "cases: []", 1, "the file has no cases"),
    ],
)
def test_a_fault_is_given_its_file_line_and_cause(load, clean, typed, line, message):
    with pytest.raises(ConformanceError, match=rf"fälle\.yml:{line}: .*{re.escape(message)}"):
        load(CLEAN.replace(clean, typed))


def test_a_legacy_encoding_is_not_guessed(load):
    with pytest.raises(ConformanceError, match=r"yml:2: this is not valid UTF-8"):
        load(CLEAN.encode("cp1252", "ignore"))


ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 30))
ALIAS_TOWER = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 60))
NESTED = ", ".join(f"{{sequence: s{n + 1}, items: [append: s{n}]}}" for n in range(70))
MANY = ", ".join(f"create: c{n}" for n in range(20))
BLURRED = (
    "{duration: 0.003, delay: 0.002, delay_type: EveryLoop, loops: infinite, skip_values_during_delay: false}"
)
ROWS = "[n], " + ", ".join(f"[{n}]" for n in range(300))


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        pytest.param("#" * 2**24 + "\n", "16 MiB", id="size"),
        pytest.param("cases: " + "[" * 100_000, "limit of 40", id="nesting"),
        pytest.param("cases: " + "[" * 40 + "]" * 40, "limit of 40", id="nesting just past"),
        pytest.param(
            one_case(f"steps: [{MANY}, {{tick: 1, frames: 1e6}}]"), "frames times motions", id="work"
        ),
        pytest.param(
            f"cases: [{{id: t, motion: {BLURRED}, steps: [{{tick: 1e6, frames: 9}}]}}]",
            "open than",
            id="branches",
        ),
        pytest.param(ALIAS_BOMB, "1,000,000 values", id="aliases"),
        pytest.param(ALIAS_TOWER, "limit of 40", id="nesting by aliases"),
        pytest.param("cases: &a [*a]", "no anchor", id="a cycle"),
        pytest.param(one_case("steps: [{tick: 1, frames: 2000001}]"), "2,000,000 frames", id="frames"),
        pytest.param(one_case(f"steps: [{'preserve, ' * 100_000}]"), "limit is 100,000", id="steps"),
        pytest.param(one_case(f"steps: [{{create: s0}}, {NESTED}]"), "limit of 64", id="sequences"),
        pytest.param(
            one_case(f"steps: [{{tick: $n, frames: 1e6}}]\n    table: [{ROWS}]"),
            "10,000,000 frames",
            id="a file's frames",
        ),
        pytest.param(
            one_case(f"steps: [tick: $n, {'cancel, ' * 700}]\n    table: [{ROWS}]"),
            "200,000 steps",
            id="a file's steps",
        ),
    ],
)
def test_a_file_past_a_limit_is_refused(load, text, limit):
    with pytest.raises(ConformanceError, match=limit):
        load(text)


@pytest.mark.parametrize(
    ("right", "wrong", "oracle"),
    [
        ("value: 1/3", "value: 0.3333", "0.33333333333333326"),
        ("writes: [0.333333]", "writes: [0.333334]", "0.33333333333333326"),
        ("time: 4/3", "time: 1.3", "1.3333333333333333"),
        ("loop_count: 1", "loop_count: [1, 2]", "1"),
        ("loop: 1", "loop: 0", "1"),
        ("complete: false", "complete: true", "0"),
        ("order: [value, m.loop]", "order: [loop, value]", "m.value, m.loop"),
        ("refusal: none", "refusal: gone", "none"),
        ("status: playing", "status: Delayed", "Playing"),
        ("completed_loops: 1", "completed_loops: 2", "1"),
        ("active: true", "active: false", "true"),
        ("cancel: 0", "value: NaN", "0.33333333333333326"),
    ],
)
def test_a_wrong_figure_is_a_fault_of_the_fixture(load, right, wrong, oracle):
    assert len(load(one_case(f"steps: [{{tick: 4/3, expect: {{{right}}}}}]"))) == 1
    with pytest.raises(
        ConformanceError, match=rf":4: fault of the fixture 't'.* the oracle has {re.escape(oracle)}\.$"
    ):
        load(one_case(f"steps: [{{tick: 4/3, expect: {{{wrong}}}}}]"))


def test_corrected_figures_are_checked_against_the_corrected_form(load):
    text = one_case("steps: [cancel, {seek: 0.5, expect: {refusal: none}, corrected: {refusal: %s}}]")
    assert len(load(text % "finished")) == 1
    with pytest.raises(ConformanceError, match="the oracle has finished"):
        load(text % "none")


def test_tables_and_twins_expand(load):
    fixtures = load(
        """
        cases:
          - id: t/$type
            why: $type costs $$1.
            motion: {loop_type: $type, loops: 3}
            steps: [at: 0.5, {at: 1.25, expect: {value: $value}}]
            table: [[type, value], [Restart, 0.25], [Flip, 0.75]]
        """
    )
    assert [fixture.id for fixture in fixtures] == [
        "t/restart/tick",
        "t/restart/seek",
        "t/flip/tick",
        "t/flip/seek",
    ]
    assert [fixture.case.steps[1:] for fixture in fixtures[2:]] == [
        (Tick(0.5), Tick(0.75)),
        (Seek("m", 0.5), Seek("m", 1.25)),
    ]
    assert fixtures[2].why == "Flip costs $1."


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("[[dt], [0,5]]", "2 cells for 1 columns. Is there a decimal comma?"),
        ("[[dts], [1]]", "no column 'dt'. Did you mean 'dts'?"),
        ("[[dt, value], [1, 2]]", "never uses $value"),
        ("[[dt], [1], [2]]", "the id 't' is repeated"),
    ],
)
def test_a_faulty_table_is_refused(load, table, message):
    with pytest.raises(ConformanceError, match=re.escape(message)):
        load(one_case(f"steps: [tick: $dt]\n    table: {table}"))


def test_a_case_is_judged_on_what_it_names(load):
    def focus(body):
        return [set(observed) for observed in load(one_case(body))[0].focus]

    assert focus("steps: [tick: 1]") == [set(OBSERVATIONS)] * 2
    assert focus("steps: [tick: 1, {tick: 1, expect: {time: 2}}]") == [set(), set(), {"time"}]
    steps = "steps: [{tick: 1, setup: true}, tick: 1, {tick: 1, expect: {time: 3}}]"
    assert focus(f"observe: value\n    {steps}") == [set(), set(), {"value"}, {"value", "time"}]


def test_the_examples_of_the_manual_load(load):
    examples = re.findall(
        r"```yaml\n(.*?)```", (Path(__file__).parent.parent / "docs/fixtures.md").read_text("utf-8"), re.S
    )
    assert [len(load(example)) for example in examples] == [1, 4]
