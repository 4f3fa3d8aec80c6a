"""Mistakes in text, rich text and scramble."""

import math
import string
import unicodedata

from motion_conformance.mistakes.mistake import Topic
from motion_conformance.port.text import TextTween

TOPIC = Topic()


@TOPIC.add(
    "old-text-vanishes", "text.replaces", "The old text vanishes at once instead of being overwritten."
)
class OldTextVanishes(TextTween):
    def plain_symbols(self, typed: int) -> list[str]:
        return self.end[:typed]


@TOPIC.add(
    "length-of-new-text",
    "text.replaces",
    "The new text alone sets the pace, even when the old one is longer.",
)
class LengthOfNewText(TextTween):
    def length(self) -> int:
        return self.count(self.end)


@TOPIC.add(
    "negative-count-wraps",
    "text.replaces",
    "A negative number of characters counts from the end of the text.",
)
class NegativeCountWraps(TextTween):
    def value(self, progress: float) -> str:
        typed = self.typed(progress)
        if typed >= 0 or self.values.rich_text:
            return super().value(progress)
        return "".join(self.plain_symbols(typed)) + self.scrambled(self.length() - typed)


@TOPIC.add("characters-rounded-down", "text.rounds-to-even", "The number of characters is rounded down.")
class RoundedDown(TextTween):
    def rounded(self, characters: float) -> int:
        return math.floor(characters)


@TOPIC.add(
    "character-ties-round-up",
    "text.rounds-to-even",
    "Half a character is rounded up, as by JavaScript's Math.round.",
)
class TiesRoundUp(TextTween):
    def rounded(self, characters: float) -> int:
        return math.floor(characters + 0.5)


class _InUnits(TextTween):
    """Counts each character as several units. One that is cut comes out as U+FFFD."""

    def units_in(self, character: str) -> int:
        raise NotImplementedError

    def symbols(self, text: str) -> list[str]:
        if self.values.rich_text:
            return super().symbols(text)
        return [unit for one in text for unit in [*[""] * (self.units_in(one) - 1), one]]

    def plain_symbols(self, typed: int) -> list[str]:
        cut = ["\ufffd"] if self.end[:typed][-1:] == [""] else []
        return self.end[:typed] + cut + self.start[typed:]


@TOPIC.add(
    "utf-16-lengths", "text.code-points", "Text is counted in UTF-16 units, so an emoji is two characters."
)
class Utf16Lengths(_InUnits):
    def units_in(self, character: str) -> int:
        return len(character.encode("utf-16-le")) // 2


@TOPIC.add("utf-8-lengths", "text.code-points", "Text is counted in bytes of UTF-8.")
class Utf8Lengths(_InUnits):
    def units_in(self, character: str) -> int:
        return len(character.encode())


@TOPIC.add(
    "text-normalised",
    "text.code-points",
    "A combining accent is merged with its letter before the text is counted.",
)
class Normalised(TextTween):
    def symbols(self, text: str) -> list[str]:
        return super().symbols(unicodedata.normalize("NFC", text))


@TOPIC.add("tags-take-time", "text.tags", "The characters of a tag count towards the length of rich text.")
class TagsTakeTime(TextTween):
    def length(self) -> int:
        return max(len(self.values.start), len(self.values.end))


@TOPIC.add("tags-left-open", "text.tags", "Rich text stops at its last character, and leaves its tags open.")
class TagsLeftOpen(TextTween):
    def rich_symbols(self, typed: int) -> list[str]:
        shown = super().rich_symbols(typed)
        while shown and self.is_tag(shown[-1]) and typed < self.length():
            shown.pop()
        return shown


@TOPIC.add("line-break-closes-itself", "text.tags", "A <br> is not taken for an opening tag.")
class LineBreakClosesItself(TextTween):
    def symbols(self, text: str) -> list[str]:
        return super().symbols(text.replace("<br>", "<br></br>") if self.values.rich_text else text)

    def rich_symbols(self, typed: int) -> list[str]:
        return [symbol for symbol in super().rich_symbols(typed) if symbol != "</br>"]


@TOPIC.add(
    "scramble-replaces-old-text",
    "text.scrambled-tail",
    "Scrambled characters take the place of the old text.",
)
class ScrambleReplacesOldText(TextTween):
    def plain_symbols(self, typed: int) -> list[str]:
        return self.end[:typed] if self.alphabet() else super().plain_symbols(typed)


@TOPIC.add(
    "scramble-count-clamped",
    "text.scrambled-tail",
    "A scramble never has more characters than the text's length.",
)
class ScrambleCountClamped(TextTween):
    def scrambled(self, count: int) -> str:
        return super().scrambled(min(count, self.length()))


@TOPIC.add(
    "all-has-punctuation",
    "text.scrambled-tail",
    "The alphabet All has punctuation besides letters and digits.",
)
class AllHasPunctuation(TextTween):
    def alphabet(self) -> str:
        return super().alphabet() + (string.punctuation if self.values.scramble == "All" else "")
