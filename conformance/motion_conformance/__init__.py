"""The conformance suite for motion libraries: fixtures, adapters, the gate and reports."""

__version__ = "1.0.0"
