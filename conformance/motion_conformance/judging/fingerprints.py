"""Digests that tell a changed failure from the same one. Baselines store them, so how they are made is fixed."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations, groupby, islice, product

import motion_oracle as oracle
from motion_oracle import OBSERVATIONS, Case, Create, Difference, Insert, Interval, Join, StepTrace, Tick
from motion_oracle.acceptance.observations import Focus, observed_events
from motion_oracle.binary32 import ULP_OF_ONE
from motion_oracle.model import all_steps

from ..protocol.messages import Error, Unsupported
from ..protocol.sizes import entries_of
from .error_gist import earlier_gists, gist_in, gist_of
from .observed import facts_by_step, observed
from .random_marks import marks_of, read_marks

#: Digits of a value that a fingerprint keeps. Later ones differ between machines.
_DIGITS = 6
#: In a larger case, repeating every motion at every step would take longer than judging it.
_MOST_REPEATED_ENTRIES = 10_000_000
#: Limits on the search for the place and the roundings that a stored fingerprint was made with.
_MOST_PLACES = 20_000
_MOST_ROUNDINGS = 2000
_MOST_KEPT_BYTES = 2**22
_MOST_SEARCHED_BYTES = 2**27


def trace_fingerprint(
    case: Case,
    trace: Sequence[StepTrace],
    focus: Focus,
    first: Difference,
    update_order: bool,
    stored: str | None = None,
) -> str:
    """Twelve digits for what each motion did and, after a dash, six for the order between related motions.

    Where the case has random draws, their marks follow a tilde.
    The twelve also cover which difference was named first, and the judge that made the `stored` fingerprint
    may have named another of that step. On another machine a value's last bit may differ, and round it the other
    way. The same trace then gets the stored digits again.
    """
    place = first.step, first.frame, first.motion, first.observation
    digest, kept, size = _started(*place), [], 0
    for piece in _pieces(case, trace, focus):
        digest.update(piece)
        size += len(piece)
        kept += [piece] if stored and size <= _MOST_KEPT_BYTES else []
    digits = digest.hexdigest()[:12]
    if stored and size <= _MOST_KEPT_BYTES and not stored.startswith(digits):
        facts, most = b"".join(kept), _MOST_SEARCHED_BYTES // size
        places = islice(_other_places(case, first), min(_MOST_PLACES, most))
        roundings = islice(_other_roundings(facts, observed(case, trace, focus)), min(_MOST_ROUNDINGS, most))
        tries = chain(
            ((other, facts) for other in places), ((_started(*place), other) for other in roundings)
        )
        digits = stored[:12] if _is_digest_of_any(stored[:12], tries) else digits
    order = "".join(_orders(case, trace, focus, update_order and first.observation == "order"))
    marks = marks_of(case, trace, focus)
    return digits + (f"-{_digest(order)[:6]}" if order else "") + (f"~{marks}" if marks else "")


def _started(step: int, frame: int | None, motion: str, observation: str) -> "hashlib._Hash":
    place = f"{step} {frame} {motion} {observation}"
    return hashlib.sha256(f"[{place!a}, [".encode())


def _pieces(case: Case, trace: Sequence[StepTrace], focus: Focus) -> Iterator[bytes]:
    only_changes = entries_of(case) > _MOST_REPEATED_ENTRIES
    for index, groups in enumerate(facts_by_step(case, trace, focus, _text, only_changes)):
        yield ", ".join(["", *groups] if index else groups).encode()
    yield b"]]"


def _other_places(case: Case, first: Difference) -> Iterator["hashlib._Hash"]:
    step = case.steps[first.step]
    frames = range(step.frames) if isinstance(step, Tick) else range(1)
    names = [
        "",
        *(step.motion for step in all_steps(case.steps) if isinstance(step, Create | oracle.Sequence)),
    ]
    for frame in chain((first.frame, None), frames):
        yield from (_started(first.step, frame, *rest) for rest in product(names, OBSERVATIONS))


def _other_roundings(text: bytes, facts: Iterable[object]) -> Iterator[bytes]:
    """The text with one, then two and more of the values that are an ulp from a tie rounded the other way."""
    swaps: dict[tuple[str, str], None] = {}
    for value in dict.fromkeys(fact for fact in facts if isinstance(fact, float)):
        own, ulp = _text([value]), ULP_OF_ONE * max(abs(value), 0.5)
        others = (_text([value + shift]) for shift in (-ulp, ulp) if own != f"'{value:.17g}'")
        swaps |= {(own, other): None for other in others if other != own}
    for chosen in chain.from_iterable(combinations(swaps, size + 1) for size in range(len(swaps))):
        changed = text
        for own, other in chosen:
            changed = changed.replace(own.encode(), other.encode())
        yield changed


def _is_digest_of_any(digits: str, tries: Iterable[tuple["hashlib._Hash", bytes]]) -> bool:
    for digest, facts in tries:
        digest.update(facts)
        if digest.hexdigest()[:12] == digits:
            return True
    return False


def fingerprint(facts: list[object], first_difference: str) -> str:
    """The fingerprint of any flat list of facts."""
    return _digest(f"[{first_difference!a}, [{_text(facts)}]]")


def error_fingerprint(answer: Error | Unsupported) -> str:
    return _digest(gist_of(answer))


def is_same_error(stored: str, stored_reason: str, now: str | None, reason: str) -> bool:
    """A fingerprint of an earlier release is made anew from the reason that was stored with it."""
    if stored == now or stored in map(_digest, earlier_gists(reason)):
        return True
    return stored in map(_digest, earlier_gists(stored_reason)) and _digest(gist_in(stored_reason)) == now


def same_fingerprint(a: str | None, b: str | None) -> bool:
    """One that an earlier release stored may lack the order or the marks, and is compared without them."""
    if not a or not b:
        return a == b
    (a, _, marks), (b, _, other_marks) = a.partition("~"), b.partition("~")
    if marks and other_marks:
        ours, theirs = read_marks(marks), read_marks(other_marks)
        if not (ours and theirs and ours.is_like(theirs)):
            return False
    return a == b if ("-" in a) == ("-" in b) else a.partition("-")[0] == b.partition("-")[0]


def has_marks(fingerprint: str) -> bool:
    return "~" in fingerprint


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "backslashreplace")).hexdigest()[:12]


def _text(facts: Iterable[object]) -> str:
    return ", ".join(
        [f"'{round(f, _DIGITS + 1) + 0.0:.{_DIGITS}g}'" if isinstance(f, float) else ascii(f) for f in facts]
    )


def _orders(case: Case, trace: Sequence[StepTrace], focus: Focus, between_top_level: bool) -> Iterator[str]:
    """For each step that is judged on order and each sequence, in which order its parts fired."""
    parents = _parents(case, between_top_level)
    sequences = {parent for parent, _ in parents.values()}
    for index, judged in enumerate(focus if parents else ()):
        fired: dict[str, list[str]] = {}
        kinds = observed_events(judged)
        for name in [e.motion for e in trace[index].events if e.event in kinds] if "order" in judged else ():
            if name in sequences:
                fired.setdefault(name, []).append("itself")
            while name in parents:
                name, slot = parents[name]
                fired.setdefault(name, []).append(slot)
        for name, slots in sorted(fired.items()):
            if len(set(slots)) > 1:
                yield ascii((index, name, [slot for slot, _ in groupby(slots)]))


def _parents(case: Case, between_top_level: bool) -> dict[str, tuple[str, str]]:
    """By child, its sequence and its slot there. Children at one position share a slot, as their order is free."""
    parents: dict[str, tuple[str, str]] = {}
    lengths: dict[str, float] = {}
    made = [step for step in all_steps(case.steps) if isinstance(step, Create | oracle.Sequence)]
    for step in made:
        once = step.duration if isinstance(step, Create) else 0.0
        for child, position in _positions(step, lengths) if isinstance(step, oracle.Sequence) else ():
            once = max(once, position + lengths.get(child, 0.0))
            if child in lengths and child != step.motion and step.motion not in parents:
                parents.setdefault(child, (step.motion, f"{position:.{_DIGITS}g}"))
        lengths[step.motion] = once * step.loops + step.delay * (
            step.loops if step.delay_type == "EveryLoop" else 1
        )
    for step in made if between_top_level else ():
        kind = (
            (step.kind, isinstance(step.start, tuple) and len(step.start))
            if isinstance(step, Create)
            else ("double", False)
        )
        parents.setdefault(step.motion, (f"{kind} on {step.dispatcher}", step.motion))
    return parents


def _positions(sequence: oracle.Sequence, lengths: dict[str, float]) -> Iterator[tuple[str, float]]:
    """Near enough to tell which children start together. The end of an interval comes with no name."""
    tail = last_tail = 0.0
    for item in sequence.items:
        if isinstance(item, Insert | Join):
            yield item.motion, item.at if isinstance(item, Insert) else last_tail
        elif isinstance(item, Interval):
            last_tail, tail = tail, tail + item.duration
            yield "", tail
        else:
            last_tail, tail = tail, tail + lengths.get(item.motion, 0.0)
            yield item.motion, last_tail
