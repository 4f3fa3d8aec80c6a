"""Mistakes in text, rich text and scramble."""

import math
import string
import unicodedata

from motion_conformance.mistakes.mistake import Mistaken
from motion_conformance.port.text import TextTween


class OldTextVanishes(TextTween, Mistaken, rule="text.replaces"):
    """The old text vanishes at once instead of being overwritten."""

    def plain_symbols(self, typed: int) -> list[str]:
        return self.end[:typed]


class LengthOfNewText(TextTween, Mistaken, rule="text.replaces"):
    """The new text alone sets the pace, even when the old one is longer."""

    def length(self) -> int:
        return self.count(self.end)


class NegativeCountWraps(TextTween, Mistaken, rule="text.replaces"):
    """A negative number of characters counts from the end of the text."""

    def value(self, progress: float) -> str:
        typed = self.typed(progress)
        if typed >= 0 or self.values.rich_text:
            return super().value(progress)
        return "".join(self.plain_symbols(typed)) + self.scrambled(self.length() - typed)


class CharactersRoundedDown(TextTween, Mistaken, rule="text.rounds-to-even"):
    """The number of characters is rounded down."""

    def rounded(self, characters: float) -> int:
        return math.floor(characters)


class CharacterTiesRoundUp(TextTween, Mistaken, rule="text.rounds-to-even"):
    """Half a character is rounded up, as by JavaScript's Math.round."""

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


class Utf16Lengths(_InUnits, Mistaken, rule="text.code-points", name="utf-16-lengths"):
    """Text is counted in UTF-16 units, so an emoji is two characters."""

    def units_in(self, character: str) -> int:
        return len(character.encode("utf-16-le")) // 2


class Utf8Lengths(_InUnits, Mistaken, rule="text.code-points", name="utf-8-lengths"):
    """Text is counted in bytes of UTF-8."""

    def units_in(self, character: str) -> int:
        return len(character.encode())


class TextNormalised(TextTween, Mistaken, rule="text.code-points"):
    """A combining accent is merged with its letter before the text is counted."""

    def symbols(self, text: str) -> list[str]:
        return super().symbols(unicodedata.normalize("NFC", text))


class TagsTakeTime(TextTween, Mistaken, rule="text.tags"):
    """The characters of a tag count towards the length of rich text."""

    def length(self) -> int:
        return max(len(self.values.start), len(self.values.end))


class TagsLeftOpen(TextTween, Mistaken, rule="text.tags"):
    """Rich text stops at its last character, and leaves its tags open."""

    def rich_symbols(self, typed: int) -> list[str]:
        shown = super().rich_symbols(typed)
        while shown and self.is_tag(shown[-1]) and typed < self.length():
            shown.pop()
        return shown


class LineBreakClosesItself(TextTween, Mistaken, rule="text.tags"):
    """A <br> is not taken for an opening tag."""

    def symbols(self, text: str) -> list[str]:
        return super().symbols(text.replace("<br>", "<br></br>") if self.values.rich_text else text)

    def rich_symbols(self, typed: int) -> list[str]:
        return [symbol for symbol in super().rich_symbols(typed) if symbol != "</br>"]


class ScrambleReplacesOldText(TextTween, Mistaken, rule="text.scrambled-tail"):
    """Scrambled characters take the place of the old text."""

    def plain_symbols(self, typed: int) -> list[str]:
        return self.end[:typed] if self.alphabet() else super().plain_symbols(typed)


class ScrambleCountClamped(TextTween, Mistaken, rule="text.scrambled-tail"):
    """A scramble never has more characters than the text's length."""

    def scrambled(self, count: int) -> str:
        return super().scrambled(min(count, self.length()))


class AllHasPunctuation(TextTween, Mistaken, rule="text.scrambled-tail"):
    """The alphabet All has punctuation besides letters and digits."""

    def alphabet(self) -> str:
        return super().alphabet() + (string.punctuation if self.values.scramble == "All" else "")
