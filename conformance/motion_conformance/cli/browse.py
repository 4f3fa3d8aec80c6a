"""`explain` and `list`: the specification and the suite, to read."""

import textwrap
from argparse import Namespace
from collections import Counter

from motion_oracle import QUIRKS

from ..errors import InputError, did_you_mean
from ..fixtures import load_suite
from ..fixtures.suite import Fixture
from ..laws.statements import LAWS
from ..protocol.features import FEATURES, features_used
from ..reports.worked_example import worked_lines, worked_steps
from ..specification import Rule, rules
from ..text import counted
from .options import fixtures_of, selection_of, settings_of
from .table import print_table

_EXAMPLE_DIGITS = 10
_WIDTH = 100


def explain(arguments: Namespace) -> int:
    name = arguments.rule
    if name.startswith(("law.", "law/")):
        from .laws import explain_law

        if explain_law(name):
            return 0
        raise InputError(
            f"There is no law '{name}'.{did_you_mean(name, LAWS)} See: motion-conformance list laws"
        )
    suite = load_suite()
    rule = rules().get(name) or rules().get(f"quirk.{name}")
    among = [fixture for fixture in suite if fixture.rule == rule.id] if rule else suite
    wanted = rule.example if rule else name
    example = next((f for f in among if f.id in (wanted, f"{wanted}/tick")), among[0] if rule else None)
    if example is None:
        raise InputError(
            f"There is no rule '{name}'.{did_you_mean(name, rules())} See: motion-conformance list rules"
        )
    _print_rule(rules()[example.rule or ""], example, suite)
    return 0


def _print_rule(rule: Rule, example: Fixture, suite: list[Fixture]) -> None:
    print(f"{rule.id}: {rule.title}\n")
    for line in rule.text.split("\n"):
        print(line if line.startswith(("|", "  ")) else textwrap.fill(line, _WIDTH + 20))
    forms = {"": ()} | (
        {", with the quirk corrected": (quirk,)}
        if (quirk := rule.id.removeprefix("quirk.")) in QUIRKS
        else {}
    )
    for label, corrected in forms.items():
        print(f"\nWorked example{label}: {example.id}")
        if not corrected:
            print(textwrap.fill(example.why or "", _WIDTH, initial_indent="  ", subsequent_indent="  "))
        print("\n".join(worked_lines(worked_steps(example.case, _EXAMPLE_DIGITS, corrected))))
    own = [fixture.id for fixture in suite if fixture.rule == rule.id]
    print(f"\n{counted(len(own), 'fixture')} (motion-conformance run --rule {rule.id}):")
    print("\n".join(f"  {case_id}" for case_id in own))


def list_suite(arguments: Namespace) -> int:
    if arguments.what == "laws":
        from .laws import list_laws

        return list_laws(arguments)
    fixtures = selection_of(arguments).apply(fixtures_of(arguments, settings_of(arguments)))
    if arguments.feature:
        if arguments.feature not in FEATURES:
            raise InputError(
                f"--feature: '{arguments.feature}' is not a feature.{did_you_mean(arguments.feature, FEATURES)}"
            )
        fixtures = [
            fixture
            for fixture in fixtures
            if arguments.feature in features_used(fixture.case, fixture.deciding)
        ]
    if arguments.what == "cases":
        print_table([[fixture.id, fixture.rule or "-", fixture.why or ""] for fixture in fixtures])
        return 0
    sizes = Counter(fixture.rule for fixture in fixtures if fixture.rule)
    titles = {rule.id: rule.title for rule in rules().values()}
    print_table(
        [
            [rule, counted(sizes[rule], "case"), titles.get(rule, "")]
            for rule in {**titles, **sizes}
            if rule in sizes
        ]
    )
    return 0
