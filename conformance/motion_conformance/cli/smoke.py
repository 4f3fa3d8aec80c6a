"""`smoke`: checks a new adapter's handshake and first answers, and says what to mend.

It checks the adapter, not the library: a value that the library may have got wrong by itself is only a warning.
"""

import math
from argparse import Namespace
from collections.abc import Iterator

from motion_oracle import Case, Create, Tick
from motion_oracle.acceptance.observations import STATE_FIELDS
from motion_oracle.model import Step

from ..adapters.library import Library
from ..errors import HandshakeError
from ..judging.assessor import Assessor
from ..protocol.messages import HELLO_LINE, Error, Trace, encode_line
from ..text import plain, plain_lines
from .guards import refuse_overlooked_settings
from .options import connection_of, settings_of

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
#: Two frames, as some libraries only start a motion in its first.
_QUARTER = (Create(), _EIGHTH, _EIGHTH)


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
            _say(f"FAIL  {title}", *slip.args, f"The case was: {encode_line(probe.case).decode().strip()}")
            return True
        _say(f"ok    {title}")
        if remark:
            _say(f"warn  {remark}")
    return False


class _Probe:
    """Each check compares the adapter with itself, and gives a remark if the library differs from LitMotion."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._assessor = Assessor(library.hello)
        self.title = ""
        self.case = Case("", ())
        self._after_quarter = 0.0

    def writes(self) -> str | None:
        advice = f"Report each write as {_EVENT_SHAPE}. Times are seconds."
        self._after_quarter = value = self._held(_QUARTER, advice)
        # At 1 the motion has ended, however fast it went, so a longer one has to show the pace.
        pace = (
            value / 0.25
            if value != 1
            else self._held((Create(duration=1000), _EIGHTH, _EIGHTH), advice) * 4000
        )
        if not 1 / _WRONG_UNIT < pace < _WRONG_UNIT:
            raise _SlipError(f"value held by m: expected 0.25, got {value:g}", f"To mend: {advice}")
        return self._remark(value, 0.25, "two ticks of 1/8 s")

    def starts_afresh(self) -> None:
        self._require(_QUARTER, self._after_quarter, "Drop all motions and reset the clock for each case.")

    def takes_parameters(self) -> None:
        steps = (Create(start=10, end=20, duration=4), Tick(0.5), Tick(0.5))
        self._require(steps, 10 + 10 * self._after_quarter, "Pass them to the library.")

    def runs_frames(self) -> str | None:
        advice = "Run 'frames' frames, each of 'dt'."
        one_by_one = self._held((Create(duration=8), _EIGHTH, _EIGHTH, _EIGHTH), advice)
        self._require((Create(duration=8), Tick(0.125, frames=3)), one_by_one, advice)
        is_new = self._is_near(self._after_quarter, 0.25)
        return self._remark(one_by_one, 0.375 / 8, "three ticks of 1/8 s, of 8 s") if is_new else None

    def completes(self) -> None:
        trace = self._ask((Create(), Tick(0.5), Tick(1), Tick(10)))
        if not any(event.event == "complete" for entry in trace.steps for event in entry.events):
            raise _SlipError(
                "complete events of m: none", 'To mend: Report {"motion":"m","event":"complete"}.'
            )

    def echoes_id(self) -> None:
        self._ask(_QUARTER, "Read and write JSON strings as UTF-8.")

    def _ask(self, steps: tuple[Step, ...], advice: str = _ANSWER_ADVICE) -> Trace:
        self.case = Case(f"smoke/{self.title}", steps)
        answer = self._library.ask(self.case)
        if not isinstance(answer, Trace):
            log = plain_lines(answer.log) if isinstance(answer, Error) and answer.log else []
            raise _SlipError(answer.reason[:4000], *(f"log| {line}" for line in log), f"To mend: {advice}")
        if steps == _QUARTER and (missing := list(_missing_fields(self._assessor, answer))):
            raise _SlipError(*missing)
        return answer

    def _held(self, steps: tuple[Step, ...], advice: str) -> float:
        entries = self._ask(steps).steps[1:]
        values = [e.value for entry in entries for e in entry.events if (e.motion, e.event) == ("m", "value")]
        if not values or not isinstance(values[-1], float):
            raise _SlipError("no tick wrote a number to m", f"To mend: {advice}")
        return values[-1]

    def _require(self, steps: tuple[Step, ...], expected: float, advice: str) -> None:
        if not self._is_near(value := self._held(steps, advice), expected):
            raise _SlipError(f"value held by m: expected {expected:g}, got {value:g}", f"To mend: {advice}")

    def _is_near(self, value: float, expected: float) -> bool:
        # Ten times the resolution, as one value is scaled by ten.
        return math.isclose(value, expected, rel_tol=1e-4, abs_tol=10 * self._assessor.hello.value_resolution)

    def _remark(self, value: float, expected: float, after: str) -> str | None:
        if self._is_near(value, expected):
            return None
        return (
            f"After {after}, the value is {value:g} and not {expected:g}: {value / expected:.3g} times as far. "
            "If the adapter passes each frame on once, with a linear ease, that is the library's doing."
        )


def _missing_fields(assessor: Assessor, answer: Trace) -> Iterator[str]:
    state = (answer.steps[1].motions or {}).get("m")
    for field in STATE_FIELDS:
        if field in assessor.capabilities.observable and getattr(state, field, None) is None:
            yield f"To mend: report motions.m.{field} after each step, or do not declare observe.{field}."


def _say(headline: str, *details: str) -> None:
    print("\n      ".join(map(plain, (headline, *details))))
