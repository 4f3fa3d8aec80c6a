"""Tries each feature and variant that a hello declares, on the probes that fit it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from msgspec.structs import asdict, replace

from motion_oracle import Case
from motion_oracle.acceptance.observations import STATE_FIELDS

from ..adapters.library import Library
from ..laws.case import fixed_cases
from ..laws.fitting import fit_for
from ..laws.trial import Trial
from ..laws.variants import variant_cases
from ..protocol.features import FINER_TIME, MEANINGS, Capabilities, names_met, needed_features
from ..protocol.lacks import LACKS
from ..protocol.law_steps import Use
from ..protocol.messages import Answer, Error, Trace, Unsupported, Variant
from ..protocol.steps import request
from ..text import plain_lines
from .smoke_probes import FRAME, PROBES, Probe

#: A sound library may lose a frame at a start, a seek or a turn, and a little of each frame to its clock.
_SLACK = 8 * FRAME


@dataclass(frozen=True)
class Finding:
    """How one feature or variant did. It is in order if there is nothing to say."""

    name: str
    lines: tuple[str, ...] = ()
    case: Case | None = None
    is_slip: bool = False


def reason_lines(answer: Error | Unsupported) -> list[str]:
    log = plain_lines(answer.log) if isinstance(answer, Error) and answer.log else []
    return [answer.reason[:4000], *(f"log| {line}" for line in log)]


class FeatureCheck:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._capabilities = Capabilities(library.hello).for_programs
        self._passed: list[Probe] = []

    def features(self) -> Iterator[Finding]:
        """A probe that builds on a feature with a slip is left out, as it would only repeat it."""
        slipped: set[str] = set()
        for probe in PROBES:
            case = request(f"smoke/{probe.feature}", probe.steps)
            if self._is_declared(probe, case) and slipped.isdisjoint({probe.feature, *names_met(case)}):
                finding = self._judged(probe, case, self._library.ask(case))
                if finding.is_slip:
                    slipped.add(probe.feature)
                elif not finding.lines:
                    self._passed.append(probe)
                yield finding

    def variants(self) -> Iterator[Finding]:
        """Comes after `features`: a variant is held only to what the library does without it."""
        return map(self._variant, self._library.hello.variants)

    def _is_declared(self, probe: Probe, case: Case) -> bool:
        is_optional = probe.feature in MEANINGS and probe.feature not in LACKS
        missing = set(self._capabilities.missing_for(case)) - {FINER_TIME}
        return not missing and (not is_optional or probe.feature in self._capabilities.features)

    def _variant(self, variant: Variant) -> Finding:
        """The plainest probe that it takes decides. What goes wrong only in others is for the laws to find."""
        alone = request(f"smoke/use.{variant.name}", (Use(variant.name),))
        if isinstance(answer := self._library.ask(alone), Error):
            return Finding(
                variant.name, (*reason_lines(answer), "To mend: Take the step 'use'."), alone, True
            )
        for probe in self._passed:
            case = request(f"smoke/variant.{variant.name}", (Use(variant.name), *probe.steps))
            names = {probe.feature, *names_met(case)}
            if variant.of in names and names.isdisjoint(variant.lacks):
                answer = self._library.ask(case)
                if not isinstance(answer, Unsupported):
                    return self._judged(probe, case, answer, variant)
        return self._on_the_laws(variant)

    def _on_the_laws(self, variant: Variant) -> Finding:
        """A variant that takes no probe may need a richer case. It must answer one of those of the laws."""
        capabilities = Capabilities(replace(self._library.hello, variants=(variant,)))
        fit = fit_for(capabilities)
        finding = Finding(
            variant.name, ("No case of the laws fits its 'of' and 'lacks', so it is never used.",)
        )
        for law_case in variant_cases(fixed_cases(), capabilities, fit):
            for case in Trial(law_case, fit, capabilities).requests():
                if f"variant.{variant.name}" in needed_features(case):
                    answer = self._library.ask(case)
                    if not isinstance(answer, Unsupported):
                        return Finding(
                            variant.name, tuple(reason_lines(answer)) if isinstance(answer, Error) else ()
                        )
                    advice = "To mend: It is unsupported in every case. Spell it after 'use', or do not declare it."
                    finding = Finding(variant.name, (*reason_lines(answer), advice), case, is_slip=True)
        return finding

    def _judged(self, probe: Probe, case: Case, answer: Answer, variant: Variant | None = None) -> Finding:
        name = variant.name if variant else probe.feature
        if isinstance(answer, Unsupported):
            advice = f"If the library has no '{name}', name it in the hello's 'lacks'."
            return Finding(name, (f"unsupported: {answer.reason[:4000]}", advice))
        if isinstance(answer, Error):
            lines, is_sure = reason_lines(answer), not variant
        else:
            misses = dict(self._misses(probe, answer, variant))
            at_ends = [line for key, line in misses.items() if not _is_midway(probe.expected[key])]
            lines = at_ends if variant and variant.own_path else list(misses.values())
            # Libraries have plain bugs in their other spellings. Only how a plain motion ends tells of a slip.
            is_sure = not variant or (probe.feature == "create" and bool(at_ends))
        if not lines:
            return Finding(name)
        advice = "With the variant, the library must do what it does without." if variant else probe.advice
        if is_sure and not probe.may_differ:
            return Finding(name, (*lines, f"To mend: {advice}"), case, is_slip=True)
        return Finding(
            name, (*lines, f"{advice} If the adapter is right, this is the library's doing."), case
        )

    def _misses(self, probe: Probe, trace: Trace, variant: Variant | None) -> Iterator[tuple[str, str]]:
        observed, hello = _observed(trace), self._library.hello
        for key, expected in probe.expected.items():
            # A library need not have the event for each of its ways to cancel.
            if key == "m.cancel" and (variant or "no-cancel-event" in hello.habits):
                continue
            # Nothing has fired, and every motion holds the 0 that it starts from, until an event says otherwise.
            got = observed.get(key, False if isinstance(expected, bool) else None if "." in key else 0.0)
            allowed = sorted(expected) if isinstance(expected, set) else [expected]
            if not any(_is_near(got, each, _SLACK + hello.value_resolution) for each in allowed):
                due = " or ".join(map(_shown, allowed))
                yield key, f"{_described(key)}: expected {due}, got {_shown(got)}"


def _is_midway(expected: object) -> bool:
    return isinstance(expected, float) and expected not in (0, 10)


def _observed(trace: Trace) -> dict[str, Any]:
    """In the terms of `Probe.expected`."""
    observed: dict[str, Any] = {"error": trace.steps[-1].error}
    for event in (event for entry in trace.steps for event in entry.events):
        peak, completions = f"{event.motion}.peak", f"{event.motion}.completions"
        observed[f"{event.motion}.{event.event}"] = True
        observed[f"{event.motion}.frame"] = event.frame is not None
        if event.event == "value":
            observed[event.motion] = event.value
            if isinstance(event.value, float):
                observed[peak] = max(observed.get(peak, 0.0), event.value)
        elif event.event == "complete":
            observed[completions] = observed.get(completions, 0) + 1
        elif event.event == "loop":
            observed[f"{event.motion}.loops"] = event.loops
    for name, state in (trace.steps[-1].motions or {}).items():
        observed |= {f"{name}.{field}": value for field, value in asdict(state).items()}
    return observed


def _is_near(got: object, expected: object, slack: float) -> bool:
    if isinstance(got, tuple) and isinstance(expected, tuple) and len(got) == len(expected):
        return all(_is_near(*pair, slack) for pair in zip(got, expected, strict=True))
    if isinstance(got, float) and isinstance(expected, float):
        return abs(got - expected) <= slack
    return got == expected


def _described(key: str) -> str:
    motion, _, what = key.partition(".")
    if not what:
        return "error of the last step" if key == "error" else f"value held by {motion}"
    is_figure = what in (*STATE_FIELDS, "loops", "peak", "completions")
    return f"{what} of {motion}" if is_figure else f"'{what}' reported for {motion}"


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:.3g}" if isinstance(value, float) else "none" if value is None else repr(value)
