"""The ways in which the oracle declines to answer."""


class OracleError(Exception):
    """The oracle has no answer for a case. `step` is the index of the step concerned, once it is known."""

    def __init__(self, reason: str, step: int | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.step = step


class InvalidCaseError(OracleError):
    """The case makes no sense: it names an unknown motion, say."""


class UnspecifiedError(OracleError):
    """The case needs behaviour that the specification leaves out."""

    def __init__(
        self, reason: str, step: int | None = None, *, motion: str | None = None, spoils_all: bool = False
    ) -> None:
        super().__init__(reason, step)
        #: The motion concerned, if that is known, and whether LitMotion then goes wrong for unrelated ones too.
        self.motion, self.spoils_all = motion, spoils_all


class TooManyCandidatesError(OracleError):
    """Rounding leaves more possibilities open than the judge follows."""
