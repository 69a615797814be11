"""Runs what the command line asks for, and turns bad input into one line and exit status 2."""

import io
import os
import sys
from collections.abc import Sequence

from calculation_qt.cli.parser import PROGRAM, SUBCOMMANDS, UsageError
from calculation_qt.control.protocol import WORKER_FLAG
from calculation_qt.engine import CalculationError


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    # The coach's matrices are small: more threads cost memory and gain nothing.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return _dispatch(words)
    except (UsageError, CalculationError) as error:
        print(f"{PROGRAM}: {' '.join(str(error).splitlines())}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as with `| head`. Python must not flush to it again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _dispatch(words: list[str]) -> int:
    # Each branch imports its own parts: the window must not load NumPy, nor the others Qt.
    if words == [WORKER_FLAG]:
        from calculation_qt.control.worker import serve

        return serve()
    if words[:1] == ["--data-dir"] and words[2:3] in (["export"], ["history"]):
        words = [words[2], *words[:2], *words[3:]]
    if words and words[0] in SUBCOMMANDS:
        from calculation_qt.cli.subcommands import run_subcommand

        return run_subcommand(words)
    from calculation_qt.cli.window import run_window

    return run_window(words)
