"""Writes a finding as a YAML fixture that fails in the same way."""

import hashlib
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from motion_oracle import (
    OBSERVATIONS,
    Case,
    OracleError,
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
from .symptoms import Sighting, SymptomFinder
from .wording import figure_text, slug, why

_MOST_FIGURES = 8


class Draft:
    def __init__(
        self, sighting: Sighting, finder: SymptomFinder, library: str, corrected: tuple[str, ...]
    ) -> None:
        self._sighting, self._finder = sighting, finder
        self.steps = sighting.case.steps[: sighting.step + 1]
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
        if sighting.symptom.what != "order" or not isinstance(sighting.answer, Trace):
            return False
        case, trace = Case("", self.steps), sighting.answer.steps[: len(self.steps)]
        with suppress(OracleError):
            resolution = assessor.hello.value_resolution
            return judge(
                case, trace, focus=sighting.focus, corrected=assessor.corrected, value_resolution=resolution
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
        difference, everything = self._sighting.difference, self._finder.observed
        if difference is None:
            return everything, frozenset()
        seen = difference.observation
        if seen == "writes" and difference.problem == "wrong":
            options: list[frozenset[Observation]] = [everything.intersection({"value"}), frozenset({seen})]
        else:
            options = [] if seen == "order" else [frozenset({seen})]
        for observe in filter(None, options):
            if (setup := self._setup_for(observe)) is not None:
                return observe, setup
        observe = self._sighting.focus[-1]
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
                failed = self._finder.verdict(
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
        difference, exact = self._sighting.difference, self._sighting.exact
        if difference is None or not exact:
            return None
        seen = "value" if self._observe == {"value"} else difference.observation
        name, step, state = difference.motion, exact[-1], exact[-1].motions.get(difference.motion)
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
    return value if isinstance(value, str) else Literal(figure_text(value, other))


def _as_number(text: str) -> float | str:
    try:
        return float(text) if text[-1:].isdigit() else text
    except ValueError:
        return text
