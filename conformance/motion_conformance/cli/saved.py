"""The commands that work on saved results: `report`, `matrix` and `diff`."""

import glob
from argparse import Namespace
from pathlib import Path

from ..errors import InputError
from ..results.document import load_results
from ..results.merging import merged
from ..triage.causes import with_causes
from .guards import STANDARD_OUTPUT, check_outputs
from .output import publish, report_paths, write_output


def report(arguments: Namespace) -> int:
    files = _expanded(arguments.results)
    check_outputs(report_paths(arguments), files)
    by_file = {str(path): load_results(path) for path in files}
    if len(by_file) < len(files):
        raise InputError("A results file is given twice.")
    first = next(iter(by_file.values()))
    return publish(merged(by_file) if len(by_file) > 1 or first.shard else first, arguments)


def matrix(arguments: Namespace) -> int:
    from ..reports.matrix import render_html, render_markdown

    paths = report_paths(arguments) or {"markdown": STANDARD_OUTPUT}
    files = _expanded(arguments.results)
    check_outputs(paths, files)
    all_results = [with_causes(load_results(path)) for path in files]
    names = [
        path.name if [other.name for other in files].count(path.name) == 1 else str(path) for path in files
    ]
    for name, path in paths.items():
        write_output(path, (render_html if name == "html" else render_markdown)(all_results, names))
    return 0


def diff(arguments: Namespace) -> int:
    from ..reports.diff import compare, render_markdown, render_text

    check_outputs({"markdown": arguments.markdown}, [arguments.before, arguments.after])
    changes = compare(load_results(arguments.before), load_results(arguments.after))
    if arguments.markdown:
        write_output(arguments.markdown, render_markdown(changes))
    if arguments.markdown != STANDARD_OUTPUT:
        print(render_text(changes).rstrip("\n"))
    return int(changes.changed)


def _expanded(paths: list[Path]) -> list[Path]:
    """The shells of Windows pass a pattern on as it is."""
    return [
        Path(name)
        for path in paths
        for name in (([] if path.exists() else sorted(glob.glob(str(path)))) or [str(path)])
    ]
