"""The specification's source is well formed, and docs/spec.md is what it renders to."""

import re
import subprocess
import sys
from pathlib import Path

from motion_conformance.specification import rules, sections
from motion_conformance.specification.markdown import render

PAGE = Path(__file__).parents[2] / "docs" / "spec.md"
RULE_ID = r"[a-z]{2,}\.[a-z0-9]+(?:-[a-z0-9]+)*"


def test_the_page_is_current() -> None:
    printed = subprocess.run(
        [sys.executable, "-m", "motion_conformance.specification"], capture_output=True, check=True
    ).stdout.decode()
    assert PAGE.read_text(encoding="utf-8") == printed, (
        "run: python -m motion_conformance.specification > docs/spec.md"
    )


def test_ids_are_unique_readable_and_in_order() -> None:
    ids = [rule.id for section in sections() for rule in section.rules]
    assert ids == list(rules())
    assert [rule_id for rule_id in ids if not re.fullmatch(RULE_ID, rule_id)] == []


def test_titles_are_distinct_plain_lines() -> None:
    titles = [rule.title for rule in rules().values()]
    assert len(set(titles)) == len(titles)
    assert [title for title in titles if len(title) > 80 or re.search(r"[`*\n]|\.$", title)] == []


def test_a_rule_has_text_and_knows_its_section() -> None:
    for section in sections():
        for rule in section.rules:
            assert rule.text.endswith((".", "`")), rule.id
            assert rule.section == section.title


def test_every_rule_has_an_anchor_and_every_link_a_target() -> None:
    page = render()
    anchors = re.findall(r'<a id="([^"]+)">', page)
    assert len(set(anchors)) == len(anchors)
    assert {"quirks", *rules()} <= set(anchors)
    assert set(re.findall(r"\]\(#([^)]+)\)", page)) <= set(anchors)


def test_every_rule_named_in_a_text_exists() -> None:
    named = {name for rule in rules().values() for name in re.findall(f"`({RULE_ID})`", rule.text)}
    assert named
    assert named <= set(rules())


def test_each_quirk_gives_both_forms() -> None:
    (quirks,) = (section for section in sections() if section.title == "Quirks")
    assert len(quirks.rules) == 13
    for rule in quirks.rules:
        assert rule.id.startswith("quirk.")
        assert rule.text.startswith("LitMotion: ")
        assert "\n\nCorrected: " in rule.text
