"""A motion's parameters by the names that fixtures and `eval` use, and how each is read."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, cast, get_args

from motion_oracle import EASES
from motion_oracle.model import KINDS_OF_FIELD, DelayType, Endpoint, Kind, LoopType, Rounding, Scramble
from motion_oracle.rules.kinds import kind_named
from motion_oracle.value_domain import widths_text

from . import spelling
from .curve_spelling import curve
from .not_covered import not_covered
from .spelling import Plain
from .value_spelling import components, kind_shown_by, parts_of

Parser = Callable[[str], Any]

KINDS: tuple[Kind, ...] = get_args(Kind)
#: The names that C#, Unity and shaders have for the kinds. One that ends in a digit also fixes a vector's width.
KIND_ALIASES: dict[str, Kind] = {
    **{f"{stem}{width}": "vector" for stem in ("Vector", "float", "vec") for width in (2, 3, 4)},
    **{f"FixedString{size}Bytes": "text" for size in (32, 64, 128, 512, 4096)},
    "string": "text",
    "colour": "color",
    "rotation": "quaternion",
    "Single": "float",
    "Int32": "int",
    "Int64": "long",
}


class ParameterError(ValueError):
    """`name` is that of the parameter which is at fault."""

    def __init__(self, name: str, cause: str) -> None:
        super().__init__(cause)
        self.name = name


def _one_of(names: tuple[str, ...], what: str) -> Parser:
    return partial(spelling.name, names=names, what=what)


def _ease(text: str) -> str:
    if spelling.folded(text).endswith("animationcurve"):
        raise ValueError("a curve is not named as an ease. Give its keys as 'curve'.")
    return spelling.name(text, EASES, "ease")


TIMING: dict[str, Parser] = {
    "ease": _ease,
    "delay": spelling.number,
    "delay_type": _one_of(get_args(DelayType), "delay type"),
    "skip_values_during_delay": spelling.truth,
    "loops": spelling.loops,
    "loop_type": _one_of(get_args(LoopType), "loop type"),
    "immediate_bind": spelling.truth,
    "ignore_time_scale": spelling.truth,
}
#: The parameters that are one word or number, whatever the others are.
SIMPLE: dict[str, Parser] = {
    "duration": spelling.number,
    "rounding": _one_of(get_args(Rounding), "rounding"),
    "frequency": spelling.integer,
    "damping_ratio": spelling.number,
    "seed": spelling.integer,
    "rich_text": spelling.truth,
    "scramble": _one_of(get_args(Scramble), "scramble"),
    "scramble_characters": str,
    **TIMING,
}
#: The parameters whose reading depends on others.
OF_VALUES = ("kind", "from", "to", "curve")
MOTION = (*OF_VALUES, *SIMPLE)


def read_parameters(written: Mapping[str, Plain]) -> dict[str, Any]:
    """The arguments of the oracle's `Create` or `Sequence`. Raises `ParameterError`."""
    arguments = {
        name: _read(name, _simple, SIMPLE[name], written[name]) for name in written if name in SIMPLE
    }
    if len(arguments) < len(written):
        arguments |= read_values(written, arguments)
    for name, kinds in KINDS_OF_FIELD.items():
        if name in written and arguments.get("kind") not in kinds:
            raise ParameterError(name, f"'{name}' has no effect unless the kind is {' or '.join(kinds)}.")
    if "scramble_characters" in arguments and arguments.setdefault("scramble", "Custom") != "Custom":
        raise ParameterError(
            "scramble_characters", "'scramble_characters' has no effect unless scramble is Custom."
        )
    return arguments


def read_values(written: Mapping[str, Plain], timing: Mapping[str, Any]) -> dict[str, Any]:
    """The arguments `kind`, `start`, `end` and `curve`, given those of the timing. Raises `ParameterError`."""
    given = [name for name in ("from", "to") if name in written]
    kind, width = (
        _read("kind", _kind, written["kind"]) if "kind" in written else (_implied_kind(written, given), None)
    )
    ends = {name: _read(name, _endpoint, written[name], kind, width) for name in given}
    if kind == "text" or 1 not in kind_named(kind).widths or any(isinstance(e, tuple) for e in ends.values()):
        _complete(ends, kind)
    arguments = {"kind": kind, **{"start" if name == "from" else "end": end for name, end in ends.items()}}
    if "curve" in written:
        read = _read("curve", curve, written["curve"])
        # `complete` gives an Incremental motion's curve the number of loops.
        greatest = timing.get("loops", 1) if timing.get("loop_type") == "Incremental" else 1
        _read("curve", read.require_no_wrap, max(greatest, 1) if isinstance(greatest, int) else 1)
        arguments["curve"] = read.keys
    return arguments


def _read(name: str, parse: Callable[..., Any], *arguments: object) -> Any:
    try:
        return parse(*arguments)
    except ValueError as error:
        raise ParameterError(name, str(error)) from None


def _simple(parse: Parser, written: Plain) -> Any:
    return parse(one_text(written))


def one_text(written: Plain) -> str:
    if not isinstance(written, str):
        raise ValueError(f"expected a value, but found {spelling.described(written)}.")
    return written


def _kind(written: Plain) -> tuple[Kind, int | None]:
    text = one_text(written)
    if refusal := None if text in KINDS else not_covered(text):
        raise ValueError(refusal)
    alias = spelling.find_name(text.strip().rpartition(".")[2], tuple(KIND_ALIASES))
    if alias is None:
        return cast(Kind, spelling.name(text, KINDS, "kind")), None
    return KIND_ALIASES[alias], int(alias[-1]) if KIND_ALIASES[alias] == "vector" else None


def _implied_kind(written: Mapping[str, Plain], given: list[str]) -> Kind:
    shown = {name: kind_shown_by(parts) for name in given if (parts := _read(name, parts_of, written[name]))}
    # If one end is a colour or a rotation, three bare numbers at the other end are read as the same.
    kinds = sorted(filter(None, shown.values()), key=lambda kind: kind == "vector")
    if shown and not kinds:
        raise ParameterError(
            next(iter(shown)),
            "these numbers could be a vector, a color, a rect or a quaternion. Say which with 'kind'.",
        )
    return kinds[0] if kinds else "float"


def _endpoint(written: Plain, kind: Kind, width: int | None) -> Endpoint:
    if written is None and kind == "text":
        raise ValueError(
            'the text is missing. Put it between quotes, also if it is empty or starts with a "#".'
        )
    if written is None:
        raise ValueError(f"expected a value, but found nothing. Note that {spelling.QUOTE_A_COLOUR}")
    if kind == "text":
        if isinstance(written, list | dict):
            raise ValueError(
                "a text that starts with a bracket or a brace, or has ': ' in it, goes between quotes."
            )
        return one_text(written)
    if (
        isinstance(written, str)
        and re.fullmatch(r"[^(\[{]*,.*", written)
        and 1 not in kind_named(kind).widths
    ):
        written = f"({written})"
    if parts := parts_of(written):
        numbers = components(parts, kind)
        if width not in (None, len(numbers)):
            raise ValueError(f"the kind is a vector of {width} numbers, and this has {len(numbers)}.")
        return numbers
    text, widths = one_text(written), kind_named(kind).widths
    if 1 not in widths:
        spelling.refuse_constant(text)
        example = (
            '"#ff8800", Color.red or [1, 0.5, 0, 1]'
            if kind == "color"
            else str(list(range(1, (width or max(widths)) + 1)))
        )
        taken = widths_text((width,) if width else widths)
        raise ValueError(
            f"the kind {kind} takes {taken}, such as {example}, and not '{spelling.shortened(text)}'."
        )
    return spelling.integer(text) if kind == "long" else spelling.number(text)


def _complete(ends: dict[str, Endpoint], kind: Kind) -> None:
    """The defaults 0 and 1 are for plain numbers. Other values have a `from` that goes without saying, or none."""
    if "to" not in ends or (kind == "color" and "from" not in ends):
        missing = "from" if "to" in ends else "to"
        raise ParameterError("kind", f"'{missing}' is missing, and has no default for this {kind}.")
    end = ends["to"]
    zeros = (0.0,) * len(end) if isinstance(end, tuple) else ""
    start = ends.setdefault("from", (0.0, 0.0, 0.0, 1.0) if kind == "quaternion" else zeros)
    start_width, end_width = (len(one) if isinstance(one, tuple) else 1 for one in (start, end))
    if start_width != end_width:
        raise ParameterError(
            "to", f"'from' and 'to' have different numbers of components: {start_width} and {end_width}."
        )
