"""Engines print banners and logs among their answers. This tells those from messages, and counts them."""

from ..inputs.spelling import shortened
from ..protocol.messages import read_envelope


def is_message(line: bytes, due: str | None = None) -> bool:
    """Whether a line is a message, or a broken attempt at one. `due` is the id of the case being answered."""
    if not line.startswith(b"{"):
        return False
    try:
        envelope = read_envelope(line)
    except (ValueError, RecursionError):
        return line[1:].lstrip()[:1] in (b'"', b"") or b"'type'" in line
    # A structured log can have a `type` and an `id` of its own.
    if envelope.type in ("unsupported", "error"):
        return isinstance(envelope.id, str)
    return envelope.type in ("hello", "trace") or (
        envelope.type != "case" and due is not None and envelope.id == due
    )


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
