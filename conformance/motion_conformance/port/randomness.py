"""The random numbers of a shake or a scramble."""

import hashlib
import struct


class Randomness:
    """A hash of the seed and the time, so that the same time always gives the same numbers."""

    def __init__(self, seed: int) -> None:
        self.seed = seed

    def numbers(self, time: float, count: int) -> list[float]:
        """That many independent numbers, each from 0 up to 1."""
        digest = hashlib.shake_128(struct.pack("<Qd", self.seed, time)).digest(4 * count)
        return [word / 2**32 for word in struct.unpack(f"<{count}I", digest)]
