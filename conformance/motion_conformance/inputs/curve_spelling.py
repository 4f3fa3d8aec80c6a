"""Reads a curve: a list of keys, or what a Unity asset has for one. A `ValueError` says what is wrong."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from motion_oracle import Key

from ..errors import InputError, did_you_mean
from . import spelling
from .files import read_text
from .not_covered import not_covered_text
from .spelling import Plain
from .value_spelling import parse_plain, parts_of

#: In the order of the arguments of Unity's `Keyframe`.
KEY_FIELDS = ("time", "value", "in_tangent", "out_tangent", "in_weight", "out_weight")
_UNITY_NAMES = {"inSlope": "in_tangent", "outSlope": "out_tangent"}
#: The editor's own notes, which do not change what a curve gives.
_IGNORED = ("serializedVersion", "tangentMode", "m_RotationOrder")
_LISTS_OF_KEYS = ("m_Curve", "keys")
#: No argument is below 0, so the mode before the first key never matters.
_WRAPS_BEFORE, _WRAPS_AFTER = ("m_PreInfinity", "preWrapMode"), ("m_PostInfinity", "postWrapMode")
#: An asset's `weightedMode` is an index into these.
_WEIGHTED_MODES = ("None", "In", "Out", "Both")
_ASSET_WRAP_MODES = ("PingPong", "Loop", "ClampForever")
_CLAMPS = ("ClampForever", "Clamp", "Default")
_INFINITIES = (
    "infinity",
    "inf",
    ".inf",
    "∞",
    "float.positiveinfinity",
    "float.negativeinfinity",
    "mathf.infinity",
)
_COPIED_FROM_INSPECTOR = "UnityEditor.AnimationCurveWrapperJSON:"
_CHOOSE = "Copy the one that you mean or, with eval, name it, as in --curve FILE#NAME."


class Curve(NamedTuple):
    keys: tuple[Key, ...]
    #: What it does past its last key, if it does not hold still.
    wrap_mode: str | None = None

    def require_no_wrap(self, greatest_argument: float) -> None:
        if self.wrap_mode and self.keys and self.keys[-1].time < greatest_argument:
            raise ValueError(
                f"this motion can go past the last key, where the curve's wrap mode is {self.wrap_mode}. "
                + not_covered_text("A wrap mode other than Clamp")
            )


def curve_in_file(reference: str) -> Plain:
    """A file, or `FILE#NAME` for one of the curves of an asset."""
    from .unity_saved import read_asset  # It loads the YAML parser, which `check` can do without.

    file, _, name = (reference, "", "") if Path(reference).is_file() else reference.rpartition("#")
    path = Path(file or reference)
    written = read_asset(read_text(path), path)
    if not file or not name:
        return written
    found = curves_in(written)
    if name not in found:
        raise InputError(
            f"{path}: there is no curve '{name}' here, but {', '.join(found) or 'no other either'}."
        )
    return found[name]


def curve(written: Plain) -> Curve:
    if isinstance(written, str):
        written = parse_plain(written.strip().removeprefix(_COPIED_FROM_INSPECTOR))
    if isinstance(written, list) and not curves_in(written):
        return Curve(_keys(written))
    if not isinstance(written, list | dict):
        raise ValueError("a curve is a list of keys, such as [{time: 0, value: 0}, {time: 1, value: 1}].")
    if not (isinstance(written, dict) and _has_keys(written)):
        found = curves_in(written)
        if len(found) > 1:
            raise ValueError(f"there are {len(found)} curves here: {', '.join(found)}. {_CHOOSE}")
        if found:
            return curve(*found.values())
        if not written or isinstance(written, list) or any(isinstance(v, dict) for v in written.values()):
            raise ValueError(
                "there is no curve here. One from a Unity asset has its list of keys under m_Curve."
            )
    fields = _fields(written, (*_LISTS_OF_KEYS, *_WRAPS_BEFORE, *_WRAPS_AFTER, *_IGNORED))
    lists = [fields[name] for name in _LISTS_OF_KEYS if name in fields]
    if len(lists) != 1 or not isinstance(lists[0], list):
        raise ValueError("a curve from a Unity asset has its list of keys under m_Curve.")
    modes = [_wrap_mode(name, _text(name, fields[name])) for name in _WRAPS_AFTER if name in fields]
    return Curve(_keys(lists[0]), next((mode for mode in modes if mode not in _CLAMPS), None))


def _has_keys(written: dict[str, Plain]) -> bool:
    return any(
        isinstance(value, list) and spelling.find_name(name, _LISTS_OF_KEYS)
        for name, value in written.items()
    )


def curves_in(written: Plain) -> dict[str, Plain]:
    """By name, the curves in a part of an asset. An animation has each of its tracks twice, which count once."""
    found: dict[str, Plain] = {}
    seen = []
    for name, one in _named_curves(written, ""):
        if (name, one) not in seen:
            seen.append((name, one))
            alike = sum(other == name for other, _ in seen)
            found[name if alike == 1 else f"{name}-{alike}"] = one
    return found


def _named_curves(written: Plain, name: str) -> Iterator[tuple[str, Plain]]:
    if isinstance(written, list):
        for item in written:
            yield from _named_curves(item, name)
    elif isinstance(written, dict) and _has_keys(written):
        yield name, written
    elif isinstance(written, dict):
        # A track calls its curve `curve`, and says beside it what that animates.
        track = "/".join(part for key in ("path", "attribute") if isinstance(part := written.get(key), str))
        for key, value in written.items():
            yield from _named_curves(value, (track or name or key) if key == "curve" else key)


def _keys(written: list[Plain]) -> tuple[Key, ...]:
    keys = []
    for index, one in enumerate(written):
        try:
            keys.append(_key(one, is_first=index == 0))
        except ValueError as error:
            raise ValueError(f"key {index + 1}: {error}") from None
    return tuple(keys)


def _key(written: Plain, is_first: bool) -> Key:
    fields = _key_fields(written)
    for name in ("time", "value"):
        if name not in fields:
            raise ValueError(f"'{name}' is missing.")
    weights: dict[str, float] = {
        name: spelling.number(fields[name]) for name in ("in_weight", "out_weight") if name in fields
    }
    if "weightedMode" in fields:
        weights = _weights_in_force(weights, fields["weightedMode"], is_first)
    time, value = spelling.number(fields["time"]), spelling.number(fields["value"])
    return Key(
        time,
        value,
        _tangent(fields.get("in_tangent", "0")),
        _tangent(fields.get("out_tangent", "0")),
        **weights,
    )


def _key_fields(written: Plain) -> dict[str, str]:
    if isinstance(written, dict):
        fields = _fields(written, (*KEY_FIELDS, *_UNITY_NAMES, "weightedMode", *_IGNORED))
        named = {_UNITY_NAMES.get(name, name): _text(name, value) for name, value in fields.items()}
        if len(named) < len(fields):
            raise ValueError("a tangent is given twice.")
        return named
    parts = parts_of(written.replace("Keyframe", "", 1) if isinstance(written, str) else written)
    if parts is None or parts.form or len(parts.texts) not in (2, 4, 6):
        raise ValueError("a key is [time, value], which two tangents may follow, and then two weights.")
    return dict(zip(KEY_FIELDS, parts.texts, strict=False))


def _weights_in_force(weights: dict[str, float], mode_text: str, is_first: bool) -> dict[str, float]:
    """An asset has both weights on every key, and its mode says which of them count."""
    mode = _numbered_name(mode_text, _WEIGHTED_MODES, "weightedMode")
    in_weight = weights.get("in_weight", 1 / 3)
    if mode == "Out" and not is_first and not math.isclose(in_weight, 1 / 3, rel_tol=1e-6):
        raise ValueError(
            f"with weightedMode 2 (Out), Unity ignores the inWeight of {in_weight:g}, but LitMotion uses it. "
            "Set weightedMode to 3 for what LitMotion does, or inWeight to 1/3 for what Unity does."
        )
    used = {"None": (), "In": ("in_weight",), "Out": ("out_weight",), "Both": ("in_weight", "out_weight")}[
        mode
    ]
    return {name: weights[name] for name in used if name in weights}


def _tangent(text: str) -> float:
    """The sign of an infinite tangent makes no difference, and the protocol has only the positive one."""
    return math.inf if text.strip().lower().lstrip("+-−") in _INFINITIES else spelling.number(text)


def _wrap_mode(name: str, text: str) -> str:
    if name == "m_PostInfinity":
        return _numbered_name(text, _ASSET_WRAP_MODES, name)
    return spelling.name(text, (*_CLAMPS, "Loop", "PingPong", "Once"), "wrap mode")


def _numbered_name(text: str, names: tuple[str, ...], what: str) -> str:
    by_number = {str(number): name for number, name in enumerate(names)}
    return by_number.get(text.strip()) or spelling.name(text, names, what)


def _fields(written: dict[str, Plain], known: tuple[str, ...]) -> dict[str, Plain]:
    fields: dict[str, Plain] = {}
    for text, value in written.items():
        name = spelling.find_name(text, known)
        if name is None:
            raise ValueError(
                f"'{spelling.shortened(text)}' is unknown here.{did_you_mean(text[:100], known)}"
            )
        if name in fields:
            raise ValueError(f"'{name}' is repeated.")
        fields[name] = value
    return fields


def _text(name: str, value: Plain) -> str:
    if not isinstance(value, str):
        raise ValueError(f"'{name}' is not one number.")
    return value
