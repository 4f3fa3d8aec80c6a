"""The baseline file: a library's known differences, by rule and case."""

import re
from collections.abc import Container, Mapping
from pathlib import Path
from typing import cast, get_args

import yaml
from msgspec import to_builtins
from msgspec.structs import replace

from motion_oracle import EASES, OBSERVATIONS

from ..errors import InputError
from ..fixtures.editions import CURRENT_EDITION, LAWS_EDITION
from ..inputs import spelling
from ..inputs.files import locked, read_text, write_text
from ..inputs.yaml_nodes import Node, read_yaml
from ..judging.case_result import CaseResult
from ..judging.habits import judged_habits
from ..protocol.features import Capabilities
from .document import Results, Sample
from .gate import (
    Baseline,
    KnownDifference,
    Shortfall,
    Terms,
    gated,
    is_law,
    is_stale,
    observed_text,
    require_same_library,
    shortfall_of,
)

BASELINE_FORMAT = 1
_TERMS = ("edition", "observations", "value_resolution", "time_resolution", "eases", "habits")
_KEYS = ("format", "library", "differences", "passing", *_TERMS, "laws", "generated")
_NO_RULE = "no-rule"
_MOST_NAMED = 10
_SUITE_TITLE = "# Known differences from LitMotion, kept by motion-conformance's --update-baseline."
_LAWS_TITLE = "# Known failures of this library, kept by motion-conformance's --update-baseline."
_ADVICE = "# Say why in `reason`, under a rule or under a single case. Updates keep the reasons."


def load_baseline(path: Path) -> Baseline:
    if not path.exists():
        raise InputError(f"{path}: there is no such baseline. Add --update-baseline to write it.")
    root = read_yaml(path)
    if "format" in root.pairs():
        root.pairs()["format"][1].require_format(BASELINE_FORMAT)
    top = root.fields(_KEYS, required=("format",))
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
            differences[claim(key)] = _known_difference(rule, node)
    passing = frozenset(claim(node) for node in _items(top.get("passing")))
    library = top["library"].text() if "library" in top else None
    suite, laws = _both_terms(top, list(places))
    # Each edition generates other cases from a seed.
    sample = _sample(top["generated"]) if "generated" in top and laws.edition == LAWS_EDITION else None
    return Baseline(path.name, differences, reasons, passing, library, suite, laws, sample)


def _sample(node: Node) -> Sample:
    fields = node.fields(Sample.__struct_fields__, required=("seed", "cases", "failures"))
    seed, cases = (fields[name].read(spelling.integer) for name in ("seed", "cases"))
    if not 0 <= cases < 2**31:
        fields["cases"].fail(f"{cases} is not a number of cases.")
    rules = tuple(rule.text() for rule in _items(fields.get("rules")))
    return Sample(seed, cases, fields["failures"].text(), rules)


def _both_terms(top: dict[str, Node], case_ids: list[str]) -> tuple[Terms, Terms]:
    """Those of the suite, which stand at the top, and those of the laws."""
    # A first edition did not state itself. A file that lists no case has nothing to keep holding.
    suite = _terms(top, CURRENT_EDITION, 1 if case_ids else CURRENT_EDITION)
    if "laws" in top:
        return suite, _terms(top["laws"].fields(_TERMS, required=("edition",)), LAWS_EDITION, 1)
    # Release 1.1 kept one set of terms for both commands.
    if any(map(is_law, case_ids)):
        return Terms(suite.edition) if all(map(is_law, case_ids)) else suite, replace(suite, edition=1)
    return suite, Terms(1 if case_ids else LAWS_EDITION)


def _terms(fields: dict[str, Node], latest_edition: int, unstated_edition: int) -> Terms:
    observations = _items(fields.get("observations"))
    return Terms(
        _edition(fields["edition"], latest_edition) if "edition" in fields else unstated_edition,
        frozenset(node.read(spelling.name, OBSERVATIONS, "observation") for node in observations),
        fields["value_resolution"].read(spelling.number) if "value_resolution" in fields else None,
        fields["time_resolution"].read(spelling.number) if "time_resolution" in fields else None,
        _eases(fields),
        frozenset(
            node.read(spelling.name, judged_habits(), "habit") for node in _items(fields.get("habits"))
        ),
    )


def _edition(node: Node, latest: int) -> int:
    edition = node.read(spelling.integer)
    if edition < 1:
        node.fail(f"there is no edition {edition}. The first is 1.")
    if edition > latest:
        node.fail(f"edition {edition} is unknown to this release, whose latest is {latest}. Upgrade it.")
    return edition


def load_or_start(path: Path) -> Baseline:
    return load_baseline(path) if path.exists() and path.stat().st_size else Baseline(path.name)


def _known_difference(rule: str | None, node: Node) -> KnownDifference:
    entry = node.fields(
        ("reason", "outcome", "observed", "fingerprint"), required=("observed", "fingerprint")
    )
    outcome = (
        entry["outcome"].read(spelling.name, get_args(Shortfall), "outcome") if "outcome" in entry else "fail"
    )
    observed, fingerprint = entry["observed"].text(), entry["fingerprint"].text().strip()
    return KnownDifference(rule, observed, fingerprint, _reason(entry), cast(Shortfall, outcome))


def _eases(top: dict[str, Node]) -> frozenset[str]:
    nodes = top["eases"].one_or_more() if "eases" in top else []
    names = frozenset(node.read(spelling.name, (*EASES, "all"), "ease") for node in nodes)
    return frozenset(EASES) if "all" in names else names


def _pairs(node: Node | None) -> dict[str, tuple[Node, Node]]:
    return {} if node is None or node.content is None else node.pairs()


def _items(node: Node | None) -> list[Node]:
    return [] if node is None or node.content is None else node.items()


def _reason(fields: dict[str, Node]) -> str:
    return fields["reason"].prose() if "reason" in fields else ""


def update_baseline(
    path: Path,
    results: Results,
    existing: Container[str] | None,
    accepts_errors: bool,
    editions: Mapping[str, int] = {},
) -> tuple[Baseline, list[str]]:
    """Gives the new baseline and warnings. The file is read again, as it may have changed during the run."""
    if not any(case.outcome in ("pass", "fail") for case in results.cases):
        return load_or_start(path), ["The baseline was left alone: nothing was judged."]
    with locked(path):
        old = load_or_start(path)
        require_same_library(old, results.library)
        is_whole = not (results.selection or results.shard)
        new = _updated(old, results, existing if is_whole else None, accepts_errors)
        new = _with_terms(new, results, is_whole and existing is not None, editions)
        save_baseline(path, new)
    return new, _dropped_reasons(old, new) + _loosened(old, results)


def _updated(
    old: Baseline, results: Results, existing: Container[str] | None, accepts_errors: bool
) -> Baseline:
    """The entries of cases that the run did not settle stay as they were."""
    settled = {case.id: case for case in results.cases if _is_settled(case, accepts_errors)}

    def stays(case_id: str) -> bool:
        return case_id not in settled and not is_stale(case_id, existing, results.command)

    differences = {case_id: entry for case_id, entry in old.differences.items() if stays(case_id)}
    for case in settled.values():
        if shortfall := shortfall_of(case):
            differences[case.id] = KnownDifference(
                case.rule, observed_text(case), case.fingerprint or "", _kept_reason(old, case), shortfall
            )
    passing = {*filter(stays, old.passing), *(case.id for case in results.cases if case.outcome == "pass")}
    return replace(old, differences=differences, passing=frozenset(passing), library=results.library.name)


def _kept_reason(old: Baseline, case: CaseResult) -> str:
    """The reason of a rule goes along with a case that moves to another."""
    if (before := old.differences.get(case.id)) is None:
        return ""
    return before.reason if before.rule == case.rule else old.reason_for(before)


def _with_terms(
    baseline: Baseline, results: Results, is_whole: bool, editions: Mapping[str, int]
) -> Baseline:
    of_laws, latest, hello = results.mode.of_laws, results.mode.edition, results.library
    edition = baseline.terms(of_laws).edition
    if is_whole and latest and not results.stopped:
        # A file of answers may be older than the latest editions.
        asked = {editions.get(case.id, 1) for case in results.cases if case.skip_cause != "unanswered"}
        unmet = [other for other in editions.values() if other not in asked]
        edition = max(edition, min(unmet) - 1 if unmet else latest)
    capabilities = Capabilities(hello)
    eases = capabilities.eases.intersection(EASES)
    terms = Terms(edition, capabilities.observable, hello.value_resolution, hello.time_resolution, eases)
    if not of_laws:
        return replace(baseline, suite=replace(terms, habits=frozenset(judged_habits(hello.habits))))
    sample = results.generation.sample if results.generation and not results.stopped else baseline.sample
    return replace(baseline, laws=terms, sample=sample)


def _is_settled(case: CaseResult, accepts_errors: bool) -> bool:
    if case.outcome == "error":
        return accepts_errors and case.fault != "not_run"
    return case.skip_cause != "no_verdict"


def _loosened(old: Baseline, results: Results) -> list[str]:
    """A warning that names what was judged before and is not now."""
    lost = [problem.case for problem in gated(results, old).problems if problem.kind == "became_skip"]
    more = f" and {len(lost) - _MOST_NAMED:,} more" if lost[_MOST_NAMED:] else ""
    return [f"The baseline now guards less: {', '.join(lost[:_MOST_NAMED])}{more}."] if lost else []


def _dropped_reasons(old: Baseline, new: Baseline) -> list[str]:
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
        if entry.outcome != "fail":
            fields = {"outcome": entry.outcome, **fields}
        if entry.reason:
            fields = {"reason": entry.reason, **fields}
        by_rule.setdefault(entry.rule, {})[case_id] = fields
    document = {
        "format": BASELINE_FORMAT,
        **({"library": baseline.library} if baseline.library else {}),
        "differences": {
            rule or _NO_RULE: {"reason": baseline.reasons.get(rule, ""), "cases": cases}
            for rule, cases in by_rule.items()
        },
        **_stated(baseline.suite),
        "laws": _stated(baseline.laws),
        **({"generated": to_builtins(baseline.sample)} if baseline.sample else {}),
        "passing": sorted(baseline.passing),
    }
    body = yaml.safe_dump(document, sort_keys=False, allow_unicode=True, width=110)
    # The laws compare a library with itself, so LitMotion has no part in their entries.
    title = _LAWS_TITLE if any(map(is_law, (*baseline.differences, *baseline.passing))) else _SUITE_TITLE
    write_text(path, "\n".join([title, _ADVICE, *_own_comments(path), body]))


def _stated(terms: Terms) -> dict[str, object]:
    stated = {
        "edition": terms.edition,
        "observations": sorted(terms.observations) or None,
        "value_resolution": terms.value_resolution,
        "time_resolution": terms.time_resolution,
        "eases": "all" if terms.eases == frozenset(EASES) else sorted(terms.eases) or None,
        "habits": sorted(terms.habits) or None,
    }
    return {key: value for key, value in stated.items() if value is not None}


def _own_comments(path: Path) -> list[str]:
    """People's comments, which an update gathers at the top so that none is lost."""
    if not path.is_file():
        return []
    text = read_text(path)
    gaps, position = [], 0
    for token in yaml.scan(text, yaml.BaseLoader):
        assert token.start_mark and token.end_mark
        gaps.append(text[position : token.start_mark.index])
        position = max(position, token.end_mark.index)
    comments = (comment.rstrip() for gap in gaps for comment in re.findall(r"#.*", gap))
    return [comment for comment in comments if comment not in (_SUITE_TITLE, _LAWS_TITLE, _ADVICE)]
