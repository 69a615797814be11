"""The command line: subcommands that need no display, and the window's flags."""

from calculation_qt.cli.entry import main

__all__ = ["main"]
