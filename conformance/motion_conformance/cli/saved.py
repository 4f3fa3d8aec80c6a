"""The commands that work on saved results: `report`, `matrix` and `diff`."""

from argparse import Namespace

from ..errors import InputError
from ..results.document import load_results
from ..results.merging import merged
from .output import STANDARD_OUTPUT, check_outputs, publish, report_paths, write_output


def report(arguments: Namespace) -> int:
    check_outputs(report_paths(arguments).values(), arguments.results)
    by_file = {str(path): load_results(path) for path in arguments.results}
    if len(by_file) < len(arguments.results):
        raise InputError("A results file is given twice.")
    first = next(iter(by_file.values()))
    return publish(merged(by_file) if len(by_file) > 1 or first.shard else first, arguments)


def matrix(arguments: Namespace) -> int:
    from ..reports.matrix import render_html, render_markdown

    paths = report_paths(arguments) or {"markdown": STANDARD_OUTPUT}
    check_outputs(paths.values(), arguments.results)
    all_results = [load_results(path) for path in arguments.results]
    for name, path in paths.items():
        write_output(path, (render_html if name == "html" else render_markdown)(all_results))
    return 0


def diff(arguments: Namespace) -> int:
    from ..reports.diff import compare, render_markdown, render_text

    check_outputs([arguments.markdown], [arguments.before, arguments.after])
    changes = compare(load_results(arguments.before), load_results(arguments.after))
    if arguments.markdown:
        write_output(arguments.markdown, render_markdown(changes))
    if arguments.markdown != STANDARD_OUTPUT:
        print(render_text(changes).rstrip("\n"))
    return int(changes.changed)
