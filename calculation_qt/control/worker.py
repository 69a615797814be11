"""The process that thinks. It has no Qt, and loads NumPy only once the coach is needed."""

import os
import signal
import sys
import threading
import time
import traceback
from pathlib import Path
from typing import NoReturn

from calculation_qt.analysis.results import WeightsError
from calculation_qt.analysis.tasks import Thinking
from calculation_qt.control.protocol import Reply, Request, Urgency, frame, take_messages

WEIGHTS_VARIABLE = "CALCULATION_QT_WEIGHTS"
_HEARTBEAT_SECONDS = 0.5


class _CancelledError(Exception):
    pass


class _Worker:
    def __init__(self) -> None:
        # By number, since a windowed build has no `sys.stdin` or `sys.stdout`.
        self._input = os.fdopen(os.dup(0), "rb", buffering=0)
        self._output = os.fdopen(os.dup(1), "wb")
        # On Windows, NumPy's loading waits for as long as another thread reads descriptor 0.
        with Path(os.devnull).open("rb") as nothing:
            os.dup2(nothing.fileno(), 0)
        sys.stdout = sys.stderr
        folder = os.environ.get(WEIGHTS_VARIABLE)
        self._thinking = Thinking(Path(folder) if folder else None, self._checkpoint)
        self._arrived = threading.Condition()
        self._wanted: dict[int, Request] = {}
        self._running: list[Request] = []
        """Each was begun at a checkpoint of the one before."""
        self._last_reply = 0.0

    def listen(self) -> NoReturn:
        buffer = bytearray()
        try:
            while data := self._input.read(1 << 16):
                buffer += data
                with self._arrived:
                    for request in take_messages(buffer):
                        if request.task:
                            self._wanted[request.number] = request
                        else:
                            self._wanted.pop(request.number, None)
                    self._arrived.notify()
        finally:
            # The pipe closes however the window ends, even when it is killed.
            os._exit(0)

    def work(self) -> NoReturn:
        while True:
            with self._arrived:
                self._arrived.wait_for(lambda: self._wanted)
            self._answer_all_before(len(Urgency))

    def _answer_all_before(self, urgency: int) -> None:
        while True:
            with self._arrived:
                request = min(self._wanted.values(), key=lambda each: each.urgency, default=None)
            if request is None or request.urgency >= urgency:
                return
            self._answer(request)

    def _answer(self, request: Request) -> None:
        self._running.append(request)
        try:
            assert request.task is not None
            self._reply(request, "answer", request.task(self._thinking, *request.arguments))
        except _CancelledError:
            pass
        except WeightsError as error:
            self._reply(request, "weights", str(error))
        except Exception:
            self._reply(request, "error", traceback.format_exc())
        self._running.pop()
        with self._arrived:
            self._wanted.pop(request.number, None)

    def _checkpoint(self, progress: object) -> None:
        request = self._running[-1]
        if progress is not None or time.monotonic() - self._last_reply > _HEARTBEAT_SECONDS:
            self._reply(request, "progress", progress)
        self._answer_all_before(request.urgency)
        if request.number not in self._wanted:
            raise _CancelledError

    def _reply(self, request: Request, kind: str, value: object) -> None:
        self._last_reply = time.monotonic()
        try:
            self._output.write(frame(Reply(request.number, kind, value)))
            self._output.flush()
        except OSError:
            os._exit(0)


def serve() -> NoReturn:
    # Ctrl+C in a terminal reaches this process too; the window decides when it ends.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    worker = _Worker()
    threading.Thread(target=worker.listen, daemon=True).start()
    worker.work()
