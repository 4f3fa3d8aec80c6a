"""Reads a printed command as this system's shell does."""

import json
import os
import shlex
import subprocess
import sys

_PRINT_ARGUMENTS = "import json, sys; print(json.dumps(sys.argv[1:]))"


def words_of(line):
    if os.name != "nt":
        return shlex.split(line)
    shown = subprocess.check_output(f'"{sys.executable}" -c "{_PRINT_ARGUMENTS}" {line}', shell=True)
    return json.loads(shown)
