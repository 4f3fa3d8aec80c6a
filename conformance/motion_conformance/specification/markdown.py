"""Renders the specification as the page docs/spec.md."""

import re
from collections.abc import Iterator

from motion_conformance.specification import Rule, Section, rules, sections

_PREFACE = """\
<!-- Generated from conformance/motion_conformance/specification/*.yaml. After editing those, run:
     python -m motion_conformance.specification > docs/spec.md -->

# Specification

What LitMotion 2.0.2 does with time, values and callbacks, as {count} rules. Together with the adapter protocol,
this page is all that a port needs. Each section opens with its definitions, which are as binding as its rules.

Fixtures, reports and baselines name a rule by its id, which is stable; the numbers are not.
`motion-conformance explain ID` shows a rule with a worked example and its fixtures.
"""


def render() -> str:
    numbered = list(enumerate(sections(), start=1))
    contents = "\n".join(f"{number}. [{section.title}](#{_anchor(section)})" for number, section in numbered)
    blocks = [_PREFACE.format(count=len(rules())).strip(), contents]
    for number, section in numbered:
        blocks.extend(_section_blocks(number, section))
    return "\n\n".join(blocks) + "\n"


def _anchor(section: Section) -> str:
    return section.title.lower().replace(" ", "-")


def _section_blocks(number: int, section: Section) -> Iterator[str]:
    yield f'<a id="{_anchor(section)}"></a>'
    yield f"## {number}. {section.title}"
    if section.intro:
        yield section.intro
    for index, rule in enumerate(section.rules, start=1):
        yield f'<a id="{rule.id}"></a>'
        yield f"### {number}.{index} {rule.title}"
        yield _byline(rule)
        yield _link_rule_ids(rule.text)


def _byline(rule: Rule) -> str:
    parts = [f"`{rule.id}`"]
    if rule.rounding:
        parts.append("*rounding*")
    if rule.example:
        parts.append(f"example: `{rule.example}`")
    return " · ".join(parts)


def _link_rule_ids(text: str) -> str:
    """A rule's text names other rules without links, so that it reads well in a terminal."""
    return re.sub(
        r"`([^`]+)`", lambda code: f"[{code[0]}](#{code[1]})" if code[1] in rules() else code[0], text
    )
