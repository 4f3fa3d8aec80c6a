"""Checks the sentence of a cause against each of its cases. It reads the steps and traces, and nothing of triage/."""

import math
import re
from fractions import Fraction

from msgspec.structs import replace

from motion_conformance.fixtures import load_suite
from motion_conformance.specification import rules
from motion_oracle import Case, Create, Insert, Interval, Join, Sequence, SetSpeed, Tick, judge, play
from motion_oracle.binary32 import round32
from motion_oracle.model import Timing, all_steps, child_names

KINDS = {
    "a write": "value",
    **{f"the {kind} event": kind for kind in ("loop", "complete", "cancel", "error")},
}
FIGURES = {
    "the value": ("value", "writes"),
    "a component of the value": ("value", "writes"),
    "the loop event's count": ("loop_count",),
    "the motion's time": ("time",),
    "the count of loops": ("completed_loops",),
    "the status": ("status",),
    "the active flag": ("active",),
    "the playing flag": ("playing",),
}
TIMES = {"once": 1, "twice": 2}


def rewritten(steps, change):
    def changed(step):
        if isinstance(step, Timing):
            step = replace(step, on=tuple(replace(on, steps=rewritten(on.steps, change)) for on in step.on))
        return change(step)

    return tuple(map(changed, steps))


def with_habits(steps, habits):
    def change(step):
        if "no-write-at-creation" in habits and isinstance(step, Create):
            step = replace(step, immediate_bind=False)
        if "no-cancel-event" in habits and isinstance(step, Timing):
            step = replace(step, on=tuple(on for on in step.on if on.event != "cancel"))
        if "delay-every-loop" in habits and isinstance(step, Timing) and step.delay > 0:
            step = replace(step, delay_type="EveryLoop")
        return step

    return rewritten(steps, change)


class Seen:
    """A failed case at the difference that its report shows last, beside the exact result."""

    def __init__(self, case):
        habits = {*case.habits, *(case.past_habits.habits if case.past_habits else ())}
        shown = case.past_habits if case.past_habits and case.past_habits.difference else case
        self.difference, self.steps, self.trace = shown.difference, shown.evidence.steps, shown.evidence.trace
        self.exact = list(play(Case("", with_habits(self.steps, habits))))
        self.name, self.rule = self.difference.motion, case.rule
        self.all_made = {s.motion: s for s in all_steps(self.steps) if isinstance(s, Timing)}
        self.made, self.index = self.all_made.get(self.name), self.difference.step
        if self.difference.observation == "value":
            # A held value dates from its last write.
            wrote = [i for i in range(len(self.steps)) if any(self.events("value", i))]
            self.index = max(wrote, default=self.index)
        self.step, self.now = self.steps[self.index], self.exact[self.index].motions.get(self.name)
        self.before = self.exact[self.index - 1].motions.get(self.name) if self.index else None

    def events(self, kind, index=-1):
        """Those that were due, and those that came."""
        return [
            [event for event in entry.events if (event.motion, event.event) == (self.name, kind)]
            for entry in (self.exact[index], self.trace[index])
        ]

    @property
    def family(self):
        names = {self.name}
        for _ in self.all_made:
            built = (
                made for name, made in self.all_made.items() if name in {self.name, *self.exact[-1].motions}
            )
            for sequence in (made for made in built if isinstance(made, Sequence)):
                members = {sequence.motion, *child_names(sequence)}
                names |= members if names & members else set()
        return names

    @property
    def sequences(self):
        return [made for name in self.family if isinstance(made := self.all_made.get(name), Sequence)]

    @property
    def callbacks(self):
        return [on for exact in self.exact[: self.index + 1] for on in exact.callbacks.values()]

    @property
    def earlier(self):
        ran = [
            step for exact in self.exact[: self.index] for on in exact.callbacks.values() for step in on.steps
        ]
        return [
            s for s in (*self.steps[: self.index], *ran) if isinstance(s, Tick) or s.motion in self.family
        ]

    @property
    def refusals(self):
        exact = self.exact[self.index]
        return {exact.refusal, *(event.error for event in exact.events)} - {None}

    @property
    def others(self):
        return [
            state.status for name, state in self.exact[self.index].motions.items() if name not in self.family
        ]

    @property
    def place(self):
        """The loops since the start, and how far time is into the present one, past any wait, in seconds."""
        delay, duration = Fraction(self.made.delay), max(Fraction(self.made.duration), 0)
        since, wait = (
            (self.now.time, delay) if self.made.delay_type == "EveryLoop" else (self.now.time - delay, 0)
        )
        period = duration + wait
        return (since / period, since % period - wait) if period > 0 else (Fraction(0), since)

    def has_item(self, *kinds):
        return any(isinstance(item, kinds) for sequence in self.sequences for item in sequence.items)


def op(step):
    return step.__struct_config__.tag


def crossed(c):
    return c.now.completed_loops - c.before.completed_loops


def is_near_boundary(c):
    loops, into = c.place
    return min(loops % 1, -loops % 1) < 0.002 or abs(into) < 0.002 * (c.made.duration + c.made.delay)


CONDITIONS = {
    r"the ease is not Linear": lambda c: c.made.ease != "Linear",
    r"the ease is of the (\w+) family": lambda c, shape: c.made.ease.endswith(shape),
    r"the ease is an (\w+) one": lambda c, way: re.fullmatch(f"{way}(?!Out)[A-Z].*", c.made.ease),
    r"the loop type is not Restart": lambda c: c.made.loop_type != "Restart",
    r"the delay is negative": lambda c: c.made.delay < 0,
    r"the delay is EveryLoop": lambda c: c.made.delay_type == "EveryLoop",
    r"the (ease|loop type|kind|rounding) is (.+)": lambda c, field, names: (
        getattr(c.made, field.replace(" ", "_")) in names.split(" or ")
    ),
    r"there is a delay": lambda c: c.made.delay != 0,
    r"it loops": lambda c: c.made.loops not in (0, 1),
    r"it loops for ever": lambda c: c.made.loops < 0,
    r"it has 0 loops": lambda c: c.made.loops == 0,
    r"the duration is not above 0": lambda c: c.made.duration <= 0,
    r"the duration is negative": lambda c: c.made.duration < 0,
    r"values are (skipped|written) during the delay": lambda c, how: (
        c.made.skip_values_during_delay == (how == "skipped")
    ),
    r"the value is a whole number": lambda c: c.made.kind in ("int", "long"),
    r"the value swings": lambda c: c.made.kind in ("punch", "shake"),
    r"the value has components": lambda c: isinstance(c.made.start, tuple),
    r"the text is scrambled": lambda c: c.made.scramble != "None",
    r"the text is rich": lambda c: c.made.rich_text,
    r"the text is not ASCII": lambda c: not (c.made.start + c.made.end).isascii(),
    r"its curve has weights": lambda c: any(key.in_weight or key.out_weight for key in c.made.curve),
    r"its curve has a step": lambda c: any(
        "Infinity" in f"{k.in_tangent}{k.out_tangent}" for k in c.made.curve
    ),
    r"cancel_on_error is on": lambda c: c.made.cancel_on_error,
    r"immediate_bind is off": lambda c: not c.made.immediate_bind,
    r"it ignores the time scale": lambda c: c.made.ignore_time_scale,
    r"loops is below -1": lambda c: c.made.loops < -1,
    r"the time scale is 0": lambda c: c.step.time_scale == 0,
    r"a callback throws": lambda c: any(on.throws for on in c.callbacks),
    r"it follows a curve": lambda c: c.made.curve,
    r"it does not start from 0": lambda c: c.made.start != 0,
    r"to is below from": lambda c: c.made.end < c.made.start,
    r"the value is negative": lambda c: c.now.value < 0,
    r"the value is beyond from or to": lambda c: (
        (c.now.value - c.made.start) * (c.now.value - c.made.end) > 0
    ),
    r"it is on a named dispatcher": lambda c: c.made.dispatcher,
    r"there is a sequence|the motion is inside a sequence": lambda c: c.sequences,
    r"the motion is two sequences deep": lambda c: len(c.sequences) > 1,
    r"a sequence has several children": lambda c: any(len(child_names(s)) > 1 for s in c.sequences),
    r"a sequence has a join or an insert": lambda c: c.has_item(Join, Insert),
    r"a sequence has an? (\w+)": lambda c, item: c.has_item(
        {"join": Join, "insert": Insert, "interval": Interval}[item]
    ),
    r"a callback acts": lambda c: c.callbacks,
    r"a (\w+) callback acts": lambda c, event: any(on.event == event for on in c.callbacks),
    r"a callback makes a (\w+) step": lambda c, name: any(
        op(s) == name for on in c.callbacks for s in on.steps
    ),
    r"the step is on another motion": lambda c: c.step.motion not in c.family,
    r"the step is (\w+)": lambda c, name: op(c.step) == name,
    r"a (\w+) step came before": lambda c, name: name in map(op, c.earlier),
    r"a frame has run": lambda c: "tick" in map(op, c.earlier),
    r"the speed was set": lambda c: "set_speed" in map(op, c.earlier),
    r"the speed is negative": lambda c: any(isinstance(s, SetSpeed) and s.speed < 0 for s in c.earlier),
    r"a frame runs": lambda c: isinstance(c.step, Tick),
    r"several frames run": lambda c: c.step.frames > 1,
    r"a frame moves no time": lambda c: c.step.dt * c.step.time_scale == 0,
    r"a frame is longer than 1 s": lambda c: c.step.dt > 1,
    r"a frame is shorter than 0.01 s": lambda c: c.step.dt < 0.01,
    r"a frame is negative": lambda c: c.step.dt < 0,
    r"the time scale is not 1": lambda c: c.step.time_scale != 1,
    r"a named dispatcher ticks": lambda c: c.step.dispatcher,
    r"it should be (\w+)": lambda c, status: c.now.status == status,
    r"it was ([A-Z]\w+)": lambda c, status: c.before.status == status,
    r"it had finished": lambda c: c.before.status in ("Completed", "Canceled"),
    r"the (\w+) event is due": lambda c, kind: c.events(kind, c.index)[0],
    r"there are other motions": lambda c: c.others,
    r"there are more than 8 motions": lambda c: len(c.exact[c.index].motions) > 8,
    r"another motion has ended": lambda c: {"Completed", "Canceled", "Disposed"} & set(c.others),
    r"another motion has been disposed": lambda c: "Disposed" in c.others,
    r"it was created after the first frame": lambda c: any(
        isinstance(step, Tick) and not c.family <= set(exact.motions)
        for step, exact in zip(c.steps, c.exact, strict=True)
    ),
    r"time goes backwards": lambda c: c.now.time < c.before.time,
    r"time stands still": lambda c: c.now.time == c.before.time,
    r"time is 0": lambda c: c.now.time == 0,
    r"time is below 0": lambda c: c.now.time < 0,
    r"time is past 1,000 s": lambda c: c.now.time > 1000,
    r"time needs more than binary32": lambda c: round32(float(c.now.time)) != c.now.time,
    r"time is before the start or past the end": lambda c: c.now.time < 0 or c.now.status == "Completed",
    r"time is past the end": lambda c: c.place[0] > c.made.loops >= 0,
    r"time is exactly on a boundary": lambda c: c.place[0] % 1 == 0 or c.place[1] == 0,
    r"time is very near a boundary": is_near_boundary,
    r"it is in the (first|second) half of a loop": lambda c, half: (
        (c.place[1] < c.made.duration / 2) == (half == "first")
    ),
    r"a loop ends": lambda c: crossed(c) > 0,
    r"one step crosses several loops": lambda c: crossed(c) > 1,
    r"it goes back to an earlier loop": lambda c: crossed(c) < 0,
    r"a loop has been played": lambda c: c.now.completed_loops > 0,
    r"more than ([\d,]+) loops have been played": lambda c, n: (
        c.now.completed_loops > int(n.replace(",", ""))
    ),
    r"an odd number of loops has been played": lambda c: c.now.completed_loops % 2,
}


def figures(c, noun):
    """What was due and what came, or nothing if the case is not judged on that."""
    if c.difference.observation not in FIGURES[noun] or c.difference.problem != "wrong":
        return []
    seen = c.difference.observation
    if seen in ("writes", "loop_count"):
        field = "value" if seen == "writes" else "loops"
        due, came = c.events("value" if seen == "writes" else "loop")
        return [(getattr(a, field), getattr(b, field)) for a in due for b in came] or [(None, "")]
    state = c.exact[-1].motions.get(c.name)
    if seen != "value":
        return [(getattr(state, seen, None), getattr((c.trace[-1].motions or {}).get(c.name), seen, None))]
    names = [
        m
        for m, made in c.all_made.items()
        if c.difference.target and getattr(made, "target", None) == c.difference.target
    ]
    writes = [
        e.value
        for entry in c.trace
        for e in entry.events
        if e.event == "value" and e.motion in (names or [c.name])
    ]
    due = c.exact[-1].targets.get(c.difference.target) if names else state.value
    return [(due, writes[-1] if writes else None if names else c.made.start)]


def numbers(c, noun):
    pairs = [zip(a, b, strict=False) if isinstance(a, tuple) else [(a, b)] for a, b in figures(c, noun)]
    return [
        (float(a), float(b))
        for each in pairs
        for a, b in each
        if all(isinstance(x, int | float | Fraction) for x in (a, b))
    ]


def is_wrong(c, noun):
    # Exact arithmetic may agree with a trace that an earlier rounding has committed to another result.
    return any(a != b or "another way" in c.difference.expected for a, b in figures(c, noun))


def says(text, figure):
    try:
        return math.isclose(float(text), float(figure), rel_tol=1e-3)
    except (TypeError, ValueError):
        return text.lower() == str(figure).lower() or (figure is None and text == "not reported")


def is_instead(c, noun, came, due):
    if (came, due) == (c.difference.actual, c.difference.expected) or "…" in came + due:
        return is_wrong(c, noun)
    return any(says(due, a) and says(came, b) for a, b in figures(c, noun) + numbers(c, noun))


def miscount(c, noun, sign):
    """Over the step, or in the frame that differs."""
    due, came = c.events(KINDS[noun])
    in_frame = [[e for e in events if (e.frame or 0) == c.difference.frame] for events in (due, came)]
    return sign * (len(came) - len(due)) > 0 or sign * (len(in_frame[1]) - len(in_frame[0])) > 0


def is_absent(c, noun, how):
    due, came = c.events(KINDS[noun])
    is_mistimed = any(b.frame not in (None, a.frame) for a, b in zip(due, came, strict=False))
    # A callback's step can put another event of the kind in its place.
    is_displaced = c.callbacks and c.difference.problem == "missing" and due
    return ("missing" in how and (miscount(c, noun, -1) or is_displaced)) or ("frame" in how and is_mistimed)


def is_extra(c, noun):
    noun = "a write" if noun == "the value" else noun
    return miscount(c, noun, 1) or (
        c.callbacks and c.difference.problem == "extra" and c.events(KINDS[noun])[1]
    )


def is_counted(c, noun, came, due):
    wanted = [TIMES.get(text) or int(text.split()[0].replace(",", "")) for text in (due, came)]
    return [len(events) for events in c.events(KINDS.get(noun, "value"))] == wanted


def is_reordered(c):
    due, came = ([(e.motion, e.event) for e in entry.events] for entry in (c.exact[-1], c.trace[-1]))
    return c.difference.observation == "order" and due != came


def refusals(entry, own):
    return {own, *(event.error for event in entry.events)} - {None}


def is_carried_out(c, why=None):
    due = refusals(c.exact[-1], c.exact[-1].refusal) - refusals(c.trace[-1], c.trace[-1].error)
    return why in due if why else due


def differs(c, noun):
    if noun in KINDS:
        return is_absent(c, noun, "missing or in the wrong frame") or is_extra(c, noun)
    if noun in FIGURES:
        return is_wrong(c, noun) or (noun == "the loop event's count" and differs(c, "the loop event"))
    return {"the order of events": is_reordered, "a step's refusal": is_carried_out}[noun](c)


FIGURE, EVENT = (f"({'|'.join(nouns)})" for nouns in (FIGURES, KINDS))
COUNT = r"(once|twice|[\d,]+ times)"
SYMPTOMS = {
    rf"{EVENT} is (missing or in the wrong frame|missing|in the wrong frame)": is_absent,
    r"(the value|the \w+ event) (?:is written|fires) (?:where it should not(?: be)?|too often)": is_extra,
    rf"(the value|the \w+ event) (?:is written|fires) {COUNT} instead of {COUNT}": is_counted,
    r"a step is refused as (\w+)(?: instead of (\w+)|, and should not be)": lambda c, came, due: (
        came in refusals(c.trace[-1], c.trace[-1].error) and (due is None or is_carried_out(c, due))
    ),
    r"events fire in another order": is_reordered,
    r"a step is carried out that LitMotion refuses as (\w+)": is_carried_out,
    rf"{FIGURE} is wrong": is_wrong,
    rf"{FIGURE} is not reported": lambda c, noun: any(b is None for _, b in figures(c, noun)),
    rf"{FIGURE} is (NaN|-?Infinity)": lambda c, noun, name: name in str(figures(c, noun)),
    rf"{FIGURE} is (\S+) where LitMotion has none": lambda c, noun, came: any(
        a is None and says(came, b) for a, b in figures(c, noun)
    ),
    rf"{FIGURE} is no more precise than binary32": lambda c, noun: any(
        a != b and math.isclose(a, b, rel_tol=2e-7) for a, b in numbers(c, noun)
    ),
    rf"{FIGURE} is (\S+) too (high|low)": lambda c, noun, gap, way: any(
        math.isclose(b - a if way == "high" else a - b, float(gap), rel_tol=6e-3) for a, b in numbers(c, noun)
    ),
    rf"{FIGURE} is (\S+) times what it should be": lambda c, noun, factor: any(
        a and says(factor, b / a) for a, b in numbers(c, noun)
    ),
    rf"{FIGURE} is (\S+), whatever it should be": lambda c, noun, came: any(
        says(came, b) for _, b in numbers(c, noun)
    ),
    r"(the motion's time) stops at (0|the end)": lambda c, noun, end: any(
        a < b == 0 if end == "0" else a > b and c.now.status == "Completed" for a, b in numbers(c, noun)
    ),
    rf"{FIGURE} is (.+?) instead of (.+?)": is_instead,
}


def holds(table, clause, seen):
    """A clause that the table lacks is an error, so that no new wording goes unchecked."""
    pattern = next((pattern for pattern in table if re.fullmatch(pattern, clause)), None)
    assert pattern, f"There is no check for: {clause}"
    return bool(table[pattern](seen, *re.fullmatch(pattern, clause).groups()))


def false_clauses(summary, seen, is_example):
    """Of alternatives, a case has to show one, and the example the first."""
    text = summary[0].lower() + summary[1:].removesuffix(".")
    text, _, scope = re.sub(
        r", (?:under the |in )(?=rule \"|\w+ rules$|whole traces$)", "\n", text
    ).partition("\n")
    if scope and scope not in (f'rule "{rules()[seen.rule].title}"', f"{seen.rule.partition('.')[0]} rules"):
        yield from [scope] if (scope, seen.rule.partition(".")[0]) != ("whole traces", "whole") else []
    if text.startswith("when "):
        when, text = text.removeprefix("when ").split(", ", 1)
        yield from (clause for clause in when.split(" and ") if not holds(CONDITIONS, clause, seen))
    if text.endswith(" differs"):
        shown = [differs(seen, noun) for noun in re.split(", | or ", text.removesuffix(" differs"))]
    else:
        shown = [holds(SYMPTOMS, clause, seen) for clause in re.split(" or (?=the |a |events )", text)]
    if not (shown[0] if is_example else any(shown)):
        yield text


def with_last_frame_again(steps):
    """One step for each frame, whose time is added again in the next."""
    last = 0
    for step in steps:
        for _ in range(step.frames if isinstance(step, Tick) else 1):
            yield replace(step, dt=step.dt + last, frames=1) if isinstance(step, Tick) else step
            last = step.dt if isinstance(step, Tick) else last


def has_double_speed(case):
    """The last value of each motion, and its completions, are those of the faster clock."""
    exact = list(play(Case("", tuple(with_last_frame_again(case.evidence.steps)))))
    due, came = (
        [event for entry in entries for event in entry.events if event.motion == case.difference.motion]
        for entries in (exact, case.evidence.trace)
    )
    kinds = [[event.event for event in events if event.event == "complete"] for events in (due, came)]
    values = [
        [float(event.value) for event in events if event.event == "value"][-1:] for events in (due, came)
    ]
    return kinds[0] == kinds[1] and all(
        math.isclose(a, b, rel_tol=1e-4, abs_tol=1e-4) for a, b in zip(*values, strict=True)
    )


def is_right(case, hello, habits=(), corrected=()):
    """On the observation that differed, at that step."""
    steps, seen = with_habits(case.evidence.steps, habits), {case.difference.observation}
    seen |= {"writes", "complete"} if "order" in seen else set()
    focus = [frozenset()] * (len(steps) - 1) + [
        frozenset(seen - ({"cancel"} if "no-cancel-event" in habits else set()))
    ]
    terms = {"corrected": corrected, "value_resolution": hello.value_resolution}
    return judge(Case("", steps), case.evidence.trace, focus=focus, **terms).passed


def falsehoods(results):
    """Each clause that is false of a case, with that case."""
    cases, hello = {case.id: case for case in results.cases}, results.library
    said = " ".join(cause.summary for cause in results.causes)
    habits = {*hello.habits, *re.findall(r"declare the habit (\S+)", said)}
    quirks = {quirk for flag in re.findall(r"--corrected (\S+)", said) for quirk in flag.split(",")}
    for cause in results.causes:
        for case in map(cases.get, cause.cases):
            if case.outcome == "error":
                wrong = _false_of_error(cause.summary, case)
            elif "declare the habit" in cause.summary:
                wrong = [] if is_right(case, hello, habits, quirks) else [cause.summary]
            elif "--corrected" in cause.summary:
                shown = case.past_habits if case.past_habits else case
                wrong = [] if is_right(shown, hello, habits, quirks) else [cause.summary]
            elif cause.summary.startswith("Time runs at twice the speed: each frame's time is added again"):
                wrong = [] if has_double_speed(case) else [cause.summary]
            else:
                wrong = false_clauses(cause.summary, Seen(case), case.id == cause.cases[0])
            yield from ((case.id, clause) for clause in wrong)


def _false_of_error(summary, case):
    when, reason = re.fullmatch(r"(?:When (.+), t|T)here is an error\. (.+)", summary).groups()
    if not reason.startswith("One of them") and not case.reason.startswith(reason.rstrip(".…")):
        yield reason
    if when:
        steps = next(fixture.case.steps for fixture in load_suite() if fixture.id == case.id)
        whole = {f"a {on.event} callback acts" for step in all_steps(steps) for on in getattr(step, "on", ())}
        whole |= {"a callback acts"} if whole else set()
        whole |= {f"a step should be refused as {exact.refusal}" for exact in play(Case("", steps))}
        yield from {when} - whole
