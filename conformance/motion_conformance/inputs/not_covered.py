"""What LitMotion has and the suite does not, so that asking for it is not taken for a typo."""

import re

from . import spelling

#: What is not covered, and the words that ask for it. They are matched without case or separators.
NOT_COVERED = {
    "awaiting a motion": (
        r"await.*|async|getawaiter|(to)?(awaitable|valuetask|unitask|task|yieldinstruction)|yield.*|coroutine"
        r"|cancellationtoken|cancelbehaviou?r|cancelawait.*"
    ),
    "binding to a Unity object": r"bind|binding|bindto.*|bindwith.*|transform|gameobject|material|textmeshpro|tmp.*",
    "a motion without a binding": r"(run)?withoutbinding",
    "tying a motion's life to an object or a group": (
        r"addto|link|linkto|linkbehaviou?r|composite.*|(to)?disposable|dispose"
    ),
    "a motion as an observable": r"(to)?observable|subscribe|r3|unirx|reactiveproperty",
    "the choice of an update phase or of real time, for which a named dispatcher can stand in,": (
        r"(default)?scheduler|playerloop.*|update(phase|type|mode|timing)|timekind|.*realtime|(fixed|late)update"
    ),
    "resetting a dispatcher, or sizing its storage": r"reset|clear|(ensure)?(storage)?capacity",
    "a kind of value of your own": (
        r"(motion)?adapter|options|custom|color32|vector[23]int|rectint|bounds|matrix4x4|decimal"
    ),
    "the result of TryCancel or TryComplete, for which the refusal of a plain step can stand in,": (
        r"try(cancel|complete)"
    ),
    "the debugger": r"debug(name|ger)?|track(er|ing)",
    "the LitMotion.Animation package": r"(litmotion)?animation(component)?",
    "reading a parameter back from a handle": r"totalduration|isvalid",
    "replacing the handler of exceptions": r"(register)?(unhandled)?exceptionhandler",
}


def not_covered_text(what: str) -> str:
    return f"{what} is part of LitMotion, but is not covered by this suite."


def not_covered(word: str) -> str | None:
    """The message for a key, a step or a kind that asks for such a thing."""
    bare = spelling.folded(word[:100]).rpartition(".")[2].removesuffix("()").removeprefix("with")
    for what, words in NOT_COVERED.items():
        if re.fullmatch(words, bare):
            return f"'{spelling.shortened(word)}': {not_covered_text(what)}"
    return None
