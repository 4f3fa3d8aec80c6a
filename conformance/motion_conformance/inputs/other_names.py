"""What other libraries call things. The nearest spelling of such a word is often the wrong hint."""

import re
from collections.abc import Collection

from motion_oracle import EASES
from motion_oracle.model import Ease

from ..errors import did_you_mean

_EASES = {ease.lower(): ease for ease in EASES}
_SHAPES = [name.removeprefix("inout") for name in _EASES if name.startswith("inout")]
_OTHER_SHAPES = {
    "quad": ("quadratic", "power1"),
    "cubic": ("power2",),
    "quart": ("quartic", "power3"),
    "quint": ("quintic", "power4", "strong"),
    "sine": ("sinusoidal", "sin"),
    "expo": ("exponential", "exp"),
    "circ": ("circular", "circle"),
}
_SHAPE_OF = {other: shape for shape in _SHAPES for other in (shape, *_OTHER_SHAPES.get(shape, ()))}
_NOT_OF_THE_NAME = r"^(tween)?eas(ing|e)(type|curve)?|eas(ing|e)|^trans|\(.*\)|[^a-z\d]"
#: A name of ours, and the words that mean it elsewhere.
_WORDS_FOR = {
    "from": "start|startvalue|begin",
    "to": "end|endvalue|strength",
    "duration": "time|length|seconds",
    "frequency": "vibrato",
    "on_loop": "onstepcomplete|onrepeat",
    "on_cancel": "onkill|onstop|oninterrupt",
    "tick": "update|advance|wait|step|frame",
    "seek": "goto|settime|time|rewind|restart",
    "cancel": "kill|stop",
    "complete": "finish|end",
    "create": "tween|animate",
    "Yoyo": "pingpong|alternate",
    "ToNegativeInfinity": "floor",
    "ToPositiveInfinity": "ceil|ceiling",
    "ToZero": "trunc|truncate",
    "vector": "u?int[234]|double[234]",
}
#: Words that are no other name for one of ours. Each is by a name that is known where the advice holds.
_ADVICE = (
    ("loops", "repeat|repeats", "Write 'loops', which counts the first play too."),
    ("loops", "yoyo|alternate|pingpong", "Write 'loop_type: Yoyo', and the number of 'loops'."),
    ("loops", "repeatdelay|loopdelay", "Write 'delay', with 'delay_type: EveryLoop'."),
    ("loops", "(playback)?(speed|rate)", "A motion's speed is changed by a 'set_speed' step."),
    ("loops", "timescale", "A 'tick' step has a 'time_scale', and a 'set_speed' step changes one motion."),
    ("set_speed", "pause|resume|play|reverse", "Write 'set_speed': 0 pauses, 1 plays and -1 reverses."),
)


def ease_meant(text: str) -> Ease | None:
    """OutQuad for `QuadOut`, `easeOutQuad`, `Easing.Quadratic.Out` and `power1.out`."""
    bare = re.sub(_NOT_OF_THE_NAME, "", text[:100].lower())
    if re.fullmatch(r"(linear|power0)(none|in|out|inout)?|none", bare):
        return "Linear"
    for shape_name, shape in _SHAPE_OF.items():
        for way in ("in", "out", "inout"):
            if bare in (way + shape_name, shape_name + way):
                return _EASES[way + shape]
    return None


def hint(word: str, known: Collection[str]) -> str:
    """A sentence on what to write in place of a word that is not among the known ones."""
    if "InOutQuad" in known:
        return _ease_hint(word)
    bare = re.sub(r"[\s_-]", "", word[:100].lower()).rpartition(".")[2].removeprefix("with")
    for name, words in _WORDS_FOR.items():
        if name in known and re.fullmatch(words, bare):
            return f" Did you mean '{name}'?"
    for name, words, advice in _ADVICE:
        if name in known and re.fullmatch(words, bare):
            return f" {advice}"
    return did_you_mean(word[:100], known)


def _ease_hint(word: str) -> str:
    """Only the shape is taken to be mistyped, since In and Out are too near each other to guess at."""
    from difflib import get_close_matches

    bare = re.sub(_NOT_OF_THE_NAME, "", word[:100].lower())
    parts = re.fullmatch(r"(inout|in|out)?(.*?)(inout|in|out)?", bare)
    assert parts is not None
    way, shape = (parts[1] or "") + (parts[3] or ""), parts[2]
    near = get_close_matches(shape, [*_SHAPE_OF, "linear"], n=1, cutoff=0.75)
    is_out_in = "outin" in bare
    if meant := ease_meant(word) or (near and not is_out_in and ease_meant(way + near[0])):
        return f" Did you mean '{meant}'?"
    shapes = ", ".join(shape.capitalize() for shape in _SHAPES)
    return f" An ease is Linear, or In, Out or InOut before one of: {shapes}. Any other is a 'curve'."
