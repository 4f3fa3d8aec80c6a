"""Small results documents for the tests of the reports."""

import json
from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from motion_conformance.fixtures.suite import Suite
from motion_conformance.judging.breach import Breach, ShownRun, ShownStep
from motion_conformance.judging.case_result import CaseResult, Evidence
from motion_conformance.protocol.messages import Hello
from motion_conformance.results.cause import Cause
from motion_conformance.results.document import Problem, Results
from motion_conformance.triage.causes import with_causes
from motion_oracle import Case, Create, Event, Seek, Shaken, StepTrace, Tick, judge, play
from motion_oracle.model import Step

#: Markup of each format, and then what a terminal or an XML parser would act on.
MARKUP = (
    "<script>window.hacked=1</script><img src=x onerror=hacked=1> \"' &amp; ]]> --> {{ 7 * 7 }} **b** _i_ ~~s~~"
    " [a](b) ![c](d) `e` ``` | \\| $f$ @octocat #12 :tada: https://example.invalid \\"
)
HOSTILE = MARKUP + "\x1b[31m\x1b]0;title\x07\x00\r\x9b\u202e\uffff\n# heading\n```\n<b>end"
UNSAFE_CHARACTERS = frozenset("\x1b\x07\x00\r\x9b\u202e\uffff")
BOUNDARY, LONG_FRAME, COUNT, REPEATS = (
    "loop.boundary-starts-next",
    "loop.long-frame",
    "loop.count",
    "loop.repeats",
)


def _reported(value: Any) -> Any:
    """Every draw of a shake is 0."""
    if isinstance(value, Shaken):
        return _reported(value.centre if value.centre[1:] else value.centre[0])
    if isinstance(value, tuple):
        return tuple(map(float, value))
    return value if value is None or isinstance(value, str) else float(value)


def exact_trace(steps: Iterable[Step], corrected: Iterable[str] = ()) -> list[StepTrace]:
    return [
        StepTrace(
            tuple(
                Event(e.motion, e.event, _reported(e.value), e.loops, e.frame, e.error) for e in step.events
            )
        )
        for step in play(Case("", tuple(steps)), digits=20, corrected=corrected)
    ]


def failed(
    name: str, steps: Iterable[Step], trace: list[StepTrace], observed: str = "value", **fields: Any
) -> CaseResult:
    """The judge's own account of a trace that is wrong in its last step."""
    case = Case(name, tuple(steps))
    focus: Any = [frozenset()] * (len(trace) - 1) + [frozenset(observed.split())]
    difference = judge(case, trace, focus=focus).difference
    assert difference is not None
    evidence = Evidence(case.steps, tuple(trace))
    given = {"fingerprint": json.dumps(difference.actual), "rerun": f"motion-conformance run --case {name}"}
    return CaseResult(name, "fail", difference=difference, evidence=evidence, **given | fields)


def wrong_value(name: str, steps: Iterable[Step], value: Any, motion: str = "m", **fields: Any) -> CaseResult:
    """A library that is right until its last write to the motion."""
    steps = tuple(steps)
    trace = exact_trace(steps)
    events = list(trace[-1].events)
    last = max(i for i, event in enumerate(events) if (event.motion, event.event) == (motion, "value"))
    events[last] = replace(events[last], value=value)
    return failed(name, steps, [*trace[:-1], StepTrace(tuple(events))], **fields)


def on_boundary(name: str = "boundary/tick", value: float = 1.0, **fields: Any) -> CaseResult:
    return wrong_value(name, (Create(loops=3), Tick(0.25, frames=4)), value, **{"rule": BOUNDARY} | fields)


def passed(name: str, rule: str | None = REPEATS) -> CaseResult:
    return CaseResult(name, "pass", rule)


def skipped(name: str, rule: str | None = COUNT) -> CaseResult:
    return CaseResult(
        name, "skip", rule, reason="needs seek", skip_cause="feature", missing_features=("seek",)
    )


def results_of(*cases: CaseResult, name: str = "tweeny", **fields: Any) -> Results:
    """With a problem for each new difference and each error, as the gate has it."""
    problems = tuple(
        Problem("new_difference" if case.outcome == "fail" else "error", case.id, "it differs", "Mend it.")
        for case in cases
        if case.outcome in ("fail", "error") and case.known is None
    )
    given = {
        "command": "run",
        "suite": Suite("1.0.0", "a" * 64, len(cases)),
        "library": Hello(1, name, "2.1", "Rust", ("*",)),
        "problems": problems,
    }
    return with_plain_causes(Results(cases=cases, **given | fields))


def with_plain_causes(results: Results) -> Results:
    """One cause for each case that did not pass."""
    causes = tuple(
        Cause(f"It fails {case.id}.", (case.id,), mistakes=case.mistakes)
        for case in results.cases
        if case.outcome in ("fail", "error")
    )
    return with_causes(replace(results, causes=causes))


def mixed() -> Results:
    return results_of(
        on_boundary(why="A boundary starts the next loop.", mistakes=("It shows the end of the loop.",)),
        on_boundary("frames/long", rule=LONG_FRAME, known="We cap long frames."),
        passed("repeats/tick"),
        passed("repeats/seek"),
        skipped("count/seek"),
        baseline="baseline.toml",
        quirks={"counter-wraps": "corrected", "seek-revives": "not judged"},
    )


def of_laws() -> Results:
    runs = (
        ShownRun("after small frames", (ShownStep("tick 0.125 for 8 frames", "m = 1", marked=True),)),
        ShownRun("after one long frame", (ShownStep("tick 1", "m = 0.333", marked=True),)),
    )
    breach = Breach("It is 1 after small frames, but 0.333 after one.", "law/hitch/short", runs)
    broken = CaseResult("law/hitch/time=9", "fail", "law.hitch", reason="It ends elsewhere.", breach=breach)
    return results_of(broken, passed("law/seek/time=1", "law.seek"), command="laws")


def hostile() -> Results:
    """With `HOSTILE` in every place that a fixture, an adapter or a baseline can fill."""
    text = HOSTILE
    steps = (Create(motion=text), Seek(text, 0.5))
    results = results_of(
        wrong_value(f"{text}1", steps, 0.75, text, rule=text, why=text, mistakes=(text,), rerun=text),
        on_boundary(f"{text}2", known=text),
        on_boundary(f"{text}/3", rule=None),
        CaseResult(f"{text}4", "error", LONG_FRAME, text, reason=text, log=text, rerun=text),
        CaseResult(f"{text}5", "skip", COUNT, reason=text, skip_cause="no_verdict"),
        CaseResult(f"{text}6", "skip", COUNT, skip_cause="feature", missing_features=(text,)),
        CaseResult(f"{text}7", "pass", REPEATS, unjudged=(text,)),
    )
    return replace(
        results,
        library=Hello(1, text, text, text, ("*",)),
        suite=Suite(text, text, 7),
        quirks={text: "neither"},
        selection=(text,),
        baseline=text,
        warnings=(text,),
        stopped=text,
        problems=(*results.problems, Problem("stale_entry", text, text, text)),
    )
