"""Text, which is typed over from the left."""

import re
import string
from typing import Generic, Self

from ...errors import UnspecifiedError
from ...model import Create, Scramble
from ..arithmetic import Arithmetic, N
from ..ids import rule
from .base import Scrambled, ValueKind

MAX_TEXT_BYTES = 500
TAG = re.compile(r"<[^<>]*>")
_TAG_OR_CHARACTER = re.compile(f"{TAG.pattern}|.", re.DOTALL)
ALPHABETS: dict[Scramble, str] = {
    "None": "",
    "Uppercase": string.ascii_uppercase,
    "Lowercase": string.ascii_lowercase,
    "Numerals": string.digits,
    "All": string.ascii_uppercase + string.ascii_lowercase + string.digits,
}


class Text(ValueKind[N], Generic[N], frozen=True):
    feature = "kind.text"
    written_as = "text"
    widths = ()

    start: str
    end: str
    is_rich: bool
    #: Empty when the text is not scrambled.
    alphabet: str
    #: `L`, the number of characters to type.
    length: int

    @classmethod
    @rule("text.code-points")
    def of(cls, ar: Arithmetic[N], create: Create) -> Self:
        start, end = create.start, create.end
        assert isinstance(start, str) and isinstance(end, str)
        length = max(len(start), len(TAG.sub("", end) if create.rich_text else end))
        alphabet = ALPHABETS.get(create.scramble, create.scramble_characters or "")
        return cls(start, end, create.rich_text, alphabet, length)

    @classmethod
    def is_random(cls, create: Create) -> bool:
        return create.scramble != "None"

    @classmethod
    def features(cls, create: Create) -> list[str]:
        optional = {"text.rich": create.rich_text, "text.scramble": cls.is_random(create)}
        return [*super().features(create), *(feature for feature, is_used in optional.items() if is_used)]

    @rule("text.replaces", "text.rounds-to-even", "text.scrambled-tail")
    def value_at(self, ar: Arithmetic[N], progress: N) -> str | Scrambled:
        # Beyond these ends, another `k` gives the same text, or one that is too long.
        least = -MAX_TEXT_BYTES - 1 if self.alphabet and not self.is_rich else 0
        k = ar.nearest_count(ar.binary32(ar.number(self.length) * progress), least, self.length + 1)
        typed = max(k, 0)
        shown = _rich_prefix(self.end, typed) if self.is_rich else self.end[:typed] + self.start[typed:]
        count = max(self.length - k, 0) if self.alphabet else 0
        widest = len(max(self.alphabet, default="").encode())
        if len(shown.encode()) + count * widest > MAX_TEXT_BYTES:
            raise UnspecifiedError(f"a written text can have more than {MAX_TEXT_BYTES} bytes")
        return Scrambled(shown, count, self.alphabet) if count else shown


@rule("text.tags")
def _rich_prefix(text: str, k: int) -> str:
    copied, read, depth = "", 0, 0
    for symbol in _TAG_OR_CHARACTER.findall(text):
        if len(symbol) == 1:
            read += 1
            if read <= k:
                copied += symbol
        elif symbol.startswith("</"):
            copied, depth = copied + symbol, depth - 1
        else:
            copied, depth = copied + symbol, depth + 1
            continue
        if read >= k and depth == 0:
            break
    return copied
