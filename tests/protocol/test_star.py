"""An adapter is sent no step that its hello has not named, whatever steps a later release adds."""

import json
import pkgutil
from importlib import import_module

import pytest
from msgspec import Struct
from msgspec.structs import fields

import motion_conformance.protocol
from motion_conformance import run_suite
from motion_conformance.fixtures.suite import whole_trace
from motion_conformance.port import Port
from motion_conformance.protocol.features import FEATURES, Capabilities
from motion_conformance.protocol.messages import Hello
from motion_conformance.protocol.steps import request
from motion_oracle import Create, Reaction, Tick

_TIMING = {"ease", "delay", "delay_type", "skip_values_during_delay", "loops", "loop_type"}
_TIMING |= {"immediate_bind", "ignore_time_scale"}
#: Each step of release 1.0, with its fields. This is all that "*" allows, for good.
FIRST_RELEASE = {
    "create": {
        "motion",
        "kind",
        "from",
        "to",
        "duration",
        "rounding",
        "frequency",
        "damping_ratio",
        *_TIMING,
    },
    "sequence": {"motion", "items", *_TIMING},
    "tick": {"dt", "time_scale", "frames"},
    "seek": {"motion", "time"},
    "set_speed": {"motion", "speed"},
    "preserve": {"motion"},
    "complete": {"motion"},
    "cancel": {"motion"},
}
LISTENER = """
    import json
    from motion_conformance.port import Port

    class Star(Port):
        def hello(self):
            return super().hello() | {"features": ["*"]}

        def answer(self, case):
            with open("sent.jsonl", "a", encoding="utf-8") as log:
                print(json.dumps(case), file=log)
            # The fixed cases are many, and it does not matter here what the library makes of them.
            is_fixed = not case["id"].startswith(("smoke", "fuzz"))
            return {"type": "unsupported", "id": case["id"]} if is_fixed else super().answer(case)
"""


class Rewind(Struct, frozen=True, tag_field="op", tag="rewind"):
    motion: str


class CreateWithMore(Create, frozen=True, tag="create"):
    more: bool = True


def unreleased_parts(lines):
    steps = [step for line in lines for step in json.loads(line).get("steps", ())]
    assert steps
    allowed = {op: {"op", *names} for op, names in FIRST_RELEASE.items()}
    return {(step["op"], name) for step in steps for name in step if name not in allowed.get(step["op"], ())}


@pytest.mark.parametrize(
    "words",
    [["run"], ["laws", "--cases", 200, "--seed", 1], ["fuzz", "--cases", 60, "--seed", 1], ["smoke"]],
    ids=lambda words: words[0],
)
def test_no_command_sends_more_than_the_first_release_did(cli, write, tmp_path, words):
    write("listener.py", LISTENER)
    assert cli(*words, "--adapter", "listener.py:Star").status in (0, 1)
    assert unreleased_parts((tmp_path / "sent.jsonl").read_bytes().splitlines()) == set()


@pytest.mark.parametrize("words", [[], ["--laws"]], ids=["suite", "laws"])
def test_nor_does_an_export(cli, words):
    assert unreleased_parts(cli("export", *words).out.splitlines()) == set()


def later_step_types():
    """Every struct with an `op` that has none of LitMotion's own types, this file's two among them."""
    for module in pkgutil.iter_modules(motion_conformance.protocol.__path__):
        import_module(f"motion_conformance.protocol.{module.name}")
    found = [Struct]
    for kind in found:
        found += kind.__subclasses__()
    steps = {kind for kind in found if kind.__struct_config__.tag_field == "op"}
    return sorted(
        (
            kind
            for kind in steps
            if kind.__name__ != "Timing"
            and (kind.__struct_config__.tag not in FIRST_RELEASE or kind.__module__ != Create.__module__)
        ),
        key=lambda kind: kind.__name__,
    )


def example_of(kind):
    """It uses each field that LitMotion's own step does not have."""
    known = (
        Create.__struct_fields__
        if issubclass(kind, Create)
        else FIRST_RELEASE.get(kind.__struct_config__.tag, ())
    )
    given = [
        field for field in fields(kind) if field.required or field.name not in (*known, "on", "dispatcher")
    ]
    return kind(**{field.name: {float: 1.0, bool: True}.get(field.type, "m") for field in given})


@pytest.mark.parametrize("kind", later_step_types(), ids=lambda kind: kind.__name__)
def test_every_later_step_needs_more_than_star(kind):
    step = example_of(kind)
    star = Capabilities(Hello(1, "", features=("*", "callbacks")))
    assert star.missing_for(request("", [Create(), step]))
    assert star.missing_for(request("", [Create(on=(Reaction("complete", steps=(step,)),))]))


@pytest.mark.parametrize("features", [["*"], [*FEATURES, "rewind", "step.Rewind"]], ids=["star", "all"])
def test_a_step_that_has_no_feature_is_sent_to_no_adapter(features):
    sent = []

    class Listener(Port):
        def hello(self):
            return super().hello() | {"features": features}

        def answer(self, case):
            sent.append(case["id"])
            return super().answer(case)

    cases = [request("known", [Create(), Tick(0.5)]), request("unknown", [Create(), Rewind("m")])]
    results = run_suite(Listener, [whole_trace(case) for case in cases])
    assert (sent, [case.outcome for case in results.cases]) == (["known"], ["pass", "skip"])
