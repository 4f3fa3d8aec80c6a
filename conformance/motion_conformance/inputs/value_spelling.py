"""Reads vectors, colours, rects and rotations as people have them. A `ValueError` says what is wrong."""

import math
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from motion_oracle.model import Kind
from motion_oracle.rules.kinds import kind_named
from motion_oracle.value_domain import widths_text

from ..errors import InputError
from . import spelling
from .spelling import Plain

_CALL = re.compile(r"(?:new\b\s*)?([A-Za-z][\w.]*)?\s*\((.*)\)", re.DOTALL)
_HEX = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})", re.IGNORECASE)
_DEGREES = re.compile(r"\s*(°|deg)$")
#: Whole channels above this are more likely meant out of 255 than as a colour so bright.
BRIGHTEST_PLAIN_CHANNEL = 10

#: Each form's kind, where the form tells it. `bytes` and `css` are colours out of 255.
_KIND_OF_FORM: dict[str, Kind] = {
    **dict.fromkeys(("color", "bytes", "css"), "color"),
    **dict.fromkeys(("quaternion", "euler"), "quaternion"),
    "vector": "vector",
    "rect": "rect",
}
_FORM_OF_CALL = {
    **dict.fromkeys(
        ("vector2", "vector3", "vector4", "float2", "float3", "float4", "vec2", "vec3", "vec4"), "vector"
    ),
    **{name: name for name in ("color", "rect", "quaternion", "euler")},
    "color32": "bytes",
    "rgb": "css",
    "rgba": "css",
}
_FORM_OF_NAMES = {
    ("x", "y"): "",
    ("x", "y", "z"): "",
    ("x", "y", "z", "w"): "",
    ("r", "g", "b"): "color",
    ("r", "g", "b", "a"): "color",
    ("x", "y", "width", "height"): "rect",
}
_COLOURS = {
    "clear": "#0000",
    "black": "#000",
    "white": "#fff",
    "red": "#f00",
    "green": "#0f0",
    "blue": "#00f",
    "cyan": "#0ff",
    "magenta": "#f0f",
    "yellow": "#ffeb04",
    **dict.fromkeys(("gray", "grey"), "Color(0.5, 0.5, 0.5)"),
}
_DIRECTIONS = {"right": "1, 0", "left": "-1, 0", "up": "0, 1", "down": "0, -1"}
#: Unity's named values.
_CONSTANTS = {
    **dict.fromkeys(("identity", "quaternion.identity"), "Quaternion(0, 0, 0, 1)"),
    "rect.zero": "Rect(0, 0, 0, 0)",
    "vector3.forward": "Vector3(0, 0, 1)",
    "vector3.back": "Vector3(0, 0, -1)",
    **{f"color.{name}": colour for name, colour in _COLOURS.items()},
    **{
        f"vector{width}.{name}": f"Vector{width}({xy})"
        for width in (2, 3)
        for name, xy in _DIRECTIONS.items()
    },
    **{
        f"vector{width}.{name}": f"Vector{width}({', '.join([digit] * width)})"
        for width in (2, 3, 4)
        for name, digit in (("zero", "0"), ("one", "1"))
    },
}


class Parts(NamedTuple):
    """The components of a value, still as text, and what their spelling says of them."""

    form: str
    texts: list[str]


def parse_plain(text: str) -> Plain:
    """YAML that was given as one value, as in a flag."""
    from .yaml_nodes import parse_yaml

    try:
        return parse_yaml(text, Path()).plain()
    except InputError as error:
        raise ValueError(str(error).partition(": ")[2]) from None


def parts_of(written: Plain) -> Parts | None:
    """None for what is not written as components, such as a plain number."""
    if isinstance(written, str):
        return _parts_of_text(written.strip())
    if isinstance(written, list):
        return Parts("", [_part_text(part) for part in written])
    return _parts_by_name(written) if written is not None else None


def _parts_of_text(text: str) -> Parts | None:
    if text[:1].isdigit() or text[:1] == "-":
        return None
    text = _CONSTANTS.get(text.lower().removeprefix("unityengine."), text)
    if text.startswith(("[", "{")):
        return parts_of(parse_plain(text))
    if text.startswith("#"):
        if not _HEX.fullmatch(text):
            raise ValueError(
                f"'{spelling.shortened(text)}' is not a colour. It takes 3, 4, 6 or 8 hex digits."
            )
        pairs = re.findall("..", text[1:]) if len(text) > 5 else [digit * 2 for digit in text[1:]]
        return Parts("bytes", [str(int(pair, 16)) for pair in pairs])
    if not (call := _CALL.fullmatch(text)):
        return None
    return _parts_of_call(call[1] or "", [part.strip() for part in call[2].split(",")])


def _parts_of_call(called: str, texts: list[str]) -> Parts:
    name = called.rpartition(".")[2]
    if name and name.lower() not in _FORM_OF_CALL:
        raise ValueError(
            f"'{spelling.shortened(name)}' is not a known way to write a value. Write it as [1, 2, 3]."
        )
    # Unity prints a colour as RGBA(…) with channels up to 1, where CSS has rgba(…) with channels up to 255.
    form = "color" if name == "RGBA" else _FORM_OF_CALL.get(name.lower(), "")
    if all(":" in part for part in texts):
        named = dict(part.split(":", 1) for part in texts)
        if len(named) < len(texts):
            raise ValueError("a component is named twice.")
        by_name = _parts_by_name({**named})
        form, texts = form or by_name.form, by_name.texts
    if form == "vector":
        if not 2 <= len(texts) <= (width := int(name[-1])):
            comma = " Is there a decimal comma?" if len(texts) > width else ""
            raise ValueError(f"{name} takes {width} numbers, and this has {len(texts)}.{comma}")
        texts = [*texts, "0", "0"][:width]  # As Unity's constructors do.
    if called.endswith("quaternion.Euler") and _looks_like_radians([*map(spelling.number, texts)]):
        raise ValueError("Unity.Mathematics' quaternion.Euler takes radians. Write Euler(…) in degrees.")
    return Parts(form, texts)


def _parts_by_name(written: dict[str, Plain]) -> Parts:
    named = {spelling.folded(key): value for key, value in written.items()}
    if len(named) < len(written):
        raise ValueError("a component is named twice.")
    named.pop("serializedversion", None)
    if len(named) == 1 and (angles := named.get("euler", named.get("eulerangles"))) is not None:
        return Parts("euler", (parts_of(angles) or Parts("", [])).texts)
    for names, form in _FORM_OF_NAMES.items():
        if named.keys() == set(names):
            return Parts(form, [_part_text(named[name]) for name in names])
    if unspaced := next((key for key, value in written.items() if value is None and ":" in key), None):
        raise ValueError(
            f"did you mean '{spelling.shortened(unspaced).replace(':', ': ', 1)}', with a space?"
        )
    raise ValueError(
        f"the components {spelling.shortened(', '.join(written))} are not a full set. The sets are: "
        "x, y[, z[, w]]; r, g, b[, a]; and x, y, width, height."
    )


def _part_text(part: Plain) -> str:
    if not isinstance(part, str):
        raise ValueError("each component is one number.")
    return part.strip()


def kind_shown_by(parts: Parts) -> Kind | None:
    """The kind of a motion that names none, if its value tells. Four bare numbers fit four kinds."""
    return _KIND_OF_FORM.get(parts.form, "vector" if len(parts.texts) < 4 else None)


def components(
    parts: Parts, kind: Kind, number: Callable[[str], float] = spelling.number
) -> tuple[float, ...]:
    shown = _KIND_OF_FORM.get(parts.form, kind)
    if shown != kind and not (shown == "vector" and kind in ("punch", "shake")):
        raise ValueError(f"this is written as a {shown}, but the kind is {kind}.")
    texts = parts.texts
    if kind == "quaternion" and (parts.form == "euler" or (not parts.form and len(texts) == 3)):
        return _rotation(parts)
    if kind == "color" and len(texts) in (3, 4):
        return _colour(parts, number)
    widths = kind_named(kind).widths
    if len(texts) not in widths or len(texts) == 1:
        hint = " Is there a decimal comma?" if len(texts) > max(widths) > 1 else ""
        count = "one number in a list" if len(texts) == 1 else f"{len(texts)} numbers"
        raise ValueError(f"the kind {kind} takes {widths_text(widths)}, and this is {count}.{hint}")
    return tuple(map(number, texts))


def _colour(parts: Parts, number: Callable[[str], float]) -> tuple[float, ...]:
    channels = [*map(number, parts.texts)]
    if parts.form in ("bytes", "css"):
        _require_out_of_255(parts, channels)
        scales = (255, 255, 255, 255 if parts.form == "bytes" else 1)
        channels = [channel / scale for channel, scale in zip(channels, scales, strict=False)]
        if not all(0 <= channel <= 1 for channel in channels):
            raise ValueError(
                "a channel is out of range. Each is from 0 to 255, but the alpha of rgba(…) is up to 1."
            )
    else:
        _require_out_of_1(parts.texts, channels)
    return (*channels, 1.0)[:4]


def _require_out_of_255(parts: Parts, channels: list[float]) -> None:
    written, scaled = ", ".join(parts.texts), channels if parts.form == "bytes" else channels[:3]
    if max(channels[:3]) <= 1 and not all(channel.is_integer() for channel in scaled):
        raise ValueError(
            f"these channels look out of 1, but would be read out of 255. Write Color({written})."
        )
    if parts.form == "bytes" and not all(channel.is_integer() for channel in scaled):
        raise ValueError(f"Color32 takes whole numbers. With an alpha out of 1, write rgba({written}).")
    if parts.form == "css" and max(scaled) == 1:
        raise ValueError(
            "1 could be a full channel, or one out of 255. "
            f"Write Color({written}) for the first, or hex digits for the second."
        )


def _require_out_of_1(texts: list[str], channels: list[float]) -> None:
    def is_doubtful(channel: float) -> bool:
        return BRIGHTEST_PLAIN_CHANNEL < channel <= 255

    brightest, alpha = max(channels[:3]), channels[3] if channels[3:] else None
    if all(text.isdigit() for text in texts[:3]) and is_doubtful(brightest):
        call = "rgba" if alpha is not None and alpha <= 1 else "Color32"
        raise ValueError(
            f"{brightest:g} could be a channel out of 255, or a very bright one out of 1. "
            f"Write {call}({', '.join(texts)}) for the first, or {brightest:.1f} for the second."
        )
    if alpha is not None and texts[3].isdigit() and is_doubtful(alpha):
        raise ValueError(
            f"the alpha of {alpha:g} looks out of 255, but this colour is read out of 1. "
            f"Write {alpha:g}/255, or Color32(…) if all four are out of 255, or {alpha:.1f} if it is meant."
        )


def _rotation(parts: Parts) -> tuple[float, ...]:
    """From Euler angles in degrees. Unity turns about z, then about x, and last about y."""
    if len(parts.texts) != 3:
        raise ValueError(f"Euler angles are three numbers, and this is {len(parts.texts)}.")
    angles = [spelling.number(_DEGREES.sub("", text)) for text in parts.texts]
    if not parts.form and not any(map(_DEGREES.search, parts.texts)) and _looks_like_radians(angles):
        raise ValueError(
            "three numbers are Euler angles in degrees, but these look like radians. "
            f"Convert them, or write Euler({', '.join(parts.texts)}) if they are degrees."
        )
    halves = [math.radians(math.fmod(angle, 720)) / 2 for angle in angles]
    (sx, sy, sz), (cx, cy, cz) = map(math.sin, halves), map(math.cos, halves)
    quaternion = (
        cy * sx * cz + sy * cx * sz,
        sy * cx * cz - cy * sx * sz,
        cy * cx * sz - sy * sx * cz,
        cy * cx * cz + sy * sx * sz,
    )
    # What should be 0 must not keep a stray sign, which would decide the way round for a half turn.
    return tuple(0.0 if abs(component) < 1e-15 else component for component in quaternion)


def _looks_like_radians(angles: list[float]) -> bool:
    eighths = [abs(angle) / (math.pi / 4) for angle in angles if angle]
    return bool(eighths) and all(0.5 < n < 8.5 and abs(n - round(n)) < 0.005 for n in eighths)
