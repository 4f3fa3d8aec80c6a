"""`smoke`: checks a new adapter's handshake and first answers, and says what to mend.

Its cases stay clear of every habit in which libraries differ, so a failure here is the adapter's.
"""

from argparse import Namespace
from collections.abc import Iterator

from motion_oracle import Case, Create, Tick
from motion_oracle.acceptance.observations import STATE_FIELDS, Observation

from ..adapters.connection import Connection
from ..errors import HandshakeError
from ..fixtures.suite import Fixture
from ..judging.assessor import Assessor
from ..protocol.messages import HELLO_LINE, Trace, encode_line
from ..running.runner import ask
from ..text import plain, plain_lines
from .options import connection_of, settings_of

_HANDSHAKE_ADVICE = (
    f"The adapter must read {HELLO_LINE.decode().strip()} and answer on one flushed line, such as "
    '{"type":"hello","protocol":1,"name":"my-port","version":"1.0","language":"Rust","features":[]}'
)
_ANSWER_ADVICE = (
    'Answer each case on one flushed line: {"type":"trace","id":<the same id>,"steps":[<one entry a step>]}'
)
_EVENT_SHAPE = '{"motion":"m","event":"value","value":0.25}'
#: What a case checks, its steps after creation, what is observed, and what to do if it fails.
_PROBES: tuple[tuple[str, Create, tuple[Tick, ...], Observation, str], ...] = (
    (
        "a tick writes a value",
        Create(),
        (Tick(0.25),),
        "value",
        f"Report each write as {_EVENT_SHAPE}. Times are seconds.",
    ),
    (
        "each case starts afresh",
        Create(),
        (Tick(0.5),),
        "value",
        "Drop all motions and reset the clock for each case.",
    ),
    (
        "from, to and duration arrive",
        Create(start=10, end=20, duration=4),
        (Tick(1),),
        "value",
        "Pass them to the library.",
    ),
    (
        "a tick has several frames",
        Create(),
        (Tick(0.125, frames=3),),
        "value",
        "Run 'frames' frames, each of 'dt'.",
    ),
    (
        "completion is reported",
        Create(),
        (Tick(0.5), Tick(1)),
        "complete",
        'Report {"motion":"m","event":"complete"} once.',
    ),
    (
        'an id with "quotes", \\ and ü comes back',
        Create(),
        (Tick(0.25),),
        "value",
        "Read and write JSON strings as UTF-8.",
    ),
)


def smoke(arguments: Namespace) -> int:
    try:
        connection = connection_of(arguments, settings_of(arguments))
    except HandshakeError as error:
        _say("FAIL  handshake", *plain_lines(str(error)), f"To mend: {_HANDSHAKE_ADVICE}")
        return 2
    hello = connection.hello
    _say(
        f"ok    handshake: {hello.name} {hello.version}, features: {', '.join(hello.features) or 'the baseline'}"
    )
    try:
        failed = _probe(connection)
    finally:
        warnings = Assessor(hello).capabilities.warnings() + connection.close()
    for warning in warnings:
        _say(f"warn  {warning}")
    print(
        "Mend the above, and try again."
        if failed
        else "The adapter works. Next: the same command with 'run'."
    )
    return int(failed)


def _probe(connection: Connection) -> bool:
    """Stops at the first failure, since each check builds on those before it."""
    assessor = Assessor(connection.hello)
    for title, create, ticks, observation, advice in _PROBES:
        case = Case(f"smoke/{title}", (create, *ticks))
        answer = ask(connection, case)
        result = assessor.assess(
            Fixture(case, (frozenset(), *[frozenset({observation})] * len(ticks))), answer
        )
        if difference := result.difference:
            faults = [
                f"{difference.subject}: expected {difference.expected}, got {difference.actual}",
                f"To mend: {advice}",
            ]
        elif not isinstance(answer, Trace):
            log = (f"log| {line}" for line in plain_lines(result.log)) if result.log else ()
            faults = [result.reason or "", *log, f"To mend: {_ANSWER_ADVICE}"]
        else:
            faults = list(_missing_fields(assessor, answer))
        if faults:
            _say(f"FAIL  {title}", *faults, f"The case was: {encode_line(case).decode().strip()}")
            return True
        _say(f"ok    {title}")
    return False


def _missing_fields(assessor: Assessor, answer: Trace) -> Iterator[str]:
    state = (answer.steps[1].motions or {}).get("m")
    for field in STATE_FIELDS:
        if field in assessor.capabilities.observable and getattr(state, field, None) is None:
            yield f"To mend: report motions.m.{field} after each step, or do not declare observe.{field}."


def _say(headline: str, *details: str) -> None:
    print("\n      ".join(map(plain, (headline, *details))))
