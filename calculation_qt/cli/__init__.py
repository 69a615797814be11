"""The command line: the window's flags, and the subcommands that need no display.

Bad input becomes one line and exit status 2.
"""

import errno
import gc
import io
import os
import sys
from collections.abc import Sequence

from calculation_qt.cli.parser import SUBCOMMANDS, UsageError
from calculation_qt.control.error_log import complain, report_failed_start, write
from calculation_qt.control.protocol import WORKER_FLAG
from calculation_qt.engine import CalculationError

# The reader has gone, as with `| head`. Windows calls that an invalid argument.
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    # The coach's matrices are small: more threads cost memory and gain nothing.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    if words[:1] == ["--data-dir"] and words[2:3] in (["export"], ["history"]):
        words = [words[2], *words[:2], *words[3:]]
    is_subcommand = bool(words) and words[0] in SUBCOMMANDS
    try:
        # Each branch imports its own parts: the window must not load NumPy, nor the others Qt.
        if words == [WORKER_FLAG]:
            from calculation_qt.control.worker import serve

            return serve()
        if is_subcommand:
            from calculation_qt.cli.subcommands import run_subcommand

            return _write(run_subcommand(words))
        # Nothing that a launch makes is garbage. The window turns this on again once it is open.
        gc.disable()
        from calculation_qt.cli.window import run_window

        return run_window(words)
    except (UsageError, CalculationError) as error:
        (complain if is_subcommand else report_failed_start)(str(error))
        return 2
    except KeyboardInterrupt:
        return 130
    except SystemExit:
        # argparse leaves its help in the buffer.
        if failure := _write(""):
            return failure
        raise
    finally:
        gc.enable()


def _write(text: str) -> int:
    """Returns the exit status."""
    error = write(text, sys.stdout) if sys.stdout is not None else None
    if error and error.errno not in _CLOSED_PIPE:
        complain(f"cannot write the output: {error.strerror}")
    return 1 if error else 0
