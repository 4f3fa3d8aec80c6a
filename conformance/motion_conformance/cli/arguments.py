"""Every command and option. Values stay text here, and are read by the command that runs."""

import argparse
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from .. import __version__

REPORT_FORMATS = {
    "json": "the results document",
    "junit": "JUnit XML",
    "markdown": "Markdown, for a pull request or a job summary",
    "html": "a page that works offline",
    "badge": "an SVG badge",
}
MOTION_FLAGS = {
    "kind": "float (default), double, int, long, vector, color, rect, quaternion, punch, shake or text",
    "from": "default 0; or '(1, 2, 3)', '#ff8800', 'Euler(0, 90, 0)', a text",
    "to": "default 1; written like --from",
    "duration": "default 1",
    "ease": "default Linear",
    "curve": "in place of the ease: '[[0, 0], [1, 1]]', or a file with keys or a Unity curve",
    "delay": "default 0",
    "delay_type": "FirstLoop (default) or EveryLoop",
    "loops": "default 1; or infinite",
    "loop_type": "Restart (default), Flip, Yoyo or Incremental",
    "rounding": "of an int or a long; default ToEven",
    "frequency": "of a punch or a shake; default 10",
    "damping_ratio": "of a punch or a shake; default 1",
    "seed": "of a shake or a text; default 0",
    "rich_text": "of a text: its tags take no time; true or false may follow",
    "scramble": "of a text: None (default), Uppercase, Lowercase, Numerals, All or Custom",
    "scramble_characters": "of a text: the alphabet of Custom",
}
_TAKES_COMMAND = ("run", "laws", "smoke", "fuzz")
_COMMAND_ADVICE = " An adapter's command follows '--', and a case is chosen with --case."
_STATUSES = "Exit status: 0 when the gate holds, 1 when it does not, 2 when there is no verdict."
#: A parser, or a group of its options.
_Options = argparse._ActionsContainer


def parse(argv: Sequence[str]) -> argparse.Namespace:
    words, command = list(argv), None
    if words[:1] and words[0] in _TAKES_COMMAND and "--" in words:
        words, command = words[: words.index("--")], words[words.index("--") + 1 :]
    parser = _parser()
    arguments, unknown = parser.parse_known_args(_with_switch_closed(words))
    if words[0] == "eval" and not any(re.match(r"-[-a-zA-Z]", word) for word in unknown):
        arguments.times, unknown = [*arguments.times, *unknown], []  # Times may stand between options.
    if unknown:
        advice = _COMMAND_ADVICE if words[0] in _TAKES_COMMAND else ""
        parser.error(f"unrecognized arguments: {' '.join(map(ascii, unknown))}.{advice}")
    if command == []:
        parser.error("a command must follow '--'")
    arguments.command = tuple(command or ())
    return arguments


def _with_switch_closed(words: list[str]) -> list[str]:
    """`--rich-text` needs no value, so a time after it is not one."""
    return [
        f"{word}=true" if word == "--rich-text" and re.match(r"[-+.\d]|complete|$", following) else word
        for word, following in zip(words, [*words[1:], ""], strict=False)
    ]


class _OneValue(argparse.Action):
    """The last value counts, so that a script can override an earlier one, but never in silence."""

    def __call__(
        self, parser: argparse.ArgumentParser, found: argparse.Namespace, value: Any, flag: str | None = None
    ) -> None:
        if flag and (earlier := getattr(found, self.dest)) not in (self.default, value):
            print(f"warning: {flag} takes one value, so {str(earlier)!a} is dropped.", file=sys.stderr)
        setattr(found, self.dest, value)


def _parser() -> argparse.ArgumentParser:
    description = "Tests how a motion library handles time, against LitMotion 2.0.2."
    parser = argparse.ArgumentParser(
        "motion-conformance", description=description, epilog=_STATUSES, allow_abbrev=False
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, handler: str, summary: str, *groups: Any) -> argparse.ArgumentParser:
        usage = "%(prog)s [OPTIONS] [-- COMMAND...]" if name in _TAKES_COMMAND else None
        sub = commands.add_parser(name, help=summary, description=summary, usage=usage, allow_abbrev=False)
        sub.set_defaults(handler=handler)
        sub.register("action", None, _OneValue)
        for add_group in groups:
            add_group(sub)
        return sub

    verdict = (_selection, _gate, _outputs, _config)
    summary = "run the suite against an adapter"
    run = command("run", "run:run", summary, _adapter, _answers, _fixtures, *verdict, _quirks)
    _file(run, "--record", "save a transcript (gzip if it ends in .gz)")
    summary = "find timing bugs in a library of any design, by comparing it with itself"
    laws = command("laws", "laws:laws", summary, _adapter, _answers, *verdict)
    _generation(
        laws.add_argument_group("generated cases", "Any of these adds generated cases to the fixed ones.")
    )
    laws.add_argument("--no-shrink", action="store_true", help="show each failure as it is")
    _file(laws, "--record", "save the runs, for --answers")
    check = command("check", "run:check", "judge a transcript against the oracle", *verdict, _quirks)
    check.add_argument("transcript", type=Path)
    summary = "generate cases, and shrink each failure to a fixture"
    command("fuzz", "fuzz:fuzz", summary, _adapter, _quirks, _outputs, _config, _generation, _fuzz)
    command("smoke", "smoke:smoke", "check a new adapter's handshake and first answers", _adapter, _config)
    init = command("init", "authoring:init", "write a starter adapter, or the Unity package")
    init.add_argument("language", help="python, javascript, csharp, cpp, rust or unity")
    init.add_argument("directory", type=Path)
    summary = "write the cases as JSON Lines"
    export = command("export", "authoring:export", summary, _fixtures, _selection, _config)
    export.add_argument("--output", "-o", type=Path, metavar="FILE", help="default: standard output")
    export.add_argument(
        "--features",
        metavar="A,B",
        help="only the cases that these features allow; default '*', as in a hello; '' is the baseline; or all",
    )
    export.add_argument("--laws", action="store_true", help="the cases of `laws`, in place of the suite")
    command(
        "eval", "evaluate:evaluate", "show where a motion is, and when its callbacks fire", _quirks, _eval
    )
    explain = command("explain", "explain:explain", "show a rule, a worked example and its fixtures")
    explain.add_argument(
        "rule", nargs="+", help="the id of a rule, a quirk, a law or a case; or words to look for"
    )
    listing = command(
        "list", "browse:list_suite", "list cases, rules or laws", _fixtures, _selection, _config
    )
    listing.add_argument("what", nargs="?", choices=("cases", "rules", "laws"), default="cases")
    listing.add_argument("--feature", metavar="NAME", help="only the cases that need this feature")
    report = command("report", "saved:report", "render saved results, merging the shards of a run", _outputs)
    report.add_argument("results", type=Path, nargs="+")
    matrix = command("matrix", "saved:matrix", "compare the results of several libraries, by rule")
    matrix.add_argument("results", type=Path, nargs="+")
    _files(matrix, "html", "markdown")
    diff = command(
        "diff", "saved:diff", "show what changed between two results; exit status 1 if anything did"
    )
    diff.add_argument("before", type=Path)
    diff.add_argument("after", type=Path)
    _files(diff, "markdown")
    schema = command("schema", "authoring:schema", "print a JSON Schema")
    schema.add_argument("name", choices=("protocol", "fixtures", "results"))
    return parser


def _file(parser: _Options, flag: str, description: str) -> None:
    parser.add_argument(flag, type=Path, metavar="FILE", help=description)


def _repeatable(parser: _Options, flag: str, metavar: str, description: str, **more: Any) -> None:
    parser.add_argument(flag, action="append", default=[], metavar=metavar, help=description, **more)


def _adapter(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group(
        "adapter", "A command after '--', or --adapter; by default the bundled port."
    )
    group.add_argument(
        "--adapter",
        metavar="NAME",
        help="module:name, file.py:name, an entry point, or gsap, animejs, tweenjs, motion, phaser, qt or port",
    )
    group.add_argument("--timeout", metavar="SECONDS", help="for each case; default 10")
    group.add_argument("--show-log", action="store_true", help="copy the adapter's log to standard error")


def _answers(parser: argparse.ArgumentParser) -> None:
    _file(parser, "--answers", "judge answers to exported cases, in place of an adapter")


def _generation(group: _Options) -> None:
    group.add_argument(
        "--cases",
        type=int,
        metavar="N",
        help="how many to generate; default 2000, or no limit with --seconds",
    )
    group.add_argument("--seconds", metavar="S", help="stop generating after this long")
    group.add_argument("--seed", type=int, help="repeats a run exactly; default: a new one, which is printed")


def _fixtures(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("fixtures")
    _repeatable(
        group, "--fixtures", "PATH", "your own file or folder of cases, in place of the suite", type=Path
    )
    group.add_argument("--with-suite", action="store_true", help="take the suite as well as --fixtures")


def _selection(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group(
        "selection", "A pattern is an id, a leading part of one, or a glob. Repeat for more."
    )
    group.add_argument("--case", "-k", action="append", default=[], metavar="PATTERN")
    group.add_argument("--rule", action="append", default=[], metavar="PATTERN")
    group.add_argument("--shard", type=_shard, metavar="I/N", help="the Ith of N parts, from 1")


def _shard(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,6})/(\d{1,6})", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise argparse.ArgumentTypeError(f"{text!a} is not I/N with I from 1 to N")
    return int(match[1]), int(match[2])


def _gate(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("gate", _STATUSES)
    _file(group, "--baseline", "the library's known differences")
    group.add_argument("--update-baseline", action="store_true", help="write the baseline from this run")
    group.add_argument(
        "--accept-errors", action="store_true", help="with --update-baseline: list errors as known too"
    )


def _quirks(parser: argparse.ArgumentParser) -> None:
    _repeatable(
        parser, "--corrected", "QUIRKS", "require the corrected form of these quirks (a,b), or of all"
    )


def _config(parser: argparse.ArgumentParser) -> None:
    group = parser.add_mutually_exclusive_group()
    _file(group, "--config", "default: the nearest motion-conformance.toml or pyproject.toml")
    group.add_argument("--no-config", action="store_true", help="read no settings")


def _outputs(parser: argparse.ArgumentParser) -> None:
    _files(parser, *REPORT_FORMATS)
    parser.add_argument("--verbose", "-v", action="store_true", help="show every failed case, known ones too")


def _files(parser: argparse.ArgumentParser, *formats: str) -> None:
    group = parser.add_argument_group("reports", "A FILE of - is standard output.")
    for name in formats:
        _file(group, f"--{name}", REPORT_FORMATS[name])


def _fuzz(parser: argparse.ArgumentParser) -> None:
    _repeatable(parser, "--ignore", "OBSERVATIONS", "leave these out (a,b)")
    _repeatable(parser, "--feature", "NAMES", "only cases that use one of these (a,b)")
    _file(parser, "--baseline", "known differences, which are not reported")
    _file(parser, "--record", "save the generated cases as a transcript")
    description = "for the fixtures; default findings"
    parser.add_argument(
        "--output", "-o", type=Path, default=Path("findings"), metavar="FOLDER", help=description
    )


def _eval(parser: argparse.ArgumentParser) -> None:
    # Without this, argparse takes -1/60 or -1e-3 for an option.
    vars(parser)["_negative_number_matcher"] = re.compile(r"-\.?\d")
    parser.add_argument(
        "times", nargs="*", metavar="TIME", help="seconds, including the delay; or 'complete', for that step"
    )
    group = parser.add_argument_group("the motion")
    for name, description in MOTION_FLAGS.items():
        group.add_argument(f"--{name.replace('_', '-')}", metavar="X", help=description)
    parser.add_argument("--case", "-k", metavar="ID", help="a fixture: its steps or, with times, its motion")
    _repeatable(parser, "--fixtures", "PATH", "where to find it", type=Path)
    parser.add_argument("--fps", metavar="RATE", help="show on which frames the callbacks fire at this rate")
    parser.add_argument("--frames", type=int, metavar="N", help="with --fps: list every callback of N frames")
    parser.add_argument("--plot", action="store_true", help="draw the motion in the terminal")
    _file(parser, "--svg", "draw the motion as an SVG file")
    parser.add_argument(
        "--digits", type=int, metavar="N", help="exact results to N digits; default: short, or 50 in JSON"
    )
    parser.add_argument("--json", action="store_true", help="print JSON in place of a table")
