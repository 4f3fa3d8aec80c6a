"""The passing cases, as evidence against a guess.

Results keep no trace of a case that passed. In all that such a case judges the library did as the bundled port does,
so the port's trace stands in for the library's.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property

import msgspec

from motion_oracle import Case, StepTrace
from motion_oracle.acceptance.observations import OF_EVENT
from motion_oracle.trace import EventKind

from ..fixtures.suite import Fixture
from ..mistakes import Mistake
from ..port import Port
from ..protocol.messages import Trace, case_message
from .hypotheses import Hypothesis
from .simpler.steps import Steps
from .standard import Standard, Traced, is_light

_SAMPLE = 60
#: A port can meet a case that it was not made for, above all a port with a mistake.
_PORT_ERRORS = (ArithmeticError, ValueError, LookupError, RecursionError)


def trace_of(port: Port, steps: Steps) -> tuple[StepTrace, ...] | None:
    try:
        return msgspec.convert(port.answer(case_message(Case("", steps))), Trace).steps
    except _PORT_ERRORS:
        return None


class StandIn:
    def __init__(self, passed: Sequence[Fixture], standard: Standard) -> None:
        self._passed, self._standard = passed, standard
        self._right: dict[str, tuple[StepTrace, ...] | None] = {}

    @cached_property
    def _port(self) -> Port:
        return Port(corrected=self._standard.corrected)

    @cached_property
    def _light(self) -> list[Fixture]:
        return [fixture for fixture in self._passed if is_light(fixture.case.steps)]

    def objections_to(self, hypothesis: Hypothesis) -> float:
        """About how many of the passing cases would have failed."""
        changed = [f for f in self._light if hypothesis.change(f.case.steps) != f.case.steps]
        stride = len(changed) // _SAMPLE + 1
        return stride * sum(self._contradicts(fixture, hypothesis) for fixture in changed[::stride])

    def _contradicts(self, fixture: Fixture, hypothesis: Hypothesis) -> bool:
        if (trace := self._right_trace(fixture)) is None:
            return False
        focus = self._standard.assessor.focus(fixture, trace)
        changed = hypothesis.applied(Traced(fixture.case.steps, trace, focus))
        return changed is not None and not self._standard.accepts(changed)

    def judged_events(self, kind: EventKind, at: type = object) -> int:
        """How many of the passing cases are judged on such an event, at a step of this type."""
        count = 0
        for fixture in self._light:
            steps = enumerate(zip(fixture.case.steps, fixture.focus, strict=True))
            judged = [i for i, (step, seen) in steps if isinstance(step, at) and OF_EVENT[kind] in seen]
            if judged and (trace := self._right_trace(fixture)):
                count += any(event.event == kind for index in judged for event in trace[index].events)
        return count

    def rules_out(self, mistake: Mistake) -> bool:
        port = mistake.build(self._standard.corrected)
        return any(self.fails(port, f) for f in self._likeliest_first(mistake.rule))

    def _likeliest_first(self, rule: str) -> Iterable[Fixture]:
        topic = rule.partition(".")[0]
        return sorted(self._passed, key=lambda f: (f.rule != rule, not (f.rule or "").startswith(topic)))

    def _right_trace(self, fixture: Fixture) -> tuple[StepTrace, ...] | None:
        if fixture.id not in self._right:
            self._right[fixture.id] = trace_of(self._port, fixture.case.steps)
        return self._right[fixture.id]

    def fails(self, port: Port, fixture: Fixture) -> bool:
        if (trace := trace_of(port, fixture.case.steps)) == self._right_trace(fixture):
            return False
        focus = self._standard.assessor.focus(fixture, trace) if trace else ()
        return trace is None or not self._standard.accepts(Traced(fixture.case.steps, trace, focus))
