"""Serves the bundled port, with one mistake from the catalogue, over the adapter protocol."""

import argparse

from motion_conformance.mistakes import CATALOGUE
from motion_conformance.port.options import add_corrected_option, corrected_quirks
from motion_conformance.port.serve import serve


def main() -> None:
    mistakes = {mistake.name: mistake for mistake in CATALOGUE}
    parser = argparse.ArgumentParser(
        prog="python -m motion_conformance.mistakes",
        description=__doc__,
        epilog="mistakes:\n" + "\n".join(f"  {mistake.name}: {mistake.symptom}" for mistake in CATALOGUE),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("name", metavar="NAME", help="one of the mistakes below")
    add_corrected_option(parser)
    options = parser.parse_args()
    if options.name not in mistakes:
        parser.error(f"unknown mistake {options.name!r}; --help lists them")
    serve(mistakes[options.name].build(corrected_quirks(options.corrected)))


if __name__ == "__main__":
    main()
