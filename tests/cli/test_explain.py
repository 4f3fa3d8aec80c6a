"""`explain`: finding a rule, and what is shown of it."""

import fnmatch
import re

import pytest

from motion_conformance.cli.explain import explain_rule, rules_named
from motion_conformance.fixtures import load_suite
from motion_conformance.laws.book import LAWS
from motion_conformance.specification import rules
from motion_conformance.specification.litmotion_names import COVERED
from motion_conformance.specification.symbols import symbols_of
from motion_oracle import EASES, QUIRKS

#: Letters that a rule defines in its own text, or that are not symbols there.
OWN_LETTERS = {"ease.back": "c", "ease.in-out-back": "c", "ease.bounce": "hk", "value.punch": "e"}
OWN_LETTERS |= {"value.shake": "r", "text.tags": "a"}


def test_every_rule_is_explained(capsys):
    suite = load_suite()
    for rule in rules().values():
        explain_rule(rule, suite)
        text, example = capsys.readouterr().out.split("\nWorked example: ")
        assert text.startswith(f"{rule.id}: {rule.title}\n")
        assert "](#" not in text
        assert "  1. " in example
        if rule.id.removeprefix("quirk.") in QUIRKS:
            assert re.search(r"LitMotion: .*Corrected: ", example, re.DOTALL), rule.id


def test_every_symbol_of_a_formula_is_defined():
    for rule in rules().values():
        formulas = [code for code in rule.text.split("`")[1::2] if code not in rules() and "<b" not in code]
        letters = set(re.findall(r"(?<![A-Za-z_</])[A-Za-zΔ](?![A-Za-z_>])", " ".join(formulas)))
        assert letters <= {*symbols_of(rule), *OWN_LETTERS.get(rule.id, "")}, rule.id


def test_every_id_quirk_and_ease_finds_one_rule():
    for name in (*rules(), *LAWS):
        assert [rule.id for rule in rules_named(name)] == [name]
    for quirk in QUIRKS:
        assert [rule.id for rule in rules_named(quirk)] == [f"quirk.{quirk}"]
    for ease in EASES:
        (rule,) = rules_named(ease)
        assert ease.lower().endswith(rule.id.removeprefix("ease.").replace("-", ""))


@pytest.mark.parametrize(
    ("words", "rule"),
    [
        ("Yoyo", "progress.yoyo"),
        ("flash", "quirk.boundary-flash"),
        ("boundary flash", "quirk.boundary-flash"),
        ("hitch", "law.hitch"),
        ("progress/yoyo-linear", "progress.yoyo"),
    ],
)
def test_a_word_finds_its_rule(cli, words, rule):
    assert cli("explain", *words.split()).out.startswith(f"{rule}: ")


def test_a_word_that_fits_several_lists_them(cli):
    listed = [line.split()[0] for line in cli("explain", "complete").out.splitlines()[1:]]
    assert {"complete.value", "sequence.complete", "law.complete"} <= set(listed)


def test_a_misspelt_word_is_refused_with_the_nearest(cli):
    result = cli("explain", "yoyoo")
    assert (result.status, "Did you mean 'yoyo'?" in result.err) == (2, True)


def test_a_rule_is_shown_with_its_code_and_its_fixtures(cli):
    shown = cli("explain", "quirk.complete-eases-loop-count").out
    listed = cli("list", "--rule", "quirk.complete-eases-loop-count").out.splitlines()
    assert re.search(r"LitMotion: events: m value -3,.*Corrected: events: m value 3,", shown, re.DOTALL)
    assert "\n  motion_oracle.rules." in shown
    assert listed
    assert all(f"\n  {line.split()[0]}\n" in shown for line in listed)


@pytest.mark.parametrize(
    ("quirk", "seen"),
    [
        ("boundary-flash", r"LitMotion: events: m value 7\n.*Corrected: events: m value 8\n"),
        (
            "stale-delivery",
            r"LitMotion: [^\n]*after complete, after value 0.25, after loop 1, after complete",
        ),
        ("cancel-fires-late", r"LitMotion: events: b cancel\n +Corrected: events: b refused"),
        ("disposal-reorders", r"LitMotion: events: c value [^\n]*\n +Corrected: events: a value"),
    ],
)
def test_a_quirk_that_is_never_required_really_shows(cli, quirk, seen):
    assert re.search(seen, cli("explain", quirk).out, re.DOTALL)


def test_a_phrase_is_looked_for_in_titles_too(cli):
    listed = [line.split()[0] for line in cli("explain", "loop", "event").out.splitlines()[1:]]
    assert {"event.loop", "complete.loop-event"} <= set(listed)


@pytest.mark.parametrize("name", ["QuadOut", "easeOutQuad", "Ease.OutQuad", "power1.out"])
def test_an_ease_is_found_by_any_librarys_name_for_it(cli, name):
    assert cli("explain", name).out.startswith("ease.quad: ")


def test_a_name_from_litmotions_api_is_found_or_called_not_covered(cli):
    assert "  delay." in cli("explain", "WithDelay").out
    assert "not covered" in cli("explain", "TryCancel").err


@pytest.mark.parametrize(
    ("name", "rule"),
    [
        ("WithScrambleChars", "text.scrambled-tail"),
        ("withscramblechars", "text.scrambled-tail"),
        ("ScrambleMode.All", "text.scrambled-tail"),
        ("WithRichText", "text.tags"),
        ("WithRandomSeed", "random.repeats"),
        ("WithDampingRatio", "value.punch"),
        ("LMotion.Shake.Create", "value.shake"),
        (".WithLoops(3, LoopType.Yoyo)", "loop.repeats"),
        ("WithOnLoopComplete", "event.loop-once"),
        ("handle.Time", "seek.evaluates"),
        ("AppendInterval", "sequence.interval"),
        ("RoundingMode.ToZero", "value.int-directed"),
        ("MotionScheduler.UpdateIgnoreTimeScale", "tick.unscaled"),
    ],
)
def test_litmotions_own_names_find_their_rules(name, rule):
    assert rule in [found.id for found in rules_named(name)]


def test_every_pattern_for_litmotions_names_fits_a_rule():
    assert all(
        fnmatch.filter(rules(), pattern) for patterns in COVERED.values() for pattern in patterns.split()
    )


@pytest.mark.parametrize("name", ["loop.zero", "unspecified"])
def test_a_trap_is_explained_with_its_advice(cli, name):
    assert "\nAs a trap:\n  A player sees: " in cli("explain", name).out
