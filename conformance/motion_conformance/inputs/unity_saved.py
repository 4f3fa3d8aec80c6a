"""Takes a motion as Unity saves it and as LitMotion's API names it, and gives it in a fixture's own words."""

import re
from pathlib import Path

from msgspec.structs import replace

from motion_oracle import EASES

from . import spelling
from .not_covered import not_covered_text
from .spelling import Plain
from .yaml_nodes import Node, parse_yaml

_CUSTOM_EASE = "CustomAnimationCurve"
_TRUTHS = ("false", "true")
_PHASES = (
    "Initialization",
    "EarlyUpdate",
    "PreUpdate",
    "Update",
    "PreLateUpdate",
    "PostLateUpdate",
    "TimeUpdate",
)
_CLOCKS = [f"{phase}{clock}" for phase in _PHASES for clock in ("", "IgnoreTimeScale", "Realtime")]
SCHEDULERS = ("Default", *_CLOCKS[:6], "FixedUpdate", *_CLOCKS[6:], "Manual")
#: Each saved field with our name for it. An enum is saved as a number, which is an index into the names beside it.
SAVED_FIELDS: dict[str, tuple[str, tuple[str, ...]]] = {
    "startValue": ("from", ()),
    "endValue": ("to", ()),
    "ease": ("ease", (*EASES, _CUSTOM_EASE)),
    "customEaseCurve": ("curve", ()),
    "delayType": ("delay_type", ("FirstLoop", "EveryLoop")),
    "loopType": ("loop_type", ("Restart", "Flip", "Incremental", "Yoyo")),
    "cancelOnError": ("cancel_on_error", _TRUTHS),
    "skipValuesDuringDelay": ("skip_values_during_delay", _TRUTHS),
    "immediateBind": ("immediate_bind", _TRUTHS),
    "schedulerType": ("scheduler", SCHEDULERS),
    # These stand under `options`.
    "RoundingMode": (
        "rounding",
        ("ToEven", "AwayFromZero", "ToZero", "ToPositiveInfinity", "ToNegativeInfinity"),
    ),
    "RandomSeed": ("seed", ()),
}
_Pairs = dict[str, tuple[Node, Node]]
_OBJECT_HEADER = re.compile(r"^--- !u!.*", re.MULTILINE)


def in_own_words(node: Node) -> Node:
    """A mapping with neither a saved block nor a scheduler stays as it is."""
    if not isinstance(node.content, dict):
        return node
    pairs = node.content
    # A block may have been copied with the name of its field. With `create`, it is a callback's own step.
    for name, (_, value) in node.content.items():
        if isinstance(value.content, dict) and "endValue" in value.content and "create" not in value.content:
            pairs = _joined({other: pair for other, pair in pairs.items() if other != name}, value.content)
    if "endValue" in pairs or "startValue" in pairs:
        pairs = _from_saved(pairs)
    if name := next((name for name in pairs if name.lower() == "scheduler"), ""):
        (key, value), rest = pairs[name], {other: pair for other, pair in pairs.items() if other != name}
        ignores = replace(value, content=_TRUTHS[value.read(_ignores_time_scale)])
        pairs = _joined(rest, {"ignore_time_scale": (key, ignores)})
    return node if pairs is node.content else replace(node, content=pairs)


def _joined(pairs: _Pairs, more: _Pairs) -> _Pairs:
    for name in pairs.keys() & more.keys():
        more[name][0].fail(
            f"'{more[name][0].text()}' sets '{name}', which is also set on line {pairs[name][0].line}."
        )
    return pairs | more


def _from_saved(saved: _Pairs) -> _Pairs:
    """Of a `SerializableMotionSettings`. `additionalSettings` only folds a part of the Inspector."""
    options = saved["options"][1].pairs() if "options" in saved and saved["options"][1].content else {}
    pairs: _Pairs = {}
    for text, (key, value) in _joined(saved, options).items():
        name, numbered = SAVED_FIELDS.get(text, (text, ()))
        if numbered and value.text().lstrip("-").isdecimal():
            if value.text() not in map(str, range(len(numbered))):
                value.fail(f"LitMotion has no {text} {value.text()}. They go from 0 to {len(numbered) - 1}.")
            value = replace(value, content=numbered[int(value.text())])
        if text not in ("options", "additionalSettings"):
            pairs = _joined(pairs, {name: (key, value)})
    # Unity saves a curve beside every ease, and LitMotion reads it only when the ease says so.
    if "ease" in pairs and pairs["ease"][1].text().endswith(_CUSTOM_EASE):
        if "curve" not in pairs:
            pairs["ease"][1].fail(f"the ease is {_CUSTOM_EASE}, but 'customEaseCurve' is missing.")
        del pairs["ease"]
    elif "customEaseCurve" in saved:
        del pairs["curve"]
    # The kind is not saved, but its options give it away.
    if options and "kind" not in pairs:
        kind = "int" if "RoundingMode" in options else "shake" if "RandomSeed" in options else "punch"
        pairs["kind"] = (saved["options"][0], replace(saved["options"][0], content=kind))
    return pairs


def _ignores_time_scale(text: str) -> bool:
    name = spelling.name(
        text.removesuffix("Scheduler") if "Default" in text else text, SCHEDULERS, "scheduler"
    )
    if name in ("FixedUpdate", "Manual") or name.endswith("Realtime"):
        raise ValueError(
            f"{not_covered_text(f'The clock of {name}')} A named dispatcher can stand in for it."
        )
    return name.endswith("IgnoreTimeScale")


def read_asset(text: str, path: Path) -> Plain:
    """Of a Unity asset, the objects that have a curve, since the others need not be valid YAML. Or any YAML."""
    ends = [header.end() for header in _OBJECT_HEADER.finditer(text)]
    if not ends:
        return parse_yaml(text, path).plain()
    # Blank lines in the place of the others keep the line numbers true.
    objects = zip(ends, _OBJECT_HEADER.split(text)[1:], strict=True)
    padded = ("\n" * text.count("\n", 0, start) + body for start, body in objects if "m_Curve:" in body)
    return {f"object {number}": parse_yaml(body, path).plain() for number, body in enumerate(padded, 1)}
