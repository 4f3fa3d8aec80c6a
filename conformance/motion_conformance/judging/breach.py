"""How a library broke a law: the runs that were compared, ready to be shown side by side."""

from msgspec import Struct


class ShownStep(Struct, frozen=True, omit_defaults=True):
    #: The step in words, such as "tick 0.125 for 9 frames".
    step: str
    #: What the library did in it, such as "m = 0.75, m loop".
    seen: str = ""
    #: Whether the breach shows at this step.
    marked: bool = False


class ShownRun(Struct, frozen=True):
    label: str
    steps: tuple[ShownStep, ...]


class Breach(Struct, frozen=True):
    #: One sentence with the figures.
    summary: str
    #: The id of the simplest case found that breaks the law in this way. The summary and the runs are its own.
    simplest: str
    #: Two runs that should agree, or one that is wrong by itself.
    runs: tuple[ShownRun, ...]
