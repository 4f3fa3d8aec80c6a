"""Writes a finding as a YAML fixture that fails in the same way."""

import hashlib
from contextlib import suppress
from fractions import Fraction
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from motion_oracle import (
    OBSERVATIONS,
    Case,
    OracleError,
    decimal_text,
    judge,
)
from motion_oracle.acceptance.observations import (
    EVERYTHING,
    OF_EVENT,
    STATE_FIELDS,
    Observation,
    observed_events,
)
from motion_oracle.rules.values import ExactValue

from ..errors import InputError
from ..fixtures import Fixture, load_suite
from ..fixtures.writing import Notes, fixture_text, has_shorthand
from ..inputs.files import write_text
from ..protocol.messages import Trace
from ..protocol.step_text import Literal, Written
from ..triage.naming import slug, why
from ..triage.sightings import Sighting, SymptomFinder

_MOST_FIGURES = 8


class Draft:
    def __init__(
        self, sighting: Sighting, finder: SymptomFinder, library: str, corrected: tuple[str, ...]
    ) -> None:
        self._sighting, self._finder = sighting, finder
        self.steps = sighting.steps
        self._observe, self._setup = self._deciding()
        # Without the feature, a fixture about the order of turns would pass with nothing judged.
        self._needs = ["update_order"] if self._is_about_update_order() else []
        self._why = why(sighting, library, corrected)
        digest = hashlib.sha256(
            ascii(
                [library, fixture_text(Case("", self.steps), observe=self._observe, setup=self._setup)]
            ).encode()
        )
        self._name = f"{slug(sighting)}-{digest.hexdigest()[:6]}"

    def _is_about_update_order(self) -> bool:
        sighting, assessor = self._sighting, self._finder.assessor
        if sighting.symptom.what != "order" or not sighting.failure:
            return False
        case, trace = Case("", self.steps), sighting.failure.trace
        with suppress(OracleError):
            resolution = assessor.hello.value_resolution
            return judge(
                case,
                trace,
                focus=sighting.failure.focus,
                corrected=assessor.corrected,
                value_resolution=resolution,
            ).passed
        return False

    def fixture(self) -> Fixture:
        return self._checked(f"fuzz/{self._name}")[1]

    def save(self, folder: Path) -> Fixture:
        """A file that has this very case is left as it is, and any other keeps its name too."""
        for number in count(1):
            name = self._name if number == 1 else f"{self._name}-{number}"
            text, fixture = self._checked(f"fuzz/{name}")
            path = folder / f"{name}.yaml"
            if not path.exists() and not path.is_symlink():
                write_text(path, text)
                return load_suite([path])[0]
            with suppress(InputError):
                for saved in load_suite([path]):
                    if (saved.case, saved.focus) == (fixture.case, fixture.focus):
                        return saved
        raise AssertionError

    def _deciding(self) -> tuple[frozenset[Observation], frozenset[int]]:
        """The fewest observations that show the difference, and the earlier steps that would fail on them."""
        failure, everything = self._sighting.failure, self._finder.observed
        if failure is None:
            return everything, frozenset()
        seen = failure.difference.observation
        if seen == "writes" and failure.difference.problem == "wrong":
            options: list[frozenset[Observation]] = [everything.intersection({"value"}), frozenset({seen})]
        else:
            options = [] if seen == "order" else [frozenset({seen})]
        for observe in filter(None, options):
            if (setup := self._setup_for(observe)) is not None:
                return observe, setup
        observe = failure.focus[-1]
        if self._setup_for(observe) is None:
            return everything, frozenset()
        for spare in OBSERVATIONS:
            fewer = observe - {spare}
            # In a fixture, `order` with no kind of event stands for all of them.
            if (
                spare != seen
                and (seen != "order" or observed_events(fewer))
                and self._setup_for(fewer) is not None
            ):
                observe = fewer
        return observe, self._setup_for(observe) or frozenset()

    def _setup_for(self, observe: frozenset[Observation]) -> frozenset[int] | None:
        """None if the last step does not fail on these."""
        answer, last = self._sighting.answer, len(self.steps) - 1
        assert isinstance(answer, Trace)
        setup = frozenset({0} if has_shorthand(self.steps) and observe != EVERYTHING else ())
        with suppress(OracleError):
            while True:
                focus = [frozenset() if index in setup else observe for index in range(last + 1)]
                failed = self._finder.assessor.verdict(
                    Case("", self.steps), answer.steps[: last + 1], focus
                ).failed_step
                if failed is None or failed == last:
                    return None if failed is None else setup
                if failed in setup:
                    break
                setup |= {failed}
        return None

    def _checked(self, case_id: str) -> tuple[str, Fixture]:
        """The fixture's text and its loaded form. It states the oracle's figure, unless the loader refuses that."""
        figure = self._figure()
        options: list[Notes] = [{"expect": figure}, {"corrected": figure}] if figure else []
        with TemporaryDirectory() as folder:
            path = Path(folder, "finding.yaml")
            for annotation in options:
                path.write_text(text := self._text(case_id, annotation), encoding="utf-8")
                with suppress(InputError):
                    return text, load_suite([path])[0]
            path.write_text(text := self._text(case_id, {}), encoding="utf-8")
            return text, load_suite([path])[0]

    def _figure(self) -> dict[str, Written] | None:
        failure = self._sighting.failure
        if failure is None or len(failure.played.exact) < len(self.steps):
            return None
        difference = failure.difference
        seen = "value" if self._observe == {"value"} else difference.observation
        name, step, state = difference.motion, failure.played.exact[-1], failure.due_state
        events = [
            e for e in step.events if (e.motion, OF_EVENT[e.event]) == (name, seen.removesuffix("_count"))
        ]
        other = _as_number(difference.actual)
        if difference.problem == "not-random" or self._needs or (seen == "refusal" and events):
            return None
        if seen == "refusal":
            return {"refusal": step.refusal or "none"}
        if state is None or len(step.events if seen == "order" else events) > _MOST_FIGURES:
            return None
        if seen == "order":
            names = (e.event if len(step.motions) == 1 else f"{e.motion}.{e.event}" for e in step.events)
            return {"order": list(names)}
        figure: Written
        if seen in ("value", "time"):
            figure = _written(getattr(state, seen), other)
        elif seen in STATE_FIELDS:
            figure = Literal(str(getattr(state, seen)).replace("True", "true").replace("False", "false"))
        elif seen in ("writes", "loop_count"):
            figure = [_written(e.value, other) if seen == "writes" else Literal(e.loops) for e in events]
        else:
            figure = Literal(len(events))
        return {"motion": name, seen: figure} if len(step.motions) > 1 else {seen: figure}

    def _text(self, case_id: str, notes: Notes) -> str:
        case, last = Case(case_id, self.steps), len(self.steps) - 1
        return fixture_text(
            case,
            why=self._why,
            observe=self._observe,
            needs=self._needs,
            setup=self._setup,
            notes={last: notes},
        )


def _written(value: ExactValue | None, other: float | str) -> Written:
    if isinstance(value, tuple):
        return [_written(component, other) for component in value]
    return value if isinstance(value, str) else Literal(_figure_text(value, other))


def _figure_text(number: ExactValue | None, other: float | str) -> str:
    """Short, but with enough digits to tell it from `other`."""

    def text(x: ExactValue | float | None, digits: int) -> str:
        if x is None or isinstance(x, Fraction | float | int):
            return decimal_text(None if x is None else Fraction(x), digits)
        return str(x)

    digits = next((n for n in (7, 10, 13) if text(number, n - 1) != text(other, n - 1)), 17)
    return text(number, digits)


def _as_number(text: str) -> float | str:
    try:
        return float(text) if text[-1:].isdigit() else text
    except ValueError:
        return text
