"""From progress to text: typed out, with or without rich-text tags and scrambled characters."""

import math
import re
import string

from motion_conformance.port.randomness import Randomness
from motion_conformance.port.settings import Settings
from motion_conformance.port.values import Setter, Values, ValueTarget

ALPHABETS = {
    "None": "",
    "Uppercase": string.ascii_uppercase,
    "Lowercase": string.ascii_lowercase,
    "Numerals": string.digits,
    "All": string.ascii_uppercase + string.ascii_lowercase + string.digits,
}
TAG_OR_CHARACTER = re.compile(r"<[^>]*>|.", re.DOTALL)
#: Far past the longest text that is specified. It keeps a wild progress from asking for endless scramble.
MAX_CHARACTERS = 4096


class TextTween(ValueTarget[str]):
    def __init__(self, values: Values[str], setter: Setter, settings: Settings, random: Randomness) -> None:
        super().__init__(values, setter, settings)
        self.random = random
        self.start = self.symbols(values.start)
        self.end = self.symbols(values.end)

    def symbols(self, text: str) -> list[str]:
        """Code points and, in rich text, whole tags."""
        return TAG_OR_CHARACTER.findall(text) if self.values.rich_text else list(text)

    def is_tag(self, symbol: str) -> bool:
        return len(symbol) > 1

    def count(self, symbols: list[str]) -> int:
        return sum(not self.is_tag(symbol) for symbol in symbols)

    def length(self) -> int:
        return max(self.count(self.start), self.count(self.end))

    def typed(self, progress: float) -> int:
        """How many characters of the new text are due. It can be negative, or more than there are."""
        due = self.math.narrow(self.length() * progress)
        return 0 if math.isnan(due) else self.rounded(min(max(due, -MAX_CHARACTERS), MAX_CHARACTERS))

    def rounded(self, characters: float) -> int:
        return round(characters)

    def value(self, progress: float) -> str:
        typed = self.typed(progress)
        if self.values.rich_text:
            shown = self.rich_symbols(typed)
            return "".join(shown) + self.scrambled(self.length() - self.count(shown))
        return "".join(self.plain_symbols(max(0, typed))) + self.scrambled(self.length() - typed)

    def plain_symbols(self, typed: int) -> list[str]:
        return self.end[:typed] + self.start[typed:]

    def rich_symbols(self, typed: int) -> list[str]:
        """Reads on past the last character that is due, until every tag that was copied is closed."""
        shown = []
        passed = open_tags = 0
        for symbol in self.end:
            if self.is_tag(symbol):
                shown.append(symbol)
                if self.opens(symbol):
                    open_tags += 1
                    continue
                open_tags -= 1
            else:
                if passed < typed:
                    shown.append(symbol)
                passed += 1
            if passed >= typed and open_tags == 0:
                break
        return shown

    def opens(self, tag: str) -> bool:
        return not tag.startswith("</")

    def alphabet(self) -> str:
        scramble = self.values.scramble
        return self.values.scramble_characters if scramble == "Custom" else ALPHABETS[scramble]

    def scrambled(self, count: int) -> str:
        alphabet = self.alphabet()
        if count <= 0 or not alphabet:
            return ""
        return "".join(alphabet[int(x * len(alphabet))] for x in self.random.numbers(self.time, count))
