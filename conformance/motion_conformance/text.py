"""Makes text from a fixture or an adapter safe to show."""

import re

# Control characters, line separators, direction overrides, and what XML cannot hold.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def plain(text: str) -> str:
    """One line, with anything that a terminal or a parser would act on spelt out as an escape."""
    return _UNSAFE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def plain_lines(text: str) -> list[str]:
    return [plain(line.removesuffix("\r").expandtabs(4)) for line in text.rstrip("\n").split("\n")]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def table_lines(rows: list[list[str]]) -> list[str]:
    """Rows in aligned columns."""
    cells = [[plain(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]


def print_table(rows: list[list[str]], indent: str = "") -> None:
    for line in table_lines(rows):
        print(indent + line)
