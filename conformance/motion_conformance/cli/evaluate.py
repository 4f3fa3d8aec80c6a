"""`eval`: what does this motion do at these times?"""

import json
import os
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import motion_oracle as oracle
from motion_oracle.acceptance.written import exact_text
from motion_oracle.numbers.exact import MAX_DIGITS

from ..errors import InputError, did_you_mean
from ..inputs import spelling
from ..inputs.parameters import ParameterError, read_parameters
from ..inputs.spelling import Plain
from ..protocol.step_text import step_text
from ..reports.worked_example import ranges, ranges_text, worked_lines, worked_steps
from ..text import plain
from .arguments import MOTION_FLAGS
from .table import print_table

if TYPE_CHECKING:
    from ..fixtures.suite import Fixture

_COLUMNS = ("time", "status", "completed_loops", "t", "progress", "value")


def evaluate(arguments: Namespace) -> int:
    if not 1 <= arguments.digits <= MAX_DIGITS:
        raise InputError(f"--digits: {arguments.digits} is not from 1 to {MAX_DIGITS}.")
    corrected = spelling.read_option("--corrected", spelling.quirk_names, arguments.corrected, oracle.QUIRKS)
    flags = {name: text for name in MOTION_FLAGS if (text := getattr(arguments, name)) is not None}
    times = [part for word in arguments.times for part in word.split()]
    try:
        if not (arguments.case or arguments.fixtures):
            _show_times(_motion_of_flags(flags), times, arguments, corrected)
        elif flags:
            raise InputError("Describe the motion with flags or with a fixture, not both.")
        elif times:
            _show_times(_motion_of_fixture(_fixture(arguments)), times, arguments, corrected)
        else:
            _show_steps(_fixture(arguments).case, arguments, corrected)
    except oracle.OracleError as error:
        domain = " That is outside the specified domain." * isinstance(error, oracle.UnspecifiedError)
        raise InputError(f"No result: {error.reason}.{domain}") from None
    return 0


def _motion_of_flags(flags: dict[str, str]) -> oracle.Create:
    written: dict[str, Plain] = {**flags}
    if "curve" in flags and os.path.isfile(flags["curve"]):
        from ..inputs.yaml_nodes import read_yaml

        written["curve"] = read_yaml(Path(flags["curve"])).plain()
    try:
        return oracle.Create(**read_parameters(written))
    except ParameterError as error:
        raise InputError(f"--{error.name.replace('_', '-')}: {error}") from None


def _fixture(arguments: Namespace) -> "Fixture":
    from ..fixtures import load_suite

    fixtures = {fixture.id: fixture for fixture in load_suite(arguments.fixtures)}
    wanted = arguments.case or (next(iter(fixtures)) if len(fixtures) == 1 else "")
    if fixture := fixtures.get(wanted) or fixtures.get(f"{wanted}/tick"):
        return fixture
    problem = f"There is no case '{wanted}'." if wanted else "There are several cases: name one with --case."
    raise InputError(problem + did_you_mean(wanted, fixtures))


def _motion_of_fixture(fixture: "Fixture") -> oracle.Create:
    motions = [step for step in fixture.case.steps if isinstance(step, oracle.Create)]
    if len(motions) != 1:
        raise InputError(
            f"'{fixture.id}' has {len(motions)} motions. Leave out the times to see its own steps."
        )
    return motions[0]


def _show_steps(case: oracle.Case, arguments: Namespace, corrected: tuple[str, ...]) -> None:
    steps = worked_steps(case, arguments.digits, corrected)
    if arguments.json:
        print(json.dumps({"format": 1, "id": case.id, "steps": steps}, indent=1))
    else:
        print("\n".join(map(plain, [case.id, *worked_lines(steps)])))


def _show_times(
    motion: oracle.Create, times: list[str], arguments: Namespace, corrected: tuple[str, ...]
) -> None:
    if not times:
        raise InputError("Give the times, as in: eval --ease OutQuad --loops 3 0.25 1.25 complete")
    rows = [
        (_on_complete if time == "complete" else _at_time)(motion, time, arguments.digits, corrected)
        for time in times
    ]
    if arguments.json:
        print(json.dumps({"format": 1, "motion": step_text(motion), "readings": rows}, indent=1))
        return
    cells = [
        ["" if row[key] is None else str(row[key]) for key in _COLUMNS] + [ranges_text(row["accepted"])]
        for row in rows
    ]
    print_table([["time", "status", "loops", "t", "progress", "value", "accepted"], *cells])


def _at_time(motion: oracle.Create, time: str, digits: int, corrected: tuple[str, ...]) -> dict[str, Any]:
    reading = oracle.evaluate(
        motion, spelling.read_option("TIME", spelling.number, time), digits=digits, corrected=corrected
    )
    exact = {key: exact_text(getattr(reading, key), digits) for key in ("t", "progress", "value")}
    return {
        "time": time,
        "status": reading.status,
        "completed_loops": reading.completed_loops,
        **exact,
        "accepted": ranges(reading.accepted),
    }


def _on_complete(motion: oracle.Create, time: str, digits: int, corrected: tuple[str, ...]) -> dict[str, Any]:
    step = worked_steps(oracle.Case("", (motion, oracle.Complete(motion.motion))), digits, corrected)[-1]
    row: dict[str, Any] = step["motions"][motion.motion] | {"time": time, "t": None, "progress": None}
    if step["refusal"]:
        row |= {
            "status": f"refused: {step['refusal']}",
            "completed_loops": None,
            "value": None,
            "accepted": [],
        }
    return {key: row[key] for key in (*_COLUMNS, "accepted")}
