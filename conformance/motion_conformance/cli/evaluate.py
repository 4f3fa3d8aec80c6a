"""`eval`: what does this motion do at these times, or this case at each step?"""

import json
import os
import re
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import redirect_stdout
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

import motion_oracle as oracle
from motion_oracle.numbers.exact import DEFAULT_DIGITS, MAX_DIGITS

from ..errors import InputError, did_you_mean
from ..examples.readings import on_complete, reading_at, reading_notes, reading_rows
from ..examples.traps import case_traps, frame_traps, motion_place, reading_traps
from ..examples.worked_example import WorkedExample
from ..examples.worked_text import legend, worked_lines
from ..inputs import spelling
from ..inputs.curve_spelling import curve_in_file
from ..inputs.parameters import ParameterError, read_parameters
from ..inputs.spelling import Plain
from ..judging.traps import Trap
from ..protocol.step_text import step_text
from ..reports.trap_text import group_lines, in_steps, trap_groups
from ..text import plain, table_lines
from .arguments import MOTION_FLAGS

if TYPE_CHECKING:
    from ..fixtures.suite import Fixture

_FPS_RANGE = (Fraction(1, 1000), 1_000_000)


def evaluate(arguments: Namespace) -> int:
    if arguments.digits is not None and not 1 <= arguments.digits <= MAX_DIGITS:
        raise InputError(f"--digits: {arguments.digits} is not from 1 to {MAX_DIGITS}.")
    if arguments.frames is not None and arguments.fps is None:
        raise InputError("--frames needs a frame rate, as in: --fps 60 --frames 600")
    if arguments.json and arguments.plot:
        raise InputError("--plot draws in the terminal, which would spoil --json. Use --svg FILE beside it.")
    if arguments.json and any(word.endswith(".json") for word in arguments.times):
        raise InputError("The --json of eval takes no file. It prints, so write: --json > FILE")
    if arguments.svg and re.fullmatch(r"-?[\d.]+|complete", str(arguments.svg)):
        raise InputError(f"--svg takes the name of a file, and '{arguments.svg}' looks like a time.")
    digits = arguments.digits or (DEFAULT_DIGITS if arguments.json else None)
    corrected = spelling.read_option("--corrected", spelling.quirk_names, arguments.corrected, oracle.QUIRKS)
    flags = {name: text for name in MOTION_FLAGS if (text := getattr(arguments, name)) is not None}
    is_of_one_motion = arguments.times or arguments.fps is not None or arguments.plot or arguments.svg
    has_fixture = arguments.case or arguments.fixtures
    if has_fixture and flags:
        raise InputError("Describe the motion with flags or with a fixture, not both.")
    if not (has_fixture or is_of_one_motion):
        raise InputError(
            "Give the times, --fps or --plot, as in: eval --ease OutQuad --loops 3 --fps 30 0.25 1.25 complete"
        )
    try:
        if is_of_one_motion:
            motion = _motion_of_fixture(_fixture(arguments)) if has_fixture else _motion_of_flags(flags)
            _show_motion(motion, arguments, digits, corrected)
        else:
            case = _fixture(arguments).case
            _show_steps(WorkedExample(case, digits, corrected), case_traps(case, corrected), arguments.json)
    except oracle.OracleError as error:
        place = "" if is_of_one_motion or error.step is None else f" at step {error.step + 1}"
        domain = (
            " That is outside the specified domain." if isinstance(error, oracle.UnspecifiedError) else ""
        )
        raise InputError(f"No result{place}: {error.reason}.{domain}") from None
    return 0


def _motion_of_flags(flags: dict[str, str]) -> oracle.Create:
    written: dict[str, Plain] = {**flags}
    if "curve" in flags and "ease" in flags:
        raise InputError("Give --ease or --curve, not both: a curve takes the place of the ease.")
    if "curve" in flags and _is_file_name(flags["curve"]):
        written["curve"] = curve_in_file(flags["curve"])
    try:
        return oracle.Create(**read_parameters(written))
    except ParameterError as error:
        file = f"{flags['curve']}: " if error.name == "curve" and written["curve"] != flags["curve"] else ""
        raise InputError(f"--{error.name.replace('_', '-')}: {file}{error}") from None


def _is_file_name(text: str) -> bool:
    """Also of a file that is missing, so that it is not taken for a badly written curve."""
    return os.path.isfile(text) or bool(re.fullmatch(r"[^\[{\n]*[^\[{\n)]", text))


def _fixture(arguments: Namespace) -> "Fixture":
    from ..fixtures import load_suite

    fixtures = {fixture.id: fixture for fixture in load_suite(arguments.fixtures)}
    wanted = arguments.case or (next(iter(fixtures)) if len(fixtures) == 1 else "")
    if fixture := fixtures.get(wanted) or fixtures.get(f"{wanted}/tick"):
        return fixture
    problem = f"There is no case '{wanted}'." if wanted else "There are several cases: name one with --case."
    raise InputError(problem + did_you_mean(wanted, fixtures))


def _motion_of_fixture(fixture: "Fixture") -> oracle.Create:
    """By itself: what its callbacks do, and whose frames move it, show only in the case's own steps."""
    motions = [step for step in fixture.case.steps if isinstance(step, oracle.Create)]
    if len(motions) != 1:
        raise InputError(
            f"'{fixture.id}' has {len(motions)} motions. "
            "Leave out the times, --fps, --plot and --svg to see its own steps."
        )
    return msgspec.structs.replace(motions[0], on=(), dispatcher=None, target=None)


def _show_steps(example: WorkedExample, traps: Sequence[Trap], as_json: bool) -> None:
    case, steps, survey = example.case, example.exact_steps(), example.survey
    if as_json:
        _print_json(
            {"id": case.id, "steps": steps, "depends_on_turns": survey.depends_on_turns, "traps": traps}
        )
    else:
        warnings = map(group_lines, trap_groups(traps, place=in_steps))
        _print_blocks([[case.id, *worked_lines(case, steps)], legend(example, steps), *warnings])


def _show_motion(
    motion: oracle.Create, arguments: Namespace, digits: int | None, corrected: tuple[str, ...]
) -> None:
    oracle.survey(oracle.Case("", (motion,)))  # Refuses a motion that is outside the specified domain.
    texts = [part for word in arguments.times for part in word.split()]
    times = {
        text: spelling.read_option("TIME", spelling.number, text) for text in texts if text != "complete"
    }
    readings = [
        reading_at(motion, text, times[text], digits, corrected)
        if text in times
        else on_complete(motion, digits, corrected)
        for text in texts
    ]
    document: dict[str, object] = {"motion": step_text(motion), "readings": [r.fields for r in readings]}
    blocks = [table_lines(reading_rows(readings)) + reading_notes(motion, readings)] if readings else []
    traps = [trap for text in texts for trap in reading_traps(motion, text, times.get(text), corrected)]
    if arguments.fps is not None:
        document["callbacks"], lines, in_frames = _callbacks(motion, arguments, corrected)
        blocks.append(lines)
        traps += in_frames
    if arguments.plot or arguments.svg:
        blocks.append(_draw(motion, list(times.values()), arguments, corrected))
    document["traps"] = traps
    blocks += map(group_lines, trap_groups(traps, place=motion_place))
    with redirect_stdout(sys.stderr if arguments.svg == Path("-") else sys.stdout):
        if arguments.json:
            _print_json(document)
        else:
            _print_blocks(blocks)


def _callbacks(
    motion: oracle.Create, arguments: Namespace, corrected: tuple[str, ...]
) -> tuple[dict[str, object], list[str], list[Trap]]:
    """For JSON, for the terminal, and the traps in those frames."""
    from ..examples.callback_frames import MOST_FRAMES, callback_frames, firing_notes, firing_rows

    fps, frames = spelling.read_option("--fps", spelling.rational, arguments.fps), arguments.frames
    if not _FPS_RANGE[0] <= fps <= _FPS_RANGE[1]:
        raise InputError(
            f"--fps: '{arguments.fps}' is not a number of frames a second from 0.001 to a million."
        )
    if frames is not None and not 1 <= frames <= MOST_FRAMES:
        raise InputError(f"--frames: {frames} is not from 1 to {MOST_FRAMES:,}.")
    found = callback_frames(motion, fps, frames, corrected)
    fields = {"fps": arguments.fps, "frames_followed": found.frames_followed, "events": found.firings}
    heading = f"At {arguments.fps} fps, counting frames from 1:"
    rows = table_lines(firing_rows(found, lists_all=frames is not None))
    traps = frame_traps(motion, float(1 / fps), found.frames_followed, corrected)
    return fields, [heading, *rows, *firing_notes(found, fps)], traps


def _draw(
    motion: oracle.Create, times: list[float], arguments: Namespace, corrected: tuple[str, ...]
) -> list[str]:
    """Writes the SVG if one is asked for, and gives the lines for the terminal."""
    from ..examples.drawing import motion_lines, motion_svg
    from .guards import STANDARD_OUTPUT, check_outputs
    from .output import write_output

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


def _print_json(fields: dict[str, object]) -> None:
    print(json.dumps(msgspec.to_builtins({"format": 1, **fields}), indent=1))


def _print_blocks(blocks: list[list[str]]) -> None:
    print("\n\n".join("\n".join(map(plain, block)) for block in blocks if block))
