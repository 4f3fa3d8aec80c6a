"""`smoke` names an adapter's slip as the adapter's, and passes a sound adapter whatever its library's design."""

import re
import sys
from types import SimpleNamespace

import pytest

from motion_conformance.cli.smoke_probes import PROBES
from motion_conformance.port.motion import Motion
from motion_conformance.port.world import World
from motion_conformance.protocol.features import FEATURES, LAW_FEATURES
from real_libraries import LIBRARIES, require_library
from sound_designs import DESIGNS, Design
from starter_kits import execute
from toolchains import ROOT, require


@pytest.fixture
def smoke(cli, monkeypatch):
    def run(adapter):
        monkeypatch.setitem(sys.modules, "smoked", SimpleNamespace(adapter=adapter))
        result = cli("smoke", "--adapter", "smoked:adapter")
        slips = re.findall(r"^FAIL  (?:the \w+ )?(.+)", result.out, re.MULTILINE)
        assert (result.status, result.out.count("To mend")) == (int(bool(slips)), len(slips)), result.out
        return slips

    return run


def slipping(op, slip, **declared):
    """An adapter of the port that makes `slip(world, step, take)` of each such step."""

    class Slipping(World):
        def take(self, step):
            return slip(self, step, super().take) if step["op"] == op else super().take(step)

    return Design(Slipping, **declared)


def changing(**changes):
    return lambda _, step, take: take(step | {name: change(step) for name, change in changes.items()})


def on_every_motion(world, step, take):
    for name in world.motions:
        take(step | {"motion": name})


def joining(**instead):
    return changing(
        items=lambda step: [item | instead if item["place"] == "join" else item for item in step["items"]]
    )


def test_every_feature_has_a_probe():
    assert {*FEATURES, *LAW_FEATURES} <= {probe.feature for probe in PROBES}


@pytest.mark.parametrize(
    ("feature", "op", "slip"),
    [
        ("complete", "complete", changing(op=lambda _: "cancel")),
        ("cancel", "cancel", changing(op=lambda _: "complete")),
        ("seek", "seek", on_every_motion),
        ("seek", "seek", changing(time=lambda step: step["time"] / 1000)),
        ("speed", "set_speed", on_every_motion),
        ("speed.negative", "set_speed", changing(speed=lambda step: abs(step["speed"]))),
        ("sequence.parallel", "sequence", joining(place="append")),
        ("sequence.parallel", "sequence", joining(place="insert", at=0)),
        ("time_scale", "tick", changing(time_scale=lambda step: step["time_scale"] ** 2)),
        ("delay", "create", changing(delay=lambda step: step["delay"] * 1000)),
        ("loops.counted", "create", changing(loops=lambda step: step["loops"] + (step["loops"] > 1))),
    ],
)
def test_a_slip_is_named_once(smoke, feature, op, slip):
    assert smoke(slipping(op, slip)) == [feature]


@pytest.mark.parametrize("feature", ["pause", "restart", "reverse", "revert"])
@pytest.mark.parametrize("prefix", ["", "laws."])
def test_a_declared_step_that_does_nothing_is_a_slip(smoke, feature, prefix):
    class Idle(World):
        def take(self, step):
            if step["op"] not in (feature, "resume"):
                super().take(step)

    assert smoke(Design(Idle, features=[prefix + feature])) == [feature]


def test_a_missing_cancel_event_needs_its_habit(smoke):
    class Silent(World):
        def report(self, event):
            if event["event"] != "cancel":
                super().report(event)

    assert (smoke(Design(Silent)), smoke(Design(Silent, habits=["no-cancel-event"]))) == (["cancel"], [])


class Spelling(Design):
    """Its variant changes each motion, and is unsupported in a case for which `takes` does not hold."""

    def __init__(self, change, takes=lambda steps: True, **variant):
        super().__init__(features=[], variants=[{"name": "other", **variant}])
        self.change, self.takes = change, takes

    def answer(self, case):
        use, *steps = case["steps"]
        if use["op"] != "use":
            return super().answer(case)
        if steps and not self.takes(steps):
            return {"type": "unsupported", "id": case["id"]}
        answer = super().answer(
            case | {"steps": [s | self.change if s["op"] == "create" else s for s in steps]}
        )
        return answer | {"steps": [{}, *answer["steps"]]}


def test_a_variant_must_do_what_the_plain_spelling_does(smoke):
    assert smoke(Spelling({})) == []
    assert smoke(Spelling({"from": 10, "to": 0})) == ["other"]
    assert smoke(Spelling({"duration": 1000}, own_path=True)) == ["other"]


def test_a_variant_needs_the_step_use_but_its_library_may_throw(smoke):
    assert smoke(Design(features=[], variants=[{"name": "other"}])) == ["other"]
    assert smoke(Spelling({"ease": "Unknown"})) == []


@pytest.mark.parametrize("own_path", [False, True])
def test_a_variant_on_another_path_may_be_the_librarys_bug(cli, monkeypatch, own_path):
    adapter = Spelling({"ease": "InQuad"}, own_path=own_path)
    monkeypatch.setitem(sys.modules, "smoked", SimpleNamespace(adapter=adapter))
    result = cli("smoke", "--adapter", "smoked:adapter")
    assert (result.status, "warn  the variant other" in result.out) == (0, not own_path)


def test_a_library_may_play_on_after_it_was_completed(smoke):
    """As tween.js does before version 19."""

    def by_a_detour(world, step, take):
        for each in ({"op": "preserve"}, {"op": "seek", "time": 11}, {"op": "seek", "time": 2}):
            take(step | each)

    assert smoke(slipping("complete", by_a_detour)) == []


@pytest.mark.evidence
def test_a_variant_must_be_supported_somewhere(smoke):
    assert smoke(Spelling({}, takes=lambda steps: False)) == ["other"]
    assert smoke(Spelling({}, takes=lambda steps: steps[0].get("duration") == 0)) == []


def test_a_library_may_start_a_millisecond_in(smoke):
    class Early(Motion):
        def bind(self):
            self.time += 0.001
            super().bind()

    assert smoke(Design(Early)) == []


@pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=() if name == "many-at-once" else pytest.mark.evidence) for name in DESIGNS],
)
def test_a_sound_design_passes(smoke, name):
    assert smoke(DESIGNS[name]()) == []


@pytest.mark.evidence
def test_the_ports_pass_without_a_warning(cli):
    require("node")
    for how in (("--adapter", "port"), ("--", "node", ROOT / "adapters" / "javascript-port" / "adapter.mjs")):
        result = cli("smoke", *how)
        assert (result.status, "warn" in result.out) == (0, False), result.out


@pytest.mark.evidence
@pytest.mark.parametrize("library", LIBRARIES)
def test_a_bundled_adapter_passes(library):
    require_library(library)
    shown = execute(["motion-conformance", "smoke", "--no-config", "--adapter", library], ROOT).decode()
    assert "ok    features: " in shown
    assert "warn  the feature" not in shown
