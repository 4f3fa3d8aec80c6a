"""Prints rows in aligned columns."""

from ..text import plain


def table_lines(rows: list[list[str]]) -> list[str]:
    cells = [[plain(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]


def print_table(rows: list[list[str]], indent: str = "") -> None:
    for line in table_lines(rows):
        print(indent + line)
