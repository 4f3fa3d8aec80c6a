"""The picture of a failure, as numbers that a template draws."""

from .closeup import CloseUp, close_up
from .layout import Plot, plot

__all__ = ["CloseUp", "Plot", "close_up", "plot"]
