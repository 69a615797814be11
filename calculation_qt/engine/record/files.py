"""Reads record files."""

from pathlib import Path

MAX_BYTES = 64 * 1024


def read_bounded(path: str | Path) -> bytes:
    """Reads just enough to tell a record from a file that is too large to be one."""
    with Path(path).open("rb") as file:
        return file.read(MAX_BYTES + 1)
