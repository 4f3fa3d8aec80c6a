"""The rules that cover each name of LitMotion's public API."""

import re
from fnmatch import fnmatchcase

from . import rules

#: Patterns of names, and patterns of the rules' ids. The `With` of a builder's method is left off.
COVERED = {
    "LMotion|Create|MotionBuilder(Extensions)?": "motion.* value.float",
    "Bind|Run": "motion.writes-at-creation event.one-write sequence.silent-creation",
    "ImmediateBind": "motion.writes-at-creation motion.deferred-bind",
    "StartValue|EndValue": "value.float value.unclamped",
    "Duration": "end.* duration.*",
    "TotalDuration": "motion.total-duration",
    "Loops": "loop.*",
    "CompletedLoops": "loop.count event.loop-count quirk.counter-wraps",
    "LoopType": "progress.*",
    "Restart": "progress.restart",
    "Flip": "progress.flip",
    "Yoyo": "progress.yoyo",
    "Incremental": "progress.incremental",
    "Delay|DelayType": "delay.* event.*-in-delay",
    "FirstLoop": "delay.first-loop",
    "EveryLoop": "delay.every-loop",
    "SkipValuesDuringDelay": "event.skip-in-delay event.write-in-delay quirk.seek-drops-loop-event",
    "Ease|EaseUtility|Evaluate": "ease.* curve.as-ease",
    "AnimationCurve|CustomAnimationCurve|CustomEaseCurve": "curve.* quirk.step-curve-late",
    "OnComplete": "event.complete-* event.order",
    "OnLoopComplete": "event.loop* event.last-loop complete.loop-event",
    "OnCancel": "cancel.* quirk.finish-cancels-children quirk.cancel-fires-late",
    "CancelOnError": "error.*",
    "(Get|Register)UnhandledExceptionHandler": "error.goes-on",
    "Scheduler|I?MotionScheduler|MotionTimeKind": "tick.time-scale tick.unscaled dispatcher.own-clock",
    r"\w*IgnoreTimeScale|UnscaledTime": "tick.unscaled",
    "Initialization|(Early|Pre|PreLate|PostLate|Time)Update": "tick.time-scale",
    "Manual|ManualMotionDispatcher(Scheduler)?": "dispatcher.* quirk.late-kind-jumps",
    "Update|MotionDispatcher": "tick.* turn.one-each",
    "MotionHandle(Extensions)?": "state.active-playing refusal.* pool.stale-handle",
    "Time": "seek.evaluates time.* quirk.seek-*",
    "PlaybackSpeed": "speed.*",
    "IsActive|IsPlaying": "state.active-playing",
    "Complete": "complete.* quirk.complete-*",
    "Cancel": "cancel.*",
    "Preserve": "preserve.* sequence.preserved",
    "LSequence|MotionSequenceBuilder": "sequence.*",
    "Append": "sequence.append",
    "AppendInterval": "sequence.interval",
    "Join": "sequence.join",
    "Insert": "sequence.insert",
    "RoundingMode|IntegerOptions|IntMotionAdapter": "value.int-* rounding.int",
    "ToEven": "value.int-to-even",
    "AwayFromZero": "value.int-away-from-zero",
    "To(Zero|PositiveInfinity|NegativeInfinity)": "value.int-directed",
    "FloatMotionAdapter": "value.float",
    "DoubleMotionAdapter": "value.double",
    "LongMotionAdapter": "value.long",
    "Vector[234](MotionAdapter)?": "value.vector",
    "ColorMotionAdapter": "value.color",
    "RectMotionAdapter": "value.rect",
    "QuaternionMotionAdapter": "value.quaternion*",
    r"Punch(Options)?|\w+PunchMotionAdapter": "value.punch*",
    r"Shake(Options)?|\w+ShakeMotionAdapter": "value.shake",
    "Frequency|DampingRatio": "value.punch value.shake",
    "RandomSeed": "random.*",
    r"String(Options)?|Create\d+Bytes|FixedString\d+Bytes(MotionAdapter)?": "text.*",
    "RichText(Enabled)?": "text.tags",
    "(Custom)?ScrambleChars|ScrambleMode|Uppercase|Lowercase|Numerals|All": "text.scrambled-tail",
}
#: Their members that have no row of their own, such as `ScrambleMode.All` or `LMotion.Punch.Create`, go by the type.
_OWNERS = ("ScrambleMode", "Punch", "Shake", "String", "LSequence", "ManualMotionDispatcher")


def rules_for_api(name: str, any_case: bool = False) -> list[str]:
    """The ids for a name as C# has it, such as `WithLoops`, `handle.Complete()` or `LoopType.Flip`."""
    *owners, member = re.sub(r"[(<].*", "", name[:200]).strip().split(".")
    flags = re.IGNORECASE if any_case else re.NOFLAG
    by_owner = [owner for owner in owners if owner in _OWNERS]
    for word in (*by_owner, member) if member in ("Create", "Update", "Time") else (member, *by_owner):
        for names, patterns in COVERED.items():
            if re.fullmatch(f"(With)?({names})", word, flags):
                return [rule for rule in rules() if any(fnmatchcase(rule, each) for each in patterns.split())]
    return []
