"""Speaks the adapter protocol on standard input and output, for any in-process adapter."""

import json
import sys
import traceback
from typing import Any

from motion_conformance.protocol.adapter import Adapter


def serve(adapter: Adapter) -> None:
    """Answers each line of standard input until it ends."""
    # Bytes, because the protocol is UTF-8 whatever the locale's encoding is.
    for line in sys.stdin.buffer:
        if line.strip():
            print(_reply(adapter, json.loads(line)), flush=True)


def _reply(adapter: Adapter, request: dict[str, Any]) -> str:
    if request["type"] == "hello":
        return _encode(adapter.hello())
    try:
        return _encode(adapter.answer(request))
    except Exception as error:
        traceback.print_exc()
        return _encode(
            {"type": "error", "id": request.get("id"), "reason": f"{type(error).__name__}: {error}"}
        )


def _encode(message: dict[str, Any]) -> str:
    return json.dumps(message, separators=(",", ":"), allow_nan=False)
