"""The baseline file: a library's known differences, by rule and case."""

import re
from collections.abc import Container
from pathlib import Path

import yaml

from motion_oracle import OBSERVATIONS

from ..errors import InputError
from ..inputs import spelling
from ..inputs.files import read_text, write_text
from ..inputs.yaml_nodes import Node, read_yaml
from ..protocol.features import Capabilities
from .document import Results
from .gate import Baseline, KnownDifference, observed_text

BASELINE_FORMAT = 1
_NO_RULE = "no-rule"
_HEADER = """\
# Known differences from LitMotion, kept by motion-conformance's --update-baseline.
# Say why in `reason`, under a rule or under a single case. Updates keep the reasons.
"""


def load_baseline(path: Path) -> Baseline:
    if not path.exists():
        raise InputError(f"{path}: there is no such baseline. Add --update-baseline to write it.")
    root = read_yaml(path)
    _refuse_cut_reasons(path)
    if "format" in root.pairs():
        root.pairs()["format"][1].require_format(BASELINE_FORMAT)
    top = root.fields(("format", "library", "differences", "passing", "observations"), required=("format",))
    differences: dict[str, KnownDifference] = {}
    reasons: dict[str | None, str] = {}
    places: dict[str, Node] = {}

    def claim(node: Node) -> str:
        if node.text() in places:
            node.fail(f"the case '{node.text()}' is repeated; it is also on line {places[node.text()].line}.")
        places[node.text()] = node
        return node.text()

    for name, (_, group) in _pairs(top.get("differences")).items():
        rule, fields = (
            None if name == _NO_RULE else name,
            group.fields(("reason", "cases"), required=("cases",)),
        )
        reasons[rule] = _reason(fields)
        if not _pairs(fields["cases"]):
            group.fail(f"the rule '{name}' lists no case. Remove it.")
        for key, node in fields["cases"].pairs().values():
            entry = node.fields(("observed", "fingerprint", "reason"), required=("observed", "fingerprint"))
            observed, fingerprint = entry["observed"].text(), entry["fingerprint"].text().strip()
            differences[claim(key)] = KnownDifference(rule, observed, fingerprint, _reason(entry))
    passing = frozenset(claim(node) for node in _items(top.get("passing")))
    observations = frozenset(
        node.read(spelling.name, OBSERVATIONS, "observation") for node in _items(top.get("observations"))
    )
    library = top["library"].text() if "library" in top else None
    return Baseline(path.name, differences, reasons, passing, library, observations)


def _refuse_cut_reasons(path: Path) -> None:
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if re.match(r"""\s*reason:(\s+[^\s'"|>][^#]*)?\s#\d""", line):
            raise InputError(
                f"{path}:{number}: YAML takes the rest from ' #' as a comment. Put the reason between quotes."
            )


def _pairs(node: Node | None) -> dict[str, tuple[Node, Node]]:
    return {} if node is None or node.content is None else node.pairs()


def _items(node: Node | None) -> list[Node]:
    return [] if node is None or node.content is None else node.items()


def _reason(fields: dict[str, Node]) -> str:
    return (
        fields["reason"].text().strip() if "reason" in fields and fields["reason"].content is not None else ""
    )


def updated(old: Baseline, results: Results, existing: Container[str] | None) -> Baseline:
    """The entries of cases that the run did not settle stay as they were."""
    if old.library not in (None, results.library.name):
        raise InputError(
            f"{old.name} is the baseline of '{old.library}', and this run was of '{results.library.name}', so it was "
            "left alone. Name the right adapter or, if the library was renamed, change 'library' in the file."
        )
    settled = {c.id for c in results.cases if c.outcome in ("pass", "fail") or c.skip_cause == "feature"}

    def stays(case_id: str) -> bool:
        return case_id not in settled and (existing is None or case_id in existing)

    differences = {case_id: entry for case_id, entry in old.differences.items() if stays(case_id)}
    for case in results.cases:
        if case.outcome == "fail":
            before = old.differences.get(case.id)
            moved = before is not None and before.rule != case.rule
            reason = before.reason or (old.reasons.get(before.rule, "") if moved else "") if before else ""
            differences[case.id] = KnownDifference(
                case.rule, observed_text(case), case.fingerprint or "", reason
            )
    passing = {*filter(stays, old.passing), *(case.id for case in results.cases if case.outcome == "pass")}
    observable = Capabilities(results.library).observable
    return Baseline(old.name, differences, old.reasons, frozenset(passing), results.library.name, observable)


def dropped_reasons(old: Baseline, new: Baseline) -> list[str]:
    """Warnings that quote what people wrote about differences that are gone."""
    rules = {entry.rule for entry in new.differences.values()}
    gone = [(rule or _NO_RULE, reason) for rule, reason in old.reasons.items() if rule not in rules]
    gone += [
        (case_id, entry.reason)
        for case_id, entry in old.differences.items()
        if case_id not in new.differences
    ]
    return [
        f"The baseline no longer lists {what}, whose reason was: {reason}" for what, reason in gone if reason
    ]


def save_baseline(path: Path, baseline: Baseline) -> None:
    by_rule: dict[str | None, dict[str, dict[str, str]]] = {}
    for case_id, entry in sorted(
        baseline.differences.items(), key=lambda item: (item[1].rule or "", item[0])
    ):
        fields = {"observed": entry.observed, "fingerprint": entry.fingerprint}
        by_rule.setdefault(entry.rule, {})[case_id] = (
            {"reason": entry.reason} if entry.reason else {}
        ) | fields
    document = {
        "format": BASELINE_FORMAT,
        **({"library": baseline.library} if baseline.library else {}),
        "differences": {
            rule or _NO_RULE: {"reason": baseline.reasons.get(rule, ""), "cases": cases}
            for rule, cases in by_rule.items()
        },
        "observations": sorted(baseline.observations),
        "passing": sorted(baseline.passing),
    }
    body = yaml.safe_dump(document, sort_keys=False, allow_unicode=True, width=110)
    write_text(path, _HEADER + "".join(f"{comment}\n" for comment in _own_comments(path)) + body)


def _own_comments(path: Path) -> list[str]:
    """People's comments, which an update gathers at the top so that none is lost."""
    if not path.is_file():
        return []
    text = read_text(path)
    gaps, position = [], 0
    for token in yaml.scan(text, yaml.BaseLoader):
        gaps.append(text[position : token.start_mark.index])
        position = max(position, token.end_mark.index)
    comments = (comment.rstrip() for gap in gaps for comment in re.findall(r"#.*", gap))
    return [comment for comment in comments if comment not in _HEADER.splitlines()]
