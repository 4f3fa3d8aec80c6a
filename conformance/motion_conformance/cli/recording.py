"""The file that `--record` names."""

import gzip
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..inputs.files import replacing
from .guards import STANDARD_OUTPUT


@contextmanager
def recording(path: Path | None) -> Iterator[Any]:
    if path == STANDARD_OUTPUT:
        raise InputError("--record needs a file.")
    if path is None:
        yield None
        return
    with replacing(path) as stream:
        if path.suffix.lower() != ".gz":
            yield stream
            return
        with gzip.GzipFile("", "wb", 6, stream, mtime=0) as packed:
            yield packed
