"""Writes a command so that the shell of this system reads back the same words."""

import os
import re
import shlex
from collections.abc import Iterable

#: What neither cmd nor PowerShell gives a meaning to.
_PLAIN_ON_WINDOWS = re.compile(r"[\w+=:./\\-]+")


def command_line(words: Iterable[str]) -> str:
    return " ".join(map(_windows_word, words)) if os.name == "nt" else shlex.join(words)


def _windows_word(word: str) -> str:
    """`subprocess.list2cmdline` quotes for a program only, and leaves `&` and `(` for the shell to act on."""
    if _PLAIN_ON_WINDOWS.fullmatch(word):
        return word
    # cmd fills in %NAME% even between quotes, so each of those signs stands outside them, escaped.
    parts = word.split("%") if word.count("%") > 1 else [word]
    return "^%".join(_quoted(part) if part else "" for part in parts) or '""'


def _quoted(text: str) -> str:
    # Backslashes count double before a quote. A quote is written twice, since cmd would take \" for the end.
    return '"' + re.sub(r'(\\+)(?="|\Z)', r"\1\1", text).replace('"', '""') + '"'
