"""The commands for someone who is writing an adapter: `init`, `export` and `schema`."""

import json
from argparse import Namespace
from pathlib import Path

from ..errors import InputError
from ..judging.assessor import Assessor
from ..protocol.messages import HELLO_LINE, PROTOCOL, Hello, encode_line
from ..text import plain
from .options import fixtures_of, selection_of, settings_of
from .output import STANDARD_OUTPUT, check_outputs, write_output


def init(arguments: Namespace) -> int:
    from .kits import write_kit

    commands = write_kit(arguments.language, arguments.directory)
    print(plain(f"Wrote a starter adapter to {arguments.directory}. Next:"))
    print("\n".join(f"  {plain(command)}" for command in commands))
    return 0


def export(arguments: Namespace) -> int:
    """Writes just what an adapter would be sent, so the file can be its standard input."""
    output = arguments.output or STANDARD_OUTPUT
    fixtures = fixtures_of(arguments, settings_of(arguments))
    check_outputs([output], {Path(fixture.file) for fixture in fixtures if fixture.file})
    declared = "*" if arguments.features is None else arguments.features
    assessor = Assessor(Hello(PROTOCOL, "", features=tuple(declared.replace(",", " ").split())))
    if unknown := assessor.capabilities.warnings():
        raise InputError(unknown[0].replace("The hello declares", "--features names"))
    cases = [
        fixture.case for fixture in selection_of(arguments).apply(fixtures) if not assessor.skip(fixture)
    ]
    write_output(output, b"".join([HELLO_LINE, *map(encode_line, cases)]).decode())
    return 0


def schema(arguments: Namespace) -> int:
    from .schemas import SCHEMAS

    write_output(STANDARD_OUTPUT, json.dumps(SCHEMAS[arguments.name](), indent=1, ensure_ascii=False) + "\n")
    return 0
