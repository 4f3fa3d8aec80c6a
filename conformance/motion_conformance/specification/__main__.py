"""Prints docs/spec.md."""

import sys

from motion_conformance.specification.markdown import render

if __name__ == "__main__":
    # As bytes, so that the page is UTF-8 with LF whatever the console's settings are.
    sys.stdout.buffer.write(render().encode())
