"""Serves the bundled port over the adapter protocol."""

import argparse

from motion_conformance.port import Port
from motion_conformance.port.options import add_corrected_option, corrected_quirks
from motion_conformance.port.serve import serve


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m motion_conformance.port", description=__doc__)
    parser.add_argument("--binary64", action="store_true", help="skip every binary32 rounding")
    parser.add_argument(
        "--use-increment",
        action="store_true",
        help="advance motions by dt * time_scale, not by the difference of two clock readings",
    )
    add_corrected_option(parser)
    options = parser.parse_args()
    serve(Port(not options.binary64, options.use_increment, corrected_quirks(options.corrected)))


if __name__ == "__main__":
    main()
