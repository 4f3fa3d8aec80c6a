"""The `--corrected` option, shared by the commands that serve the port and its variants."""

import argparse

from motion_conformance.port.settings import QUIRKS


def add_corrected_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--corrected",
        action="extend",
        nargs="+",
        default=[],
        choices=[*QUIRKS, "all"],
        metavar="QUIRK",
        help=f"quirks to use the corrected form of: all, or any of {', '.join(QUIRKS)}",
    )


def corrected_quirks(names: list[str]) -> frozenset[str]:
    return frozenset(QUIRKS if "all" in names else names)
