"""Puts steps into words."""

from motion_oracle import Create, Insert, Interval, Seek, Sequence, SetSpeed, Tick
from motion_oracle.binary32 import round32
from motion_oracle.model import Item, Step

_BINARY64_FIELDS = ("start", "end")


def number_text(number: float, binary32: bool = False) -> str:
    """The shortest text that a fixture reads back as this number."""
    if binary32:
        for digits in range(1, 10):
            if round32(shorter := float(f"{number:.{digits}g}")) == number:
                number = shorter
                break
    text = repr(number).removesuffix(".0")
    if len(text) > 12 and 1e-4 < number < 1 and 1 / round(1 / number) == number:
        return f"1/{round(1 / number)}"
    return text


def parameters(step: Create | Sequence) -> dict[str, str]:
    """The parameters that are not at their default, as a fixture has them."""
    default = Create(delay=step.delay)
    given = {}
    for field, name in zip(default.__struct_fields__, default.__struct_encode_fields__, strict=True):
        value = getattr(step, field, None)
        if (
            field == "motion"
            or value is None
            or value == (0 if field == "delay" else getattr(default, field))
        ):
            continue
        if isinstance(value, float):
            is_double = field in _BINARY64_FIELDS and isinstance(step, Create) and step.kind == "double"
            given[name] = number_text(value, binary32=not is_double)
        else:
            given[name] = str(value).lower() if isinstance(value, bool) else str(value)
    return given


def step_text(step: Step) -> str:
    if isinstance(step, Create | Sequence):
        details = [f"{name} {value}" for name, value in parameters(step).items()]
        if isinstance(step, Sequence):
            details.insert(0, f"[{', '.join(map(_item_text, step.items))}]")
        verb = "create" if isinstance(step, Create) else "sequence"
        return f"{verb} {step.motion}{': ' * bool(details)}{', '.join(details)}"
    if isinstance(step, Tick):
        frames = f" for {step.frames} frames" if step.frames != 1 else ""
        scale = f" at time scale {number_text(step.time_scale, True)}" if step.time_scale != 1 else ""
        return f"tick {number_text(step.dt)}{frames}{scale}"
    if isinstance(step, Seek):
        return f"seek {step.motion} to {number_text(step.time)}"
    if isinstance(step, SetSpeed):
        return f"set_speed {step.motion} to {number_text(step.speed, True)}"
    return f"{type(step).__name__.lower()} {step.motion}"


def _item_text(item: Item) -> str:
    if isinstance(item, Interval):
        return f"interval {number_text(item.duration, True)}"
    place = f" at {number_text(item.at, True)}" if isinstance(item, Insert) else ""
    return f"{type(item).__name__.lower()} {item.motion}{place}"
