"""The two ways to reach a library: a Python object in process, and a command that speaks the protocol."""

from ..protocol.adapter import Adapter

__all__ = ["Adapter"]
