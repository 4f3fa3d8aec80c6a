"""The symbols of the rules' formulas. The specification defines each in the opening of a section."""

import re

from . import Rule

_ANYWHERE = {
    "T": "the motion's time, in seconds, which includes the delay",
    "T⁺": "`max(T, 0)`",
    "D": "the duration of one loop",
    "W": "the delay",
    "N": "the number of loops; any negative number is infinite",
    "S": "the time since the delay, `T − W`",
    "P": "the period of a motion with an EveryLoop delay, `D + W`",
    "n": "the number of loops that are finished",
    "t": "how far through its loop the motion is, from 0 to 1",
    "E": "the ease, or the curve that takes its place",
    "p": "the progress: 0 at `from`, and 1 at `to`",
    "v": "a sequence's value, which is the time on its children's timeline",
    "delta": "how far the motion's clock moved in this frame",
}
_BY_SECTION = {
    "Eases": {
        "x": "the ease's argument, from 0 to 1 in playback",
        "In": "a family's In form. `Out(x) = 1 − In(1 − x)`. `InOut(x)` is `In(2x) / 2` for `x < ½`, "
        "and `1 − In(2 − 2x) / 2` from there on",
    },
    "Curves": {
        "x": "the curve's argument, from 0 to 1 in playback",
        "a": "the key at the start of a segment",
        "b": "the key at the end of a segment",
        "Δ": "the width of a segment, `b.time − a.time`",
        "u": "how far through its segment `x` is, `(x − a.time) / Δ`",
    },
    "Text": {
        "L": "the number of characters in the longer of `from` and `to`",
        "k": "`L·p`, rounded to the nearest integer, and to the even one on a tie",
    },
}
#: Words and signs with a meaning of their own, by the pattern that finds them in a rule's text.
_TERMS = {
    r"\b(when|is) odd, and `E": ("odd", "`n + ⌊t⌋` is odd, as it is in the second loop and the fourth"),
    r"\b(is|not|never|unless|a|A) done\b": ("done", "the motion has reached the end of its last loop"),
    r"\b(evaluat)": ("evaluate", "to give a motion a new time, write its value and fire its events"),
    r"\b[Dd]eliver": (
        "deliver",
        "to write an evaluation's value and fire its events, after the state has changed",
    ),
    r"\bleaving\b": ("leaving", "not active at its turn in this frame, and about to be disposed"),
    r"⌊": ("⌊ ⌋", "rounds down to a whole number"),
    r"\[32\]": ("[32]", "LitMotion rounds this result to binary32, and a port need not"),
}
#: In a formula, a name that is not part of a longer one, of a rule's id or of a tag.
_NAME = re.compile(r"(?<![^\W\d])(?<![_.</>-])([^\W\d_]+⁺?)(?![_>-])")


def symbols_of(rule: Rule) -> dict[str, str]:
    """The meaning of each symbol in the rule, and of each that those meanings use."""
    known = _ANYWHERE | _BY_SECTION.get(rule.section, {})
    terms = dict(term for pattern, term in _TERMS.items() if re.search(pattern, rule.text))
    used: set[str] = set()
    texts = [rule.text, *terms.values()]
    while texts:
        names = {name for formula in texts.pop().split("`")[1::2] for name in _NAME.findall(formula)}
        new = names.intersection(known) - used
        used |= new
        texts += [known[name] for name in new]
    if "odd" in terms:
        terms |= dict([_TERMS["⌊"]])
    return {name: meaning for name, meaning in known.items() if name in used} | terms
