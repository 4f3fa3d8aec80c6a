"""`list`: the cases, the rules or the laws."""

from argparse import Namespace
from collections import Counter

from ..errors import InputError, did_you_mean
from ..inputs.spelling import find_name
from ..protocol.features import FEATURES, features_used
from ..specification import rules
from ..text import counted, print_table
from .options import fixtures_of, selection_of, settings_of


def list_suite(arguments: Namespace) -> int:
    if arguments.what == "laws":
        from .laws import list_laws

        return list_laws(arguments)
    fixtures = selection_of(arguments).apply(fixtures_of(arguments, settings_of(arguments)))
    if arguments.feature is not None:
        if (feature := find_name(arguments.feature, FEATURES)) is None:
            raise InputError(
                f"--feature: '{arguments.feature}' is not a feature.{did_you_mean(arguments.feature, FEATURES)}"
            )
        fixtures = [
            fixture for fixture in fixtures if feature in features_used(fixture.case, fixture.deciding)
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
