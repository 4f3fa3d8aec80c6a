"""What changed between two sets of results: the answer to "what did this upgrade do?"."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from ..judging.case_result import CaseResult, QuirkForm
from ..judging.fingerprints import same_fingerprint
from ..results.document import Results
from ..text import counted, plain
from .markup import MAX_BYTES, bullets_within, code, document, prose, size
from .summary import QUIRK_WORDS, difference_text, library_name

ChangeKind = Literal["broke", "mended", "differs", "outcome", "added", "removed"]
_TITLES: dict[ChangeKind, str] = {
    "broke": "Broke",
    "mended": "Mended",
    "differs": "Differs in another way",
    "outcome": "Another outcome",
    "added": "Added",
    "removed": "Removed",
}


class Change(Struct, frozen=True):
    kind: ChangeKind
    id: str
    before: CaseResult | None
    after: CaseResult | None


class Diff(Struct, frozen=True):
    """`before` and `after` name the libraries."""

    before: str
    after: str
    cases: tuple[Change, ...]
    #: Each quirk whose form changed, with the old form and the new.
    quirks: dict[str, tuple[QuirkForm, QuirkForm]]
    #: Reasons that a change may not be the library's doing.
    notes: tuple[str, ...]

    @property
    def changed(self) -> bool:
        return bool(self.cases or self.quirks)


def compare(before: Results, after: Results) -> Diff:
    old, new = ({case.id: case for case in results.cases} for results in (before, after))
    cases = tuple(
        Change(kind, name, old.get(name), new.get(name))
        for name in new | old
        if (kind := _kind(old.get(name), new.get(name)))
    )
    forms: dict[str, tuple[QuirkForm, QuirkForm]] = {
        quirk: (before.quirks.get(quirk, "not judged"), after.quirks.get(quirk, "not judged"))
        for quirk in before.quirks | after.quirks
    }
    quirks = {quirk: pair for quirk, pair in forms.items() if pair[0] != pair[1]}
    return Diff(library_name(before), library_name(after), cases, quirks, tuple(_notes(before, after)))


def _kind(old: CaseResult | None, new: CaseResult | None) -> ChangeKind | None:
    if old is None or new is None:
        return "added" if new else "removed"
    if old.outcome == new.outcome:
        is_same = new.outcome != "fail" or same_fingerprint(old.fingerprint, new.fingerprint)
        return None if is_same else "differs"
    if "skip" in (old.outcome, new.outcome) or "pass" not in (old.outcome, new.outcome):
        return "outcome"
    return "broke" if old.outcome == "pass" else "mended"


def _notes(before: Results, after: Results) -> Iterator[str]:
    if before.suite.digest != after.suite.digest:
        digests = f"{before.suite.digest[:12]}, then {after.suite.digest[:12]}"
        yield f"The suites differ (digest {digests}), so a case may have changed, and not the library."
    if set(before.corrected) != set(after.corrected):
        old, new = (", ".join(results.corrected) or "none" for results in (before, after))
        yield f"The quirks declared corrected differ: {old}; then {new}."
    if (before.selection, before.shard) != (after.selection, after.shard):
        yield "The selections or shards differ, so cases may be added or removed for that reason alone."


def render_text(diff: Diff) -> str:
    lines = [f"Before: {diff.before}", f"After:  {diff.after}", ""]
    for title, changes in _groups(diff):
        lines.append(title)
        for change in changes:
            lines += [f"  {change.id}", *(f"    {side}: {state}" for side, state in _states(change))]
        lines.append("")
    lines += [f"Quirk {quirk}: {_forms(diff, quirk)}" for quirk in diff.quirks]
    lines += [*(f"Note: {note}" for note in diff.notes), _summary(diff)]
    return "".join(plain(line) + "\n" for line in lines)


def render_markdown(diff: Diff) -> str:
    blocks = [
        f"# Motion conformance: from {prose(diff.before)} to {prose(diff.after)}",
        f"**{_summary(diff)}**",
    ]
    blocks += [f"Note: {prose(note)}" for note in diff.notes]
    if diff.quirks:
        forms = [f"{code(quirk)}: {_forms(diff, quirk)}" for quirk in diff.quirks]
        blocks += ["## Quirks", bullets_within(forms, 3_000)]
    groups = _groups(diff)
    for index, (title, changes) in enumerate(groups):
        items = [
            code(change.id) + "".join(f"\n  - {side}: {prose(state)}" for side, state in _states(change))
            for change in changes
        ]
        room = (MAX_BYTES - size(blocks)) // (len(groups) - index) - 200
        blocks += [f"## {title}", bullets_within(items, room)]
    return document(blocks)


def _groups(diff: Diff) -> list[tuple[str, list[Change]]]:
    groups = [(title, [c for c in diff.cases if c.kind == kind]) for kind, title in _TITLES.items()]
    return [(f"{title} ({len(changes):,})", changes) for title, changes in groups if changes]


def _states(change: Change) -> Iterator[tuple[str, str]]:
    """Each side, but for a pass that the heading implies."""
    for side, case in (("was", change.before), ("now", change.after)):
        if case is None or (case.outcome == "pass" and change.kind in ("broke", "mended")):
            continue
        if case.difference:
            yield side, f"fail at {difference_text(case, case.difference)}"
        else:
            yield side, case.outcome + (f" ({case.reason})" if case.reason else "")


def _forms(diff: Diff, quirk: str) -> str:
    return "was {}, now {}".format(*(QUIRK_WORDS[form] for form in diff.quirks[quirk]))


def _summary(diff: Diff) -> str:
    if not diff.changed:
        return "Nothing changed."
    quirks = f" and {counted(len(diff.quirks), 'quirk')}" if diff.quirks else ""
    return f"{counted(len(diff.cases), 'case')}{quirks} changed."
