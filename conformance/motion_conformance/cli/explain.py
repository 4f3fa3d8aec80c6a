"""`explain`: a rule, a quirk or a law, found by its id or by a word."""

import re
import textwrap
from argparse import Namespace
from collections.abc import Callable, Iterable

from motion_oracle import QUIRKS, Case, Create, Tick
from motion_oracle.rules.eases import split_name
from motion_oracle.rules.ids import places_of
from motion_oracle.rules.quirks import NEVER_REQUIRED

from ..errors import InputError, did_you_mean
from ..examples.port_run import port_steps
from ..examples.worked_example import WorkedExample, WorkedStep
from ..examples.worked_text import compared_lines, legend, with_gap, worked_lines
from ..fixtures import load_suite
from ..fixtures.suite import Fixture, whole_trace
from ..inputs.not_covered import not_covered
from ..inputs.other_names import ease_meant
from ..inputs.spelling import folded
from ..laws.book import LAWS
from ..reports.trap_text import advice_lines
from ..specification import Rule, rules, sections
from ..specification.litmotion_names import rules_for_api
from ..specification.symbols import symbols_of
from ..specification.traps import TRAPS, UNSPECIFIED
from ..text import counted, plain, print_table

_WIDTH = 100
_LONGEST_EXAMPLE = 80
#: The run that the rule's text speaks of. Its fixtures start from 10, and so have other figures.
_FLASH = Case(
    "frames 47 to 49 at 60 frames a second",
    (Create(duration=0.1, loops=-1, loop_type="Incremental"), Tick(1 / 60, frames=47), *[Tick(1 / 60)] * 2),
)


def explain(arguments: Namespace) -> int:
    name = " ".join(arguments.rule).strip()
    if name.startswith("law/"):
        return _explain_law(name)
    if name == UNSPECIFIED:
        section = next(section for section in sections() if section.title == "Not specified")
        print(f"{name}: {section.title}\n\n{_wrapped(section.intro)}")
        _print_advice(name)
        return 0
    if "/" in name:
        suite = {fixture.id: fixture for fixture in load_suite()}
        if not (example := suite.get(name) or suite.get(f"{name}/tick")):
            raise InputError(f"There is no case '{name}'.{did_you_mean(name, suite)}")
        return explain_rule(rules()[example.rule or ""], list(suite.values()), example)
    found = rules_named(name)
    if not found:
        kind, known = ("law", LAWS) if name.startswith("law.") else ("rule", rules() | LAWS)
        advice = did_you_mean(name, known if "." in name else _last_parts(known))
        missing = f"There is no {kind} '{name}'.{advice} See: motion-conformance list {kind}s"
        raise InputError(not_covered(name) or missing)
    if len(found) > 1:
        print(f"'{plain(name)}' fits {len(found)} rules. Give one of these ids:")
        print_table([[rule.id, rule.title] for rule in found], indent="  ")
        return 0
    return _explain_law(found[0].id) if found[0].id in LAWS else explain_rule(found[0], load_suite())


def _last_parts(ids: Iterable[str]) -> list[str]:
    return [rule_id.partition(".")[2] for rule_id in ids]


def rules_named(name: str) -> list[Rule]:
    """The rules and laws that fit the name in the closest way that any does."""
    whole, words, ease = folded(name), _words(name), ease_meant(name)
    of_api = rules_for_api(name)
    ways: list[Callable[[Rule], bool]] = [
        lambda rule: folded(rule.id) in (whole, f"quirk.{whole}"),
        lambda rule: rule.id in of_api,
        lambda rule: " " not in name and whole in folded(rule.id).split("."),
        lambda rule: ease is not None and rule.id == f"ease.{split_name(ease)[1].lower()}",
    ]
    # A name with a dot was meant as an id, so suggesting the nearest id helps more than a search.
    if words and "." not in name:
        in_any_case = rules_for_api(name, any_case=True)
        ways += [
            lambda rule: words <= _words(f"{rule.id} {rule.title}"),
            lambda rule: rule.id in in_any_case,
            lambda rule: words <= _words(f"{rule.id} {rule.title} {rule.text}"),
        ]
    fitting = (list(filter(way, (rules() | LAWS).values())) for way in ways)
    found: list[Rule] = next(filter(None, fitting), [])
    # Any other name in camel case, such as LongFrame, is looked for by its words.
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).removeprefix("With ")
    return found if found or spaced == name or not_covered(name) else rules_named(spaced)


def _words(text: str) -> set[str]:
    return {word.removesuffix("s") for word in re.findall(r"[^\W_]+", text.lower())}


def _explain_law(name: str) -> int:
    from .laws import explain_law

    if not explain_law(name):
        raise InputError(
            f"There is no law '{name}'.{did_you_mean(name, LAWS)} See: motion-conformance list laws"
        )
    return 0


def explain_rule(rule: Rule, suite: list[Fixture], example: Fixture | None = None) -> int:
    own = [fixture for fixture in suite if fixture.rule == rule.id]
    print(f"{rule.id}: {rule.title}\n\n{_wrapped(rule.text)}")
    if symbols := symbols_of(rule):
        print("\nWhere:")
        width = max(map(len, symbols))
        for symbol, meaning in symbols.items():
            print(_filled(meaning, f"  {symbol:<{width}}  "))
    _print_advice(rule.id)
    _print_example(rule, example or _example_of(rule, own))
    if places := places_of(rule.id):
        print("\nIn the oracle's code:")
        print("\n".join(f"  {place}" for place in places))
    print(f"\n{counted(len(own), 'fixture')} (motion-conformance run --rule {rule.id}):")
    print("\n".join(f"  {fixture.id}" for fixture in own))
    return 0


def _print_advice(rule_id: str) -> None:
    if rule_id in TRAPS:
        print("\nAs a trap:", *advice_lines(TRAPS[rule_id], _WIDTH), sep="\n")


def _example_of(rule: Rule, own: list[Fixture]) -> Fixture:
    if rule.id == "quirk.boundary-flash":
        return whole_trace(_FLASH)
    return next((one for one in own if one.id in (rule.example, f"{rule.example}/tick")), own[0])


def _print_example(rule: Rule, example: Fixture) -> None:
    print(f"\nWorked example: {example.id}")
    if example.why:
        print(_filled(example.why, "  "))
    case, quirk = example.case, rule.id.removeprefix("quirk.")
    if quirk not in QUIRKS:
        worked = WorkedExample(case, None)
        steps = worked.exact_steps()
        lines, notes = worked_lines(case, steps), legend(worked, steps)
    else:
        lines = compared_lines(case, _run(case, quirk, ()), _run(case, quirk, (quirk,)))
        notes = [f"To require the corrected form, pass: --corrected {quirk}"]
        if quirk in NEVER_REQUIRED:
            notes.insert(
                0, "Both runs are of the bundled port, which rounds and takes turns as LitMotion does."
            )
    if len(lines) > _LONGEST_EXAMPLE:
        lines = with_gap(lines, _LONGEST_EXAMPLE // 4, "line")
        notes.append(f"To see all of it: motion-conformance eval --case {example.id}")
    print("\n".join(map(plain, [*lines, *(f"  {note}" for note in notes)])))


def _run(case: Case, quirk: str, corrected: tuple[str, ...]) -> list[WorkedStep]:
    """A quirk that is never required need not show in the exact result, so a real run has to show it."""
    worked = WorkedExample(case, None, corrected)
    return worked.steps_of(port_steps(case, corrected) if quirk in NEVER_REQUIRED else worked.play())


def _wrapped(markdown: str) -> str:
    """Paragraphs and the items of lists are filled afresh, and a link becomes its text."""
    text = re.sub(r"\[([^\]]+)\]\(#[^)]*\)", r"\1", markdown)
    paragraphs = [re.split(r"\n(?=- )", paragraph) for paragraph in text.split("\n\n")]
    return "\n\n".join("\n".join(map(_block, blocks)) for blocks in paragraphs)


def _block(block: str) -> str:
    if block.startswith(("|", "```")):
        return block
    bullet = "- " if block.startswith("- ") else ""
    return _filled(block.removeprefix(bullet), bullet)


def _filled(text: str, lead: str) -> str:
    # A formula stays on one line, since a no-break space is no place to wrap.
    bound = re.sub(r"`[^`]*`", lambda formula: formula[0].replace(" ", "\xa0"), " ".join(text.split()))
    wrapper = textwrap.TextWrapper(_WIDTH, break_long_words=False, break_on_hyphens=False)
    wrapper.initial_indent, wrapper.subsequent_indent = lead, " " * len(lead)
    return wrapper.fill(bound).replace("\xa0", " ")
