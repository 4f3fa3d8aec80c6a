"""The two ways to reach a library: a Python object in process, and a command that speaks the protocol."""

from .connection import Adapter

__all__ = ["Adapter"]
