"""The fixtures catch a mistake in reusing slots however the pool recycles them, with few features declared."""

from functools import cache

import msgspec
import pytest
from trials import Suspect, Trial

from motion_conformance.fixtures import load_suite
from motion_conformance.judging.assessor import Assessor
from motion_conformance.mistakes import CATALOGUE
from motion_conformance.mistakes.pool import PooledWorld
from motion_conformance.mistakes.pool_parameters import KeepsParameter
from motion_conformance.mistakes.pool_storage import UpdatesOnlyFirst
from motion_conformance.port import Parts, Port
from motion_conformance.protocol.messages import PROTOCOL, Hello
from motion_oracle import Create, Sequence

MISTAKES = {mistake.name: mistake for mistake in CATALOGUE}
#: For each mistake, no more features than it takes to show it.
FEATURES = {
    "inherits-speed": ["speed"],
    "inherits-preserve": ["preserve", "cancel"],
    "inherits-time": [],
    "inherits-count": ["observe.loop"],
    "inherits-previous-count": ["complete", "observe.loop"],
    "inherits-child-flag": ["sequence"],
    "inherits-previous-status": [],
    "inherits-completion-note": [],
    "inherits-delay": [],
    "inherits-loops": [],
    "inherits-ease": [],
    "inherits-loop-type": ["loop.Yoyo"],
    "inherits-delay-type": ["delay.EveryLoop"],
    "inherits-deferred-bind": ["immediate_bind"],
    "inherits-clock": ["unscaled", "time_scale"],
    "inherits-rounding": ["kind.int"],
    "inherits-writing-in-delay": ["skip_values"],
    "inherits-skipping": ["skip_values"],
    "inherits-from": [],
    "inherits-to": [],
    "inherits-duration": [],
    "inherits-frequency": ["kind.punch"],
    "inherits-damping": ["kind.punch"],
    "inherits-seed": ["kind.shake"],
    "inherits-alphabet": ["kind.text", "text.scramble"],
    "sequence-inherits-loops": ["sequence"],
    "inherits-curve": ["curve"],
    "inherits-dispatcher": ["dispatchers"],
    "inherits-cancel-on-error": ["callbacks", "callbacks.throw"],
    "inherits-rich-text": ["kind.text", "text.rich"],
    "inherits-scramble": ["kind.text", "text.scramble"],
    "value-callback-stays-on-slot": [],
    "loop-callback-stays-on-slot": ["observe.loop"],
    "complete-callback-stays-on-slot": [],
    "cancel-callback-stays-on-slot": ["cancel"],
    "stale-seek-reaches-next-owner": ["seek"],
    "stale-speed-reaches-next-owner": ["speed"],
    "stale-preserve-reaches-next-owner": ["preserve"],
    "stale-complete-reaches-next-owner": ["complete"],
    "stale-cancel-reaches-next-owner": ["cancel"],
    "stale-child-reaches-next-owner": ["sequence"],
    "stale-handle-reads-next-owner": ["observe.active"],
    "slot-freed-twice": ["cancel"],
}
POLICIES = [
    {"frees": frees, "takes": takes}
    for frees in ("at-once", "when-disposed", "a-frame-later")
    for takes in ("last-in", "first-in")
]


@cache
def trials():
    pool = [fixture for fixture in load_suite() if fixture.rule.startswith("pool.")]
    return [Trial(fixture) for fixture in sorted(pool, key=lambda fixture: len(fixture.case.steps))]


def variant(name, slot, settings):
    parts = vars(MISTAKES[name].build().parts)
    return Port(parts=Parts(**parts | {slot: type("Variant", (parts[slot],), settings)}))


def is_caught(port, features):
    suspect, assessor = Suspect(port), Assessor(Hello(PROTOCOL, "few", features=tuple(features)))
    return any(suspect.fails(trial, assessor) for trial in trials() if not assessor.skip(trial.fixture))


@pytest.mark.evidence
@pytest.mark.parametrize("policy", POLICIES, ids=lambda policy: " ".join(policy.values()))
def test_each_way_of_recycling_is_right_alone_and_caught_with_a_mistake(policy):
    assert not is_caught(Port(parts=Parts(world=type("Right", (PooledWorld,), policy))), ["*"])
    assert [name for name in FEATURES if not is_caught(variant(name, "world", policy), FEATURES[name])] == []


def parameters_of(step):
    # Each kind has slots of its own, a target is never sent, and callbacks have their own mistakes.
    fields = {field.encode_name for field in msgspec.structs.fields(step)}
    return sorted(fields - {"motion", "items", "kind", "target", "on"})


KEEPING = {
    part.parameter: name
    for name, mistake in MISTAKES.items()
    if issubclass(part := mistake.build().parts.world, KeepsParameter) and part.pooled == "create"
}
WAYS_TO_KEEP = {
    "always": lambda self, old, new: True,
    "if the new is the default": KeepsParameter.keeps,
    "if the old is the default": lambda self, old, new: old == self.default,
}


def test_the_catalogue_has_a_mistake_for_every_parameter():
    assert sorted(KEEPING) == parameters_of(Create)


@pytest.mark.evidence
@pytest.mark.parametrize("policy", POLICIES, ids=lambda policy: " ".join(policy.values()))
def test_a_slot_that_keeps_any_parameter_is_caught_whichever_value_sticks(policy):
    missed = [
        (parameter, way)
        for parameter, name in KEEPING.items()
        for way, keeps in WAYS_TO_KEEP.items()
        # An alphabet has no default, and `inherits-alphabet` always keeps it.
        if parameter != "scramble_characters"
        if not is_caught(variant(name, "world", policy | {"keeps": keeps}), FEATURES[name])
    ]
    assert missed == []


@pytest.mark.parametrize("way", WAYS_TO_KEEP)
def test_a_sequence_that_keeps_any_parameter_is_caught(way):
    settings = {"pooled": "sequence", "keeps": WAYS_TO_KEEP[way]}
    # Creating a sequence fires nothing, whatever `immediate_bind` says.
    names = [KEEPING[parameter] for parameter in parameters_of(Sequence) if parameter != "immediate_bind"]
    caught = (n for n in names if is_caught(variant(n, "world", settings), ["sequence", *FEATURES[n]]))
    assert list(caught) == names


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("inherits-time", 256),
        ("inherits-delay", 256),
        ("inherits-ease", 256),
        ("complete-callback-stays-on-slot", 256),
        ("inherits-speed", 64),
        ("stale-speed-reaches-next-owner", 64),
        ("inherits-preserve", 32),
        ("stale-cancel-reaches-next-owner", 32),
    ],
)
def test_a_pool_that_is_filled_in_advance_is_gone_through(name, size):
    assert is_caught(variant(name, "world", {"takes": "first-in", "filled_with": size}), FEATURES[name])


@pytest.mark.parametrize("size", [16, 32, 64, 100, 128, 256])
def test_a_limit_on_motions_is_caught_with_no_features(size):
    assert is_caught(Port(parts=Parts(scheduler=type("Limited", (UpdatesOnlyFirst,), {"limit": size}))), [])


@pytest.mark.evidence
@pytest.mark.parametrize("size", [16, 32, 64, 128, 256])
@pytest.mark.parametrize("name", ["growth-loses-time", "growth-loses-newcomer"])
def test_faulty_growth_is_caught_with_no_features(name, size):
    assert is_caught(variant(name, "scheduler", {"first_capacity": size}), [])
