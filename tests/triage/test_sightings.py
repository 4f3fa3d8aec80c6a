"""Each difference in one answer is found, and described, by itself."""

import msgspec

from motion_conformance.port import Port
from motion_conformance.protocol.messages import Hello, Trace, case_message
from motion_conformance.triage.naming import slug, why
from motion_conformance.triage.sightings import SymptomFinder
from motion_conformance.triage.standard import Standard
from motion_oracle import Case, Create, Preserve, Reaction, Tick


def test_a_habit_at_creation_is_not_blamed_for_a_later_difference():
    case = Case("two", (Create(on=(Reaction("value", steps=(Preserve("m"),)),)), Tick(0.25)))
    answer = Port().answer(case_message(case))
    answer["steps"][0]["events"] = []
    answer["steps"][1]["events"][0]["value"] = 0.5
    finder = SymptomFinder(Standard(msgspec.convert(Port().hello(), Hello), ()))

    habit, bug = finder.sightings(case, msgspec.convert(answer, Trace))

    assert (slug(habit), slug(bug)) == ("callback-missing-write-at-creation", "callback-wrong-value")
    assert why(bug, "X", ()) == "In X, when a callback acts, the value is 0.5 instead of 0.25."
