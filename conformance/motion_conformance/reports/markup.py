"""Writes Markdown in which text from a fixture or an adapter stays plain, and which fits in a GitHub comment."""

import re
from collections.abc import Iterable, Sequence

from ..text import plain

#: GitHub takes 65,536 characters. Counting bytes is safe however it counts them.
MAX_BYTES = 64_000
_LONGEST_TEXT = 500

_MARKUP = re.compile(r"[\\`*\[\]<>&~$#]|(?<![^\W_])_|_(?![^\W_])")
_OPENS_BLOCK = re.compile(r"^(?=[-+=:])|^\d+(?=[.)](?: |$))")
# GitHub finds mentions, references, addresses and emoji after it has undone escapes. Only code is left alone.
_LINKED = re.compile(r"@|#\d|GH-\d|://|www\.|:[\w+-]+:", re.IGNORECASE)


def prose(text: str) -> str:
    words = _clipped(text).strip().split(" ")
    escaped = [_span(word) if _LINKED.search(word) else _MARKUP.sub(r"\\\g<0>", word) for word in words]
    return _OPENS_BLOCK.sub(r"\g<0>\\", " ".join(escaped))


def code(text: str) -> str:
    return _span(_clipped(text)) if text.strip() else ""


def code_block(lines: Iterable[str]) -> str:
    body = "\n".join(map(_clipped, lines))
    fence = _fence(body, 3)
    return f"{fence}text\n{body}\n{fence}"


def bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """The cells are Markdown already. A pipe ends a cell even inside code, so it is escaped here."""
    lines = (header, ["---"] * len(header), *rows)
    return "\n".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |" for line in lines)


def document(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"


def size(blocks: Iterable[str]) -> int:
    return sum(len(block.encode()) + 2 for block in blocks)


def fitting(blocks: Iterable[str], room: int) -> list[str]:
    """As many of the first blocks as fit in so many bytes."""
    kept = []
    for block in blocks:
        room -= size([block]) + 1  # A list item takes one byte more than a block.
        if room < 0:
            break
        kept.append(block)
    return kept


def bullets_within(items: Sequence[str], room: int) -> str:
    kept = fitting(items, room)
    left_out = len(items) - len(kept)
    return bullets(
        [*kept, f"and {left_out:,} more, left out to keep this report short"] if left_out else kept
    )


def _clipped(text: str) -> str:
    return plain(text[:_LONGEST_TEXT] + "…" if len(text) > _LONGEST_TEXT else text)


def _span(text: str) -> str:
    fence = _fence(text, 1)
    pad = " " if text[0] in "` " or text[-1] in "` " else ""
    return f"{fence}{pad}{text}{pad}{fence}"


def _fence(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])
