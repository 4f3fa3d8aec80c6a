"""Engines print banners and logs among their answers. This tells those from messages, and counts them."""

from ..protocol import read_envelope
from ..spelling import shortened


def is_message(line: bytes) -> bool:
    """Whether a line is a message, or a broken attempt at one."""
    if not line.startswith(b"{"):
        return False
    try:
        envelope = read_envelope(line)
    except (ValueError, RecursionError):
        return line[1:].lstrip()[:1] in (b'"', b"'", b"")
    # A structured log can have a `type` too, but not together with an `id`.
    return envelope.type in ("hello", "trace") or (envelope.id is not None and envelope.type != "case")


class StrayLines:
    def __init__(self) -> None:
        self.count = 0
        self.first = self.last = ""

    def add(self, line: bytes) -> None:
        self.count += 1
        self.last = shortened(line[:1000].decode(errors="replace"), 120)
        self.first = self.first or self.last

    def warnings(self, where: str) -> list[str]:
        if not self.count:
            return []
        lines = "1 stray line was" if self.count == 1 else f"{self.count:,} stray lines were"
        return [f"{lines} ignored {where}, starting with: {self.first}"]
