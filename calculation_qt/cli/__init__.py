"""The command line: the window's flags, and the subcommands that need no display."""

import gc
from collections.abc import Sequence

__all__ = ["main"]


def main(arguments: Sequence[str] | None = None) -> int:
    # Loading code makes many objects and no garbage. Whatever runs turns the collector back on.
    gc.disable()
    from calculation_qt.cli.entry import run

    try:
        return run(arguments)
    finally:
        gc.enable()
