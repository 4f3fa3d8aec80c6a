"""The pictures of `eval`."""

from argparse import Namespace
from pathlib import Path

from motion_oracle import Create

from ..errors import InputError
from ..reports.plot import motion_svg
from ..reports.plot.terminal import motion_lines
from .guards import STANDARD_OUTPUT, check_outputs
from .output import write_output


def draw(motion: Create, times: list[float], arguments: Namespace, corrected: tuple[str, ...]) -> list[str]:
    """Writes the SVG if one is asked for, and gives the lines for the terminal."""
    try:
        lines = motion_lines(motion, times, corrected) if arguments.plot else []
        svg = motion_svg(motion, times, corrected) if arguments.svg else None
    except (ArithmeticError, ValueError):
        raise InputError("This motion cannot be drawn: no axis holds numbers of that size.") from None
    if svg is not None:
        check_outputs(
            {"svg": arguments.svg}, [*arguments.fixtures, arguments.curve and Path(arguments.curve)]
        )
        write_output(arguments.svg, svg)
        if arguments.svg != STANDARD_OUTPUT:
            lines.append(f"Wrote {arguments.svg}.")
    return lines
