"""Pictures of a failure and of a motion, as numbers and texts that the templates draw."""

from .curve import Sample, pieces
from .pictures import Pictures, pictures
from .standalone import motion_svg

__all__ = ["Pictures", "Sample", "motion_svg", "pictures", "pieces"]
