"""Each law as a rule of its own, for reports, `explain` and `list`. The ids are stable."""

from ..specification import Rule

SECTION = "Laws"

#: By id: the law, and what a user sees when it is broken.
_WORDS = {
    "law.hitch": (
        "One long frame does what many short ones do",
        "After a hitch, or on a slower machine, the motion is somewhere else or ends at another time.",
    ),
    "law.seek": (
        "A seek lands where playback would be",
        "Scrubbing shows something other than what plays.",
    ),
    "law.seek-history": (
        "A seek does not depend on where the motion was",
        "The same place on a scrub bar looks different when it is reached from the other side.",
    ),
    "law.speed": (
        "Speed is the same as longer or shorter frames",
        "Slow motion, fast forward, a pause or a rewind makes the motion jump or take another path.",
    ),
    "law.time-scale": (
        "The time scale is the same as longer or shorter frames",
        "Slowing or pausing the whole game moves a motion by the wrong amount.",
    ),
    "law.drift": (
        "Thousands of loops do not drift",
        "A looping motion slowly falls out of step with music, or with other loops.",
    ),
    "law.end": (
        "A motion ends on its end value, and completes exactly once",
        "Something comes to rest in the wrong place, or what follows it starts twice or never.",
    ),
    "law.complete": (
        "The complete step ends where playback ends",
        "Skipping an animation leaves things other than watching it would.",
    ),
    "law.silent-after-end": (
        "Nothing is written or fired after the end",
        "A motion that is over overwrites the program's own value, or calls back once more.",
    ),
    "law.silent-after-cancel": (
        "Nothing is written or fired after cancel",
        "A canceled motion touches an object that is gone, or calls back as if it were still playing.",
    ),
    "law.finite": (
        "No value is NaN or infinite",
        "An object vanishes, and all that is computed from it is spoilt.",
    ),
    "law.ease-ends": (
        "An ease runs from 0 to 1 without a break",
        "The motion pops as it starts, as it ends, or half way.",
    ),
    "law.ease-range": (
        "An ease stays in the range of its family",
        "An opacity or a scale overshoots with an ease that should not.",
    ),
    "law.ease-mirror": (
        "An ease mirrors its twin",
        "Closing with the In ease does not retrace opening with the Out ease, or an InOut ease is lopsided.",
    ),
    "law.no-jump": (
        "The value does not jump at a loop's boundary",
        "A looping motion flickers for one frame, now and then.",
    ),
    "law.child": (
        "A child of a sequence does what it does alone, shifted by its place",
        "A motion that works by itself moves differently, or loses a callback, once it is in a sequence.",
    ),
    "law.others": (
        "A motion is unaffected by other motions",
        "A motion stutters, races or dies when another one starts, ends or is canceled.",
    ),
    "law.predecessors": (
        "A motion is unaffected by those that came before it",
        "A motion works the first time, and goes wrong once the library reuses an old one's place.",
    ),
}

LAWS: dict[str, Rule] = {law: Rule(law, title, seen, SECTION) for law, (title, seen) in _WORDS.items()}
