"""`smoke`: checks a new adapter's handshake and first answers, then each thing that it declares, and says what to mend.

It checks the adapter, not the library: a value that the library may have got wrong by itself is only a warning.
"""

import math
from argparse import Namespace
from collections.abc import Iterable, Iterator

from motion_oracle import Case, Create, Tick
from motion_oracle.acceptance.observations import STATE_FIELDS
from motion_oracle.model import Step

from ..adapters.library import Library
from ..errors import HandshakeError
from ..judging.assessor import Assessor
from ..laws.fitting import fit_for
from ..protocol.messages import HELLO_LINE, Trace, encode_line
from ..text import plain, plain_lines
from .guards import refuse_overlooked_settings
from .options import connection_of, settings_of
from .smoke_features import FeatureCheck, Finding, reason_lines

_HANDSHAKE_ADVICE = (
    f"The adapter must read {HELLO_LINE.decode().strip()} and answer on one flushed line, such as "
    '{"type":"hello","protocol":1,"name":"my-port","version":"1.0","language":"Rust","features":[]}'
)
_ANSWER_ADVICE = (
    'Answer each case on one flushed line: {"type":"trace","id":<the same id>,"steps":[<one entry a step>]}'
)
_EVENT_SHAPE = '{"motion":"m","event":"value","value":0.25}'
#: A pace this far off comes from a unit of time, such as milliseconds or frames, and not from a library's bug.
_WRONG_UNIT = 10.0
_EIGHTH = Tick(0.125)
#: A library may count in whole milliseconds, or start a millisecond in, without saying so.
_MILLISECOND = 0.001


class _SlipError(Exception):
    """The adapter needs mending. The arguments are the lines to show."""


def smoke(arguments: Namespace) -> int:
    settings = settings_of(arguments)
    refuse_overlooked_settings(arguments, settings)
    try:
        library = Library(connection_of(arguments, settings))
    except HandshakeError as error:
        _say("FAIL  handshake", *plain_lines(str(error)), f"To mend: {_HANDSHAKE_ADVICE}")
        return 2
    hello = library.hello
    _say(
        f"ok    handshake: {hello.name} {hello.version}, features: {', '.join(hello.features) or 'the baseline'}"
    )
    try:
        failed = _probe(library)
    finally:
        warnings = Assessor(hello).capabilities.warnings() + library.close()
    for warning in warnings:
        _say(f"warn  {warning}")
    print(
        "Mend the above, and try again."
        if failed
        else "The adapter works. Next: the same command with 'run'."
    )
    return int(failed)


def _probe(library: Library) -> bool:
    """Stops at the first failure, since each check builds on those before it."""
    probe = _Probe(library)
    for title, check in (
        ("a tick writes a value", probe.writes),
        ("each case starts afresh", probe.starts_afresh),
        ("from, to and duration arrive", probe.takes_parameters),
        ("a tick has several frames", probe.runs_frames),
        ("completion is reported", probe.completes),
        ('an id with "quotes", \\ and ü comes back', probe.echoes_id),
    ):
        probe.title = title
        try:
            remark = check()
        except _SlipError as slip:
            _say(f"FAIL  {title}", *slip.args, _case_line(probe.case))
            return True
        _say(f"ok    {title}")
        if remark:
            _say(f"warn  {remark}")
    if not probe.keeps_pace():
        _say("warn  Features and variants were not tried, as a plain motion does not keep its pace.")
        return False
    declared = FeatureCheck(library)
    return _show("feature", declared.features()) | _show("variant", declared.variants())


def _show(what: str, findings: Iterable[Finding]) -> bool:
    """Says whether one of them is a slip."""
    findings = list(findings)
    remarked = {finding.name for finding in findings if finding.lines}
    if sound := dict.fromkeys(finding.name for finding in findings if finding.name not in remarked):
        _say(f"ok    {what}s: {', '.join(sound)}")
    for finding in findings:
        if finding.lines:
            case = [_case_line(finding.case)] if finding.case else []
            _say(f"{'FAIL' if finding.is_slip else 'warn'}  the {what} {finding.name}", *finding.lines, *case)
    return any(finding.is_slip for finding in findings)


class _Probe:
    """Each check compares the adapter with itself, and gives a remark if the library differs from LitMotion."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._assessor = Assessor(library.hello)
        self.title = ""
        self.case = Case("", ())
        self._after_quarter = 0.0
        # A library that rounds its values gets a wider span, and what it holds is scaled back.
        self._span = fit_for(self._assessor.capabilities).value_factor
        # Two frames, as some libraries only start a motion in its first.
        self._quarter = (self._create(), _EIGHTH, _EIGHTH)

    def writes(self) -> str | None:
        advice = f"Report each write as {_EVENT_SHAPE}. Times are seconds."
        self._after_quarter = value = self._held(self._quarter, advice)
        # At 1 the motion has ended, however fast it went, so a longer one has to show the pace.
        pace = (
            value / 0.25 if value != 1 else self._held((self._create(1000), _EIGHTH, _EIGHTH), advice) * 4000
        )
        if not 1 / _WRONG_UNIT < pace < _WRONG_UNIT:
            raise _SlipError(f"value held by m: expected 0.25, got {value:g}", f"To mend: {advice}")
        return self._remark(value, 0.25, "two ticks of 1/8 s")

    def starts_afresh(self) -> None:
        self._require(
            self._quarter, self._after_quarter, "Drop all motions and reset the clock for each case."
        )

    def takes_parameters(self) -> None:
        steps = (self._create(4, start=10, end=20), Tick(0.5), Tick(0.5))
        self._require(steps, 10 + 10 * self._after_quarter, "Pass them to the library.", scale=10)

    def runs_frames(self) -> str | None:
        advice = "Run 'frames' frames, each of 'dt'."
        one_by_one = self._held((self._create(8), _EIGHTH, _EIGHTH, _EIGHTH), advice)
        self._require((self._create(8), Tick(0.125, frames=3)), one_by_one, advice, scale=1 / 8)
        is_new = self._is_near(self._after_quarter, 0.25)
        return self._remark(one_by_one, 0.375 / 8, "three ticks of 1/8 s, of 8 s") if is_new else None

    def completes(self) -> None:
        trace = self._ask((Create(), Tick(0.5), Tick(1), Tick(10), Tick(1)))
        if not any(event.event == "complete" for entry in trace.steps for event in entry.events):
            raise _SlipError(
                "complete events of m: none", 'To mend: Report {"motion":"m","event":"complete"}.'
            )

    def echoes_id(self) -> None:
        self._ask(self._quarter, "Read and write JSON strings as UTF-8.")

    def keeps_pace(self) -> bool:
        steps = (self._create(10), Tick(0.1, frames=90))
        answer = self._library.ask(Case("smoke/pace", steps))
        values = _writes(answer) if isinstance(answer, Trace) else []
        return bool(values) and isinstance(values[-1], float) and abs(values[-1] / self._span - 0.9) < 0.03

    def _create(self, duration: float = 1, start: float = 0, end: float = 1) -> Create:
        return Create(start=start * self._span, end=end * self._span, duration=duration)

    def _ask(self, steps: tuple[Step, ...], advice: str = _ANSWER_ADVICE) -> Trace:
        self.case = Case(f"smoke/{self.title}", steps)
        answer = self._library.ask(self.case)
        if not isinstance(answer, Trace):
            raise _SlipError(*reason_lines(answer), f"To mend: {advice}")
        if steps == self._quarter and (missing := list(_missing_fields(self._assessor, answer))):
            raise _SlipError(*missing)
        return answer

    def _held(self, steps: tuple[Step, ...], advice: str) -> float:
        values = _writes(self._ask(steps))
        if not values or not isinstance(values[-1], float):
            raise _SlipError("no tick wrote a number to m", f"To mend: {advice}")
        return values[-1] / self._span

    def _require(self, steps: tuple[Step, ...], expected: float, advice: str, scale: float = 1) -> None:
        if not self._is_near(value := self._held(steps, advice), expected, scale):
            expected, value = expected * self._span, value * self._span
            raise _SlipError(f"value held by m: expected {expected:g}, got {value:g}", f"To mend: {advice}")

    def _is_near(self, value: float, expected: float, scale: float = 1) -> bool:
        hello = self._library.hello
        # Each of three frames may be off by a step of the clock, which `scale` turns into a value.
        # The resolution counts ten times, as one value is scaled by ten.
        slack = (
            3 * max(hello.time_resolution, _MILLISECOND) * scale + 10 * hello.value_resolution / self._span
        )
        return math.isclose(value, expected, rel_tol=1e-4, abs_tol=slack)

    def _remark(self, value: float, expected: float, after: str) -> str | None:
        if self._is_near(value, expected):
            return None
        return (
            f"After {after}, the value is {value:g} and not {expected:g}: {value / expected:.3g} times as far. "
            "If the adapter passes each frame on once, with a linear ease, that is the library's doing."
        )


def _writes(trace: Trace) -> list[object]:
    """Those of m, after its creation."""
    events = (event for entry in trace.steps[1:] for event in entry.events)
    return [event.value for event in events if (event.motion, event.event) == ("m", "value")]


def _case_line(case: Case) -> str:
    return f"The case was: {encode_line(case).decode().strip()}"


def _missing_fields(assessor: Assessor, answer: Trace) -> Iterator[str]:
    state = (answer.steps[1].motions or {}).get("m")
    for field in STATE_FIELDS:
        if field in assessor.capabilities.observable and getattr(state, field, None) is None:
            yield f"To mend: report motions.m.{field} after each step, or do not declare observe.{field}."


def _say(headline: str, *details: str) -> None:
    print("\n      ".join(map(plain, (headline, *details))))
