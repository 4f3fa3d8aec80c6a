"""The commands for someone who is writing an adapter: `init`, `export` and `schema`."""

import json
import sys
from argparse import Namespace
from pathlib import Path

from ..errors import InputError
from ..judging.assessor import Assessor
from ..protocol.features import FEATURES, LAW_FEATURES
from ..protocol.messages import HELLO_LINE, PROTOCOL, Hello, encode_line
from ..text import counted, plain
from .guards import STANDARD_OUTPUT, check_outputs
from .options import fixtures_of, selection_of, settings_of
from .output import write_output


def init(arguments: Namespace) -> int:
    from .kits import kit_description, write_kit

    commands = write_kit(arguments.language, arguments.directory)
    print(plain(f"Wrote {kit_description(arguments.language)} to {arguments.directory}. Next:"))
    print("\n".join(f"  {plain(command)}" for command in commands))
    return 0


def export(arguments: Namespace) -> int:
    """Writes just what an adapter would be sent, so the file can be its standard input."""
    output = arguments.output or STANDARD_OUTPUT
    if arguments.laws and (arguments.fixtures or arguments.with_suite):
        raise InputError("--laws takes the place of the suite and of --fixtures. Export each on its own.")
    fixtures = [] if arguments.laws else fixtures_of(arguments, settings_of(arguments))
    check_outputs({"export": output}, {Path(fixture.file) for fixture in fixtures if fixture.file})
    names = ("*" if arguments.features is None else arguments.features).replace(",", " ").split()
    assessor = Assessor(
        Hello(PROTOCOL, "", features=(*FEATURES, *LAW_FEATURES) if names == ["all"] else tuple(names))
    )
    if unknown := assessor.capabilities.warnings():
        raise InputError(unknown[0].replace("The hello declares", "--features names"))
    if arguments.laws:
        from .laws import exported_cases

        cases, skipped = exported_cases(arguments, assessor.capabilities)
    else:
        selected = selection_of(arguments).apply(fixtures)
        cases = [fixture.case for fixture in selected if not assessor.skip(fixture)]
        skipped = len(selected) - len(cases)
    if arguments.features is None and skipped:
        left_out = counted(skipped, "case")
        print(
            f'Left out: {left_out} needing more than "*". --features all writes every case.', file=sys.stderr
        )
    write_output(output, b"".join([HELLO_LINE, *map(encode_line, cases)]).decode())
    return 0


def schema(arguments: Namespace) -> int:
    from .schemas import SCHEMAS

    write_output(STANDARD_OUTPUT, json.dumps(SCHEMAS[arguments.name](), indent=1, ensure_ascii=False) + "\n")
    return 0
