"""Serves the bundled port over the adapter protocol."""

import argparse

from motion_conformance.port import Port
from motion_conformance.port.options import add_corrected_option, corrected_quirks
from motion_conformance.port.serve import serve
from motion_conformance.port.settings import Turns


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m motion_conformance.port", description=__doc__)
    parser.add_argument("--binary64", action="store_true", help="skip every binary32 rounding")
    parser.add_argument(
        "--use-increment",
        action="store_true",
        help="advance motions by dt * time_scale, not by the difference of two clock readings",
    )
    parser.add_argument(
        "--turns",
        choices=[turns.value for turns in Turns],
        default=Turns.BY_KIND,
        help="which motions a frame evaluates before it delivers them (default: %(default)s)",
    )
    parser.add_argument(
        "--dispose-first", action="store_true", help="dispose of finished motions at the start of a frame"
    )
    parser.add_argument(
        "--reverse",
        action="store_true",
        help="take the kinds in the opposite order or, with other --turns, the newest motion first",
    )
    add_corrected_option(parser)
    options = parser.parse_args()
    port = Port(
        not options.binary64,
        options.use_increment,
        corrected_quirks(options.corrected),
        turns=options.turns,
        dispose_first=options.dispose_first,
        reverse=options.reverse,
    )
    serve(port)


if __name__ == "__main__":
    main()
